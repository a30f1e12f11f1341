"""Finds each target's compiler and libraries, and knows the flags that translated code needs."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from decuda.compiler_flags import split_command
from decuda.compilers.gpus import gpu_flags
from decuda.options import Target
from decuda.source import InputError

_USUAL_COMPILERS = {Target.HIP: ("hipcc",), Target.SYCL: ("icpx",)}
_ADVICE = {
    "hipcc": "install ROCm (hipcc, libamdhip64-dev and rocm-device-libs on Debian)",
    "icpx": "install Intel's DPC++ compiler (dpcpp_linux-64 on conda-forge)",
    "c++": "install g++ or clang++",
    "rustc": "install Rust 1.89 or later",
    "ld": "install binutils",
    "libOpenCL.so": "install OpenCL's headers and loader (ocl-icd-opencl-dev on Debian)",
    "libamdhip64.so": "install ROCm's runtime (libamdhip64-dev on Debian)",
    "libomp.so": "install LLVM's OpenMP runtime (libomp-dev on Debian)",
    "libiomp5.so": "install Intel's OpenMP runtime beside icpx (intel-openmp on PyPI)",
    "libsycl.so": "it must be DPC++ (dpcpp_linux-64 on conda-forge)",
}
_OPENMP_RUNTIMES = {Target.HIP: "libomp.so", Target.SYCL: "libiomp5.so"}
# What its compiler links by itself, and another one does not. The first is required.
_LIBRARIES = {
    Target.HIP: ("libamdhip64.so", _OPENMP_RUNTIMES[Target.HIP]),
    Target.SYCL: (
        *("libsycl.so", "libsycl-devicelib-host.a", _OPENMP_RUNTIMES[Target.SYCL]),
        *("libsvml.a", "libirng.a", "libimf.a", "libirc.a", "libirc_s.a"),
    ),
    Target.OPENCL: ("libOpenCL.so",),
    Target.RUST: (),
}


class Toolchain(NamedTuple):
    target: Target
    compiler: tuple[str, ...]  # the command that compiles translated sources
    flags: tuple[str, ...]  # the user's, and what the target needs
    host_compiler: tuple[str, ...]  # for plain C++, and for linking
    rustc: str = ""

    @property
    def environment(self) -> dict[str, str]:
        # With an nvcc on PATH, as a toolkit puts one there, hipcc would choose NVIDIA.
        return {"HIP_PLATFORM": "amd"} if self.target is Target.HIP else {}

    def find_library(self, name: str) -> str | None:
        """Beside the compiler, in a folder that the flags name, or where the system's compiler looks."""
        prefix = os.path.dirname(os.path.dirname(os.path.realpath(self.compiler[0])))
        folders = [flag[2:] for flag in self.flags if flag.startswith("-L")]
        folders += [f"{prefix}/lib"] if self.target in _USUAL_COMPILERS else []
        paths = [os.path.join(folder, name) for folder in folders]
        paths.append(output_of([*self.host_compiler, f"-print-file-name={name}"]).strip())
        return next((os.path.abspath(path) for path in paths if "/" in path and os.path.isfile(path)), None)

    def libraries(self) -> list[str]:
        names = _LIBRARIES[self.target]
        paths = list(map(self.find_library, names))
        if names and not paths[0]:
            raise InputError(self.compiler[0], f"cannot find {names[0]}; {_ADVICE[names[0]]}")
        return list(filter(None, paths))

    def openmp_runtime(self, is_required: bool = False) -> str | None:
        """The target's compiler's, where that is not the host compiler."""
        name = _OPENMP_RUNTIMES.get(self.target)
        path = self.find_library(name) if name else None
        if name and is_required and not path:
            advice = f"{_ADVICE[name]}, and run `decuda toolkit` again"
            raise InputError(self.compiler[0], f"cannot find {name}; {advice}")
        return path


def find_toolchain(
    target: Target, compiler: str = "", flags: Sequence[str] = (), gpus: str = ""
) -> Toolchain:
    """Raises InputError, with what to install, if a program is missing."""
    if compiler and target not in _USUAL_COMPILERS:
        command = host = _command(compiler)
    else:
        host = _command("c++", "g++", "clang++")
        command = _command(compiler) if compiler else _command(*_USUAL_COMPILERS.get(target, host))
    _command("ld")
    rustc = _command("rustc", os.path.expanduser("~/.cargo/bin/rustc"))[0] if target is Target.RUST else ""
    flags = (*needed_flags(target, command[0]), *gpu_flags(target, gpus), *flags)
    return Toolchain(target, command, flags, host, rustc)


def needed_flags(target: Target, compiler: str) -> list[str]:
    if target not in _USUAL_COMPILERS:
        return []
    # Kernels written for nvcc read memory through casts of any type. The project's flags are meant for GCC.
    flags = ["-fno-strict-aliasing", "-Wno-unknown-warning-option", "-Wno-unused-command-line-argument"]
    flags.append("-fPIC")  # the system's compiler links, and may make a position-independent program
    flags.append("-fno-strict-return")  # device code may omit a return value that nobody uses
    if target is Target.HIP:
        flags.append("-Wno-unused-result")  # CUDA lets a program ignore an error code
        flags += "-Xarch_device", "-fno-strict-float-cast-overflow"  # conversions saturate, as in PTX
    if target is Target.SYCL:
        flags += "-fsycl", "-fno-sycl-id-queries-fit-in-int", "-Wno-overriding-option", "-Wno-sycl-target"
        flags += "-Xarch_host", "-fwrapv"  # a host's check may overflow as its kernel did; g++ is kinder
    if os.path.basename(compiler).startswith("icpx"):
        # It would otherwise flush denormals and approximate divisions. Kernels have no errno.
        flags += "-fp-model=precise", "-fno-math-errno"
    return flags


def _command(*candidates: str) -> tuple[str, ...]:
    for candidate in candidates:
        program, *words = [candidate] if os.path.isfile(candidate) else split_command(candidate) or [""]
        if path := shutil.which(program):
            return os.path.abspath(path), *words
    advice = _ADVICE.get(os.path.basename(candidates[0]), "install it")
    raise InputError(candidates[0], f"cannot find this program; {advice}, and put it on PATH")


def output_of(command: Sequence[str], environment: Mapping[str, str] | None = None) -> str:
    """Raises InputError, with all that the command said, if it fails."""
    try:
        done = subprocess.run(command, capture_output=True, env={**os.environ, **(environment or {})})
    except OSError as error:
        raise InputError(command[0], f"cannot run this program: {error.strerror}") from None
    if done.returncode != 0:
        log = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise ToolFailed(command[0], log or f"it exited with {done.returncode}")
    return os.fsdecode(done.stdout)


class ToolFailed(InputError):
    def __init__(self, program: str, log: str) -> None:
        lines = log.splitlines()
        super().__init__(program, next((line for line in lines if "error" in line), lines[-1]))
        self.log = log
