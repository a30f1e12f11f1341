"""Device code across sources and static libraries, through the CMake and Meson helpers."""

import pytest

from tests.build_systems.projects import CMakeProject
from tests.support import toolchains
from tests.support.cmake import compiler_for
from tests.support.commands import REPOSITORY
from tests.support.tiers import exhaustive

SOURCES = REPOSITORY / "tests/toolkit/project"
OUTPUT = "21360 496 63 125 11 1\n82 -9 67 21 43\n"
RUNTIMES = {"opencl": toolchains.pocl, "sycl": toolchains.intel_opencl, "rust": toolchains.Runtime}
CMAKE = """
    add_library(shapes STATIC)
    decuda_add_translated_sources(shapes BACKEND {0} SOURCES shapes.cu)
    add_executable(app)
    decuda_add_translated_sources(app BACKEND {0} SOURCES linked.cu kernels.cu)
    target_link_libraries(app shapes)
    set_target_properties(shapes app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
"""
MESON = """
    generator = decuda.get_variable('{0}')
    separable = dependency('decuda-{0}-separable')
    shapes = static_library('shapes', generator.process('shapes.cu'), dependencies: separable)
    parts = static_library('parts', generator.process('linked.cu', 'kernels.cu'), dependencies: separable)
    linked = custom_target(input: [parts, shapes], kwargs: decuda.get_variable('{0}_link'))
    executable('app', linked, link_with: [parts, shapes], dependencies: separable)
"""


@pytest.mark.parametrize(
    ("project", "backend"),
    [
        ("oldest-make", "rust"),
        exhaustive("newest-ninja", "sycl"),
        ("newest-ninja", "hip"),
        ("meson", "rust"),
        exhaustive("meson", "hip"),
    ],
    indirect=["project"],
)
def test_a_program_and_a_static_library(project, backend, tmp_path):
    if backend == "hip" and isinstance(project, CMakeProject):  # hipcc cannot unpack an archive under a blank
        project = CMakeProject(tmp_path / "plain", project.decuda)
    is_cmake = isinstance(project, CMakeProject)
    (project.tree if is_cmake else project).compiler = compiler_for(backend)
    project.write({path.name: path.read_text() for path in SOURCES.glob("*.cu*")})
    project.describe((CMAKE if is_cmake else MESON).format(backend))
    project.configure("-DCMAKE_BUILD_TYPE=" if is_cmake else "--buildtype=plain")
    project.build()
    if backend == "hip":
        assert b"amdgcn-amd-amdhsa--gfx90a" in project.executable("app").read_bytes()
    else:
        assert RUNTIMES[backend]()(project.executable("app")).stdout == OUTPUT


def test_a_library_that_resolves_its_symbols_needs_only_a_linker(project, pocl, cxx):
    project.describe("""
        add_library(whole STATIC)
        decuda_add_translated_sources(whole BACKEND opencl SOURCES main.cu value.cu)
        set_target_properties(whole PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    """)
    main = """
        __device__ int value();
        __global__ void show() { printf("%d", value()); }
        int main() { show<<<1, 1>>>(); return cudaDeviceSynchronize(); }
    """
    project.write({"main.cu": main, "value.cu": "__device__ int other() { return 1; }"})
    project.configure("-DCMAKE_BUILD_TYPE=")
    complaint = project.build(check=False).stdout
    assert "main.cu:3:" in complaint and "no source in the device link defines 'value'" in complaint

    # No host code needs this member of the archive, so the linker leaves its variable out.
    project.write({"value.cu": "static __device__ int last = 6; __device__ int value() { return ++last; }"})
    project.build()
    cxx("libwhole.a", "-lOpenCL", "-o", "app", cwd=project.folder)
    assert pocl(project.executable("app")).stdout == "7"
