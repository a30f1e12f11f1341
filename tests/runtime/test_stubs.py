"""Stubs must find their instances under both compilers, which mangle and lay out some things differently."""

import pytest

from tests.support import toolchains


@pytest.mark.parametrize("compiler", ["g++", "clang++-15"])
def test_each_stub_launches_its_own_instance(executable, pocl, compiler):
    tool = toolchains.Tool(toolchains.program(compiler, "Debian's g++ and hipcc"))
    assert pocl(executable("stubs", "opencl", tool)).stdout == "PASS\n"


@pytest.mark.parametrize("source", ["main.cu", "lambdas.cu"])
def test_the_program_is_valid_cuda(nvcc, tmp_path, request, source):
    nvcc("--extended-lambda", "--cuda", "-o", tmp_path / "out.ii", request.path.parent / "stubs" / source)
