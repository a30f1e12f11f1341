"""Configuring and building CMake projects against this checkout."""

import os
import shlex
import site
import sys

from tests.support import toolchains
from tests.support.commands import REPOSITORY


def write_launcher(folder, checkout=REPOSITORY):
    """A `decuda` program in `folder` that runs the checkout, whatever else is installed."""
    folder.mkdir(exist_ok=True)
    launcher = folder / "decuda"
    # -S keeps out the import hook of an editable install, which would outrank PYTHONPATH.
    search_path = os.pathsep.join([str(checkout), *site.getsitepackages()])
    python = f"PYTHONPATH={shlex.quote(search_path)} exec {shlex.quote(sys.executable)}"
    launcher.write_text(f'#!/bin/sh\n{python} -P -S -m decuda "$@"\n')
    launcher.chmod(0o755)


def compiler_for(backend):
    """The C++ compiler that a user would choose, with only the flags that a user must give."""
    if backend == "hip":
        return toolchains.hipcc()
    if backend == "sycl":
        return toolchains.Tool(toolchains.icpx().path)
    return toolchains.cxx()


class CMakeBuild:
    def __init__(self, folder, compiler, cmake=None):
        self.folder, self.compiler = folder, compiler
        self.cmake = cmake or toolchains.cmake()

    def configure(self, source, *arguments, decuda=None, generator="Ninja", ninja=None, **options):
        """With no `decuda`, the project finds the package as a user's would."""
        settings = {
            "CMAKE_CXX_COMPILER": self.compiler.path,
            "CMAKE_CXX_FLAGS": shlex.join(self.compiler.flags),
        }
        if "Ninja" in generator:
            settings["CMAKE_MAKE_PROGRAM"] = (ninja or toolchains.ninja()).path
        if "Multi" not in generator:
            settings["CMAKE_BUILD_TYPE"] = "Release"
        if decuda:
            settings |= {"decuda_DIR": REPOSITORY / "cmake", "DECUDA_EXECUTABLE": decuda.path}
        defines = (f"-D{name}={value}" for name, value in settings.items())
        return self._run("-S", source, "-B", self.folder, "-G", generator, *defines, *arguments, **options)

    def build(self, *arguments, **options):
        return self._run("--build", self.folder, *arguments, **options)

    def _run(self, *arguments, environment=None, **options):
        return self.cmake(*arguments, environment=self.compiler.environment | (environment or {}), **options)
