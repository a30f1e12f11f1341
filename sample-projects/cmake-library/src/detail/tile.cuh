#pragma once

#include "clamp.cuh"

// Copies the block's samples, and Halo more on each side, to shared memory.
template <int Halo>
__device__ void load_tile(float* tile, const float* samples, int size) {
    int first = static_cast<int>(blockIdx.x * blockDim.x) - Halo;
    int length = blockDim.x + 2 * Halo;
    for (int i = threadIdx.x; i < length; i += blockDim.x) tile[i] = samples[clamp_index(first + i, size)];
    __syncthreads();
}
