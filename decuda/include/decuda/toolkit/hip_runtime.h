// What <cuda_runtime.h> is to a plain C or C++ compiler under HIP. Macros then give HIP's names to CUDA's, so that
// such a source and a translated one mean the same types.
#pragma once

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__
#endif

// HIP would take this for NVIDIA's compiler.
#pragma push_macro("__NVCC__")
#undef __NVCC__
#include <decuda/hip/runtime.hpp>
#pragma pop_macro("__NVCC__")

#include "qualifiers.h"

// CUDA lets a program ignore an error code.
#pragma GCC diagnostic ignored "-Wunused-result"

// Programs test these to learn whether the runtime API is declared.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
