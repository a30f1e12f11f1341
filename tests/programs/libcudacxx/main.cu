// libcu++, and the cooperative groups that use its atomics.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/complex>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/variant>

#include "../check.cuh"

namespace cg = cooperative_groups;

__global__ void values(int* failed_line, cuda::std::tuple<char, char, int> given, unsigned twelve) {
    cuda::std::array<int, 4> numbers = {1, 2, 3, 4};
    const cuda::std::span<int> middle = cuda::std::span<int>(numbers).subspan(1, 2);
    for (int& number : middle) number *= 10;
    CHECK(numbers[1] == 20 && numbers[3] == 4 && middle.size_bytes() == 8);

    const auto [first, second, third] = given;
    CHECK(first == 'a' && second == 'b' && third == 3 && given == cuda::std::make_tuple('a', 'b', 3));
    const cuda::std::optional<int> some = twelve, none;
    CHECK(*some == 12 && !none && none.value_or(5) == 5);
    const cuda::std::variant<int, float> either = 1.5f;
    CHECK(either.index() == 1 && *cuda::std::get_if<float>(&either) == 1.5f);

    CHECK(cuda::std::popcount(twelve) == 2 && cuda::std::countr_zero(twelve) == 2 && cuda::std::countl_zero(twelve) == 28);
    CHECK(cuda::std::bit_ceil(twelve) == 16 && cuda::std::rotr(twelve, 3) == 0x80000001 && cuda::ceil_div(twelve, 5u) == 3);

    const cuda::std::complex<float> z(3, float(twelve) / 3);
    CHECK(abs(z) == 5 && z * conj(z) == 25.0f && abs(sqrt(z) - cuda::std::complex<float>(2, 1)) < 1e-6f);
}

struct Counters {
    cuda::atomic<int> sum{0};
    cuda::atomic<float, cuda::thread_scope_device> real{0};
    cuda::std::atomic<unsigned long long> bits{0};
    int largest = -5;
    unsigned short small[2] = {7, 0};
};

__global__ void count(Counters* counters) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x;
    counters->sum.fetch_add(t, cuda::memory_order_relaxed);
    counters->real.fetch_sub(0.5f);
    counters->bits |= 1ull << t % 64;
    cuda::atomic_ref<int, cuda::thread_scope_device>(counters->largest).fetch_max(t - 4);
    ++cuda::atomic_ref<unsigned short>(counters->small[1]);
}

#pragma nv_diag_suppress static_var_with_dynamic_init

// The second warp produces, and the first consumes.
__global__ void waits(int* failed_line, const int* source) {
    __shared__ cuda::barrier<cuda::thread_scope_block> filled;
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    __shared__ int tile[64], stages[2][32];
    const cg::thread_block block = cg::this_thread_block();
    const int t = threadIdx.x;
    if (t == 0) init(&filled, 64);
    block.sync();
    cuda::memcpy_async(block, tile, source, sizeof tile, filled);
    filled.arrive_and_wait();
    CHECK(tile[63 - t] == 63 - t);

    auto pipeline = cuda::make_pipeline(block, &state, t < 32 ? cuda::pipeline_role::consumer : cuda::pipeline_role::producer);
    for (int batch = 0; batch < 5; ++batch) {
        if (t >= 32) {
            pipeline.producer_acquire();
            cuda::memcpy_async(&stages[batch % 2][t - 32], source + batch + t, sizeof(int), pipeline);
            pipeline.producer_commit();
        } else {
            pipeline.consumer_wait();
            CHECK(stages[batch % 2][31 - t] == batch + 63 - t);
            pipeline.consumer_release();
        }
    }
}

__global__ void large_tiles(int* failed_line) {
    __shared__ cg::block_tile_memory<128> memory;
    const auto tile = cg::tiled_partition<64>(cg::this_thread_block(memory));
    const int t = threadIdx.x, rank = t % 64;
    CHECK(cg::reduce(tile, t, cg::plus<int>()) == (t < 64 ? 2016 : 6112));
    CHECK(cg::exclusive_scan(tile, 2) == 2 * rank);
    if (tile.meta_group_rank() == 1) CHECK(tile.shfl(t, 40) == 104);
    CHECK(tile.any(t == 100) == (t >= 64));
}

__global__ void updates(int* failed_line, int* totals) {
    const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
    cuda::atomic_ref<int, cuda::thread_scope_device> sum(totals[0]), cursor(totals[1]);
    cg::reduce_update_async(tile, sum, int(threadIdx.x), cg::plus<int>());
    const int place = cg::exclusive_scan_update(tile, cursor, 1);
    CHECK((place - 1) % 8 == tile.thread_rank());
    CHECK(cg::invoke_one_broadcast(tile, [&] { return atomicAdd(&totals[2], 1); }) < 6);
}

int main() {
    int *failed_line = start(), numbers[80], *source;
    values<<<1, 1>>>(failed_line, {'a', 'b', 3}, 12);

    Counters counters, *on_device;
    cudaMalloc(&on_device, sizeof counters);
    cudaMemcpy(on_device, &counters, sizeof counters, cudaMemcpyHostToDevice);
    count<<<4, 50>>>(on_device);
    cudaMemcpy(&counters, on_device, sizeof counters, cudaMemcpyDeviceToHost);
    REQUIRE(counters.sum == 19900 && counters.real == -100 && counters.bits == ~0ull && counters.largest == 195);
    REQUIRE(counters.small[0] == 7 && counters.small[1] == 200);

    for (int i = 0; i < 80; ++i) numbers[i] = i;
    cudaMalloc(&source, sizeof numbers);
    cudaMemcpy(source, numbers, sizeof numbers, cudaMemcpyHostToDevice);
    waits<<<2, 64>>>(failed_line, source);
    large_tiles<<<2, 128>>>(failed_line);
    updates<<<1, 32>>>(failed_line, source);
    cudaMemcpy(numbers, source, sizeof numbers, cudaMemcpyDeviceToHost);
    REQUIRE(numbers[0] == 496 && numbers[1] == 33 && numbers[2] == 6);
    return finish(failed_line);
}
