// Stands in for <cufft.h>
#pragma once
#define _CUFFT_H_  // plain sources test it

#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>
#else
#define DECUDA_TARGET_HIP 1
#include <hip/hip_complex.h>
#include <decuda/libraries/cufft_types.hpp>
#endif
