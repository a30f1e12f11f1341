// The routines of cuSPARSE that we have, declared for C and C++.
// Stands in for <cusparse.h> <cusparse_v2.h>
#pragma once

#include "core/element_types.h"
#include "cusparse_types.hpp"

// Programs test whether the header has been included.
#define CUSPARSE_H_
#define CUSPARSEAPI

#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 0
#define CUSPARSE_VER_PATCH 0
#define CUSPARSE_VERSION 12000

#if defined(DECUDA_FOUND_CUSPARSE) || !DECUDA_BACKEND
#define DECUDA_NEEDS
#else
#define DECUDA_NEEDS DECUDA_LEFT_OUT("cuSPARSE")
#endif
#define DECUDA_ROUTINES "../cusparse_routines.inc"
#include "core/declare.inc"
