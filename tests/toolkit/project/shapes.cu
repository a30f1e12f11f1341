#include <new>

#include "shapes.cuh"
#include "zoo.cuh"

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

struct Spider : Animal {
    __device__ int legs() const override { return 8; }
};
struct Cage {
    int area;
};

__device__ int weights[] = {10, 20, 30};
__device__ Operation chosen = negated;
__managed__ int visitors = 40;

static __device__ int squared(int value) { return value * value; }

__device__ Animal* make_spider(void* room) { return new (room) Spider; }
__device__ int negated(int value) { return -value; }
__device__ Operation secret() { return squared; }
__device__ Keeper hire(int* floor) { return {reinterpret_cast<Cage*>(floor), 2}; }
__device__ int area_of(Keeper keeper) { return keeper.cage->area * keeper.keys; }
__device__ int ticket_there() { return ticket(); }
extern "C" __device__ void add_to(int& total, int more) { total += more; }

template <class T> __device__ T Tally<T>::next() { return ++count; }
template struct Tally<int>;
