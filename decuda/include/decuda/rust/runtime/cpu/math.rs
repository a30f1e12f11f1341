//! Maths on a CPU: the C library's, or one instruction where Rust knows of it.

macro_rules! precision {
    ($module:ident, $float:ident, $suffix:literal) => {
        pub mod $module {
            precision!(@library $float, $suffix:
                cbrt(x); hypot(x, y); pow(x, y);
                exp(x); exp2(x); exp10(x); expm1(x); log(x); log2(x); log10(x); log1p(x);
                sin(x); cos(x); tan(x); asin(x); acos(x); atan(x); atan2(y, x);
                sinh(x); cosh(x); tanh(x); asinh(x); acosh(x); atanh(x);
                erf(x); erfc(x); tgamma(x); lgamma(x); fmod(x, y); remainder(x, y); nextafter(x, y);
            );
            precision!(@methods $float:
                sqrt(x) = sqrt; fma(x, y, z) = mul_add;
                floor(x) = floor; ceil(x) = ceil; trunc(x) = trunc; round(x) = round; rint(x) = round_ties_even;
            );
            unsafe extern "C" {
                #[link_name = concat!("ldexp", $suffix)]
                pub safe fn ldexp(x: $float, exponent: i32) -> $float;
            }
        }
    };
    (@library $float:ident, $suffix:literal: $($name:ident($($operand:ident),*);)*) => {
        unsafe extern "C" {$(
            #[link_name = concat!(stringify!($name), $suffix)]
            pub safe fn $name($($operand: $float),*) -> $float;
        )*}
    };
    (@methods $float:ident: $($name:ident($($operand:ident),*) = $method:ident;)*) => {$(
        #[inline(always)]
        pub fn $name($($operand: $float),*) -> $float {
            $float::$method($($operand),*)
        }
    )*};
}

precision!(single, f32, "f");
precision!(double, f64, "");
