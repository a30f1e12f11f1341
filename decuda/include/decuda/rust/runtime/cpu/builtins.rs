//! The built-ins that differ between processors, for a CPU. `gpu/builtins.rs` has the same ones.

use std::cell::UnsafeCell;
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::panic::Location;
use std::sync::atomic::{compiler_fence, fence, Ordering::SeqCst};

use super::block;
pub use super::gang;
pub use super::grid::Fault;
use super::warp::{Partners, Request};
use crate::runtime::Dim3;

#[inline(always)]
pub fn thread_idx() -> Dim3 {
    block::THREAD_IDX.get()
}

#[inline(always)]
pub fn block_idx() -> Dim3 {
    block::BLOCK_IDX.get()
}

#[inline(always)]
pub fn block_dim() -> Dim3 {
    block::BLOCK_DIM.get()
}

#[inline(always)]
pub fn grid_dim() -> Dim3 {
    block::GRID_DIM.get()
}

pub unsafe fn sync_threads() {
    block::meet_block(false);
}

pub unsafe fn sync_threads_count(vote: bool) -> i32 {
    block::meet_block(vote)
}

pub unsafe fn sync_warp(mask: u32) {
    warp_ballot(mask, false);
}

pub unsafe fn warp_ballot(mask: u32, vote: bool) -> u32 {
    block::meet_warp(Request { partners: Partners::Mask(mask), value: vote.into(), source: None })
}

/// The lanes that came here through the same calls, after those further up in the source have caught up.
#[track_caller]
pub unsafe fn active_mask() -> u32 {
    call_site(|| block::meet_warp(Request { partners: Partners::SamePath, value: 1, source: None }))
}

/// Wraps each call that leads to `active_mask`, so that lanes from different branches stay apart.
#[track_caller]
pub unsafe fn call_site<T>(call: impl FnOnce() -> T) -> T {
    let site = Location::caller();
    block::with_call_path(|path| path.push((site.line(), site.column())));
    let result = call();
    block::with_call_path(|path| path.truncate(path.len() - 1));
    result
}

/// Waits for the lanes that are further up in the source, as a GPU does after a branch.
#[track_caller]
pub unsafe fn reconverge() {
    active_mask();
}

/// Says that this thread may be waiting for another, so the rest of its warp should not wait for it.
pub unsafe fn spin_hint() {
    block::note_spinning();
}

/// The threads of a block share one OS thread, so only the compiler could reorder for them.
#[inline(always)]
pub unsafe fn block_fence() {
    super::before_atomic();
    compiler_fence(SeqCst);
}

#[inline(always)]
pub unsafe fn device_fence() {
    super::before_atomic();
    fence(SeqCst);
}

pub unsafe fn trap() -> ! {
    block::abandon(Fault::Trap)
}

pub unsafe fn assertion_failed(condition: &CStr, file: &CStr, line: u32, function: &CStr) -> ! {
    let [condition, file, function] = [condition, file, function].map(CStr::to_string_lossy);
    let [block, thread] = [block_idx(), thread_idx()].map(|Dim3 { x, y, z }| format!("[{x},{y},{z}]"));
    eprintln!("{file}:{line}: {function}: block: {block}, thread: {thread} Assertion `{condition}` failed.");
    block::abandon(Fault::Assertion)
}

/// The start of the block's `extern __shared__` memory.
#[inline(always)]
pub fn dynamic_shared<T>() -> *mut T {
    block::DYNAMIC_SHARED.get().cast()
}

#[doc(hidden)]
#[repr(align(16))]
pub struct SharedCell<T>(pub UnsafeCell<MaybeUninit<T>>);

/// A pointer to a `__shared__` variable of this type. Each use of the macro declares another one.
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        use ::std::{cell::UnsafeCell as __Cell, mem::MaybeUninit as __Bytes};
        ::std::thread_local! {
            static __SHARED: $crate::runtime::SharedCell<$type> =
                const { $crate::runtime::SharedCell(__Cell::new(__Bytes::uninit())) };
        }
        __SHARED.with(|__cell| __cell.0.get().cast::<$type>())
    }};
}

/// CUDA's `printf`. The format is a C string literal, and the arguments have had C's promotions.
#[macro_export]
macro_rules! printf {
    ($format:literal $(, $argument:expr)* $(,)?) => {
        $crate::runtime::processor::printf($format.as_ptr() $(, $argument)*)
    };
}

/// Exports a kernel under `symbol`, as a C function that runs a whole launch and returns a `cudaError_t`.
#[macro_export]
macro_rules! entry_point {
    ($symbol:ident => $kernel:ident($($parameter:ident: $type:ty),* $(,)?) $($gangs:tt)*) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $symbol(
            __launch: &$crate::runtime::Launch,
            mut __arguments: *const *const ::core::ffi::c_void,
        ) -> i32 {
            $(
                let $parameter = (*__arguments).cast::<$type>().read_unaligned();
                __arguments = __arguments.add(1);
            )*
            use $crate::runtime::processor::vector_launch::run_kernel as __run;
            let __outcome = __run!(__launch, $kernel($($parameter: $type),*) $($gangs)*);
            __outcome.map_or_else(|__fault| __fault as i32, |()| 0)
        }
    };
}

pub use {entry_point, printf, shared};
