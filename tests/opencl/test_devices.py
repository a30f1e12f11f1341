"""Real GPUs' limits, which device_layer.cpp puts on a CPU's runtime, and the cache of built programs."""

from pathlib import Path

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import REPOSITORY
from tests.support.translating import translated, write_tree

LAYER = Path(__file__).with_name("device_layer.cpp")
SOURCE = r"""
#include <cstdio>
#include <cstring>
struct Pair { double wide; float narrow; };
__device__ double halved(const Pair& pair) { return pair.wide / 2; }
__global__ void with_double(float* v) { atomicAdd((double*)v, halved({v[2], 1})); }
__global__ void with_float(float* v) {
    atomicAdd(v, __frsqrt_rn(4.0f * threadIdx.x + 4) > 0);
    __threadfence();
}
int main(int, char** words) {
    float* v;
    cudaMallocManaged(&v, 16);
    if (!strcmp(words[1], "pinned")) with_float<<<1, 1>>>(v), cudaMallocHost(&v, 16);
    *v = 0;
    if (!strcmp(words[1], "double")) with_double<<<1, 1>>>(v);
    else with_float<<<strcmp(words[1], "huge") ? 1 : 1 << 22, 1024>>>(v);
    const cudaError_t error = cudaGetLastError();
    cudaDeviceSynchronize();
    printf("%s %g\n", cudaGetErrorName(error), *v);
}
"""
RIGHT = "cudaSuccess 1024\n"


@pytest.fixture(scope="module")
def folder(build_once, cxx):
    def build(folder):
        write_tree(folder, translated(folder, SOURCE, target="opencl").files)
        cxx("-std=c++17", "-I", INCLUDE_DIRECTORY, "main.cl.cpp", "-lOpenCL", "-pthread", cwd=folder)
        cxx("-std=c++17", "-shared", "-fPIC", LAYER, "-o", "layer.so", cwd=folder)

    return build_once("device-layer", build)


def layer(folder, device, **more):
    return {"LD_PRELOAD": str(folder / "layer.so"), "DEVICE_LAYER": device, **more}


def test_amd_runs_large_blocks_and_explains_its_largest_grid(folder, pocl):
    assert pocl(folder / "a.out", "float", environment=layer(folder, "amd")).stdout == RIGHT
    huge = pocl(folder / "a.out", "huge", environment=layer(folder, "amd"))
    assert huge.stdout == "cudaErrorInvalidConfiguration 0\n"
    assert "more threads along one axis" in huge.stderr


def test_amds_compiler_allows_large_blocks_and_fences_the_device(folder, clangxx):
    flags = ("-x", "cl", "-cl-std=CL1.2", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", "-S")
    assembly = clangxx(*flags, "main.cl", "-o-", cwd=folder).stdout
    assert assembly.count(".max_flat_workgroup_size: 1024") == 2
    assert "buffer_wbinvl1" in assembly


def test_a_device_without_double_precision_runs_the_other_kernels(folder, pocl):
    assert pocl(folder / "a.out", "float", environment=layer(folder, "arc")).stdout == RIGHT
    refused = pocl(folder / "a.out", "double", environment=layer(folder, "arc"))
    assert refused.stdout == "cudaErrorNoKernelImageForDevice 0\n"
    assert "with_double needs double precision" in refused.stderr


def test_arguments_stay_within_intels_limit(folder, built, pocl):
    built("opencl").check(
        REPOSITORY / "tests/programs/large-arguments", pocl, environment=layer(folder, "arc")
    )


def test_a_kernel_takes_pinned_memory_after_device_memory(folder, pocl):
    assert pocl(folder / "a.out", "pinned", environment=layer(folder, "nvidia")).stdout == RIGHT


def test_inexact_floats_are_refused_unless_accepted(folder, pocl):
    refused = pocl(folder / "a.out", "float", environment=layer(folder, "flushing"))
    assert refused.stdout == "cudaErrorNotSupported 0\n"
    assert "DECUDA_OPENCL_INEXACT" in refused.stderr
    accepting = layer(folder, "flushing", DECUDA_OPENCL_INEXACT="1")
    assert pocl(folder / "a.out", "float", environment=accepting).stdout == RIGHT


def test_a_second_run_does_not_compile_unless_the_cache_is_damaged(folder, intel_opencl, tmp_path):
    def compiles(cache=tmp_path):
        done = intel_opencl(
            folder / "a.out", "float", environment=layer(folder, "", DECUDA_OPENCL_CACHE=str(cache))
        )
        assert done.stdout == RIGHT
        return "compiling" in done.stderr

    assert [compiles(), compiles()] == [True, False]
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert [compiles(), compiles()] == [True, False]
    assert compiles(cache="")
    assert compiles(cache=entry / "no folder")
