// Copies of vectors and matrices between the host and the device.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// Serves cublasSetMatrixAsync cublasGetMatrixAsync
inline void copy_matrix_async(count rows, count columns, count bytes, const void* from, count from_ld, void* to,
                              count to_ld, cudaStream_t stream) {
    valid(rows >= 0 && columns >= 0 && bytes > 0 && from_ld > 0 && to_ld > 0);
    const size_t width = size_t(rows * bytes);
    if (columns == 1) from_ld = to_ld = rows;
    if (cudaMemcpy2DAsync(to, size_t(to_ld * bytes), from, size_t(from_ld * bytes), width, size_t(columns),
                          cudaMemcpyDefault, stream))
        throw CUBLAS_STATUS_MAPPING_ERROR;
}

// Serves cublasSetMatrix cublasGetMatrix
inline void copy_matrix(count rows, count columns, count bytes, const void* from, count from_ld, void* to,
                        count to_ld) {
    copy_matrix_async(rows, columns, bytes, from, from_ld, to, to_ld, nullptr);
    if (cudaStreamSynchronize(nullptr)) throw CUBLAS_STATUS_MAPPING_ERROR;
}

// Serves cublasSetVectorAsync cublasGetVectorAsync
inline void copy_vector_async(count size, count bytes, const void* from, count from_step, void* to, count to_step,
                              cudaStream_t stream) {
    copy_matrix_async(1, size, bytes, from, from_step, to, to_step, stream);
}

// Serves cublasSetVector cublasGetVector
inline void copy_vector(count size, count bytes, const void* from, count from_step, void* to, count to_step) {
    copy_matrix(1, size, bytes, from, from_step, to, to_step);
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
