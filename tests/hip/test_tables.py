"""The generated API tables, and the rules that derive them."""

import re

import pytest

from decuda.api.table import Kind, load_table
from decuda.options import Target
from scripts.api_tables import tables
from scripts.api_tables.declarations import declarations
from scripts.api_tables.libraries import Library
from scripts.api_tables.twins import Twins
from tests.support.commands import run
from tests.support.hip import INCLUDE

LIBRARY = Library("runtime", (), (), r"cuda\w+", ((r"^cuda", "hip"),))


def test_tables_agree_with_the_support_headers(cxx):
    stale = [path.name for path, text in tables.render(tables.read()).items() if path.read_text() != text]
    assert not stale, "run: python -m scripts.api_tables refresh"


def test_no_name_has_two_rows():
    names = [entry.name for path in tables.DIRECTORY.iterdir() for entry in tables.parse(path.read_text())]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("name", ["min", "max", "half", "norm", "sqrtf", "texture", "cuda", "printf"])
def test_names_that_programs_use_for_themselves_have_no_row(name):
    assert name not in load_table()


def test_names_that_cuda_has_removed_are_known():
    row = load_table()["cudaThreadSynchronize"]
    assert (row.kind, row.spelling(Target.HIP)) == (Kind.FUNCTION, "hipDeviceSynchronize")


@pytest.mark.parametrize(
    ("cuda", "hip", "twin"),
    [
        ("void cudaX(float*, int);", "void hipX(void*, unsigned long);", "hipX"),
        ("void cudaX(int, int);", "void hipX(int, int, int = 0);", "hipX"),
        ("void cudaX(int, int);", "void hipX(int);", "-"),
        ("void cudaX(int*);", "void hipX(long*);", "-"),
        (
            "void cudaX(int, int);",
            "void hipX(int); namespace decuda { void hipX(int, int); }",
            "decuda::hipX",
        ),
        ("void cudaX_v2(int, int);\n#define cudaX cudaX_v2", "void hipX(int);", "-"),
        ("typedef struct S* cudaX;", "struct hipX; typedef hipX* hipX_t;", "hipX_t"),
        ("struct cudaX { int a, b, c; };", "struct hipX { int a, y, z; };", "-"),
    ],
)
def test_a_twin_must_accept_what_cuda_does(cuda, hip, twin, tmp_path):
    (tmp_path / "cuda.h").write_text(cuda + "\n")
    (tmp_path / "hip.h").write_text(hip + "\n")
    ours, theirs = (declarations([name], [f"-I{tmp_path}"]) for name in ("cuda.h", "hip.h"))
    assert Twins(theirs, tell=lambda _: None).cell("cudaX", ours["cudaX"], LIBRARY) == twin


def test_no_twin_is_one_that_rocm_7_has_dropped():
    twin = load_table()["cublasCgemm_v2"].spelling(Target.HIP)
    assert twin == "hipblasCgemm"
    assert not re.search(r"hipblas\w+_v2", (tables.DIRECTORY / "cublas.txt").read_text())


def test_our_headers_follow_what_rocm_7_adds_and_removes(check_syntax, has_rocm_6, tmp_path):
    """No package of ROCm 7 can be installed, so this one's version and names are changed as its notes say."""
    if has_rocm_6:
        pytest.skip("ROCm 6 has the structure that 7 removed")
    (tmp_path / "newer.hip").write_text("""
        #include <hip/hip_version.h>
        #undef HIP_VERSION_MAJOR
        #undef HIP_VERSION
        #define HIP_VERSION_MAJOR 7
        #define HIP_VERSION 70200000
        constexpr int hipMemLocationTypeHost = 2;
        #include <decuda/hip/overloads.hpp>
        static_assert(decuda::hipMemLocationTypeHost == 2);
        static_assert(sizeof(HIP_MEMSET_NODE_PARAMS) == sizeof(hipMemsetParams));
    """)
    check_syntax(tmp_path / "newer.hip", "--cuda-host-only")


def test_what_hipcub_5_removed_is_supplied_or_named(hipcc, tmp_path):
    (tmp_path / "a.hip").write_text("""
        #include <hip/hip_runtime.h>
        #include <decuda/hip/cub_removed.hpp>
        struct Halve { __host__ __device__ float operator()(int x) const { return x / 2.0f; } };
        int main() {
            cub::CountingInputIterator<int> numbers(3);
            cub::TransformInputIterator<float, Halve, decltype(numbers)> halves(numbers, Halve());
            printf("%g %d", halves[2], cub::ConstantInputIterator<int>(7)[9]);
        }
        #ifdef BARRIER
        cub::GridBarrier* barrier;
        #endif""")
    flags = "-std=c++17", f"-I{INCLUDE}", tmp_path / "a.hip"
    hipcc(*flags, "-o", tmp_path / "a")
    refused = hipcc(*flags, "-DBARRIER", "-fsyntax-only", "--cuda-host-only", check=False)
    assert "hipCUB 5 has none" in refused.stderr
    assert run(tmp_path / "a").stdout == "2.5 7"
