"""What the IR tells a target that keeps the author's text where it can."""

from decuda.ir import nodes as ir
from decuda.ir import visit
from tests.support.lowering import lowered

EXTERNAL = """\
__device__ int elsewhere(int);
extern __device__ int counter;
__global__ void calls(int* out) { *out = elsewhere(1); }
__global__ void reads(int* out) { *out = counter; }
"""


def test_only_sycl_links_with_other_sources(tmp_path):
    linked = lowered(tmp_path, EXTERNAL, target="sycl")
    assert not linked.diagnostics
    assert [function.symbol for function in linked.module.functions if function.is_external] == [
        "_Z9elsewherei"
    ]
    assert [variable.name for variable in linked.module.variables if variable.is_external] == ["counter"]
    alone = lowered(tmp_path, EXTERNAL, target="rust")
    assert [(entry.line, entry.id) for entry in alone.diagnostics] == [
        (3, "decuda-device-definition"),
        (4, "decuda-device-definition"),
    ]


def test_a_call_through_a_pointer_has_a_dispatcher(tmp_path):
    source = """\
__device__ int twice(int x) { return 2 * x; }
__device__ int (*step)(int) = twice;
__global__ void apply(int* out) { *out = step(*out); }
"""
    functions = lowered(tmp_path, source).module.functions
    assert [function.is_dispatcher for function in functions] == [False, True, False]


def test_a_print_is_plain_without_strings_pointers_or_a_used_result(tmp_path):
    source = """\
#include <cstdio>
__global__ void report(int* out) {
    printf("%5d %f%%\\n", *out, 1.5);
    printf("%s\\n", "text");
    printf("%p\\n", out);
    printf("%*d\\n", 4, *out);
    *out = printf("%d\\n", *out);
}
"""
    body = visit.statements(lowered(tmp_path, source).kernels["report"].body)
    assert [line.is_plain for line in body if isinstance(line, ir.Print)] == [True] + [False] * 4


def test_cpp20_and_the_hosts_complex_numbers_lower(tmp_path):
    source = """\
#include <compare>
#include <complex>
struct Pair { int first, second = 4; auto operator<=>(const Pair&) const = default; };
template <class T> concept Small = sizeof(T) < 8;
__global__ void k(int* out, std::complex<float> z) {
    out[0] = Small<int> + 2 * requires { out + 1; };
    out[1] = Pair(out[2]) < Pair(1, 2);
    out[2] = std::complex<float>(z.imag(), 0).real();
}
"""
    result = lowered(tmp_path, source, standard="c++20")
    assert result.diagnostics == []
    assert "out[0i32] = 3i32" in result.text
    assert "Pair{out[2i32], 4i32}" in result.text
