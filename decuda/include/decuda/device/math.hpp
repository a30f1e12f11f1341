// The maths functions that CUDA adds to C's, and the fast intrinsics.
#pragma once

#include "special_functions.hpp"

// Each function exists as name(double), namef(float) and name(float). They are noexcept because
// glibc declares some of the same names so.
#define DECUDA_REAL_FUNCTION(name, expression)                                                         \
    __host__ __device__ inline double name(double x) noexcept { using Real = double; return Real(expression); } \
    __host__ __device__ inline float name##f(float x) noexcept { using Real = float; return Real(expression); } \
    __host__ __device__ inline float name(float x) noexcept { return name##f(x); }

DECUDA_EACH_SPECIAL_FUNCTION(DECUDA_REAL_FUNCTION)

#undef DECUDA_REAL_FUNCTION

#define DECUDA_REAL_FUNCTIONS(Real, f)                                                                          \
    __host__ __device__ inline void sincospi##f(Real x, Real* sine, Real* cosine) noexcept {                    \
        decuda::sincos_of_half_turns(x, sine, cosine);                                                          \
    }                                                                                                           \
    __device__ inline Real fdivide##f(Real a, Real b) { return a / b; }                                         \
    __device__ inline Real rhypot##f(Real a, Real b) { return 1 / hypot(a, b); }                                \
    __device__ inline Real norm3d##f(Real a, Real b, Real c) { return hypot(hypot(a, b), c); }                  \
    __device__ inline Real rnorm3d##f(Real a, Real b, Real c) { return 1 / norm3d##f(a, b, c); }                \
    __device__ inline Real norm4d##f(Real a, Real b, Real c, Real d) { return hypot(hypot(a, b), hypot(c, d)); } \
    __device__ inline Real rnorm4d##f(Real a, Real b, Real c, Real d) { return 1 / norm4d##f(a, b, c, d); }     \
    __device__ inline Real norm##f(int count, const Real* values) { return decuda::length(count, values); }     \
    __device__ inline Real rnorm##f(int count, const Real* values) { return 1 / norm##f(count, values); }

DECUDA_REAL_FUNCTIONS(double, )
DECUDA_REAL_FUNCTIONS(float, f)

#undef DECUDA_REAL_FUNCTIONS

__host__ __device__ inline void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }

// The fast intrinsics promise less accuracy than these give.
__device__ inline float __expf(float x) noexcept { return expf(x); }
__device__ inline float __exp10f(float x) noexcept { return exp10f(x); }
__device__ inline float __logf(float x) noexcept { return logf(x); }
__device__ inline float __log2f(float x) noexcept { return log2f(x); }
__device__ inline float __log10f(float x) noexcept { return log10f(x); }
__device__ inline float __sinf(float x) noexcept { return sinf(x); }
__device__ inline float __cosf(float x) noexcept { return cosf(x); }
__device__ inline float __tanf(float x) noexcept { return tanf(x); }
__device__ inline float __tanhf(float x) noexcept { return tanhf(x); }
__device__ inline float __powf(float x, float y) noexcept { return powf(x, y); }
__device__ inline void __sincosf(float x, float* sine, float* cosine) noexcept { sincosf(x, sine, cosine); }
__device__ inline float __fdividef(float a, float b) { return a / b; }
__device__ inline float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1.0f) : 0.0f; }
