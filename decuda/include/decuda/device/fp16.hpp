// IEEE half precision.
// Stands in for <cuda_fp16.h>
#pragma once

#include "atomics.hpp"
#include "float16.hpp"

#define __CUDA_FP16_TYPES_EXIST__

#define DECUDA_ONE __half
#define DECUDA_PAIR __half2
#define DECUDA_FORMAT decuda::Float16Format<10>
#define DECUDA_NAME(before, after) before##half##after
#define DECUDA_RAW(after) __half##after
#include "float16_family.inc"

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

__host__ __device__ inline __half2 __halves2half2(__half low, __half high) { return __half2(low, high); }
__host__ __device__ inline __half2 __half2half2(__half both) { return __half2(both, both); }

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
