//! C's maths for `f64`, built from nothing but arithmetic, `fma`, `sqrt` and rounding.
//!
//! Each function reduces its argument until a plain Taylor series converges, which keeps the code free
//! of fitted coefficients. Nothing here is specific to a GPU, so it can be checked on a CPU.

mod algebraic;
mod circular;
mod exponential;
mod special;
mod wide;

pub use algebraic::*;
pub use circular::*;
pub use exponential::*;
pub use special::*;

use crate::runtime::math::{floor, fma, ilogb, rint, sqrt};

/// `c[0] + c[1] x + c[2] x² + ...`
#[inline(always)]
fn polynomial<const N: usize>(x: f64, coefficients: [f64; N]) -> f64 {
    coefficients.iter().rev().copied().reduce(|sum, coefficient| fma(sum, x, coefficient)).unwrap_or(0.0)
}

/// `1/first!`, `1/(first + step)!`, ...
const fn inverse_factorials<const N: usize>(first: usize, step: usize) -> [f64; N] {
    let (mut terms, mut factorial, mut n) = ([0.0; N], 1.0, 1);
    while n < first + N * step {
        factorial *= n as f64;
        if n >= first && (n - first) % step == 0 {
            terms[(n - first) / step] = 1.0 / factorial;
        }
        n += 1;
    }
    terms
}

/// `1/first`, `1/(first + 2)`, ...
const fn inverse_odd_numbers<const N: usize>(first: usize) -> [f64; N] {
    let (mut terms, mut index) = ([0.0; N], 0);
    while index < N {
        terms[index] = 1.0 / (first + 2 * index) as f64;
        index += 1;
    }
    terms
}
