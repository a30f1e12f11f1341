"""Where the vendors' headers are, and how to parse them."""

from collections.abc import Sequence
from pathlib import Path

from scripts.api_tables.declarations import Declaration, declarations
from scripts.api_tables.support import INCLUDE

_STANDARD_HEADERS = ("assert.h", "math.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h")


class Vendors:
    """The headers in a folder that scripts/vendor-headers has filled, and Debian 12's HIP 5.2."""

    def __init__(self, toolchains: Path) -> None:
        self.cuda = toolchains / "cuda/targets/x86_64-linux/include"
        self.cuda_11 = toolchains / "cuda-11/nvidia/cuda_runtime/include"
        self.cuda_libraries = toolchains / "cuda-libraries/include"
        self.rocm = toolchains / "forky/usr/include-rocm"
        if not self.cuda_libraries.is_dir():
            raise SystemExit(f"{self.cuda_libraries} is missing; run scripts/vendor-headers first")
        self.clang = max(Path("/usr/lib").glob("llvm-*/lib/clang/*"))

    def standard(self) -> dict[str, Declaration]:
        return declarations(_STANDARD_HEADERS, [f"-resource-dir={self.clang}"])

    def nvidia(self, headers: Sequence[str]) -> dict[str, Declaration]:
        """What CUDA 13 declares, and what it has removed or changed since CUDA 11."""
        found: dict[str, Declaration] = {}
        for folders in ((self.cuda, self.cuda / "cccl", self.cuda_libraries), (self.cuda_11, self.cuda)):
            flags = [f"-resource-dir={self.clang}", "-D__CUDACC__", *(f"-I{folder}" for folder in folders)]
            for name, declaration in declarations(headers, flags).items():
                if any(declaration.files[0].is_relative_to(folder) for folder in folders):
                    found.setdefault(name, declaration).signatures |= declaration.signatures
        return found

    def amd(self, headers: Sequence[str], *, oldest: bool = False) -> dict[str, Declaration]:
        """What HIP 6.4 declares, or HIP 5.2, together with any of our own headers."""
        flags = [
            *("-x", "hip", "--cuda-host-only", "-nogpulib", "-nogpuinc", f"-resource-dir={self.clang}"),
            *("-D__HIP_PLATFORM_AMD__", "-D__AMDGCN_WAVEFRONT_SIZE=64", f"-I{INCLUDE}"),
            *("-isystem", f"{self.clang}/include/cuda_wrappers"),
            *("-include", "__clang_hip_runtime_wrapper.h"),
        ]
        return declarations(headers, flags if oldest else [*flags, f"-I{self.rocm}"])
