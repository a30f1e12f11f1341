// CUB's classes for warps and blocks, also in a block whose last warp is short.
#pragma once

#include <cub/cub.cuh>

#include "../check.cuh"

struct Last {
    __device__ int operator()(int, int later) const { return later; }
};

struct Plus { __device__ int operator()(int a, int b) const { return a + b; } };
struct Less { __device__ bool operator()(int a, int b) const { return a < b; } };
struct Differs { __device__ bool operator()(int a, int b) const { return a != b; } };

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

// Each logical warp goes its own way.
__global__ void logical_warps(int* failed_line) {
    __shared__ cub::WarpReduce<int, 8>::TempStorage for_eight[4];
    __shared__ cub::WarpScan<int, 5>::TempStorage for_five;
    __shared__ cub::WarpExchange<int, 2, 4>::TempStorage for_four[8];
    const int t = threadIdx.x;
    if (t / 8 % 2) {
        const int sum = cub::WarpReduce<int, 8>(for_eight[t / 8]).HeadSegmentedSum(t, t % 8 == 3);
        CHECK(t % 8 != 0 || sum == 3 * t + 3);
        CHECK(t % 8 != 3 || sum == 5 * t + 10);
    }
    if (t < 5) {
        int inclusive, exclusive;
        cub::WarpScan<int, 5>(for_five).Scan(t, inclusive, exclusive, 100, Plus());
        CHECK(inclusive == 100 + t * (t + 1) / 2 && exclusive == inclusive - t);
    }
    int items[] = {2 * t, 2 * t + 1};
    cub::WarpExchange<int, 2, 4>(for_four[t / 4]).BlockedToStriped(items, items);
    CHECK(items[0] == t / 4 * 8 + t % 4 && items[1] == items[0] + 4);
    CHECK(cub::ShuffleUp<8>(t, 2, 0, ~0u) == (t % 8 < 2 ? t : t - 2));
}

// 64 threads with 3 items each. `cells` holds 0, 1, 2 and so on.
__global__ void tiles(int* failed_line, const int* cells) {
    const int t = threadIdx.x;
    int items[3], flags[3];
    cub::LoadDirectWarpStriped(t, cells, items);
    CHECK(items[2] == t / 32 * 96 + 64 + t % 32);
    cub::BlockExchange<int, 64, 3>().WarpStripedToBlocked(items, items);
    CHECK(items[0] == 3 * t && items[2] == 3 * t + 2);

    for (int& item : items) item /= 2;
    cub::BlockDiscontinuity<int, 64>().FlagHeads(flags, items, Differs());
    CHECK(flags[0] == 1 - t % 2 && flags[1] == t % 2);
    __syncthreads();
    cub::BlockDiscontinuity<int, 64>().FlagTails(flags, items, Differs(), 95);
    CHECK(flags[2] == (t % 2 && t < 63));
    cub::BlockAdjacentDifference<int, 64>().SubtractLeft(items, items, Plus());
    CHECK(items[0] == (t ? 3 * t - 1 : 0) && items[2] == 3 * t + 1);

    __shared__ unsigned counts[4];
    int samples[] = {0, t % 2, t % 4};
    cub::BlockHistogram<int, 64, 3, 4, cub::BLOCK_HISTO_ATOMIC>().Histogram(samples, counts);
    __syncthreads();
    CHECK(counts[0] == 112 && counts[1] == 48 && counts[3] == 16);
}

// The keys come in equal pairs, so the values show whether the sorts are stable.
__global__ void sorts(int* failed_line) {
    const int t = threadIdx.x;
    float keys[3];
    int values[3];
    for (int i = 0; i < 3; ++i) keys[i] = (3 * t + i) * 7 % 60 - 30, values[i] = 3 * t + i;
    cub::BlockRadixSort<float, 40, 3, int>().SortDescendingBlockedToStriped(keys, values);
    for (int i = 0; i < 3; ++i) {
        const int rank = 40 * i + t;
        CHECK(keys[i] == 29 - rank / 2 && values[i] * 7 % 60 - 30 == keys[i] && values[i] / 60 == rank % 2);
    }
    int pair[] = {100 - 2 * t, 99 - 2 * t};
    __shared__ cub::WarpMergeSort<int, 2, 8>::TempStorage for_warps[5];
    cub::WarpMergeSort<int, 2, 8>(for_warps[t / 8]).Sort(pair, Less(), 14, 999);
    CHECK(t % 8 == 7 || (pair[0] == 87 - t / 8 * 16 + t % 8 * 2 && pair[1] == pair[0] + 1));
}

void check_collectives(int* failed_line) {
    int* cells;
    cudaMallocManaged(&cells, 192 * sizeof(int));
    for (int i = 0; i < 192; ++i) cells[i] = i;
    tiles<<<1, 64>>>(failed_line, cells);
    collectives<<<1, dim3(20, 4)>>>(failed_line, cells);
    logical_warps<<<1, 32>>>(failed_line);
    sorts<<<1, 40>>>(failed_line);
}
