// What nvcc declares before the first line of a source, as plain C++ for libclang.
#pragma once
#pragma GCC system_header

// The special functions of libstdc++'s <cmath> would be a quarter of this parse, and device code cannot
// call them. Programs do rely on the headers that come with them.
#if __has_include(<bits/specfun.h>)
#define _GLIBCXX_BITS_SPECFUN_H
#include <bits/stl_algobase.h>
#include <limits>
#endif

#include <decuda/common/host_dialect.hpp>

// Lowering reads the qualifiers back from these annotations.
#undef __global__
#undef __device__
#undef __shared__
#undef __constant__
#undef __managed__
#undef __launch_bounds__
#define __global__ __attribute__((annotate("global")))
#define __device__ __attribute__((annotate("device")))
#define __constant__ __attribute__((annotate("constant")))
#define __managed__ __attribute__((annotate("managed")))
#define __launch_bounds__(...) __attribute__((annotate("launch_bounds", __VA_ARGS__)))
// A shared variable is static, so no lambda captures it. Unlike `static`, this goes with `extern` too.
#define __shared__ thread_local __attribute__((annotate("shared")))

#include <decuda/device/primitives.hpp>

#include <decuda/device/intrinsics.hpp>
#include <decuda/device/textures.hpp>

#include "heap.hpp"
#include "libc.hpp"
#include "child_launches.hpp"
#include "wide_integers.hpp"
