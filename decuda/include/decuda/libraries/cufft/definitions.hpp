// cuFFT, for a source that calls it.
#pragma once
#pragma GCC system_header

#include "../cufft.hpp"

#if defined(DECUDA_DEFINES_ROUTINES) && defined(DECUDA_FOUND_CUFFT)

// Each back end has a host_transform, and those for GPUs a device_transform.
#if DECUDA_BACKEND == DECUDA_SYCL
#include "../../sycl/libraries/fft.hpp"
#else
#include "kiss.hpp"
#endif
#if DECUDA_BACKEND == DECUDA_OPENCL
#include "../../opencl/libraries/fft.hpp"
#endif

#include "plans.hpp"

#define DECUDA_FRONT cufft
#define DECUDA_ROUTINES "../cufft_routines.inc"
#include "../core/define.inc"

#endif
