//! The CPU half: blocks are spread over the cores. The threads of a block run as vector code, or take turns
//! as fibers.

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
compile_error!("decuda runs kernels on the CPU only under Linux, on x86-64 and AArch64");

mod block;
pub mod builtins;
mod fiber;
pub mod gang;
mod grid;
pub mod math;
mod overflow;
mod pool;
pub mod vector_launch;
mod vector_math;
mod warp;

use std::cell::Cell;
use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::Shuffle;
use warp::{Partners, Request};

/// Few enough for a spin lock to make progress, and enough that plain counting needs no fibers.
const ATOMICS_PER_PAUSE: u8 = 128;

unsafe extern "C" {
    pub fn printf(format: *const c_char, ...) -> c_int;
}

/// Taking turns at every access ends spin-waits, and keeps lanes in step as older reductions assume.
#[inline(always)]
pub unsafe fn before_volatile_access() {
    block::pause(1);
}

#[inline(always)]
pub unsafe fn before_atomic() {
    thread_local!(static ATOMICS: Cell<u8> = const { Cell::new(0) });
    ATOMICS.set((ATOMICS.get() + 1) % ATOMICS_PER_PAUSE);
    if ATOMICS.get() == 0 {
        block::pause(ATOMICS_PER_PAUSE.into());
    }
}

macro_rules! float_addition {
    ($name:ident, $float:ident, $atomic:ident) => {
        #[inline]
        pub unsafe fn $name(cell: *mut $float, value: $float) -> $float {
            let cell = $atomic::from_ptr(cell.cast());
            let mut old = cell.load(Relaxed);
            let sum = |old| ($float::from_bits(old) + value).to_bits();
            while let Err(actual) = cell.compare_exchange_weak(old, sum(old), Relaxed, Relaxed) {
                old = actual;
            }
            $float::from_bits(old)
        }
    };
}
float_addition!(fetch_add_f32, f32, AtomicU32);
float_addition!(fetch_add_f64, f64, AtomicU64);

/// PTX's `shfl.sync`: a lane whose source lies outside its segment reads itself.
pub unsafe fn shuffle(mode: Shuffle, mask: u32, value: u32, operand: u32, width: u32) -> u32 {
    let (lane, operand, within) = (block::lane(), operand % 32, width.wrapping_sub(1) % 32);
    let (first, last) = (lane & !within, lane | within);
    let source = match mode {
        Shuffle::Index => first | operand & within,
        Shuffle::Up if lane >= first + operand => lane - operand,
        Shuffle::Down if lane + operand <= last => lane + operand,
        Shuffle::Xor if lane ^ operand <= last => lane ^ operand,
        _ => lane,
    };
    block::meet_warp(Request { partners: Partners::Mask(mask), value, source: Some(source as u8) })
}
