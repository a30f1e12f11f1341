// cuRAND's generators, for a source that calls them.
#pragma once
#pragma GCC system_header

#include "../curand.hpp"

#if defined(DECUDA_DEFINES_ROUTINES) && DECUDA_BACKEND

#include "generators.hpp"

#define DECUDA_FRONT curand
#define DECUDA_ROUTINES "../curand_routines.inc"
#include "../core/define.inc"

#endif
