"""A program that nvcc cannot build proves nothing about CUDA."""

import pytest

from tests.on_gpu import FLAGS
from tests.support.programs import CONFORMANCE, FURTHER

# NVIDIA's libraries are not installed, nor are the headers of NVTX and NVML.
PROGRAMS = [program for program in CONFORMANCE + FURTHER if program.name not in ("intrinsics", "nvml")]
FURTHER_FLAGS = {"driver-api": ["-c"], "libraries": ["-c"], "child-launches": ["-rdc=true"]}


@pytest.mark.exhaustive
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_nvcc_builds_it(nvcc, cuda_libraries, program, tmp_path):
    flags = (*FLAGS, *FURTHER_FLAGS.get(program.name, []), "-arch=sm_90")
    nvcc(*flags, "-I", program, "-I", cuda_libraries / "include", *program.rglob("*.cu"), cwd=tmp_path)
