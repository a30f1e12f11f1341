// cuSPARSE, for a source that calls it.
#pragma once
#pragma GCC system_header

#include "../cusparse.hpp"

#if defined(DECUDA_DEFINES_ROUTINES) && DECUDA_BACKEND

#include "conversions.hpp"
#include "products.hpp"
#include "solves.hpp"

#define DECUDA_FRONT cusparse
#define DECUDA_ROUTINES "../cusparse_routines.inc"
#include "../core/define.inc"

#endif
