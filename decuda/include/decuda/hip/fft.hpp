// Stands in for <cufft.h>
#pragma once

#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>
#else
#define DECUDA_TARGET_HIP 1
#include <hip/hip_complex.h>
#include <decuda/libraries/cufft_types.hpp>
#endif
