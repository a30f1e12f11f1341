// Stands in for <curand.h>
#pragma once

#if __has_include(<hiprand/hiprand.h>)
#include <hiprand/hiprand.h>
#else
#define DECUDA_TARGET_HIP 1
#include <decuda/libraries/curand_types.hpp>
#endif
