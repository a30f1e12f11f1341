//! A Rust program whose kernel is written in CUDA, and runs on the CPU's cores.

// The kernels look for the runtime under `decuda::runtime`.
extern crate self as decuda;
include!(concat!(env!("OUT_DIR"), "/modules.rs"));

use runtime::{Fault, Launch};

fn main() -> Result<(), Fault> {
    let x: Vec<i32> = (1..=1000).collect();
    let y = vec![2; x.len()];
    let mut total = 0;
    let result = &raw mut total;
    unsafe { Launch::new(4, 128).run_on_cpu(&|| dot::dot(x.as_ptr(), y.as_ptr(), x.len() as i32, result))? };
    println!("dot product: {total}");
    Ok(())
}
