"""The shapes of project that decuda_add_translated_sources() serves."""

import re

import pytest

from decuda import __version__
from tests.build_systems.projects import (
    EVERY_CMAKE,
    CMakeProject,
    Work,
    header_defining,
    program_printing,
    under,
)
from tests.support.commands import REPOSITORY


def function_returning(name, expression, *includes):
    lines = [f"#include {header}" for header in includes]
    lines.append(f"static __global__ void compute(int* out) {{ *out = {expression}; }}")
    lines.append(f"int {name}() {{ int value; compute<<<1, 1>>>(&value); return value; }}")
    return "\n".join(lines)


def main_printing(*functions):
    declarations = "".join(f"int {name}();" for name in functions)
    calls = "".join(f'printf("%d ", {name}());' for name in functions)
    return f'extern "C" int printf(const char*, ...); {declarations} int main() {{ {calls} }}'


def copy_rule(name):
    return f"""
        add_custom_command(OUTPUT {name} DEPENDS {name}.in
          COMMAND ${{CMAKE_COMMAND}} -E copy ${{CMAKE_CURRENT_SOURCE_DIR}}/{name}.in {name})
    """


@under(*EVERY_CMAKE)
def test_libraries_equal_names_and_sources_from_anywhere(project):
    project.describe("""
        set(CMAKE_UNITY_BUILD ON)
        add_subdirectory(child)
        decuda_add_translated_sources(child BACKEND hip SOURCES from_parent.cu)

        add_library(shared SHARED)
        decuda_add_translated_sources(shared BACKEND hip SOURCES twice.cu DEFINITIONS NAME=first VALUE=1)
        add_library(objects OBJECT)
        decuda_add_translated_sources(objects BACKEND hip SOURCES twice.cu DEFINITIONS NAME=second VALUE=2)

        add_executable(app main.cpp)
        target_link_libraries(app child shared objects)
        decuda_add_translated_sources(app BACKEND hip SOURCES a/same.cu b/same.cu "../out side.cu")
        decuda_add_translated_sources(app BACKEND hip SOURCES host.cpp OUT_VAR generated)
        file(GENERATE OUTPUT out_var-$<CONFIG>.txt CONTENT "${generated}")
        add_subdirectory(later)
    """)
    project.write({
        "main.cpp": main_printing("first", "second", "a", "b", "outside", "host", "parent", "later"),
        "twice.cu": function_returning("NAME", "VALUE"),
        "a/same.cu": function_returning("a", "3"),
        "b/same.cu": function_returning("b", "4"),
        "../out side.cu": function_returning("outside", "5"),
        "host.cpp": "#include <cuda_runtime.h>\nint host() { return cudaDeviceSynchronize() + 6; }",
        "child/CMakeLists.txt": "add_library(child STATIC)",
        "from_parent.cu": function_returning("parent", "f()", '"f.cuh"'),
        "f.cuh": header_defining("f", "7"),
        "later/CMakeLists.txt": "decuda_add_translated_sources(app BACKEND hip SOURCES later.cu)",
        "later/later.cu": function_returning("later", "8"),
    })  # fmt: skip
    project.configure()
    project.build()
    assert project.output_of("app") == "1 2 3 4 5 6 7 8 "
    assert project.work() == Work.on()
    (host,) = project.generated("host.hip.cpp")
    assert str(host) in [path.read_text() for path in project.generated("out_var-*.txt")]

    project.write({"f.cuh": header_defining("f", "9")})
    assert project.work() == Work.on("from_parent")
    assert project.output_of("app") == "1 2 3 4 5 6 9 8 "


@under("oldest-make", "oldest-ninja", "newest-make", "newest-multi")
def test_generated_sources_and_headers(project):
    project.describe(f"""
        add_executable(app main.cpp listed.cuh)
        target_include_directories(app PRIVATE ${{CMAKE_BINARY_DIR}})
        decuda_add_translated_sources(app BACKEND hip SOURCES made.cu)
        {copy_rule("made.cu")} {copy_rule("listed.cuh")} {copy_rule("named.cuh")}
        add_custom_target(header DEPENDS named.cuh)
        add_subdirectory(child)
    """)
    project.write({
        "main.cpp": main_printing("made", "child"),
        "made.cu.in": function_returning("made", "listed() + 1", '"listed.cuh"'),
        "listed.cuh.in": header_defining("listed", "10"),
        "named.cuh.in": header_defining("named", "20"),
        "child/CMakeLists.txt": "decuda_add_translated_sources(app BACKEND hip SOURCES child.cu"
                                " DEPENDS header)",
        "child/child.cu": function_returning("child", "named()", "<named.cuh>"),
    })  # fmt: skip
    project.configure()
    project.build("--target", "app")
    assert project.output_of("app") == "11 20 "

    project.write(
        {"named.cuh.in": header_defining("named", "21"), "listed.cuh.in": header_defining("listed", "30")}
    )
    assert project.work("--target", "app") == Work.on("made", "child")
    assert project.output_of("app") == "31 21 "
    assert project.work("--target", "app") == Work.on()


@under("oldest-ninja", "newest-make", "meson")
def test_headers_with_names_that_a_depfile_cannot_spell(project):
    name = "a;b #$x*: (1)|%=.cuh"
    project.describe_programs({"one": "UNUSED"})
    project.write(
        {"one.cu": program_printing("f()", f'"{name}"'), f"include/{name}": header_defining("f", "1")}
    )
    project.configure()
    project.build()
    assert project.work() == Work.on()
    project.write({f"include/{name}": header_defining("f", "2")})
    assert project.work() == Work.on("one")
    assert project.output_of("one") == "2"


@under("newest-ninja", "meson")
def test_system_headers_in_quotes_leave_the_build_idle(project):
    project.describe_programs({"one": "UNUSED"})
    source = '#ifdef _WIN32\n#include "windows.h"\n#endif\n' + program_printing("1", '"stddef.h"', '"cuda.h"')
    project.write({"one.cu": source, "include/empty.h": ""})
    project.configure(*(["-DCMAKE_INCLUDE_CURRENT_DIR=ON"] if isinstance(project, CMakeProject) else []))
    project.build()
    (project.folder / "unrelated").touch()
    assert project.work() == Work.on()


@under("oldest-make")
def test_a_project_that_asks_for_an_old_cmake(project):
    project.write({
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.10)
            project(old C CXX)
            add_executable(app main.cpp)
            add_subdirectory(child)
        """,
        "child/CMakeLists.txt": """
            find_package(decuda 0.1 REQUIRED)
            decuda_add_translated_sources(app BACKEND hip SOURCES child.cu)
        """,
        "main.cpp": main_printing("child"),
        "child/child.cu": function_returning("child", "1"),
    })  # fmt: skip
    assert project.configure().stderr == ""
    project.build()
    assert project.output_of("app") == "1 "


def test_errors_and_line_numbers_point_at_the_source(project):
    project.describe_programs({"one": "UNUSED"})
    header = header_defining("f", "__LINE__")
    project.write({"one.cu": program_printing("10 * f() + __LINE__", "<f.cuh>"), "include/f.cuh": header})
    project.configure()
    project.build()
    assert project.output_of("one") == "22"
    project.write({"include/f.cuh": header_defining("f", "undeclared")})
    assert f"{project.source}/include/f.cuh:2:" in project.build(check=False).stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("absent BACKEND hip SOURCES a.cu", "no such target"),
        ("alias BACKEND hip SOURCES a.cu", "Name app instead"),
        ("interface BACKEND hip SOURCES a.cu", "compiles nothing"),
        ("app hip SOURCES a.cu", "unknown arguments: hip"),
        ("app SOURCES a.cu", 'BACKEND must be hip, sycl, opencl, rust or cuda, not ""'),
        ("app BACKEND metal SOURCES a.cu", 'not "metal"'),
        ("app BACKEND hip SOURCES", "SOURCES names no file"),
        ("app BACKEND hip SOURCES $<1:a.cu>", "cannot hold generator expressions"),
        ("app BACKEND hip SOURCES typo.cu", "cannot find typo.cu"),
        ("app BACKEND hip SOURCES a.cu OUT_VAR", "OUT_VAR needs the name"),
        ("app BACKEND sycl SOURCES a.cu", "-DCMAKE_CXX_COMPILER=icpx"),
    ],
)
def test_a_mistake_stops_configuring(project, arguments, complaint):
    project.describe(f"""
        add_executable(app)
        add_executable(alias ALIAS app)
        add_library(interface INTERFACE)
        decuda_add_translated_sources({arguments})
    """)
    project.write({"a.cu": ""})
    assert complaint in project.complaint()


@pytest.mark.parametrize(
    ("backend", "setting", "advice"),
    [
        ("hip", "-DCMAKE_CXX_FLAGS=", "-DCMAKE_CXX_COMPILER=hipcc"),
        ("opencl", "-DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON", "ocl-icd-opencl-dev"),
        ("rust", "-DDECUDA_RUSTC=", "Install Rust"),
        ("cuda", "-DCMAKE_CUDA_COMPILER=NOTFOUND", "set CMAKE_CUDA_COMPILER"),
    ],
)
def test_a_missing_toolchain_stops_configuring(project, backend, setting, advice):
    project.describe(
        f"add_executable(app)\ndecuda_add_translated_sources(app BACKEND {backend} SOURCES a.cu)"
    )
    project.write({"a.cu": ""})
    assert advice in project.complaint(setting)


def test_the_package_has_decudas_version(project):
    major, minor = (int(part) for part in __version__.split(".")[:2])
    requests = {
        f"{__version__} EXACT": True,
        f"{major}": True,
        f"{major}.{minor}...{major + 1}": True,
        f"{major}...<{__version__}": False,
        f"{major}.{minor + 1}": False,
        f"{major + 1}": False,
    }
    lookups = "".join(
        f'find_package(decuda {request} QUIET PATHS "{REPOSITORY}/cmake" NO_DEFAULT_PATH)\n'
        'message("found: ${decuda_FOUND}")\n'
        for request in requests
    )
    project.describe(lookups, languages="NONE")
    found = re.findall(r"found: (\d)", project.configure().stderr)
    assert found == [str(int(met)) for met in requests.values()]
