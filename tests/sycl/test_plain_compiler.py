from tests.support.translating import decuda, write_tree

LIBRARY = """\
__device__ int calls;
__device__ int swapped(int value) { return atomicAdd(&calls, 1), __shfl_xor_sync(0xffffffff, value, 31); }
"""
PROGRAM = """\
#include <cooperative_groups.h>
#include <cuComplex.h>
#include <cuda_bf16.h>

extern __device__ int calls;
__device__ int swapped(int value);

__global__ void probe(int* wrong, float one) {
    __shared__ float sums[N];
    sums[threadIdx.x] = (one + 1e9f) - 1e9f;
    __syncthreads();
    if (swapped(threadIdx.x) != 31 - (int)threadIdx.x) *wrong = 1;
    if (sums[0] != 0 || 5 * one / 3 != 0x1.aaaaaap0f) *wrong = 2;
    if (!(0x1p-140f * one > 0) || !isnan(sqrtf(-one))) *wrong = 3;
}

int main() {
    int *wrong, count = 0;
    cudaMallocManaged(&wrong, sizeof(int));
    *wrong = 0;
    probe<<<V, N>>>(wrong, 1);
    cudaMemcpyFromSymbol(&count, calls, sizeof count);
    volatile float subnormal = 0x1p-140f, one = 1;
    if (*wrong == 0 && count == N && subnormal * one > 0 && (one + 1e9f) - 1e9f == 0) puts("PASS");
}
"""


def test_migrated_files_need_no_flag_and_give_no_warning(tmp_path, icpx, intel_opencl):
    """icpx defaults to fast maths, and the two files share a device function and a device variable."""
    sources = write_tree(tmp_path / "in", {"main.cu": PROGRAM, "library.cu": LIBRARY})
    assert decuda("migrate", "-t", "sycl", "-i", sources, "-o", tmp_path, "-DN=32", "-DV=1").status == 0
    tree, program = tmp_path / "sycl", tmp_path / "program"
    icpx("-Wall", "-Werror", "-DV=1", "-I", tree, *tree.glob("*.cpp"), "-o", program)
    assert intel_opencl(program).stdout == "PASS\n"
