// Lanes that hand each other values with nothing to order them. It is a race, but one that a GPU wins
// unless nvcc reorders the accesses, so real code has it.
#include "../check.cuh"

// The barriers stop once a single warp is left.
__global__ void tree_sum(int* failed_line) {
    extern __shared__ int sums[];
    const int t = threadIdx.x;
    sums[t] = t;
    __syncthreads();
    for (int half = blockDim.x / 2; half > 0; half >>= 1) {
        if (t < half) sums[t] += sums[t + half];
        if (half > 32) __syncthreads();
    }
    if (t == 0) CHECK(sums[0] == 127 * 64);
}

// Every lane reads its neighbour before any writes.
__device__ int running_total(int* mine, int lane, int value) {
    mine[0] = value;
    for (int distance = 1; distance < 32; distance *= 2)
        if (lane >= distance) mine[0] += mine[-distance];
    return mine[0];
}

__global__ void scan_in_a_helper(int* failed_line) {
    __shared__ int totals[128];
    const int lane = threadIdx.x & 31;
    CHECK(running_total(totals + threadIdx.x, lane, lane) == lane * (lane + 1) / 2);
}

struct Mailbox {
    int* slots;
    int lane;
    __device__ int swap_with(int distance, int value) const {
        slots[lane] = value;
        return slots[lane ^ distance];
    }
};

__global__ void butterflies(int* failed_line) {
    __shared__ int slots[4][32];
    const Mailbox box{slots[threadIdx.y], int(threadIdx.x)};
    int sum = threadIdx.x + threadIdx.y;
    for (int distance = 16; distance; distance /= 2) sum += box.swap_with(distance, sum);
    CHECK(sum == 496 + 32 * threadIdx.y);
}

__global__ void last_lane_tells_all(int* failed_line) {
    __shared__ int news[4], counts[4];
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    if (lane == 31) {
        news[warp] = 100 + warp;
        counts[warp] = 0;
    }
    CHECK(news[warp] == 100 + warp);
    atomicAdd(&counts[warp], 2);
    CHECK(counts[warp] == 64);
}

__global__ void scatter_by_data(const int* places, int* failed_line) {
    __shared__ int sorted[32];
    sorted[places[threadIdx.x]] = threadIdx.x;
    CHECK(sorted[threadIdx.x] == 31 - threadIdx.x);
}

__global__ void sum_in_global_memory(int* data, int* failed_line) {
    const int t = threadIdx.x;
    if (t < 32) {
        volatile int* v = data;
        v[t] += v[t + 32];
        v[t] += v[t + 16];
        v[t] += v[t + 8];
        v[t] += v[t + 4];
        v[t] += v[t + 2];
        v[t] += v[t + 1];
    }
    if (t == 0) CHECK(data[0] == 2 * 496);
}

int main() {
    int* failed_line = start();
    int* data;
    cudaMallocManaged(&data, 64 * sizeof(int));
    for (int i = 0; i < 64; i++) data[i] = 31 - i % 32;

    tree_sum<<<2, 128, 128 * sizeof(int)>>>(failed_line);
    scan_in_a_helper<<<2, 128>>>(failed_line);
    butterflies<<<2, dim3(32, 4)>>>(failed_line);
    last_lane_tells_all<<<2, 128>>>(failed_line);
    scatter_by_data<<<1, 32>>>(data, failed_line);
    sum_in_global_memory<<<1, 64>>>(data, failed_line);
    return finish(failed_line);
}
