// Every warp operation keeps to 32 threads, in a block of three warps: a wavefront and a half.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cstdio>

namespace cg = cooperative_groups;

#define EXPECT(condition) \
    if (!(condition)) atomicMin(first_failure, __LINE__)

constexpr unsigned everyone = 0xffffffffu;

__global__ void shuffles(int* first_failure) {
    const int rank = threadIdx.y * blockDim.x + threadIdx.x, lane = rank % 32, first = rank - lane;
    EXPECT(warpSize == 32);
    EXPECT(__shfl_sync(everyone, rank, 3) == first + 3);
    EXPECT(__shfl_sync(everyone, rank, lane + 1) == first + (lane + 1) % 32);
    EXPECT(__shfl_sync(everyone, rank, -1, 8) == rank / 8 * 8 + 7);
    EXPECT(__shfl_up_sync(everyone, rank, 5) == (lane < 5 ? rank : rank - 5));
    EXPECT(__shfl_up_sync(everyone, rank, 1, 4) == (rank % 4 < 1 ? rank : rank - 1));
    EXPECT(__shfl_down_sync(everyone, rank, 16) == (lane < 16 ? rank + 16 : rank));
    EXPECT(__shfl_down_sync(everyone, rank, 3, 16) == (rank % 16 < 13 ? rank + 3 : rank));
    EXPECT(__shfl_xor_sync(everyone, rank, 21) == (rank ^ 21));
    // A segment may read an earlier one, but not a later one.
    EXPECT(__shfl_xor_sync(everyone, rank, 16, 16) == (lane < 16 ? rank : rank - 16));
    EXPECT(__shfl_xor_sync(everyone, rank / 3.0, 1) == (rank ^ 1) / 3.0);
    EXPECT(__shfl_sync(everyone, (1ll << 40) + rank, 31) == (1ll << 40) + first + 31);
    EXPECT(__shfl_sync(everyone, static_cast<signed char>(-rank), 1) == -first - 1);
}

__global__ void votes(int* first_failure) {
    const int rank = threadIdx.y * blockDim.x + threadIdx.x, lane = rank % 32, warp = rank / 32;
    EXPECT(__ballot_sync(everyone, lane == warp) == 1u << warp);
    EXPECT(__any_sync(everyone, rank == 40) == (warp == 1));
    EXPECT(__all_sync(everyone, rank != 40) == (warp != 1));
    EXPECT(__uni_sync(everyone, rank < 40) == (warp != 1));
    EXPECT(__match_any_sync(everyone, lane % (warp + 1)) ==
           (warp == 0 ? everyone : warp == 1 ? 0x55555555u << lane % 2 : 0x49249249u << lane % 3));
    int all_match;
    EXPECT(__match_all_sync(everyone, rank == 70, &all_match) == (warp == 2 ? 0 : everyone));
    EXPECT(all_match == (warp != 2));

    const unsigned low_lanes = __ballot_sync(everyone, lane < 4 + warp);
    if (lane < 4 + warp) {
        __syncwarp(low_lanes);
        EXPECT(__activemask() == low_lanes);
        EXPECT(__all_sync(low_lanes, lane < 6));
    }
    __syncwarp();
    const unsigned my_half = lane < 16 ? 0x0000ffffu : 0xffff0000u;
    EXPECT(__ballot_sync(my_half, 1) == my_half);
#if __CUDA_ARCH__ >= 800 || DECUDA_TARGET_HIP
    EXPECT(__reduce_add_sync(my_half, rank) == rank / 16 * 256 + 120);
    EXPECT(__reduce_min_sync(everyone, -rank) == -32 * warp - 31);
#endif
}

__global__ void tiles(int* first_failure) {
    const cg::thread_block block = cg::this_thread_block();
    const int rank = block.thread_rank();
    const auto warp = cg::tiled_partition<32>(block);
    const auto eight = cg::tiled_partition<8>(warp);
    EXPECT(warp.meta_group_rank() == rank / 32u && warp.meta_group_size() == 3);
    EXPECT(warp.ballot(rank == 35) == (rank / 32 == 1 ? 8 : 0));
    EXPECT(cg::reduce(warp, rank, cg::greater<int>()) == (rank | 31));
    EXPECT(cg::inclusive_scan(eight, 1) == rank % 8 + 1);
    EXPECT(eight.shfl(rank, 7) == (rank | 7));
}

int main() {
    int* first_failure;
    cudaMallocManaged(&first_failure, sizeof(int));
    *first_failure = 1000;
    shuffles<<<1, dim3(12, 8)>>>(first_failure);
    votes<<<1, dim3(12, 8)>>>(first_failure);
    tiles<<<1, dim3(12, 8)>>>(first_failure);
    cudaDeviceSynchronize();

    cudaDeviceProp properties;
    int attribute = 0;
    cudaGetDeviceProperties(&properties, 0);
    cudaDeviceGetAttribute(&attribute, cudaDevAttrWarpSize, 0);
    if (*first_failure != 1000) std::printf("FAIL at line %d\n", *first_failure);
    else if (properties.warpSize != 32 || attribute != 32) std::printf("FAIL: the host sees another warp size\n");
    else std::printf("PASS\n");
}
