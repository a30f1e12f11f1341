// What a program can ask about a device.
#pragma once

#include <stddef.h>

struct CUuuid_st { char bytes[16]; };
typedef struct CUuuid_st cudaUUID_t;

enum cudaComputeMode {
    cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited, cudaComputeModeExclusiveProcess
};

// Includes the fields that CUDA 13 removed, since most programs are older.
struct cudaDeviceProp {
    char name[256];
    cudaUUID_t uuid;
    int major, minor;
    int pciBusID, pciDeviceID, pciDomainID;
    int clockRate, memoryClockRate, memoryBusWidth, singleToDoublePrecisionPerfRatio;

    int warpSize, multiProcessorCount;
    int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
    int maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor;
    int regsPerBlock, regsPerMultiprocessor;

    size_t totalGlobalMem, totalConstMem, memPitch;
    size_t sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, reservedSharedMemPerBlock;
    int l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize;

    size_t textureAlignment, texturePitchAlignment, surfaceAlignment;
    int maxTexture1D, maxTexture1DLinear, maxTexture2D[2], maxTexture2DLinear[3], maxTexture3D[3];
    int maxTexture1DLayered[2], maxTexture2DLayered[3];
    int maxSurface1D, maxSurface2D[2], maxSurface3D[3];

    int integrated, isMultiGpuBoard, multiGpuBoardGroupID, ECCEnabled, tccDriver;
    int computeMode, computePreemptionSupported, kernelExecTimeoutEnabled;
    int deviceOverlap, asyncEngineCount, concurrentKernels, streamPrioritiesSupported;
    int cooperativeLaunch, cooperativeMultiDeviceLaunch, clusterLaunch;
    int globalL1CacheSupported, localL1CacheSupported;
    int unifiedAddressing, canMapHostMemory, hostRegisterSupported, canUseHostPointerForRegisteredMem;
    int managedMemory, concurrentManagedAccess, directManagedMemAccessFromHost, hostNativeAtomicSupported;
    int pageableMemoryAccess, pageableMemoryAccessUsesHostPageTables, memoryPoolsSupported;
    unsigned memoryPoolSupportedHandleTypes;
};

// Each attribute, its number, and the property that answers it.
#define DECUDA_DEVICE_ATTRIBUTES(X) \
    X(cudaDevAttrMaxThreadsPerBlock, 1, maxThreadsPerBlock) \
    X(cudaDevAttrMaxBlockDimX, 2, maxThreadsDim[0]) \
    X(cudaDevAttrMaxBlockDimY, 3, maxThreadsDim[1]) \
    X(cudaDevAttrMaxBlockDimZ, 4, maxThreadsDim[2]) \
    X(cudaDevAttrMaxGridDimX, 5, maxGridSize[0]) \
    X(cudaDevAttrMaxGridDimY, 6, maxGridSize[1]) \
    X(cudaDevAttrMaxGridDimZ, 7, maxGridSize[2]) \
    X(cudaDevAttrMaxSharedMemoryPerBlock, 8, sharedMemPerBlock) \
    X(cudaDevAttrTotalConstantMemory, 9, totalConstMem) \
    X(cudaDevAttrWarpSize, 10, warpSize) \
    X(cudaDevAttrMaxPitch, 11, memPitch) \
    X(cudaDevAttrMaxRegistersPerBlock, 12, regsPerBlock) \
    X(cudaDevAttrClockRate, 13, clockRate) \
    X(cudaDevAttrTextureAlignment, 14, textureAlignment) \
    X(cudaDevAttrGpuOverlap, 15, deviceOverlap) \
    X(cudaDevAttrMultiProcessorCount, 16, multiProcessorCount) \
    X(cudaDevAttrKernelExecTimeout, 17, kernelExecTimeoutEnabled) \
    X(cudaDevAttrIntegrated, 18, integrated) \
    X(cudaDevAttrCanMapHostMemory, 19, canMapHostMemory) \
    X(cudaDevAttrComputeMode, 20, computeMode) \
    X(cudaDevAttrMaxTexture1DWidth, 21, maxTexture1D) \
    X(cudaDevAttrMaxTexture2DWidth, 22, maxTexture2D[0]) \
    X(cudaDevAttrMaxTexture2DHeight, 23, maxTexture2D[1]) \
    X(cudaDevAttrMaxTexture3DWidth, 24, maxTexture3D[0]) \
    X(cudaDevAttrMaxTexture3DHeight, 25, maxTexture3D[1]) \
    X(cudaDevAttrMaxTexture3DDepth, 26, maxTexture3D[2]) \
    X(cudaDevAttrMaxTexture2DLayeredWidth, 27, maxTexture2DLayered[0]) \
    X(cudaDevAttrMaxTexture2DLayeredHeight, 28, maxTexture2DLayered[1]) \
    X(cudaDevAttrMaxTexture2DLayeredLayers, 29, maxTexture2DLayered[2]) \
    X(cudaDevAttrSurfaceAlignment, 30, surfaceAlignment) \
    X(cudaDevAttrConcurrentKernels, 31, concurrentKernels) \
    X(cudaDevAttrEccEnabled, 32, ECCEnabled) \
    X(cudaDevAttrPciBusId, 33, pciBusID) \
    X(cudaDevAttrPciDeviceId, 34, pciDeviceID) \
    X(cudaDevAttrTccDriver, 35, tccDriver) \
    X(cudaDevAttrMemoryClockRate, 36, memoryClockRate) \
    X(cudaDevAttrGlobalMemoryBusWidth, 37, memoryBusWidth) \
    X(cudaDevAttrL2CacheSize, 38, l2CacheSize) \
    X(cudaDevAttrMaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor) \
    X(cudaDevAttrAsyncEngineCount, 40, asyncEngineCount) \
    X(cudaDevAttrUnifiedAddressing, 41, unifiedAddressing) \
    X(cudaDevAttrMaxTexture1DLayeredWidth, 42, maxTexture1DLayered[0]) \
    X(cudaDevAttrMaxTexture1DLayeredLayers, 43, maxTexture1DLayered[1]) \
    X(cudaDevAttrPciDomainId, 50, pciDomainID) \
    X(cudaDevAttrTexturePitchAlignment, 51, texturePitchAlignment) \
    X(cudaDevAttrMaxTexture1DLinearWidth, 69, maxTexture1DLinear) \
    X(cudaDevAttrComputeCapabilityMajor, 75, major) \
    X(cudaDevAttrComputeCapabilityMinor, 76, minor) \
    X(cudaDevAttrStreamPrioritiesSupported, 78, streamPrioritiesSupported) \
    X(cudaDevAttrGlobalL1CacheSupported, 79, globalL1CacheSupported) \
    X(cudaDevAttrLocalL1CacheSupported, 80, localL1CacheSupported) \
    X(cudaDevAttrMaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor) \
    X(cudaDevAttrMaxRegistersPerMultiprocessor, 82, regsPerMultiprocessor) \
    X(cudaDevAttrManagedMemory, 83, managedMemory) \
    X(cudaDevAttrIsMultiGpuBoard, 84, isMultiGpuBoard) \
    X(cudaDevAttrMultiGpuBoardGroupID, 85, multiGpuBoardGroupID) \
    X(cudaDevAttrHostNativeAtomicSupported, 86, hostNativeAtomicSupported) \
    X(cudaDevAttrSingleToDoublePrecisionPerfRatio, 87, singleToDoublePrecisionPerfRatio) \
    X(cudaDevAttrPageableMemoryAccess, 88, pageableMemoryAccess) \
    X(cudaDevAttrConcurrentManagedAccess, 89, concurrentManagedAccess) \
    X(cudaDevAttrComputePreemptionSupported, 90, computePreemptionSupported) \
    X(cudaDevAttrCanUseHostPointerForRegisteredMem, 91, canUseHostPointerForRegisteredMem) \
    X(cudaDevAttrCooperativeLaunch, 95, cooperativeLaunch) \
    X(cudaDevAttrCooperativeMultiDeviceLaunch, 96, cooperativeMultiDeviceLaunch) \
    X(cudaDevAttrMaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin) \
    X(cudaDevAttrHostRegisterSupported, 99, hostRegisterSupported) \
    X(cudaDevAttrPageableMemoryAccessUsesHostPageTables, 100, pageableMemoryAccessUsesHostPageTables) \
    X(cudaDevAttrDirectManagedMemAccessFromHost, 101, directManagedMemAccessFromHost) \
    X(cudaDevAttrMaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor) \
    X(cudaDevAttrMaxPersistingL2CacheSize, 108, persistingL2CacheMaxSize) \
    X(cudaDevAttrMaxAccessPolicyWindowSize, 109, accessPolicyMaxWindowSize) \
    X(cudaDevAttrReservedSharedMemoryPerBlock, 111, reservedSharedMemPerBlock) \
    X(cudaDevAttrMemoryPoolsSupported, 115, memoryPoolsSupported) \
    X(cudaDevAttrMemoryPoolSupportedHandleTypes, 119, memoryPoolSupportedHandleTypes) \
    X(cudaDevAttrClusterLaunch, 120, clusterLaunch)

enum cudaDeviceAttr {
#define DECUDA_ENUMERATOR(attribute, number, property) attribute = number,
    DECUDA_DEVICE_ATTRIBUTES(DECUDA_ENUMERATOR)
#undef DECUDA_ENUMERATOR
};
