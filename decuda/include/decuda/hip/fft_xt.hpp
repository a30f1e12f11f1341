// Stands in for <cufftXt.h>
#pragma once

#include <decuda/hip/fft.hpp>

#if __has_include(<hipfft/hipfftXt.h>)
#include <hipfft/hipfftXt.h>
#endif
