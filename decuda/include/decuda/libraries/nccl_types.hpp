// Written by scripts/api_tables: a library's types and constants, without its functions.
// Stands in for <nccl.h>
#pragma once

#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(DECUDA_TARGET_HIP)
#include "../device/bf16.hpp"
#endif

#define NCCL_UNIQUE_ID_BYTES 128
#define NCCL_SPLIT_NOCOLOR -1
#define NCCL_API_MAGIC 0xcafebeef
#define NCCL_WIN_DEFAULT 0x00
#define NCCL_WIN_COLL_SYMMETRIC 0x01
#define NCCL_WIN_STRICT_ORDERING 0x02
#define NCCL_WIN_GIN_ONLY 0x04
#define NCCL_WIN_CFT_COUNTED 0x08
#define NCCL_WIN_REQUIRED_ALIGNMENT 4096
#define NCCL_CTA_POLICY_DEFAULT 0x00
#define NCCL_CTA_POLICY_EFFICIENCY 0x01
#define NCCL_CTA_POLICY_ZERO 0x02
#define NCCL_SHRINK_DEFAULT 0x00
#define NCCL_SHRINK_ABORT 0x01
#define NCCL_REVOKE_DEFAULT 0x00
#define NCCL_SUSPEND_MEM 0x01
typedef struct ncclComm* ncclComm_t;
typedef struct ncclWindow_vidmem* ncclWindow_t;
typedef struct ncclUniqueId { char internal[128]; } ncclUniqueId;
typedef enum ncclResult_t {
    ncclSuccess = 0, ncclUnhandledCudaError = 1, ncclSystemError = 2, ncclInternalError = 3, ncclInvalidArgument = 4,
    ncclInvalidUsage = 5, ncclRemoteError = 6, ncclInProgress = 7, ncclTimeout = 8, ncclNumResults = 9
} ncclResult_t;
typedef enum ncclHostCftMode_t {
    ncclHostCftDefault = -2147483648, ncclHostCftEnable = 1, ncclHostCftDisable = 2, ncclHostCftFallback = 3
} ncclHostCftMode_t;
typedef enum ncclNvlsHostMode_t {
    ncclNvlsHostModeDefault = -2147483648, ncclNvlsHostModeEnable = 0, ncclNvlsHostModeDisableTransport = 1,
    ncclNvlsHostModeDisableSymmetricMultimem = 2, ncclNvlsHostModeDisable = 2147483647
} ncclNvlsHostMode_t;
typedef struct ncclConfig_v23100 { unsigned long size; unsigned int magic; unsigned int version; int blocking;
    int cgaClusterSize; int minCTAs; int maxCTAs; const char* netName; int splitShare; int trafficClass;
    const char* commName; int collnetEnable; int CTAPolicy; int shrinkShare; int nvlsCTAs; int nChannelsPerNetPeer;
    int nvlinkCentricSched; int graphUsageMode; int numRmaCtx; int maxP2pPeers; int graphStreamOrdering;
    int launchOrderImplicit; int numRmaSig; int rmaEagerInit; int hostCftMode; int nvlsHostMode; } ncclConfig_v23100;
typedef ncclConfig_v23100 ncclConfig_t;
typedef struct ncclCollConfig_v23200 { unsigned long size; unsigned int magic; unsigned int version;
    struct ncclConfigExt* ext; int minCTAs; int maxCTAs; int nvlsCTAs; int cgaClusterSize; const char* algSelection;
    int forceAlgSelection; int CTAPolicy; unsigned long userProfilerTag; struct CUevent_st* launchCompletionEvent;
    } ncclCollConfig_v23200;
typedef ncclCollConfig_v23200 ncclCollConfig_t;
typedef struct ncclSimInfo_v22200 { unsigned long size; unsigned int magic; unsigned int version; float estimatedTime;
    } ncclSimInfo_v22200;
typedef ncclSimInfo_v22200 ncclSimInfo_t;
typedef enum ncclCommMemStat_t {
    ncclStatGpuMemSuspend = 0, ncclStatGpuMemSuspended = 1, ncclStatGpuMemPersist = 2, ncclStatGpuMemTotal = 3
} ncclCommMemStat_t;
typedef enum ncclRedOp_dummy_t {
    ncclNumOps_dummy = 5
} ncclRedOp_dummy_t;
typedef enum ncclRedOp_t {
    ncclSum = 0, ncclProd = 1, ncclMax = 2, ncclMin = 3, ncclAvg = 4, ncclNumOps = 5, ncclMaxRedOp = 2147483647
} ncclRedOp_t;
typedef enum ncclDataType_t {
    ncclInt8 = 0, ncclChar = 0, ncclUint8 = 1, ncclInt32 = 2, ncclInt = 2, ncclUint32 = 3, ncclInt64 = 4,
    ncclUint64 = 5,
    ncclFloat16 = 6, ncclHalf = 6, ncclFloat32 = 7, ncclFloat = 7, ncclFloat64 = 8, ncclDouble = 8, ncclBfloat16 = 9,
    ncclFloat8e4m3 = 10, ncclFloat8e5m2 = 11, ncclNumTypes = 12
} ncclDataType_t;
typedef enum ncclScalarResidence_t {
    ncclScalarDevice = 0, ncclScalarHostImmediate = 1
} ncclScalarResidence_t;
typedef struct ncclWaitSignalDesc_t { int opCnt; int peer; int sigIdx; int ctx; } ncclWaitSignalDesc_t;
typedef enum ncclEncryptionMode_t {
    NCCL_ENCRYPTION_MODE_NONE = 0, NCCL_ENCRYPTION_MODE_PSK = 1
} ncclEncryptionMode_t;
typedef struct ncclEncryptionConfig_v23200 { unsigned long size; unsigned int magic; unsigned int version; int mode;
    const char* psk; } ncclEncryptionConfig_v23200;
typedef ncclEncryptionConfig_v23200 ncclEncryptionConfig_t;
typedef struct ncclParamHandle* ncclParamHandle_t;
