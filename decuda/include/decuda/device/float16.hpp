// The floating-point formats of 16 and 8 bits, in software.
#pragma once

#include "rounding.hpp"

namespace decuda {

// `Infinity` is the first bit pattern that is not a finite number.
template <int FractionBits, int Width, unsigned Infinity>
struct SmallFormat {
    static constexpr int dropped_bits = 23 - FractionBits;
    static constexpr int rebias = 127 - ((1 << (Width - 2 - FractionBits)) - 1);
    static constexpr unsigned infinity = Infinity, sign_bit = 1u << (Width - 1);
    static constexpr bool is_half = FractionBits == 10;  // which SYCL devices convert by themselves

    __host__ __device__ static float widen(unsigned short bits) {
#ifdef __SYCL_DEVICE_ONLY__
        if constexpr (is_half) return bit_cast<_Float16>(bits);
#endif
        return widen_in_software(bits);
    }

    __host__ __device__ static float widen_in_software(unsigned short bits) {
        if (rebias == 0) return bit_cast<float>(unsigned(bits) << 16);
        const unsigned sign = (bits & sign_bit) << (32 - Width), size = bits & (sign_bit - 1);
        const float smallest = bit_cast<float>(unsigned(rebias + 1 - FractionBits) << 23);
        const unsigned wide = size >= infinity       ? size << dropped_bits | 0x7f800000u
                              : size >> FractionBits ? (size << dropped_bits) + (unsigned(rebias) << 23)
                                                     : bit_cast<unsigned>(float(size) * smallest);
        return bit_cast<float>(sign | wide);
    }

    __host__ __device__ static unsigned short narrow(Rounding mode, float x) {
        const unsigned sign = bit_cast<unsigned>(x) >> (32 - Width) & sign_bit,
            size = bit_cast<unsigned>(x) & 0x7fffffffu;
        if (size > 0x7f800000u) return (unsigned short)(sign_bit - 1);
        if (rebias == 0 && mode == Rounding::nearest)
            return (unsigned short)(sign | (size + 0x7fff + (size >> 16 & 1)) >> 16);
#ifdef __SYCL_DEVICE_ONLY__
        if constexpr (is_half)
            if (mode == Rounding::nearest) return bit_cast<unsigned short>(_Float16(x));
#endif
        if (size == 0x7f800000u) return (unsigned short)(sign | infinity);

        // A subnormal result keeps the lowest exponent and drops more bits instead.
        const int exponent = (size >> 23 ? int(size >> 23) : 1) - rebias;
        const unsigned significand = size >> 23 ? (size & 0x7fffffu) | 0x800000u : size;
        const int wanted = dropped_bits + (exponent < 1 ? 1 - exponent : 0), shift = wanted < 25 ? wanted : 25;
        const unsigned kept = (exponent > 1 ? unsigned(exponent - 1) << FractionBits : 0) + (significand >> shift);
        const unsigned lost = significand & ((1u << shift) - 1);

        const bool outward = mode == (sign ? Rounding::down : Rounding::up), nearest = mode == Rounding::nearest;
        const unsigned rounded = kept + (nearest ? lost + (kept & 1) > 1u << (shift - 1) : outward && lost != 0);
        const unsigned largest = nearest || outward ? infinity : infinity - 1;
        return (unsigned short)(sign | (rounded < largest ? rounded : largest));
    }
};

template <int FractionBits>
using Float16Format = SmallFormat<FractionBits, 16, 0x8000 - (1 << FractionBits)>;

// Of the two floats around an inexact result, the one with an odd last bit. Rounding that again to a
// shorter format gives what rounding once would have.
template <class Excess>
__host__ __device__ inline float to_odd(float nearest, Excess excess) {
    if (bit_cast<unsigned>(nearest) & 1) return nearest;
    return redirect(excess > 0 ? Rounding::up : Rounding::down, nearest, excess);
}

__host__ __device__ inline float to_odd(double x) { return to_odd(float(x), x - double(float(x))); }

template <class Integer>
__host__ __device__ inline float integer_to_odd(Integer x) { return to_odd(float(x), conversion_excess(x, float(x))); }

// For 16-bit operands, whose product is exact in a float.
__host__ __device__ inline float fma_to_odd(float a, float b, float c) {
    const float product = a * b, sum = fmaf(a, b, c);
    return isfinite(sum) ? to_odd(sum, sum_error(product, c, sum)) : sum;
}

// The minimum and maximum that put -0 below +0, and prefer a number to a NaN.
__host__ __device__ inline float smaller(float a, float b) {
    return isnan(b) || a < b || (a == b && signbit(a)) ? a : b;
}
__host__ __device__ inline float larger(float a, float b) { return -smaller(-a, -b); }

}  // namespace decuda
