// The atomics that are built from the primitive ones.
#pragma once

#include "traits.hpp"

namespace decuda {

// Replaces *address by update(*address), and returns the old value.
template <class Update>
__device__ inline unsigned atomic_update(unsigned* address, Update update) {
    unsigned seen = *(volatile unsigned*)address, expected;
    do {
        expected = seen;
        seen = atomicCAS(address, expected, update(expected));
    } while (seen != expected);
    return seen;
}

// The same for 16 bits, through the word that holds them.
template <class Update>
__device__ inline unsigned short atomic_update(unsigned short* address, Update update) {
    const unsigned offset = unsigned((unsigned long long)address & 2), shift = 8 * offset;
    const unsigned seen = atomic_update((unsigned*)((char*)address - offset), [=](unsigned word) {
        return (word & ~(0xffffu << shift)) | unsigned(update((unsigned short)(word >> shift))) << shift;
    });
    return (unsigned short)(seen >> shift);
}

}  // namespace decuda

#ifndef DECUDA_TARGET_HIP  // which has the rest

__device__ inline unsigned atomicInc(unsigned* address, unsigned limit) {
    if (limit == 0xffffffffu) return atomicAdd(address, 1u);
    return decuda::atomic_update(address, [=](unsigned old) { return old >= limit ? 0u : old + 1; });
}

__device__ inline unsigned atomicDec(unsigned* address, unsigned limit) {
    return decuda::atomic_update(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

__device__ inline unsigned short atomicCAS(unsigned short* address, unsigned short expected, unsigned short desired) {
    return decuda::atomic_update(address, [=](unsigned short old) { return old == expected ? desired : old; });
}

// The scoped forms get the scope of the plain ones.
#define DECUDA_SCOPED_ATOMIC(name, scope)                                                    \
    template <class T>                                                                       \
    __device__ inline T name##scope(T* address, decuda::NonDeduced<T> value) { return name(address, value); }

#define DECUDA_SCOPED_ATOMICS(scope)                                                                          \
    DECUDA_SCOPED_ATOMIC(atomicAdd, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicSub, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicExch, scope)                                                                   \
    DECUDA_SCOPED_ATOMIC(atomicMin, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicMax, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicInc, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicDec, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicAnd, scope)                                                                    \
    DECUDA_SCOPED_ATOMIC(atomicOr, scope)                                                                     \
    DECUDA_SCOPED_ATOMIC(atomicXor, scope)                                                                    \
    template <class T>                                                                                        \
    __device__ inline T atomicCAS##scope(T* address, decuda::NonDeduced<T> expected, decuda::NonDeduced<T> desired) { \
        return atomicCAS(address, expected, desired);                                                         \
    }

DECUDA_SCOPED_ATOMICS(_block)
DECUDA_SCOPED_ATOMICS(_system)

#undef DECUDA_SCOPED_ATOMICS
#undef DECUDA_SCOPED_ATOMIC

#endif
