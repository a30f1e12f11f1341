// Stands in for <cusolver_common.h> <cusolverDn.h> <cusolverRf.h> <cusolverSp.h>
#pragma once
#define CUSOLVER_COMMON_H_  // plain sources test it

// cuSOLVER's headers bring cuBLAS and cuSPARSE with them.
#include <decuda/hip/blas.hpp>
#include <decuda/hip/sparse.hpp>

#if __has_include(<hipsolver/hipsolver.h>)
#include <hipsolver/hipsolver.h>
#else
// A toolkit's <cublas_v2.h> refuses these names, which cuSOLVER declares.
#undef CUBLAS_DIRECT_BACKWARD
#undef CUBLAS_DIRECT_FORWARD
#undef CUBLAS_STOREV_COLUMNWISE
#undef CUBLAS_STOREV_ROWWISE
#include <decuda/libraries/cusolver_types.hpp>
#endif
