#include "shapes.cuh"

__constant__ int scale = 2;
__device__ int calls;
__device__ int primes[4] = {2, 3, 5, 7};

// kernels.cu has its own of these two.
static __device__ int offset = 1000;
static __device__ int adjusted(int value) { return value + offset; }

__device__ Box::Box(int width, int height) : width(width), height(height) {}
__device__ void Box::grow(const int& by) { width += by; }
__device__ int Box::area() const {
    atomicAdd(&calls, 1);
    return adjusted(width * height * scale);
}

__device__ Box doubled(Box box) { return Box(2 * box.width, 2 * box.height); }

__device__ int warp_sum(int value) {
    for (int distance = 16; distance > 0; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
    return value;
}

__device__ int block_reverse(int value) {
    __shared__ int values[64];
    values[threadIdx.x] = value;
    __syncthreads();
    return values[blockDim.x - 1 - threadIdx.x];
}

template <class T> __device__ T cube(T value) { return value * value * value; }
template __device__ int cube(int);
