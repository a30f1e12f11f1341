// CUB's collectives, in a block whose last warp is short, and its algorithms over whole arrays.
#pragma once

#include <cub/cub.cuh>

#include "../check.cuh"

struct Last {
    __device__ int operator()(int, int later) const { return later; }
};

__device__ int later_of(int, int later) { return later; }

struct RunningTotal {
    int so_far;

    __device__ int operator()(int total) { return (so_far += total) - total; }
};

__global__ void collectives(int* failed_line, int* cells) {
    using Reduce = cub::BlockReduce<int, 20, cub::BLOCK_REDUCE_WARP_REDUCTIONS, 4>;
    using Scan = cub::BlockScan<int, 20, cub::BLOCK_SCAN_RAKING, 4>;
    using Load = cub::BlockLoad<int, 20, 2, cub::BLOCK_LOAD_TRANSPOSE, 4>;
    using Store = cub::BlockStore<int, 20, 2, cub::BLOCK_STORE_STRIPED, 4>;
    __shared__ union {
        Reduce::TempStorage reduce;
        Scan::TempStorage scan;
        Load::TempStorage load;
        Store::TempStorage store;
    } storage;
    __shared__ cub::WarpReduce<int, 8>::TempStorage for_sums[10];
    __shared__ cub::WarpScan<int, 16>::TempStorage for_scans[5];
    const int t = threadIdx.y * 20 + threadIdx.x;

    const int sum = Reduce(storage.reduce).Sum(t);
    __syncthreads();
    const int last = Reduce(storage.reduce).Reduce(t, later_of, 45), eight = cub::WarpReduce<int, 8>(for_sums[t / 8]).Sum(t);
    CHECK(t > 0 || (sum == 3160 && last == 44));
    CHECK(t % 8 > 0 || eight == 8 * t + 28);
    __syncthreads();

    int before, total;
    cub::WarpScan<int, 16>(for_scans[t / 16]).ExclusiveSum(2, before, total);
    CHECK(before == t % 16 * 2 && total == 32);
    Scan(storage.scan).ExclusiveScan(t, before, -7, Last(), total);
    CHECK(before == (t ? t - 1 : -7) && total == 79);
    __syncthreads();

    RunningTotal running{1000};
    int items[] = {t, 80 + t};
    Store(storage.store).Store(cells, items);
    __syncthreads();
    Load(storage.load).Load(cells, items, 159, 0);
    CHECK(items[0] == 2 * t && items[1] == (t < 79 ? 2 * t + 1 : 0));
    __syncthreads();
    Scan(storage.scan).InclusiveSum(items, items, running);
    CHECK(items[0] == 1000 + t * (2 * t + 1) && (t > 0 || running.so_far == 1000 + 79 * 159));
}

void check_cub(int* failed_line) {
    int* cells;
    cudaMallocManaged(&cells, 160 * sizeof(int));
    collectives<<<1, dim3(20, 4)>>>(failed_line, cells);

    size_t bytes = 0;
    void* storage = nullptr;
    cub::DeviceReduce::Sum(storage, bytes, cells, cells + 159, 100);
    cudaMalloc(&storage, bytes = 1 << 20);
    cub::DeviceReduce::Sum(storage, bytes, cells, cells + 159, 100);
    cub::DeviceRadixSort::SortKeysDescending(storage, bytes, cells, cells + 100, 6, 1, 3);
    cudaDeviceSynchronize();
    REQUIRE(cells[159] == 4950 && cells[100] == 4 && cells[101] == 5 && cells[102] == 2 && cells[105] == 1);
}
