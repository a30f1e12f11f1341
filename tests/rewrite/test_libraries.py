"""Thrust and CUB: what passes is in our headers, and what is not there is reported."""

import pytest

from decuda.options import Target
from decuda.rewrite.libraries import provided_names
from scripts.api_tables.support import support_of
from tests.support.lowering import lowered
from tests.support.translating import translated

TARGETS = [Target.SYCL, Target.OPENCL, Target.RUST]


@pytest.mark.parametrize("target", TARGETS)
def test_the_names_that_pass_are_in_our_headers(cxx, target):
    present = support_of(target).names
    for scope, names in provided_names().items():
        assert names - present == set(), scope


def test_what_our_cub_lacks_is_reported(tmp_path):
    source = "#include <cub/cub.cuh>\nvoid f(size_t n) { cub::DeviceMemcpy::Batched(0, n, 0, 0, 0, 1); }"
    (entry,) = translated(tmp_path, source, target="opencl").diagnostics
    assert (entry.line, entry.id) == (2, "decuda-library")
    assert entry.message.startswith("CUB's 'DeviceMemcpy' has no OpenCL equivalent")


def test_thrust_in_host_code_hides_no_kernel_from_lowering(tmp_path):
    source = """\
#include <cub/cub.cuh>
#include <thrust/detail/config.h>
#include <thrust/device_vector.h>
template <class T> __global__ void fill(T* out) { *out = thrust::reduce(thrust::seq, out, out + 2); }
int main() {
    thrust::device_vector<short> numbers(4);
    thrust::sort(thrust::cuda::par.on(0), numbers.begin(), numbers.end());
    fill<<<1, 1>>>(thrust::raw_pointer_cast(numbers.data()));
    size_t bytes;
    cub::DeviceReduce::Sum(nullptr, bytes, numbers.begin(), numbers.begin(), 4);
}
"""
    result = lowered(tmp_path, source, target="sycl")
    assert (set(result.kernels), result.diagnostics) == ({"fill<short>"}, [])


@pytest.mark.parametrize("target", ["hip", "rust"])
def test_a_call_that_our_nvml_lacks_is_reported(tmp_path, target):
    source = "#include <nvml.h>\nvoid f(nvmlDevice_t d) {\nnvmlDeviceGetFanSpeed(d, 0); nvmlShutdown(); }"
    (entry,) = translated(tmp_path, source, target=target).diagnostics
    assert (entry.line, entry.id) == (3, "decuda-unsupported-api")
