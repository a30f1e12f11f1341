// Launches from kernels.
#pragma once

#include <decuda/common/launch_record.hpp>

// Under NDEBUG, <assert.h> leaves it out.
extern "C" __attribute__((noreturn)) void __assert_fail(const char*, const char*, unsigned, const char*) noexcept;

namespace decuda_libc {

// Lowering knows it by the annotation, and has the host read it.
static __device__ __attribute__((annotate("launches"))) decuda::LaunchList pending_launches;

#define DECUDA_LAUNCH_LIST pending_launches
#include <decuda/device/child_launches.inc>

// What `<<<...>>>` becomes in device code. The name is as long as the text allows.
inline LaunchRecord _K0(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
    return configured(grid, block, shared_bytes, stream);
}

}  // namespace decuda_libc

using decuda_libc::_K0;
