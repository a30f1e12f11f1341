//! C's pointer arithmetic, initialisers and `volatile`, and shared arrays.

pub use core::ffi::c_void;
pub use core::mem::zeroed;
pub use core::ptr::{null, null_mut};

use super::processor;

/// Any integer, as C allows between brackets.
pub trait Subscript: Copy {
    fn to_isize(self) -> isize;
}

macro_rules! subscripts {
    ($($integer:ty)*) => {$(
        impl Subscript for $integer {
            #[inline(always)]
            fn to_isize(self) -> isize {
                self as isize
            }
        }
    )*};
}
subscripts!(i8 u8 i16 u16 i32 u32 i64 u64);

/// Results may lie outside the allocation, as they often do in kernels that never use them.
pub trait PointerArithmetic {
    /// C's `pointer + count`.
    fn at(self, count: impl Subscript) -> Self;
    /// C's `pointer - count`.
    fn back(self, count: impl Subscript) -> Self;
}

pub trait ArrayPointer {
    type Item;
    /// C's `&(*pointer)[index]`, with no check of the bounds.
    fn item(self, index: impl Subscript) -> Self::Item;
}

macro_rules! pointers {
    ($($mutability:tt)*) => {$(
        impl<T> PointerArithmetic for *$mutability T {
            #[inline(always)]
            fn at(self, count: impl Subscript) -> Self {
                self.wrapping_offset(count.to_isize())
            }

            #[inline(always)]
            fn back(self, count: impl Subscript) -> Self {
                self.wrapping_offset(count.to_isize().wrapping_neg())
            }
        }

        impl<T, const N: usize> ArrayPointer for *$mutability [T; N] {
            type Item = *$mutability T;

            #[inline(always)]
            fn item(self, index: impl Subscript) -> Self::Item {
                self.cast::<T>().at(index)
            }
        }
    )*};
}
pointers!(const mut);

/// A pointer to the first element of a `__shared__` array. Each use of the macro declares another one.
#[macro_export]
macro_rules! shared_array {
    ($element:ty; $count:expr) => {
        $crate::shared!([$element; $count]).cast::<$element>()
    };
}
pub use shared_array;

/// An array that starts with `items` and is zero from there on.
pub const unsafe fn zero_padded<T: Copy, const GIVEN: usize, const N: usize>(items: [T; GIVEN]) -> [T; N] {
    const { assert!(GIVEN <= N) };
    let mut array: [T; N] = zeroed();
    (&raw mut array).cast::<[T; GIVEN]>().write(items);
    array
}

#[inline(always)]
pub unsafe fn volatile_read<T>(place: *const T) -> T {
    processor::before_volatile_access();
    place.read_volatile()
}

#[inline(always)]
pub unsafe fn volatile_write<T>(place: *mut T, value: T) {
    processor::before_volatile_access();
    place.write_volatile(value);
}
