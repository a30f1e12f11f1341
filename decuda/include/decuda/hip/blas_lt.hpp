// Stands in for <cublasLt.h>
#pragma once

#include <decuda/hip/blas.hpp>

#if __has_include(<hipblaslt/hipblaslt.h>)
#if defined(__HIP__) && __has_include(<hip/hip_fp8.h>)
#define float2 decuda::Float2
#define float4 decuda::Float4
#include <hip/hip_fp8.h>
#undef float2
#undef float4
#endif

#include <hipblaslt/hipblaslt.h>

#if defined(__cplusplus) && __cplusplus >= 201703L
#include <cstdio>
#include <cstring>
#include <map>
#include <mutex>

// hipBLASLt takes the type of alpha and beta when a description is made, and has no attribute for it.
namespace decuda {

inline const auto HIPBLASLT_MATMUL_DESC_SCALE_TYPE = HIPBLASLT_MATMUL_DESC_MAX;
// It only allows a less exact sum, so it stays off.
inline const auto HIPBLASLT_MATMUL_DESC_FAST_ACCUM = hipblasLtMatmulDescAttributes_t(HIPBLASLT_MATMUL_DESC_MAX + 1);

namespace detail {

inline hipDataType& scale_type_of(hipblasLtMatmulDesc_t description) {
    static std::mutex mutex;
    static std::map<hipblasLtMatmulDesc_t, hipDataType> types;
    const std::lock_guard<std::mutex> lock(mutex);
    return types[description];
}

}  // namespace detail

inline hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t* description, hipblasComputeType_t compute,
                                                 hipDataType scale) {
    const hipblasStatus_t status = ::hipblasLtMatmulDescCreate(description, compute, scale);
    if (status == HIPBLAS_STATUS_SUCCESS) detail::scale_type_of(*description) = scale;
    return status;
}

inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t description,
                                                       hipblasLtMatmulDescAttributes_t which, const void* value,
                                                       size_t bytes) {
    if (which == HIPBLASLT_MATMUL_DESC_FAST_ACCUM)
        return description && value && bytes == 1 ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
    if (which != HIPBLASLT_MATMUL_DESC_SCALE_TYPE)
        return ::hipblasLtMatmulDescSetAttribute(description, which, value, bytes);
    if (!description || !value || bytes != sizeof(hipDataType)) return HIPBLAS_STATUS_INVALID_VALUE;
    if (std::memcmp(value, &detail::scale_type_of(description), bytes) == 0) return HIPBLAS_STATUS_SUCCESS;
    std::fputs("decuda: not supported: another scale type than the description was created with\n", stderr);
    return HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline hipblasStatus_t hipblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t description,
                                                       hipblasLtMatmulDescAttributes_t which, void* value,
                                                       size_t bytes, size_t* written) {
    if (which != HIPBLASLT_MATMUL_DESC_SCALE_TYPE)
        return ::hipblasLtMatmulDescGetAttribute(description, which, value, bytes, written);
    if (!description || (bytes ? !value || bytes != sizeof(hipDataType) : !written))
        return HIPBLAS_STATUS_INVALID_VALUE;
    if (bytes) std::memcpy(value, &detail::scale_type_of(description), bytes);
    if (written) *written = sizeof(hipDataType);
    return HIPBLAS_STATUS_SUCCESS;
}

}  // namespace decuda
#endif
#endif
