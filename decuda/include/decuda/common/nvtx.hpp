// NVTX's marks and ranges. As in CUDA, they do nothing when no profiler of NVIDIA's is attached.
// Stands in for <nvToolsExt.h> <nvtx3/nvToolsExt.h>
#pragma once

#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))
#define NVTX_NO_PUSH_POP_TRACKING (-2)

// C includes this file too.
#ifdef __cplusplus
#define DECUDA_NVTX inline
#else
#define DECUDA_NVTX static __inline__
#endif

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII } nvtxMessageType_t;

typedef uint64_t nvtxRangeId_t;

typedef struct nvtxEventAttributes_t {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t messageType;
    struct { const char* ascii; } message;
} nvtxEventAttributes_t;

DECUDA_NVTX void nvtxMark(const char* text) { (void)text; }
DECUDA_NVTX void nvtxMarkA(const char* text) { (void)text; }
DECUDA_NVTX void nvtxMarkEx(const nvtxEventAttributes_t* event) { (void)event; }
DECUDA_NVTX int nvtxRangePop(void) { return NVTX_NO_PUSH_POP_TRACKING; }
DECUDA_NVTX int nvtxRangePush(const char* text) { return (void)text, NVTX_NO_PUSH_POP_TRACKING; }
DECUDA_NVTX int nvtxRangePushA(const char* text) { return (void)text, NVTX_NO_PUSH_POP_TRACKING; }
DECUDA_NVTX int nvtxRangePushEx(const nvtxEventAttributes_t* event) { return (void)event, NVTX_NO_PUSH_POP_TRACKING; }
DECUDA_NVTX nvtxRangeId_t nvtxRangeStart(const char* text) { return (void)text, 0; }
DECUDA_NVTX nvtxRangeId_t nvtxRangeStartA(const char* text) { return (void)text, 0; }
DECUDA_NVTX nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event) { return (void)event, 0; }
DECUDA_NVTX void nvtxRangeEnd(nvtxRangeId_t range) { (void)range; }
DECUDA_NVTX void nvtxNameOsThread(uint32_t thread, const char* name) { (void)thread, (void)name; }
DECUDA_NVTX void nvtxNameOsThreadA(uint32_t thread, const char* name) { (void)thread, (void)name; }

#undef DECUDA_NVTX
