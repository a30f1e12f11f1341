// libcudart for HIP. Sources that include <cuda_runtime.h> call HIP directly; these serve callers that declare
// CUDA's functions for themselves, as Fortran does. Only those whose arguments mean the same to HIP are here.
// It also holds cuRAND's generators, for plain C and C++.
#define DECUDA_BUILDING_LIBRARY
#define DECUDA_LIBCUDART
#include <decuda/hip/host_generators.hpp>

#define DECUDA_FORWARD(name, twin, parameters, arguments) \
    extern "C" __attribute__((visibility("default"))) auto name parameters { return twin arguments; }

DECUDA_FORWARD(cudaGetDeviceCount, hipGetDeviceCount, (int* count), (count))
DECUDA_FORWARD(cudaGetDevice, hipGetDevice, (int* device), (device))
DECUDA_FORWARD(cudaSetDevice, hipSetDevice, (int device), (device))
DECUDA_FORWARD(cudaDeviceSynchronize, hipDeviceSynchronize, (), ())
DECUDA_FORWARD(cudaDeviceReset, hipDeviceReset, (), ())
DECUDA_FORWARD(cudaGetLastError, hipGetLastError, (), ())
DECUDA_FORWARD(cudaGetErrorString, hipGetErrorString, (hipError_t error), (error))
DECUDA_FORWARD(cudaMalloc, hipMalloc, (void** pointer, size_t bytes), (pointer, bytes))
DECUDA_FORWARD(cudaMallocHost, hipHostMalloc, (void** pointer, size_t bytes), (pointer, bytes, 0))
DECUDA_FORWARD(cudaMallocManaged, hipMallocManaged, (void** pointer, size_t bytes, unsigned flags),
    (pointer, bytes, flags))
DECUDA_FORWARD(cudaFree, hipFree, (void* pointer), (pointer))
DECUDA_FORWARD(cudaFreeHost, hipHostFree, (void* pointer), (pointer))
DECUDA_FORWARD(cudaMemset, hipMemset, (void* to, int byte, size_t bytes), (to, byte, bytes))
DECUDA_FORWARD(cudaMemcpy, hipMemcpy, (void* to, const void* from, size_t bytes, hipMemcpyKind kind),
    (to, from, bytes, kind))
DECUDA_FORWARD(cudaStreamCreate, hipStreamCreate, (hipStream_t* stream), (stream))
DECUDA_FORWARD(cudaStreamDestroy, hipStreamDestroy, (hipStream_t stream), (stream))
DECUDA_FORWARD(cudaStreamSynchronize, hipStreamSynchronize, (hipStream_t stream), (stream))
