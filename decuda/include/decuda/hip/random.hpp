// decuda's own generators, since hipRAND's draw other numbers from a seed.
// Stands in for <curand_kernel.h>
#pragma once

#include <decuda/hip/host_random.hpp>
#include <decuda/hip/maths.hpp>

#include <decuda/device/random.hpp>
