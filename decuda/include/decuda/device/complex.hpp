// Complex numbers as pairs of reals.
// Stands in for <cuComplex.h>
#pragma once

#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

// C includes this too, through a toolkit.
#ifdef __cplusplus
#define DECUDA_FUNCTION __host__ __device__ inline
#else
#define DECUDA_FUNCTION static __inline__
#endif

#define DECUDA_COMPLEX(Complex, Real, f)                                                                         \
    DECUDA_FUNCTION Complex make_##Complex(Real re, Real im) { const Complex z = {re, im}; return z; }           \
    DECUDA_FUNCTION Real cuCreal##f(Complex z) { return z.x; }                                                   \
    DECUDA_FUNCTION Real cuCimag##f(Complex z) { return z.y; }                                                   \
    DECUDA_FUNCTION Real cuCabs##f(Complex z) { return hypot##f(z.x, z.y); }                                     \
    DECUDA_FUNCTION Complex cuConj##f(Complex z) { return make_##Complex(z.x, -z.y); }                           \
    DECUDA_FUNCTION Complex cuCadd##f(Complex a, Complex b) { return make_##Complex(a.x + b.x, a.y + b.y); }     \
    DECUDA_FUNCTION Complex cuCsub##f(Complex a, Complex b) { return make_##Complex(a.x - b.x, a.y - b.y); }     \
    DECUDA_FUNCTION Complex cuCmul##f(Complex a, Complex b) {                                                    \
        return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                     \
    }                                                                                                            \
    DECUDA_FUNCTION Complex cuCfma##f(Complex a, Complex b, Complex c) {                                         \
        return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);                         \
    }                                                                                                            \
    DECUDA_FUNCTION Complex cuCdiv##f(Complex a, Complex b) {                                                    \
        const Real shrink = 1 / (fabs##f(b.x) + fabs##f(b.y)); /* so that no square overflows */                 \
        const Complex top = {a.x * shrink, a.y * shrink}, bottom = {b.x * shrink, b.y * shrink};                 \
        const Complex product = cuCmul##f(top, cuConj##f(bottom));                                               \
        const Real scale = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);                                      \
        return make_##Complex(product.x * scale, product.y * scale);                                             \
    }

DECUDA_COMPLEX(cuFloatComplex, float, f)
DECUDA_COMPLEX(cuDoubleComplex, double, )

#undef DECUDA_COMPLEX

DECUDA_FUNCTION cuComplex make_cuComplex(float re, float im) { return make_cuFloatComplex(re, im); }
DECUDA_FUNCTION cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return make_cuDoubleComplex(z.x, z.y); }
DECUDA_FUNCTION cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
    return make_cuFloatComplex((float)z.x, (float)z.y);
}

#undef DECUDA_FUNCTION
