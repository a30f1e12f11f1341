// What Thrust needs of CUDA. Lowering reads these headers too, with its own prelude and no SYCL.
#pragma once

#ifndef DECUDA_LOWERING
#include "../runtime.hpp"
#endif

#if defined(__SYCL_DEVICE_ONLY__) || defined(DECUDA_LOWERING)
#define DECUDA_THRUST_ON_DEVICE
#endif
