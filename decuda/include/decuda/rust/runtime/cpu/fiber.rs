//! Fibers: stacks with guard pages, and the switch from one to another.

use std::arch::asm;
use std::ffi::{c_int, c_void};
use std::sync::Mutex;
use std::{io, ptr};

/// Twice the local memory that CUDA allows a thread. Only the pages in use take up memory.
const STACK_BYTES: usize = 1 << 20;
/// A whole number of pages everywhere. rustc probes large frames, so none can step over it.
const GUARD_BYTES: usize = 64 << 10;

const PROT_NONE: c_int = 0;
const PROT_READ_WRITE: c_int = 3;
const MAP_PRIVATE_ANONYMOUS_NORESERVE: c_int = 0x4022;

unsafe extern "C" {
    fn mmap(
        at: *mut c_void,
        bytes: usize,
        access: c_int,
        flags: c_int,
        file: c_int,
        offset: i64,
    ) -> *mut c_void;
    fn mprotect(at: *mut c_void, bytes: usize, access: c_int) -> c_int;
}

/// The addresses of the stacks that no block is using.
static SPARE_STACKS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

pub struct Stack {
    guard: usize,
}

impl Stack {
    pub fn new() -> Stack {
        let spare = SPARE_STACKS.lock().unwrap().pop();
        Stack { guard: spare.unwrap_or_else(map_stack) }
    }

    pub fn guards(&self, address: usize) -> bool {
        (self.guard..self.guard + GUARD_BYTES).contains(&address)
    }

    /// A fiber that will call `entry` on this stack.
    pub fn start(&self, entry: unsafe extern "C" fn() -> !) -> Fiber {
        // Stacks that all began at one page offset would compete for the same few cache sets.
        let stagger = self.guard / (GUARD_BYTES + STACK_BYTES) % 64 * 192;
        let frame = (self.guard + GUARD_BYTES + STACK_BYTES - stagger - FIRST_FRAME_BYTES) as *mut usize;
        unsafe {
            // The zeros are a null return address, at which a backtrace ends.
            frame.cast::<u8>().write_bytes(0, FIRST_FRAME_BYTES);
            frame.write(entry as usize);
        }
        Fiber(frame)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        SPARE_STACKS.lock().unwrap().push(self.guard);
    }
}

fn map_stack() -> usize {
    let bytes = GUARD_BYTES + STACK_BYTES;
    unsafe {
        let start = mmap(ptr::null_mut(), bytes, PROT_READ_WRITE, MAP_PRIVATE_ANONYMOUS_NORESERVE, -1, 0);
        let mapped = start as isize != -1 && mprotect(start, GUARD_BYTES, PROT_NONE) == 0;
        assert!(mapped, "decuda: cannot map a stack for a kernel's thread: {}", io::Error::last_os_error());
        start as usize
    }
}

/// A suspended fiber: its stack pointer, which points at the address to resume from.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Fiber(*mut usize);

impl Fiber {
    pub const NONE: Fiber = Fiber(ptr::null_mut());
}

#[cfg(target_arch = "x86_64")]
const FIRST_FRAME_BYTES: usize = 16;
#[cfg(target_arch = "aarch64")]
const FIRST_FRAME_BYTES: usize = 32;

/// Suspends the running fiber into `from`, then resumes the one in `to`. They may be the same place.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub unsafe fn switch(from: *mut Fiber, to: *const Fiber) {
    // The compiler saves what is listed as clobbered; rbx and rbp cannot be listed.
    asm!(
        "push rbx",
        "push rbp",
        "lea rax, [rip + 2f]",
        "push rax",
        "mov [rdi], rsp",
        "mov rsp, [rsi]",
        "pop rax",
        "jmp rax",
        "2:",
        "pop rbp",
        "pop rbx",
        in("rdi") from,
        in("rsi") to,
        out("r12") _, out("r13") _, out("r14") _, out("r15") _,
        clobber_abi("C"),
    );
}

/// Suspends the running fiber into `from`, then resumes the one in `to`. They may be the same place.
#[cfg(target_arch = "aarch64")]
#[inline(always)]
pub unsafe fn switch(from: *mut Fiber, to: *const Fiber) {
    // The compiler saves what is listed as clobbered; x19 and x29 cannot be listed.
    asm!(
        "adr x16, 2f",
        "stp x16, x30, [sp, #-32]!",
        "stp x19, x29, [sp, #16]",
        "mov x16, sp",
        "str x16, [x0]",
        "ldr x16, [x1]",
        "mov sp, x16",
        "ldp x19, x29, [sp, #16]",
        "ldp x16, x30, [sp], #32",
        "br x16",
        "2:",
        "hint #36", // bti j, the landing pad for that branch
        in("x0") from,
        in("x1") to,
        out("x20") _, out("x21") _, out("x22") _, out("x23") _, out("x24") _,
        out("x25") _, out("x26") _, out("x27") _, out("x28") _,
        clobber_abi("C"),
    );
}
