#include "warp.cuh"

// Adds the dot product of x and y to *result.
__global__ void dot(const int *x, const int *y, int n, int *result)
{
    int sum = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += x[i] * y[i];

    sum = warp_sum(sum);
    if (threadIdx.x % warpSize == 0)
        atomicAdd(result, sum);
}
