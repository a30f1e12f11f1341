"""Programs that count on what a GPU does and C++, SYCL or OpenCL do not promise. Each prints PASS."""

import re

import pytest

from tests.support import toolchains
from tests.support.cmake import CMakeBuild, compiler_for
from tests.support.commands import REPOSITORY
from tests.support.translating import write_tree

PROGRAMS = {path.parent.name: path.read_text() for path in REPOSITORY.glob("tests/faults/results/*/main.cu")}
# Under SYCL it has every kernel of its source printed, which would hide a wrong verdict on the others.
ALONE = "device_function_table"
PLATFORMS = {
    "sycl": ("sycl", toolchains.intel_opencl),
    "pocl": ("opencl", toolchains.pocl),
    "intel": ("opencl", toolchains.intel_opencl),
    "rust": ("rust", lambda: toolchains.HOST),
}


def joined(names):
    """One source for many programs, since the runtime's header takes most of the time to build."""
    includes = {line for name in names for line in re.findall(r"^#include.*\n", PROGRAMS[name], re.MULTILINE)}
    spaces = (f"namespace {name} {{\n{PROGRAMS[name].replace('int main(', 'int run(')}}}\n" for name in names)
    calls = (f'    if (!strcmp(words[1], "{name}")) return {name}::run();\n' for name in names)
    main = f"int main(int, char** words) {{\n{''.join(calls)}    return 2;\n}}\n"
    return f"#include <cstring>\n{''.join(sorted(includes))}{''.join(spaces)}{main}"


@pytest.mark.parametrize("name", sorted(PROGRAMS))
@pytest.mark.parametrize("platform", PLATFORMS)
def test_gives_the_result_of_a_gpu(build_once, decuda_program, cmake, platform, name):
    backend, runtime = PLATFORMS[platform]

    def build(folder):
        lines = [
            "cmake_minimum_required(VERSION 3.21)",
            "project(faults CXX)",
            "find_package(decuda REQUIRED)",
        ]
        for program, names in {"alone": [ALONE], "others": sorted(PROGRAMS.keys() - {ALONE})}.items():
            write_tree(folder / "project", {f"{program}.cu": joined(names)})
            lines.append(f"add_executable({program})")
            lines.append(f"decuda_add_translated_sources({program} BACKEND {backend} SOURCES {program}.cu)")
        project = CMakeBuild(folder, compiler_for(backend), cmake)
        project.configure(
            write_tree(folder / "project", {"CMakeLists.txt": "\n".join(lines)}), decuda=decuda_program
        )
        project.build()

    program = build_once(f"faults-{backend}", build) / ("alone" if name == ALONE else "others")
    assert "PASS" in runtime()(program, name, timeout=120).stdout.splitlines()
