// Blocks that wait for each other, however few of them the device runs at once.
#include <cooperative_groups.h>

#include "../check.cuh"

namespace cg = cooperative_groups;

constexpr int blocks = 12, threads = 40, size = blocks * threads;

// Shared memory, local arrays, pointers to both and a changed parameter all outlive a wait.
__global__ void rotate(int* failed_line, int* ring, int rounds) {
    extern __shared__ int dynamic[];
    __shared__ int fixed[threads];
    const cg::grid_group grid = cg::this_grid();
    const int rank = int(grid.thread_rank()), t = threadIdx.x + 8 * threadIdx.y;
    int history[4] = {}, *mine = t % 2 ? &fixed[t] : &dynamic[t];
    ring[rank] = *mine = rank;
    while (rounds-- > 0) {
        grid.sync();
        history[rounds] = ring[(rank + threads) % size];
        grid.sync();
        ring[rank] = history[rounds];
    }
    CHECK(*mine == rank && history[2] == (rank + threads) % size && history[0] == (rank + 3 * threads) % size);
}

// Decoupled look-back: a status of 1 has the block's own sum, and 2 the sum of all up to it.
__global__ void look_back(int* failed_line, volatile int* status) {
    __shared__ int before;
    const int block = blockIdx.x;
    if (threadIdx.x == 0) {
        status[block] = 4 * block + (block ? 1 : 2);
        int sum = 0;
        for (int other = block - 1; other >= 0; --other) {
            int seen;
            while ((seen = status[other]) == 0) {}
            sum += seen / 4;
            if (seen % 4 == 2) break;
        }
        status[block] = 4 * (sum + block) + 2;
        before = sum;
    }
    __syncthreads();
    CHECK(before == block * (block - 1) / 2);
}

// Each block waits for the next, and the news comes through a barrier.
__global__ void relay(int* turn, int* order) {
    while (!__syncthreads_or(threadIdx.x == 0 && atomicAdd(turn, 0) == int(gridDim.x - 1 - blockIdx.x))) {}
    assert(blockIdx.x < blocks);
    if (threadIdx.x == 0) order[atomicAdd(turn, 1)] = blockIdx.x;
}

int main() {
    int *failed_line = start(), *memory, rounds = 3, order[blocks], supported = 0, resident = 0;
    cudaMalloc(&memory, size * sizeof(int));
    cudaDeviceGetAttribute(&supported, cudaDevAttrCooperativeLaunch, 0);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, rotate, threads, 0);
    REQUIRE(supported && resident > 0);
    void* arguments[] = {&failed_line, &memory, &rounds};
    const dim3 grid(3, 2, 2), block(8, 5);
    REQUIRE(cudaLaunchCooperativeKernel((void*)rotate, grid, block, arguments, threads * sizeof(int)) == cudaSuccess);

    cudaLaunchAttribute attribute = {};
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
    cudaLaunchConfig_t how = {grid, block, threads * sizeof(int), 0, &attribute, 1};
    REQUIRE(cudaLaunchKernelEx(&how, rotate, failed_line, memory, 3) == cudaSuccess);
    how.gridDim = 1 << 24;
    REQUIRE(cudaLaunchKernelEx(&how, rotate, failed_line, memory, 3) == cudaErrorCooperativeLaunchTooLarge);
    cudaGetLastError();

    cudaMemset(memory, 0, size * sizeof(int));
    look_back<<<100, 4>>>(failed_line, memory);
    relay<<<blocks, 4>>>(memory + 200, memory + 201);
    cudaMemcpy(order, memory + 201, sizeof order, cudaMemcpyDeviceToHost);
    for (int i = 0; i < blocks; ++i) REQUIRE(order[i] == blocks - 1 - i);
    return finish(failed_line);
}
