//! Votes and shuffles among the 32 lanes of a warp.

use core::mem::{size_of, transmute_copy};

use super::processor::{self, builtins::warp_ballot};

/// How a shuffle finds the lane to read from.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub enum Shuffle {
    Index,
    Up,
    Down,
    Xor,
}

#[inline(always)]
pub unsafe fn warp_vote_any(mask: u32, vote: bool) -> bool {
    warp_ballot(mask, vote) != 0
}

#[inline(always)]
pub unsafe fn warp_vote_all(mask: u32, vote: bool) -> bool {
    warp_ballot(mask, !vote) == 0
}

/// `T` is a number of 32 or 64 bits.
#[inline(always)]
unsafe fn shuffle<T: Copy>(mode: Shuffle, mask: u32, value: T, operand: i32, width: i32) -> T {
    const { assert!(size_of::<T>() == 4 || size_of::<T>() == 8) };
    let (operand, width) = (operand as u32, width as u32);
    let first = processor::shuffle(mode, mask, transmute_copy(&value), operand, width);
    if size_of::<T>() == 4 {
        return transmute_copy(&first);
    }
    let [_, second]: [u32; 2] = transmute_copy(&value);
    transmute_copy(&[first, processor::shuffle(mode, mask, second, operand, width)])
}

#[inline(always)]
pub unsafe fn warp_shuffle<T: Copy>(mask: u32, value: T, lane: i32, width: i32) -> T {
    shuffle(Shuffle::Index, mask, value, lane, width)
}

#[inline(always)]
pub unsafe fn warp_shuffle_up<T: Copy>(mask: u32, value: T, delta: i32, width: i32) -> T {
    shuffle(Shuffle::Up, mask, value, delta, width)
}

#[inline(always)]
pub unsafe fn warp_shuffle_down<T: Copy>(mask: u32, value: T, delta: i32, width: i32) -> T {
    shuffle(Shuffle::Down, mask, value, delta, width)
}

#[inline(always)]
pub unsafe fn warp_shuffle_xor<T: Copy>(mask: u32, value: T, lane_mask: i32, width: i32) -> T {
    shuffle(Shuffle::Xor, mask, value, lane_mask, width)
}
