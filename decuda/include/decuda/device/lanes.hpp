// Where a thread stands in its block and warp, and exchanges between the lanes of a mask.
#pragma once

namespace decuda {

__device__ inline unsigned rank_in_block() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned lane() { return rank_in_block() % 32; }
__device__ inline unsigned lanes_below() { return (1u << lane()) - 1; }

// A variable in shared memory, one for each type.
template <class Storage>
__device__ Storage& block_storage() {
#ifdef SYCL_LANGUAGE_VERSION
    return shared<Storage>([] {});
#else
    static __shared__ Storage storage;
    return storage;
#endif
}

// The lane of the set bit that has `rank` others below it.
__device__ inline int nth_lane(unsigned mask, unsigned rank) {
    for (unsigned i = 0; i < rank % 32; ++i) mask &= mask - 1;
    return __popc((mask & (0 - mask)) - 1) % 32;
}

// Shuffles a value of any type, a word at a time.
template <class T>
__device__ inline T read_lane(unsigned mask, T value, int source) {
    unsigned words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (unsigned i = 0; i < (sizeof(T) + 3) / 4; ++i) words[i] = __shfl_sync(mask, words[i], source);
    __builtin_memcpy((void*)&value, words, sizeof(T));
    return value;
}

// The lanes of `mask` whose value has the same bits as the caller's.
template <class T>
__device__ inline unsigned matching_lanes(unsigned mask, T value) {
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof(T));
    unsigned matches = 0;
    // One round for each distinct value. Elsewhere, warps must not differ in their rounds.
#if defined(__SYCL_DEVICE_ONLY__) && DECUDA_SUB_GROUP_SIZE == 32
    for (unsigned left = __activemask(); left;) {
        const bool is_mine = broadcast(bits, __builtin_ctz(left)) == bits;
        const unsigned peers = __ballot_sync(left, is_mine);
        if (is_mine) matches = peers;
        left &= ~peers;
    }
    return matches & mask;
#else
    for (int source = 0; source < 32; ++source)
        if (__shfl_sync(mask, bits, source) == bits) matches |= 1u << source;
    return matches & __ballot_sync(mask, 1);
#endif
}

// Folds the values of the lanes in `mask`, in lane order.
template <class T, class Operation>
__device__ inline T reduce_lanes(unsigned mask, T value, Operation operation) {
    const unsigned present = __ballot_sync(mask, 1);
    T result = value;
    for (int source = 0; source < 32; ++source) {
        const T other = read_lane(mask, value, source);
        if (present >> source & 1) result = present & ((1u << source) - 1) ? operation(result, other) : other;
    }
    return result;
}

}  // namespace decuda
