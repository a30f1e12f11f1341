//! Runs the threads of a block on one OS thread.
//!
//! A fiber takes one CUDA thread after another, so a kernel that never waits costs no switch and only
//! one stack. A thread that must wait keeps its fiber, and another fiber carries on. Next to run is a
//! thread whose wait is over, else one that has not started, else the one that paused longest ago.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Arc;
use std::{mem, ptr, thread};

use super::fiber::{self, Fiber, Stack};
use super::grid::{Fault, Grid};
use super::warp::{lanes, CallPath, Request, Warp};
use crate::runtime::Dim3;

/// After this many accesses for each thread, with none finishing, a block may be waiting for another.
const ACCESSES_PER_STALL: usize = 1024;

const UNSET: Dim3 = Dim3 { x: 0, y: 0, z: 0 };

thread_local! {
    pub static THREAD_IDX: Cell<Dim3> = const { Cell::new(UNSET) };
    pub static BLOCK_IDX: Cell<Dim3> = const { Cell::new(UNSET) };
    pub static BLOCK_DIM: Cell<Dim3> = const { Cell::new(UNSET) };
    pub static GRID_DIM: Cell<Dim3> = const { Cell::new(UNSET) };
    pub static DYNAMIC_SHARED: Cell<*mut u8> = const { Cell::new(ptr::null_mut()) };
    static RUNNING: Cell<*mut Block> = const { Cell::new(ptr::null_mut()) };
}

/// The block on this OS thread, or null. No reference to it may live across a switch of fibers.
pub fn running() -> *mut Block {
    RUNNING.get()
}

#[derive(Clone, Copy)]
#[repr(align(1024))]
struct SharedKilobyte {
    _bytes: [u8; 1024],
}

/// All that a launch from C++ can ask for.
const NEAR_KILOBYTES: usize = 96;

/// Runs the blocks with these linear indices, until one faults.
pub fn run_each(grid: &Arc<Grid>, indices: impl Iterator<Item = u64>) {
    let launch = grid.launch;
    // Beside the other shared variables, so that PTX's addresses of 32 bits reach them all.
    let mut shared = super::builtins::shared!([SharedKilobyte; NEAR_KILOBYTES]).cast::<SharedKilobyte>();
    let (kilobytes, mut far) = (launch.shared_bytes.div_ceil(1024), Vec::new());
    if kilobytes > NEAR_KILOBYTES {
        far.reserve(kilobytes);
        shared = far.as_mut_ptr();
    }
    unsafe { shared.write_bytes(0, kilobytes) };
    let mut block = Block::new(Arc::clone(grid));
    let block = &raw mut block;
    GRID_DIM.set(launch.grid);
    BLOCK_DIM.set(launch.block);
    DYNAMIC_SHARED.set(shared.cast());
    RUNNING.set(block);
    for index in indices.take_while(|_| grid.fault.get().is_none()) {
        BLOCK_IDX.set(launch.grid.position_of(index));
        unsafe {
            (*block).reset();
            let first = (*block).next_fiber();
            fiber::switch(&raw mut (*block).worker, first);
        }
    }
    RUNNING.set(ptr::null_mut());
}

/// What every fiber does.
unsafe extern "C" fn run_threads() -> ! {
    let block = running();
    let kernel = &*(&(*block).grid).kernel;
    loop {
        while (*block).start_thread() {
            kernel();
            (*block).finish_thread();
        }
        let next = (*block).next_fiber();
        fiber::switch((*block).place_for_idle_fiber(), next);
    }
}

/// Waits for every live thread of the block. Returns how many voted yes.
pub unsafe fn meet_block(vote: bool) -> i32 {
    let block = running();
    (*block).arrive_at_barrier(vote);
    suspend(block);
    (*block).last_votes
}

/// Waits for the lanes that `request` names, and returns what it asks of them.
pub unsafe fn meet_warp(request: Request) -> u32 {
    let block = running();
    let (warp, lane) = (*block).arrive_in_warp(request);
    suspend(block);
    (&(*block).warps)[warp].results[lane]
}

pub unsafe fn lane() -> u32 {
    (*running()).current as u32 % 32
}

pub unsafe fn with_call_path(change: impl FnOnce(&mut CallPath)) {
    let block = &mut *running();
    change(&mut block.warps[block.current / 32].paths[block.current % 32]);
}

/// Gives every other thread of the block a turn, after this many volatile or atomic accesses.
pub unsafe fn pause(accesses: u32) {
    // A kernel may also be called directly, outside any launch.
    let block = running();
    if block.is_null() || !(&(*block).grid).may_spin {
        return;
    }
    if (*block).pause_thread(accesses) {
        let grid = &(*block).grid;
        if (&(*block).warps)[(*block).current / 32].spinning != 0 {
            grid.check_for_deadlock();
        }
        if let Some(&fault) = grid.fault.get() {
            abandon(fault);
        }
        grid.add_worker();
        thread::yield_now();
    }
    suspend(block);
}

/// Lets the other threads run, and the lanes that are reconverging go on without this one.
pub unsafe fn note_spinning() {
    if let Some(block) = running().as_mut() {
        block.warps[block.current / 32].spinning |= 1 << (block.current % 32);
        pause(1);
    }
}

pub unsafe fn has_failed() -> bool {
    (&(*running()).grid).fault.get().is_some()
}

/// Ends the launch with a fault.
pub unsafe fn abandon(fault: Fault) -> ! {
    let block = running();
    assert!(!block.is_null(), "{fault}");
    (&(*block).grid).fault.get_or_init(|| fault);
    let mut discarded = Fiber::NONE;
    fiber::switch(&mut discarded, &raw const (*block).worker);
    unreachable!("a discarded fiber was resumed")
}

unsafe fn suspend(block: *mut Block) {
    let thread = (*block).current;
    let next = (*block).next_fiber();
    fiber::switch(&raw mut (*(*block).threads.as_mut_ptr().add(thread)).fiber, next);
}

struct Thread {
    index: Dim3,
    fiber: Fiber,
}

pub struct Block {
    grid: Arc<Grid>,
    /// The OS thread's own stack, to return to when the block is over.
    worker: Fiber,
    /// The fiber that is about to start more threads.
    starter: Fiber,
    stacks: Vec<Stack>,
    idle_fibers: Vec<Fiber>,
    threads: Vec<Thread>,
    warps: Vec<Warp>,
    current: usize,
    started: usize,
    live: usize,
    ready: VecDeque<usize>,
    paused: VecDeque<usize>,
    at_barrier: Vec<usize>,
    votes: i32,
    last_votes: i32,
    accesses: usize,
}

impl Block {
    fn new(grid: Arc<Grid>) -> Block {
        let size = grid.launch.block;
        Block {
            grid,
            worker: Fiber::NONE,
            starter: Fiber::NONE,
            stacks: Vec::new(),
            idle_fibers: Vec::new(),
            threads: size.positions().map(|index| Thread { index, fiber: Fiber::NONE }).collect(),
            warps: (0..size.volume().div_ceil(32)).map(|_| Warp::new()).collect(),
            current: 0,
            started: 0,
            live: 0,
            ready: VecDeque::new(),
            paused: VecDeque::new(),
            at_barrier: Vec::new(),
            votes: 0,
            last_votes: 0,
            accesses: 0,
        }
    }

    pub fn guards(&self, address: usize) -> bool {
        self.stacks.iter().any(|stack| stack.guards(address))
    }

    fn reset(&mut self) {
        self.started = 0;
        self.live = self.threads.len();
        for (number, warp) in self.warps.iter_mut().enumerate() {
            warp.live = u32::MAX >> (32 * (number + 1)).saturating_sub(self.live);
        }
    }

    fn enter(&mut self, thread: usize) {
        self.current = thread;
        THREAD_IDX.set(self.threads[thread].index);
    }

    fn start_thread(&mut self) -> bool {
        let may_start = self.ready.is_empty() && self.started < self.threads.len();
        if may_start {
            self.enter(self.started);
            self.started += 1;
        }
        may_start
    }

    /// A thread that has exited is no longer waited for, as on a GPU.
    fn finish_thread(&mut self) {
        let warp = self.current / 32;
        self.warps[warp].live &= !(1 << (self.current % 32));
        self.warps[warp].spinning &= !(1 << (self.current % 32));
        self.live -= 1;
        self.accesses = 0;
        for lane in lanes(self.warps[warp].waiting) {
            self.release_warp_if_complete(warp, lane);
        }
        self.release_barrier_if_complete();
    }

    /// Returns whether the block has stalled.
    fn pause_thread(&mut self, accesses: u32) -> bool {
        self.warps[self.current / 32].pause(self.current % 32, accesses);
        self.paused.push_back(self.current);
        self.accesses += accesses as usize;
        let has_stalled = self.accesses > ACCESSES_PER_STALL * self.threads.len();
        if has_stalled {
            self.accesses = 0;
        }
        has_stalled
    }

    /// Where to find the fiber to switch to. It may be the running thread's own, not yet saved.
    fn next_fiber(&mut self) -> *const Fiber {
        if self.ready.is_empty() {
            if self.started < self.threads.len() {
                self.starter = self.idle_fibers.pop().unwrap_or_else(|| self.new_fiber());
                return &self.starter;
            }
            self.release_groups(Warp::due_open_group);
            if self.ready.is_empty() && self.paused.is_empty() {
                // No more lanes will come. Masks that name absent ones are common in real code.
                self.release_groups(Warp::first_group);
            }
        }
        let Some(thread) = self.ready.pop_front().or_else(|| self.paused.pop_front()) else {
            return &self.worker;
        };
        self.warps[thread / 32].paused &= !(1 << (thread % 32));
        self.enter(thread);
        &self.threads[thread].fiber
    }

    fn new_fiber(&mut self) -> Fiber {
        let stack = Stack::new();
        let fiber = stack.start(run_threads);
        self.stacks.push(stack);
        fiber
    }

    fn place_for_idle_fiber(&mut self) -> *mut Fiber {
        self.idle_fibers.push(Fiber::NONE);
        self.idle_fibers.last_mut().unwrap()
    }

    fn arrive_at_barrier(&mut self, vote: bool) {
        self.votes += i32::from(vote);
        self.at_barrier.push(self.current);
        self.release_barrier_if_complete();
    }

    fn release_barrier_if_complete(&mut self) {
        if self.at_barrier.len() == self.live {
            self.last_votes = mem::take(&mut self.votes);
            self.ready.extend(self.at_barrier.drain(..));
        }
    }

    fn arrive_in_warp(&mut self, request: Request) -> (usize, usize) {
        let (warp, lane) = (self.current / 32, self.current % 32);
        self.warps[warp].arrive(lane, request);
        self.release_warp_if_complete(warp, lane);
        (warp, lane)
    }

    fn release_warp_if_complete(&mut self, warp: usize, lane: usize) {
        if let Some(group) = self.warps[warp].complete_group(lane) {
            self.release_lanes(warp, group);
        }
    }

    /// They go first, because their stacks are still in the cache.
    fn release_lanes(&mut self, warp: usize, group: u32) {
        self.warps[warp].settle(group);
        for lane in lanes(group.reverse_bits()) {
            self.ready.push_front(32 * warp + 31 - lane);
        }
    }

    fn release_groups(&mut self, choose: fn(&Warp) -> Option<u32>) {
        for warp in 0..self.warps.len() {
            if let Some(group) = choose(&self.warps[warp]) {
                self.release_lanes(warp, group);
            }
        }
    }
}
