"""Tiny projects that a test edits and builds, with one interface for CMake and Meson."""

import os
import re
import shutil
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support import toolchains
from tests.support.cmake import CMakeBuild
from tests.support.commands import REPOSITORY, run

STAND_IN = Path(__file__).parent / "stand_in"
# No target has a twin for this instruction.
UNTRANSLATABLE = '__device__ void refused() { asm("tcgen05.wait::ld.sync.aligned;"); }'


def stand_in_compiler():
    return toolchains.Tool(toolchains.cxx().path, (f"-isystem{STAND_IN}",))


def program_printing(expression, *includes):
    """A CUDA program whose kernel computes `expression`, an int."""
    return (
        "".join(f"#include {name}\n" for name in includes)
        + f"static __global__ void compute(int* out) {{ *out = {expression}; }}\n"
        + 'int main() { int value; compute<<<1, 1>>>(&value); printf("%d", value); }\n'
    )


def header_defining(name, expression, *includes):
    """A header that translation must change, since it names CUDA's API."""
    return (
        "#pragma once\n"
        + "".join(f"#include {name}\n" for name in includes)
        + f"__device__ inline int {name}() {{ return cudaSuccess + {expression}; }}\n"
    )


class Work(NamedTuple):
    """The stems of the sources that a build translated and compiled."""

    translated: set[str]
    compiled: set[str]

    @classmethod
    def on(cls, *stems):
        return cls(set(stems), set(stems))


class Project:
    TRANSLATING = COMPILING = ""

    def __init__(self, root, decuda, compiler=None):
        self.source, self.folder = root / "source", root / "build"
        self.decuda, self.compiler = decuda, compiler or stand_in_compiler()

    def write(self, files):
        for name, text in files.items():
            path = self.source / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(text))

    def work(self, *arguments):
        """Builds, and says what that took."""
        log = self.build(*arguments).stdout
        return Work(set(re.findall(self.TRANSLATING, log)), set(re.findall(self.COMPILING, log)))

    def complaint(self, *arguments):
        """What a failed configure step says, on one line."""
        done = self.configure(*arguments, check=False)
        assert done.returncode != 0
        return " ".join((done.stdout + done.stderr).split())

    def output_of(self, name):
        return run(self.executable(name)).stdout

    def executable(self, name):
        return self.folder / name

    def generated(self, pattern):
        return sorted(self.folder.rglob(pattern))


class CMakeProject(Project):
    TRANSLATING = r"Translating .*?([\w-]+)\.\w+ to"
    COMPILING = r"Building \w+ object .*/([\w-]+)\."

    def __init__(self, root, decuda, compiler=None, generator="Ninja", cmake=None, ninja=None):
        super().__init__(root, decuda, compiler)
        self.generator, self.ninja = generator, ninja
        self.tree = CMakeBuild(self.folder, self.compiler, cmake)

    def describe(self, commands, languages="CXX"):
        heading = f"cmake_minimum_required(VERSION 3.21)\nproject(test {languages})\n"
        heading += "find_package(decuda REQUIRED)\n"
        self.write({"CMakeLists.txt": heading + textwrap.dedent(commands)})

    def describe_programs(self, definitions):
        """One executable for each stem in `definitions`, with that definition and the folder `include`."""
        template = """
            add_executable({0})
            decuda_add_translated_sources({0} BACKEND hip SOURCES {0}.cu)
            target_include_directories({0} PRIVATE include)
            target_compile_definitions({0} PRIVATE {1})
        """
        self.describe("".join(template.format(*item) for item in definitions.items()))

    def configure(self, *arguments, **options):
        options |= {"decuda": self.decuda, "generator": self.generator, "ninja": self.ninja}
        return self.tree.configure(self.source, *arguments, **options)

    def build(self, *arguments, **options):
        return self.tree.build(*arguments, **options)

    def clean(self):
        self.build("--target", "clean")

    def executable(self, name):
        path = self.folder / name
        return path.parent / "Debug" / path.name if "Multi" in self.generator and not path.exists() else path


class MesonProject(Project):
    TRANSLATING = r"Generating .*?([\w-]+)\.(?:\w+\.cpp|cu)"
    COMPILING = r"Compiling C\+\+ object .*?([a-zA-Z0-9]+)\.(?:hip|sycl|cl|rs)\.cpp"

    def describe(self, commands):
        if not (self.source / "subprojects").exists():
            shutil.copytree(REPOSITORY / "meson", self.source / "subprojects/decuda")
        heading = "project('test', 'cpp')\ndecuda = subproject('decuda')\n"
        self.write({"meson.build": heading + textwrap.dedent(commands)})

    def describe_programs(self, definitions):
        template = """
            executable('{0}', decuda.get_variable('hip').process('{0}.cu'), cpp_args: '-D{1}',
                       include_directories: 'include', dependencies: dependency('decuda-hip'))
        """
        self.describe("".join(template.format(*item) for item in definitions.items()))

    def configure(self, *arguments, **options):
        flags = [f"-Dcpp{kind}_args={list(self.compiler.flags)}" for kind in ("", "_link")]
        return toolchains.meson()(
            "setup", self.folder, self.source, *flags, *arguments, environment=self._environment(), **options
        )

    def build(self, *arguments, **options):
        jobs = os.environ["CMAKE_BUILD_PARALLEL_LEVEL"]
        return toolchains.ninja()(
            "-C", self.folder, f"-j{jobs}", *arguments, environment=self._environment(), **options
        )

    def clean(self):
        self.build("clean")

    def _environment(self):
        return self.compiler.environment | {
            "CXX": self.compiler.path,
            "NINJA": toolchains.ninja().path,
            "PATH": f"{self.decuda.path.parent}{os.pathsep}{os.environ['PATH']}",
        }


def under(*kinds):
    """Runs a test with each kind of `project`."""
    return pytest.mark.parametrize("project", kinds, indirect=True)


EVERY_CMAKE = [
    f"{age}-{generator}" for age in ("oldest", "newest") for generator in ("ninja", "multi", "make")
]
