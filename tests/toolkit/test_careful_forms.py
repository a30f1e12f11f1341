"""Launches on overlapping arrays, from a source that the kernel's own knows nothing of."""

import pytest

from tests.support.tiers import exhaustive
from tests.support.translating import write_tree

KERNEL = "__global__ void copy(int* to, const int* from) { to[threadIdx.x] = from[threadIdx.x]; }\n"
OWN_LAUNCH = "void own() { int *a, *b; cudaMalloc(&a, 128); cudaMalloc(&b, 128); copy<<<1, 32>>>(a, b); }\n"
MAIN = """#include <cstdio>
__global__ void copy(int* to, const int* from);
int main() {
    int values[33], *v;
    for (int i = 0; i < 33; i++) values[i] = i;
    cudaMalloc(&v, sizeof values);
    cudaMemcpy(v, values, sizeof values, cudaMemcpyHostToDevice);
    copy<<<1, 32>>>(v + 1, v);
    const cudaError_t error = cudaGetLastError();
    cudaMemcpy(values, v, sizeof values, cudaMemcpyDeviceToHost);
    printf("%s %d %d\\n", cudaGetErrorName(error), values[17], values[32]);
}
"""


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("sycl", "-rdc=true"),
        ("rust", ""),
        *(exhaustive(target, "-rdc=true") for target in ("opencl", "rust")),
        *(exhaustive(target, "") for target in ("opencl", "sycl")),
    ],
)
def test_they_get_the_careful_form(toolkit, tmp_path, target, flags):
    write_tree(tmp_path, {"kernel.cu": KERNEL, "main.cu": MAIN})
    assert toolkit(target)(f"nvcc {flags} -run kernel.cu main.cu", tmp_path).stdout == "cudaSuccess 16 31\n"


@pytest.mark.parametrize("target", ["opencl", exhaustive("sycl"), exhaustive("rust")])
def test_they_fail_if_it_was_left_out(toolkit, tmp_path, target):
    write_tree(tmp_path, {"kernel.cu": KERNEL + OWN_LAUNCH, "main.cu": MAIN})
    done = toolkit(target)("nvcc -run kernel.cu main.cu", tmp_path)
    assert done.stdout == "cudaErrorNotSupported 17 32\n"
    assert "kernel.cu:1" in done.stderr and "move it to a header" in done.stderr
