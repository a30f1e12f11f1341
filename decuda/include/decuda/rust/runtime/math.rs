//! C's maths functions, for `f32` and `f64` alike.
//!
//! A CPU calls the C library. A GPU has none, so it gets the versions in `gpu/libm`.

use super::processor::math::{double, single};

macro_rules! functions {
    ($($name:ident($($operand:ident),*);)*) => {
        /// `f32` or `f64`.
        pub trait Real: Copy {
            $(#[doc(hidden)] fn $name($($operand: Self),*) -> Self;)*
            #[doc(hidden)]
            fn widen(self) -> f64;
            #[doc(hidden)]
            fn narrow(value: f64) -> Self;
        }

        functions!(@for f32 in single: $($name($($operand),*);)*);
        functions!(@for f64 in double: $($name($($operand),*);)*);

        $(
            #[inline(always)]
            pub fn $name<T: Real>($($operand: T),*) -> T {
                T::$name($($operand),*)
            }
        )*
    };
    (@for $float:ident in $library:ident: $($name:ident($($operand:ident),*);)*) => {
        impl Real for $float {
            $(
                #[inline(always)]
                fn $name($($operand: Self),*) -> Self {
                    $library::$name($($operand),*)
                }
            )*

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn narrow(value: f64) -> Self {
                value as Self
            }
        }
    };
}

functions! {
    sqrt(x); cbrt(x); hypot(x, y); pow(x, y); fma(x, y, z);
    exp(x); exp2(x); exp10(x); expm1(x); log(x); log2(x); log10(x); log1p(x);
    sin(x); cos(x); tan(x); asin(x); acos(x); atan(x); atan2(y, x);
    sinh(x); cosh(x); tanh(x); asinh(x); acosh(x); atanh(x);
    erf(x); erfc(x); tgamma(x); lgamma(x);
    floor(x); ceil(x); trunc(x); round(x); rint(x);
    fmod(x, y); remainder(x, y); nextafter(x, y);
}

#[inline(always)]
pub fn rsqrt<T: Real + core::ops::Div<Output = T>>(x: T) -> T {
    T::narrow(1.0) / sqrt(x)
}

#[inline(always)]
pub fn ldexp<T: Real>(x: T, exponent: i32) -> T {
    T::narrow(double::ldexp(x.widen(), exponent))
}

#[inline]
pub fn ilogb<T: Real>(x: T) -> i32 {
    let x = x.widen().abs();
    match (x.to_bits() >> 52) as i32 {
        _ if x == 0.0 || x.is_nan() => i32::MIN,
        0x7ff => i32::MAX,
        0 => -1011 - x.to_bits().leading_zeros() as i32,
        biased => biased - 1023,
    }
}

/// An integer of 32 or 64 bits.
pub trait Word: Copy {
    #[doc(hidden)]
    fn mul_high(self, other: Self) -> Self;
}

macro_rules! words {
    ($($word:ty => $double_word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                ((self as $double_word * other as $double_word) >> Self::BITS) as Self
            }
        }
    )*};
}
words!(i32 => i64, u32 => u64, i64 => i128, u64 => u128);

/// The upper half of the full product.
#[inline(always)]
pub fn mul_high<T: Word>(x: T, y: T) -> T {
    x.mul_high(y)
}
