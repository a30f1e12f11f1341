// Stands in for <cuda_fp16.h>
#pragma once

#include <decuda/hip/language.hpp>

#include <hip/hip_fp16.h>

#include <decuda/device/atomics.hpp>
#include <decuda/device/float16.hpp>

#define __CUDA_FP16_TYPES_EXIST__

// HIP's conversions ignore the rounding in their names: its __half2int_rn truncates. These serve
// bfloat16 too. Rounding a float to nearest is left to HIP, and so to the hardware.

#define DECUDA_FLOAT16_FROM_FLOAT(suffix, mode, name, Type, fraction_bits)                             \
    __host__ __device__ inline Type __float2##name##suffix(float x) {                                  \
        if (mode == Rounding::nearest) return ::__float2##name(x);                                     \
        const unsigned short bits = Float16Format<fraction_bits>::narrow(mode, x);                     \
        Type result;                                                                                   \
        __builtin_memcpy(static_cast<void*>(&result), &bits, sizeof bits);                             \
        return result;                                                                                 \
    }

#define DECUDA_FLOAT16_WITH_INTEGER(suffix, mode, name, Type, abbreviation, Integer)                   \
    __host__ __device__ inline Type __##abbreviation##2##name##suffix(Integer x) {                     \
        return decuda::__float2##name##suffix(integer_to_odd(x));                                      \
    }                                                                                                  \
    __host__ __device__ inline Integer __##name##2##abbreviation##suffix(Type x) {                     \
        return to_integer<Integer>(mode, ::__##name##2float(x));                                       \
    }

#define DECUDA_FLOAT16_CONVERSIONS(name, Type, fraction_bits)                                          \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_FROM_FLOAT, name, Type, fraction_bits)                         \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, short, short)                        \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, ushort, unsigned short)              \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, int, int)                            \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, uint, unsigned)                      \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, ll, long long)                       \
    DECUDA_EACH_ROUNDING(DECUDA_FLOAT16_WITH_INTEGER, name, Type, ull, unsigned long long)

namespace decuda {
DECUDA_FLOAT16_CONVERSIONS(half, __half, 10)

__host__ __device__ inline __half __double2half(double x) { return ::__float2half(to_odd(x)); }
}  // namespace decuda

// The functions that HIP lacks. Each is a template, so that a release which has it wins.
#if defined(__HIP__) || !defined(__CUDA_RUNTIME_H__)  // not for a toolkit's plain sources

#define DECUDA_HALF_FUNCTION(one, pair, result)                                     \
    template <class = void>                                                         \
    __device__ __half one(__half left, __half right) {                              \
        const float a = __half2float(left), b = __half2float(right);                \
        return __float2half(result);                                                \
    }                                                                               \
    template <class = void>                                                         \
    __device__ __half2 pair(__half2 a, __half2 b) {                                 \
        return __halves2half2(one(__low2half(a), __low2half(b)), one(__high2half(a), __high2half(b))); \
    }
DECUDA_HALF_FUNCTION(__hmin, __hmin2, fminf(a, b))
DECUDA_HALF_FUNCTION(__hmax, __hmax2, fmaxf(a, b))
DECUDA_HALF_FUNCTION(__hmin_nan, __hmin2_nan, a != a || b != b ? a + b : fminf(a, b))
DECUDA_HALF_FUNCTION(__hmax_nan, __hmax2_nan, a != a || b != b ? a + b : fmaxf(a, b))
DECUDA_HALF_FUNCTION(__hadd_rn, __hadd2_rn, a + b)
DECUDA_HALF_FUNCTION(__hsub_rn, __hsub2_rn, a - b)
DECUDA_HALF_FUNCTION(__hmul_rn, __hmul2_rn, a * b)
#undef DECUDA_HALF_FUNCTION

template <class = void>
__device__ __half htanh(__half x) { return __float2half(tanhf(__half2float(x))); }

template <class = void>
__device__ __half2 h2tanh(__half2 x) { return __halves2half2(htanh(__low2half(x)), htanh(__high2half(x))); }

template <class = void>
__device__ __half atomicAdd(__half* address, __half value) {
    return __ushort_as_half(decuda::atomic_update(reinterpret_cast<unsigned short*>(address), [=](unsigned short old) {
        return __half_as_ushort(__ushort_as_half(old) + value);
    }));
}

// As in CUDA, each half is atomic, but not the two together.
template <class = void>
__device__ __half2 atomicAdd(__half2* address, __half2 value) {
    __half* const halves = reinterpret_cast<__half*>(address);
    return __halves2half2(atomicAdd(halves, __low2half(value)), atomicAdd(halves + 1, __high2half(value)));
}

#endif
