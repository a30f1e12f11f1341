//! A kernel that runs into a bad address fails its launch. One that overflows its stack ends the process.

use std::ffi::{c_int, c_void};
use std::sync::{Once, OnceLock};
use std::{mem, ptr};

use super::block;
use super::grid::Fault;

const SIGSEGV: c_int = 11;
/// The handler may never return, so the signal must not be blocked while it runs.
const SA_SIGINFO_ONSTACK_NODEFER: c_int = 0x4800_0004;
const SS_DISABLE: c_int = 2;
const STDERR: c_int = 2;
const SIGNAL_STACK_BYTES: usize = 64 << 10;

#[repr(C)]
struct SignalAction {
    handler: usize,
    mask: [u64; 16],
    flags: c_int,
    restorer: usize,
}

#[repr(C)]
struct SignalInfo {
    number_errno_code: [c_int; 3],
    address: usize,
}

#[repr(C)]
struct SignalStack {
    start: *mut u8,
    flags: c_int,
    bytes: usize,
}

unsafe extern "C" {
    fn sigaction(signal: c_int, new: *const SignalAction, old: *mut SignalAction) -> c_int;
    fn sigaltstack(new: *const SignalStack, old: *mut SignalStack) -> c_int;
    fn write(file: c_int, data: *const c_void, bytes: usize) -> isize;
}

static HOST_ACTION: OnceLock<SignalAction> = OnceLock::new();

/// Prepares the calling OS thread for running kernels.
pub fn watch_this_thread() {
    static INSTALL: Once = Once::new();
    thread_local!(static HANDLER_STACK: Option<HandlerStack> = HandlerStack::unless_present());

    // A launch from an exit handler comes after the thread's variables are gone, and goes unwatched.
    let _ = HANDLER_STACK.try_with(|_| {});
    INSTALL.call_once(|| unsafe {
        let mut action: SignalAction = mem::zeroed();
        sigaction(SIGSEGV, ptr::null(), &mut action);
        HOST_ACTION.get_or_init(|| action);
        let handler = handle_fault as *const () as usize;
        sigaction(
            SIGSEGV,
            &SignalAction { handler, flags: SA_SIGINFO_ONSTACK_NODEFER, ..mem::zeroed() },
            ptr::null_mut(),
        );
    });
}

/// Returning repeats the access, which then meets whatever the host program had arranged.
unsafe extern "C" fn handle_fault(_signal: c_int, info: &SignalInfo, _context: *mut c_void) {
    if let Some(block) = block::running().as_ref() {
        let has_overflowed = block.guards(info.address);
        let message = match has_overflowed {
            true => "decuda: stack overflow in a kernel\n",
            false => "decuda: illegal memory access in a kernel\n",
        };
        write(STDERR, message.as_ptr().cast(), message.len());
        // A stack may run out inside `printf` or `malloc`, whose lock would then stay held.
        if !has_overflowed {
            block::abandon(Fault::IllegalAddress);
        }
    }
    sigaction(SIGSEGV, HOST_ACTION.get().unwrap(), ptr::null_mut());
}

/// Room for the handler, which cannot use the stack that has just overflowed.
struct HandlerStack {
    _memory: Vec<u8>,
}

impl HandlerStack {
    const DISABLED: SignalStack =
        SignalStack { start: ptr::null_mut(), flags: SS_DISABLE, bytes: SIGNAL_STACK_BYTES };

    fn unless_present() -> Option<HandlerStack> {
        let mut present = Self::DISABLED;
        unsafe { sigaltstack(ptr::null(), &mut present) };
        (present.flags & SS_DISABLE != 0).then(|| {
            let mut memory = Vec::with_capacity(SIGNAL_STACK_BYTES);
            let stack = SignalStack { start: memory.as_mut_ptr(), flags: 0, bytes: SIGNAL_STACK_BYTES };
            unsafe { sigaltstack(&stack, ptr::null_mut()) };
            HandlerStack { _memory: memory }
        })
    }
}

impl Drop for HandlerStack {
    fn drop(&mut self) {
        unsafe { sigaltstack(&Self::DISABLED, ptr::null_mut()) };
    }
}
