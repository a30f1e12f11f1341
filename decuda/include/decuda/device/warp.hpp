// The warp intrinsics that are built from shuffles and votes.
#pragma once

#include "lanes.hpp"

__device__ inline int __uni_sync(unsigned mask, int predicate) {
    return __all_sync(mask, predicate) | !__any_sync(mask, predicate);
}

template <class T>
__device__ inline unsigned __match_any_sync(unsigned mask, T value) { return decuda::matching_lanes(mask, +value); }

template <class T>
__device__ inline unsigned __match_all_sync(unsigned mask, T value, int* all_match) {
    *all_match = __match_any_sync(mask, value) == __ballot_sync(mask, 1);
    return *all_match ? mask : 0;
}

#define DECUDA_WARP_REDUCTION(name, T, expression)                                    \
    __device__ inline T __reduce_##name##_sync(unsigned mask, T value) {              \
        return decuda::reduce_lanes(mask, value, [](T a, T b) { return T(expression); }); \
    }

DECUDA_WARP_REDUCTION(add, int, unsigned(a) + unsigned(b))
DECUDA_WARP_REDUCTION(add, unsigned, a + b)
DECUDA_WARP_REDUCTION(min, int, min(a, b))
DECUDA_WARP_REDUCTION(min, unsigned, min(a, b))
DECUDA_WARP_REDUCTION(max, int, max(a, b))
DECUDA_WARP_REDUCTION(max, unsigned, max(a, b))
DECUDA_WARP_REDUCTION(and, unsigned, a & b)
DECUDA_WARP_REDUCTION(or, unsigned, a | b)
DECUDA_WARP_REDUCTION(xor, unsigned, a ^ b)

#undef DECUDA_WARP_REDUCTION

// Before CUDA 9 there were no masks: whichever lanes arrived took part.
__device__ inline unsigned __ballot(int predicate) { return __ballot_sync(__activemask(), predicate); }
__device__ inline int __all(int predicate) { return __all_sync(__activemask(), predicate); }
__device__ inline int __any(int predicate) { return __any_sync(__activemask(), predicate); }

#define DECUDA_UNMASKED_SHUFFLE(name, Distance)                             \
    template <class T>                                                      \
    __device__ inline auto name(T value, Distance distance, int width = 32) { \
        return name##_sync(__activemask(), value, distance, width);         \
    }

DECUDA_UNMASKED_SHUFFLE(__shfl, int)
DECUDA_UNMASKED_SHUFFLE(__shfl_up, unsigned)
DECUDA_UNMASKED_SHUFFLE(__shfl_down, unsigned)
DECUDA_UNMASKED_SHUFFLE(__shfl_xor, int)

#undef DECUDA_UNMASKED_SHUFFLE
