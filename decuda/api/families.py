"""What to tell the user about a CUDA name that a target has no twin for."""

from typing import NamedTuple

from decuda.api.table import Row
from decuda.options import Target


class Refusal(NamedTuple):
    id: str
    message: str


_FEATURES = {
    "textures": Refusal("decuda-texture", "read the data through a plain pointer"),
    "graphs": Refusal("decuda-unsupported-api", "launch the kernels on a stream"),
    "graphics": Refusal("decuda-unsupported-api", "copy the data through the host"),
    "driver": Refusal("decuda-unsupported-api", "use the runtime API"),
    "nvrtc": Refusal("decuda-unsupported-api", "compile the kernel with the program"),
}
# Each library's nearest kin for HIP, SYCL and OpenCL.
_LIBRARIES = {
    "cublas": ("rocBLAS", "oneMath BLAS", "CLBlast"),
    "curand": ("rocRAND", "oneMath RNG", "Random123"),
    "cufft": ("rocFFT", "oneMath DFT", "VkFFT"),
    "cusparse": ("rocSPARSE", "oneMath sparse BLAS", "ViennaCL"),
    "cusolver": ("rocSOLVER", "oneMath LAPACK", "ViennaCL"),
    "cudnn": ("MIOpen", "oneDNN", "oneDNN"),
    "nccl": ("RCCL", "oneCCL", "MPI"),
    "thrust": ("rocThrust", "oneDPL", "Boost.Compute"),
    "cub": ("rocPRIM", "SYCL's group algorithms or oneDPL", "Boost.Compute"),
}


def refusal(row: Row, target: Target) -> Refusal:
    fact = f"'{row.name}' has no {target.label} equivalent"
    if row.family in _LIBRARIES:
        kin = dict(zip(Target, _LIBRARIES[row.family], strict=False)).get(target, "a CPU library")
        return Refusal("decuda-library", f"{fact}; use {kin} under #if {target.macro}")
    if row.family in _FEATURES:
        id, advice = _FEATURES[row.family]
        return Refusal(id, f"{fact}; {advice} under #if {target.macro}")
    return Refusal("decuda-unsupported-api", fact)
