// The functions of the C library that device code may call and that are no primitives of the IR.
// A call of one that has no body is lowered as a call of its namesake here.
#pragma once

namespace decuda_libc {

inline void* memcpy(void* to, const void* from, size_t size) {
    for (size_t i = 0; i < size; ++i) ((unsigned char*)to)[i] = ((const unsigned char*)from)[i];
    return to;
}

inline void* memset(void* to, int byte, size_t size) {
    for (size_t i = 0; i < size; ++i) ((unsigned char*)to)[i] = byte;
    return to;
}

inline bool signbit(double x) { return __double_as_longlong(x) < 0; }
inline int ctz(unsigned x) { return __popc(~x & (x - 1)); }
inline int ctzll(unsigned long long x) { return __popcll(~x & (x - 1)); }
inline int ffs(int x) { return __ffs(x); }

#define DECUDA_LIBM(Real, f)                                                                 \
    inline Real nan##f(const char*) { return __builtin_nan##f(""); }                         \
    inline Real fdim##f(Real x, Real y) { return x <= y ? 0 : x - y; }                       \
    inline long lround##f(Real x) { return long(round##f(x)); }                              \
    inline long lrint##f(Real x) { return long(rint##f(x)); }                                \
    inline long long llround##f(Real x) { return (long long)round##f(x); }                   \
    inline long long llrint##f(Real x) { return (long long)rint##f(x); }                     \
    inline Real scalbln##f(Real x, long n) { return ldexp##f(x, max(-9999l, min(n, 9999l))); } \
    inline void sincos##f(Real x, Real* sine, Real* cosine) {                                \
        *sine = sin##f(x);                                                                   \
        *cosine = cos##f(x);                                                                 \
    }                                                                                        \
    inline Real logb##f(Real x) {                                                            \
        return x == 0 ? -Real(INFINITY) : isfinite(x) ? Real(ilogb##f(x)) : fabs##f(x);      \
    }                                                                                        \
    inline Real frexp##f(Real x, int* exponent) {                                            \
        *exponent = x != 0 && isfinite(x) ? ilogb##f(x) + 1 : 0;                             \
        return ldexp##f(x, -*exponent);                                                      \
    }                                                                                        \
    inline Real modf##f(Real x, Real* whole) {                                               \
        *whole = trunc##f(x);                                                                \
        return copysign##f(isinf(x) ? 0 : x - *whole, x);                                    \
    }                                                                                        \
    inline Real remquo##f(Real x, Real y, int* quotient) {                                   \
        const Real rest = remainder##f(x, y), eighths = fmod##f(x, 8 * y);                   \
        *quotient = isfinite(rest) ? int(rint##f((eighths - rest) / y)) % 8 : 0;             \
        return rest;                                                                         \
    }

DECUDA_LIBM(float, f)
DECUDA_LIBM(double, )

#undef DECUDA_LIBM

}  // namespace decuda_libc
