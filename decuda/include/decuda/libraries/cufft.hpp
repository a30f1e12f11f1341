// The routines of cuFFT that we have, declared for C and C++.
// Stands in for <cufft.h> <cufftXt.h>
#pragma once

#include "core/element_types.h"
#include "cufft_types.hpp"

// Programs test whether the header has been included.
#define _CUFFT_H_

// CUDA 13 removed these.
#define CUFFT_INCOMPLETE_PARAMETER_LIST ((cufftResult)10)
#define CUFFT_PARSE_ERROR ((cufftResult)12)
#define CUFFT_LICENSE_ERROR ((cufftResult)15)

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VERSION 11000

#ifdef DECUDA_FOUND_CUFFT
#define DECUDA_NEEDS
#else
#define DECUDA_NEEDS DECUDA_MISSING("cuFFT", "libkissfft-dev libclfft-dev", "libkissfft-dev")
#endif
#define DECUDA_ROUTINES "../cufft_routines.inc"
#include "core/declare.inc"
