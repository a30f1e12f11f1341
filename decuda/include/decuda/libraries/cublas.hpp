// The routines of cuBLAS that we have, declared for C and C++.
// Stands in for <cublas_v2.h> <cublas_api.h> <cublasLt.h> <cublasXt.h>
#pragma once

#include "core/element_types.h"
#include "cublas_types.hpp"

// Programs test whether the header has been included.
#define CUBLAS_API_H_
#define CUBLAS_V2_H_

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 0
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VER_BUILD 0
#define CUBLAS_VERSION 120000

#ifdef DECUDA_FOUND_CUBLAS
#define DECUDA_NEEDS
#else
#define DECUDA_NEEDS DECUDA_MISSING("cuBLAS", "libopenblas-dev libclblast-dev", "libopenblas-dev")
#endif
#define DECUDA_ROUTINES "../cublas_routines.inc"
#include "core/declare.inc"

#ifdef __cplusplus
namespace decuda {

// Before CUDA 11 the type of the arithmetic was a cudaDataType.
inline cublasComputeType_t compute_type(cudaDataType_t type) {
    return type == CUDA_R_16F                         ? CUBLAS_COMPUTE_16F
           : type == CUDA_R_32I                       ? CUBLAS_COMPUTE_32I
           : type == CUDA_R_32F || type == CUDA_C_32F ? CUBLAS_COMPUTE_32F
           : type == CUDA_R_64F || type == CUDA_C_64F ? CUBLAS_COMPUTE_64F
                                                      : cublasComputeType_t(0);
}

namespace DECUDA_HOST {
namespace api {

inline cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t _ta, cublasOperation_t _tb, int _m, int _n,
                                   int _k, const void* _alpha, const void* _a, cudaDataType_t _at, int _lda,
                                   const void* _b, cudaDataType_t _bt, int _ldb, const void* _beta, void* _c,
                                   cudaDataType_t _ct, int _ldc, cudaDataType_t _type, cublasGemmAlgo_t _algo) {
    return cublasGemmEx(handle, _ta, _tb, _m, _n, _k, _alpha, _a, _at, _lda, _b, _bt, _ldb, _beta, _c, _ct, _ldc,
                        compute_type(_type), _algo);
}

inline cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t _ta, cublasOperation_t _tb, int _m,
                                          int _n, int _k, const void* _alpha, const void* const _a[],
                                          cudaDataType_t _at, int _lda, const void* const _b[], cudaDataType_t _bt,
                                          int _ldb, const void* _beta, void* const _c[], cudaDataType_t _ct, int _ldc,
                                          int _batch, cudaDataType_t _type, cublasGemmAlgo_t _algo) {
    return cublasGemmBatchedEx(handle, _ta, _tb, _m, _n, _k, _alpha, _a, _at, _lda, _b, _bt, _ldb, _beta, _c, _ct, _ldc,
                               _batch, compute_type(_type), _algo);
}

inline cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t _ta, cublasOperation_t _tb,
                                                 int _m, int _n, int _k, const void* _alpha, const void* _a,
                                                 cudaDataType_t _at, int _lda, long long _sa, const void* _b,
                                                 cudaDataType_t _bt, int _ldb, long long _sb, const void* _beta,
                                                 void* _c, cudaDataType_t _ct, int _ldc, long long _sc, int _batch,
                                                 cudaDataType_t _type, cublasGemmAlgo_t _algo) {
    return cublasGemmStridedBatchedEx(handle, _ta, _tb, _m, _n, _k, _alpha, _a, _at, _lda, _sa, _b, _bt, _ldb, _sb,
                                      _beta, _c, _ct, _ldc, _sc, _batch, compute_type(_type), _algo);
}

}  // namespace api
}  // namespace DECUDA_HOST
}  // namespace decuda
#endif
