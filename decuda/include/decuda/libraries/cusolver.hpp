// The routines of cuSOLVER that we have, declared for C and C++.
// Stands in for <cusolver_common.h> <cusolverDn.h> <cusolverSp.h> <cusolverRf.h>
#pragma once

#include "cublas.hpp"
#include "cusolver_types.hpp"
#include "cusparse.hpp"

// Programs test whether the header has been included.
#define CUSOLVER_COMMON_H_

#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 4
#define CUSOLVER_VER_PATCH 0
#define CUSOLVER_VERSION 11400

#ifdef DECUDA_FOUND_CUSOLVER
#define DECUDA_NEEDS
#else
#define DECUDA_NEEDS DECUDA_MISSING("cuSOLVER", "libopenblas-dev", "libopenblas-dev")
#endif
#define DECUDA_ROUTINES "../cusolver_routines.inc"
#include "core/declare.inc"
