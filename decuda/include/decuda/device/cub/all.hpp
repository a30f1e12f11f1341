// CUB's classes for warps and blocks, as plain C++ over the primitives.
// Stands in for <cub/block/*> <cub/thread/*> <cub/warp/*> <cub/util_*>
#pragma once

#include "neighbours.hpp"
#include "sorts.hpp"
