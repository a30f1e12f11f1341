"""Prints the IR as unsafe Rust over the runtime module in `include/decuda/rust`."""

from decuda.emit.rust.module import RustModule, print_module

__all__ = ["RustModule", "print_module"]
