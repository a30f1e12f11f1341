// CUDA's warps of 32 threads, on wavefronts of 32 or 64 lanes.
//
// A wavefront of 64 lanes is two warps. Everything here is built on __shfl, __ballot and __lane_id,
// which every release of ROCm has; its own _sync functions are recent, and take masks of 64 bits.
#pragma once

#include <decuda/hip/language.hpp>

#include <type_traits>

namespace decuda {

namespace detail {

constexpr unsigned whole_warp = 0xffffffffu;

__device__ inline int lane() { return __lane_id() % warpSize; }
__device__ inline int first_lane_in(unsigned lanes) { return __builtin_ctz(lanes); }

// CUDA has no shuffles of the types narrower than int, so they are promoted.
template <class T>
using Shuffled = typename std::conditional<std::is_integral<T>::value && sizeof(T) < sizeof(int), int, T>::type;

template <class T>
__device__ T read_lane(T value, int source) {
    int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (int& word : words) word = ::__shfl(word, source, warpSize);
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

}  // namespace detail

// The lanes of a wavefront run in step, so only the order of memory accesses is left to enforce.
__device__ inline void __syncwarp(unsigned = detail::whole_warp) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Votes

__device__ inline unsigned __ballot(int predicate) {
    const unsigned first_lane_of_warp = __lane_id() - detail::lane();
    return static_cast<unsigned>(::__ballot(predicate) >> first_lane_of_warp);
}
__device__ inline unsigned __activemask() { return __ballot(1); }
__device__ inline int __any(int predicate) { return __ballot(predicate) != 0; }
__device__ inline int __all(int predicate) { return __ballot(!predicate) == 0; }

__device__ inline unsigned __ballot_sync(unsigned mask, int predicate) { return __ballot(predicate) & mask; }
__device__ inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
__device__ inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
__device__ inline int __uni_sync(unsigned mask, int predicate) {
    const unsigned votes = __ballot_sync(mask, predicate);
    return votes == __ballot_sync(mask, 1) || votes == 0;
}

// Shuffles. As on NVIDIA's hardware, only the low five bits of a lane, distance or mask count.

template <class T>
__device__ detail::Shuffled<T> __shfl(T value, int source, int width = warpSize) {
    return detail::read_lane(value, (detail::lane() & -width) | (source & (width - 1)));
}

template <class T>
__device__ detail::Shuffled<T> __shfl_up(T value, unsigned distance, int width = warpSize) {
    const int self = detail::lane(), source = self - static_cast<int>(distance % warpSize);
    return detail::read_lane(value, source < (self & -width) ? self : source);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_down(T value, unsigned distance, int width = warpSize) {
    const int self = detail::lane(), source = self + static_cast<int>(distance % warpSize);
    return detail::read_lane(value, source > (self | (width - 1)) ? self : source);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_xor(T value, int flipped, int width = warpSize) {
    const int self = detail::lane(), source = self ^ (flipped & (warpSize - 1));
    return detail::read_lane(value, source > (self | (width - 1)) ? self : source);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_sync(unsigned, T value, int source, int width = warpSize) {
    return decuda::__shfl(value, source, width);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_up_sync(unsigned, T value, unsigned distance, int width = warpSize) {
    return decuda::__shfl_up(value, distance, width);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_down_sync(unsigned, T value, unsigned distance, int width = warpSize) {
    return decuda::__shfl_down(value, distance, width);
}

template <class T>
__device__ detail::Shuffled<T> __shfl_xor_sync(unsigned, T value, int flipped, int width = warpSize) {
    return decuda::__shfl_xor(value, flipped, width);
}

// Matches compare bits, so a NaN matches itself and -0.0 does not match 0.0.

template <class T>
__device__ unsigned __match_any_sync(unsigned mask, T value) {
    static_assert(sizeof(T) <= sizeof(unsigned long long), "CUDA matches values of at most 64 bits");
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof(T));
    unsigned peers = 0;
    for (unsigned unmatched = __ballot_sync(mask, 1); unmatched != 0;) {
        const bool matches = bits == detail::read_lane(bits, detail::first_lane_in(unmatched));
        const unsigned matched = __ballot_sync(mask, matches);
        if (matches) peers = matched;
        unmatched &= ~matched;
    }
    return peers;
}

template <class T>
__device__ unsigned __match_all_sync(unsigned mask, T value, int* all_match) {
    const unsigned peers = decuda::__match_any_sync(mask, value);
    *all_match = peers == __ballot_sync(mask, 1);
    return *all_match ? mask : 0;
}

// Reductions

namespace detail {

template <class T, class Combine>
__device__ T reduce_lanes(unsigned mask, T value, Combine combine) {
    unsigned lanes = __ballot_sync(mask, 1);
    T result = read_lane(value, first_lane_in(lanes));
    while ((lanes &= lanes - 1) != 0) result = combine(result, read_lane(value, first_lane_in(lanes)));
    return result;
}

}  // namespace detail

#define DECUDA_REDUCTION(name, T, combination)                                  \
    __device__ inline T name(unsigned mask, T value) {                          \
        return detail::reduce_lanes(mask, value, [](T a, T b) { return T(combination); }); \
    }
DECUDA_REDUCTION(__reduce_add_sync, int, unsigned(a) + unsigned(b))
DECUDA_REDUCTION(__reduce_add_sync, unsigned, a + b)
DECUDA_REDUCTION(__reduce_min_sync, int, a < b ? a : b)
DECUDA_REDUCTION(__reduce_min_sync, unsigned, a < b ? a : b)
DECUDA_REDUCTION(__reduce_max_sync, int, a < b ? b : a)
DECUDA_REDUCTION(__reduce_max_sync, unsigned, a < b ? b : a)
DECUDA_REDUCTION(__reduce_and_sync, unsigned, a & b)
DECUDA_REDUCTION(__reduce_or_sync, unsigned, a | b)
DECUDA_REDUCTION(__reduce_xor_sync, unsigned, a ^ b)
#undef DECUDA_REDUCTION

}  // namespace decuda

// A program that overloads a function without a mask calls all its forms by another name, and so never HIP's.
#define DECUDA_SHUFFLE_AS(alias, name, Lane)                                                    \
    template <class T>                                                                          \
    __device__ decuda::detail::Shuffled<T> alias(T value, Lane lane, int width = decuda::warpSize) { \
        return decuda::name(value, lane, width);                                                \
    }
DECUDA_SHUFFLE_AS(decuda_shfl, __shfl, int)
DECUDA_SHUFFLE_AS(decuda_shfl_up, __shfl_up, unsigned)
DECUDA_SHUFFLE_AS(decuda_shfl_down, __shfl_down, unsigned)
DECUDA_SHUFFLE_AS(decuda_shfl_xor, __shfl_xor, int)
#undef DECUDA_SHUFFLE_AS
template <class = void> __device__ unsigned decuda_ballot(int predicate) { return decuda::__ballot(predicate); }
template <class = void> __device__ int decuda_any(int predicate) { return decuda::__any(predicate); }
template <class = void> __device__ int decuda_all(int predicate) { return decuda::__all(predicate); }
