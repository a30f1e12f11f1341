// What the translation uses where hipcc is stricter than nvcc.
#pragma once

#include <type_traits>

namespace decuda {

template <class Place>
using Assigned = typename std::remove_cv<typename std::remove_reference<Place>::type>::type;

template <class Vector, class Index>
__host__ __device__ Vector whole(const Index& index) { return Vector{index.x, index.y, index.z}; }

// CUDA runs no constructor or destructor in shared memory.
template <class T>
union Unconstructed {
    T value;
    __device__ Unconstructed() {}
    __device__ ~Unconstructed() {}
};

}  // namespace decuda

// Keeps a function that no kernel of this source calls out of the device's code, where its calls are errors.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CLANG_RDC__)
#define DECUDA_IF_CALLED inline
#else
#define DECUDA_IF_CALLED
#endif
