// Warps, as sub-groups of 32 work-items or as the halves of sub-groups of 64.
#pragma once

#include <sycl/ext/oneapi/work_group_static.hpp>
#include <sycl/sycl.hpp>

#include "item.hpp"

namespace decuda {

inline sycl::sub_group this_warp() { return sycl::ext::oneapi::this_work_item::get_sub_group(); }

// Where the caller's warp starts in its sub-group.
inline unsigned first_lane() { return sub_group_size == 32 ? 0 : this_warp().get_local_linear_id() & 32; }

// A shuffle splits the warp into segments of `width` lanes.
struct Segment {
    unsigned lane, first, last;

    explicit Segment(int width)
        : lane(this_warp().get_local_linear_id() % 32), first(lane & ~(width - 1u)), last(lane | (width - 1u)) {}

    // A lane whose source is out of reach keeps its own value.
    unsigned at(int index) const { return first + (index & (last - first)); }
    unsigned up(unsigned delta) const { return delta % 32 <= lane - first ? lane - delta % 32 : lane; }
    unsigned down(unsigned delta) const { return delta % 32 <= last - lane ? lane + delta % 32 : lane; }
    unsigned flipped(int bits) const { return (lane ^ (bits & 31)) <= last ? lane ^ (bits & 31) : lane; }
};

// Far quicker than a shuffle, but all lanes must name the same source.
template <class T>
T broadcast(T value, unsigned source) { return sycl::group_broadcast(this_warp(), value, source); }

#ifdef __SPIR__
inline sycl::ext::oneapi::experimental::work_group_static<char> local_byte;

// A GPU's local memory has 32-bit addresses. A wrong answer here costs only time.
inline bool is_on_cpu() { return uintptr_t(sycl::decorated_local_ptr<char>::pointer(&local_byte)) >> 32; }
#else
inline bool is_on_cpu() { return false; }
#endif

// Intel's CPU runtime shuffles one lane at a time, but makes a single permutation of these broadcasts.
template <class T>
[[gnu::always_inline]] inline T picked_from_broadcasts(T value, unsigned source) {
    T picked = value;
#pragma unroll
    for (unsigned lane = 0; lane < 32; ++lane) {
        const T offered = broadcast(value, lane);
        picked = lane == source ? offered : picked;
    }
    return picked;
}

template <class T>
[[gnu::always_inline]] inline T shuffle(T value, unsigned source) {
    if (sub_group_size == 32 && __builtin_constant_p(source)) return broadcast(value, source);
    if (sub_group_size == 32 && is_on_cpu()) return picked_from_broadcasts(value, source);
    return sycl::select_from_group(this_warp(), value, first_lane() + source);
}

}  // namespace decuda

inline void __syncwarp(unsigned = 0xffffffffu) { sycl::group_barrier(decuda::this_warp()); }

inline unsigned __ballot_sync(unsigned mask, int predicate) {
    unsigned votes = 0;
    sycl::ext::oneapi::group_ballot(decuda::this_warp(), predicate != 0).extract_bits(votes, decuda::first_lane());
    return votes & mask;
}

inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
inline unsigned __activemask() { return __ballot_sync(0xffffffffu, 1); }

#define DECUDA_SHUFFLE(T, name, Distance, source)                                                \
    [[gnu::always_inline]] inline T name(unsigned, T value, Distance distance, int width = 32) { \
        return decuda::shuffle(value, decuda::Segment(width).source(distance));                  \
    }

#define DECUDA_SHUFFLES(T)                               \
    DECUDA_SHUFFLE(T, __shfl_sync, int, at)              \
    DECUDA_SHUFFLE(T, __shfl_up_sync, unsigned, up)      \
    DECUDA_SHUFFLE(T, __shfl_down_sync, unsigned, down)  \
    DECUDA_SHUFFLE(T, __shfl_xor_sync, int, flipped)

DECUDA_SHUFFLES(int)
DECUDA_SHUFFLES(unsigned)
DECUDA_SHUFFLES(long)
DECUDA_SHUFFLES(unsigned long)
DECUDA_SHUFFLES(long long)
DECUDA_SHUFFLES(unsigned long long)
DECUDA_SHUFFLES(float)
DECUDA_SHUFFLES(double)

#undef DECUDA_SHUFFLES
#undef DECUDA_SHUFFLE
