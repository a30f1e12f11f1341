"""Compile a source's Rust kernels to an object file that a C++ build can link."""

import os
from typing import NamedTuple

from decuda.source import InputError

_FLAGS = ("--edition=2021", "--crate-name=kernels", "--crate-type=staticlib", "--emit=obj", "-O")
# A loop over a gang's 16 or 32 lanes must reach LLVM's vectoriser whole, and leave it with no remainder.
_VECTOR_FLAGS = "-Cllvm-args=-unroll-full-max-count=15 -force-vector-interleave=1"
KERNEL_FLAGS = (*_FLAGS, "-Ccodegen-units=1", "-Cpanic=abort", _VECTOR_FLAGS)


def object_path(kernels: str) -> str:
    return kernels + ".o"


class RustCompiler(NamedTuple):
    program: str
    runtime: str  # libdecuda.rlib, which the build compiles once from decuda/rust/lib.rs

    def compile(self, kernels: str, scratch_folder: str) -> None:
        """Does nothing if the object is newer than the kernels and the runtime."""
        object_file = object_path(kernels)
        if not os.path.isfile(self.runtime):
            raise InputError(self.runtime, "the Rust runtime has not been built")
        newest_input = max(os.stat(path).st_mtime_ns for path in (kernels, self.runtime))
        if os.path.exists(object_file) and os.stat(object_file).st_mtime_ns > newest_input:
            return
        import subprocess

        unfinished = os.path.join(scratch_folder, "kernels.o")
        command = [self.program, *KERNEL_FLAGS, f"--extern=decuda={self.runtime}"]
        try:
            status = subprocess.run([*command, "-o", unfinished, os.path.abspath(kernels)]).returncode
        except OSError as error:
            raise InputError(self.program, f"cannot run: {error.strerror}") from None
        if status != 0:
            raise InputError(kernels, f"{self.program} cannot compile these kernels")
        os.replace(unfinished, object_file)
