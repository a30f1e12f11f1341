//! Maths on a GPU: one instruction where PTX has an exact one, and otherwise `libm` in double precision.

macro_rules! instructions {
    ($float:ident: $($name:ident($($operand:ident),*) = $method:ident;)*) => {$(
        #[inline(always)]
        pub fn $name($($operand: $float),*) -> $float {
            core::$float::math::$method($($operand),*)
        }
    )*};
    ($float:ident) => {
        instructions!($float:
            sqrt(x) = sqrt; fma(x, y, z) = mul_add;
            floor(x) = floor; ceil(x) = ceil; trunc(x) = trunc; round(x) = round; rint(x) = round_ties_even;
        );

        #[inline]
        pub fn nextafter(x: $float, towards: $float) -> $float {
            match x.partial_cmp(&towards) {
                Some(core::cmp::Ordering::Less) => x.next_up(),
                Some(core::cmp::Ordering::Greater) => x.next_down(),
                Some(core::cmp::Ordering::Equal) => towards,
                None => x + towards,
            }
        }
    };
}

pub mod double {
    pub use super::super::libm::*;

    instructions!(f64);
}

pub mod single {
    macro_rules! through_double {
        ($($name:ident($($operand:ident),*);)*) => {$(
            #[inline]
            pub fn $name($($operand: f32),*) -> f32 {
                super::double::$name($($operand.into()),*) as f32
            }
        )*};
    }

    instructions!(f32);
    through_double! {
        cbrt(x); hypot(x, y); pow(x, y);
        exp(x); exp2(x); exp10(x); expm1(x); log(x); log2(x); log10(x); log1p(x);
        sin(x); cos(x); tan(x); asin(x); acos(x); atan(x); atan2(y, x);
        sinh(x); cosh(x); tanh(x); asinh(x); acosh(x); atanh(x);
        erf(x); erfc(x); tgamma(x); lgamma(x); fmod(x, y); remainder(x, y);
    }
}
