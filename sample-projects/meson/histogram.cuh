#pragma once

constexpr int bins = 256;

// Each block counts in shared memory, then adds its counts to the total.
__global__ void histogram(const unsigned char* bytes, int size, unsigned* total) {
    __shared__ unsigned counts[bins];
    for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) counts[bin] = 0;
    __syncthreads();

    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x)
        atomicAdd(&counts[bytes[i]], 1u);
    __syncthreads();

    for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) atomicAdd(&total[bin], counts[bin]);
}
