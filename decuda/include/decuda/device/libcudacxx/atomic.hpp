// libcu++'s atomics. Every scope gets the widest, and every order but the relaxed one gets full fences.
// Stands in for <cuda/atomic> <cuda/std/atomic>
#pragma once

#include <atomic>

#include "standard_library.hpp"

namespace cuda {

enum thread_scope { thread_scope_system = 0, thread_scope_device = 1, thread_scope_block = 2,
    thread_scope_thread = 10 };

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

namespace detail {

// Relaxed operations on unsigned integers. HIP's compiler has the host's built-ins in kernels too.
#if defined(DECUDA_LOWERING) || defined(__SYCL_DEVICE_ONLY__)

inline void fence() { __threadfence(); }

template <class Bits>
Bits swap_if(Bits* address, Bits expected, Bits desired) {
    if constexpr (sizeof(Bits) >= 4) {
        return atomicCAS(address, expected, desired);
    } else {
        const unsigned offset = unsigned((unsigned long long)address & 3), shift = 8 * offset;
        const auto changed = [=](unsigned word) {
            return Bits(word >> shift) == expected ? word ^ unsigned(expected ^ desired) << shift : word;
        };
        return Bits(decuda::atomic_update((unsigned*)((char*)address - offset), changed) >> shift);
    }
}

template <class Bits>
Bits load(Bits* address) {
    if constexpr (sizeof(Bits) >= 4) return atomicAdd(address, Bits(0));
    else return swap_if(address, Bits(0), Bits(0));
}

#define DECUDA_PRIMITIVE(name, on_device, on_host) \
    template <class Bits> Bits name(Bits* address, Bits value) { return on_device(address, value); }

#else

__host__ __device__ inline void fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

template <class Bits>
__host__ __device__ Bits swap_if(Bits* address, Bits expected, Bits desired) {
    __atomic_compare_exchange_n(address, &expected, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return expected;
}

template <class Bits>
__host__ __device__ Bits load(Bits* address) { return __atomic_load_n(address, __ATOMIC_RELAXED); }

#define DECUDA_PRIMITIVE(name, on_device, on_host) \
    template <class Bits> __host__ __device__ Bits name(Bits* address, Bits value) { \
        return on_host(address, value, __ATOMIC_RELAXED); \
    }

#endif

DECUDA_PRIMITIVE(exchange, atomicExch, __atomic_exchange_n)
DECUDA_PRIMITIVE(fetch_add, atomicAdd, __atomic_fetch_add)
DECUDA_PRIMITIVE(fetch_and, atomicAnd, __atomic_fetch_and)
DECUDA_PRIMITIVE(fetch_or, atomicOr, __atomic_fetch_or)
DECUDA_PRIMITIVE(fetch_xor, atomicXor, __atomic_fetch_xor)

#undef DECUDA_PRIMITIVE

// The lanes of a wavefront run in step, so the one that is awaited must have had its turn.
__host__ __device__ inline void before_waiting() {
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_wave_barrier();
#endif
}

// `Storage` is T for an atomic, and T& for a reference to one.
template <class T, class Storage>
class AtomicOperations {
    using Bits = decuda::UnsignedOfSize<sizeof(T)>;
    using Step = ::std::conditional_t<::std::is_pointer<T>::value, ptrdiff_t, T>;
    using HasPrimitives = ::std::integral_constant<bool, ::std::is_integral<T>::value && sizeof(T) >= 4>;

public:
    using value_type = T;
    static constexpr bool is_always_lock_free = true;

    AtomicOperations() = default;
    constexpr AtomicOperations(Storage value) : value_(value) {}
    constexpr bool is_lock_free() const { return true; }

    __host__ __device__ T load(memory_order order = memory_order_seq_cst) const {
        return ordered(order, [&] { return detail::load(address()); });
    }
    __host__ __device__ void store(T value, memory_order order = memory_order_seq_cst) const { exchange(value, order); }

    __host__ __device__ bool compare_exchange_strong(T& expected, T desired, memory_order order = memory_order_seq_cst,
                                                     memory_order = memory_order_seq_cst) const {
        const Bits wanted = bits_of(expected);
        const T seen = ordered(order, [&] { return swap_if(address(), wanted, bits_of(desired)); });
        if (bits_of(seen) != wanted) expected = seen;
        return bits_of(seen) == wanted;
    }

    template <class... Orders>
    __host__ __device__ bool compare_exchange_weak(T& expected, T desired, Orders... orders) const {
        return compare_exchange_strong(expected, desired, orders...);
    }

#define DECUDA_FETCH(name, Operand, result)                                                                      \
    __host__ __device__ T name(Operand value, memory_order order = memory_order_seq_cst) const {                 \
        const auto primitive = [=](auto* word) -> Bits { return detail::name(word, bits_of(value)); };           \
        return ordered(order, [&] { return update(HasPrimitives(), primitive, [=](T old) { return result; }); }); \
    }
    DECUDA_FETCH(exchange, T, (void(old), value))
    DECUDA_FETCH(fetch_add, Step, old + value)
    DECUDA_FETCH(fetch_and, T, old & value)
    DECUDA_FETCH(fetch_or, T, old | value)
    DECUDA_FETCH(fetch_xor, T, old ^ value)
#undef DECUDA_FETCH

    __host__ __device__ T fetch_sub(Step value, memory_order order = memory_order_seq_cst) const {
        return fetch_add(Step(-value), order);
    }
    __host__ __device__ T fetch_min(T value, memory_order order = memory_order_seq_cst) const {
        return ordered(order, [&] {
            return update(::std::false_type(), 0, [=](T old) { return value < old ? value : old; });
        });
    }
    __host__ __device__ T fetch_max(T value, memory_order order = memory_order_seq_cst) const {
        return ordered(order, [&] {
            return update(::std::false_type(), 0, [=](T old) { return old < value ? value : old; });
        });
    }

    __host__ __device__ void wait(T old, memory_order order = memory_order_seq_cst) const {
        before_waiting();
        while (bits_of(load(order)) == bits_of(old)) {}
    }
    __host__ __device__ void notify_one() const {}
    __host__ __device__ void notify_all() const {}

    __host__ __device__ operator T() const { return load(); }
    __host__ __device__ T operator+=(Step value) const { return fetch_add(value) + value; }
    __host__ __device__ T operator-=(Step value) const { return fetch_sub(value) - value; }
    __host__ __device__ T operator&=(T value) const { return fetch_and(value) & value; }
    __host__ __device__ T operator|=(T value) const { return fetch_or(value) | value; }
    __host__ __device__ T operator^=(T value) const { return fetch_xor(value) ^ value; }
    __host__ __device__ T operator++() const { return *this += 1; }
    __host__ __device__ T operator--() const { return *this -= 1; }
    __host__ __device__ T operator++(int) const { return fetch_add(1); }
    __host__ __device__ T operator--(int) const { return fetch_sub(1); }

private:
    __host__ __device__ Bits* address() const { return (Bits*)&value_; }

    template <class Value>
    __host__ __device__ static Bits bits_of(Value value) { return decuda::bit_cast<Bits>(value); }

    template <class Access>
    __host__ __device__ static T ordered(memory_order order, Access access) {
        if (order != memory_order_relaxed) fence();
        const Bits seen = access();
        if (order != memory_order_relaxed) fence();
        return decuda::bit_cast<T>(seen);
    }

    template <class Primitive, class Change>
    __host__ __device__ Bits update(::std::true_type, Primitive primitive, Change) const {
        return primitive(address());
    }

    template <class Primitive, class Change>
    __host__ __device__ Bits update(::std::false_type, Primitive, Change change) const {
        Bits seen = detail::load(address()), expected;
        do {
            expected = seen;
            seen = swap_if(address(), expected, bits_of(T(change(decuda::bit_cast<T>(expected)))));
        } while (seen != expected);
        return seen;
    }

    alignas(::std::is_reference<Storage>::value ? sizeof(T*) : sizeof(T)) Storage value_;
};

}  // namespace detail

template <class T, thread_scope = thread_scope_system>
struct atomic : detail::AtomicOperations<T, T> {
    using detail::AtomicOperations<T, T>::AtomicOperations;
    __host__ __device__ T operator=(T value) { return this->store(value), value; }
};

template <class T, thread_scope = thread_scope_system>
struct atomic_ref : detail::AtomicOperations<::std::remove_cv_t<T>, T&> {
    constexpr explicit atomic_ref(T& value) : detail::AtomicOperations<::std::remove_cv_t<T>, T&>(value) {}
    __host__ __device__ T operator=(T value) const { return this->store(value), value; }
};

__host__ __device__ inline void atomic_thread_fence(memory_order order, thread_scope = thread_scope_system) {
    if (order != memory_order_relaxed) detail::fence();
}

namespace std {

template <class T> using atomic = cuda::atomic<T>;
template <class T> using atomic_ref = cuda::atomic_ref<T>;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using cuda::atomic_thread_fence;

class atomic_flag {
public:
    atomic_flag() = default;
    constexpr atomic_flag(bool is_set) : is_set_(is_set) {}

    __host__ __device__ bool test(memory_order order = memory_order_seq_cst) const { return is_set_.load(order); }
    __host__ __device__ bool test_and_set(memory_order order = memory_order_seq_cst) {
        return is_set_.exchange(1, order);
    }
    __host__ __device__ void clear(memory_order order = memory_order_seq_cst) { is_set_.store(0, order); }
    __host__ __device__ void wait(bool old, memory_order order = memory_order_seq_cst) const {
        is_set_.wait(old, order);
    }
    __host__ __device__ void notify_one() {}
    __host__ __device__ void notify_all() {}

private:
    atomic<int> is_set_;
};

}  // namespace std
}  // namespace cuda
