//! The built-ins that differ between processors, for a GPU. `cpu/builtins.rs` documents them.

use core::arch::{asm, global_asm, nvptx};
use core::ffi::CStr;

use crate::runtime::Dim3;

macro_rules! indices {
    ($($name:ident = $x:ident, $y:ident, $z:ident;)*) => {$(
        #[inline(always)]
        pub fn $name() -> Dim3 {
            unsafe { Dim3 { x: nvptx::$x() as u32, y: nvptx::$y() as u32, z: nvptx::$z() as u32 } }
        }
    )*};
}
indices! {
    thread_idx = _thread_idx_x, _thread_idx_y, _thread_idx_z;
    block_idx = _block_idx_x, _block_idx_y, _block_idx_z;
    block_dim = _block_dim_x, _block_dim_y, _block_dim_z;
    grid_dim = _grid_dim_x, _grid_dim_y, _grid_dim_z;
}

#[inline(always)]
pub unsafe fn sync_threads() {
    nvptx::_syncthreads();
}

#[inline(always)]
pub unsafe fn sync_threads_count(vote: bool) -> i32 {
    super::barrier_count(vote.into())
}

#[inline(always)]
pub unsafe fn sync_warp(mask: u32) {
    super::barrier_warp(mask);
}

#[inline(always)]
pub unsafe fn warp_ballot(mask: u32, vote: bool) -> u32 {
    super::ballot(mask, vote)
}

#[inline(always)]
pub unsafe fn active_mask() -> u32 {
    super::active_mask()
}

#[inline(always)]
pub unsafe fn call_site<T>(call: impl FnOnce() -> T) -> T {
    call()
}

#[inline(always)]
pub unsafe fn reconverge() {}

#[inline(always)]
pub unsafe fn spin_hint() {}

#[inline(always)]
pub unsafe fn block_fence() {
    asm!("membar.cta;", options(nostack));
}

#[inline(always)]
pub unsafe fn device_fence() {
    asm!("membar.sys;", options(nostack));
}

#[inline(always)]
pub unsafe fn trap() -> ! {
    nvptx::trap()
}

#[inline(always)]
pub unsafe fn assertion_failed(condition: &CStr, file: &CStr, line: u32, function: &CStr) -> ! {
    nvptx::__assert_fail(condition.as_ptr().cast(), file.as_ptr().cast(), line, function.as_ptr().cast());
    nvptx::trap()
}

global_asm!(".extern .shared .align 16 .b8 decuda_dynamic_shared[];");

#[inline(always)]
pub fn dynamic_shared<T>() -> *mut T {
    let address: usize;
    unsafe {
        asm!("cvta.shared.u64 {}, decuda_dynamic_shared;", out(reg64) address, options(pure, nomem, nostack))
    };
    address as *mut T
}

/// Rust has no address spaces, so the variable is declared in PTX, under a name made from its place.
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        mod __variable {
            #[allow(unused_imports)]
            use super::*;
            pub const ID: u64 =
                $crate::runtime::processor::hash(concat!(module_path!(), line!(), ':', column!()));
            ::core::arch::global_asm!(
                ".shared .align {alignment} .b8 shared_{id}[{bytes}];",
                id = const ID,
                alignment = const ::core::mem::align_of::<(u128, $type)>(),
                bytes = const ::core::mem::size_of::<$type>(),
            );
        }
        let __address: usize;
        ::core::arch::asm!(
            "cvta.shared.u64 {}, shared_{};",
            out(reg64) __address,
            const __variable::ID,
            options(pure, nomem, nostack),
        );
        __address as *mut $type
    }};
}

#[macro_export]
macro_rules! printf {
    ($format:literal $(, $argument:expr)* $(,)?) => {
        $crate::runtime::processor::PrintArguments::<{ [$(stringify!($argument),)* ""].len() }>::EMPTY
            $(.with($argument))*
            .print($format)
    };
}

/// Exports a kernel under `symbol`, as an entry of the PTX module.
#[macro_export]
macro_rules! entry_point {
    ($symbol:ident => $kernel:ident($($parameter:ident: $type:ty),* $(,)?) $($gangs:tt)*) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "ptx-kernel" fn $symbol($($parameter: $type),*) {
            self::$kernel($($parameter),*)
        }
    };
}

pub use {entry_point, printf, shared};
