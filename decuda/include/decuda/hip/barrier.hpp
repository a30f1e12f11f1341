// Stands in for <cuda/barrier>
//
// A barrier that threads arrive at and wait for in separate steps. Since a wavefront runs in step,
// all of its threads that take part must arrive before any of them waits.
#pragma once

#include <decuda/hip/pipeline.hpp>

namespace cuda {

template <thread_scope Scope>
class barrier {
public:
    using arrival_token = unsigned;  // the phase

    __device__ friend void init(barrier* self, ptrdiff_t expected) {
        self->expected_ = self->pending_ = static_cast<int>(expected);
        self->phase_ = 0;
    }

    __device__ arrival_token arrive(int arrivals = 1) {
        const unsigned phase = phase_;
        if ((pending_ -= arrivals) == 0) {
            pending_ = expected_.load();
            ++phase_;
        }
        return phase;
    }

    __device__ void wait(arrival_token phase) const {
        __builtin_amdgcn_wave_barrier();  // the last to arrive may be in this wavefront
        while (phase_ == phase) {}
    }

    __device__ void arrive_and_wait() { wait(arrive()); }
    __device__ void arrive_and_drop() { --expected_, arrive(); }

private:
    atomic<int> expected_, pending_;
    atomic<unsigned> phase_;
};

template <thread_scope Scope>
__device__ void memcpy_async(void* to, const void* from, size_t bytes, barrier<Scope>&) {
    __pipeline_memcpy_async(to, from, bytes);
}

}  // namespace cuda
