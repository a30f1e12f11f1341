"""Every CMake and Meson snippet in the manual builds the same small program."""

import re

import pytest

from tests.build_systems.projects import header_defining, program_printing, under
from tests.support.manual import snippets

FILES = {
    "main.cu": program_printing("cudaSuccess + 1"),
    "a/kernels.cu": "",
    "b/kernels.cu": "",
    "table.cuh.in": header_defining("table", "0"),
    "include/empty.h": "",
    "names.txt": "",
}


@pytest.mark.parametrize("snippet", snippets("cmake"), ids=str)
def test_cmake(project, snippet):
    project.describe(snippet.text)
    expect_a_program(project, snippet, "CMakeLists.txt")


@under("meson")
@pytest.mark.parametrize("snippet", snippets("meson"), ids=str)
def test_meson(project, snippet):
    project.describe(f"hip = decuda.get_variable('hip')\n{snippet.text}")
    expect_a_program(project, snippet, "meson.build")


def expect_a_program(project, snippet, build_file):
    is_whole = re.search(r"\bproject\(", snippet.text)
    project.write(FILES | ({build_file: snippet.text} if is_whole else {}))
    project.configure()
    project.build()
    assert project.output_of("app") == "1"
