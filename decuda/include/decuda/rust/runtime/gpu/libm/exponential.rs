//! Powers, logarithms and the hyperbolic functions.

use core::f64::consts;

use super::algebraic::{ldexp, power_of_two};
use super::wide::Wide;
use super::{floor, fma, ilogb, inverse_factorials, inverse_odd_numbers, polynomial, rint, sqrt};

const LN_2: Wide = Wide(consts::LN_2, 2.3190468138462996e-17);
const LN_10: Wide = Wide(consts::LN_10, -2.1707562233822494e-16);
const LOG2_E: Wide = Wide(consts::LOG2_E, 2.0355273740931033e-17);
const LOG10_E: Wide = Wide(consts::LOG10_E, 1.098319650216765e-17);
const TWO_THIRDS: Wide = Wide(2.0 / 3.0, 3.700743415417188e-17);

/// Every power beyond this overflows or underflows, in any base from 2 up.
const SATURATED: f64 = 1100.0;
/// Beyond this, 1 vanishes beside a square.
const HUGE: f64 = 1e9;

/// `(n, f)` such that e^x = 2^n (1 + f).
#[inline]
fn split_exp(x: Wide) -> (i32, f64) {
    let n = rint(x.0 * LOG2_E.0);
    let (rest, correction) = (fma(-n, LN_2.0, x.0), fma(-n, LN_2.1, x.1));
    let r = rest + correction;
    (n as i32, rest + fma(r * r, polynomial(r, const { inverse_factorials::<12>(2, 1) }), correction))
}

pub(super) fn wide_exp(x: Wide) -> f64 {
    let (n, fraction) = split_exp(x);
    ldexp(1.0 + fraction, n)
}

pub fn exp(x: f64) -> f64 {
    wide_exp(x.clamp(-SATURATED, SATURATED).into())
}

pub fn exp2(x: f64) -> f64 {
    wide_exp(LN_2 * x.clamp(-SATURATED, SATURATED))
}

pub fn exp10(x: f64) -> f64 {
    wide_exp(LN_10 * x.clamp(-SATURATED, SATURATED))
}

pub fn expm1(x: f64) -> f64 {
    if x.abs() > 40.0 {
        return exp(x) - 1.0;
    }
    let (n, fraction) = split_exp(x.into());
    fma(power_of_two(n), fraction, power_of_two(n) - 1.0).copysign(x)
}

/// For a finite, positive `x`. With x = 2^n m and s = (m - 1) / (m + 1), ln m is 2 atanh s.
pub(super) fn wide_log(x: f64) -> Wide {
    let mut n = ilogb(x);
    let mut m = ldexp(x, -n);
    if m > consts::SQRT_2 {
        (n, m) = (n + 1, m * 0.5);
    }
    let s = Wide::from(m - 1.0) / Wide::sum(m, 1.0);
    let square = s * s;
    let tail = 2.0 * square.0 * polynomial(square.0, const { inverse_odd_numbers::<11>(5) });
    LN_2 * f64::from(n) + s * (square * (TWO_THIRDS + tail) + 2.0)
}

#[inline]
fn logarithm(x: f64, finish: impl Fn(Wide) -> Wide) -> f64 {
    match x {
        0.0 => f64::NEG_INFINITY,
        f64::INFINITY => x,
        _ if x > 0.0 => finish(wide_log(x)).0,
        _ => f64::NAN,
    }
}

pub fn log(x: f64) -> f64 {
    logarithm(x, |natural| natural)
}

pub fn log2(x: f64) -> f64 {
    logarithm(x, |natural| natural * LOG2_E)
}

pub fn log10(x: f64) -> f64 {
    logarithm(x, |natural| natural * LOG10_E)
}

pub fn log1p(x: f64) -> f64 {
    let Wide(sum, lost) = Wide::sum(1.0, x);
    if sum == 1.0 {
        return x;
    }
    logarithm(sum, |natural| natural + Wide::from(lost) / sum)
}

pub fn pow(x: f64, y: f64) -> f64 {
    if x == 1.0 || y == 0.0 {
        return 1.0;
    }
    let is_whole = floor(y) == y;
    if x.is_nan() || y.is_nan() || (x < 0.0 && x.is_finite() && !is_whole) {
        return f64::NAN;
    }
    let magnitude = match x.abs() {
        1.0 => 1.0,
        base if base != 0.0 && base.is_finite() && (wide_log(base).0 * y).abs() < SATURATED => {
            wide_exp(wide_log(base) * y)
        }
        base if (base > 1.0) == (y > 0.0) => f64::INFINITY,
        _ => 0.0,
    };
    let is_odd = is_whole && floor(y * 0.5) != y * 0.5;
    if is_odd {
        magnitude.copysign(x)
    } else {
        magnitude
    }
}

/// e^|x| / 2, which is finite for longer than e^|x| is.
fn half_exp(x: f64) -> f64 {
    wide_exp(-LN_2 + x.abs().clamp(0.0, SATURATED))
}

pub fn sinh(x: f64) -> f64 {
    if x.abs() > 20.0 {
        return half_exp(x).copysign(x);
    }
    let t = expm1(x.abs());
    (0.5 * (t + t / (t + 1.0))).copysign(x)
}

pub fn cosh(x: f64) -> f64 {
    let half = half_exp(x);
    half + 0.25 / half
}

pub fn tanh(x: f64) -> f64 {
    let t = expm1(2.0 * x.abs().clamp(0.0, 20.0));
    (t / (t + 2.0)).copysign(x)
}

pub fn asinh(x: f64) -> f64 {
    let a = x.abs();
    let magnitude = if a > HUGE { log(a) + LN_2.0 } else { log1p(a + a * a / (1.0 + sqrt(fma(a, a, 1.0)))) };
    magnitude.copysign(x)
}

pub fn acosh(x: f64) -> f64 {
    let t = x - 1.0;
    match x {
        ..1.0 => f64::NAN,
        HUGE.. => log(x) + LN_2.0,
        _ => log1p(t + sqrt(fma(t, t, 2.0 * t))),
    }
}

pub fn atanh(x: f64) -> f64 {
    let a = x.abs();
    (0.5 * log1p(2.0 * a / (1.0 - a))).copysign(x)
}
