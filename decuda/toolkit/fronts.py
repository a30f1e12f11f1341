"""libcublas and its kin for SYCL, OpenCL and Rust: each library's front, compiled against what backs it."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from decuda.compilers.toolchains import Toolchain, output_of
from decuda.options import Target
from decuda.resources import INCLUDE_DIRECTORY

FOUND_HEADER = "decuda/libraries/core/found.h"
_MKL = ("mkl_sycl_blas", "mkl_sycl_dft", "mkl_intel_lp64", "mkl_tbb_thread", "mkl_core", "tbb")
_BACKING = {Target.SYCL: _MKL, Target.OPENCL: ("clblast", "clFFT", "openblas"), Target.RUST: ("openblas",)}
# PyPI's oneMKL has only the names with a version.
_SUFFIXES = ("", ".12", ".6", ".5", ".3", ".2")


def found_fronts(toolchain: Toolchain) -> list[str]:
    """Those whose backing libraries are installed."""
    header = f"{INCLUDE_DIRECTORY}/decuda/libraries/core/backing.h"
    command = [*_compiler(toolchain), f"-DDECUDA_HOST={toolchain.target}_host", "-xc++", "-E", "-dM", header]
    # icpx prints the macros once for each of its passes.
    return sorted({name.lower() for name in re.findall(r"#define DECUDA_FOUND_(\w+)", output_of(command))})


def found_header(fronts: list[str]) -> bytes:
    lines = ["// Written by decuda: the libraries that this toolkit has.", "#pragma once"]
    return "\n".join([*lines, *(f"#define DECUDA_FOUND_{name.upper()} 1" for name in fronts), ""]).encode()


def compile_fronts(toolchain: Toolchain, fronts: list[str], runtime: list[str], scratch: str) -> list[Path]:
    """`runtime` has the linker's arguments for libcudart."""
    target = toolchain.target
    backing = [path for name in _BACKING[target] if (path := _find(toolchain, name))]
    folders = [folder for folder in map(os.path.dirname, backing) if not re.match("(/usr)?/lib", folder)]
    search = [word for folder in dict.fromkeys(folders) for word in ("-Xlinker", f"-rpath={folder}")]

    def build(front: str) -> Path:
        library, compiled = Path(scratch, f"lib{front}-decuda-{target}.so"), f"{scratch}/{front}.o"
        command = [*_compiler(toolchain), "-O1", "-fPIC", "-fvisibility=hidden", "-fno-strict-aliasing"]
        command.append(f"-DDECUDA_BACKEND_HEADER=<decuda/{target}/runtime.hpp>")
        command.append(f"-DDECUDA_FRONT_HEADER=<decuda/libraries/{front}/definitions.hpp>")
        output_of([*command, "-c", f"{INCLUDE_DIRECTORY}/decuda/toolkit/library.cpp", "-o", compiled])
        link = [*toolchain.host_compiler, "-shared", f"-Wl,-soname={library.name},--as-needed", compiled]
        output_of([*link, *backing, *search, *runtime, "-o", str(library)])
        return library

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(build, fronts))


def _compiler(toolchain: Toolchain) -> list[str]:
    """The fronts have no kernels, so SYCL's pass for the device is left out."""
    host_only = ["-fsycl-host-only"] if toolchain.target is Target.SYCL else []
    return [*toolchain.compiler, "-std=gnu++17", f"-I{INCLUDE_DIRECTORY}", *toolchain.flags, *host_only]


def _find(toolchain: Toolchain, name: str) -> str | None:
    return next(filter(None, (toolchain.find_library(f"lib{name}.so{end}") for end in _SUFFIXES)), None)
