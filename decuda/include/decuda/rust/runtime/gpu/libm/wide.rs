//! Numbers of about twice the precision of `f64`, for the steps that would lose digits.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::fma;

/// The sum of a value and a far smaller correction. Both must be finite.
#[derive(Clone, Copy)]
pub struct Wide(pub f64, pub f64);

impl Wide {
    #[inline]
    pub fn sum(a: f64, b: f64) -> Wide {
        let sum = a + b;
        let b_part = sum - a;
        Wide(sum, (a - (sum - b_part)) + (b - b_part))
    }

    #[inline]
    pub fn product(a: f64, b: f64) -> Wide {
        Wide(a * b, fma(a, b, -(a * b)))
    }

    #[inline]
    pub fn rounded(self) -> f64 {
        self.0 + self.1
    }

    #[inline]
    fn normalised(value: f64, correction: f64) -> Wide {
        let sum = value + correction;
        Wide(sum, correction - (sum - value))
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Wide {
        Wide(value, 0.0)
    }
}

impl Neg for Wide {
    type Output = Wide;

    #[inline]
    fn neg(self) -> Wide {
        Wide(-self.0, -self.1)
    }
}

impl<T: Into<Wide>> Add<T> for Wide {
    type Output = Wide;

    #[inline]
    fn add(self, other: T) -> Wide {
        let other = other.into();
        let Wide(sum, error) = Wide::sum(self.0, other.0);
        Wide::normalised(sum, error + (self.1 + other.1))
    }
}

impl<T: Into<Wide>> Sub<T> for Wide {
    type Output = Wide;

    #[inline]
    fn sub(self, other: T) -> Wide {
        self + -other.into()
    }
}

impl<T: Into<Wide>> Mul<T> for Wide {
    type Output = Wide;

    #[inline]
    fn mul(self, other: T) -> Wide {
        let other = other.into();
        let Wide(product, error) = Wide::product(self.0, other.0);
        Wide::normalised(product, fma(self.0, other.1, fma(self.1, other.0, error)))
    }
}

impl<T: Into<Wide>> Div<T> for Wide {
    type Output = Wide;

    #[inline]
    fn div(self, other: T) -> Wide {
        let other = other.into();
        let inverse = 1.0 / other.0;
        let quotient = self.0 * inverse;
        let left_over = fma(-quotient, other.1, fma(-quotient, other.0, self.0) + self.1);
        Wide::normalised(quotient, left_over * inverse)
    }
}
