// Arithmetic and conversions with a chosen rounding. No target lets a kernel switch its rounding mode,
// so each operation rounds to nearest, finds out exactly on which side the true result lies, and steps there.
#pragma once

#include <math.h>

#include "traits.hpp"

// CUDA never fuses __fmul_rn with __fadd_rn, but Clang would, after inlining them.
#ifdef __clang__
#define DECUDA_UNFUSED _Pragma("clang fp contract(off)")
#else
#define DECUDA_UNFUSED
#endif

namespace decuda {

// `excess` has the sign of the true result minus `nearest`; zero and NaN both mean exact.
template <class Real, class Excess>
__host__ __device__ inline Real redirect(Rounding mode, Real nearest, Excess excess) {
    const bool inward = mode == Rounding::toward_zero;
    if (excess > 0 && (mode == Rounding::up || (inward && nearest < 0))) return nextafter(nearest, Real(INFINITY));
    if (excess < 0 && (mode == Rounding::down || (inward && nearest > 0))) return nextafter(nearest, -Real(INFINITY));
    return nearest;
}

// What was lost when a + b was rounded to `sum` (Dekker).
template <class Real>
__host__ __device__ inline Real sum_error(Real a, Real b, Real sum) {
    DECUDA_UNFUSED
    return fabs(a) < fabs(b) ? a - (sum - b) : b - (sum - a);
}

// Errors are taken on these fractions near 1, where they can neither overflow nor underflow.
template <class Real>
struct Scaled {
    int exponent;
    Real fraction;

    __host__ __device__ explicit Scaled(Real x)
        : exponent(x == 0 || !isfinite(x) ? 0 : ilogb(x)), fraction(ldexp(x, -exponent)) {}
};

template <class Real>
__host__ __device__ inline Real add(Rounding mode, Real a, Real b) {
    DECUDA_UNFUSED
    const Real sum = a + b;
    if (mode == Rounding::nearest) return sum;
    if (mode == Rounding::down && sum == 0) return signbit(a) || signbit(b) ? -Real(0) : Real(0);
    return redirect(mode, sum, sum_error(a, b, sum));
}

template <class Real>
__host__ __device__ inline Real subtract(Rounding mode, Real a, Real b) { return add(mode, a, -b); }

template <class Real>
__host__ __device__ inline Real multiply(Rounding mode, Real a, Real b) {
    DECUDA_UNFUSED
    const Real product = a * b;
    if (mode == Rounding::nearest) return product;
    const Scaled<Real> x(a), y(b);
    return redirect(mode, product, fma(x.fraction, y.fraction, -ldexp(product, -x.exponent - y.exponent)));
}

template <class Real>
__host__ __device__ inline Real divide(Rounding mode, Real a, Real b) {
    const Real quotient = a / b;
    if (mode == Rounding::nearest) return quotient;
    const Scaled<Real> x(a), y(b);
    const Real rest = fma(-ldexp(quotient, y.exponent - x.exponent), y.fraction, x.fraction);
    return redirect(mode, quotient, b < 0 ? -rest : rest);
}

template <class Real>
__host__ __device__ inline Real reciprocal(Rounding mode, Real x) { return divide(mode, Real(1), x); }

template <class Real>
__host__ __device__ inline Real square_root(Rounding mode, Real x) {
    const Real root = sqrt(x);
    if (mode == Rounding::nearest) return root;
    const Scaled<Real> scaled(root);
    return redirect(mode, root, fma(-scaled.fraction, scaled.fraction, ldexp(x, -2 * scaled.exponent)));
}

// The sign of a * b + c - result, for finite operands (Boldo and Muller).
template <class Real>
__host__ __device__ inline Real fma_excess(Real a, Real b, Real c, Real result) {
    DECUDA_UNFUSED
    if (isinf(result)) return -result;
    const Scaled<Real> x(a), y(b), z(c);
    const int scale = x.exponent + y.exponent, far = 16 * int(sizeof(Real)), gap = z.exponent - scale;
    const Real product = x.fraction * y.fraction;
    if (product == 0 || (c != 0 && gap > far)) return product;
    const Real addend = ldexp(z.fraction, gap < -far ? -far : gap);  // so small that only its sign counts
    const Real product_error = fma(x.fraction, y.fraction, -product);
    const Real tail = addend + product_error, head = product + tail;
    return ((head - ldexp(result, -scale)) + sum_error(product, tail, head)) + sum_error(addend, product_error, tail);
}

template <class Real>
__host__ __device__ inline Real multiply_add(Rounding mode, Real a, Real b, Real c) {
    const Real result = fma(a, b, c);
    if (mode == Rounding::nearest || !(isfinite(a) && isfinite(b) && isfinite(c))) return result;
    const Real excess = fma_excess(a, b, c, result);
    if (mode == Rounding::down && result == 0 && excess == 0) return add(mode, a * b, c);
    return redirect(mode, result, excess);
}

template <class Integer>
struct Bounds {
    static constexpr bool is_signed = Integer(-1) < Integer(0);
    static constexpr Integer top_bit = Integer(1ull << (8 * sizeof(Integer) - 1));
    static constexpr Integer lowest = is_signed ? top_bit : Integer(0);
    static constexpr Integer highest = Integer(~lowest);
    // One more than `highest`: a power of two, so every real type holds it.
    static constexpr float beyond = float(highest / 2 + 1) * 2;
};

template <class Integer, class Real>
__host__ __device__ inline Integer to_integer(Rounding mode, Real x) {
    using Limits = Bounds<Integer>;
    if (isnan(x)) return sizeof(Integer) == 8 || sizeof(Real) == 8 ? Limits::top_bit : Integer(0);
    const Real whole = mode == Rounding::nearest ? rint(x)
                       : mode == Rounding::up    ? ceil(x)
                       : mode == Rounding::down  ? floor(x)
                                                 : trunc(x);
    if (whole >= Real(Limits::beyond)) return Limits::highest;
    if (whole <= Real(Limits::lowest)) return Limits::lowest;
    return Integer(whole);
}

// The sign of `exact` minus `nearest`, its nearest real.
template <class Real, class Integer>
__host__ __device__ inline int conversion_excess(Integer exact, Real nearest) {
    if (nearest >= Real(Bounds<Integer>::beyond)) return -1;
    return int(exact > Integer(nearest)) - int(exact < Integer(nearest));
}

template <class Real, class Integer>
__host__ __device__ inline Real to_real(Rounding mode, Integer x) {
    return redirect(mode, Real(x), conversion_excess(x, Real(x)));
}

template <class Narrow>
__host__ __device__ inline Narrow narrow(Rounding mode, double x) {
    return redirect(mode, Narrow(x), x - double(Narrow(x)));
}

}  // namespace decuda
