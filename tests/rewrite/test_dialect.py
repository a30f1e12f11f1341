"""tests/programs/nvcc-dialect runs each repair on every target. These check what a result cannot show."""

import pytest

from decuda.dialect import standardise
from tests.support.commands import REPOSITORY
from tests.support.translating import translated, unit_of


def test_the_program_is_valid_cuda(nvcc, tmp_path):
    (tmp_path / "cublas_v2.h").write_text("typedef struct cublasContext* cublasHandle_t;")
    source = REPOSITORY / "tests/programs/nvcc-dialect/main.cu"
    nvcc("--extended-lambda", f"-I{tmp_path}", "-c", "-o", tmp_path / "main.o", source)


@pytest.mark.parametrize(
    "source",
    [
        "__device__ int f(int x); int f(float x) { return x; }",
        "namespace a { __device__ int f(int); } namespace b { int f(int x) { return x; } }",
        "struct A { __device__ int f(); }; struct B { int f() { return 1; } };",
        "#ifdef __CUDA_ARCH__\n__device__ int f() { return 1; }\n#else\nint f() { return 2; }\n#endif",
        "__device__ struct { int a; } variable;",
        "__global__ void k() { extern __shared__ float tile[][4]; }",
        "struct P { static int type; }; template <class T> __device__ int f() { return g<T::type>(); }",
        "__device__ int f(float a, float b) { g(a * b); return (int)b + (b > 0); }",
        "__device__ int f(int* p) { return (int)p[0] + (int)*p + (int)(p + 1)[0] + (*p > 0); }",
        "__device__ int f() { [] { return; }(); return 1; }",
        "template <int N> __device__ int f() { const int m = N; return N == m; }",
        "__device__ void f(int n) { switch (n) { case 0: n = 1; g(n); case 1: { int x = 1; } default: ; } }",
        "#define LOOP for\n__device__ void f() {\n#pragma unroll (4)\nLOOP (;;) {} }",
    ],
)
def test_leaves_alone_what_clang_accepts(tmp_path, source):
    assert standardise(unit_of(tmp_path, source)).main.source.text == source


def test_a_diagnostic_shows_the_authors_line(tmp_path):
    line = (
        "template <> int f<int>(int x) { return __nv_aligned_device_malloc(1, 1), cudaGLMapBufferObject(); }"
    )
    result = translated(tmp_path, f"template <class T> __device__ T f(T x);\n{line}")
    error = next(entry for entry in result.diagnostics if "cudaGLMapBufferObject" in entry.message)
    assert "template <> __device__ int f<int>" in result.text
    assert (error.line, error.column, error.before + error.after) == (2, line.index("cudaGL") + 1, line)


def test_a_repaired_header_is_copied_in_a_build(tmp_path):
    header = {"shape.h": "struct Shape { __device__ [[nodiscard]] int size(); };"}
    result = translated(tmp_path, '#include "shape.h"', header, in_build=True)
    assert any(b"[[nodiscard]] __device__" in text for text in result.files.values())


@pytest.mark.parametrize("target", ["hip", "opencl"])
def test_a_library_may_be_included_but_not_used(tmp_path, target):
    head = "#include <cudnn.h>\n#include <cuda/std/mdspan>\ncudnnHandle_t handle;\n"
    assert translated(tmp_path, head, target=target).findings == []
    used = translated(
        tmp_path,
        head + "auto status = cudnnCreate(&handle);\ncuda::std::dextents<int, 2> all;",
        target=target,
    )
    assert used.findings == [(4, "error", "decuda-library"), (5, "error", "decuda-library")]
