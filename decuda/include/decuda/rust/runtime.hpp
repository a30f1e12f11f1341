// What nvcc gives every file, for the C++ host of Rust kernels.
#pragma once

#ifndef __cplusplus  // in a migrated tree
#include "../toolkit/runtime.h"
#else

#include <stddef.h>

#define DECUDA_HOST rust_host

struct decuda_rust_launch {
    unsigned grid[3], block[3];
    size_t shared_bytes;
};

// Runs the whole grid, given the address of each argument. Returns a cudaError_t.
extern "C" typedef int decuda_rust_kernel(const decuda_rust_launch* launch, void** arguments);

namespace decuda::rust_host::backend {
using entry_point = decuda_rust_kernel*;
}

#include "../common/stubs.hpp"

#ifndef DECUDA_LINKED_RUNTIME
#include "kernels.hpp"

#include "../common/kernel_list.hpp"
#endif

#include "../common/host_intrinsics.hpp"

#endif
