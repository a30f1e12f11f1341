import pytest

from tests.support.cmake import CMakeBuild, compiler_for
from tests.support.commands import REPOSITORY


@pytest.fixture(scope="session")
def executable(build_once, decuda_program, cmake):
    """`executable(name, backend)` builds the sources in the folder of that name, once."""

    def built_program(name, backend, compiler=None):
        compiler = compiler or compiler_for(backend)

        def build(folder):
            sources = " ".join(
                f'"{path}"' for path in sorted((REPOSITORY / "tests/runtime" / name).glob("*.cu"))
            )
            (folder / "CMakeLists.txt").write_text(
                "cmake_minimum_required(VERSION 3.21)\n"
                "project(runtime CXX)\n"
                "find_package(decuda REQUIRED)\n"
                "add_executable(program)\n"
                "target_compile_options(program PRIVATE -O1 -Wall -Werror)\n"
                f"decuda_add_translated_sources(program BACKEND {backend} SOURCES {sources})\n"
            )
            project = CMakeBuild(folder / "build", compiler, cmake)
            project.configure(folder, decuda=decuda_program)
            project.build()

        return build_once(f"{name}-{backend}-{compiler.path.name}", build) / "build/program"

    return built_program
