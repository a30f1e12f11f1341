// What nvcc gives every file, for the C++ host of OpenCL kernels.
#pragma once

#ifndef __cplusplus  // in a migrated tree
#include "../toolkit/runtime.h"
#else

#define DECUDA_HOST opencl_host

namespace decuda::opencl_host::backend {
using entry_point = const char*;  // the kernel's name
}

#include "../common/stubs.hpp"

#ifndef DECUDA_LINKED_RUNTIME
#include "kernels.hpp"

#include "../common/kernel_list.hpp"
#endif

#include "../common/host_intrinsics.hpp"

#endif
