"""Random kernels give what the host compiler makes of the same functions.

`DECUDA_TEST_KERNELS=2000` runs that many.
"""

import os

import pytest

from tests.support.cmake import CMakeBuild
from tests.support.random_kernels import program_source
from tests.support.translating import write_tree

COUNT = int(os.environ.get("DECUDA_TEST_KERNELS", "12"))
BATCH = 100
PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(random CXX)
find_package(decuda REQUIRED)
add_executable(compare)
decuda_add_translated_sources(compare BACKEND {backend} SOURCES main.cu)
"""


@pytest.mark.parametrize("first", range(0, COUNT, BATCH))
@pytest.mark.parametrize("backend", ["opencl", "rust"])
def test_device_and_host_agree(tmp_path, cxx, cmake, rustc, pocl, decuda_program, backend, first):
    source = program_source(range(first, min(first + BATCH, COUNT)))
    write_tree(tmp_path, {"main.cu": source, "CMakeLists.txt": PROJECT.format(backend=backend)})
    build = CMakeBuild(tmp_path / "build", cxx, cmake)
    build.configure(
        tmp_path, "-DCMAKE_CXX_FLAGS_RELEASE=-w", f"-DDECUDA_RUSTC={rustc.path}", decuda=decuda_program
    )
    build.build(timeout=900)
    assert pocl(build.folder / "compare", timeout=900).stdout == "PASS\n"
