// What inline PTX becomes, over CUDA's own intrinsics.
#pragma once

#include <decuda/hip/addresses.hpp>
#include <decuda/hip/atomics.hpp>
#include <decuda/hip/intrinsics.hpp>

#include <decuda/device/ptx.hpp>

namespace decuda::ptx {

// In nanoseconds where the wall clock runs at 100 MHz. HIP 5.2 hides that clock from the host's pass.
__device__ inline uint64_t globaltimer() {
#if defined(__AMDGCN__) && defined(__HIP_DEVICE_COMPILE__)
    return 10 * wall_clock64();
#else
    return 0;
#endif
}

}  // namespace decuda::ptx
