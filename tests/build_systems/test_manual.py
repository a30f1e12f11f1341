"""Every CMake and Meson snippet in the manual builds the same small program."""

import re

import pytest

from tests.build_systems.projects import CMakeProject, header_defining, program_printing, under
from tests.support.cmake import compiler_for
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
    needs_hipcc = "separable" in snippet.text.lower()  # the stand-in has no device link
    if needs_hipcc:
        (project.tree if isinstance(project, CMakeProject) else project).compiler = compiler_for("hip")
    project.configure()
    project.build()
    if needs_hipcc:
        assert project.executable("app").is_file()
    else:
        assert project.output_of("app") == "1"
