// What <cuda_runtime.h> is to a plain C or C++ compiler under SYCL, OpenCL and Rust. libcudart has the definitions.
#pragma once

#ifndef DECUDA_LINKED_RUNTIME
#define DECUDA_LINKED_RUNTIME 1
#define DECUDA_LIBCUDART 1
#endif

#include <limits.h>
#include <stddef.h>

#include "qualifiers.h"

#ifdef __cplusplus

#include "../common/api.hpp"
#if __cplusplus >= 201703L
#include "../common/kernel_api.hpp"
#include "../common/texture_api.hpp"
#endif

#else

#include "../common/api_types.hpp"
#include "../common/device_properties.hpp"
#include "vector_types.h"

#include "../common/graph_types.hpp"

typedef const void* cudaSymbolArgument;

#include "../common/functions.inc"
#include "../common/graph_functions.inc"

// C++ has these inline, or with more parameters.
DECUDA_API const char* cudaGetErrorName(cudaError_t error);
DECUDA_API const char* cudaGetErrorString(cudaError_t error);
DECUDA_API cudaError_t cudaThreadSynchronize(void);
DECUDA_API cudaError_t cudaThreadExit(void);
DECUDA_API cudaError_t cudaStreamCreate(cudaStream_t* stream);
DECUDA_API cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags);
DECUDA_API cudaError_t cudaEventCreate(cudaEvent_t* event);
DECUDA_API cudaError_t cudaMallocHost(void** pointer, size_t bytes);

#endif
