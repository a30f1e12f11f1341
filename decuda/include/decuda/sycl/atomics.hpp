// The primitive atomics, on global and shared memory alike.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

template <class T>
using Atomic = sycl::atomic_ref<T, sycl::memory_order::relaxed, sycl::memory_scope::device>;

}  // namespace decuda

#define DECUDA_ATOMIC(T, name, operation) \
    inline T name(T* address, T value) { return decuda::Atomic<T>(*address).operation(value); }

#define DECUDA_INTEGER_ATOMICS(T)                                          \
    DECUDA_ATOMIC(T, atomicMin, fetch_min)                                 \
    DECUDA_ATOMIC(T, atomicMax, fetch_max)                                 \
    DECUDA_ATOMIC(T, atomicAnd, fetch_and)                                 \
    DECUDA_ATOMIC(T, atomicOr, fetch_or)                                   \
    DECUDA_ATOMIC(T, atomicXor, fetch_xor)

#define DECUDA_EXCHANGES(T)                                                \
    DECUDA_ATOMIC(T, atomicExch, exchange)                                 \
    inline T atomicCAS(T* address, T expected, T desired) {                \
        decuda::Atomic<T>(*address).compare_exchange_strong(expected, desired); \
        return expected;                                                   \
    }

// Exactly CUDA's overloads, since programs define the missing ones themselves.
DECUDA_INTEGER_ATOMICS(int)
DECUDA_INTEGER_ATOMICS(unsigned)
DECUDA_INTEGER_ATOMICS(long long)
DECUDA_INTEGER_ATOMICS(unsigned long long)
DECUDA_EXCHANGES(int)
DECUDA_EXCHANGES(unsigned)
DECUDA_EXCHANGES(unsigned long long)
DECUDA_ATOMIC(float, atomicExch, exchange)
DECUDA_ATOMIC(int, atomicAdd, fetch_add)
DECUDA_ATOMIC(unsigned, atomicAdd, fetch_add)
DECUDA_ATOMIC(unsigned long long, atomicAdd, fetch_add)
DECUDA_ATOMIC(float, atomicAdd, fetch_add)
DECUDA_ATOMIC(int, atomicSub, fetch_sub)
DECUDA_ATOMIC(unsigned, atomicSub, fetch_sub)

#undef DECUDA_EXCHANGES
#undef DECUDA_INTEGER_ATOMICS
#undef DECUDA_ATOMIC

// A template, so that it yields to the version that programs from before Pascal bring along.
template <class = void>
double atomicAdd(double* address, double value) { return decuda::Atomic<double>(*address).fetch_add(value); }
