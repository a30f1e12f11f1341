"""Finds out whether a target builds and runs here, by making its toolkit and trying a kernel."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from decuda.compilers.toolchains import ToolFailed, find_toolchain, output_of
from decuda.options import Target
from decuda.source import InputError
from decuda.toolkit.create import create_toolkit

_PROGRAM = """
#include <stdio.h>
__global__ void answer(int* out) { *out = 42; }
int main() {
    cudaDeviceProp device;
    if (cudaGetDeviceProperties(&device, 0) != cudaSuccess) return 0;
    int *on_device, value = 0;
    cudaMalloc(&on_device, sizeof value);
    answer<<<1, 1>>>(on_device);
    cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
    puts(value == 42 ? device.name : cudaGetErrorString(cudaGetLastError()));
    return value != 42;
}
"""
_NO_DEVICE = {
    Target.HIP: "it takes an AMD GPU, with the amdgpu driver and access to /dev/kfd",
    Target.SYCL: "install a driver for Level Zero or OpenCL (intel-opencl-rt on conda-forge serves a CPU)",
    Target.OPENCL: "install your GPU's OpenCL driver, or pocl-opencl-icd for the CPU",
    Target.RUST: "unset DECUDA_DEVICE",
}


class Finding(NamedTuple):
    builds: bool
    runs: bool
    detail: str  # the device, or what is wrong


def examine(target: Target, compiler: str, flags: list[str], gpus: str) -> Finding:
    with tempfile.TemporaryDirectory(prefix="decuda-") as folder:
        try:
            toolchain = find_toolchain(target, compiler, flags, gpus)
            toolkit = create_toolkit(f"{folder}/toolkit", toolchain, with_fronts=False)
            Path(folder, "answer.cu").write_text(_PROGRAM)
            output_of([toolkit.path("bin/nvcc"), f"{folder}/answer.cu", "-o", f"{folder}/answer"])
        except InputError as error:
            return Finding(False, False, f"{error.path}: {error.cause}")
        try:
            device = output_of([f"{folder}/answer"]).strip()
        except ToolFailed as error:
            return Finding(True, False, error.cause)
    return Finding(True, bool(device), device or f"no device was found; {_NO_DEVICE[target]}")
