// The device functions that nvcc declares in every .cu file, as plain C++ over a few primitives.
// Whoever includes this has declared the qualifiers, the vector types and those primitives.
#pragma once

#include "addresses.hpp"
#include "atomics.hpp"
#include "conversions.hpp"
#include "integer.hpp"
#include "math.hpp"
#include "memory.hpp"
#include "simd.hpp"
#include "warp.hpp"

// A kernel starts only when the one before it in its stream is over, so there is nothing to wait for.
__device__ inline void cudaGridDependencySynchronize() {}
__device__ inline void cudaTriggerProgrammaticLaunchCompletion() {}

// Lowering defines it.
__device__ long long clock64();
