// PTX whose state outlasts a function: barriers for a part of a block, and a carry flag that functions hand on.
// nvcc needs -arch=sm_80.
#include <cstdint>

#include "../check.cuh"

__device__ __forceinline__ uint32_t add_low(uint32_t a, uint32_t b) {
    asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

__device__ __forceinline__ uint32_t add_high(uint32_t a, uint32_t b) {
    asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

// The first two warps fill a buffer three times, and the last two empty it.
__global__ void hand_over(int* failed_line) {
    __shared__ int buffer[64];
    const int t = threadIdx.x % 64;
    for (int round = 0; round < 3; ++round) {
        if (threadIdx.x < 64) {
            buffer[t] = 100 * round + t;
            asm volatile("bar.arrive 1, 128;" ::: "memory");
            asm volatile("bar.sync %0, %1;" ::"r"(2), "n"(128) : "memory");
        } else {
            asm volatile("barrier.sync.aligned 1, 128;" ::: "memory");
            CHECK(buffer[63 - t] == 100 * round + 63 - t);
            asm volatile("bar.arrive 2, 128;" ::: "memory");
        }
    }
    const uint32_t low = add_low(0xffffffe0, t), high = add_high(5, 0);
    CHECK(low == uint32_t(t - 32) && high == 5 + (t >= 32));
}

__global__ void phases(int* failed_line) {
    __shared__ uint64_t barrier;
    __shared__ int values[2][64];
    const uint32_t address = uint32_t(__cvta_generic_to_shared(&barrier));
    if (threadIdx.x == 0) asm volatile("mbarrier.init.shared.b64 [%0], 64;" ::"r"(address) : "memory");
    __syncthreads();
    for (int round = 0; round < 3; ++round) {
        values[round % 2][threadIdx.x] = round + threadIdx.x;
        asm volatile("{ .reg .b64 state; .reg .pred over;"
                     "mbarrier.arrive.shared.b64 state, [%0];"
                     "WAIT: mbarrier.test_wait.shared.b64 over, [%0], state; @!over bra WAIT; }" ::"r"(address) : "memory");
        CHECK(values[round % 2][63 - threadIdx.x] == round + 63 - threadIdx.x);
    }
}

int main() {
    int* failed_line = start();
    hand_over<<<2, 128>>>(failed_line);
    phases<<<2, 64>>>(failed_line);
    return finish(failed_line);
}
