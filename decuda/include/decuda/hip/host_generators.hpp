// cuRAND's generators, for a source that calls them.
#pragma once

#include <decuda/hip/host_random.hpp>

#include <decuda/libraries/curand/definitions.hpp>
