// HIP's runtime, with CUDA's vector types and CUDA's rules for errors. It precedes every header of HIP's.
//
// CUDA's vectors are plain structs. HIP's are classes, with constructors, operators and other alignments;
// they remain as hip_float4, make_hip_float4 and so on.
#pragma once

#ifdef __cplusplus
#include <decuda/hip/renamed_vectors.inc>

#include <decuda/common/architecture.hpp>
#include <decuda/common/vector_types.hpp>
#include <decuda/hip/errors.hpp>
#include <decuda/hip/dialect.hpp>

#if HIP_VERSION_MAJOR >= 7
using HIP_MEMSET_NODE_PARAMS = hipMemsetParams;
#endif
#else
#include <hip/hip_runtime.h>
#define DECUDA_RUNTIME_CALL(...) __VA_ARGS__
#define DECUDA_DRIVER_CALL(...) __VA_ARGS__
#endif
