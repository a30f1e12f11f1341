// Barriers for a part of a block: counters in shared memory, at which threads spin.
#pragma once

#include "../atomics.hpp"
#include "warps.hpp"

namespace decuda::ptx {

// Each holds how often it has opened in its high half, and how many threads have arrived since in its low one.
struct NamedBarriers {
    unsigned states[16];
};

__device__ inline uint32_t threads_in_block() { return (blockDim.x * blockDim.y * blockDim.z + 31) / 32 * 32; }

// Every kernel of a source that has such barriers starts with this.
template <class = void>
__device__ void reset_barriers() {
    if (rank_in_block() == 0) block_storage<NamedBarriers>() = NamedBarriers{};
    __syncthreads();
}

// A warp counts as 32 threads, however many it has.
template <bool Waits>
__device__ void named_barrier(uint32_t number, uint32_t threads) {
    unsigned* const state = &block_storage<NamedBarriers>().states[number % 16];
    const uint32_t lanes = __activemask();
    __syncwarp(lanes);
    if (lane() == first_lane(lanes)) {
        __threadfence_block();
        const unsigned before = atomic_update(state, [=](unsigned old) {
            return (old & 0xffff) + 32 < threads ? old + 32 : (old | 0xffff) + 1;
        });
        for (unsigned tries = 0; Waits && atomicAdd(state, 0u) >> 16 == before >> 16; ++tries) {
#ifdef __AMDGCN__  // the warp that it waits for may be the other half of its wavefront, which cannot run meanwhile
            __builtin_amdgcn_s_sleep(1);
            if (tries >> 26) __builtin_trap();
#endif
        }
        __threadfence_block();
    }
    __syncwarp(lanes);
}

// The first word of an mbarrier holds the parity of its phase and the arrivals still due; the second, those of a phase.
__device__ inline void start_barrier(char* barrier, uint32_t arrivals) {
    ((unsigned*)barrier)[0] = ((unsigned*)barrier)[1] = arrivals;
}

// Returns the parity of the phase in which it arrived.
__device__ inline uint32_t arrive_at(char* barrier, uint32_t count, bool leaves) {
    unsigned* const words = (unsigned*)barrier;
    __threadfence_block();
    if (leaves) atomicSub(words + 1, count);
    const unsigned before = atomicSub(words, count);
    if ((before & 0x7fffffff) == count) atomicAdd(words, 0x80000000 + atomicAdd(words + 1, 0u));
    return before >> 31;
}

__device__ inline bool has_passed(char* barrier, uint32_t parity) {
    const bool is_over = atomicAdd((unsigned*)barrier, 0u) >> 31 != parity % 2;
    __threadfence_block();
    return is_over;
}

}  // namespace decuda::ptx
