"""Finds the compilers, runtimes and build systems that `scripts/test` installs.

Each function here is also a fixture of the same name. A missing toolchain is a failure in CI and a
skip elsewhere.
"""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.commands import run

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLCHAINS = Path(os.environ.get("DECUDA_TOOLCHAINS") or _CACHE / "decuda" / "toolchains")


class Tool(NamedTuple):
    """A program, with the flags and the environment that every use of it needs."""

    path: Path
    flags: tuple[str, ...] = ()
    environment: dict[str, str] = {}  # noqa: RUF012 (never changed)

    def __call__(self, *arguments, environment=None, **options):
        environment = self.environment | (environment or {})
        return run(self.path, *self.flags, *arguments, environment=environment, **options)


class Runtime(NamedTuple):
    """A place to run built programs."""

    environment: dict[str, str] = {}  # noqa: RUF012 (never changed)
    launcher: tuple[str, ...] = ()

    def __call__(self, *command, environment=None, **options):
        return run(*self.launcher, *command, environment=self.environment | (environment or {}), **options)


HOST = Runtime()


def missing(what):
    message = f"needs {what}, which scripts/test installs"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def existing(path, what):
    return path if path.exists() else missing(what)


def program(name, what, toolchain=""):
    """A program from one of our own toolchain folders, or else from PATH."""
    found = shutil.which(name, path=TOOLCHAINS / toolchain / "bin") or shutil.which(name)
    return Path(found) if found else missing(what)


def cxx():
    return Tool(program("g++", "Debian's g++"))


def clangxx():
    return Tool(program("clang++-15", "the Clang of Debian's hipcc"))


def hipcc():
    path = program("hipcc", "Debian's hipcc, libamdhip64-dev and rocm-device-libs")
    # With nvcc installed, hipcc would otherwise compile for NVIDIA.
    return Tool(path, ("--offload-arch=gfx90a",), {"HIP_PLATFORM": "amd"})


def icpx():
    path = program("icpx", "conda-forge's dpcpp_linux-64", "sycl")
    # Compiling with -c leaves the linker's flag unused, which is no reason for a warning.
    rpath = ("--start-no-unused-arguments", f"-Wl,-rpath,{path.parents[1]}/lib", "--end-no-unused-arguments")
    return Tool(path, ("-fsycl", *rpath))


def nvcc():
    return Tool(program("nvcc", "conda-forge's cuda-nvcc-impl", "cuda"))


def ptxas():
    return Tool(program("ptxas", "conda-forge's cuda-nvcc-impl", "cuda"))


def rustc():
    return Tool(program("rustc", "conda-forge's rust", "rust"))


def cargo():
    return Tool(program("cargo", "conda-forge's rust", "rust"), environment={"RUSTC": str(rustc().path)})


def rust_src():
    """The `library` folder of the Rust sources that match `rustc`."""
    return existing(TOOLCHAINS / "rust-src/lib/rustlib/src/rust/library", "conda-forge's rust-src")


def pocl():
    driver = existing(Path("/etc/OpenCL/vendors/pocl.icd"), "Debian's pocl-opencl-icd and ocl-icd-opencl-dev")
    return Runtime({"OCL_ICD_VENDORS": str(driver)})


def intel_opencl():
    """Intel's CPU runtime, which also runs SYCL programs."""
    vendors = existing(TOOLCHAINS / "sycl/etc/OpenCL/vendors", "conda-forge's intel-opencl-rt")
    # The driver loads its own libraries by name.
    return Runtime({"OCL_ICD_VENDORS": str(vendors), "LD_LIBRARY_PATH": str(TOOLCHAINS / "sycl/lib")})


def backing_libraries():
    """What stands behind cuBLAS and its kin."""
    existing(Path("/usr/include/clblast_c.h"), "Debian's libopenblas-dev, libclblast-dev and FFT libraries")
    existing(TOOLCHAINS / "sycl/include/oneapi/mkl.hpp", "PyPI's oneMKL")


def cuda_libraries():
    """The folder with NVIDIA's headers for its libraries."""
    return existing(
        TOOLCHAINS / "cuda-headers/targets/x86_64-linux", "conda-forge's libcublas-dev and its kin"
    )


def oclgrind():
    """Oclgrind prints what it finds on standard error, and leaves the exit status alone."""
    return Runtime(launcher=(str(program("oclgrind", "Debian's oclgrind")), "--data-races"))


def ninja():
    return Tool(program("ninja", "PyPI's ninja", "cmake-newest"))


def oldest_ninja():
    return Tool(existing(TOOLCHAINS / "cmake-oldest/ninja/data/bin/ninja", "PyPI's ninja 1.10"))


def cmake():
    """The newest CMake."""
    return Tool(existing(TOOLCHAINS / "cmake-newest/cmake/data/bin/cmake", "PyPI's cmake"))


def oldest_cmake():
    return Tool(existing(TOOLCHAINS / "cmake-oldest/cmake/data/bin/cmake", "PyPI's cmake 3.21"))


def middle_cmake():
    """The one in Ubuntu 24.04."""
    return Tool(existing(TOOLCHAINS / "cmake-middle/cmake/data/bin/cmake", "PyPI's cmake 3.28"))


def meson():
    return Tool(program("meson", "PyPI's meson"))


def make():
    return Tool(program("make", "Debian's make"))


def ccache():
    return Tool(program("ccache", "Debian's ccache"))


def chromium():
    return Tool(program("chromium", "Debian's chromium"))


def chromedriver():
    return Tool(program("chromedriver", "Debian's chromium-driver"))


FINDERS = (
    *(cxx, clangxx, hipcc, icpx, nvcc, ptxas, rustc, cargo, rust_src),
    *(pocl, intel_opencl, oclgrind, backing_libraries, cuda_libraries),
    *(ninja, oldest_ninja, cmake, oldest_cmake, middle_cmake, meson, make, ccache),
    *(chromium, chromedriver),
)
