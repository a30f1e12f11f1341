// Stands in for <cusparse.h> <cusparse_v2.h>
#pragma once
#define CUSPARSEAPI  // plain sources test it

#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#else
#define DECUDA_TARGET_HIP 1
#include <hip/hip_complex.h>
#include <decuda/libraries/cusparse_types.hpp>
#endif
