// cuRAND's generators for the host to call, declared for C and C++.
// Stands in for <curand.h>
#pragma once

#include "core/backing.h"
#include "curand_types.hpp"

#if DECUDA_BACKEND != DECUDA_HIP
#include "data_types.hpp"
#endif

// Programs test whether the header has been included.
#define CURAND_H_

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 0
#define CURAND_VERSION 10300

#if defined(DECUDA_FOUND_CURAND) || !DECUDA_BACKEND || DECUDA_BACKEND == DECUDA_HIP
#define DECUDA_NEEDS
#else
#define DECUDA_NEEDS DECUDA_LEFT_OUT("cuRAND")
#endif
#define DECUDA_ROUTINES "../curand_routines.inc"
#include "core/declare.inc"
