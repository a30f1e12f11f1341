// In device code, printf returns the number of arguments after the format.
#pragma once

#include <decuda/hip/runtime.hpp>

namespace decuda {

template <class... Arguments>
__host__ __device__ char (&format_and_arguments(Arguments...))[sizeof...(Arguments)];

}  // namespace decuda

// HIP's printf must see the format itself, to tell strings from pointers.
#ifdef __HIP_DEVICE_COMPILE__
#define DECUDA_PRINTF(...) (::printf(__VA_ARGS__), int(sizeof decuda::format_and_arguments(__VA_ARGS__)) - 1)
#else
#define DECUDA_PRINTF ::printf
#endif
