// The intrinsics that name their rounding, such as __fadd_rz and __float2int_rn.
#pragma once

#include "rounding.hpp"

#define DECUDA_ROUNDED_ARITHMETIC(suffix, mode, Real, prefix, fused)                                      \
    __device__ inline Real prefix##add##suffix(Real a, Real b) { return decuda::add(mode, a, b); }        \
    __device__ inline Real prefix##sub##suffix(Real a, Real b) { return decuda::subtract(mode, a, b); }   \
    __device__ inline Real prefix##mul##suffix(Real a, Real b) { return decuda::multiply(mode, a, b); }   \
    __device__ inline Real prefix##div##suffix(Real a, Real b) { return decuda::divide(mode, a, b); }     \
    __device__ inline Real prefix##rcp##suffix(Real x) { return decuda::reciprocal(mode, x); }            \
    __device__ inline Real prefix##sqrt##suffix(Real x) { return decuda::square_root(mode, x); }          \
    __device__ inline Real fused##suffix(Real a, Real b, Real c) { return decuda::multiply_add(mode, a, b, c); }

#define DECUDA_IEEE_FMA(suffix, mode, stem) \
    __device__ inline float stem##suffix(float a, float b, float c) { return __fmaf##suffix(a, b, c); }

DECUDA_EACH_ROUNDING(DECUDA_ROUNDED_ARITHMETIC, float, __f, __fmaf)
DECUDA_EACH_ROUNDING(DECUDA_ROUNDED_ARITHMETIC, double, __d, __fma)
DECUDA_EACH_ROUNDING(DECUDA_IEEE_FMA, __fmaf_ieee)

#undef DECUDA_IEEE_FMA
#undef DECUDA_ROUNDED_ARITHMETIC

// One of Halley's steps on an exact residual rounds every float correctly, and needs no double precision.
__device__ inline float __frsqrt_rn(float x) {
    if (!(x > 0) || isinf(x)) return 1 / sqrtf(x);
    const int half = ilogbf(x) >> 1;
    const float scaled = ldexpf(x, -2 * half), y = 1 / sqrtf(scaled), square = y * y;
    const float rest = fmaf(-scaled, fmaf(y, y, -square), fmaf(-scaled, square, 1.0f));
    return ldexpf(fmaf(0.5f * y, fmaf(0.75f * rest, rest, rest), y), -half);
}

#define DECUDA_CONVERSION(suffix, mode, name, From, To, convert) \
    __device__ inline To name##suffix(From x) { return decuda::convert<To>(mode, x); }

#define DECUDA_INTEGER_CONVERSIONS(abbreviation, Integer)                                              \
    DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __float2##abbreviation, float, Integer, to_integer)        \
    DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __double2##abbreviation, double, Integer, to_integer)      \
    DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __##abbreviation##2float, Integer, float, to_real)

DECUDA_INTEGER_CONVERSIONS(int, int)
DECUDA_INTEGER_CONVERSIONS(uint, unsigned)
DECUDA_INTEGER_CONVERSIONS(ll, long long)
DECUDA_INTEGER_CONVERSIONS(ull, unsigned long long)
DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __ll2double, long long, double, to_real)
DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __ull2double, unsigned long long, double, to_real)
DECUDA_EACH_ROUNDING(DECUDA_CONVERSION, __double2float, double, float, narrow)

#undef DECUDA_INTEGER_CONVERSIONS
#undef DECUDA_CONVERSION

__device__ inline double __int2double_rn(int x) { return x; }
__device__ inline double __uint2double_rn(unsigned x) { return x; }

__device__ inline int __double2hiint(double x) { return int(decuda::bit_cast<long long>(x) >> 32); }
__device__ inline int __double2loint(double x) { return int(decuda::bit_cast<long long>(x)); }

__device__ inline double __hiloint2double(int high, int low) {
    return decuda::bit_cast<double>((unsigned long long)unsigned(high) << 32 | unsigned(low));
}
