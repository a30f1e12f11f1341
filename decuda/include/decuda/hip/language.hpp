// The corners of CUDA's language that HIP spells differently or not at all.
#pragma once

#include <decuda/hip/runtime.hpp>

#define DECUDA_TARGET_HIP 1

// Of two functions that fit a call equally well, Clang chooses the one with more enable_if attributes.
#ifdef __clang__
#define DECUDA_OVER_HIPS                                                                \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"") \
    __attribute__((enable_if(true, ""))) _Pragma("clang diagnostic pop")
#else
#define DECUDA_OVER_HIPS
#endif

// Marks a function of the program's own that HIP or decuda also declares, as CUDA does not: an
// operator on vectors, or atomicMax for floats.
#define DECUDA_PREFERRED DECUDA_OVER_HIPS DECUDA_OVER_HIPS

// Calling conventions and a hint, none of which changes a result.
#define CUDARTAPI
#define CUDART_CB
#define CUDA_CB
#define __grid_constant__
#define __maxnreg__(registers)

// HIP's headers leave these defined, and programs use them as names.
#undef ICMP_NE
#undef MASK1
#undef MASK2

namespace decuda {

// A wavefront of 64 lanes counts as two warps.
constexpr int warpSize = 32;

}  // namespace decuda
