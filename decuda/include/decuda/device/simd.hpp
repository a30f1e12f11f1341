// Intrinsics that treat a 32-bit word as four bytes or two halves.
#pragma once

namespace decuda {

template <int Bits, bool Signed>
struct Lanes {
    static constexpr unsigned ones = (1u << Bits) - 1;
    static constexpr int lowest = Signed ? -(1 << (Bits - 1)) : 0;
    static constexpr int highest = lowest + int(ones);

    __host__ __device__ static int get(unsigned word, int lane) {
        const int value = int(word >> lane * Bits & ones);
        return value > highest ? value - (1 << Bits) : value;
    }
    __host__ __device__ static unsigned place(int value, int lane) { return (unsigned(value) & ones) << lane * Bits; }
    __host__ __device__ static int saturate(int value) {
        return value < lowest ? lowest : value > highest ? highest : value;
    }
};

// Adds to `sum` the products of the lanes of `a` with as many bytes of `b`, starting at `first_byte`.
template <int Bits, bool Signed>
__host__ __device__ inline unsigned dot_lanes(unsigned a, unsigned b, int first_byte, unsigned sum) {
    for (int lane = 0; lane < 32 / Bits; ++lane)
        sum += unsigned(Lanes<Bits, Signed>::get(a, lane) * Lanes<8, Signed>::get(b, first_byte + lane));
    return sum;
}

template <class Vector>
__host__ __device__ inline unsigned word_of(const Vector& vector) {
    unsigned word;
    __builtin_memcpy(&word, &vector, sizeof word);
    return word;
}

}  // namespace decuda

// `combine` gathers into `result` an expression of the lanes a and b.
#define DECUDA_LANE_LOOP(name, bits, is_signed, combine)                      \
    __host__ __device__ inline unsigned name(unsigned left, unsigned right) { \
        using Lanes = decuda::Lanes<bits, is_signed>;                         \
        unsigned result = 0;                                                  \
        for (int lane = 0; lane < 32 / bits; ++lane) {                        \
            const int a = Lanes::get(left, lane), b = Lanes::get(right, lane); \
            result += combine;                                                \
        }                                                                     \
        return result;                                                        \
    }

#define DECUDA_LANEWISE(stem, is_signed, expression)                          \
    DECUDA_LANE_LOOP(stem##2, 16, is_signed, Lanes::place(expression, lane))  \
    DECUDA_LANE_LOOP(stem##4, 8, is_signed, Lanes::place(expression, lane))

#define DECUDA_LANEWISE_EITHER_SIGN(stem, expression) \
    DECUDA_LANEWISE(stem##s, true, expression)        \
    DECUDA_LANEWISE(stem##u, false, expression)

// A true lane is all ones after __vcmp, and 1 after __vset.
#define DECUDA_LANEWISE_ORDER(relation, condition)                   \
    DECUDA_LANEWISE_EITHER_SIGN(__vcmp##relation, -int(condition))   \
    DECUDA_LANEWISE_EITHER_SIGN(__vset##relation, int(condition))

DECUDA_LANEWISE(__vadd, false, a + b)
DECUDA_LANEWISE(__vsub, false, a - b)
DECUDA_LANEWISE(__vaddss, true, Lanes::saturate(a + b))
DECUDA_LANEWISE(__vaddus, false, Lanes::saturate(a + b))
DECUDA_LANEWISE(__vsubss, true, Lanes::saturate(a - b))
DECUDA_LANEWISE(__vsubus, false, Lanes::saturate(a - b))
DECUDA_LANEWISE(__vhaddu, false, (a + b) >> 1)
DECUDA_LANEWISE(__vcmpeq, false, -int(a == b))
DECUDA_LANEWISE(__vcmpne, false, -int(a != b))
DECUDA_LANEWISE(__vseteq, false, int(a == b))
DECUDA_LANEWISE(__vsetne, false, int(a != b))
DECUDA_LANEWISE_EITHER_SIGN(__vavg, (a + b + int(a + b >= 0)) >> 1)  // halves round away from zero
DECUDA_LANEWISE_EITHER_SIGN(__vabsdiff, a < b ? b - a : a - b)
DECUDA_LANEWISE_EITHER_SIGN(__vmin, a < b ? a : b)
DECUDA_LANEWISE_EITHER_SIGN(__vmax, a < b ? b : a)
DECUDA_LANEWISE_ORDER(lt, a < b)
DECUDA_LANEWISE_ORDER(le, a <= b)
DECUDA_LANEWISE_ORDER(gt, a > b)
DECUDA_LANEWISE_ORDER(ge, a >= b)
DECUDA_LANE_LOOP(__vsads2, 16, true, unsigned(a < b ? b - a : a - b))
DECUDA_LANE_LOOP(__vsadu2, 16, false, unsigned(a < b ? b - a : a - b))
DECUDA_LANE_LOOP(__vsads4, 8, true, unsigned(a < b ? b - a : a - b))
DECUDA_LANE_LOOP(__vsadu4, 8, false, unsigned(a < b ? b - a : a - b))

#undef DECUDA_LANEWISE_ORDER
#undef DECUDA_LANEWISE_EITHER_SIGN
#undef DECUDA_LANEWISE
#undef DECUDA_LANE_LOOP

__host__ __device__ inline unsigned __vneg2(unsigned a) { return __vsub2(0, a); }
__host__ __device__ inline unsigned __vneg4(unsigned a) { return __vsub4(0, a); }
__host__ __device__ inline unsigned __vnegss2(unsigned a) { return __vsubss2(0, a); }
__host__ __device__ inline unsigned __vnegss4(unsigned a) { return __vsubss4(0, a); }
__host__ __device__ inline unsigned __vabs2(unsigned a) { return __vabsdiffs2(a, 0); }
__host__ __device__ inline unsigned __vabs4(unsigned a) { return __vabsdiffs4(a, 0); }
__host__ __device__ inline unsigned __vabsss2(unsigned a) { return __vmaxs2(a, __vnegss2(a)); }
__host__ __device__ inline unsigned __vabsss4(unsigned a) { return __vmaxs4(a, __vnegss4(a)); }

#define DECUDA_DOT_PRODUCT(name, bits, first_byte, SignedVector, UnsignedVector)                    \
    __host__ __device__ inline int name(int a, int b, int sum) {                                    \
        return int(decuda::dot_lanes<bits, true>(a, b, first_byte, sum));                           \
    }                                                                                               \
    __host__ __device__ inline unsigned name(unsigned a, unsigned b, unsigned sum) {                \
        return decuda::dot_lanes<bits, false>(a, b, first_byte, sum);                               \
    }                                                                                               \
    __host__ __device__ inline int name(SignedVector a, char4 b, int sum) {                         \
        return name(int(decuda::word_of(a)), int(decuda::word_of(b)), sum);                         \
    }                                                                                               \
    __host__ __device__ inline unsigned name(UnsignedVector a, uchar4 b, unsigned sum) {            \
        return name(decuda::word_of(a), decuda::word_of(b), sum);                                   \
    }

DECUDA_DOT_PRODUCT(__dp4a, 8, 0, char4, uchar4)
DECUDA_DOT_PRODUCT(__dp2a_lo, 16, 0, short2, ushort2)
DECUDA_DOT_PRODUCT(__dp2a_hi, 16, 2, short2, ushort2)

#undef DECUDA_DOT_PRODUCT

// The dynamic programming instructions, for a `type` whose lanes `pick` chooses between and `add` adds.
#define DECUDA_DPX(extreme, type, T, pick, add)                                                          \
    __host__ __device__ inline T __vi##extreme##3_##type(T a, T b, T c) { return pick(pick(a, b), c); }  \
    __host__ __device__ inline T __viadd##extreme##_##type(T a, T b, T c) { return pick(T(add), c); }

#define DECUDA_DPX_RELU(extreme, type, T, pick, larger)                                                  \
    __host__ __device__ inline T __vi##extreme##_##type##_relu(T a, T b) { return larger(pick(a, b), 0); } \
    __host__ __device__ inline T __vi##extreme##3_##type##_relu(T a, T b, T c) {                         \
        return larger(__vi##extreme##3_##type(a, b, c), 0);                                              \
    }                                                                                                    \
    __host__ __device__ inline T __viadd##extreme##_##type##_relu(T a, T b, T c) {                       \
        return larger(__viadd##extreme##_##type(a, b, c), 0);                                            \
    }

#define DECUDA_DPX_FAMILY(extreme)                                                                       \
    DECUDA_DPX(extreme, s32, int, extreme, unsigned(a) + unsigned(b))                                    \
    DECUDA_DPX(extreme, u32, unsigned, extreme, a + b)                                                   \
    DECUDA_DPX(extreme, s16x2, unsigned, __v##extreme##s2, __vadd2(a, b))                                \
    DECUDA_DPX(extreme, u16x2, unsigned, __v##extreme##u2, __vadd2(a, b))                                \
    DECUDA_DPX_RELU(extreme, s32, int, extreme, max)                                                     \
    DECUDA_DPX_RELU(extreme, s16x2, unsigned, __v##extreme##s2, __vmaxs2)                                \
    DECUDA_DPX_CHOICE(__vib##extreme##_s32, int, extreme)                                                \
    DECUDA_DPX_CHOICE(__vib##extreme##_u32, unsigned, extreme)                                           \
    DECUDA_DPX_CHOICES(__vib##extreme##_s16x2, __v##extreme##s2)                                         \
    DECUDA_DPX_CHOICES(__vib##extreme##_u16x2, __v##extreme##u2)

// These also tell whether they chose the first operand.
#define DECUDA_DPX_CHOICE(name, T, pick)                                 \
    __host__ __device__ inline T name(T a, T b, bool* chose_first) {     \
        *chose_first = pick(a, b) == a;                                  \
        return pick(a, b);                                               \
    }

#define DECUDA_DPX_CHOICES(name, pick)                                                                   \
    __host__ __device__ inline unsigned name(unsigned a, unsigned b, bool* first_high, bool* first_low) { \
        const unsigned chosen = pick(a, b);                                                              \
        *first_high = (chosen ^ a) >> 16 == 0;                                                           \
        *first_low = (chosen ^ a) << 16 == 0;                                                            \
        return chosen;                                                                                   \
    }

DECUDA_DPX_FAMILY(min)
DECUDA_DPX_FAMILY(max)

#undef DECUDA_DPX_CHOICES
#undef DECUDA_DPX_CHOICE
#undef DECUDA_DPX_FAMILY
#undef DECUDA_DPX_RELU
#undef DECUDA_DPX
