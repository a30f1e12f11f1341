//! CUDA's atomic functions. Each returns the old value, and orders no other access.

use core::sync::atomic::{AtomicI32, AtomicI64, AtomicU32, AtomicU64, Ordering::Relaxed};

use super::processor;

/// A number that atomic additions and exchanges accept.
pub trait AtomicNumber: Copy {
    unsafe fn fetch_add(cell: *mut Self, value: Self) -> Self;
    unsafe fn swap(cell: *mut Self, value: Self) -> Self;
}

/// An integer that every atomic function accepts.
pub trait AtomicInteger: AtomicNumber {
    unsafe fn fetch_sub(cell: *mut Self, value: Self) -> Self;
    unsafe fn fetch_min(cell: *mut Self, value: Self) -> Self;
    unsafe fn fetch_max(cell: *mut Self, value: Self) -> Self;
    unsafe fn fetch_and(cell: *mut Self, value: Self) -> Self;
    unsafe fn fetch_or(cell: *mut Self, value: Self) -> Self;
    unsafe fn fetch_xor(cell: *mut Self, value: Self) -> Self;
    unsafe fn compare_and_swap(cell: *mut Self, expected: Self, desired: Self) -> Self;
}

macro_rules! methods {
    ($atomic:ty: $($method:ident)*) => {$(
        #[inline(always)]
        unsafe fn $method(cell: *mut Self, value: Self) -> Self {
            <$atomic>::from_ptr(cell).$method(value, Relaxed)
        }
    )*};
}

macro_rules! integers {
    ($($integer:ty => $atomic:ty),*) => {$(
        impl AtomicNumber for $integer {
            methods!($atomic: fetch_add swap);
        }

        impl AtomicInteger for $integer {
            methods!($atomic: fetch_sub fetch_min fetch_max fetch_and fetch_or fetch_xor);

            #[inline(always)]
            unsafe fn compare_and_swap(cell: *mut Self, expected: Self, desired: Self) -> Self {
                let cell = <$atomic>::from_ptr(cell);
                let (Ok(old) | Err(old)) = cell.compare_exchange(expected, desired, Relaxed, Relaxed);
                old
            }
        }
    )*};
}
integers!(i32 => AtomicI32, u32 => AtomicU32, i64 => AtomicI64, u64 => AtomicU64);

macro_rules! floats {
    ($($float:ty => $add:path),*) => {$(
        impl AtomicNumber for $float {
            #[inline(always)]
            unsafe fn fetch_add(cell: *mut Self, value: Self) -> Self {
                $add(cell, value)
            }

            #[inline(always)]
            unsafe fn swap(cell: *mut Self, value: Self) -> Self {
                Self::from_bits(AtomicNumber::swap(cell.cast(), value.to_bits()))
            }
        }
    )*};
}
floats!(f32 => processor::fetch_add_f32, f64 => processor::fetch_add_f64);

macro_rules! functions {
    ($($name:ident<$bound:ident>($($operand:ident),*) => $method:ident;)*) => {$(
        #[inline(always)]
        pub unsafe fn $name<T: $bound>(cell: *mut T, $($operand: T),*) -> T {
            processor::before_atomic();
            T::$method(cell, $($operand),*)
        }
    )*};
}
functions! {
    atomic_add<AtomicNumber>(value) => fetch_add;
    atomic_exchange<AtomicNumber>(value) => swap;
    atomic_sub<AtomicInteger>(value) => fetch_sub;
    atomic_min<AtomicInteger>(value) => fetch_min;
    atomic_max<AtomicInteger>(value) => fetch_max;
    atomic_and<AtomicInteger>(value) => fetch_and;
    atomic_or<AtomicInteger>(value) => fetch_or;
    atomic_xor<AtomicInteger>(value) => fetch_xor;
    atomic_cas<AtomicInteger>(expected, desired) => compare_and_swap;
}
