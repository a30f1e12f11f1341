// What the front of cuRAND needs of a back end.
#pragma once

#include <decuda/hip/maths.hpp>
#include <decuda/libraries/core/problems.hpp>

#include <memory>

namespace decuda::hip_host::libraries {

inline problem caught_problem() { return problem::no_memory; }  // HIP itself throws nothing

inline void need_device() {
    int device;
    if ((hipGetDevice)(&device) != hipSuccess) refuse(problem::no_handle);
}

template <class T, class Fill>
void fill_in_turn(hipStream_t stream, T* out, count size, Fill fill) {
    const std::unique_ptr<T[]> values(new T[size]);
    fill(values.get());
    if ((hipMemcpyAsync)(out, values.get(), size * sizeof(T), hipMemcpyDefault, stream) != hipSuccess ||
        (hipStreamSynchronize)(stream) != hipSuccess)
        refuse(problem::failed);
}

}  // namespace decuda::hip_host::libraries
