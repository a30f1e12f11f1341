// decuda's own generators, since hipRAND's draw other numbers from a seed.
// Stands in for <curand.h>
#pragma once

#include <decuda/hip/runtime.hpp>
#include <hip/library_types.h>

#define DECUDA_HOST hip_host

// A toolkit's libcudart has the routines, for plain C and C++.
#if defined(__CUDA_RUNTIME_H__) && !defined(__HIP__)
#define DECUDA_LIBCUDART
#endif

#ifdef __cplusplus
namespace decuda { namespace hip_host { namespace api {} } }
using namespace decuda::hip_host::api;
#endif

// The routines are declared with CUDA's names for these.
#ifndef cudaStream_t
#define cudaStream_t hipStream_t
#endif
#ifndef libraryPropertyType
#define libraryPropertyType hipLibraryPropertyType
#endif

#include <decuda/libraries/curand.hpp>
