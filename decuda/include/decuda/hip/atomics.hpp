// The atomics that HIP lacks. Each is a template, so that a release which has it wins.
#pragma once

#include <decuda/hip/language.hpp>

#include <decuda/device/atomics.hpp>

#define DECUDA_SIGNED_ATOMIC(name, builtin)                       \
    template <class = void>                                       \
    __device__ long long name(long long* address, long long value) { \
        return builtin(address, value, __ATOMIC_RELAXED);         \
    }
DECUDA_SIGNED_ATOMIC(atomicMin, __atomic_fetch_min)
DECUDA_SIGNED_ATOMIC(atomicMax, __atomic_fetch_max)
DECUDA_SIGNED_ATOMIC(atomicAnd, __atomic_fetch_and)
DECUDA_SIGNED_ATOMIC(atomicOr, __atomic_fetch_or)
DECUDA_SIGNED_ATOMIC(atomicXor, __atomic_fetch_xor)
#undef DECUDA_SIGNED_ATOMIC

template <class = void>
__device__ unsigned short atomicCAS(unsigned short* address, unsigned short expected, unsigned short desired) {
    return decuda::atomic_update(address, [=](unsigned short old) { return old == expected ? desired : old; });
}

// What is atomic for the device is atomic for a block.
#define DECUDA_BLOCK_ATOMIC(name)                              \
    template <class T, class... Values>                        \
    __device__ T name##_block(T* address, Values... values) {  \
        return name(address, static_cast<T>(values)...);       \
    }
DECUDA_BLOCK_ATOMIC(atomicAdd)
DECUDA_BLOCK_ATOMIC(atomicSub)
DECUDA_BLOCK_ATOMIC(atomicExch)
DECUDA_BLOCK_ATOMIC(atomicMin)
DECUDA_BLOCK_ATOMIC(atomicMax)
DECUDA_BLOCK_ATOMIC(atomicInc)
DECUDA_BLOCK_ATOMIC(atomicDec)
DECUDA_BLOCK_ATOMIC(atomicCAS)
DECUDA_BLOCK_ATOMIC(atomicAnd)
DECUDA_BLOCK_ATOMIC(atomicOr)
DECUDA_BLOCK_ATOMIC(atomicXor)
#undef DECUDA_BLOCK_ATOMIC

namespace decuda {
namespace detail {

template <class Update>
__device__ unsigned update_for_system(unsigned* address, Update update) {
    unsigned seen = __atomic_load_n(address, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(address, &seen, update(seen), true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
    return seen;
}

}  // namespace detail
}  // namespace decuda

template <class = void>
__device__ unsigned atomicInc_system(unsigned* address, unsigned limit) {
    return decuda::detail::update_for_system(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

template <class = void>
__device__ unsigned atomicDec_system(unsigned* address, unsigned limit) {
    return decuda::detail::update_for_system(address, [=](unsigned old) { return old - 1 >= limit ? limit : old - 1; });
}
