// The forms of CUDA's runtime calls that HIP lacks: C++ overloads, default arguments, and the
// signatures of CUDA 12 and 13. Each one forwards to the HIP call that does the same.
#pragma once

#include <decuda/hip/runtime.hpp>

namespace decuda {

// Events and streams

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags = hipEventDefault) {
    return ::hipEventCreateWithFlags(event, flags);
}

inline hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags = 0) {
    return ::hipStreamWaitEvent(stream, event, flags);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                          unsigned long long* id = nullptr, hipGraph_t* graph = nullptr,
                                          const hipGraphNode_t** nodes = nullptr, size_t* count = nullptr) {
    return ::hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}

// Memory

inline hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent,
                                   unsigned flags = 0) {
    return ::hipMalloc3DArray(array, format, extent, flags);
}

template <class T>
hipError_t hipMallocPitch(T** memory, size_t* pitch, size_t width, size_t height) {
    return ::hipMallocPitch((void**)memory, pitch, width, height);
}

template <class T>
hipError_t hipHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
    return ::hipHostGetDevicePointer((void**)on_device, on_host, flags);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                                  hipMemcpyKind kind = hipMemcpyHostToDevice, hipStream_t stream = nullptr) {
    return ::hipMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, stream);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                    hipMemcpyKind kind = hipMemcpyDeviceToHost, hipStream_t stream = nullptr) {
    return ::hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, stream);
}

// CUDA 13 names a location where HIP takes the number of a device. Before 7.1, HIP has no value for the host.
#if HIP_VERSION >= 70100000
using ::hipMemLocationTypeHost;
#else
constexpr hipMemLocationType hipMemLocationTypeHost = hipMemLocationTypeInvalid;
#endif

namespace detail {
inline int device_at(hipMemLocation location) {
    return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}
}  // namespace detail

inline hipError_t hipMemPrefetchAsync(const void* memory, size_t bytes, int device, hipStream_t stream = nullptr) {
    return ::hipMemPrefetchAsync(memory, bytes, device, stream);
}
inline hipError_t hipMemPrefetchAsync(const void* memory, size_t bytes, hipMemLocation location, unsigned /*flags*/,
                                      hipStream_t stream = nullptr) {
    return ::hipMemPrefetchAsync(memory, bytes, detail::device_at(location), stream);
}

inline hipError_t hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice, int device) {
    return ::hipMemAdvise(memory, bytes, advice, device);
}
inline hipError_t hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice, hipMemLocation location) {
    return ::hipMemAdvise(memory, bytes, advice, detail::device_at(location));
}

// Kernels, which HIP takes only as void pointers

template <class Kernel>
hipError_t hipFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
    return ::hipFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <class Kernel>
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, Kernel* kernel) {
    return ::hipFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}

template <class Kernel>
hipError_t hipFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t preference) {
    return ::hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), preference);
}

template <class Kernel>
hipError_t hipFuncSetSharedMemConfig(Kernel* kernel, hipSharedMemConfig banks) {
    return ::hipFuncSetSharedMemConfig(reinterpret_cast<const void*>(kernel), banks);
}

template <class Kernel>
hipError_t hipLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                           hipStream_t stream = nullptr) {
    return ::hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, block, arguments, shared_bytes, stream);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                      size_t shared_bytes = 0, hipStream_t stream = nullptr) {
    return ::hipLaunchCooperativeKernel(kernel, grid, block, arguments, shared_bytes, stream);
}

// Values of hipFuncAttributePreferredSharedMemoryCarveout: a percentage, or no preference.
enum hipSharedCarveout {
    hipSharedmemCarveoutDefault = -1,
    hipSharedmemCarveoutMaxL1 = 0,
    hipSharedmemCarveoutMaxShared = 100,
};

// Graphs. CUDA 13 added edge data to these calls; a null pointer asks for the ordinary edges that HIP has.

inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags = 0) {
    return ::hipGraphInstantiateWithFlags(executable, graph, flags);
}
inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* failed,
                                      char* log, size_t log_size) {
    return ::hipGraphInstantiate(executable, graph, failed, log, log_size);
}

struct hipGraphExecUpdateResultInfo {
    hipGraphExecUpdateResult result;
    hipGraphNode_t errorNode;
};

inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* failed,
                                     hipGraphExecUpdateResult* result) {
    return ::hipGraphExecUpdate(executable, graph, failed, result);
}
inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphExecUpdateResultInfo* info) {
    return ::hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                          size_t count) {
    return ::hipGraphAddDependencies(graph, from, to, count);
}
inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                          std::nullptr_t /*edges*/, size_t count) {
    return ::hipGraphAddDependencies(graph, from, to, count);
}

inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                             size_t count) {
    return ::hipGraphRemoveDependencies(graph, from, to, count);
}
inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                             std::nullptr_t /*edges*/, size_t count) {
    return ::hipGraphRemoveDependencies(graph, from, to, count);
}

inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* count) {
    return ::hipGraphGetEdges(graph, from, to, count);
}
inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                                   std::nullptr_t /*edges*/, size_t* count) {
    return ::hipGraphGetEdges(graph, from, to, count);
}

inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
    return ::hipGraphNodeGetDependencies(node, nodes, count);
}
inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, std::nullptr_t /*edges*/,
                                              size_t* count) {
    return ::hipGraphNodeGetDependencies(node, nodes, count);
}

inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
    return ::hipGraphNodeGetDependentNodes(node, nodes, count);
}
inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, std::nullptr_t /*edges*/,
                                                size_t* count) {
    return ::hipGraphNodeGetDependentNodes(node, nodes, count);
}

}  // namespace decuda
