// PTX's integer instructions, which define a result for every operand.
#pragma once

#include "../rounding.hpp"
#include "registers.hpp"

namespace decuda::ptx {

template <class T> __device__ T lesser(T a, NonDeduced<T> b) { return a < b ? a : b; }
template <class T> __device__ T greater(T a, NonDeduced<T> b) { return a < b ? b : a; }
template <class T> __device__ T magnitude(T a) { return a < 0 ? T(0 - BitsOf<T>(a)) : a; }
template <class T> __device__ T average(T a, T b) { return (a + b + (a + b >= 0)) >> 1; }

template <class T>
__device__ T add_distance(T a, T b, T sum) {
    return T(BitsOf<T>(sum) + BitsOf<T>(greater(a, b)) - BitsOf<T>(lesser(a, b)));
}

template <class To, class From>
__device__ To clamped(From value) {
    if (is_signed<From> && int64_t(value) < 0) return To(greater(int64_t(value), int64_t(Bounds<To>::lowest)));
    return To(lesser(uint64_t(value), uint64_t(Bounds<To>::highest)));
}

template <int Bits, bool IsSigned>
__device__ int64_t clamped_to_bits(int64_t value) {
    constexpr int64_t beyond = int64_t(1) << (Bits - IsSigned);
    return greater(lesser(value, beyond - 1), IsSigned ? -beyond : 0);
}

template <int Bits, bool IsSigned>
__device__ uint32_t packed_clamped(int32_t low, int32_t high, uint32_t rest) {
    constexpr uint64_t mask = (1u << Bits) - 1;
    const uint64_t upper = uint64_t(rest) << Bits | (clamped_to_bits<Bits, IsSigned>(high) & mask);
    return uint32_t(upper << Bits | (clamped_to_bits<Bits, IsSigned>(low) & mask));
}

template <class T>
__device__ T add_with_carry(T a, NonDeduced<T> b, bool carry, bool& carry_out) {
    const T sum = a + b + carry;
    carry_out = carry ? sum <= a : sum < a;
    return sum;
}

template <class T>
__device__ T high_product(T a, T b) {
    if constexpr (sizeof(T) < 8) return T(uint64_t(a) * uint64_t(b) >> width<T>);
    else if constexpr (is_signed<T>) return __mul64hi(a, b);
    else return __umul64hi(a, b);
}

// PTX leaves a division by zero open, but it never faults.
template <class T>
__device__ T quotient(T a, T b) { return b == 0 ? T(-1) : is_signed<T> && b == T(-1) ? T(0 - BitsOf<T>(a)) : T(a / b); }
template <class T>
__device__ T rest(T a, T b) { return b == 0 ? T(-1) : is_signed<T> && b == T(-1) ? T(0) : T(a % b); }

template <class T>
__device__ T shifted_left(T bits, uint32_t count) {
    return count < width<T> ? T(BitsOf<T>(bits) << count % width<T>) : T(0);
}
template <class T>
__device__ T shifted_right(T bits, uint32_t count) {
    return count < width<T> ? T(bits >> count % width<T>) : is_signed<T> ? T(bits >> (width<T> - 1)) : T(0);
}
template <class T>
__device__ T low_bits(uint32_t count) { return T(~shifted_left(T(-1), count)); }

template <bool Clamps>
__device__ uint32_t shift_count(uint32_t count) { return Clamps ? lesser(count, 32) : count % 32; }
template <bool Clamps>
__device__ uint32_t shf_l(uint32_t low, uint32_t high, uint32_t count) {
    return uint32_t((uint64_t(high) << 32 | low) << shift_count<Clamps>(count) >> 32);
}
template <bool Clamps>
__device__ uint32_t shf_r(uint32_t low, uint32_t high, uint32_t count) {
    return uint32_t((uint64_t(high) << 32 | low) >> shift_count<Clamps>(count));
}
template <bool Clamps>
__device__ uint32_t bmsk(uint32_t first, uint32_t count) {
    return shifted_left(low_bits<uint32_t>(shift_count<Clamps>(count)), shift_count<Clamps>(first));
}

// A signed field is extended by its top bit, or by the word's if it reaches beyond that.
template <class T>
__device__ T bit_field(T bits, uint32_t first, uint32_t count) {
    const uint32_t spare = width<T> - lesser(count % 256, width<T>);
    return shifted_right(shifted_left(shifted_right(bits, first % 256), spare), spare);
}
template <class T>
__device__ T with_bit_field(T field, T bits, uint32_t first, uint32_t count) {
    const T place = shifted_left(low_bits<T>(count % 256), first % 256);
    return (bits & ~place) | (shifted_left(field, first % 256) & place);
}
template <bool Clamps, class T>
__device__ T szext(T bits, uint32_t count) { return bit_field(bits, 0, shift_count<Clamps>(count)); }

template <class T>
__device__ int64_t product24(T a, T b) { return int64_t(bit_field(a, 0, 24)) * bit_field(b, 0, 24); }

// The second factor always has bytes.
template <int Count, class A, class B>
__device__ uint32_t dot_product(A a, B b) {
    uint32_t sum = 0;
    for (int i = 0; i < Count; ++i) sum += uint32_t(bit_field(a, i * 32 / Count, 32 / Count))
        * uint32_t(bit_field(b, 8 * i, 8));
    return sum;
}

template <class T> __device__ uint32_t count_ones(T bits) {
    return sizeof(T) == 8 ? __popcll(bits) : __popc(unsigned(bits));
}
template <class T> __device__ uint32_t leading_zeros(T bits) {
    return sizeof(T) == 8 ? __clzll(bits) : __clz(int(bits));
}
template <class T> __device__ T reversed_bits(T bits) {
    return sizeof(T) == 8 ? T(__brevll(bits)) : T(__brev(unsigned(bits)));
}
template <class T> __device__ uint32_t nth_set_bit(T bits, uint32_t base, int32_t offset) {
    return __fns(bits, base, offset);
}

// The highest that is no sign bit, or all ones.
template <class T>
__device__ uint32_t highest_bit(T bits) {
    return width<T> - 1 - leading_zeros(is_signed<T> && int64_t(bits) < 0 ? T(~bits) : bits);
}
template <class T>
__device__ uint32_t shift_to_top(T bits) { return highest_bit(bits) == ~0u ? ~0u : width<T> - 1 - highest_bit(bits); }

// Bit i of the table is the result where the bits of a, b and c spell i.
template <class T>
__device__ T by_truth_table(T a, T b, T c, uint32_t table) {
    const auto either = [](T choice, T ones, T zeros) { return (choice & ones) | (~choice & zeros); };
    const auto by_c = [&](int i) { return either(c, 0 - T(table >> (i + 1) & 1), 0 - T(table >> i & 1)); };
    return either(a, either(b, by_c(6), by_c(4)), either(b, by_c(2), by_c(0)));
}

// Each nibble of the selector picks a byte; its top bit asks for that byte's sign instead.
__device__ inline uint32_t permuted(uint32_t low, uint32_t high, uint32_t selector) {
    uint32_t result = 0;
    for (int i = 0; i < 4; ++i, selector >>= 4) {
        const uint32_t byte = (selector & 4 ? high : low) >> 8 * (selector & 3) & 255;
        result |= (selector & 8 ? (byte >> 7) * 255 : byte) << 8 * i;
    }
    return result;
}

// The selectors that the modes of prmt stand for.
__device__ inline uint32_t selector_among(uint64_t four, uint32_t choice) {
    return uint32_t(four >> 16 * (choice & 3));
}
__device__ inline uint32_t selector_f4e(uint32_t choice) { return selector_among(0x6543'5432'4321'3210, choice); }
__device__ inline uint32_t selector_b4e(uint32_t choice) { return selector_among(0x0123'7012'6701'5670, choice); }
__device__ inline uint32_t selector_rc8(uint32_t choice) { return selector_among(0x3333'2222'1111'0000, choice); }
__device__ inline uint32_t selector_ecl(uint32_t choice) { return selector_among(0x3333'3222'3211'3210, choice); }
__device__ inline uint32_t selector_ecr(uint32_t choice) { return selector_among(0x3210'2210'1110'0000, choice); }
__device__ inline uint32_t selector_rc16(uint32_t choice) { return selector_among(0x3232'1010'3232'1010, choice); }

}  // namespace decuda::ptx
