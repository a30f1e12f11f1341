// The intrinsics that HIP lacks, or gives another meaning.
//
// HIP's own ignore the rounding in names such as __int2float_rd, do not saturate conversions, get
// __hadd and __rhadd wrong, and return unsigned counts, so that __popc(a) - __popc(b) is never negative.
#pragma once

#include <decuda/hip/runtime.hpp>

#include <type_traits>

#include <decuda/device/rounding.hpp>
#include <decuda/device/simd.hpp>

namespace decuda {

// Included here, the portable versions stand beside HIP's.
#include <decuda/device/conversions.hpp>
#include <decuda/device/integer.hpp>
#include <decuda/device/memory.hpp>

// __hadd is also the sum of two 16-bit floats, which would otherwise convert to int.
template <class A, class B, typename std::enable_if<std::is_class<A>::value, int>::type = 0>
__host__ __device__ A __hadd(A a, B b) { return a + A(b); }

template <class A, class B, typename std::enable_if<!std::is_class<A>::value && std::is_class<B>::value, int>::type = 0>
__host__ __device__ B __hadd(A a, B b) { return B(a) + b; }

__device__ inline int __popc(unsigned bits) { return ::__popc(bits); }
__device__ inline int __popcll(unsigned long long bits) { return ::__popcll(bits); }
__device__ inline float __saturatef(float x) { return fminf(fmaxf(x, 0.0f), 1.0f); }  // NaN gives 0
__device__ inline void __brkpt() { __builtin_debugtrap(); }

}  // namespace decuda
