#include "steps.hpp"

__global__ void collatz(int* steps, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count) return;
    int taken = 0;
    for (unsigned long long n = i + 1; n != 1; n = n % 2 ? 3 * n + 1 : n / 2) ++taken;
    steps[i] = taken;
}

const char* count_steps(int* steps, int count) {
    int* device_steps;
    if (cudaError_t error = cudaMalloc(&device_steps, count * sizeof(int))) return cudaGetErrorString(error);
    collatz<<<count / 128 + 1, 128>>>(device_steps, count);
    cudaMemcpy(steps, device_steps, count * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(device_steps);
    cudaError_t error = cudaGetLastError();
    return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
}
