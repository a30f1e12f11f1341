// CUB's helpers for one thread: traits, iterators, loads and stores, and names for the warp's primitives.
#pragma once

#include "groups.hpp"

#define CUB_VERSION 200800
#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define CubDebug(status) cub::Debug(cudaError_t(status), __FILE__, __LINE__)
#define CubDebugExit(status) \
    if (CubDebug(status)) { exit(1); }

namespace cub {

inline cudaError_t Debug(cudaError_t error, const char*, int) { return error; }

template <int Value> struct Int2Type { enum { VALUE = Value }; };
template <int Value> struct Log2 { enum { VALUE = cuda::std::bit_width(unsigned(Value - 1)) }; };
template <int Value> struct PowerOfTwo { enum { VALUE = (Value & (Value - 1)) == 0 }; };

template <class A, class B> constexpr A DivideAndRoundUp(A a, B b) { return A(cuda::ceil_div(a, b)); }

// The bits of a number in an order that a radix sort can use.
template <class T>
struct Traits {
    using UnsignedBits = decuda::UnsignedOfSize<sizeof(T)>;
    static constexpr UnsignedBits HIGH_BIT = UnsignedBits(1) << (8 * sizeof(T) - 1);

    __host__ __device__ static UnsignedBits TwiddleIn(UnsignedBits key) { return key ^ flipped(key & HIGH_BIT); }
    __host__ __device__ static UnsignedBits TwiddleOut(UnsignedBits key) { return key ^ flipped(!(key & HIGH_BIT)); }
    __host__ __device__ static T Max() { return decuda::bit_cast<T>(largest()); }
    __host__ __device__ static T Lowest() {
        return decuda::bit_cast<T>(UnsignedBits(std::is_integral_v<T> ? ~largest() : largest() | HIGH_BIT));
    }

private:
    __host__ __device__ static UnsignedBits flipped(bool is_negative) {
        if (std::is_integral_v<T>) return std::is_signed_v<T> ? HIGH_BIT : 0;
        return is_negative ? UnsignedBits(~0ull) : HIGH_BIT;
    }
    __host__ __device__ static UnsignedBits largest() {
        if constexpr (std::is_integral_v<T>) return UnsignedBits(std::numeric_limits<T>::max());
        else return UnsignedBits(decuda::bit_cast<UnsignedBits>(T(INFINITY)) - 1);
    }
};

template <class T> using NumericTraits = Traits<T>;
template <class T> using FpLimits = Traits<T>;

enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

namespace detail {

// Programs poll through the modifiers that pass by the first cache, so those are volatile.
template <bool IsVolatile, class T>
inline constexpr bool moves_as_word = IsVolatile && sizeof(T) <= 8 && alignof(T) == sizeof(T);

}  // namespace detail

template <CacheLoadModifier Modifier, class Source>
__device__ auto ThreadLoad(Source source) {
    using T = std::decay_t<decltype(*source)>;
    constexpr bool polls = Modifier == LOAD_CG || Modifier == LOAD_CV || Modifier == LOAD_VOLATILE;
    if constexpr (std::is_pointer_v<Source> && detail::moves_as_word<polls, T>) {
        const decuda::UnsignedOfSize<sizeof(T)> bits = *(const volatile decuda::UnsignedOfSize<sizeof(T)>*)source;
        return decuda::bit_cast<T>(bits);
    } else {
        if (polls) __threadfence();
        return T(*source);
    }
}

template <CacheStoreModifier Modifier, class Target, class T>
__device__ void ThreadStore(Target target, T value) {
    using Stored = std::decay_t<decltype(*target)>;
    if constexpr (std::is_pointer_v<Target> && detail::moves_as_word<Modifier != STORE_DEFAULT, Stored>) {
        using Bits = decuda::UnsignedOfSize<sizeof(Stored)>;
        *(volatile Bits*)target = decuda::bit_cast<Bits>(Stored(value));
    } else {
        *target = value;
    }
}

template <class T, size_t Count, class Operation>
__device__ T ThreadReduce(const T (&items)[Count], Operation operation) {
    T total = items[0];
    for (size_t item = 1; item < Count; ++item) total = operation(total, items[item]);
    return total;
}

namespace detail {

template <class Offset, class IsBefore>
__device__ Offset partition_point(Offset count, IsBefore is_before) {
    Offset low = 0;
    while (low < count) {
        const Offset middle = low + (count - low) / 2;
        if (is_before(middle)) low = middle + 1;
        else count = middle;
    }
    return low;
}

}  // namespace detail

template <class Source, class Offset, class T>
__device__ Offset LowerBound(Source in, Offset count, T value) {
    return detail::partition_point(count, [&](Offset i) { return in[i] < value; });
}

template <class Source, class Offset, class T>
__device__ Offset UpperBound(Source in, Offset count, T value) {
    return detail::partition_point(count, [&](Offset i) { return !(value < in[i]); });
}

template <CacheLoadModifier Modifier, class T, class = ptrdiff_t>
struct CacheModifiedInputIterator {
    using value_type = T;
    const T* ptr;

    __host__ __device__ CacheModifiedInputIterator(const T* first) : ptr(first) {}
    __device__ T operator*() const { return ThreadLoad<Modifier>(ptr); }
    __device__ T operator[](ptrdiff_t index) const { return ThreadLoad<Modifier>(ptr + index); }
    __host__ __device__ CacheModifiedInputIterator operator+(ptrdiff_t count) const { return ptr + count; }
    __host__ __device__ CacheModifiedInputIterator& operator+=(ptrdiff_t count) { return ptr += count, *this; }
    __host__ __device__ CacheModifiedInputIterator& operator++() { return *this += 1; }
};

template <class Bits>
__device__ unsigned BFE(Bits source, unsigned first, unsigned count) {
    return unsigned(source >> first & ((1ull << count) - 1));
}

__device__ inline unsigned LaneId() { return decuda::lane(); }
__device__ inline unsigned WarpId() { return decuda::rank_in_block() / 32; }
__device__ inline unsigned LaneMaskLt() { return decuda::lanes_below(); }
__device__ inline unsigned LaneMaskLe() { return 2 * LaneMaskLt() + 1; }
__device__ inline unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ inline unsigned LaneMaskGe() { return ~LaneMaskLt(); }
__device__ inline int RowMajorTid(int x, int y, int) { return int((threadIdx.z * y + threadIdx.y) * x + threadIdx.x); }
__device__ inline void CTA_SYNC() { __syncthreads(); }
__device__ inline void WARP_SYNC(unsigned mask) { __syncwarp(mask); }
__device__ inline int WARP_ANY(int predicate, unsigned mask) { return __any_sync(mask, predicate); }
__device__ inline int WARP_ALL(int predicate, unsigned mask) { return __all_sync(mask, predicate); }
__device__ inline int WARP_BALLOT(int predicate, unsigned mask) { return int(__ballot_sync(mask, predicate)); }

}  // namespace cub
