// The steps of PTX's floating-point instructions. Formats shorter than a float are held as their bits.
#pragma once

#include "../float16.hpp"
#include "registers.hpp"

namespace decuda::ptx {

constexpr Rounding rn = Rounding::nearest, rz = Rounding::toward_zero, rm = Rounding::down, rp = Rounding::up;

using Half = Float16Format<10>;
using Bfloat16 = Float16Format<7>;
using E4m3 = SmallFormat<3, 8, 0x7f>;
using E5m2 = SmallFormat<2, 8, 0x7c>;
template <class Format> constexpr unsigned format_width = Format::sign_bit == 0x80 ? 8 : 16;

template <class Format>
__device__ float widened(uint32_t bits, unsigned part) {
    return Format::widen((unsigned short)(bits >> part * format_width<Format> % 32 & (2 * Format::sign_bit - 1)));
}
template <class Format>
__device__ uint32_t narrowed(Rounding mode, float x) { return Format::narrow(mode, x); }
template <class Format>
__device__ uint32_t narrowed_finite(Rounding mode, float x) {
    const uint32_t bits = Format::narrow(mode, x);
    return bits - (x == x && (bits & (Format::sign_bit - 1)) == Format::infinity);
}
template <class Format>
__device__ uint32_t packed(uint32_t low, uint32_t high) { return high << format_width<Format> | low; }

// Keeps ten bits of the fraction.
template <bool TiesAway, bool IsFinite>
__device__ uint32_t to_tensor_float(Rounding mode, float x) {
    const uint32_t bits = bit_cast<uint32_t>(x), size = bits & 0x7fffffff;
    if (size > 0x7f800000) return 0x7fffe000;
    const uint32_t rounded = (size + (TiesAway ? 0x1000 : mode == rn ? 0xfff + (size >> 13 & 1) : 0)) & 0xffffe000;
    return (bits ^ size) | (IsFinite && rounded == 0x7f800000 ? 0x7f7fe000 : rounded);
}

template <class Real> constexpr BitsOf<Real> sign_bit = BitsOf<Real>(1) << (width<Real> - 1);
template <class Real> constexpr BitsOf<Real> least_normal = sizeof(Real) == 4 ? 1ull << 23 : 1ull << 52;
template <class Real> constexpr BitsOf<Real> infinity_bits = sign_bit<Real> - least_normal<Real>;
template <class Real> __device__ BitsOf<Real> size_of(Real x) { return bit_cast<BitsOf<Real>>(x) & ~sign_bit<Real>; }

template <class Real> __device__ bool is_finite(Real x) { return size_of(x) < infinity_bits<Real>; }
template <class Real> __device__ bool is_infinite(Real x) { return size_of(x) == infinity_bits<Real>; }
template <class Real> __device__ bool is_number(Real x) { return size_of(x) <= infinity_bits<Real>; }
template <class Real> __device__ bool is_notanumber(Real x) { return !is_number(x); }
template <class Real> __device__ bool is_subnormal(Real x) {
    return size_of(x) != 0 && size_of(x) < least_normal<Real>;
}
template <class Real> __device__ bool is_normal(Real x) { return is_finite(x) && !is_subnormal(x); }  // zero too

template <class Real> __device__ Real without_sign(Real x) { return bit_cast<Real>(size_of(x)); }
template <class Real>
__device__ Real with_sign_of(Real sign, Real x) {
    return bit_cast<Real>((bit_cast<BitsOf<Real>>(sign) & sign_bit<Real>) | size_of(x));
}

template <class Real> __device__ Real flushed(Real x) { return is_subnormal(x) ? with_sign_of(x, Real(0)) : x; }
template <class Format>
__device__ uint32_t flushed_bits(uint32_t pair) {
    const uint32_t low = pair & Format::infinity ? 0xffff : 0x8000, high = pair >> 16 & Format::infinity ? 0xffff
        : 0x8000;
    return pair & (high << 16 | low);
}

template <class Real> __device__ Real saturated(Real x) { return x > 1 ? Real(1) : x > 0 ? x : Real(0); }
template <class Real> __device__ Real rectified(Real x) { return x <= 0 ? Real(0) : x; }

template <class Real>
__device__ Real whole(Rounding mode, Real x) {
    return mode == rn ? rint(x) : mode == rp ? ceil(x) : mode == rm ? floor(x) : trunc(x);
}

// -0 lies below +0.
template <bool IsMaximum, bool PrefersNan, bool SignsByXor, class Real>
__device__ Real extreme(Real a, Real b) {
    if (PrefersNan ? a != a || b != b : a != a && b != b) return bit_cast<Real>(BitsOf<Real>(~sign_bit<Real>));
    const Real x = SignsByXor ? without_sign(a) : a, y = SignsByXor ? without_sign(b) : b;
    const bool is_less = x < y || (x == y && bit_cast<BitsOf<Real>>(x) > bit_cast<BitsOf<Real>>(y));
    const Real result = y != y ? x : x != x ? y : is_less == IsMaximum ? y : x;
    return SignsByXor ? with_sign_of(bit_cast<Real>(bit_cast<BitsOf<Real>>(a) ^ bit_cast<BitsOf<Real>>(b)), result)
        : result;
}

// These are at least as accurate as NVIDIA's.
template <class Real> __device__ Real approximate_rsqrt(Real x) { return 1 / sqrt(x); }
__device__ inline float approximate_sin(float x) { return sinf(x); }
__device__ inline float approximate_cos(float x) { return cosf(x); }
__device__ inline float approximate_lg2(float x) { return log2f(x); }
__device__ inline float approximate_ex2(float x) { return exp2f(x); }
__device__ inline float approximate_tanh(float x) { return tanhf(x); }

}  // namespace decuda::ptx
