#pragma once

// The first lane gets the sum over its warp.
__device__ inline int warp_sum(int value)
{
    for (int distance = 16; distance > 0; distance /= 2)
        value += __shfl_down_sync(0xffffffff, value, distance);
    return value;
}
