//! The GPU half: PTX instructions.
//!
//! Whatever makes threads meet is bound to an LLVM intrinsic and never to `asm!`, which the optimiser
//! would be free to copy into both arms of a branch.

pub mod builtins;
mod libm;
pub mod math;

use core::arch::{asm, nvptx};
use core::ffi::CStr;
use core::mem::{align_of, size_of};

use super::Shuffle;

#[allow(improper_ctypes)]
unsafe extern "unadjusted" {
    #[link_name = "llvm.nvvm.barrier0.popc"]
    fn barrier_count(vote: i32) -> i32;
    #[link_name = "llvm.nvvm.bar.warp.sync"]
    fn barrier_warp(mask: u32);
    #[link_name = "llvm.nvvm.vote.ballot.sync"]
    fn ballot(mask: u32, vote: bool) -> u32;
    #[link_name = "llvm.nvvm.activemask"]
    fn active_mask() -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.idx.i32"]
    fn shuffle_index(mask: u32, value: u32, operand: u32, bounds: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.up.i32"]
    fn shuffle_up(mask: u32, value: u32, operand: u32, bounds: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.down.i32"]
    fn shuffle_down(mask: u32, value: u32, operand: u32, bounds: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.bfly.i32"]
    fn shuffle_xor(mask: u32, value: u32, operand: u32, bounds: u32) -> u32;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { nvptx::trap() }
}

#[inline(always)]
pub unsafe fn before_volatile_access() {}

#[inline(always)]
pub unsafe fn before_atomic() {}

#[inline(always)]
pub unsafe fn fetch_add_f32(cell: *mut f32, value: f32) -> f32 {
    let old;
    asm!("atom.add.f32 {}, [{}], {};", out(reg32) old, in(reg64) cell, in(reg32) value, options(nostack));
    old
}

#[inline(always)]
pub unsafe fn fetch_add_f64(cell: *mut f64, value: f64) -> f64 {
    let old;
    asm!("atom.add.f64 {}, [{}], {};", out(reg64) old, in(reg64) cell, in(reg64) value, options(nostack));
    old
}

#[inline(always)]
pub unsafe fn shuffle(mode: Shuffle, mask: u32, value: u32, operand: u32, width: u32) -> u32 {
    let segments = 32u32.wrapping_sub(width) << 8;
    match mode {
        Shuffle::Index => shuffle_index(mask, value, operand, segments | 31),
        Shuffle::Up => shuffle_up(mask, value, operand, segments),
        Shuffle::Down => shuffle_down(mask, value, operand, segments | 31),
        Shuffle::Xor => shuffle_xor(mask, value, operand, segments | 31),
    }
}

/// FNV-1a.
pub const fn hash(text: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325, text.as_bytes());
    while let [byte, others @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), others);
    }
    hash
}

/// Up to `N` arguments of `printf`, each at its natural alignment.
pub struct PrintArguments<const N: usize> {
    words: [u64; N],
    used_bytes: usize,
}

impl<const N: usize> PrintArguments<N> {
    pub const EMPTY: Self = Self { words: [0; N], used_bytes: 0 };

    #[inline(always)]
    pub unsafe fn with<T>(mut self, value: T) -> Self {
        let offset = self.used_bytes.next_multiple_of(align_of::<T>());
        self.words.as_mut_ptr().byte_add(offset).cast::<T>().write(value);
        self.used_bytes = offset + size_of::<T>();
        self
    }

    #[inline(always)]
    pub unsafe fn print(self, format: &CStr) -> i32 {
        nvptx::vprintf(format.as_ptr().cast(), self.words.as_ptr().cast())
    }
}
