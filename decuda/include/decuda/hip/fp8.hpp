// Stands in for <cuda_fp8.h>
#pragma once

// CUDA's header brings the 16-bit types with it.
#include <decuda/hip/bfloat16.hpp>

// HIP has CUDA's formats only since 6.3, and on gfx942 only for the host.
#include <decuda/device/fp8.hpp>
