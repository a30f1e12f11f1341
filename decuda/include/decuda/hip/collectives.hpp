// Stands in for <nccl.h>
#pragma once

#if __has_include(<rccl/rccl.h>)
#include <rccl/rccl.h>
#else
#define DECUDA_TARGET_HIP 1
#include <decuda/libraries/nccl_types.hpp>
#endif
