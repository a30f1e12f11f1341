// A kernel that keeps its text can be put in a graph too. Its `parallel_for` then leaves this, and submits nothing.
#pragma once

#include <sycl/sycl.hpp>

#include <vector>

namespace decuda {

struct RecordedKernel {
    std::vector<char> closure;
    void (*dispatch)(sycl::handler&, const sycl::nd_range<3>&, size_t shared_bytes, const char* closure);

    static inline thread_local RecordedKernel* wanted = nullptr;
};

}  // namespace decuda
