// CUDA's qualifiers, which mean nothing to a host compiler. A translated source has defined its own.
#pragma once

#ifndef __host__
#define __host__
#define __device__
#endif
#if !defined(__global__) && !defined(SYCL_LANGUAGE_VERSION)
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif
#ifndef __forceinline__
#define __forceinline__ __inline__
#endif
#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
