"""The portable device library, on the host, against references that share no code with it."""

from pathlib import Path

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import run

HERE = Path(__file__).parent


def test_the_small_formats_agree_with_cudas_headers(tmp_path, cxx, nvcc):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    cxx("-std=c++17", "-I", INCLUDE_DIRECTORY, HERE / "digest.cpp", "-o", ours)
    nvcc("-DWITH_CUDA", "-c", HERE / "digest.cpp", "-o", tmp_path / "theirs.o")
    cxx(tmp_path / "theirs.o", "-o", theirs)
    assert run(ours).stdout.splitlines() == run(theirs).stdout.splitlines()


def test_directed_rounding_agrees_with_the_processor(tmp_path, cxx):
    program = tmp_path / "rounding"
    cxx("-std=c++17", "-frounding-math", "-I", INCLUDE_DIRECTORY, HERE / "rounding.cpp", "-o", program)
    assert run(program).stdout == "PASS\n"
