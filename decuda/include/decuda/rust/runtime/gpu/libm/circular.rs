//! The trigonometric functions and their inverses.

use core::f64::consts;

use super::algebraic::power_of_two;
use super::wide::Wide;
use super::{fma, inverse_factorials, inverse_odd_numbers, polynomial, rint, sqrt};

pub(super) const PI: Wide = Wide(consts::PI, 1.2246467991473532e-16);
const HALF_PI: Wide = Wide(PI.0 / 2.0, PI.1 / 2.0);
const HALF_PI_THIRD_PART: f64 = -1.4973849048591698e-33;
const QUARTER_PI: Wide = Wide(PI.0 / 4.0, PI.1 / 4.0);
const ATAN_OF_HALF: Wide = Wide(0.4636476090008061, 2.2698777452961687e-17);

/// 2/π in binary. The point comes after the first word.
#[rustfmt::skip]
static TWO_OVER_PI: [u64; 20] = [
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
    0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
];

/// `(q, r)` such that |x| = q π/2 + r, for a small r. Only the last two bits of q are right.
#[inline]
fn quarter_turns(x: f64) -> (u32, f64) {
    let x = x.abs();
    if x > 1e9 && x.is_finite() {
        return many_quarter_turns(x);
    }
    let q = rint(x * consts::FRAC_2_PI);
    (q as u32, fma(-q, HALF_PI_THIRD_PART, fma(-q, HALF_PI.1, fma(-q, HALF_PI.0, x))))
}

/// Multiplies by just those 192 bits of 2/π that give neither whole turns nor negligible digits.
#[inline(never)]
fn many_quarter_turns(x: f64) -> (u32, f64) {
    let mantissa = u128::from(x.to_bits() & ((1 << 52) - 1) | 1 << 52);
    let skipped = (x.to_bits() >> 52) as usize - 1013;
    let [high, middle, low] = [0, 1, 2].map(|word| {
        let (word, shift) = (skipped / 64 + word, skipped % 64);
        u128::from(TWO_OVER_PI[word] << shift | TWO_OVER_PI[word + 1] >> 1 >> (63 - shift)) * mantissa
    });
    let turns = (high << 64).wrapping_add(middle).wrapping_add(low >> 64);
    let fraction = (turns << 2) as i128;
    let digits =
        |shift: i32| ((fraction >> shift) as u64 & ((1 << 43) - 1)) as f64 * power_of_two(shift - 128);
    let fraction = Wide::sum((fraction >> 86) as i64 as f64 * power_of_two(-42), digits(43)) + digits(0);
    ((turns.wrapping_add(1 << 125) >> 126) as u32, (fraction * HALF_PI).0)
}

/// sin(q π/2 + r)
#[inline]
pub(super) fn sine_in_quadrant(q: u32, r: f64) -> f64 {
    let z = -r * r;
    let value = match q % 2 {
        0 => fma(r * z, polynomial(z, const { inverse_factorials::<8>(3, 2) }), r),
        _ => fma(z, polynomial(z, const { inverse_factorials::<8>(2, 2) }), 1.0),
    };
    if q & 2 == 0 {
        value
    } else {
        -value
    }
}

pub fn sin(x: f64) -> f64 {
    let (q, r) = quarter_turns(x);
    sine_in_quadrant(q, r) * 1f64.copysign(x)
}

pub fn cos(x: f64) -> f64 {
    let (q, r) = quarter_turns(x);
    sine_in_quadrant(q.wrapping_add(1), r)
}

pub fn tan(x: f64) -> f64 {
    sin(x) / cos(x)
}

/// For t from 0 to 1: the angle of the nearest of 0, 1/2 and 1, plus a small one.
fn small_atan(t: f64) -> Wide {
    let (nearest, angle) = match t {
        ..0.25 => (0.0, 0.0.into()),
        ..0.75 => (0.5, ATAN_OF_HALF),
        _ => (1.0, QUARTER_PI),
    };
    let u = Wide::from(t - nearest) / Wide::sum(1.0, t * nearest);
    let z = -u.0 * u.0;
    angle + u + u.0 * z * polynomial(z, const { inverse_odd_numbers::<13>(3) })
}

pub fn atan2(y: f64, x: f64) -> f64 {
    let (rise, run) = (y.abs(), x.abs());
    let acute = match rise == run {
        true if rise == 0.0 => 0.0.into(),
        true => QUARTER_PI,
        false if rise < run => small_atan(rise / run),
        false => HALF_PI - small_atan(run / rise),
    };
    (if x.is_sign_negative() { PI - acute } else { acute }).rounded().copysign(y)
}

pub fn atan(x: f64) -> f64 {
    atan2(x, 1.0)
}

pub fn asin(x: f64) -> f64 {
    atan2(x, sqrt(fma(-x, x, 1.0)))
}

pub fn acos(x: f64) -> f64 {
    atan2(sqrt(fma(-x, x, 1.0)), x)
}
