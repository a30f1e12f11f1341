//! What translated kernels use in place of CUDA's built-ins.
//!
//! On `nvptx64-nvidia-cuda` these are the GPU's own instructions. Anywhere else the kernels run on the
//! CPU. Each function means what its CUDA namesake means, and is unsafe in the same ways.

#![allow(clippy::missing_safety_doc, unexpected_cfgs, unsafe_op_in_unsafe_fn)]

#[cfg_attr(target_arch = "nvptx64", path = "gpu/mod.rs")]
#[cfg_attr(not(target_arch = "nvptx64"), path = "cpu/mod.rs")]
#[doc(hidden)]
pub mod processor;

mod atomics;
#[cfg(feature = "cust")]
mod driver;
mod launch;
pub mod math;
mod memory;
mod numbers;
mod warp;

pub use atomics::*;
#[cfg(feature = "cust")]
pub use driver::*;
pub use launch::*;
pub use memory::*;
pub use numbers::*;
pub use processor::builtins::*;
pub use warp::*;
