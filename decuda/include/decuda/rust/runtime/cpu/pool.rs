//! OS threads that stay around to help with launches.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};
use std::{hint, thread};

use super::grid::Grid;

/// About twice what it takes to put an OS thread to sleep and wake it.
const SPIN: Duration = Duration::from_micros(100);

struct Pool {
    /// One entry for each helper that a grid has asked for.
    requests: VecDeque<Arc<Grid>>,
    /// Helpers that are waiting, or about to look for a request.
    available: usize,
}

static POOL: Mutex<Pool> = Mutex::new(Pool { requests: VecDeque::new(), available: 0 });
static REQUESTED: Condvar = Condvar::new();

/// Sends one more OS thread to work on `grid`.
pub fn recruit(grid: &Arc<Grid>) {
    let mut pool = POOL.lock().unwrap();
    pool.requests.retain(|earlier| earlier.has_unclaimed_blocks());
    pool.requests.push_back(Arc::clone(grid));
    if pool.requests.len() <= pool.available {
        REQUESTED.notify_one();
    } else if thread::Builder::new().name("decuda".into()).spawn(serve).is_ok() {
        // If the system has no thread to spare, those already at work finish the grid.
        pool.available += 1;
    }
}

fn serve() {
    let mut pool = POOL.lock().unwrap();
    loop {
        let Some(grid) = pool.requests.pop_front() else {
            pool = REQUESTED.wait(pool).unwrap();
            continue;
        };
        pool.available -= 1;
        drop(pool);
        grid.work();
        POOL.lock().unwrap().available += 1;
        spin_until(|| POOL.try_lock().is_ok_and(|pool| !pool.requests.is_empty()));
        pool = POOL.lock().unwrap();
    }
}

/// Gives up after a moment. Launches come in bursts, and their cores finish at nearly one time.
pub fn spin_until(is_over: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_over() && start.elapsed() < SPIN {
        (0..32).for_each(|_| hint::spin_loop());
    }
}
