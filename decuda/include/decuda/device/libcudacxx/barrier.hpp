// Barriers that threads arrive at and wait for in separate steps, latches and semaphores. All of them spin.
// Stands in for <cuda/barrier> <cuda/latch> <cuda/semaphore> <cuda/std/barrier> <cuda/std/latch> <cuda/std/semaphore>
#pragma once

#include "atomic.hpp"

namespace cuda {

namespace detail {
struct NoCompletion {
    constexpr void operator()() const {}
};
}  // namespace detail

template <thread_scope Scope, class Completion = detail::NoCompletion>
class barrier {
public:
    using arrival_token = unsigned;  // the phase

    barrier() = default;
    constexpr explicit barrier(ptrdiff_t expected, Completion completion = Completion())
        : expected_(int(expected)), pending_(int(expected)), phase_(0u), completion_(completion) {}

    __host__ __device__ friend void init(barrier* self, ptrdiff_t expected) { init(self, expected, Completion()); }
    __host__ __device__ friend void init(barrier* self, ptrdiff_t expected, Completion completion) {
        new (self) barrier(expected, completion);
    }

    __host__ __device__ arrival_token arrive(ptrdiff_t arrivals = 1) {
        const unsigned phase = phase_;
        if ((pending_ -= int(arrivals)) == 0) {
            completion_();
            pending_ = expected_.load();
            ++phase_;
        }
        return phase;
    }

    __host__ __device__ void wait(arrival_token phase) const { phase_.wait(phase); }
    __host__ __device__ void arrive_and_wait() { wait(arrive()); }
    __host__ __device__ void arrive_and_drop() { --expected_, arrive(); }

    __host__ __device__ void wait_parity(bool parity) const {
        detail::before_waiting();
        while (phase_ % 2 == parity) {}
    }

private:
    atomic<int> expected_, pending_;
    atomic<unsigned> phase_;
    Completion completion_;
};

template <thread_scope Scope>
class latch {
public:
    latch() = default;
    constexpr explicit latch(ptrdiff_t expected) : pending_(int(expected)) {}

    __host__ __device__ void count_down(ptrdiff_t arrivals = 1) { pending_ -= int(arrivals); }
    __host__ __device__ bool try_wait() const { return pending_ == 0; }
    __host__ __device__ void arrive_and_wait(ptrdiff_t arrivals = 1) { count_down(arrivals), wait(); }

    __host__ __device__ void wait() const {
        detail::before_waiting();
        while (!try_wait()) {}
    }

private:
    atomic<int> pending_;
};

template <thread_scope Scope, ptrdiff_t Most = INT_MAX>
class counting_semaphore {
public:
    constexpr counting_semaphore(ptrdiff_t available = 0) : available_(int(available)) {}
    static constexpr ptrdiff_t max() { return Most; }

    __host__ __device__ void release(ptrdiff_t count = 1) { available_ += int(count); }
    __host__ __device__ void acquire() { while (!try_acquire()) {} }

    __host__ __device__ bool try_acquire() {
        int seen = available_;
        while (seen > 0 && !available_.compare_exchange_strong(seen, seen - 1)) {}
        return seen > 0;
    }

private:
    atomic<int> available_;
};

template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;

template <size_t Alignment>
struct aligned_size_t {
    static constexpr size_t align = Alignment;
    size_t value;

    constexpr explicit aligned_size_t(size_t bytes) : value(bytes) {}
    constexpr operator size_t() const { return value; }
};

// The copy is made at once, so the barrier or pipeline need not know of it.
template <class Waiter>
__device__ void memcpy_async(void* to, const void* from, size_t bytes, Waiter&) { __builtin_memcpy(to, from, bytes); }

template <class Group, class Waiter>
__device__ void memcpy_async(const Group& group, void* to, const void* from, size_t bytes, Waiter&) {
    for (size_t i = group.thread_rank(); i < bytes; i += group.size())
        static_cast<char*>(to)[i] = static_cast<const char*>(from)[i];
}

namespace std {

template <class Completion = cuda::detail::NoCompletion> using barrier = cuda::barrier<thread_scope_system, Completion>;
template <ptrdiff_t Most = INT_MAX> using counting_semaphore = cuda::counting_semaphore<thread_scope_system, Most>;
using binary_semaphore = counting_semaphore<1>;
using latch = cuda::latch<thread_scope_system>;

}  // namespace std
}  // namespace cuda
