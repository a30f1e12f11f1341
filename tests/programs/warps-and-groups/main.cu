// Warps in blocks of any shape, partial masks, widths, barriers with predicates, and cooperative groups.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "../check.cuh"

namespace cg = cooperative_groups;

constexpr unsigned everyone = 0xffffffff;

__device__ int rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

__global__ void whole_warps(int* failed_line, dim3 shape) {
    const int t = rank(), lane = t % 32;
    CHECK(blockDim.x == shape.x && blockDim.y == shape.y && blockDim.z == shape.z && gridDim.y == 3 && blockIdx.y < 3);
    CHECK(threadIdx.x < shape.x && threadIdx.y < shape.y && threadIdx.z < shape.z);
    CHECK(__shfl_sync(everyone, t, 35) == t - lane + 3);
    CHECK(__shfl_sync(everyone, 0.5 * t, 6, 4) == 0.5 * (t / 4 * 4 + 2));
    CHECK(__shfl_up_sync(everyone, 1ll * t << 32, 3, 8) == 1ll * (lane % 8 < 3 ? t : t - 3) << 32);
    CHECK(__shfl_down_sync(everyone, t, 3, 16) == (lane % 16 > 12 ? t : t + 3));
    CHECK(__shfl_xor_sync(everyone, t, 8, 8) == (lane & 8 ? t - 8 : t));
    CHECK(__match_any_sync(everyone, lane % 4) == 0x11111111u << lane % 4);
    CHECK(__syncthreads_count(t % 3 == 0) == 32);
    CHECK(__syncthreads_or(t == 95));
    CHECK(!__syncthreads_and(t != 95));
}

__global__ void some_lanes(int* failed_line) {
    __shared__ int mailbox[48];
    const int t = threadIdx.x, lane = t % 32;
    const unsigned present = t < 32 ? everyone : 0xffff, odd = __ballot_sync(present, t % 2);
    CHECK(odd == (present & 0xaaaaaaaa));
    if (t % 2) {
        CHECK(__all_sync(odd, lane % 2));
        CHECK(__ballot_sync(odd, lane < 4) == 0xa);
        CHECK(__shfl_xor_sync(odd, t, 2) == (t ^ 2));
        mailbox[t] = -t;
        __syncwarp(odd);
        CHECK(mailbox[t ^ 2] == -(t ^ 2));
    } else {
        CHECK(!__any_sync(present & ~odd, lane % 2));
    }
    const unsigned half = lane < 16 ? 0xffff : 0xffff0000;
    CHECK(__ballot_sync(half, 1) == half);
}

// No barrier or fence may stand in for its neighbour.
__global__ void neighbouring_barriers(int* failed_line) {
    __shared__ int cells[96];
    const int t = threadIdx.x, other = 95 - t;
    cells[t] = 1;
    __syncwarp();
    __syncthreads();
    CHECK(cells[other] == 1);
    __syncthreads();
    cells[t] = 2;
    __threadfence_block();
    __syncthreads();
    __syncwarp();
    CHECK(cells[other] == 2);
    __syncthreads();
    cells[t] = 3;
    __threadfence_system();
    __syncthreads();
    __threadfence();
    CHECK(cells[other] == 3);
}

struct Pair {
    double weight;
    char tag;
};

__global__ void tiles(int* failed_line) {
    const cg::thread_block block = cg::this_thread_block();
    const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
    const auto eight = cg::tiled_partition<8>(warp);
    const int t = block.thread_rank(), first = t / 8 * 8;
    CHECK(int(warp.meta_group_rank()) == t / 32 && warp.meta_group_size() == 3 && int(eight.meta_group_rank()) == t % 32 / 8);
    CHECK(cg::this_grid().thread_rank() == blockIdx.x * 96 + t && cg::this_grid().size() == 192);
    CHECK(cg::reduce(eight, t, cg::plus<int>()) == 8 * first + 28);
    CHECK(cg::reduce(warp, float(t), cg::greater<float>()) == (t | 31));
    CHECK(cg::inclusive_scan(eight, 2) == 2 * (t - first + 1));
    CHECK(cg::exclusive_scan(warp, 1) == t % 32);
    CHECK(eight.ballot(t % 8 > 5) == 0xc0);
    CHECK(eight.shfl_down(t, 2) == (t % 8 > 5 ? t : t + 2));
    CHECK(eight.shfl(Pair{0.5 * t, char(t)}, 7).tag == first + 7);

    const cg::thread_group four = cg::tiled_partition(block, 4);
    CHECK(four.size() == 4 && int(four.thread_rank()) == t % 4);
    const cg::coalesced_group thirds = cg::labeled_partition(warp, t % 32 % 3);
    CHECK(thirds.size() == (t % 32 % 3 == 2 ? 10 : 11) && int(thirds.thread_rank()) == t % 32 / 3);
    CHECK(thirds.shfl(t, 1) == t / 32 * 32 + t % 32 % 3 + 3);
    CHECK(cg::reduce(thirds, 1, cg::plus<int>()) == int(thirds.size()));
}

int main() {
    int* failed_line = start();
    for (dim3 shape : {dim3(96), dim3(32, 3), dim3(48, 2), dim3(4, 3, 8), dim3(1, 96)})
        whole_warps<<<dim3(2, 3), shape>>>(failed_line, shape);
    some_lanes<<<1, 48>>>(failed_line);
    neighbouring_barriers<<<1, 96>>>(failed_line);
    tiles<<<2, dim3(12, 8)>>>(failed_line);
    return finish(failed_line);
}
