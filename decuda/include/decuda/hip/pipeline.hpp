// Stands in for <cuda/pipeline> <cuda_pipeline.h> <cuda_pipeline_primitives.h>
//
// A thread's asynchronous copies. They are made at once, so there is never anything to wait for.
#pragma once

#include <decuda/hip/scoped_atomic.hpp>

__device__ inline void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
    __builtin_memcpy(to, from, bytes - zeros);
    __builtin_memset(static_cast<char*>(to) + bytes - zeros, 0, zeros);
}
__device__ inline void __pipeline_commit() {}
__device__ inline void __pipeline_wait_prior(size_t) {}

namespace cuda {

template <size_t Alignment>
struct aligned_size_t {
    size_t value;
    constexpr explicit aligned_size_t(size_t bytes) : value(bytes) {}
    constexpr operator size_t() const { return value; }
};

template <thread_scope Scope>
struct pipeline {
    static_assert(Scope == thread_scope_thread, "decuda: under HIP, a pipeline belongs to one thread");

    __device__ void producer_acquire() {}
    __device__ void producer_commit() {}
    __device__ void consumer_wait() {}
    __device__ void consumer_release() {}
};

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <unsigned Stages>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

__device__ inline void memcpy_async(void* to, const void* from, size_t bytes, pipeline<thread_scope_thread>&) {
    __pipeline_memcpy_async(to, from, bytes);
}

}  // namespace cuda
