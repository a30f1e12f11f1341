"""Builds with the real compilers."""

import sysconfig

from tests.build_systems.projects import UNTRANSLATABLE, CMakeProject, Work, under
from tests.support import toolchains
from tests.support.tiers import exhaustive

PROGRAM = """
    #include <cstdio>
    #include "value.cuh"
    __global__ void compute(int* out) { *out = value() + STEP; }
    int main() {
        int *device, host = -1;
        cudaMalloc(&device, sizeof host);
        compute<<<1, 1>>>(device);
        cudaMemcpy(&host, device, sizeof host, cudaMemcpyDeviceToHost);
        std::printf("%d", host);
    }
"""
CMAKE_PROGRAM = """
    add_library({0}_objects OBJECT)
    decuda_add_translated_sources({0}_objects BACKEND {0} SOURCES app.cpp)
    target_compile_options({0}_objects PRIVATE -DSTEP={1})
    add_executable({0})
    target_link_libraries({0} {0}_objects)
"""
MESON_PROGRAM = """
    executable('{0}', decuda.get_variable('{0}').process('app.cu'), cpp_args: '-DSTEP={1}',
               dependencies: dependency('decuda-{0}'))
"""


def value_header(value):
    return {"value.cuh": f"__device__ inline int value() {{ return {value}; }}"}


@under("oldest-make", exhaustive("meson"))
def test_opencl_and_rust_in_one_project_follow_edits(project, pocl, rustc):
    """Their kernels are generated whole, so a definition that decuda missed would change the result."""

    def describe(step):
        template = CMAKE_PROGRAM if isinstance(project, CMakeProject) else MESON_PROGRAM
        project.describe("".join(template.format(backend, step) for backend in ("opencl", "rust")))

    def expect(value):
        project.build()
        assert [pocl(project.executable(name)).stdout for name in ("opencl", "rust")] == [value] * 2
        assert project.work() == Work.on()

    describe(step=10)
    project.write(dict.fromkeys(["app.cu", "app.cpp"], PROGRAM) | value_header(1))
    project.configure(
        *(["-DCMAKE_BUILD_TYPE="] if isinstance(project, CMakeProject) else ["--buildtype=plain"])
    )
    expect("11")

    describe(step=20)
    project.write(value_header(2))
    expect("22")

    (rust_object,) = project.generated("app.rs.o")
    before = rust_object.stat().st_mtime_ns
    (project.source / "value.cuh").touch()
    assert project.work().compiled == set()
    assert rust_object.stat().st_mtime_ns == before

    rust_object.unlink()
    expect("22")


def test_cmakes_hip_language(project, clangxx):
    bitcode = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/amdgcn/bitcode"
    project.tree.compiler = toolchains.cxx()
    project.describe(
        """
        add_executable(app)
        decuda_add_translated_sources(app BACKEND hip SOURCES app.cu)
        target_compile_definitions(app PRIVATE $<$<COMPILE_LANGUAGE:HIP>:STEP=1>)
        """,
        languages="CXX HIP",
    )
    guard = f"#if !STEP\n{UNTRANSLATABLE}\n#endif\n"
    project.write({"app.cu": guard + PROGRAM} | value_header(1))
    project.configure(
        f"-DCMAKE_HIP_COMPILER={clangxx.path}",
        "-DCMAKE_HIP_PLATFORM=amd",
        "-DCMAKE_HIP_ARCHITECTURES=gfx90a",
        f"-DCMAKE_HIP_FLAGS=--rocm-path=/usr --hip-device-lib-path={bitcode}",
    )
    assert "Building HIP object" in project.build().stdout
    assert b"amdgcn-amd-amdhsa--gfx90a" in project.executable("app").read_bytes()


@under("oldest-make")
def test_the_cuda_back_end_passes_sources_to_nvcc(project, nvcc):
    project.tree.compiler = toolchains.cxx()
    project.describe("""
        foreach(step 1234 5678)
          add_executable(app${step})
          decuda_add_translated_sources(app${step} BACKEND cuda SOURCES app.cu host.cpp
            DEFINITIONS STEP=${step} INCLUDE_DIRECTORIES include)
        endforeach()
    """)
    project.write({
        "app.cu": '#include <cstdio>\n#include <step.cuh>\nint main() { std::printf("%d", step); }',
        "include/step.cuh": "constexpr int step = STEP;\n__global__ void kernel() {}",
        "host.cpp": "#include <cuda_runtime.h>\nint wait_for_device() { return cudaDeviceSynchronize(); }",
    })  # fmt: skip
    project.configure(f"-DCMAKE_CUDA_COMPILER={nvcc.path}", "-DCMAKE_CUDA_ARCHITECTURES=80")
    assert project.work().translated == set()
    assert [project.output_of(f"app{step}") for step in (1234, 5678)] == ["1234", "5678"]


def test_sycl_accepts_the_definitions_that_dpcpp_trips_over(project, icpx, intel_opencl):
    project.tree.compiler = toolchains.Tool(icpx.path, ("-DN=40",))
    project.describe("""
        add_executable(app)
        decuda_add_translated_sources(app BACKEND sycl SOURCES app.cu DEFINITIONS STEP=N T=int)
    """)
    project.write({"app.cu": PROGRAM} | value_header("T(2.5)"))
    project.configure("-DCMAKE_BUILD_TYPE=")
    project.build()
    assert intel_opencl(project.executable("app")).stdout == "42"
