//! decuda's runtime as a crate of its own, which CMake and Meson compile once for all kernels.

pub mod runtime;
