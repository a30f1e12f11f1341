// CUB's algorithms over whole arrays, on our Thrust, and its classes for warps and blocks.
// Stands in for <cub/*> <cub/util_allocator.cuh> <cub/util_type.cuh>
#pragma once
#pragma GCC system_header

#include "device_elements.hpp"
#include "device_reductions.hpp"
#include "device_selections.hpp"
#include "device_sorts.hpp"
