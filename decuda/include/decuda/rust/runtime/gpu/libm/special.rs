//! The error and gamma functions.

use core::f64::consts;

use super::circular::{sine_in_quadrant, PI};
use super::exponential::{exp, expm1, log, wide_exp, wide_log};
use super::wide::Wide;
use super::{floor, fma, polynomial, rint};

/// e^(-k²/4) for k from 1.
#[rustfmt::skip]
const GAUSSIAN: [f64; 13] = [
    0.7788007830714049, 0.36787944117144233, 0.10539922456186433, 0.01831563888873418, 0.0019304541362277093,
    0.00012340980408667956, 4.785117392129009e-06, 1.1253517471925912e-07, 1.6052280551856116e-09,
    1.3887943864964021e-11, 7.287724095819692e-14, 2.3195228302435696e-16, 4.4777324417183015e-19,
];

/// 1 / (n! (2n + 1)) for n from 1.
const ERF_SERIES: [f64; 17] = {
    let (mut terms, mut factorial, mut n) = ([0.0; 17], 1.0, 1);
    while n <= terms.len() {
        factorial *= n as f64;
        terms[n - 1] = 1.0 / (factorial * (2 * n + 1) as f64);
        n += 1;
    }
    terms
};

/// B(2n) / (2n (2n - 1)) for n from 2, where B are the Bernoulli numbers.
const STIRLING_SERIES: [f64; 7] = [
    -1.0 / 360.0,
    1.0 / 1260.0,
    -1.0 / 1680.0,
    1.0 / 1188.0,
    -691.0 / 360360.0,
    1.0 / 156.0,
    -3617.0 / 122400.0,
];
const LN_SQRT_TWO_PI: Wide = Wide(0.9189385332046728, -3.8782941580672414e-17);

pub fn erf(x: f64) -> f64 {
    if x.abs() >= 1.0 {
        return (1.0 - erfc(x.abs())).copysign(x);
    }
    let (z, leading) = (-x * x, x * consts::FRAC_2_SQRT_PI);
    fma(leading * z, polynomial(z, ERF_SERIES), leading).copysign(x)
}

pub fn erfc(x: f64) -> f64 {
    match x {
        ..-0.5 => 2.0 - erfc_tail(-x),
        0.5.. => erfc_tail(x),
        _ if x.is_nan() => x,
        _ => 1.0 - erf(x),
    }
}

/// The trapezoid rule, with step 1/2, on the integral of e^(-t²) / (t² + x²), less the effect of its pole.
fn erfc_tail(x: f64) -> f64 {
    let x = x.min(30.0);
    let square = Wide::product(x, x);
    let mut sum = 0.0;
    for (index, weight) in GAUSSIAN.iter().enumerate().rev() {
        let t = 0.5 * (index + 1) as f64;
        sum += weight / fma(t, t, square.0);
    }
    let pole = if x < 2.0 * consts::PI { 2.0 / expm1(4.0 * consts::PI * x) } else { 0.0 };
    fma((Wide::sum(x * sum, 0.5 / x) / PI).0, wide_exp(-square), -pole)
}

fn log_of_wide(x: Wide) -> Wide {
    wide_log(x.0) + x.1 / x.0
}

/// Stirling's series, once Γ(x + 1) = x Γ(x) has made the positive argument large enough.
fn log_gamma_of_positive(x: f64) -> Wide {
    let (mut shifted, mut product) = (Wide::from(x), Wide::from(1.0));
    while shifted.0 < 12.0 {
        shifted = shifted + 1.0;
        product = product * shifted;
    }
    let inverse = Wide::from(1.0) / shifted;
    let z = inverse.0 * inverse.0;
    let series = inverse / 12.0 + inverse.0 * z * polynomial(z, STIRLING_SERIES);
    let log_factorial = (shifted + 0.5) * log_of_wide(shifted) - shifted + LN_SQRT_TWO_PI + series;
    log_factorial - log_of_wide(product) - wide_log(x)
}

/// ln |Γ(x)| and the sign of Γ(x), for x of moderate size and away from the poles.
fn log_gamma(x: f64) -> (Wide, f64) {
    if x > 0.0 {
        return (log_gamma_of_positive(x), 1.0);
    }
    if x > -1e-20 {
        return (-wide_log(-x), -1.0);
    }
    // Γ(x) Γ(-x) = -π / (x sin πx)
    let halves = rint(2.0 * x);
    let sine = sine_in_quadrant(halves as i64 as u32, (PI * (x - 0.5 * halves)).0);
    (log_of_wide(PI / Wide::product(-x, sine.abs())) - log_gamma_of_positive(-x), 1f64.copysign(sine))
}

fn is_pole(x: f64) -> bool {
    x <= 0.0 && floor(x) == x
}

pub fn lgamma(x: f64) -> f64 {
    match x {
        1.0 | 2.0 => 0.0,
        1e20.. => x * (log(x) - 1.0),
        _ if is_pole(x) => f64::INFINITY,
        _ if x.is_nan() => x,
        _ => log_gamma(x).0.rounded(),
    }
}

pub fn tgamma(x: f64) -> f64 {
    match x {
        0.0 => 1.0 / x,
        172.0.. => f64::INFINITY,
        _ if is_pole(x) || x.is_nan() => f64::NAN,
        _ => {
            let (logarithm, sign) = log_gamma(x);
            sign * if logarithm.0.abs() < 800.0 { wide_exp(logarithm) } else { exp(logarithm.0) }
        }
    }
}
