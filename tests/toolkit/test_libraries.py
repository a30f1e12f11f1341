"""A toolkit has cuBLAS and its kin as libraries that any compiler can link."""

from pathlib import Path

import pytest

PROJECT = Path(__file__).parent / "library_caller"


@pytest.mark.parametrize("target", ["sycl", "opencl", "rust"])
def test_plain_c_through_cmake(toolkit, cmake, backing_libraries, tmp_path, target):
    shell = toolkit(target)
    shell(f"{cmake.path} -G Ninja {PROJECT} && ninja", tmp_path)
    assert shell("./caller", tmp_path).stdout == "5\n"


def test_a_cuda_source_through_nvcc(toolkit, backing_libraries, tmp_path):
    assert toolkit("opencl")(f"nvcc -x cu {PROJECT}/caller.c -lcublas && ./a.out", tmp_path).stdout == "5\n"
