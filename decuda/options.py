"""What the user chooses: the target, and the flags that the compiler will also see."""

from enum import StrEnum
from typing import NamedTuple


class Target(StrEnum):
    HIP = "hip"
    SYCL = "sycl"
    OPENCL = "opencl"
    RUST = "rust"

    @property
    def label(self) -> str:
        """The name as prose spells it."""
        return {"hip": "HIP", "sycl": "SYCL", "opencl": "OpenCL", "rust": "Rust"}[self]

    @property
    def macro(self) -> str:
        """The macro that selects hand-written code for this target."""
        return f"DECUDA_TARGET_{self.name}"


class Compiler(NamedTuple):
    """What the compiler of the host code says of itself, given the build's flags."""

    program: str
    directories: tuple[str, ...]  # the real paths that it searches for <...>, in order
    macros: tuple[tuple[str, str], ...]  # without the -D flags


class Options(NamedTuple):
    """Everything besides the source and the target that decides what a translation says."""

    include_directories: tuple[str, ...] = ()
    definitions: tuple[str, ...] = ()  # NAME or NAME=VALUE, as after -D
    forced_includes: tuple[str, ...] = ()  # as after -include
    standard: str = "c++17"
    # Volta has double atomics and the _sync primitives, but few of the features that need PTX.
    cuda_arch: int = 700
    line_directives: bool = False
    api_maps: tuple[str, ...] = ()
    silenced: frozenset[str] = frozenset()
    warnings_as_errors: bool = False
    force_cuda: bool = False  # as after nvcc's `-x cu`
    quote_directories: tuple[str, ...] = ()  # as after -iquote
    compiler: str = ""  # the command that compiles the host code, as in CXX; by default the usual one
    # The rest are not public. decuda fills them in from the compiler's flags.
    system_includes: tuple[str, ...] = ()  # forced includes that are not the project's
    preprocessor_flags: tuple[str, ...] = ()  # the standard, then whatever else `probed` depends on
    probed: Compiler | None = None
    fuses: bool = True  # may a * b + c be rounded once? nvcc's -fmad
    vectorises: bool = False  # Rust's kernels also as vector code, for the rustc command that decuda runs
    own_definitions: tuple[str, ...] = ()  # those among `definitions` that the compiler is not given
    is_linked: bool = False  # in a migrated tree: a device link takes this source's kernels
    device_units: tuple[tuple[str, ...], ...] = ()  # for a device link: each an `ir.packing.Packed`


DEFAULT_OPTIONS = Options()
