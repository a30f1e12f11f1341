// Stands in for <cuda/atomic> <cuda/std/atomic>
//
// libcu++'s atomics. Every scope gets the widest, the system's.
#pragma once

#include <decuda/hip/runtime.hpp>

#include <atomic>

#include <decuda/hip/standard_library.hpp>

namespace cuda {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

namespace detail {

// `Storage` is T for an atomic, and T& for a reference to one.
template <class T, class Storage>
class AtomicOperations {
public:
    AtomicOperations() = default;
    constexpr AtomicOperations(Storage value) : value_(value) {}

    __host__ __device__ T load(memory_order order = memory_order_seq_cst) const {
        T value;
        __atomic_load(address(), &value, int(order));
        return value;
    }

    __host__ __device__ void store(T value, memory_order order = memory_order_seq_cst) const {
        __atomic_store(address(), &value, int(order));
    }

    __host__ __device__ bool compare_exchange_strong(T& expected, T desired, memory_order = memory_order_seq_cst,
                                                     memory_order = memory_order_seq_cst) const {
        return __atomic_compare_exchange(address(), &expected, &desired, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    }

    template <class... Orders>
    __host__ __device__ bool compare_exchange_weak(T& expected, T desired, Orders... orders) const {
        return compare_exchange_strong(expected, desired, orders...);
    }

    __host__ __device__ T exchange(T value, memory_order order = memory_order_seq_cst) const {
        T old;
        __atomic_exchange(address(), &value, &old, int(order));
        return old;
    }

#define DECUDA_FETCH(name)                                                                     \
    __host__ __device__ T name(T value, memory_order order = memory_order_seq_cst) const {     \
        return __atomic_##name(address(), value, int(order));                                  \
    }
    DECUDA_FETCH(fetch_add)
    DECUDA_FETCH(fetch_sub)
    DECUDA_FETCH(fetch_and)
    DECUDA_FETCH(fetch_or)
    DECUDA_FETCH(fetch_xor)
    DECUDA_FETCH(fetch_min)
    DECUDA_FETCH(fetch_max)
#undef DECUDA_FETCH

    __host__ __device__ operator T() const { return load(); }
    __host__ __device__ T operator+=(T value) const { return fetch_add(value) + value; }
    __host__ __device__ T operator-=(T value) const { return fetch_sub(value) - value; }
    __host__ __device__ T operator&=(T value) const { return fetch_and(value) & value; }
    __host__ __device__ T operator|=(T value) const { return fetch_or(value) | value; }
    __host__ __device__ T operator^=(T value) const { return fetch_xor(value) ^ value; }
    __host__ __device__ T operator++() const { return *this += 1; }
    __host__ __device__ T operator--() const { return *this -= 1; }
    __host__ __device__ T operator++(int) const { return fetch_add(1); }
    __host__ __device__ T operator--(int) const { return fetch_sub(1); }

private:
    __host__ __device__ T* address() const { return const_cast<T*>(&value_); }

    Storage value_;
};

}  // namespace detail

template <class T, thread_scope = thread_scope_system>
struct atomic : detail::AtomicOperations<T, T> {
    using detail::AtomicOperations<T, T>::AtomicOperations;
    __host__ __device__ T operator=(T value) { return this->store(value), value; }
};

template <class T, thread_scope = thread_scope_system>
struct atomic_ref : detail::AtomicOperations<T, T&> {
    constexpr explicit atomic_ref(T& value) : detail::AtomicOperations<T, T&>(value) {}
    __host__ __device__ T operator=(T value) const { return this->store(value), value; }
};

__host__ __device__ inline void atomic_thread_fence(memory_order order, thread_scope = thread_scope_system) {
    __atomic_thread_fence(int(order));
}

namespace std {

template <class T>
using atomic = cuda::atomic<T>;
template <class T>
using atomic_ref = cuda::atomic_ref<T>;

}  // namespace std
}  // namespace cuda
