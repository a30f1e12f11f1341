#include "counter.h"

__device__ int total = 100;

__global__ void add(int* out) {
    out[0] = total += STEP;
#ifdef __CUDA_ARCH__
    out[1] = __CUDA_ARCH__;
#endif
}

cudaError_t count(int* out, cudaStream_t stream) {
    add<<<1, 1, 0, stream>>>(out);
    return cudaGetLastError();
}
