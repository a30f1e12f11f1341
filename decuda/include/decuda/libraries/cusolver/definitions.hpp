// cuSOLVER, for a source that calls it.
#pragma once
#pragma GCC system_header

#include "../cusolver.hpp"

#if defined(DECUDA_DEFINES_ROUTINES) && defined(DECUDA_FOUND_CUSOLVER)

#include "factors.hpp"
#include "spectra.hpp"

#define DECUDA_FRONT cusolver
#define DECUDA_ROUTINES "../cusolver_routines.inc"
#include "../core/define.inc"

#endif
