// Stands in for <cuda_fp8.h>
#pragma once

// CUDA's header brings the 16-bit types with it.
#include <decuda/hip/bfloat16.hpp>

#define float2 decuda::Float2
#define float4 decuda::Float4
#include <hip/hip_fp8.h>
#undef float2
#undef float4
