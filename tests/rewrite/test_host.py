"""The text of the C++ host file. tests/runtime/stubs shows that such files run."""

import pytest

from decuda.options import Options, Target
from decuda.rewrite.device_code import DeviceCode, Variable
from decuda.rewrite.host import write_host_side
from decuda.rewrite.job import Job
from tests.support.translating import unit_of

STUB = "{{ decuda::launch<struct this_kernel>({}); }}"


def host_job(folder, source, code=None):
    job = Job(unit_of(folder, source, target="opencl"), Target.OPENCL, Options())
    write_host_side(job, code or DeviceCode((), ()))
    return job


@pytest.mark.parametrize(
    ("head", "new_head", "arguments"),
    [
        ("k()", "k()", ""),
        ("k(void)", "k(void)", ""),
        ("k(float a[][4], int n = 3)", "k(float a[][4], int n = 3)", "a, n"),
        ("k(int, float[2], int (*)[3])", "k(int unnamed_0, float unnamed_1[2], int (* unnamed_2)[3])", None),
        ("k(const Box<int, 2>& box)", "k(const Box<int, 2>& box)", "&box"),
        ("k(Terms... terms)", "k(Terms... terms)", "terms..."),
    ],
)
def test_a_stub_passes_every_parameter(tmp_path, head, new_head, arguments):
    arguments = "unnamed_0, unnamed_1, unnamed_2" if arguments is None else arguments
    text = host_job(tmp_path, f"__global__ void {head} {{ work(); }}").main.edits.apply()
    assert text == f"__global__ void {new_head} {STUB.format(arguments)}"


@pytest.mark.parametrize(
    "source",
    [
        "__host__ __device__ int f() { return 1; }",
        "__device__ constexpr int f() { return 1; }",
        "#define FOLDED __device__ constexpr\nFOLDED int f() { return 1; }",
        "__device__ inline auto f() { return 1; }",
        "struct S { __device__ ~S() {} };",
        "extern __device__ int shared_name;\n__device__ int shared_name = 1;",
    ],
)
def test_keeps_what_the_host_needs(tmp_path, source):
    assert host_job(tmp_path, source).main.edits.apply() == source


def test_a_body_leaves_its_lines_and_directives(tmp_path):
    source = "__device__ int f() {\n#if A\n  a();\n#define B 1\n#endif\n#pragma unroll\n  for (;;);\n}\n"
    expected = "__device__ int f() { decuda::device_only(); \n#if A\n\n#define B 1\n#endif\n\n\n}\n"
    assert host_job(tmp_path, source).main.edits.apply() == expected


def test_kernel_text_cannot_end_its_own_string(tmp_path, cxx):
    hostile = '// )opencl" )opencl1" \\\n??/ "\n'
    code = DeviceCode((), (Variable("x", 4),), hostile)
    epilogue = "\n".join(host_job(tmp_path, "", code).main.epilogue).partition("DECUDA_DEVICE_CODE")[0]
    (tmp_path / "print.cpp").write_text(
        f'#include <stdio.h>\n{epilogue}\nint main() {{ printf("%s", decuda_kernels); }}'
    )
    cxx("-std=c++17", "print.cpp", cwd=tmp_path)
    assert cxx._replace(path=tmp_path / "a.out")().stdout == hostile
