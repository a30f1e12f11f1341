// rocThrust declares a hipMallocManaged and a hipHostMalloc of its own, so it goes before our macros of those names.
#pragma once

#include <decuda/hip/runtime.hpp>

#if __has_include(<thrust/system/hip/memory_resource.h>)
#include <thrust/system/hip/memory_resource.h>
#endif
