//! Scaling, remainders and roots.

use super::{exp2, fma, ilogb, log2, sqrt};

/// For exponents from -1022 to 1023.
#[inline]
pub(super) fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

#[inline]
pub fn ldexp(mut x: f64, exponent: i32) -> f64 {
    let mut exponent = exponent.clamp(-2200, 2200);
    while !(-1022..=1023).contains(&exponent) {
        // Going down, stay clear of the subnormals until the last step, so as to round only once.
        let step = if exponent > 0 { 1023 } else { -969 };
        x *= power_of_two(step);
        exponent -= step;
    }
    x * power_of_two(exponent)
}

/// Long division of magnitudes, in which every step is exact. Also tells whether the quotient is odd.
fn divide(x: f64, y: f64) -> (f64, bool) {
    let (mut rest, divisor, mut odd) = (x.abs(), y.abs(), false);
    if !(rest.is_finite() && divisor > 0.0) {
        return (f64::NAN, false);
    }
    while rest >= divisor {
        let aligned = ldexp(divisor, ilogb(rest) - ilogb(divisor));
        let multiple = if aligned > rest { aligned * 0.5 } else { aligned };
        odd = multiple == divisor;
        rest -= multiple;
    }
    (rest, odd)
}

pub fn fmod(x: f64, y: f64) -> f64 {
    divide(x, y).0.copysign(x)
}

pub fn remainder(x: f64, y: f64) -> f64 {
    let (rest, odd) = divide(x, y);
    let rounds_up = 2.0 * rest > y.abs() || (2.0 * rest == y.abs() && odd);
    (if rounds_up { rest - y.abs() } else { rest }) * 1f64.copysign(x)
}

pub fn cbrt(x: f64) -> f64 {
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    let thirds = ilogb(x) / 3;
    let scaled = ldexp(x.abs(), -3 * thirds);
    let guess = exp2(log2(scaled) / 3.0);
    let square = guess * guess;
    let excess = fma(fma(guess, guess, -square), guess, fma(square, guess, -scaled));
    ((guess - excess / (3.0 * square)) * power_of_two(thirds)).copysign(x)
}

pub fn hypot(x: f64, y: f64) -> f64 {
    if x.is_infinite() || y.is_infinite() {
        return f64::INFINITY;
    }
    let exponent = ilogb(x.abs().max(y.abs())).clamp(-1000, 1000);
    let [x, y] = [x, y].map(|side| side * power_of_two(-exponent));
    sqrt(fma(x, x, y * y)) * power_of_two(exponent)
}
