// Queries that answer as CUDA does: a warp has 32 threads, whatever the width of a wavefront.
#pragma once

#include <decuda/hip/language.hpp>

namespace decuda {

// It took ROCm 6 to give these structures the members that CUDA's have.

struct hipDeviceProp_t : ::hipDeviceProp_t {
#if HIP_VERSION_MAJOR < 6
    size_t sharedMemPerMultiprocessor;
    size_t sharedMemPerBlockOptin;
    size_t reservedSharedMemPerBlock;
    int regsPerMultiprocessor;
    int maxBlocksPerMultiProcessor;
    int deviceOverlap;
    int asyncEngineCount;
    int unifiedAddressing;
    int streamPrioritiesSupported;
#endif
};

struct hipPointerAttribute_t : ::hipPointerAttribute_t {
#if HIP_VERSION_MAJOR < 6
    hipMemoryType type;
#endif
};

inline hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
    const hipError_t status = ::hipPointerGetAttributes(attributes, pointer);
#if HIP_VERSION_MAJOR < 6
    attributes->type = attributes->memoryType;
#endif
    return status;
}

inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
    const hipError_t status = ::hipGetDeviceProperties(properties, device);
    if (status != hipSuccess) return status;
#if HIP_VERSION_MAJOR < 6
    properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
    properties->sharedMemPerBlockOptin = properties->sharedMemPerBlock;
    properties->reservedSharedMemPerBlock = 0;
    properties->regsPerMultiprocessor = properties->regsPerBlock;
    // A block takes at least one wavefront.
    properties->maxBlocksPerMultiProcessor = properties->maxThreadsPerMultiProcessor / properties->warpSize;
    // Every GPU that ROCm supports has these.
    properties->deviceOverlap = properties->asyncEngineCount = 1;
    properties->unifiedAddressing = properties->streamPrioritiesSupported = 1;
#endif
    properties->warpSize = warpSize;
    return status;
}

inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const hipError_t status = ::hipDeviceGetAttribute(value, attribute, device);
    if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = warpSize;
    return status;
}

}  // namespace decuda
