"""After any change to headers, flags or the environment, an incremental build gives what a clean one gives.

To keep this quick, the host file is compiled without the runtime, and prints its value and its kernel's text.
"""

import random
import re

from tests.build_systems.projects import CMakeProject, MesonProject, under
from tests.support import toolchains
from tests.support.tiers import exhaustive

SOURCE = """
#include <first.h>
#include "second.h"
#include <cuda/third.h>
#ifndef STEP
#define STEP 0
#endif
#ifdef _OPENMP
constexpr int threads = 1;
#else
constexpr int threads = 0;
#endif
constexpr long value = ((((9 * 100L + FIRST) * 100 + SECOND) * 100 + THIRD) * 100 + STEP) * 10 + threads;
__global__ void kernel(long* out) { *out = value; }
int main() { printf("%ld\\n%s", value, kernel_text); }
"""
RUNTIME = """
#include <stdio.h>
#define __global__
#define DECUDA_DEVICE_CODE __attribute__((constructor)) static void list_device_code()
static const char* kernel_text;
namespace decuda {
template <class, class... Arguments> void launch(Arguments...) {}
static struct File {
    void source(const char* text) { kernel_text = text; }
    File& kernel(...) { return *this; }
    File& pointer() { return *this; }
    File& entry(...) { return *this; }
} file;
static File& this_file() { return file; }
}
"""
HEADERS = {"first.h": "FIRST", "second.h": "SECOND", "cuda/third.h": "THIRD"}
FOLDERS = "quoted", "one", "two", "path_a", "path_b", "system"


class Changes:
    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        self.step, self.openmp, self.order, self.path = 1, False, ["one", "two"], "path_a"
        project.write({"app.cu": SOURCE, "runtime/decuda/opencl/runtime.hpp": RUNTIME})
        project.write({f"{folder}/unused.h": "" for folder in FOLDERS})
        for name in HEADERS:
            self.write(f"system/{name}")  # these stay, so that every header is found
            self.write(f"path_a/{name}")
        self.describe()

    def write(self, path):
        self.project.write(
            {path: f"#define {HEADERS[path.partition('/')[2]]} {self.random.randrange(1, 99)}\n"}
        )

    def existing(self, folders):
        paths = (f"{folder}/{name}" for folder in folders for name in HEADERS)
        return [path for path in paths if (self.project.source / path).exists()]

    def describe(self):
        root = self.project.source
        flags = [f"-I{root}/runtime", f"-iquote{root}/quoted", *(f"-I{root}/{name}" for name in self.order)]
        flags += f"-isystem{root}/system", f"-DSTEP={self.step}", *["-fopenmp"][: self.openmp]
        if isinstance(self.project, MesonProject):
            self.project.describe(
                f"executable('app', decuda.get_variable('opencl').process('app.cu'), cpp_args: {flags})"
            )
        else:
            options = " ".join(f'"{flag}"' for flag in flags[1:])
            self.project.describe(f"""
                add_executable(app)
                target_compile_options(app PRIVATE {options})
                decuda_add_translated_sources(app BACKEND opencl SOURCES app.cu INCLUDE_DIRECTORIES runtime)
            """)
        self.use_environment()

    def use_environment(self):
        self.project.compiler.environment["CPATH"] = self.project.source / self.path

    def edit_header(self):
        for path in self.random.sample(self.existing(FOLDERS), 3):
            self.write(path)

    def add_header(self):
        self.write(f"{self.random.choice(FOLDERS[:-1])}/{self.random.choice(list(HEADERS))}")

    def move_header(self):
        path = self.random.choice(self.existing(FOLDERS[:-1]))
        moved = self.project.source / self.random.choice(FOLDERS[:-1]) / path.partition("/")[2]
        moved.parent.mkdir(exist_ok=True)
        (self.project.source / path).rename(moved)

    def change_flags(self):
        self.step, self.openmp = self.random.randrange(3), self.random.random() < 0.5
        self.random.shuffle(self.order)
        self.describe()

    def change_environment(self):
        self.path = "path_b" if self.path == "path_a" else "path_a"
        self.use_environment()

    def sequence(self):
        kinds = [
            self.edit_header,
            self.add_header,
            self.move_header,
            self.change_flags,
            self.change_environment,
        ]
        return self.random.sample(kinds * 2, len(kinds) * 2)


def project_beside(project, folder, environment):
    """The same sources, with the real g++ and a build folder of this name."""
    compiler = toolchains.cxx()._replace(environment=environment)
    settings = ()
    if isinstance(project, CMakeProject):
        settings = project.generator, project.tree.cmake, project.ninja
    other = type(project)(project.folder.parent / folder, project.decuda, compiler, *settings)
    other.source = project.source
    return other


@under("newest-ninja", exhaustive("oldest-make"), "meson")
def test_an_incremental_build_equals_a_clean_one(project, pocl, request):
    environment = {}
    incremental, clean = (project_beside(project, name, environment) for name in ("incremental", "clean"))
    changes = Changes(incremental, seed=request.node.name)
    incremental.configure()
    clean.configure()
    values = set()
    for change in (lambda: None, *changes.sequence()):
        change()
        incremental.build()
        clean.clean()
        clean.build()
        host, _, kernel = incremental.output_of("app").partition("\n")
        assert re.search(rf"\b{host}L?\b", kernel), change
        assert incremental.output_of("app") == clean.output_of("app"), change
        values.add(host)
    assert len(values) > 3
