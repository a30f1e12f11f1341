"""What the name of a GPU means to each target's compiler. The CMake and Meson files say the same."""

import re

from decuda.options import Target
from decuda.source import InputError

_SYCL_TARGETS = {"native": "spir64", "cpu": "spir64_x86_64"}


def gpu_flags(target: Target, names: str) -> list[str]:
    """OpenCL's driver compiles for its own device, and a C++ host runs Rust kernels on the CPU."""
    gpus = list(filter(None, re.split("[,;]", names)))
    if gpus and target is Target.SYCL:
        return ["-fsycl-targets=" + ",".join(map(_sycl_target, gpus))]
    if gpus and target is Target.HIP:
        if flags := [f"--offload-arch={gpu}" for gpu in gpus if gpu.startswith("gfx") or gpu == "native"]:
            return flags
        raise InputError("--gpu", f"HIP needs one of AMD's names, such as gfx90a, not '{names}'")
    return []


def _sycl_target(gpu: str) -> str:
    if gpu.startswith("gfx"):
        return f"amd_gpu_{gpu.partition(':')[0]}"
    if gpu.startswith("sm_"):
        return f"nvidia_gpu_{gpu}"
    return gpu if re.search("^spir|_gpu_|-", gpu) else _SYCL_TARGETS.get(gpu, f"intel_gpu_{gpu}")
