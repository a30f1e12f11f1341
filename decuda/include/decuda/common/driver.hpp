// CUDA's driver API for devices, contexts, memory, streams and events. C can read this too.
//
// Stands in for <cuda.h>
#pragma once

#define __cuda_cuda_h__

#ifdef __cplusplus
extern "C++" {  // programs include <cuda.h> within `extern "C"`
#endif

#include "driver_types.hpp"

#define DECUDA_DRIVER(name, parameters, ...) DECUDA_API CUresult name parameters;

#ifdef __cplusplus
namespace decuda::DECUDA_HOST::api {

#include "driver_functions.inc"

// CUDA 13's form
inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams*, unsigned flags, CUdevice device) {
    return cuCtxCreate(context, flags, device);
}

}  // namespace decuda::DECUDA_HOST::api

using namespace decuda::DECUDA_HOST::api;
#else
#include "driver_functions.inc"
#endif

#undef DECUDA_DRIVER

// A source that compiles the runtime for itself pays for these definitions only if it includes this.
#if defined(DECUDA_DEFINES_HOST_API) && !defined(DECUDA_LINKED_RUNTIME)
#include "driver_calls.hpp"
#endif

#ifdef __cplusplus
}
#endif
