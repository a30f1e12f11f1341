"""The programs in programs/ call CUDA's libraries, and check the results against plain host code."""

import re
from pathlib import Path

import pytest

from tests.support import toolchains
from tests.support.cmake import CMakeBuild, compiler_for
from tests.support.translating import write_tree

FOLDER = Path(__file__).parent / "programs"
PROGRAMS = {path.stem: path.read_text() for path in sorted(FOLDER.glob("*.cu"))}
RUNTIMES = {"sycl": toolchains.intel_opencl, "opencl": toolchains.pocl, "rust": toolchains.Runtime}
PROJECT = """\
cmake_minimum_required(VERSION 3.21)
project(libraries CXX)
find_package(decuda REQUIRED)
add_executable(all_of_them)
target_include_directories(all_of_them PRIVATE "{folder}")
decuda_add_translated_sources(all_of_them BACKEND {backend} SOURCES all.cu)
"""


def joined():
    """One source for them all, since the headers take most of the time to build."""
    includes = dict.fromkeys(re.findall(r"^#include.*\n", "".join(PROGRAMS.values()), re.MULTILINE))
    text = "".join(includes)
    for name, program in PROGRAMS.items():
        body = re.sub(r"^#include.*", "", program, flags=re.MULTILINE).replace("int main(", "int run(")
        text += f'namespace test_{name} {{\n#line 1 "{name}.cu"\n{body}}}\n'
    calls = (f'    if (!strcmp(words[1], "{name}")) return test_{name}::run();\n' for name in PROGRAMS)
    return f"{text}int main(int, char** words) {{\n{''.join(calls)}    return 2;\n}}\n"


@pytest.fixture
def passes(build_once, decuda_program, cmake, backing_libraries):
    def build(folder, backend):
        files = {"all.cu": joined(), "CMakeLists.txt": PROJECT.format(folder=FOLDER, backend=backend)}
        project = CMakeBuild(folder, compiler_for(backend), cmake)
        project.configure(write_tree(folder / "project", files), "-DCMAKE_BUILD_TYPE=", decuda=decuda_program)
        project.build(timeout=1200)

    def check(backend, name, **environment):
        folder = build_once(f"libraries-{backend}", lambda folder: build(folder, backend))
        done = RUNTIMES[backend]()(folder / "all_of_them", name, environment=environment, timeout=600)
        return "PASS" in done.stdout.splitlines()

    return check


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("backend", RUNTIMES)
def test_on_a_cpu(passes, backend, name):
    assert passes(backend, name)


# Thrust's kernels are the same everywhere, and OpenCL would compile them all again.
@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("backend", ["sycl", "opencl"])
def test_as_on_a_gpu(passes, backend, name):
    backend = "rust" if (backend, name) == ("opencl", "thrust") else backend
    assert passes(backend, name, DECUDA_LIBRARIES="device")


def test_the_programs_are_valid_cuda(nvcc, cuda_libraries, tmp_path):
    (tmp_path / "all.cu").write_text(joined())
    search = f"-I{FOLDER}", f"-I{cuda_libraries}/include"
    nvcc("--extended-lambda", "--cuda", *search, "-o", tmp_path / "all.ii", tmp_path / "all.cu")
