//! Division and conversion as a GPU does them, where Rust's operators would panic or differ.

pub trait GpuDivision {
    /// C's `/`. It never panics: a divisor of zero gives all ones, and `MIN / -1` wraps.
    fn gpu_div(self, divisor: Self) -> Self;
    /// C's `%`, likewise.
    fn gpu_rem(self, divisor: Self) -> Self;
}

pub trait GpuConversion<Real> {
    /// Like `as`, except that NaN gives the integer with only its highest bit set.
    fn gpu_from(value: Real) -> Self;
}

macro_rules! divisions {
    ($($integer:ty)*) => {$(
        impl GpuDivision for $integer {
            #[inline(always)]
            fn gpu_div(self, divisor: Self) -> Self {
                if divisor == 0 { !0 } else { self.wrapping_div(divisor) }
            }

            #[inline(always)]
            fn gpu_rem(self, divisor: Self) -> Self {
                if divisor == 0 { !0 } else { self.wrapping_rem(divisor) }
            }
        }
    )*};
}
divisions!(i32 u32 i64 u64);

macro_rules! conversions {
    ($($float:ty => $integer:ty),*) => {$(
        impl GpuConversion<$float> for $integer {
            #[inline(always)]
            fn gpu_from(value: $float) -> Self {
                if value.is_nan() { 1 << (Self::BITS - 1) } else { value as Self }
            }
        }
    )*};
}
// From `f32` to 32 bits a GPU gives zero, as `as` does.
conversions!(f32 => i64, f32 => u64, f64 => i32, f64 => u32, f64 => i64, f64 => u64);
