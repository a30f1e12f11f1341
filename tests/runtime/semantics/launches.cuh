#pragma once
#include <cassert>

#include "check.cuh"

__global__ void __launch_bounds__(64) bounded(int* numbers, char digit, double scale) {
    numbers[threadIdx.x] = digit * scale;
}

__global__ void staged(int* number) {
    extern __shared__ int stage[];
    stage[threadIdx.x] = 1;
    __syncthreads();
    *number = stage[0];
}

// CUDA 13 calls an impossible shape an invalid value; its predecessors, an invalid configuration.
inline bool was_refused() {
    const cudaError_t peeked = cudaPeekAtLastError(), error = cudaGetLastError();
    return peeked == error && (error == cudaErrorInvalidConfiguration || error == cudaErrorInvalidValue);
}

inline int launch_inside_arguments(int* number) {
    append_digit<<<1, 1>>>(number, 1);
    return 2;
}

inline void test_launches() {
    int* numbers = zeroed(64);
    for (dim3 block : {dim3(0), dim3(1025), dim3(1, 1, 65), dim3(32, 33)}) {
        append_digit<<<1, block>>>(numbers, 9);
        CHECK(was_refused());
    }
    for (dim3 grid : {dim3(0), dim3(1, 65536), dim3(1u << 31)}) {
        append_digit<<<grid, 1>>>(numbers, 9);
        CHECK(was_refused());
    }
    bounded<<<1, 65>>>(numbers, 9, 1);
    CHECK(was_refused());
    staged<<<1, 1, 1 << 30>>>(numbers);
    CHECK(was_refused());

    // An error stays the last one through calls that succeed.
    append_digit<<<0, 1>>>(numbers, 9);
    CHECK(cudaDeviceSynchronize() == cudaSuccess && was_refused());
    CHECK(value_at(numbers) == 0);

    append_digit<<<1, 2>>>(numbers, launch_inside_arguments(numbers));
    CHECK(value_at(numbers) == 12 && value_at(numbers + 1) == 2);

    char digit = 3;
    double scale = 2;
    void* arguments[] = {&numbers, &digit, &scale};
    OK(cudaLaunchKernel((void*)bounded, 1, 64, arguments, 0, 0));
    CHECK(value_at(numbers + 63) == 6);
    CHECK(cudaLaunchKernel(bounded, 0, 64, arguments) != cudaSuccess && was_refused());

    cudaFuncAttributes attributes;
    int grid_size, block_size, blocks;
    OK(cudaFuncGetAttributes(&attributes, bounded));
    OK(cudaOccupancyMaxPotentialBlockSize(&grid_size, &block_size, bounded));
    OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 64, 0));
    CHECK(attributes.maxThreadsPerBlock == 64 && block_size == 64 && grid_size > 0 && blocks == 32);
    int offered;  // NVIDIA's OpenCL has 48 KiB, some of which it keeps
    OK(cudaDeviceGetAttribute(&offered, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0));
    const int bytes = offered >= 64 << 10 ? 64 << 10 : offered - 1024;
    OK(cudaFuncSetAttribute(staged, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
    staged<<<1, 1, bytes>>>(numbers);
    CHECK(value_at(numbers) == 1);
}

__global__ void trap_if(bool condition) {
    if (condition) __trap();
}

inline void test_faults() {
    int* number;
    trap_if<<<1, 1>>>(false);
    OK(cudaDeviceSynchronize());
    trap_if<<<1, 1>>>(true);
    OK(cudaPeekAtLastError());
    CHECK(cudaDeviceSynchronize() == cudaErrorLaunchFailure);
    CHECK(cudaGetLastError() == cudaErrorLaunchFailure);
    CHECK(cudaMalloc(&number, sizeof(int)) == cudaErrorLaunchFailure);
}
