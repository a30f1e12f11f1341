//! What vector code needs. A gang is 16 or 32 threads, one in each lane of its arrays.

use std::hint::{black_box, select_unpredictable};
use std::mem::{size_of, transmute_copy, zeroed};

use super::block;
pub use super::vector_math::*;
use super::vector_launch::Instructions;
use crate::runtime::Dim3;

static NOTHING: u64 = 0;

/// LLVM would turn an `if` between two arrays into a choice of address, which it cannot vectorise.
#[inline(always)]
pub fn select<T>(condition: bool, then: T, otherwise: T) -> T {
    select_unpredictable(condition, then, otherwise)
}

/// Bit `n` is lane `n`'s.
#[inline(always)]
pub unsafe fn bits<const N: usize>(mask: [bool; N]) -> u32 {
    let half = |start| sixteen_bits(mask.as_ptr().add(start).cast::<[bool; 16]>().read());
    if N == 16 { half(0) } else { half(0) | half(16) << 16 }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn sixteen_bits(mask: [bool; 16]) -> u32 {
    use std::arch::x86_64::*;
    _mm_movemask_epi8(_mm_cmpgt_epi8(transmute_copy(&mask), _mm_setzero_si128())) as u32
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
unsafe fn sixteen_bits(mask: [bool; 16]) -> u32 {
    let [low, high] = transmute_copy::<_, [u64; 2]>(&mask).map(|bytes| bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56);
    (low | high << 8) as u32
}

#[inline(always)]
pub unsafe fn all<const N: usize>(mask: [bool; N]) -> bool {
    bits(mask) == u32::MAX >> (32 - N)
}

/// The highest lane of a mask that is not empty.
#[inline(always)]
pub unsafe fn last<const N: usize>(mask: [bool; N]) -> i32 {
    (bits(mask) | 1).ilog2() as i32
}

/// One lane's part of a gather. Without AVX-512 a mask would be a branch, so idle lanes read a spare cell.
#[inline(always)]
pub unsafe fn read<T: Copy>(instructions: i32, is_active: bool, place: *mut T) -> T {
    match instructions == Instructions::Avx512 as i32 {
        true if is_active => *place,
        true => zeroed(),
        false => *select(is_active, place, (&raw const NOTHING).cast_mut().cast()),
    }
}

/// One lane's part of a scatter, likewise.
#[inline(always)]
pub unsafe fn write<T>(instructions: i32, is_active: bool, place: *mut T, value: T) {
    let mut spare = 0u64;
    match instructions == Instructions::Avx512 as i32 {
        true if is_active => *place = value,
        true => {}
        false => *select(is_active, place, black_box(&raw mut spare).cast()) = value,
    }
}

/// Says which thread is about to call a function of the plain translation.
#[inline(always)]
pub fn enter(x: u32, y: u32, z: u32) {
    block::THREAD_IDX.set(Dim3 { x, y, z });
}

/// Each lane takes the value of the lane that it names.
#[inline(always)]
pub unsafe fn permuted<T: Copy>(instructions: i32, values: [T; 32], sources: [i32; 32]) -> [T; 32] {
    #[cfg(target_arch = "x86_64")]
    if instructions == Instructions::Avx512 as i32 && size_of::<T>() == 4 {
        use std::arch::x86_64::*;
        let ([low, high], [first, second]): ([__m512i; 2], [__m512i; 2]) =
            (transmute_copy(&[values; 2]), transmute_copy(&sources));
        let taken = [_mm512_permutex2var_epi32(low, first, high), _mm512_permutex2var_epi32(low, second, high)];
        return transmute_copy(&[taken; 2]);
    }
    let mut taken = values;
    for lane in 0..32 {
        taken[lane] = values[sources[lane] as usize % 32];
    }
    taken
}

/// An integer of 32 bits. No CPU divides vectors of those, but a `f64` gives their exact quotient.
pub trait Divisible: Copy {
    fn quotient(self, divisor: Self) -> Self;
    fn rest(self, divisor: Self) -> Self;
}

macro_rules! divisions {
    ($($integer:ty)*) => {$(
        impl Divisible for $integer {
            #[inline(always)]
            fn quotient(self, divisor: Self) -> Self {
                // `MIN / -1` wraps, to what `MIN / 1` gives.
                let is_awkward = (divisor == 0) | (Self::MIN != 0) & (self == Self::MIN) & (divisor == !0);
                let real = f64::from(self) / f64::from(select(is_awkward, 1, divisor));
                select(divisor == 0, !0, unsafe { real.to_int_unchecked() })
            }

            #[inline(always)]
            fn rest(self, divisor: Self) -> Self {
                select(divisor == 0, !0, self.wrapping_sub(self.quotient(divisor).wrapping_mul(divisor)))
            }
        }
    )*};
}
divisions!(i32 u32);

/// As `gpu_div`.
#[inline(always)]
pub fn quotient<T: Divisible>(dividend: T, divisor: T) -> T {
    dividend.quotient(divisor)
}

/// As `gpu_rem`.
#[inline(always)]
pub fn rest<T: Divisible>(dividend: T, divisor: T) -> T {
    dividend.rest(divisor)
}

/// A GPU's conversion. LLVM does Rust's own `as` one lane at a time.
pub trait Truncate<Integer> {
    fn truncate(self) -> Integer;
}

macro_rules! truncations {
    ($($name:ident -> $integer:ty),*) => {$(
        truncations!(@from f32 => $integer);
        truncations!(@from f64 => $integer);

        #[inline(always)]
        pub fn $name(real: impl Truncate<$integer>) -> $integer {
            real.truncate()
        }
    )*};
    (@from $real:ty => $integer:ty) => {
        impl Truncate<$integer> for $real {
            #[inline(always)]
            fn truncate(self) -> $integer {
                let (is_low, is_high) = (self <= <$integer>::MIN as Self, self >= <$integer>::MAX as Self);
                let inside = unsafe { select(is_low | is_high | self.is_nan(), 0.0, self).to_int_unchecked() };
                let of_nan = if size_of::<(Self, $integer)>() == 8 { 0 } else { 1 << (<$integer>::BITS - 1) };
                select(is_low, <$integer>::MIN, select(is_high, <$integer>::MAX, select(self.is_nan(), of_nan, inside)))
            }
        }
    };
}
truncations!(to_i32 -> i32, to_u32 -> u32, to_i64 -> i64, to_u64 -> u64);
