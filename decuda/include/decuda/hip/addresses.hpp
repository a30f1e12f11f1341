// The conversions between pointers and addresses, which HIP lacks.
#pragma once

#include <decuda/hip/warp.hpp>

#include <decuda/device/addresses.hpp>
