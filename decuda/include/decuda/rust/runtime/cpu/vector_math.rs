//! C's maths for all the lanes of a gang: glibc's `libmvec` where it has the function, else lane by lane.

use std::mem::{size_of, size_of_val};
use std::sync::OnceLock;

use super::gang::select;
use crate::runtime::math::{self, Real};

/// One function of the library. Those of one operand ignore a second.
struct Routine {
    name: &'static str,
    operands: usize,
    single: fn(f32, f32) -> f32,
    double: fn(f64, f64) -> f64,
    addresses: [OnceLock<usize>; 2],
}

macro_rules! routines {
    ($($name:ident($first:ident $(, $second:ident)?) $(or $own:ident)?;)*) => {$(
        #[inline(always)]
        pub unsafe fn $name<T: Real, const N: usize>(
            instructions: i32, mut $first: [T; N] $(, $second: [T; N])?
        ) -> [T; N] {
            static ROUTINE: Routine = Routine {
                name: stringify!($name),
                operands: [stringify!($first) $(, stringify!($second))?].len(),
                single: |$first, _other| math::$name($first $(, { let $second = _other; $second })?),
                double: |$first, _other| math::$name($first $(, { let $second = _other; $second })?),
                addresses: [OnceLock::new(), OnceLock::new()],
            };
            $(if size_of::<T>() == 4 {
                for lane in 0..N {
                    $first[lane] = T::narrow($own($first[lane].widen() as f32).into());
                }
                return $first;
            })?
            let (bytes, values) = (size_of_val(&$first), $first.as_mut_ptr());
            let [.., others] = [values.cast_const() $(, $second.as_ptr())?];
            ROUTINE.apply(instructions, size_of::<T>() == 8, values.cast(), others.cast(), bytes);
            $first
        }
    )*};
}

routines! {
    hypot(x, y); pow(x, y);
    exp(x) or single_exp; exp2(x); expm1(x); log(x); log2(x); log1p(x);
    sin(x); cos(x); tan(x); asin(x); acos(x); atan(x); atan2(y, x);
    sinh(x); cosh(x); tanh(x); asinh(x); acosh(x); atanh(x); erf(x); erfc(x);
}

/// Within one ulp. The library takes each lane that underflows by itself, as a softmax's often do.
#[inline(always)]
fn single_exp(x: f32) -> f32 {
    const ROUNDER: f32 = 12582912.0; // a sum with it has an integer in its low bits
    const SERIES: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let vanishes = x < -104.0;
    let x = select(vanishes, 0.0, select(x > 89.0, 89.0, x));
    let rounded = x.mul_add(std::f32::consts::LOG2_E, ROUNDER);
    let (twos, count) = (rounded - ROUNDER, rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32);
    let rest = twos.mul_add(1.9046542e-9, twos.mul_add(-std::f32::consts::LN_2, x));
    let mut sum = 1.0f32 / 5040.0;
    for term in SERIES {
        sum = sum.mul_add(rest, term);
    }
    // Two factors, since neither the least nor the greatest power is a normal number.
    let power = |count: i32| f32::from_bits((count.wrapping_add(127) as u32) << 23);
    select(vanishes, 0.0, sum * power(count >> 1) * power(count - (count >> 1)))
}

impl Routine {
    /// Replaces `values` by the results.
    #[inline(never)]
    unsafe fn apply(&self, instructions: i32, is_double: bool, values: *mut u8, others: *const u8, bytes: usize) {
        #[cfg(target_arch = "x86_64")]
        if self.apply_library(instructions, is_double, values, others, bytes) {
            return;
        }
        match is_double {
            true => lane_by_lane(self.double, values.cast(), others.cast(), bytes),
            false => lane_by_lane(self.single, values.cast(), others.cast(), bytes),
        }
    }
}

unsafe fn lane_by_lane<T: Copy>(function: fn(T, T) -> T, values: *mut T, others: *const T, bytes: usize) {
    for lane in 0..bytes / size_of::<T>() {
        *values.add(lane) = function(*values.add(lane), *others.add(lane));
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{__m256, __m512};
    use std::ffi::{c_char, c_int, c_void};
    use std::mem::{size_of, transmute};

    use super::super::vector_launch::Instructions;

    const RTLD_LAZY: c_int = 1;

    unsafe extern "C" {
        fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }

    macro_rules! caller {
        ($name:ident, $vector:ty, $feature:literal) => {
            #[target_feature(enable = $feature)]
            #[allow(improper_ctypes_definitions)]
            unsafe fn $name(address: usize, values: *mut $vector, others: *const $vector, bytes: usize) {
                let function: extern "C" fn($vector, $vector) -> $vector = transmute(address);
                for index in 0..bytes / size_of::<$vector>() {
                    let value = values.add(index);
                    value.write_unaligned(function(value.read_unaligned(), others.add(index).read_unaligned()));
                }
            }
        };
    }
    caller!(call_avx512, __m512, "avx512f");
    caller!(call_avx2, __m256, "avx2");

    impl super::Routine {
        /// Returns whether the library has the function.
        #[inline(always)]
        pub unsafe fn apply_library(
            &self, instructions: i32, is_double: bool, values: *mut u8, others: *const u8, bytes: usize,
        ) -> bool {
            let is_wide = instructions == Instructions::Avx512 as i32;
            match *self.addresses[usize::from(is_double)].get_or_init(|| self.find(is_wide, is_double)) {
                0 => return false,
                address if is_wide => call_avx512(address, values.cast(), others.cast(), bytes),
                address => call_avx2(address, values.cast(), others.cast(), bytes),
            }
            true
        }

        /// By the names of x86-64's vector function ABI. Before glibc 2.35 there are few.
        unsafe fn find(&self, is_wide: bool, is_double: bool) -> usize {
            let (set, bytes) = if is_wide { ('e', 64) } else { ('d', 32) };
            let (lanes, suffix) = if is_double { (bytes / 8, "") } else { (bytes / 4, "f") };
            let symbol = format!("_ZGV{set}N{lanes}{}_{}{suffix}\0", "v".repeat(self.operands), self.name);
            let library = dlopen(c"libmvec.so.1".as_ptr(), RTLD_LAZY);
            if library.is_null() { 0 } else { dlsym(library, symbol.as_ptr().cast()) as usize }
        }
    }
}
