#include "shapes.cuh"

static __device__ int offset = 20000;
static __device__ int adjusted(int value) { return value + offset; }

__global__ void measure(int* out) {
    const int sum = warp_sum(threadIdx.x), reversed = block_reverse(threadIdx.x);
    if (threadIdx.x > 0) return;
    Box box(1, 3);
    box.grow(primes[0]);
    out[0] = adjusted(doubled(box).area());
    out[1] = sum;
    out[2] = reversed;
    out[3] = cube(primes[2]);
}
