// Stands in for <cooperative_groups.h> <cooperative_groups/*>
//
// HIP's own groups count in wavefronts and lack reductions and scans, so the portable ones serve,
// on warps of 32 threads.
#pragma once

#include <decuda/hip/warp.hpp>

namespace cooperative_groups {

using decuda::__activemask;
using decuda::__all_sync;
using decuda::__any_sync;
using decuda::__ballot_sync;
using decuda::__syncwarp;

}  // namespace cooperative_groups

#include <decuda/device/cooperative_groups.hpp>
