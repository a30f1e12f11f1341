// Pipelines. Asynchronous copies are made at once, so a thread waits only for other threads.
// Stands in for <cuda/pipeline> <cuda_pipeline.h> <cuda_pipeline_primitives.h>
#pragma once

#include "barrier.hpp"

__device__ inline void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
    for (size_t i = 0; i < bytes; ++i) static_cast<char*>(to)[i] = i < bytes - zeros ? static_cast<const char*>(from)[i]
        : 0;
}
__device__ inline void __pipeline_commit() {}
__device__ inline void __pipeline_wait_prior(size_t) {}

namespace cuda {

enum class pipeline_role { producer, consumer };

namespace detail {
// Counts of threads, summed over every use of the stage.
struct PipelineStage {
    atomic<unsigned> commits, releases;
};
}  // namespace detail

template <thread_scope Scope, uint8_t Stages>
struct pipeline_shared_state {
    detail::PipelineStage stages[Stages];
    atomic<unsigned> producers;
};

template <thread_scope Scope>
class pipeline {
public:
    __device__ pipeline(detail::PipelineStage* stages, unsigned length, unsigned producers, unsigned consumers)
        : stages_(stages), length_(length), producers_(producers), consumers_(consumers) {}

    __device__ void producer_acquire() { wait(stages_[head_ % length_].releases, head_ / length_ * consumers_); }
    __device__ void producer_commit() { ++stages_[head_++ % length_].commits; }
    __device__ void consumer_wait() { wait(stages_[tail_ % length_].commits, (tail_ / length_ + 1) * producers_); }
    __device__ void consumer_release() { ++stages_[tail_++ % length_].releases; }

private:
    __device__ static void wait(const atomic<unsigned>& count, unsigned wanted) {
        detail::before_waiting();
        while (static_cast<int>(count.load() - wanted) < 0) {}
    }

    detail::PipelineStage* stages_;
    unsigned length_, producers_, consumers_, head_ = 0, tail_ = 0;
};

template <>
struct pipeline<thread_scope_thread> {
    __device__ void producer_acquire() {}
    __device__ void producer_commit() {}
    __device__ void consumer_wait() {}
    __device__ void consumer_release() {}
    __device__ bool quit() { return true; }
};

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

// Every thread both produces and consumes.
template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state) {
    if (group.thread_rank() == 0) {
        state->producers = 0;
        for (auto& stage : state->stages) stage.commits = stage.releases = 0;
    }
    group.sync();
    return pipeline<Scope>(state->stages, Stages, group.size(), group.size());
}

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
    size_t producers) {
    make_pipeline(group, state);
    return pipeline<Scope>(state->stages, Stages, producers, group.size() - producers);
}

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
    pipeline_role role) {
    make_pipeline(group, state);
    if (role == pipeline_role::producer) ++state->producers;
    group.sync();
    const unsigned producers = state->producers;
    return pipeline<Scope>(state->stages, Stages, producers, group.size() - producers);
}

template <unsigned Stages>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <class Barrier>
__device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, Barrier&) {}

}  // namespace cuda
