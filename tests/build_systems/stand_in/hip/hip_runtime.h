// Just enough of HIP for g++ to run one-thread kernels, so that a test can compile hundreds of files.
#pragma once

#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define __HIPCC__ 1
#define __global__
#define __device__
#define __host__
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) kernel(__VA_ARGS__)
#define HIP_KERNEL_NAME(...) __VA_ARGS__

struct dim3 {
    unsigned x, y, z;
    constexpr dim3(unsigned width, unsigned height = 1, unsigned depth = 1) : x(width), y(height), z(depth) {}
};
constexpr dim3 threadIdx{0};

enum hipError_t { hipSuccess, hipErrorNotReady };
inline hipError_t hipDeviceReset() { return hipSuccess; }
inline hipError_t hipGetLastError() { return hipSuccess; }
inline hipError_t hipPeekAtLastError() { return hipSuccess; }
inline hipError_t hipDeviceSynchronize() { return hipSuccess; }

extern "C" int printf(const char*, ...);
