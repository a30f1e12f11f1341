// Complex numbers as pairs of reals.
// Stands in for <cuComplex.h>
#pragma once

#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define DECUDA_COMPLEX(Complex, Real, f)                                                                  \
    __host__ __device__ inline Complex make_##Complex(Real re, Real im) { return {re, im}; }              \
    __host__ __device__ inline Real cuCreal##f(Complex z) { return z.x; }                                 \
    __host__ __device__ inline Real cuCimag##f(Complex z) { return z.y; }                                 \
    __host__ __device__ inline Real cuCabs##f(Complex z) { return hypot##f(z.x, z.y); }                   \
    __host__ __device__ inline Complex cuConj##f(Complex z) { return {z.x, -z.y}; }                       \
    __host__ __device__ inline Complex cuCadd##f(Complex a, Complex b) { return {a.x + b.x, a.y + b.y}; } \
    __host__ __device__ inline Complex cuCsub##f(Complex a, Complex b) { return {a.x - b.x, a.y - b.y}; } \
    __host__ __device__ inline Complex cuCmul##f(Complex a, Complex b) {                                  \
        return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                                            \
    }                                                                                                     \
    __host__ __device__ inline Complex cuCfma##f(Complex a, Complex b, Complex c) {                       \
        return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};                                \
    }                                                                                                     \
    __host__ __device__ inline Complex cuCdiv##f(Complex a, Complex b) {                                  \
        const Real shrink = 1 / (fabs##f(b.x) + fabs##f(b.y)); /* so that no square overflows */          \
        const Complex top = {a.x * shrink, a.y * shrink}, bottom = {b.x * shrink, b.y * shrink};          \
        const Complex product = cuCmul##f(top, cuConj##f(bottom));                                        \
        const Real scale = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);                               \
        return {product.x * scale, product.y * scale};                                                    \
    }

DECUDA_COMPLEX(cuFloatComplex, float, f)
DECUDA_COMPLEX(cuDoubleComplex, double, )

#undef DECUDA_COMPLEX

__host__ __device__ inline cuComplex make_cuComplex(float re, float im) { return {re, im}; }
__host__ __device__ inline cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return {z.x, z.y}; }
__host__ __device__ inline cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) { return {float(z.x), float(z.y)}; }
