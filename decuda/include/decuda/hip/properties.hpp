// Queries that answer as CUDA does: a warp has 32 threads, whatever the width of a wavefront, and the
// compute capability and the version are those that the source saw in its macros.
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
    properties->major = major_capability();
    properties->minor = minor_capability();
    return status;
}

// HIP has no attributes for these, so they take numbers from its range for other vendors.
constexpr hipDeviceAttribute_t own_attribute(int number) {
    return hipDeviceAttribute_t(hipDeviceAttributeVendorSpecificBegin + 1000 + number);
}
constexpr auto hipDeviceAttributeMaxTexture1DLayeredWidth = own_attribute(0);
constexpr auto hipDeviceAttributeMaxTexture1DLayeredLayers = own_attribute(1);
constexpr auto hipDeviceAttributeMaxTexture2DLayeredWidth = own_attribute(2);
constexpr auto hipDeviceAttributeMaxTexture2DLayeredHeight = own_attribute(3);
constexpr auto hipDeviceAttributeMaxTexture2DLayeredLayers = own_attribute(4);
// Features that a program asks about before it uses them, and that no AMD GPU has.
constexpr auto hipDeviceAttributeGenericCompressionSupported = own_attribute(5);
constexpr auto hipDeviceAttributeClusterLaunch = own_attribute(6);
constexpr auto hipDeviceAttributeMulticastSupported = own_attribute(7);

inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    if (attribute < own_attribute(0)) {
        const hipError_t status = ::hipDeviceGetAttribute(value, attribute, device);
        if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = warpSize;
        if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMajor) *value = major_capability();
        if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMinor) *value = minor_capability();
        return status;
    }
    hipDeviceProp_t properties;
    const hipError_t status = decuda::hipGetDeviceProperties(&properties, device);
    *value = 0;
#if HIP_VERSION_MAJOR >= 6
    const int number = attribute - own_attribute(0);
    if (status == hipSuccess && number < 5)
        *value = number < 2 ? properties.maxTexture1DLayered[number] : properties.maxTexture2DLayered[number - 2];
#endif
    return status;
}

inline hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
    const hipError_t status = decuda::hipDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
    if (status != hipSuccess) return status;
    return decuda::hipDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

inline hipError_t hipRuntimeGetVersion(int* version) {
    if (!version) return hipErrorInvalidValue;
    *version = 12000;
    return hipSuccess;
}

inline hipError_t hipDriverGetVersion(int* version) { return decuda::hipRuntimeGetVersion(version); }

}  // namespace decuda
