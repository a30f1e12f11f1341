// Stands in for <curand_kernel.h>
#pragma once

#include <decuda/hip/half.hpp>

namespace decuda {

// rocRAND reaches into HIP's integer vectors, so it gets those, with conversions to and from CUDA's.
template <class Hip, class Cuda>
struct Convertible : Hip {
    using Hip::Hip;
    Convertible() = default;
    __host__ __device__ Convertible(Hip vector) : Hip(vector) {}
    __host__ __device__ Convertible(Cuda vector) { __builtin_memcpy(static_cast<void*>(this), &vector, sizeof vector); }
    __host__ __device__ operator Cuda() const {
        Cuda vector;
        __builtin_memcpy(&vector, this, sizeof vector);
        return vector;
    }
};
using Uint2 = Convertible<hip_uint2, uint2>;
using Uint4 = Convertible<hip_uint4, uint4>;
using Ulonglong2 = Convertible<hip_ulonglong2, ulonglong2>;
using Ulonglong4 = Convertible<hip_ulonglong4, ulonglong4>;

}  // namespace decuda

#define uint2 decuda::Uint2
#define uint4 decuda::Uint4
#define ulonglong2 decuda::Ulonglong2
#define ulonglong4 decuda::Ulonglong4
#include <hiprand/hiprand_kernel.h>
#undef uint2
#undef uint4
#undef ulonglong2
#undef ulonglong4
