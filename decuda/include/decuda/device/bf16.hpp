// bfloat16: the upper half of a float.
// Stands in for <cuda_bf16.h>
#pragma once

#ifndef DECUDA_TARGET_HIP
#include "fp16.hpp"  // as CUDA's header does
#endif

#include "atomics.hpp"
#include "float16.hpp"

#define __CUDA_BF16_TYPES_EXIST__

#define DECUDA_ONE __nv_bfloat16
#define DECUDA_PAIR __nv_bfloat162
#define DECUDA_FORMAT decuda::Float16Format<7>
#define DECUDA_NAME(before, after) before##bfloat16##after
#define DECUDA_RAW(after) __nv_bfloat16##after
#include "float16_family.inc"

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

__host__ __device__ inline __nv_bfloat162 __halves2bfloat162(__nv_bfloat16 low, __nv_bfloat16 high) {
    return __nv_bfloat162(low, high);
}

__host__ __device__ inline __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 both) {
    return __nv_bfloat162(both, both);
}

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
