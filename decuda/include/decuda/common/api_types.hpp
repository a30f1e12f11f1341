// The handles, flags and records of CUDA's runtime API, with CUDA's values. C can read this too.
#pragma once

#include <stddef.h>

#include "../libraries/data_types.hpp"
#include "error_codes.hpp"
#include "linkage.hpp"

// Programs test these to learn whether the runtime API is declared.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
#define CUDART_VERSION 12000
#ifndef CUDA_VERSION
#define CUDA_VERSION 12000
#endif
#define CUDART_CB
#define CUDARTAPI

// Devices

DECUDA_CONSTANTS(cudaCpuDeviceId = -1, cudaInvalidDeviceId = -2);
DECUDA_CONSTANTS(cudaDeviceScheduleAuto = 0, cudaDeviceScheduleSpin = 1, cudaDeviceScheduleYield = 2,
                 cudaDeviceScheduleBlockingSync = 4, cudaDeviceBlockingSync = 4, cudaDeviceScheduleMask = 7,
                 cudaDeviceMapHost = 8, cudaDeviceLmemResizeToMax = 16);

enum cudaLimit {
    cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize, cudaLimitDevRuntimeSyncDepth,
    cudaLimitDevRuntimePendingLaunchCount, cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize
};

enum cudaDeviceP2PAttr {
    cudaDevP2PAttrPerformanceRank = 1, cudaDevP2PAttrAccessSupported, cudaDevP2PAttrNativeAtomicSupported,
    cudaDevP2PAttrCudaArrayAccessSupported
};

// Streams and events

typedef unsigned long long CUdeviceptr;
typedef struct CUstream_st* cudaStream_t;
typedef struct CUevent_st* cudaEvent_t;
typedef void (*cudaHostFn_t)(void* data);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void* data);

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaStreamTailLaunch ((cudaStream_t)3)  /* this and the next are for device code */
#define cudaStreamFireAndForget ((cudaStream_t)4)
DECUDA_CONSTANTS(cudaStreamDefault = 0, cudaStreamNonBlocking = 1);
DECUDA_CONSTANTS(cudaEventDefault = 0, cudaEventBlockingSync = 1, cudaEventDisableTiming = 2);
DECUDA_CONSTANTS(cudaEventRecordDefault = 0, cudaEventRecordExternal = 1);
DECUDA_CONSTANTS(cudaEventWaitDefault = 0, cudaEventWaitExternal = 1);

// Attributes of launches and streams. All but a cooperative launch are hints for NVIDIA's scheduler and caches.

enum cudaAccessProperty { cudaAccessPropertyNormal, cudaAccessPropertyStreaming, cudaAccessPropertyPersisting };
struct cudaAccessPolicyWindow {
    void* base_ptr;
    size_t num_bytes;
    float hitRatio;
    enum cudaAccessProperty hitProp, missProp;
};

typedef enum cudaLaunchAttributeID {
    cudaLaunchAttributeIgnore, cudaLaunchAttributeAccessPolicyWindow, cudaLaunchAttributeCooperative,
    cudaLaunchAttributeProgrammaticStreamSerialization = 6, cudaLaunchAttributePriority = 8,
    cudaStreamAttributeAccessPolicyWindow = 1, cudaStreamAttributePriority = 8
} cudaLaunchAttributeID;
typedef cudaLaunchAttributeID cudaStreamAttrID;
typedef union cudaLaunchAttributeValue {
    struct cudaAccessPolicyWindow accessPolicyWindow;
    int cooperative, programmaticStreamSerializationAllowed, priority;
} cudaLaunchAttributeValue;
typedef cudaLaunchAttributeValue cudaStreamAttrValue;

// Memory

DECUDA_CONSTANTS(cudaHostAllocDefault = 0, cudaHostAllocPortable = 1, cudaHostAllocMapped = 2,
                 cudaHostAllocWriteCombined = 4);
DECUDA_CONSTANTS(cudaHostRegisterDefault = 0, cudaHostRegisterPortable = 1, cudaHostRegisterMapped = 2,
                 cudaHostRegisterIoMemory = 4, cudaHostRegisterReadOnly = 8);
DECUDA_CONSTANTS(cudaMemAttachGlobal = 1, cudaMemAttachHost = 2, cudaMemAttachSingle = 4);

enum cudaMemoryType {
    cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged
};

struct cudaPointerAttributes {
    enum cudaMemoryType type;
    int device;
    void* devicePointer;
    void* hostPointer;
};

enum cudaMemoryAdvise {
    cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
    cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy
};

enum cudaMemLocationType {
    cudaMemLocationTypeInvalid, cudaMemLocationTypeDevice, cudaMemLocationTypeHost,
    cudaMemLocationTypeHostNuma, cudaMemLocationTypeHostNumaCurrent
};

struct cudaMemLocation {
    enum cudaMemLocationType type;
    int id;
};

// Copies

enum cudaMemcpyKind {
    cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice,
    cudaMemcpyDefault
};

struct cudaExtent { size_t width, height, depth; };
struct cudaPos { size_t x, y, z; };
struct cudaPitchedPtr {
    void* ptr;
    size_t pitch, xsize, ysize;
};

#ifdef __cplusplus
namespace decuda {
// What a copy needs of a CUDA array.
struct array_memory {
    cudaPitchedPtr memory;
    size_t element_bytes;
};
}  // namespace decuda
#define DECUDA_ARRAY decuda::array_memory
#else
#define DECUDA_ARRAY struct cudaArray
#endif

struct cudaMemcpy3DParms {
    DECUDA_ARRAY* srcArray;
    struct cudaPos srcPos;
    struct cudaPitchedPtr srcPtr;
    DECUDA_ARRAY* dstArray;
    struct cudaPos dstPos;
    struct cudaPitchedPtr dstPtr;
    struct cudaExtent extent;
    enum cudaMemcpyKind kind;
};

DECUDA_PURE struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
    DECUDA_RETURN(cudaExtent, width, height, depth);
}
DECUDA_PURE struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) { DECUDA_RETURN(cudaPos, x, y, z); }
DECUDA_PURE struct cudaPitchedPtr make_cudaPitchedPtr(void* pointer, size_t pitch, size_t xsize, size_t ysize) {
    DECUDA_RETURN(cudaPitchedPtr, pointer, pitch, xsize, ysize);
}

// Kernels

struct cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA;
    int maxDynamicSharedSizeBytes, preferredShmemCarveout;
};

enum cudaFuncAttribute {
    cudaFuncAttributeMaxDynamicSharedMemorySize = 8, cudaFuncAttributePreferredSharedMemoryCarveout = 9
};
enum cudaSharedCarveout {
    cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1 = 0, cudaSharedmemCarveoutMaxShared = 100
};
enum cudaFuncCache {
    cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual
};
enum cudaSharedMemConfig {
    cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte
};
DECUDA_CONSTANTS(cudaOccupancyDefault = 0, cudaOccupancyDisableCachingOverride = 1);
