"""What cannot be lowered is reported where it stands, and fails only the kernels that reach it."""

import re

import pytest

from tests.support.lowering import lowered

# A line that ends in an id must be reported with it. Kernels named bad_* must fail, and no others.
SOURCE = """\
#include <cstdio>
__global__ void good_before(int* out) { *out = 1; }

__device__ int risky(int x) {
    return int(__real__ (_Complex float)x);  // device-construct
}
__device__ int indirect(int x) { return risky(x); }
__global__ void bad_direct(int* out) { *out = risky(1); }
__global__ void bad_indirect(int* out) { *out = indirect(1); }

template <bool Wanted> __global__ void good_unless(int* out) { if (Wanted) *out = risky(2); }
template __global__ void good_unless<false>(int*);

__device__ int odd(int n);
__device__ int even(int n) { return n ? odd(n - 1) + risky(n) : 1; }
__device__ int odd(int n) { return n ? even(n - 1) : 0; }
__global__ void bad_cycle(int* out) { *out = even(*out); }
__global__ void bad_same_cycle(int* out) { *out = odd(*out); }

struct Wide { long double value; };
__global__ void good_passing_it_on(Wide* wide, Wide** out) { *out = wide; }

struct Small { int room[2], *data; __device__ Small() : data(room) {} };
__device__ int first_of(Small small) { return *small.data; }
__global__ void bad_self_pointer(int* out) {
    *out = first_of(Small());  // device-construct
}

__global__ void bad_duff(int n, int* out) {
    switch (n) { case 0: do { ++*out;
    case 1: ++*out; } while (--n > 0); }  // device-construct
}
__global__ void bad_goto(int* out) {
    if (*out) goto inside;  // device-construct
    while (*out < 9) { inside: ++*out; }
}
__global__ void bad_format(const char* format) {
    printf(format, 1);  // device-construct
}
struct alignas(64) Line { char bytes[64]; };
__global__ void bad_heap(Line** out) {
    *out = new Line;  // device-heap
}
__global__ void bad_ptx(unsigned* out) {
    asm volatile(  // inline-ptx
        "mov.u32 %0, %%smid;" : "=r"(*out));
}
__global__ void good_compiler_barrier() { asm volatile("" ::: "memory"); }
__global__ void bad_launch(int* out) {
    void (*child)(int*) = good_before;  // dynamic-parallelism
}

struct Seeded { int state; Seeded() { state = 1; } };
__device__ Seeded seeded;  // device-construct
struct Unset { int state; __device__ Unset() {} };
__device__ Unset unset;

int on_host = 3;
__device__ int elsewhere(int);
__global__ void bad_host_variable(int* out) {
    *out = on_host;  // device-definition
}
__global__ void bad_undefined(int* out) {
    *out = elsewhere(1);  // device-definition
}

// Clang would go on with a guess, or without the statement.
__global__ void bad_statement(int* out) {
    *out = 1; undeclared(out);  // device-error
}
typedef Unknown real;  // device-error
typedef real scalar;
#define SCALAR scalar
__global__ void bad_typedef(float* out) { SCALAR half = 0.5; *out = half; }
enum Mode { first = UNKNOWN_BASE, second };  // device-error
__global__ void bad_enumerator(int* out) { *out = second; }
struct Holder { Unknown part; int count; };  // device-error
__global__ void bad_record(Holder* holder) { holder->count = 0; }
const int width = UNKNOWN_WIDTH;  // device-error
__global__ void bad_constant(int* out) { *out = width; }
__device__ int chosen(long) { return 1; }
__device__ int chosen(Unknown) { return 2; }  // device-error
__global__ void bad_overload(int* out) { *out = chosen(0); }
__global__ void bad_parameter(Unknown* out) {}  // device-error
template <class T> __device__ auto part_of(T whole) { return whole.part; }
template <class T> __global__ void lost(T* out) { *out = part_of(*out); }  // device-error
template __global__ void lost(int*);

template <class T> __global__ void good_template(T* out) { *out = 1; }
typedef Unknown amount;  // kernel-instances
void launch(amount* out) { good_template<<<1, 1>>>((char*)out); }

__global__ void good_aligned(int* out) { __shared__ alignas(16) int cells[4]; *out = cells[0] = 1; }
__global__ void good_skipping(int* out) { switch (*out) { case 0: int one = 1; *out = one; case 1: ++*out; } }
__global__ void bad_long_double(Wide* wide, double* out) {
    *out = wide->value;  // device-construct
}

__global__ void good_after(int* out) { *out = 2; }
"""


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    return lowered(tmp_path_factory.mktemp("failures"), SOURCE)


def test_each_problem_is_reported_once_at_its_line(result):
    marks = (re.search(r"  // ([a-z-]+)$", line) for line in SOURCE.splitlines())
    expected = [(number, f"decuda-{mark[1]}") for number, mark in enumerate(marks, 1) if mark]
    assert sorted((entry.line, entry.id) for entry in result.diagnostics) == expected


def test_only_the_kernels_that_reach_a_problem_fail(result):
    assert result.failed == set(re.findall(r"void (bad_\w+)", SOURCE))
    assert {name.partition("<")[0] for name in result.kernels} == set(re.findall(r"void (good_\w+)", SOURCE))


def test_a_kernel_that_clang_skips_is_reported(tmp_path):
    result = lowered(tmp_path, "__global__ void UNKNOWN_ATTRIBUTE(256) fill(int* out) { *out = 1; }")
    assert {entry.id for entry in result.diagnostics} == {"decuda-device-error"}


def test_an_error_names_the_header_that_was_missing(tmp_path):
    (entry,) = lowered(tmp_path, "#include <absent.h>\n__global__ void fill(real* out) {}").diagnostics
    assert entry.message == "unknown type name 'real' (earlier: 'absent.h' file not found)"


def test_a_failed_kernel_knows_its_cause(result):
    causes = {kernel.display_name: kernel.cause for kernel in result.module.failed}
    assert causes["bad_indirect"].id == "decuda-device-construct"
    assert "_Complex" in SOURCE.splitlines()[causes["bad_indirect"].position.line - 1]
    assert causes["bad_undefined"].id == "decuda-device-definition"
