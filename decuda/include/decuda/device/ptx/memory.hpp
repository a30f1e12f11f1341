// PTX's loads, stores, copies and atomics.
#pragma once

#include "../addresses.hpp"
#include "../atomics.hpp"
#include "reals.hpp"

namespace decuda::ptx {

// A pointer stays one, so that decuda still knows where it leads.
template <class T> __device__ char* anywhere(T address) { return (char*)address; }
template <class T> __device__ char* in_global(T* pointer) { return (char*)pointer; }
template <class T> __device__ char* in_global(T address) { return (char*)__cvta_global_to_generic(size_t(address)); }

// Programs count on a short vector being one access, so a fresh one goes in words that are as wide as can be.
template <class Values> using Word = UnsignedOfSize<sizeof(Values) < 8 ? sizeof(Values) : 8>;
template <class Values> using Words = Vector<Word<Values>, sizeof(Values) / sizeof(Word<Values>)>;

template <bool IsFresh, class T, int Count>
__device__ Vector<T, Count> load(const char* address) {
    using Values = Vector<T, Count>;
    if constexpr (!IsFresh) {
        return *(const Values*)address;
    } else {
        Words<Values> words;
        for (size_t i = 0; i < sizeof(Values) / sizeof(Word<Values>); ++i)
            words.items[i] = ((const volatile Word<Values>*)address)[i];
        return bit_cast<Values>(words);
    }
}

template <bool IsFresh, class Values>
__device__ void store(char* address, Values values) {
    if constexpr (!IsFresh) {
        *(Values*)address = values;
    } else {
        const auto words = bit_cast<Words<Values>>(values);
        for (size_t i = 0; i < sizeof(Values) / sizeof(Word<Values>); ++i) ((volatile Word<Values>*)address)[i] =
            words.items[i];
    }
}

// Copies 4, 8 or 16 bytes, of which only the first `present` are read and the others are zero.
__device__ inline void copy_padded(char* to, const char* from, uint32_t bytes, uint32_t present) {
    if (present < bytes) {
        for (uint32_t i = 0; i < bytes; ++i) to[i] = i < present ? from[i] : char(0);
    } else if (bytes == 16) {
        store<false>(to, load<false, uint32_t, 4>(from));
    } else if (bytes == 8) {
        store<false>(to, load<false, uint32_t, 2>(from));
    } else {
        store<false>(to, load<false, uint32_t, 1>(from));
    }
}

// The types that CUDA's atomic functions take.
template <class T> struct AtomicType { using type = T; };
template <> struct AtomicType<int64_t> { using type = long long; };
template <> struct AtomicType<uint64_t> { using type = unsigned long long; };

#define DECUDA_PTX_ATOMIC(name, function, ...)           \
    template <class T>                                   \
    __device__ T name(char* address, T value) {          \
        using Held = __VA_ARGS__;                        \
        return T(function((Held*)address, Held(value))); \
    }
DECUDA_PTX_ATOMIC(atomic_add, atomicAdd, typename AtomicType<T>::type)
DECUDA_PTX_ATOMIC(atomic_min, atomicMin, typename AtomicType<T>::type)
DECUDA_PTX_ATOMIC(atomic_max, atomicMax, typename AtomicType<T>::type)
DECUDA_PTX_ATOMIC(atomic_and, atomicAnd, BitsOf<T>)
DECUDA_PTX_ATOMIC(atomic_or, atomicOr, BitsOf<T>)
DECUDA_PTX_ATOMIC(atomic_xor, atomicXor, BitsOf<T>)
DECUDA_PTX_ATOMIC(atomic_exch, atomicExch, BitsOf<T>)
DECUDA_PTX_ATOMIC(atomic_inc, atomicInc, BitsOf<T>)
DECUDA_PTX_ATOMIC(atomic_dec, atomicDec, BitsOf<T>)
#undef DECUDA_PTX_ATOMIC

__device__ inline int64_t atomic_add(char* address, int64_t value) {
    return int64_t(atomic_add(address, uint64_t(value)));
}

template <class T>
__device__ T atomic_cas(char* address, T expected, T desired) {
    return T(atomicCAS((BitsOf<T>*)address, BitsOf<T>(expected), BitsOf<T>(desired)));
}

template <class Format, class T>
__device__ T atomic_add_halves(char* address, T halves) {
    return atomic_update((T*)address, [=](T old) {
        const auto sum = [=](unsigned part) {
            return narrowed<Format>(rn, widened<Format>(old, part) + widened<Format>(halves, part));
        };
        return T(packed<Format>(sum(0), sum(1)));
    });
}

}  // namespace decuda::ptx
