// The 8-bit floating-point formats, which are for storage only.
// Stands in for <cuda_fp8.h>
#pragma once

#ifndef DECUDA_TARGET_HIP
#include "bf16.hpp"
#endif
#include "float16.hpp"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

namespace decuda {

using E4M3 = SmallFormat<3, 8, 0x7f>;  // it has no infinity, and overflows to NaN
using E5M2 = SmallFormat<2, 8, 0x7c>;

template <class Format>
__host__ __device__ inline unsigned char to_fp8(float x, __nv_saturation_t saturation = __NV_SATFINITE) {
    const unsigned bits = Format::narrow(Rounding::nearest, x);
    return (unsigned char)(bits - (saturation == __NV_SATFINITE && !isnan(x) && (bits & 0x7f) == Format::infinity));
}

template <class Format>
struct Fp8 {
    Fp8() = default;
    __host__ __device__ explicit Fp8(double x) : __x(to_fp8<Format>(to_odd(x))) {}
    template <class Number> __host__ __device__ explicit Fp8(Number x) : __x(to_fp8<Format>(float(x))) {}

    __host__ __device__ explicit operator float() const { return Format::widen(__x); }
    __host__ __device__ explicit operator double() const { return float(*this); }
    __host__ __device__ explicit operator bool() const { return float(*this) != 0; }
    __host__ __device__ explicit operator __half() const { return __half(float(*this)); }
    __host__ __device__ explicit operator __nv_bfloat16() const { return __nv_bfloat16(float(*this)); }

    template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
    __host__ __device__ explicit operator Integer() const {
        return to_integer<Integer>(Rounding::toward_zero, float(*this));
    }

    __nv_fp8_storage_t __x;
};

template <class Format>
struct Fp8x2 {
    Fp8x2() = default;
    template <class Pair>
    __host__ __device__ explicit Fp8x2(Pair pair)
        : __x(__nv_fp8x2_storage_t(Fp8<Format>(pair.x).__x | Fp8<Format>(pair.y).__x << 8)) {}

    __host__ __device__ explicit operator float2() const {
        return {Format::widen(__x & 0xff), Format::widen(__x >> 8)};
    }
    __host__ __device__ explicit operator __half2() const { return __float22half2_rn(float2(*this)); }

    __nv_fp8x2_storage_t __x;
};

template <class Format>
struct Fp8x4 {
    Fp8x4() = default;
    template <class Pair>
    __host__ __device__ explicit Fp8x4(Pair low, Pair high)
        : __x(Fp8x2<Format>(low).__x | unsigned(Fp8x2<Format>(high).__x) << 16) {}
    __host__ __device__ explicit Fp8x4(float4 all) : Fp8x4(float2{all.x, all.y}, float2{all.z, all.w}) {}
    __host__ __device__ explicit Fp8x4(double4 all) : Fp8x4(double2{all.x, all.y}, double2{all.z, all.w}) {}

    __host__ __device__ explicit operator float4() const { return {part(0), part(1), part(2), part(3)}; }
    __host__ __device__ float part(int index) const { return Format::widen(__x >> 8 * index & 0xff); }

    __nv_fp8x4_storage_t __x;
};

// The raw pairs have other members under each release of HIP, but always this layout.
template <class T>
struct Two {
    T low, high;
};

}  // namespace decuda

using __nv_fp8_e4m3 = decuda::Fp8<decuda::E4M3>;
using __nv_fp8_e5m2 = decuda::Fp8<decuda::E5M2>;
using __nv_fp8x2_e4m3 = decuda::Fp8x2<decuda::E4M3>;
using __nv_fp8x2_e5m2 = decuda::Fp8x2<decuda::E5M2>;
using __nv_fp8x4_e4m3 = decuda::Fp8x4<decuda::E4M3>;
using __nv_fp8x4_e5m2 = decuda::Fp8x4<decuda::E5M2>;

#define DECUDA_TO_FP8(name, From, Pair, real)                                                              \
    __host__ __device__ inline __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(                                \
        From x, __nv_saturation_t saturation, __nv_fp8_interpretation_t format) {                          \
        return format == __NV_E4M3 ? decuda::to_fp8<decuda::E4M3>(real, saturation)                        \
                                   : decuda::to_fp8<decuda::E5M2>(real, saturation);                       \
    }                                                                                                      \
    __host__ __device__ inline __nv_fp8x2_storage_t __nv_cvt_##name##2_to_fp8x2(                           \
        Pair pair, __nv_saturation_t saturation, __nv_fp8_interpretation_t format) {                       \
        const auto parts = decuda::bit_cast<decuda::Two<From>>(pair);                                      \
        return __nv_fp8x2_storage_t(__nv_cvt_##name##_to_fp8(parts.low, saturation, format) |              \
                                    __nv_cvt_##name##_to_fp8(parts.high, saturation, format) << 8);        \
    }

DECUDA_TO_FP8(float, float, float2, x)
DECUDA_TO_FP8(double, double, double2, decuda::to_odd(x))
DECUDA_TO_FP8(halfraw, __half_raw, __half2_raw, __half(x))
DECUDA_TO_FP8(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat162_raw, __nv_bfloat16(x))

#undef DECUDA_TO_FP8

__host__ __device__ inline __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format) {
    return __half(format == __NV_E4M3 ? decuda::E4M3::widen(x) : decuda::E5M2::widen(x));
}

__host__ __device__ inline __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x,
                                                                  __nv_fp8_interpretation_t format) {
    return decuda::bit_cast<__half2_raw>(
        decuda::Two<__half_raw>{__nv_cvt_fp8_to_halfraw(x & 0xff, format), __nv_cvt_fp8_to_halfraw(x >> 8, format)});
}
