// The host side of <cuda_runtime.h>, with no back end behind it: all that a parser needs.
// host_api.hpp has the definitions.
//
// Stands in for <cuda_profiler_api.h>
#pragma once

// nvcc includes these in every file.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include "api_types.hpp"
#include "architecture.hpp"
#include "device_properties.hpp"
#include "error_codes.hpp"
#include "min_max.hpp"
#include "vector_types.hpp"

// Each back end has a namespace of its own, so one program can link several.
#ifndef DECUDA_HOST
#define DECUDA_HOST declared_host
#endif

namespace decuda::DECUDA_HOST::api {

// Errors

inline cudaError_t cudaGetLastError();
inline cudaError_t cudaPeekAtLastError();

// Devices

inline cudaError_t cudaGetDeviceCount(int* count);
inline cudaError_t cudaGetDevice(int* device);
inline cudaError_t cudaSetDevice(int device);
inline cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* wanted);
inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device);
inline cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);
inline cudaError_t cudaDeviceGetPCIBusId(char* text, int capacity, int device);
inline cudaError_t cudaDeviceSynchronize();
inline cudaError_t cudaDeviceReset();
inline cudaError_t cudaSetDeviceFlags(unsigned flags);
inline cudaError_t cudaGetDeviceFlags(unsigned* flags);
inline cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);
inline cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit);
inline cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference);
inline cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference);
inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks);
inline cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks);
inline cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer);
inline cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags);
inline cudaError_t cudaDeviceDisablePeerAccess(int peer);
inline cudaError_t cudaDriverGetVersion(int* version);
inline cudaError_t cudaRuntimeGetVersion(int* version);
inline cudaError_t cudaProfilerStart();
inline cudaError_t cudaProfilerStop();

inline cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
inline cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

// Streams

inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority);
inline cudaError_t cudaStreamDestroy(cudaStream_t stream);
inline cudaError_t cudaStreamSynchronize(cudaStream_t stream);
inline cudaError_t cudaStreamQuery(cudaStream_t stream);
inline cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags = 0);
inline cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags);
inline cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority);
inline cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest);
inline cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data);
inline cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                         unsigned flags);

inline cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return cudaStreamCreateWithPriority(stream, flags, 0);
}
inline cudaError_t cudaStreamCreate(cudaStream_t* stream) {
    return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

// Events

inline cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
inline cudaError_t cudaEventDestroy(cudaEvent_t event);
inline cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = nullptr);
inline cudaError_t cudaEventSynchronize(cudaEvent_t event);
inline cudaError_t cudaEventQuery(cudaEvent_t event);
inline cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);

inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags = cudaEventDefault) {
    return cudaEventCreateWithFlags(event, flags);
}
inline cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream = nullptr, unsigned = 0) {
    return cudaEventRecord(event, stream);
}

// Allocation

inline cudaError_t cudaMalloc(void** pointer, size_t bytes);
inline cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
inline cudaError_t cudaMalloc3D(cudaPitchedPtr* pointer, cudaExtent extent);
inline cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal);
inline cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream);
inline cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags);
inline cudaError_t cudaFree(void* pointer);
inline cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream);
inline cudaError_t cudaFreeHost(void* pointer);
inline cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags);
inline cudaError_t cudaHostUnregister(void* pointer);
inline cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags);
inline cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer);
inline cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer);
inline cudaError_t cudaMemGetInfo(size_t* available, size_t* total);

inline cudaError_t cudaMallocHost(void** pointer, size_t bytes, unsigned flags = cudaHostAllocDefault) {
    return cudaHostAlloc(pointer, bytes, flags);
}

template <class T> cudaError_t cudaMalloc(T** pointer, size_t bytes) { return cudaMalloc((void**)pointer, bytes); }
template <class T> cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
    return cudaMallocPitch((void**)pointer, pitch, width, height);
}
template <class T> cudaError_t cudaMallocManaged(T** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal) {
    return cudaMallocManaged((void**)pointer, bytes, flags);
}
template <class T> cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t stream) {
    return cudaMallocAsync((void**)pointer, bytes, stream);
}
template <class T> cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = cudaHostAllocDefault) {
    return cudaHostAlloc((void**)pointer, bytes, flags);
}
template <class T> cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags) {
    return cudaHostAlloc((void**)pointer, bytes, flags);
}
template <class T> cudaError_t cudaHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
    return cudaHostGetDevicePointer((void**)on_device, on_host, flags);
}

// Hints about placement. They check their arguments and change no result.

inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                        cudaStream_t stream = nullptr);
inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice, int device);
inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes = 0,
                                            unsigned flags = cudaMemAttachSingle);
inline cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device);
inline cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
inline cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes);

inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, cudaMemLocation location, unsigned,
                                        cudaStream_t stream = nullptr) {
    const bool on_device = location.type == cudaMemLocationTypeDevice;
    return cudaMemPrefetchAsync(pointer, bytes, on_device ? location.id : cudaCpuDeviceId, stream);
}
inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                                 cudaMemLocation location) {
    return cudaMemAdvise(pointer, bytes, advice, location.id);
}

// Copies and fills

inline cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind);
inline cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                                   cudaStream_t stream = nullptr);
inline cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                size_t height, cudaMemcpyKind kind);
inline cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                     size_t height, cudaMemcpyKind kind, cudaStream_t stream = nullptr);
inline cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy);
inline cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream = nullptr);
inline cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes);
inline cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t bytes,
                                       cudaStream_t stream = nullptr);
inline cudaError_t cudaMemset(void* to, int byte, size_t bytes);
inline cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream = nullptr);
inline cudaError_t cudaMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height);
inline cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                                     cudaStream_t stream = nullptr);
inline cudaError_t cudaMemset3D(cudaPitchedPtr to, int byte, cudaExtent extent);
inline cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int byte, cudaExtent extent, cudaStream_t stream = nullptr);

// Device variables

// As in CUDA, a `const void*` holds the variable's address, and anything else is the variable.
struct cudaSymbolArgument {
    cudaSymbolArgument(const void* variable) : address(variable) {}
    template <class T>
    cudaSymbolArgument(const T& variable) : address((const void*)__builtin_addressof(variable)) {}

    const void* address;
};

inline cudaError_t cudaGetSymbolAddress(void** pointer, cudaSymbolArgument symbol);
inline cudaError_t cudaGetSymbolSize(size_t* bytes, cudaSymbolArgument symbol);
inline cudaError_t cudaMemcpyToSymbol(cudaSymbolArgument symbol, const void* from, size_t bytes, size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyHostToDevice);
inline cudaError_t cudaMemcpyToSymbolAsync(cudaSymbolArgument symbol, const void* from, size_t bytes,
                                           size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                           cudaStream_t stream = nullptr);
inline cudaError_t cudaMemcpyFromSymbol(void* to, cudaSymbolArgument symbol, size_t bytes, size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyDeviceToHost);
inline cudaError_t cudaMemcpyFromSymbolAsync(void* to, cudaSymbolArgument symbol, size_t bytes, size_t offset = 0,
                                             cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                             cudaStream_t stream = nullptr);

// Kernels. `Kernel` is a function type, or void where the caller has cast the type away.

template <class Kernel>
cudaError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                             cudaStream_t stream = nullptr);
template <class Kernel> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Kernel* kernel);
template <class Kernel> cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute attribute, int value);
template <class Kernel> cudaError_t cudaFuncSetCacheConfig(Kernel* kernel, cudaFuncCache preference);
template <class Kernel> cudaError_t cudaFuncSetSharedMemConfig(Kernel* kernel, cudaSharedMemConfig banks);
template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel* kernel, int block_size,
                                                          size_t shared_bytes);
template <class SharedBytes, class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* grid_size, int* block_size, Kernel* kernel,
                                                           SharedBytes shared_bytes_for, int block_size_limit = 0);

template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel* kernel, int block_size,
                                                                   size_t shared_bytes, unsigned) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, block_size, shared_bytes);
}
template <class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, Kernel* kernel,
                                               size_t shared_bytes = 0, int block_size_limit = 0) {
    return cudaOccupancyMaxPotentialBlockSizeVariableSMem(
        grid_size, block_size, kernel, [=](int) { return shared_bytes; }, block_size_limit);
}

}  // namespace decuda::DECUDA_HOST::api

using namespace decuda::DECUDA_HOST::api;
