//! OS threads that stay around to help with launches.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use super::grid::Grid;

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
        pool = POOL.lock().unwrap();
        pool.available += 1;
    }
}
