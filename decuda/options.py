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


DEFAULT_OPTIONS = Options()
