// PTX's special registers, shuffles and votes.
#pragma once

#include "registers.hpp"

namespace decuda::ptx {

__device__ inline uint32_t laneid() { return lane(); }
__device__ inline uint32_t warpid() { return rank_in_block() / 32; }
__device__ inline uint32_t lanemask_eq() { return 1u << lane(); }
__device__ inline uint32_t lanemask_lt() { return lanemask_eq() - 1; }
__device__ inline uint32_t lanemask_le() { return 2 * lanemask_eq() - 1; }
__device__ inline uint32_t lanemask_gt() { return ~lanemask_le(); }
__device__ inline uint32_t lanemask_ge() { return ~lanemask_lt(); }

__device__ inline uint32_t active_lanes() { return __activemask(); }
__device__ inline uint32_t first_lane(uint32_t mask) { return __popc((mask & (0 - mask)) - 1); }
__device__ inline void wait_for_lanes(uint32_t mask) { __syncwarp(mask); }

// The lane that a shuffle reads, or -1. `bounds` holds the last lane in reach, and the mask of a segment.
__device__ inline int segment_mask(uint32_t bounds) { return int(bounds >> 8 & 31); }
__device__ inline int lane_in_segment(uint32_t index, uint32_t bounds) {
    return (int(lane()) & segment_mask(bounds)) | (int(index & 31) & ~segment_mask(bounds));
}
__device__ inline int in_reach(int source, uint32_t bounds) {
    return source <= lane_in_segment(bounds, bounds) ? source : -1;
}

__device__ inline int source_up(uint32_t distance, uint32_t bounds) {
    const int source = int(lane()) - int(distance & 31);
    return source >= lane_in_segment(bounds, bounds) ? source : -1;
}
__device__ inline int source_down(uint32_t distance, uint32_t bounds) {
    return in_reach(int(lane() + (distance & 31)), bounds);
}
__device__ inline int source_bfly(uint32_t flipped, uint32_t bounds) {
    return in_reach(int(lane() ^ (flipped & 31)), bounds);
}
__device__ inline int source_idx(uint32_t index, uint32_t bounds) {
    return in_reach(lane_in_segment(index, bounds), bounds);
}

__device__ inline uint32_t shuffled(uint32_t mask, uint32_t value, int source) {
    return __shfl_sync(mask, value, source < 0 ? int(lane()) : source);
}

__device__ inline bool vote_all(uint32_t mask, bool vote) { return __all_sync(mask, vote); }
__device__ inline bool vote_any(uint32_t mask, bool vote) { return __any_sync(mask, vote); }
__device__ inline bool vote_uni(uint32_t mask, bool vote) { return __uni_sync(mask, vote); }
__device__ inline uint32_t vote_ballot(uint32_t mask, bool vote) { return __ballot_sync(mask, vote); }

template <class T> __device__ uint32_t match_any(uint32_t mask, T value) { return __match_any_sync(mask, value); }
template <class T>
__device__ uint32_t match_all(uint32_t mask, T value) {
    int all_match;
    return __match_all_sync(mask, value, &all_match);
}

template <class T> __device__ T reduce_add(uint32_t mask, T value) { return __reduce_add_sync(mask, value); }
template <class T> __device__ T reduce_min(uint32_t mask, T value) { return __reduce_min_sync(mask, value); }
template <class T> __device__ T reduce_max(uint32_t mask, T value) { return __reduce_max_sync(mask, value); }
template <class T> __device__ T reduce_and(uint32_t mask, T value) { return __reduce_and_sync(mask, value); }
template <class T> __device__ T reduce_or(uint32_t mask, T value) { return __reduce_or_sync(mask, value); }
template <class T> __device__ T reduce_xor(uint32_t mask, T value) { return __reduce_xor_sync(mask, value); }

}  // namespace decuda::ptx
