// Stands in for <cuda_bf16.h>
#pragma once

#include <decuda/hip/half.hpp>

#if HIP_VERSION_MAJOR < 6

// Before ROCm 6 there is no twin, so the portable type serves. It calls these by their plain names.
#include <decuda/hip/warp.hpp>
using decuda::__shfl_down_sync;
using decuda::__shfl_sync;
using decuda::__shfl_up_sync;
using decuda::__shfl_xor_sync;

#include <decuda/device/bf16.hpp>

#else

namespace decuda {
// HIP's headers for the narrow floats call a vector's constructor, so they are given one.
template <class Vector>
struct Constructible : Vector {
    Constructible() = default;
    constexpr Constructible(Vector vector) : Vector(vector) {}
    template <class... More>
    constexpr Constructible(float x, float y, More... more) : Vector{x, y, more...} {}
};
using Float2 = Constructible<float2>;
using Float4 = Constructible<float4>;
}  // namespace decuda

#define float2 decuda::Float2
#include <hip/hip_bf16.h>
#undef float2

#define __CUDA_BF16_TYPES_EXIST__

using __nv_bfloat16 = __hip_bfloat16;
using __nv_bfloat162 = __hip_bfloat162;
using __nv_bfloat16_raw = __hip_bfloat16_raw;
using __nv_bfloat162_raw = __hip_bfloat162_raw;
using nv_bfloat16 = __hip_bfloat16;
using nv_bfloat162 = __hip_bfloat162;

// What HIP lacks. Each is a template, so that a release which has it wins.
#define DECUDA_IF_LACKING template <class = void> __host__ __device__
DECUDA_IF_LACKING __nv_bfloat162 make_bfloat162(__nv_bfloat16 low, __nv_bfloat16 high) { return {low, high}; }
DECUDA_IF_LACKING __nv_bfloat162 __floats2bfloat162_rn(float low, float high) {
    return __float22bfloat162_rn({low, high});
}
DECUDA_IF_LACKING __nv_bfloat162 __float2bfloat162_rn(float both) { return __floats2bfloat162_rn(both, both); }
#undef DECUDA_IF_LACKING

template <class = void>
__device__ __nv_bfloat16 atomicAdd(__nv_bfloat16* address, __nv_bfloat16 value) {
    return __ushort_as_bfloat16(decuda::atomic_update(reinterpret_cast<unsigned short*>(address),
        [=](unsigned short old) {
        return __bfloat16_as_ushort(__ushort_as_bfloat16(old) + value);
    }));
}

template <class = void>
__device__ __nv_bfloat162 atomicAdd(__nv_bfloat162* address, __nv_bfloat162 value) {
    return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};
}

#endif

namespace decuda {
DECUDA_FLOAT16_CONVERSIONS(bfloat16, __nv_bfloat16, 7)
}
