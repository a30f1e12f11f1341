// The unusual ways to write a kernel: its head, its parameters, and the names that it uses.
#include <cassert>

#include "../check.cuh"

#define KERNEL(name) __global__ void name(int* failed_line, int value)
#define LAUNCH(kernel, ...)           \
    {                                 \
        dim3 blockDim(4, 2);          \
        kernel<<<blockDim.y, blockDim>>>(__VA_ARGS__); \
    }
#define WIDTH blockDim.x

KERNEL(head_from_a_macro) { CHECK(value == 1 && blockDim.y == 2 && WIDTH == 4 && gridDim.x == 2); }

#if __CUDA_ARCH__ >= 9999
__global__ void two_heads(int* failed_line, int value) {
#else
__global__ void __launch_bounds__(64) two_heads(int* failed_line, int value) {
#endif
    CHECK(value == 2);
}

__global__ void passes_differ(int* failed_line, int first, int second) {
#ifndef __CUDA_ARCH__
    first += second;
#endif
    CHECK(second == 4 && first == 3);
}

// These are the names that a translation might want for itself.
__global__ void taken_names(int* failed_line, int queue, int range, int handler, int item) {
    queue += threadIdx.x;
    CHECK(queue - threadIdx.x + range + handler + item == 10);
    CHECK(threadIdx.x - 9 > 100);  // unsigned
    const uint3 whole = threadIdx;
    const dim3 shape = blockDim;
    CHECK(whole.x == threadIdx.x && shape.x == 8);
}

__device__ int own_index(int threadIdx, dim3 blockDim) { return threadIdx + blockDim.x; }

struct Owner {
    int* cell;
    Owner(int* address) : cell(address) {}
    Owner(const Owner& other) : cell(other.cell) {}
    ~Owner() {}
};

// As an argument, it is destroyed after the launch, and cudaFree then waits for the kernel.
struct Doomed {
    int* cells;
    ~Doomed() { cudaFree(cells); }
};

__global__ void last_use(int* failed_line, Doomed doomed) { CHECK(doomed.cells[1 << 23] == 9); }

template <class... Values>
__global__ void parameters(int* failed_line, Owner owner, int& counter, bool, Values... values) {
    atomicAdd(&counter, (values + ...) + own_index(1, dim3(2)));
    atomicAdd(owner.cell, 1);
    assert(owner.cell != nullptr);
}

struct Neighbour {
    __device__ int operator()(int value) const { return __shfl_xor_sync(0xffffffff, value, 16); }
};

template <class Functor>
__global__ void warps_through_a_functor(int* failed_line, Functor functor) {
    CHECK(functor(threadIdx.y) == int(threadIdx.y ^ 2));
}

#define REPORT(...) std::printf(__VA_ARGS__)

extern "C" __global__ void print(long long big, float real) {
    register int narrow{big >> 40};
    REPORT("%lld %lu %.1f %s %d\n", big, sizeof big, real, big > 0 ? "up" : "down", narrow);
    const dim3 whole = blockDim;
    REPORT("%d%d0%% done\n", blockDim.x, whole.y - 1);
}

int main() {
    int* failed_line = start();
    int* cells;
    cudaMallocManaged(&cells, 2 * sizeof(int));
    cells[0] = cells[1] = 0;

    LAUNCH(head_from_a_macro, failed_line, 1)
    two_heads<<<1, 64>>>(failed_line, 2);
    passes_differ<<<1, 1>>>(failed_line, 3, 4);
    taken_names<<<1, 8>>>(failed_line, 1, 2, 3, 4);
    parameters<<<1, 2>>>(failed_line, cells, cells[1], true, 10, 'a');
    warps_through_a_functor<<<1, dim3(8, 4)>>>(failed_line, Neighbour());
    int* large;
    cudaMallocManaged(&large, 1 << 26);
    large[1 << 23] = 9;
    last_use<<<1, 1>>>(failed_line, Doomed{large});
    print<<<1, 1>>>(1ll << 41, 2.5f);
    cudaDeviceSynchronize();
    REQUIRE(cells[0] == 2 && cells[1] == 220);
    return finish(failed_line);
}
