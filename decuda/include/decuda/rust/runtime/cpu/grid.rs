//! A launch: hands the blocks of a grid to OS threads, in order.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, mem, thread};

use super::{block, overflow, pool};
use crate::runtime::{Dim3, Launch};

/// Each fiber takes two of the 65,530 memory mappings that Linux allows a process by default.
const MAX_FIBERS: usize = 24 << 10;
const MAX_WORKERS: usize = 512;
/// Up to this many blocks are claimed singly, since they may be waiting for each other.
const MAX_CLAIMS: u64 = 4096;
/// How long all workers may spin with blocks left over, and none starting.
const PATIENCE: Duration = Duration::from_secs(30);

pub static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Why a launch failed. The numbers are those of `cudaError_t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    InvalidConfiguration = 9,
    IllegalAddress = 700,
    Deadlock = 702,
    Assertion = 710,
    Trap = 719,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Fault::InvalidConfiguration => "a grid must not be empty, and a block has 1 to 1024 threads",
            Fault::IllegalAddress => "a kernel accessed memory that is not mapped",
            Fault::Deadlock => "the blocks that are running wait for others, and no more can run at once",
            Fault::Assertion => "an assertion failed in a kernel",
            Fault::Trap => "a kernel trapped",
        })
    }
}

impl std::error::Error for Fault {}

impl Launch {
    /// Calls `kernel` once for each thread of the grid, and waits for them all.
    ///
    /// # Safety
    /// `kernel` runs on several OS threads at once, and must be free of data races as in CUDA.
    pub unsafe fn run_on_cpu(&self, kernel: &dyn Fn()) -> Result<(), Fault> {
        if self.is_valid() { self.run_threads(kernel, true) } else { Err(Fault::InvalidConfiguration) }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.grid.volume() > 0 && (1..=1024).contains(&self.block.volume())
    }

    pub(super) unsafe fn run_threads(&self, kernel: &dyn Fn(), may_spin: bool) -> Result<(), Fault> {
        let grid = Arc::new(Grid {
            launch: *self,
            kernel: mem::transmute::<&dyn Fn(), *const dyn Fn()>(kernel),
            may_spin,
            next_block: AtomicU64::new(0),
            workers: AtomicUsize::new(1),
            busy_workers: Mutex::new(0),
            worker_left: Condvar::new(),
            fault: OnceLock::new(),
            full_since: Mutex::new(None),
        });
        for _ in 1..self.grid.volume().min(*CORES as u64) {
            grid.add_worker();
        }
        grid.work();
        pool::spin_until(|| *grid.busy_workers.lock().unwrap() == 0);
        drop(grid.worker_left.wait_while(grid.busy_workers.lock().unwrap(), |busy| *busy > 0));
        grid.fault.get().map_or(Ok(()), |&fault| Err(fault))
    }
}

pub struct Grid {
    pub launch: Launch,
    /// Valid while a claimed block is unfinished.
    pub kernel: *const dyn Fn(),
    pub fault: OnceLock<Fault>,
    /// Whether a thread may be waiting for another when it accesses memory.
    pub may_spin: bool,
    next_block: AtomicU64,
    workers: AtomicUsize,
    busy_workers: Mutex<usize>,
    worker_left: Condvar,
    /// When no worker could be added, and the next block at that time.
    full_since: Mutex<Option<(Instant, u64)>>,
}

// The caller of `run_on_cpu` vouches for the kernel.
unsafe impl Send for Grid {}
unsafe impl Sync for Grid {}

impl Grid {
    /// Runs blocks on the calling OS thread until none is left.
    pub fn work(self: &Arc<Self>) {
        *self.busy_workers.lock().unwrap() += 1;
        if self.has_unclaimed_blocks() {
            overflow::watch_this_thread();
            block::run_each(self, std::iter::from_fn(|| self.claim()).flatten());
        }
        *self.busy_workers.lock().unwrap() -= 1;
        self.worker_left.notify_one();
    }

    pub fn add_worker(self: &Arc<Self>) {
        if self.has_unclaimed_blocks() && self.workers.fetch_add(1, Relaxed) < self.most_workers() {
            pool::recruit(self);
        }
    }

    fn most_workers(&self) -> usize {
        MAX_WORKERS.min(MAX_FIBERS / self.launch.block.volume() as usize)
    }

    /// For a block that has long been spinning. Fails the launch if the blocks it may wait for cannot start.
    pub fn check_for_deadlock(&self) {
        if !self.has_unclaimed_blocks() || self.workers.load(Relaxed) < self.most_workers() {
            return;
        }
        let (mut full_since, next) = (self.full_since.lock().unwrap(), self.next_block.load(Relaxed));
        match *full_since {
            Some((start, then)) if then == next => {
                if start.elapsed() > PATIENCE && self.fault.set(Fault::Deadlock).is_ok() {
                    eprintln!("decuda: {}", Fault::Deadlock);
                }
            }
            _ => *full_since = Some((Instant::now(), next)),
        }
    }

    pub fn has_unclaimed_blocks(&self) -> bool {
        self.fault.get().is_none() && self.next_block.load(Relaxed) < self.launch.grid.volume()
    }

    fn claim(&self) -> Option<Range<u64>> {
        let blocks = self.launch.grid.volume();
        let batch = blocks.div_ceil(MAX_CLAIMS);
        let first = self.next_block.fetch_add(batch, Relaxed);
        (first < blocks).then(|| first..blocks.min(first + batch))
    }
}

impl Dim3 {
    pub(super) fn volume(self) -> u64 {
        (u64::from(self.x) * u64::from(self.y)).saturating_mul(u64::from(self.z))
    }

    /// In CUDA's order: x varies fastest.
    pub(super) fn positions(self) -> impl Iterator<Item = Dim3> {
        (0..self.z)
            .flat_map(move |z| (0..self.y).flat_map(move |y| (0..self.x).map(move |x| Dim3 { x, y, z })))
    }

    pub(super) fn position_after(self, Dim3 { x, y, z }: Dim3) -> Dim3 {
        match (x + 1 < self.x, y + 1 < self.y) {
            (true, _) => Dim3 { x: x + 1, y, z },
            (false, true) => Dim3 { x: 0, y: y + 1, z },
            (false, false) => Dim3 { x: 0, y: 0, z: z + 1 },
        }
    }

    pub(super) fn position_of(self, index: u64) -> Dim3 {
        let (width, height) = (u64::from(self.x), u64::from(self.y));
        let row = index / width;
        Dim3 { x: (index % width) as u32, y: (row % height) as u32, z: (row / height) as u32 }
    }
}
