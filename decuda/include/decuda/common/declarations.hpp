// The host side of <cuda_runtime.h>, with no back end behind it: all that a parser needs.
// host_api.hpp has the definitions.
//
// Stands in for <cuda_profiler_api.h>
#pragma once

// nvcc includes these in every file.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include "api.hpp"
#include "architecture.hpp"
#include "min_max.hpp"
