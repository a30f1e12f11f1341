"""Stubs must find their instances under both compilers, which mangle and lay out some things differently."""

import pytest


@pytest.mark.parametrize("compiler", ["cxx", "clangxx"])
def test_each_stub_launches_its_own_instance(request, executable, pocl, compiler):
    assert pocl(executable("stubs", "opencl", request.getfixturevalue(compiler))).stdout == "PASS\n"


@pytest.mark.parametrize("source", ["main.cu", "lambdas.cu"])
def test_the_program_is_valid_cuda(nvcc, tmp_path, request, source):
    nvcc("--extended-lambda", "--cuda", "-o", tmp_path / "out.ii", request.path.parent / "stubs" / source)
