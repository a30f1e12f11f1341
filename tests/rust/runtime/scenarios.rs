//! Runs the scenario that the argument names, on the CPU half of the runtime.

use std::collections::HashSet;
use std::hint::black_box;
use std::sync::Mutex;

use decuda::runtime::*;

unsafe fn every_thread_once() {
    let mut visits = vec![0u32; 5003 * 2 * 3 * (3 * 5 * 7)];
    let cells = visits.as_mut_ptr();
    let flat = |index: Dim3, size: Dim3| (index.z * size.y + index.y) * size.x + index.x;
    let kernel = || {
        atomic_add(cells.at(flat(block_idx(), grid_dim()) * 105 + flat(thread_idx(), block_dim())), 1);
    };
    Launch::new((5003, 2, 3), (3, 5, 7)).run_on_cpu(&kernel).unwrap();
    assert!(visits.iter().all(|&count| count == 1));
}

unsafe fn one_stack() {
    let stacks_used = |synchronises: bool| {
        let frames = Mutex::new(HashSet::new());
        let kernel = || {
            let local = 0u8;
            frames.lock().unwrap().insert(black_box(&raw const local));
            if synchronises {
                sync_threads();
            }
        };
        Launch::new(1, 1024).run_on_cpu(&kernel).unwrap();
        frames.into_inner().unwrap().len()
    };
    assert_eq!((stacks_used(false), stacks_used(true)), (1, 1024));
}

/// The last steps of a reduction as they were written before `__syncwarp`.
unsafe fn lockstep() {
    let kernel = || {
        let (sums, t) = (shared_array![u32; 64], thread_idx().x);
        *sums.at(t) = t + block_idx().x;
        sync_threads();
        if t < 32 {
            for distance in [32, 16, 8, 4, 2, 1] {
                volatile_write(sums.at(t), volatile_read(sums.at(t)) + volatile_read(sums.at(t + distance)));
            }
        }
        assert!(t != 0 || *sums == 2016 + 64 * block_idx().x);
    };
    Launch::new(9, 64).run_on_cpu(&kernel).unwrap();
}

/// The mask names lanes that are waiting at a barrier instead.
unsafe fn absent_lanes() {
    let kernel = || {
        let t = thread_idx().x;
        if t < 8 {
            assert_eq!(warp_shuffle_xor(u32::MAX, t, 1, 32), t ^ 1);
        }
        assert_eq!(sync_threads_count(t < 8), 8);
    };
    Launch::new(3, 50).run_on_cpu(&kernel).unwrap();
}

/// As much local memory as CUDA allows, and floats that stay in registers across a switch.
unsafe fn large_frames() {
    let kernel = || {
        let t = thread_idx().x;
        let (mut local, half) = ([t as u8; 512 << 10], black_box(t as f64 * 0.5));
        black_box(&mut local);
        sync_threads();
        assert!(local.iter().all(|&byte| byte == t as u8) && half * 2.0 == t as f64);
    };
    Launch::new(2, 16).run_on_cpu(&kernel).unwrap();
}

unsafe fn faults() {
    let never_set = 0;
    let trapping = || {
        if block_idx().x == 5 && thread_idx().x == 9 {
            trap();
        }
        while volatile_read(&never_set) == 0 {}
    };
    assert_eq!(Launch::new(8, 32).run_on_cpu(&trapping), Err(Fault::Trap));
    assert_eq!(
        Launch::new(1, 1).run_on_cpu(&|| assertion_failed(c"no", c"x.cu", 1, c"f")),
        Err(Fault::Assertion)
    );
    assert_eq!(Launch::new(1, 1025).run_on_cpu(&|| {}), Err(Fault::InvalidConfiguration));
    assert_eq!(Launch::new(0, 1).run_on_cpu(&|| {}), Err(Fault::InvalidConfiguration));
    lockstep();
}

unsafe fn two_hosts() {
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..200).for_each(|_| lockstep()));
        }
    });
}

fn descend(depth: u64) -> u64 {
    let frame = black_box([depth; 100]);
    if depth == u64::MAX {
        0
    } else {
        descend(depth + 1) + black_box(frame)[0]
    }
}

unsafe fn overflow() {
    let kernel = || {
        sync_threads();
        black_box(descend(0));
    };
    Launch::new(4, 32).run_on_cpu(&kernel).unwrap();
}

unsafe fn wild_write() {
    let kernel = || {
        sync_threads();
        volatile_write(black_box(64) as *mut u32, 1);
    };
    for blocks in [1, 8, 8] {
        assert_eq!(Launch::new(blocks, 40).run_on_cpu(&kernel), Err(Fault::IllegalAddress));
    }
    every_thread_once();
}

fn main() {
    macro_rules! choose {
        ($($scenario:ident)*) => {
            match std::env::args().nth(1).unwrap().as_str() {
                $(stringify!($scenario) => unsafe { $scenario() },)*
                other => panic!("no scenario is called {other}"),
            }
        };
    }
    choose!(every_thread_once one_stack lockstep absent_lanes large_frames faults two_hosts overflow wild_write);
    println!("done");
}
