// Stands in for <cuda_fp8.h>
#pragma once

// CUDA's header brings the 16-bit types with it.
#include <decuda/hip/bfloat16.hpp>

#include <hip/hip_fp8.h>
