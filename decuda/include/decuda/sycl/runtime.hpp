// What nvcc gives to every .cu file, in SYCL. Each translated source starts by including this.
#pragma once

#ifndef __cplusplus  // in a migrated tree
#include "../toolkit/runtime.h"
#else

// icpx adds a hundred names to <math.h> that programs written for nvcc may use for themselves.
#ifndef __PURE_SYS_C99_HEADERS__
#define __PURE_SYS_C99_HEADERS__
#endif

// icpx reorders arithmetic by default. nvcc keeps it as written, and fuses a * b + c only on the device.
#if defined(__SYCL_DEVICE_ONLY__) && !defined(DECUDA_NO_FMAD)
#pragma clang fp reassociate(off) reciprocal(off) contract(on)
#else
#pragma float_control(precise, on)
#pragma clang fp contract(off)
#endif

#include "../common/leniency.hpp"
#include "host.hpp"

// SYCL works out by itself where a function runs. The translation drops these qualifiers, but headers
// that it never saw may still have them.
#define __host__
#define __device__
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

#include "atomics.hpp"
#include "item.hpp"
#include "kernel.hpp"
#include "math.hpp"
#include "printed.hpp"
#include "shared.hpp"
#include "variables.hpp"
#include "warp.hpp"

#include "../device/intrinsics.hpp"
#include "../device/textures.hpp"

#endif
