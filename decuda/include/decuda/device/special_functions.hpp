// How the maths functions that CUDA adds to C's are computed.
#pragma once

#include <math.h>

namespace decuda {

template <class Real>
__host__ __device__ inline void sincos_of_half_turns(Real x, Real* sine, Real* cosine) {
    // Reducing before the multiplication by pi is exact.
    const Real turn = fmod(x, Real(2)), quarters = rint(2 * turn);
    const Real angle = (turn - quarters / 2) * Real(3.14159265358979323846);
    const int quadrant = isnan(turn) ? 0 : int(quarters) & 3;
    const Real s = quadrant & 1 ? cos(angle) : sin(angle), c = quadrant & 1 ? -sin(angle) : cos(angle);
    *sine = s == 0 ? copysign(Real(0), x) : quadrant & 2 ? -s : s;
    *cosine = c == 0 ? Real(0) : quadrant & 2 ? -c : c;
}

template <class Real>
__host__ __device__ inline Real sine_of_half_turns(Real x) {
    Real sine, cosine;
    sincos_of_half_turns(x, &sine, &cosine);
    return sine;
}

template <class Real>
__host__ __device__ inline Real cosine_of_half_turns(Real x) {
    Real sine, cosine;
    sincos_of_half_turns(x, &sine, &cosine);
    return cosine;
}

template <class Real>
__host__ __device__ inline Real scaled_erfc(Real x) {
    if (x > Real(sizeof(Real) == 4 ? 9 : 26)) {  // erfc is about to underflow, and the asymptotic series is exact
        Real series = 1;
        for (int k = 15; k > 0; k -= 2) series = 1 - series * Real(k) / (2 * x * x);
        return series * Real(0.56418958354775628695) / x;
    }
    const Real square = x * x, plain = exp(square) * erfc(x);
    return isinf(plain) ? plain : fma(plain, fma(x, x, -square), plain);
}

// Newton's method, for |y| up to 1/2.
template <class Real>
__host__ __device__ inline Real central_erfinv(Real y) {
    const Real slope = Real(0.88622692545275801365);
    Real x = slope * y * (1 + Real(0.2618) * y * y);
    for (int step = 0; step < (sizeof(Real) == 4 ? 2 : 3); ++step) x -= (erf(x) - y) * slope * exp(x * x);
    return y == 0 ? y : x;
}

// Newton's method on the logarithm of erfc, for y up to 1/2.
template <class Real>
__host__ __device__ inline Real tail_erfcinv(Real y) {
    if (y == 0) return Real(INFINITY);
    const Real target = log(y);
    Real x = sqrt(-target - log(1 - Real(3.14159265358979323846) * target) / 2);
    for (int step = 0; step < (sizeof(Real) == 4 ? 3 : 5); ++step) {
        const Real scaled = scaled_erfc(x);
        x += (log(scaled) - x * x - target) * Real(0.88622692545275801365) * scaled;
    }
    return x;
}

template <class Real>
__host__ __device__ inline Real inverse_erf(Real y) {
    return fabs(y) <= Real(0.5) ? central_erfinv(y) : copysign(tail_erfcinv(1 - fabs(y)), y);
}

template <class Real>
__host__ __device__ inline Real inverse_erfc(Real y) {
    return y < Real(0.5) ? tail_erfcinv(y) : inverse_erf(1 - y);
}

template <class Real>
__host__ __device__ inline Real normal_cdf(Real x) {
    // Far out, erfc magnifies the rounding error of its argument, so that error is corrected for.
    const Real root = Real(0.70710678118654752440);
    const Real root_error = sizeof(Real) == 4 ? Real(1.21016175e-8) : Real(-4.8336466567264565e-17);
    const Real t = -x * root, plain = erfc(t) / 2;
    return t > 1 && plain > 0 ? plain * (1 - 2 * t * (fma(-x, root, -t) - x * root_error)) : plain;
}

template <class Real>
__host__ __device__ inline Real length(int count, const Real* coordinates) {
    Real result = 0;
    for (int i = 0; i < count; ++i) result = hypot(result, coordinates[i]);
    return result;
}

// The modified Bessel function of order 0 or 1: its power series near zero, its asymptotic one beyond.
template <class Real>
__host__ __device__ inline Real bessel_i(int order, Real x) {
    const Real size = fabs(x);
    Real sum = 1;
    if (size < 20) {
        for (int k = 40; k > 0; --k) sum = 1 + sum * (x * x / 4) / Real(k * (k + order));
        return order ? sum * x / 2 : sum;
    }
    for (int k = 24; k > 0; --k) sum = 1 + sum * Real((2 * k - 1) * (2 * k - 1) - 4 * order) / (Real(8 * k) * size);
    const Real root = exp(size / 2);
    const Real result = isinf(root) ? root : root * (sum / sqrt(Real(6.28318530717958647693) * size)) * root;
    return order ? copysign(result, x) : result;
}

}  // namespace decuda

// Each with its value at `x`, which is a `Real`.
#define DECUDA_EACH_SPECIAL_FUNCTION(define) \
    define(sinpi, decuda::sine_of_half_turns(x)) \
    define(cospi, decuda::cosine_of_half_turns(x)) \
    define(rcbrt, 1 / cbrt(x)) \
    define(erfcx, decuda::scaled_erfc(x)) \
    define(erfinv, decuda::inverse_erf(x)) \
    define(erfcinv, decuda::inverse_erfc(x)) \
    define(normcdf, decuda::normal_cdf(x)) \
    define(normcdfinv, 0 - Real(1.41421356237309504880) * decuda::inverse_erfc(2 * x)) \
    define(cyl_bessel_i0, decuda::bessel_i(0, x)) \
    define(cyl_bessel_i1, decuda::bessel_i(1, x))
