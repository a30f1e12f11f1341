"""Translate CUDA to HIP, SYCL, OpenCL and Rust."""

__version__ = "0.1.0"
