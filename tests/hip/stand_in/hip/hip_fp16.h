// HIP's half precision needs hipcc, so the portable type takes its place.
#pragma once

#include <decuda/hip/warp.hpp>

using decuda::__shfl_down_sync;
using decuda::__shfl_sync;
using decuda::__shfl_up_sync;
using decuda::__shfl_xor_sync;

#include <decuda/device/fp16.hpp>
