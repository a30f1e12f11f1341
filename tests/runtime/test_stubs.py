"""Stubs must find their instances under both compilers, which mangle and lay out some things differently."""

import pytest

from tests.support.translating import decuda


def test_in_a_build_with_clang(executable, pocl, clangxx):
    assert pocl(executable("stubs", "opencl", clangxx)).stdout == "PASS\n"


def test_in_a_migrated_tree_with_gcc(request, tmp_path, pocl, cxx):
    done = decuda("migrate", "-t", "opencl", "--strict", "-i", request.path.parent / "stubs", "-o", tmp_path)
    assert done.status == 0, done.stderr
    tree = tmp_path / "opencl"
    cxx("-std=c++17", "-Wall", "-Werror", "-I.", *tree.glob("*.cl.cpp"), "-lOpenCL", "-pthread", cwd=tree)
    assert pocl(tree / "a.out").stdout == "PASS\n"


@pytest.mark.parametrize("source", ["main.cu", "lambdas.cu"])
def test_the_program_is_valid_cuda(nvcc, tmp_path, request, source):
    nvcc("--extended-lambda", "--cuda", "-o", tmp_path / "out.ii", request.path.parent / "stubs" / source)
