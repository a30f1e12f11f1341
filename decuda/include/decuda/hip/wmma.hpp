// Stands in for <mma.h>
#pragma once

#include <decuda/hip/bfloat16.hpp>
#include <decuda/hip/warp.hpp>

#include <decuda/device/wmma.hpp>
