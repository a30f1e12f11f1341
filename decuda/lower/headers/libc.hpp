// The functions of the C library that device code may call and that are no primitives of the IR.
// A call of one that has no body is lowered as a call of its namesake here.
#pragma once

namespace decuda_libc {

inline void* memcpy(void* to, const void* from, size_t size) {
    for (size_t i = 0; i < size; ++i) ((unsigned char*)to)[i] = ((const unsigned char*)from)[i];
    return to;
}

inline void* memmove(void* to, const void* from, size_t size) {
    if ((size_t)to <= (size_t)from) return decuda_libc::memcpy(to, from, size);
    while (size--) ((unsigned char*)to)[size] = ((const unsigned char*)from)[size];
    return to;
}

inline int memcmp(const void* a, const void* b, size_t size) {
    for (size_t i = 0; i < size; ++i)
        if (const int difference = ((const unsigned char*)a)[i] - ((const unsigned char*)b)[i]) return difference;
    return 0;
}

inline void* memset(void* to, int byte, size_t size) {
    for (size_t i = 0; i < size; ++i) ((unsigned char*)to)[i] = byte;
    return to;
}

inline bool signbit(double x) { return __double_as_longlong(x) < 0; }
inline int __signbit(double x) { return signbit(x); }
inline int __signbitf(float x) { return __float_as_int(x) < 0; }
inline unsigned bswap32(unsigned x) { return __byte_perm(x, 0, 0x0123); }
inline unsigned long bswap64(unsigned long x) { return 1ul * bswap32(unsigned(x)) << 32 | bswap32(unsigned(x >> 32)); }
inline int ctz(unsigned x) { return __popc(~x & (x - 1)); }
inline int ctzll(unsigned long long x) { return __popcll(~x & (x - 1)); }
inline int ctzl(unsigned long x) { return ctzll(x); }
inline int ffsl(long x) { return __ffsll(x); }
inline int ffsll(long long x) { return __ffsll(x); }
inline int ffs(int x) { return __ffs(x); }

// Not every device lets a kernel read its clock. This one goes on whenever it is read, so it serves for seeds
// and for waits, and measures nothing.
static __device__ unsigned long long ticks;
inline long long clock64() { return (long long)atomicAdd(&ticks, 1009ull) + 1009; }
inline clock_t clock() { return clock_t(clock64()); }

#define DECUDA_LIBM(Real, f)                                                                 \
    inline Real nan##f(const char*) { return __builtin_nan##f(""); }                         \
    inline int __isnan##f(Real x) { return isnan(x); }                                       \
    inline int __isinf##f(Real x) { return isinf(x); }                                       \
    inline int __finite##f(Real x) { return isfinite(x); }                                   \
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
