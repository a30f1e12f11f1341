// cuBLAS, for a source that calls it.
#pragma once
#pragma GCC system_header

#include "../cublas.hpp"

#if defined(DECUDA_DEFINES_ROUTINES) && defined(DECUDA_FOUND_CUBLAS)

#if DECUDA_BACKEND == DECUDA_SYCL
#include "../../sycl/libraries/blas.hpp"
#elif DECUDA_BACKEND == DECUDA_OPENCL
#include "../../opencl/libraries/blas.hpp"
#endif

#include "batches.hpp"
#include "level1.hpp"
#include "level2.hpp"
#include "level3.hpp"
#include "lt_matmul.hpp"
#include "transfers.hpp"

#define DECUDA_FRONT cublas
#define DECUDA_ROUTINES "../cublas_routines.inc"
#include "../core/define.inc"

#endif
