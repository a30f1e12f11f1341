import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.translating import translated, write_tree


@pytest.fixture
def to_opencl(tmp_path):
    """`to_opencl(source)` translates into `tmp_path`, and gives the text of main.cl and the findings."""

    def translate(source, **options):
        result = translated(tmp_path, source, target="opencl", **options)
        write_tree(tmp_path, result.files)
        return result.files["main.cl"].decode(), result.findings

    return translate


@pytest.fixture
def link(tmp_path, cxx):
    """`link()` builds a C++ file in `tmp_path`, by default the translated host program."""

    def linked(source="main.cl.cpp"):
        cxx("-std=c++17", "-I", INCLUDE_DIRECTORY, source, "-lOpenCL", "-pthread", cwd=tmp_path)
        return tmp_path / "a.out"

    return linked
