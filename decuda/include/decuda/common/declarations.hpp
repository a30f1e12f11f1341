// The host side of <cuda_runtime.h>, with no back end behind it: all that a parser needs.
// host_api.hpp has the definitions.
//
// Stands in for <cuda_profiler_api.h>
#pragma once

#include <stdio.h>

#include "api.hpp"
#include "architecture.hpp"
#include "implied.hpp"
#include "min_max.hpp"
