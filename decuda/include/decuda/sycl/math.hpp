// The primitive maths and bit functions. DPC++ itself lets kernels call most of <math.h>.
#pragma once

#include <math.h>

#include <sycl/sycl.hpp>

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __clz(int x) { return int(sycl::clz(unsigned(x))); }
inline int __clzll(long long x) { return int(sycl::clz(uint64_t(x))); }
inline int __mulhi(int a, int b) { return sycl::mul_hi(a, b); }
inline unsigned __umulhi(unsigned a, unsigned b) { return sycl::mul_hi(a, b); }
inline long long __mul64hi(long long a, long long b) { return sycl::mul_hi(int64_t(a), int64_t(b)); }

inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
    return sycl::mul_hi(uint64_t(a), uint64_t(b));
}

inline int __float_as_int(float x) { return sycl::bit_cast<int>(x); }
inline unsigned __float_as_uint(float x) { return sycl::bit_cast<unsigned>(x); }
inline float __int_as_float(int x) { return sycl::bit_cast<float>(x); }
inline float __uint_as_float(unsigned x) { return sycl::bit_cast<float>(x); }
inline long long __double_as_longlong(double x) { return sycl::bit_cast<long long>(x); }
inline double __longlong_as_double(long long x) { return sycl::bit_cast<double>(x); }

inline double rsqrt(double x) noexcept { return sycl::rsqrt(x); }
inline float rsqrtf(float x) noexcept { return sycl::rsqrt(x); }
inline float rsqrt(float x) noexcept { return rsqrtf(x); }

// The rest of <math.h>: these take the place of the C library's functions in kernels only.
#ifdef __SYCL_DEVICE_ONLY__

#define DECUDA_IN_KERNELS extern "C" __attribute__((sycl_device_only, always_inline)) inline

#define DECUDA_MISSING_FUNCTIONS(Real, f)                                                           \
    DECUDA_IN_KERNELS Real exp10##f(Real x) noexcept { return sycl::exp10(x); }                     \
    DECUDA_IN_KERNELS Real nan##f(const char*) noexcept { return NAN; }                             \
    DECUDA_IN_KERNELS Real nearbyint##f(Real x) noexcept { return sycl::rint(x); }                  \
    DECUDA_IN_KERNELS long lrint##f(Real x) noexcept { return long(sycl::rint(x)); }                \
    DECUDA_IN_KERNELS long lround##f(Real x) noexcept { return long(sycl::round(x)); }              \
    DECUDA_IN_KERNELS long long llrint##f(Real x) noexcept { return lrint##f(x); }                  \
    DECUDA_IN_KERNELS long long llround##f(Real x) noexcept { return lround##f(x); }                \
    DECUDA_IN_KERNELS Real scalbln##f(Real x, long exponent) noexcept {                             \
        return sycl::ldexp(x, int(sycl::clamp(exponent, -9999L, 9999L)));                           \
    }                                                                                               \
    DECUDA_IN_KERNELS void sincos##f(Real x, Real* sine, Real* cosine) noexcept {                   \
        *sine = sycl::sin(x);                                                                       \
        *cosine = sycl::cos(x);                                                                     \
    }

DECUDA_MISSING_FUNCTIONS(double, )
DECUDA_MISSING_FUNCTIONS(float, f)

#undef DECUDA_MISSING_FUNCTIONS
#undef DECUDA_IN_KERNELS

#endif

inline float exp10(float x) noexcept { return exp10f(x); }
inline void sincos(float x, float* sine, float* cosine) noexcept { sincosf(x, sine, cosine); }
