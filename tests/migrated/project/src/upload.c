#include <cuda_runtime.h>
#include <stats/stats.h>

int* upload(const int* values, int count) {
    void* copy = 0;
    cudaMalloc(&copy, count * sizeof *values);
    cudaMemcpy(copy, values, count * sizeof *values, cudaMemcpyHostToDevice);
    return cudaGetLastError() == cudaSuccess ? copy : 0;
}
