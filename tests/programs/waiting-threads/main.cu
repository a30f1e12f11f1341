// Threads that wait for each other without a barrier: spin locks, flags, partial masks and early exits.
#include <stdio.h>

#define CHECK(test) do { if (!(test)) { printf("FAIL line %d\n", __LINE__); return 1; } } while (0)

__global__ void locked_count(int *lock, volatile int *count)
{
    while (atomicCAS(lock, 0, 1) != 0) {}
    *count = *count + 1;
    __threadfence();
    atomicExch(lock, 0);
}

// Each warp waits for a later one.
__global__ void relay_backwards(int *order)
{
    __shared__ volatile int turn;
    int warp = threadIdx.x / 32, warps = blockDim.x / 32;
    if (threadIdx.x == 0) turn = warps - 1;
    __syncthreads();
    if (threadIdx.x % 32 != 0) return;
    while (turn != warp) {}
    order[warps - 1 - turn] = warp;
    turn = warp - 1;
}

// Needs all blocks to be running at once, however few the cores.
__global__ void grid_barrier(unsigned *arrived, volatile int *values, int *sums)
{
    if (threadIdx.x == 0) {
        values[blockIdx.x] = blockIdx.x + 1;
        __threadfence();
        atomicAdd(arrived, 1);
        while (atomicAdd(arrived, 0) < gridDim.x) {}
    }
    __syncthreads();
    if (threadIdx.x < gridDim.x) atomicAdd(&sums[blockIdx.x], values[threadIdx.x]);
}

// Two halves of a warp shuffle different numbers of times, each under its own mask.
__global__ void half_warps(int *out, double *wide)
{
    int lane = threadIdx.x % 32, value = lane;
    if (lane < 16) {
        for (int distance = 8; distance > 0; distance /= 2) value += __shfl_xor_sync(0x0000ffff, value, distance);
    } else {
        value = __shfl_sync(0xffff0000, value, 20) + __popc(__ballot_sync(0xffff0000, lane % 2));
    }
    out[threadIdx.x] = value;
    wide[threadIdx.x] = __shfl_up_sync(0xffffffff, lane + 1e-9, 3, 8);
}

// The last warp is short, and some lanes leave before the vote.
__global__ void survivors(unsigned *masks, int *counts)
{
    int t = threadIdx.x;
    counts[t] = __syncthreads_count(t % 5 == 0);
    unsigned staying = __ballot_sync(t < 32 ? 0xffffffff : 0xff, t % 3 != 0);
    if (t % 3 == 0) return;
    masks[t] = __ballot_sync(staying, 1);
}

// Whichever lanes happen to be together, one of them reserves a slot for each.
__device__ int reserve(int *cursor)
{
    unsigned together = __activemask();
    int lane = threadIdx.x % 32, leader = __ffs(together) - 1, start = 0;
    if (lane == leader) start = atomicAdd(cursor, __popc(together));
    return __shfl_sync(together, start, leader) + __popc(together & ((1u << lane) - 1));
}

// Lanes in different branches, or in different passes of a loop, are not together.
__global__ void compact(int *cursors, int *out)
{
    if (threadIdx.x % 7 < 3) out[reserve(cursors)] = threadIdx.x;
    else reserve(cursors + 1);
#pragma unroll 1
    for (int k = 0; k < 5; k++)
        if (threadIdx.x % 5 == k) reserve(cursors + 2 + k);
}

// From before __syncwarp: lanes that skip a branch are taken to wait at its end.
__global__ void prefix_sums_in_step(int *out)
{
    __shared__ int memory[1024];
    int lane = threadIdx.x % 32;
    volatile int *sums = memory + threadIdx.x - lane;
    sums[lane] = lane;
    for (int span = 1; span < 32; span *= 2)
        if (lane % (2 * span) == 2 * span - 1) sums[lane] += sums[lane - span];
    for (int span = 8; span > 0; span /= 2)
        if (lane % (2 * span) == span - 1 && lane > span) sums[lane] += sums[lane - span];
    atomicAdd(out + lane, sums[31 - lane]);
}

// A race that a GPU always wins: the lanes that store are in the reader's warp.
__global__ void gather_without_barrier(int *out)
{
    __shared__ int squares[16];
    if (threadIdx.x < 16) squares[threadIdx.x] = threadIdx.x * threadIdx.x;
    if (threadIdx.x == 0)
        for (int i = 0; i < 16; i++) *out += squares[i];
}

int main()
{
    int *ints;
    double *wide;
    cudaMallocManaged(&ints, 256 * sizeof(int));
    cudaMallocManaged(&wide, 64 * sizeof(double));
#define RUN(...) cudaMemset(ints, 0, 256 * sizeof(int)); __VA_ARGS__; CHECK(cudaDeviceSynchronize() == cudaSuccess)

    RUN(locked_count<<<3, 40>>>(ints, ints + 1));
    CHECK(ints[0] == 0 && ints[1] == 120);

    RUN(relay_backwards<<<1, 160>>>(ints));
    for (int i = 0; i < 5; i++) CHECK(ints[i] == 4 - i);

    RUN(grid_barrier<<<12, 32>>>((unsigned *)ints, ints + 16, ints + 32));
    for (int block = 0; block < 12; block++) CHECK(ints[32 + block] == 78);

    RUN(half_warps<<<1, 64>>>(ints, wide));
    for (int t = 0; t < 64; t++) {
        CHECK(ints[t] == (t % 32 < 16 ? 120 : 28));
        CHECK(wide[t] == t % 32 - (t % 8 < 3 ? 0 : 3) + 1e-9);
    }

    RUN(survivors<<<1, 40>>>((unsigned *)ints, ints + 64));
    for (int t = 0; t < 40; t++) {
        CHECK(ints[64 + t] == 8);
        CHECK((unsigned)ints[t] == (t % 3 == 0 ? 0 : t < 32 ? 0xb6db6db6 : 0x6d));
    }

    RUN(compact<<<1, 70>>>(ints, ints + 8));
    int sum = 0;
    for (int i = 0; i < ints[0]; i++) sum += ints[8 + i];
    CHECK(ints[0] == 30 && ints[1] == 40 && sum == 975);
    for (int k = 0; k < 5; k++) CHECK(ints[2 + k] == 14);

    RUN(prefix_sums_in_step<<<1, 1024>>>(ints));
    for (int lane = 0; lane < 32; lane++) CHECK(ints[31 - lane] == 16 * lane * (lane + 1));

    RUN(gather_without_barrier<<<1, 64>>>(ints));
    CHECK(ints[0] == 1240);

    printf("PASS\n");
    return 0;
}
