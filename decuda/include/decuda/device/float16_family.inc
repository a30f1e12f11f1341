// A 16-bit floating-point type, its pair, and all their functions. Included once per format, with:
//
//   DECUDA_ONE, DECUDA_PAIR      the two types
//   DECUDA_FORMAT                its decuda::Float16Format
//   DECUDA_NAME(before, after)   a function name with the format's name in the middle
//   DECUDA_RAW(after)            the name of a struct of plain bits
//
// Arithmetic goes through float, which is wide enough that rounding twice changes nothing.

#define DECUDA_BOTH __host__ __device__ inline

struct DECUDA_RAW(_raw) { unsigned short x; };
struct alignas(4) DECUDA_RAW(2_raw) { unsigned short x, y; };

struct DECUDA_ONE {
    DECUDA_ONE() = default;
    DECUDA_BOTH constexpr DECUDA_ONE(DECUDA_RAW(_raw) raw) : __x(raw.x) {}
    DECUDA_BOTH DECUDA_ONE(float x) : __x(DECUDA_FORMAT::narrow(decuda::Rounding::nearest, x)) {}
    DECUDA_BOTH DECUDA_ONE(double x) : DECUDA_ONE(decuda::to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(int x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(unsigned x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(long x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(unsigned long x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(long long x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}
    DECUDA_BOTH DECUDA_ONE(unsigned long long x) : DECUDA_ONE(decuda::integer_to_odd(x)) {}

    // From another of the small formats.
    template <class Other, class = decltype(Other::__x)>
    DECUDA_BOTH explicit DECUDA_ONE(const Other& other) : DECUDA_ONE(float(other)) {}

    DECUDA_BOTH operator float() const { return DECUDA_FORMAT::widen(__x); }
    DECUDA_BOTH operator DECUDA_RAW(_raw)() const volatile { return {__x}; }

    DECUDA_BOTH DECUDA_ONE& operator=(DECUDA_RAW(_raw) raw) { return *this = DECUDA_ONE(raw); }
    DECUDA_BOTH void operator=(DECUDA_RAW(_raw) raw) volatile { __x = raw.x; }

    unsigned short __x;
};

struct alignas(4) DECUDA_PAIR {
    DECUDA_PAIR() = default;
    DECUDA_BOTH constexpr DECUDA_PAIR(const DECUDA_ONE& low, const DECUDA_ONE& high) : x(low), y(high) {}
    DECUDA_BOTH constexpr DECUDA_PAIR(DECUDA_RAW(2_raw) raw) : x(DECUDA_RAW(_raw){raw.x}), y(DECUDA_RAW(_raw){raw.y}) {}
    DECUDA_BOTH operator DECUDA_RAW(2_raw)() const { return {x.__x, y.__x}; }

    DECUDA_ONE x, y;
};

// Bits

DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__ushort_as_, )(unsigned short bits) { return DECUDA_RAW(_raw){bits}; }
DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__short_as_, )(short bits) { return DECUDA_RAW(_raw){(unsigned short)bits}; }
DECUDA_BOTH unsigned short DECUDA_NAME(__, _as_ushort)(DECUDA_ONE x) { return x.__x; }
DECUDA_BOTH short DECUDA_NAME(__, _as_short)(DECUDA_ONE x) { return short(x.__x); }

// Conversions

#define DECUDA_FROM_FLOAT(suffix, mode, stem)                          \
    DECUDA_BOTH DECUDA_ONE DECUDA_NAME(stem, suffix)(float x) {        \
        return DECUDA_RAW(_raw){DECUDA_FORMAT::narrow(mode, x)};       \
    }

#define DECUDA_WITH_INTEGER(suffix, mode, abbreviation, Integer)                    \
    DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__##abbreviation##2, suffix)(Integer x) {    \
        return DECUDA_NAME(__float2, suffix)(decuda::integer_to_odd(x));            \
    }                                                                               \
    DECUDA_BOTH Integer DECUDA_NAME(__, 2##abbreviation##suffix)(DECUDA_ONE x) {    \
        return decuda::to_integer<Integer>(mode, float(x));                         \
    }

DECUDA_EACH_ROUNDING(DECUDA_FROM_FLOAT, __float2)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, short, short)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, ushort, unsigned short)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, int, int)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, uint, unsigned)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, ll, long long)
DECUDA_EACH_ROUNDING(DECUDA_WITH_INTEGER, ull, unsigned long long)

DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__float2, )(float x) { return x; }
DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__double2, )(double x) { return x; }
DECUDA_BOTH float DECUDA_NAME(__, 2float)(DECUDA_ONE x) { return x; }

DECUDA_BOTH signed char DECUDA_NAME(__, 2char_rz)(DECUDA_ONE x) {
    return decuda::to_integer<signed char>(decuda::Rounding::toward_zero, float(x));
}

DECUDA_BOTH unsigned char DECUDA_NAME(__, 2uchar_rz)(DECUDA_ONE x) {
    return decuda::to_integer<unsigned char>(decuda::Rounding::toward_zero, float(x));
}

// Making pairs and taking them apart

DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(make_, 2)(DECUDA_ONE low, DECUDA_ONE high) { return {low, high}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__floats2, 2_rn)(float low, float high) { return {low, high}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__float2, 2_rn)(float both) { return {both, both}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__float22, 2_rn)(float2 pair) { return {pair.x, pair.y}; }
DECUDA_BOTH float2 DECUDA_NAME(__, 22float2)(DECUDA_PAIR pair) { return {float(pair.x), float(pair.y)}; }
DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__low2, )(DECUDA_PAIR pair) { return pair.x; }
DECUDA_BOTH DECUDA_ONE DECUDA_NAME(__high2, )(DECUDA_PAIR pair) { return pair.y; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__low2, 2)(DECUDA_PAIR pair) { return {pair.x, pair.x}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__high2, 2)(DECUDA_PAIR pair) { return {pair.y, pair.y}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__lows2, 2)(DECUDA_PAIR a, DECUDA_PAIR b) { return {a.x, b.x}; }
DECUDA_BOTH DECUDA_PAIR DECUDA_NAME(__highs2, 2)(DECUDA_PAIR a, DECUDA_PAIR b) { return {a.y, b.y}; }
DECUDA_BOTH DECUDA_PAIR __lowhigh2highlow(DECUDA_PAIR pair) { return {pair.y, pair.x}; }
DECUDA_BOTH float __low2float(DECUDA_PAIR pair) { return pair.x; }
DECUDA_BOTH float __high2float(DECUDA_PAIR pair) { return pair.y; }

// Arithmetic: each line gives the function for one value, its twin for pairs, and the result in float.

#define DECUDA_UNARY(qualifiers, one, pair, result)                                         \
    qualifiers DECUDA_ONE one(DECUDA_ONE operand) { const float a = operand; return result; } \
    qualifiers DECUDA_PAIR pair(DECUDA_PAIR a) { return {one(a.x), one(a.y)}; }

#define DECUDA_BINARY(one, pair, result)                                                    \
    DECUDA_BOTH DECUDA_ONE one(DECUDA_ONE left, DECUDA_ONE right) {                         \
        const float a = left, b = right;                                                    \
        return result;                                                                      \
    }                                                                                       \
    DECUDA_BOTH DECUDA_PAIR pair(DECUDA_PAIR a, DECUDA_PAIR b) { return {one(a.x, b.x), one(a.y, b.y)}; }

#define DECUDA_FUSED(one, pair, result)                                                     \
    DECUDA_BOTH DECUDA_ONE one(DECUDA_ONE a, DECUDA_ONE b, DECUDA_ONE c) {                  \
        const float fused = decuda::fma_to_odd(a, b, c);                                    \
        return result;                                                                      \
    }                                                                                       \
    DECUDA_BOTH DECUDA_PAIR pair(DECUDA_PAIR a, DECUDA_PAIR b, DECUDA_PAIR c) {             \
        return {one(a.x, b.x, c.x), one(a.y, b.y, c.y)};                                    \
    }

#define DECUDA_SATURATED(x) decuda::smaller(decuda::larger(x, 0.0f), 1.0f)

#define DECUDA_WITH_VARIANTS(name, result)                   \
    DECUDA_BINARY(name, name##2, result)                     \
    DECUDA_BINARY(name##_rn, name##2_rn, result)             \
    DECUDA_BINARY(name##_sat, name##2_sat, DECUDA_SATURATED(result))

#define DECUDA_FUNCTION(name, result) DECUDA_UNARY(__device__ inline, h##name, h2##name, result)

DECUDA_UNARY(DECUDA_BOTH, __hneg, __hneg2, -a)
DECUDA_UNARY(DECUDA_BOTH, __habs, __habs2, fabsf(a))
DECUDA_WITH_VARIANTS(__hadd, a + b)
DECUDA_WITH_VARIANTS(__hsub, a - b)
DECUDA_WITH_VARIANTS(__hmul, a * b)
DECUDA_BINARY(__hdiv, __h2div, a / b)
DECUDA_BINARY(__hmin, __hmin2, decuda::smaller(a, b))
DECUDA_BINARY(__hmax, __hmax2, decuda::larger(a, b))
DECUDA_BINARY(__hmin_nan, __hmin2_nan, isnan(a) || isnan(b) ? a + b : decuda::smaller(a, b))
DECUDA_BINARY(__hmax_nan, __hmax2_nan, isnan(a) || isnan(b) ? a + b : decuda::larger(a, b))
DECUDA_FUSED(__hfma, __hfma2, fused)
DECUDA_FUSED(__hfma_sat, __hfma2_sat, DECUDA_SATURATED(fused))
DECUDA_FUSED(__hfma_relu, __hfma2_relu, fused <= 0 ? 0.0f : fused)
DECUDA_FUNCTION(ceil, ceilf(a))
DECUDA_FUNCTION(floor, floorf(a))
DECUDA_FUNCTION(trunc, truncf(a))
DECUDA_FUNCTION(rint, rintf(a))
DECUDA_FUNCTION(rcp, 1 / a)
DECUDA_FUNCTION(sqrt, sqrtf(a))
DECUDA_FUNCTION(rsqrt, 1 / sqrtf(a))
DECUDA_FUNCTION(exp, expf(a))
DECUDA_FUNCTION(exp2, exp2f(a))
DECUDA_FUNCTION(exp10, exp10f(a))
DECUDA_FUNCTION(log, logf(a))
DECUDA_FUNCTION(log2, log2f(a))
DECUDA_FUNCTION(log10, log10f(a))
DECUDA_FUNCTION(sin, sinf(a))
DECUDA_FUNCTION(cos, cosf(a))
DECUDA_FUNCTION(tanh, tanhf(a))
DECUDA_FUNCTION(tanh_approx, tanhf(a))

// The pairs as complex numbers: a * b + c.
DECUDA_BOTH DECUDA_PAIR __hcmadd(DECUDA_PAIR a, DECUDA_PAIR b, DECUDA_PAIR c) {
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

#define DECUDA_ARITHMETIC_OPERATOR(op, one, pair)                                                             \
    DECUDA_BOTH DECUDA_ONE operator op(const DECUDA_ONE& a, const DECUDA_ONE& b) { return one(a, b); }        \
    DECUDA_BOTH DECUDA_PAIR operator op(const DECUDA_PAIR& a, const DECUDA_PAIR& b) { return pair(a, b); }    \
    DECUDA_BOTH DECUDA_ONE& operator op##=(DECUDA_ONE& a, const DECUDA_ONE& b) { return a = one(a, b); }      \
    DECUDA_BOTH DECUDA_PAIR& operator op##=(DECUDA_PAIR& a, const DECUDA_PAIR& b) { return a = pair(a, b); }

#define DECUDA_UNARY_OPERATORS(T, negate, unit)                                   \
    DECUDA_BOTH T operator+(const T& a) { return a; }                             \
    DECUDA_BOTH T operator-(const T& a) { return negate(a); }                     \
    DECUDA_BOTH T& operator++(T& a) { return a += unit; }                         \
    DECUDA_BOTH T& operator--(T& a) { return a -= unit; }                         \
    DECUDA_BOTH T operator++(T& a, int) { const T old = a; ++a; return old; }     \
    DECUDA_BOTH T operator--(T& a, int) { const T old = a; --a; return old; }

DECUDA_ARITHMETIC_OPERATOR(+, __hadd, __hadd2)
DECUDA_ARITHMETIC_OPERATOR(-, __hsub, __hsub2)
DECUDA_ARITHMETIC_OPERATOR(*, __hmul, __hmul2)
DECUDA_ARITHMETIC_OPERATOR(/, __hdiv, __h2div)
DECUDA_UNARY_OPERATORS(DECUDA_ONE, __hneg, DECUDA_ONE(1.0f))
DECUDA_UNARY_OPERATORS(DECUDA_PAIR, __hneg2, DECUDA_PAIR(1.0f, 1.0f))

// Comparisons. On pairs, __heq2 gives 1.0 or 0.0 per half, __heq2_mask gives bits, and __hbeq2 needs both.

#define DECUDA_TEST(name, condition)                                                                \
    DECUDA_BOTH bool __h##name(DECUDA_ONE left, DECUDA_ONE right) {                                 \
        const float a = left, b = right;                                                            \
        return condition;                                                                           \
    }                                                                                               \
    DECUDA_BOTH bool __hb##name##2(DECUDA_PAIR a, DECUDA_PAIR b) {                                  \
        return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                          \
    }                                                                                               \
    DECUDA_BOTH DECUDA_PAIR __h##name##2(DECUDA_PAIR a, DECUDA_PAIR b) {                            \
        return {float(__h##name(a.x, b.x)), float(__h##name(a.y, b.y))};                            \
    }                                                                                               \
    DECUDA_BOTH unsigned __h##name##2_mask(DECUDA_PAIR a, DECUDA_PAIR b) {                          \
        return (__h##name(a.x, b.x) ? 0xffffu : 0u) | (__h##name(a.y, b.y) ? 0xffff0000u : 0u);     \
    }

// The u forms also hold when an operand is NaN.
#define DECUDA_RELATION(name, condition) \
    DECUDA_TEST(name, condition)         \
    DECUDA_TEST(name##u, isnan(a) || isnan(b) || (condition))

#define DECUDA_RELATIONAL_OPERATOR(op, name)                                                          \
    DECUDA_BOTH bool operator op(const DECUDA_ONE& a, const DECUDA_ONE& b) { return __h##name(a, b); } \
    DECUDA_BOTH bool operator op(const DECUDA_PAIR& a, const DECUDA_PAIR& b) { return __hb##name##2(a, b); }

DECUDA_RELATION(eq, a == b)
DECUDA_RELATION(ne, a < b || a > b)
DECUDA_RELATION(lt, a < b)
DECUDA_RELATION(le, a <= b)
DECUDA_RELATION(gt, a > b)
DECUDA_RELATION(ge, a >= b)
DECUDA_RELATIONAL_OPERATOR(==, eq)
DECUDA_RELATIONAL_OPERATOR(!=, neu)
DECUDA_RELATIONAL_OPERATOR(<, lt)
DECUDA_RELATIONAL_OPERATOR(<=, le)
DECUDA_RELATIONAL_OPERATOR(>, gt)
DECUDA_RELATIONAL_OPERATOR(>=, ge)

DECUDA_BOTH bool __hisnan(DECUDA_ONE x) { return isnan(float(x)); }
DECUDA_BOTH DECUDA_PAIR __hisnan2(DECUDA_PAIR pair) { return __hneu2(pair, pair); }
DECUDA_BOTH int __hisinf(DECUDA_ONE x) { return !isinf(float(x)) ? 0 : float(x) < 0 ? -1 : 1; }

// Between threads

#define DECUDA_SHUFFLE(name, Distance)                                                                     \
    __device__ inline DECUDA_PAIR name(unsigned mask, DECUDA_PAIR value, Distance distance, int width = 32) { \
        const unsigned word = name(mask, unsigned(value.y.__x) << 16 | value.x.__x, distance, width);      \
        return DECUDA_RAW(2_raw){(unsigned short)word, (unsigned short)(word >> 16)};                      \
    }                                                                                                      \
    __device__ inline DECUDA_ONE name(unsigned mask, DECUDA_ONE value, Distance distance, int width = 32) { \
        return name(mask, DECUDA_PAIR(value, value), distance, width).x;                                   \
    }

DECUDA_SHUFFLE(__shfl_sync, int)
DECUDA_SHUFFLE(__shfl_up_sync, unsigned)
DECUDA_SHUFFLE(__shfl_down_sync, unsigned)
DECUDA_SHUFFLE(__shfl_xor_sync, int)

__device__ inline DECUDA_ONE atomicAdd(DECUDA_ONE* address, DECUDA_ONE value) {
    return DECUDA_RAW(_raw){decuda::atomic_update(&address->__x, [=](unsigned short bits) {
        return __hadd(DECUDA_RAW(_raw){bits}, value).__x;
    })};
}

// As in CUDA, each half is atomic, but not the two together.
__device__ inline DECUDA_PAIR atomicAdd(DECUDA_PAIR* address, DECUDA_PAIR value) {
    return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};
}

#undef DECUDA_RAW
#undef DECUDA_NAME
#undef DECUDA_FORMAT
#undef DECUDA_PAIR
#undef DECUDA_ONE
#undef DECUDA_SHUFFLE
#undef DECUDA_RELATIONAL_OPERATOR
#undef DECUDA_RELATION
#undef DECUDA_TEST
#undef DECUDA_UNARY_OPERATORS
#undef DECUDA_ARITHMETIC_OPERATOR
#undef DECUDA_FUNCTION
#undef DECUDA_WITH_VARIANTS
#undef DECUDA_SATURATED
#undef DECUDA_FUSED
#undef DECUDA_BINARY
#undef DECUDA_UNARY
#undef DECUDA_WITH_INTEGER
#undef DECUDA_FROM_FLOAT
#undef DECUDA_BOTH
