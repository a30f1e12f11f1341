"""Which kernels and variables a source has, and what is known of them."""

import pytest

from decuda.ir.nodes import Storage
from tests.support.lowering import lowered

SOURCE = """\
#include "missing_host_library.h"
#include "shapes.cuh"

template <int A, int B> constexpr int Product = A * B;

// Multiplies in place.
template <class T, int Factor = 2>
__global__ void __launch_bounds__(Product<Factor, 32>, 2) scale(T* data) { data[threadIdx.x] *= Factor; }
template __global__ void scale<short, 5>(short*);

template <class T> void run(T* data) { scale<<<1, 32>>>(data); }
void start(float* data) { run(data); }

template <class... Body> __global__ void each(Body... body) { (body(), ...); }
void visit(int* cell) { each<<<1, 1>>>([=] __device__ { ++*cell; }); }

template <class T> __global__ void never_launched(T* data) { *data = T(); }

namespace tuning { [[maybe_unused]] __constant__ float unused[2] = {0.5f}; }
extern "C" __global__ void launched_elsewhere(Library::Size* sizes);
extern "C" __global__ void plain(int* out) { *out = area(Square{3}) + SIDES; }

void host_only() { Library::call(); }
"""
SHAPES = """\
struct Square { int side; };
__device__ inline int area(const Square& square) { return square.side * square.side; }
"""


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    folder = tmp_path_factory.mktemp("instances")
    return lowered(folder, SOURCE, {"shapes.cuh": SHAPES}, definitions=("SIDES=4",))


def test_errors_that_no_kernel_depends_on_stop_nothing(result):
    assert result.diagnostics == []
    assert result.failed == set()


def test_instances_are_found_however_they_come_about(result):
    symbols = {name: kernel.symbol for name, kernel in result.kernels.items()}
    assert symbols.pop("each<lambda>").startswith("_Z4each")
    assert symbols == {
        "scale<float, 2>": "_Z5scaleIfLi2EEvPT_",
        "scale<short, 5>": "_Z5scaleIsLi5EEvPT_",
        "plain": "plain",
    }


def test_a_kernel_keeps_its_place_comment_and_bound(result):
    kernel = result.kernels["scale<short, 5>"]
    assert (kernel.name, kernel.position.line) == ("scale_short_5", 8)
    assert (kernel.comment, kernel.max_threads) == ("Multiplies in place.", 160)


def test_a_kernel_lists_the_lambdas_in_its_template_arguments(result):
    closures = result.kernels["each<lambda>"].closures
    assert [source.as_written(offset)[1] for source, offset in closures] == [SOURCE.index("[=]")]


def test_a_variable_that_only_the_host_uses_is_listed(result):
    (variable,) = result.module.variables
    assert (variable.qualified_name, variable.storage) == ("tuning::unused", Storage.CONSTANT)
    assert [item.value for item in variable.initial.items] == [0.5]


def test_a_reference_that_is_only_read_becomes_a_value(result):
    assert "pure function area(square: Square): i32\n    return (square.side * square.side)\n" in result.text
    assert "(*out) = (area(Square{3i32}) + 4i32)" in result.text


def test_the_parse_is_the_device_pass_of_its_target(tmp_path):
    source = """
    __global__ void which(int* out) {
    #if DECUDA_TARGET_RUST && defined(__CUDACC__)
        *out = __CUDA_ARCH__;
    #else
        *out = -1;
    #endif
    }"""
    assert "= 860i32" in lowered(tmp_path, source, target="rust", cuda_arch=860).text
    assert "= -1i32" in lowered(tmp_path, source, target="opencl", cuda_arch=860).text
