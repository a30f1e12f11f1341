// Written by scripts/api_tables, from the functions in cusolver/ and what they serve.
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgeqrf, (cusolverDnHandle_t _1, int _2, int _3, cuComplex* _4, int _5,
    cuComplex* _6, cuComplex* _7, int _8, int* _9), qr(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgeqrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, cuComplex* _4,
    int _5, int* _6), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvd, (cusolverDnHandle_t _1, signed char _2, signed char _3, int _4,
    int _5, cuComplex* _6, int _7, float* _8, cuComplex* _9, int _10, cuComplex* _11, int _12, cuComplex* _13, int _14,
    float* _15, int* _16), svd(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvd_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int* _4),
    work_size(CUDA_C_32F, _1, _2, _3, _4))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvdj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    int _5, cuComplex* _6, int _7, float* _8, cuComplex* _9, int _10, cuComplex* _11, int _12, cuComplex* _13, int _14,
    int* _15, gesvdjInfo_t _16), jacobi_svd(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvdjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    cuComplex* _5, int _6, float* _7, cuComplex* _8, int _9, cuComplex* _10, int _11, cuComplex* _12, int _13, int* _14,
    gesvdjInfo_t _15, int _16), jacobi_svd_of_each(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvdjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    int _3, int _4, const cuComplex* _5, int _6, const float* _7, const cuComplex* _8, int _9, const cuComplex* _10,
    int _11, int* _12, gesvdjInfo_t _13, int _14), jacobi_work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgesvdj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3,
    int _4, int _5, const cuComplex* _6, int _7, const float* _8, const cuComplex* _9, int _10, const cuComplex* _11,
    int _12, int* _13, gesvdjInfo_t _14), jacobi_work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgetrf, (cusolverDnHandle_t _1, int _2, int _3, cuComplex* _4, int _5,
    cuComplex* _6, int* _7, int* _8), lu(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgetrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, cuComplex* _4,
    int _5, int* _6), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCgetrs, (cusolverDnHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuComplex* _5, int _6, const int* _7, cuComplex* _8, int _9, int* _10), solve_by_lu(CUDA_C_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevd, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, cuComplex* _5, int _6, float* _7, cuComplex* _8, int _9, int* _10), eigen(CUDA_C_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevd_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuComplex* _5, int _6, const float* _7, int* _8), work_size(CUDA_C_32F, _1, _2,
    _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, cuComplex* _5, int _6, float* _7, cuComplex* _8, int _9, int* _10, syevjInfo_t _11), eigen(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, cuComplex* _5, int _6, float* _7, cuComplex* _8, int _9, int* _10, syevjInfo_t _11,
    int _12), eigen(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuComplex* _5, int _6, const float* _7, int* _8, syevjInfo_t _9, int _10),
    jacobi_work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCheevj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuComplex* _5, int _6, const float* _7, int* _8, syevjInfo_t _9),
    jacobi_work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnChegvd, (cusolverDnHandle_t _1, cusolverEigType_t _2, cusolverEigMode_t _3,
    cublasFillMode_t _4, int _5, cuComplex* _6, int _7, cuComplex* _8, int _9, float* _10, cuComplex* _11, int _12,
    int* _13), eigen_of_pair(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnChegvd_bufferSize, (cusolverDnHandle_t _1, cusolverEigType_t _2,
    cusolverEigMode_t _3, cublasFillMode_t _4, int _5, const cuComplex* _6, int _7, const cuComplex* _8, int _9,
    const float* _10, int* _11), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotrf, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, cuComplex* _4,
    int _5, cuComplex* _6, int _7, int* _8), cholesky(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotrfBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuComplex** _4, int _5, int* _6, int _7), cholesky_of_each(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotrf_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuComplex* _4, int _5, int* _6), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotri, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, cuComplex* _4,
    int _5, cuComplex* _6, int _7, int* _8), invert_by_cholesky(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotri_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuComplex* _4, int _5, int* _6), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotrs, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const cuComplex* _5, int _6, cuComplex* _7, int _8, int* _9), solve_by_cholesky(CUDA_C_32F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCpotrsBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    cuComplex** _5, int _6, cuComplex** _7, int _8, int* _9, int _10), solve_each_by_cholesky(CUDA_C_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCreate, (cusolverDnHandle_t* _1), create(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCreateGesvdjInfo, (gesvdjInfo_t* _1), create_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCreateParams, (cusolverDnParams_t* _1), create_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCreateSyevjInfo, (syevjInfo_t* _1), create_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCungqr, (cusolverDnHandle_t _1, int _2, int _3, int _4, cuComplex* _5,
    int _6, const cuComplex* _7, cuComplex* _8, int _9, int* _10), form_q(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCungqr_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int* _8), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCunmqr, (cusolverDnHandle_t _1, cublasSideMode_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const cuComplex* _7, int _8, const cuComplex* _9, cuComplex* _10, int _11, cuComplex* _12,
    int _13, int* _14), apply_q(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnCunmqr_bufferSize, (cusolverDnHandle_t _1, cublasSideMode_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const cuComplex* _7, int _8, const cuComplex* _9,
    const cuComplex* _10, int _11, int* _12), work_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDestroy, (cusolverDnHandle_t _1), destroy(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDestroyGesvdjInfo, (gesvdjInfo_t _1), destroy_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDestroyParams, (cusolverDnParams_t _1), destroy_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDestroySyevjInfo, (syevjInfo_t _1), destroy_settings(_1))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgeqrf, (cusolverDnHandle_t _1, int _2, int _3, double* _4, int _5,
    double* _6, double* _7, int _8, int* _9), qr(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgeqrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, double* _4,
    int _5, int* _6), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvd, (cusolverDnHandle_t _1, signed char _2, signed char _3, int _4,
    int _5, double* _6, int _7, double* _8, double* _9, int _10, double* _11, int _12, double* _13, int _14,
    double* _15, int* _16), svd(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvd_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int* _4),
    work_size(CUDA_R_64F, _1, _2, _3, _4))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvdj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    int _5, double* _6, int _7, double* _8, double* _9, int _10, double* _11, int _12, double* _13, int _14, int* _15,
    gesvdjInfo_t _16), jacobi_svd(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvdjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    double* _5, int _6, double* _7, double* _8, int _9, double* _10, int _11, double* _12, int _13, int* _14,
    gesvdjInfo_t _15, int _16), jacobi_svd_of_each(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvdjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    int _3, int _4, const double* _5, int _6, const double* _7, const double* _8, int _9, const double* _10, int _11,
    int* _12, gesvdjInfo_t _13, int _14), jacobi_work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgesvdj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3,
    int _4, int _5, const double* _6, int _7, const double* _8, const double* _9, int _10, const double* _11, int _12,
    int* _13, gesvdjInfo_t _14), jacobi_work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgetrf, (cusolverDnHandle_t _1, int _2, int _3, double* _4, int _5,
    double* _6, int* _7, int* _8), lu(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgetrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, double* _4,
    int _5, int* _6), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDgetrs, (cusolverDnHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const double* _5, int _6, const int* _7, double* _8, int _9, int* _10), solve_by_lu(CUDA_R_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDorgqr, (cusolverDnHandle_t _1, int _2, int _3, int _4, double* _5, int _6,
    const double* _7, double* _8, int _9, int* _10), form_q(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDorgqr_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int _4,
    const double* _5, int _6, const double* _7, int* _8), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDormqr, (cusolverDnHandle_t _1, cublasSideMode_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const double* _7, int _8, const double* _9, double* _10, int _11, double* _12, int _13,
    int* _14), apply_q(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDormqr_bufferSize, (cusolverDnHandle_t _1, cublasSideMode_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const double* _7, int _8, const double* _9, const double* _10,
    int _11, int* _12), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotrf, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, double* _4,
    int _5, double* _6, int _7, int* _8), cholesky(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotrfBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    double** _4, int _5, int* _6, int _7), cholesky_of_each(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotrf_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    double* _4, int _5, int* _6), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotri, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, double* _4,
    int _5, double* _6, int _7, int* _8), invert_by_cholesky(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotri_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    double* _4, int _5, int* _6), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotrs, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const double* _5, int _6, double* _7, int _8, int* _9), solve_by_cholesky(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDpotrsBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    double** _5, int _6, double** _7, int _8, int* _9, int _10), solve_each_by_cholesky(CUDA_R_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevd, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, double* _5, int _6, double* _7, double* _8, int _9, int* _10), eigen(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevd_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const double* _5, int _6, const double* _7, int* _8), work_size(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, double* _5, int _6, double* _7, double* _8, int _9, int* _10, syevjInfo_t _11), eigen(CUDA_R_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, double* _5, int _6, double* _7, double* _8, int _9, int* _10, syevjInfo_t _11,
    int _12), eigen(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const double* _5, int _6, const double* _7, int* _8, syevjInfo_t _9, int _10),
    jacobi_work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsyevj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const double* _5, int _6, const double* _7, int* _8, syevjInfo_t _9),
    jacobi_work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsygvd, (cusolverDnHandle_t _1, cusolverEigType_t _2, cusolverEigMode_t _3,
    cublasFillMode_t _4, int _5, double* _6, int _7, double* _8, int _9, double* _10, double* _11, int _12, int* _13),
    eigen_of_pair(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnDsygvd_bufferSize, (cusolverDnHandle_t _1, cusolverEigType_t _2,
    cusolverEigMode_t _3, cublasFillMode_t _4, int _5, const double* _6, int _7, const double* _8, int _9,
    const double* _10, int* _11), work_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnGetStream, (cusolverDnHandle_t _1, cudaStream_t* _2), get_stream(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSetAdvOptions, (cusolverDnParams_t _1, cusolverDnFunction_t _2,
    cusolverAlgMode_t _3), set(_1, _2, _3))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSetStream, (cusolverDnHandle_t _1, cudaStream_t _2), set_stream(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgeqrf, (cusolverDnHandle_t _1, int _2, int _3, float* _4, int _5, float* _6,
    float* _7, int _8, int* _9), qr(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgeqrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, float* _4, int _5,
    int* _6), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvd, (cusolverDnHandle_t _1, signed char _2, signed char _3, int _4,
    int _5, float* _6, int _7, float* _8, float* _9, int _10, float* _11, int _12, float* _13, int _14, float* _15,
    int* _16), svd(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvd_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int* _4),
    work_size(CUDA_R_32F, _1, _2, _3, _4))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvdj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    int _5, float* _6, int _7, float* _8, float* _9, int _10, float* _11, int _12, float* _13, int _14, int* _15,
    gesvdjInfo_t _16), jacobi_svd(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvdjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    float* _5, int _6, float* _7, float* _8, int _9, float* _10, int _11, float* _12, int _13, int* _14,
    gesvdjInfo_t _15, int _16), jacobi_svd_of_each(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvdjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    int _3, int _4, const float* _5, int _6, const float* _7, const float* _8, int _9, const float* _10, int _11,
    int* _12, gesvdjInfo_t _13, int _14), jacobi_work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgesvdj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3,
    int _4, int _5, const float* _6, int _7, const float* _8, const float* _9, int _10, const float* _11, int _12,
    int* _13, gesvdjInfo_t _14), jacobi_work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgetrf, (cusolverDnHandle_t _1, int _2, int _3, float* _4, int _5, float* _6,
    int* _7, int* _8), lu(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgetrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, float* _4, int _5,
    int* _6), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSgetrs, (cusolverDnHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const float* _5, int _6, const int* _7, float* _8, int _9, int* _10), solve_by_lu(CUDA_R_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSorgqr, (cusolverDnHandle_t _1, int _2, int _3, int _4, float* _5, int _6,
    const float* _7, float* _8, int _9, int* _10), form_q(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSorgqr_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int _4,
    const float* _5, int _6, const float* _7, int* _8), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSormqr, (cusolverDnHandle_t _1, cublasSideMode_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const float* _7, int _8, const float* _9, float* _10, int _11, float* _12, int _13,
    int* _14), apply_q(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSormqr_bufferSize, (cusolverDnHandle_t _1, cublasSideMode_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const float* _7, int _8, const float* _9, const float* _10, int _11,
    int* _12), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotrf, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, float* _4,
    int _5, float* _6, int _7, int* _8), cholesky(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotrfBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    float** _4, int _5, int* _6, int _7), cholesky_of_each(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotrf_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    float* _4, int _5, int* _6), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotri, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, float* _4,
    int _5, float* _6, int _7, int* _8), invert_by_cholesky(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotri_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    float* _4, int _5, int* _6), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotrs, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const float* _5, int _6, float* _7, int _8, int* _9), solve_by_cholesky(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSpotrsBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    float** _5, int _6, float** _7, int _8, int* _9, int _10), solve_each_by_cholesky(CUDA_R_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevd, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, float* _5, int _6, float* _7, float* _8, int _9, int* _10), eigen(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevd_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const float* _5, int _6, const float* _7, int* _8), work_size(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, float* _5, int _6, float* _7, float* _8, int _9, int* _10, syevjInfo_t _11), eigen(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, float* _5, int _6, float* _7, float* _8, int _9, int* _10, syevjInfo_t _11, int _12),
    eigen(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const float* _5, int _6, const float* _7, int* _8, syevjInfo_t _9, int _10),
    jacobi_work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsyevj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const float* _5, int _6, const float* _7, int* _8, syevjInfo_t _9),
    jacobi_work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsygvd, (cusolverDnHandle_t _1, cusolverEigType_t _2, cusolverEigMode_t _3,
    cublasFillMode_t _4, int _5, float* _6, int _7, float* _8, int _9, float* _10, float* _11, int _12, int* _13),
    eigen_of_pair(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnSsygvd_bufferSize, (cusolverDnHandle_t _1, cusolverEigType_t _2,
    cusolverEigMode_t _3, cublasFillMode_t _4, int _5, const float* _6, int _7, const float* _8, int _9,
    const float* _10, int* _11), work_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgeqrf, (cusolverDnHandle_t _1, cusolverDnParams_t _2, int64_t _3,
    int64_t _4, cudaDataType _5, void* _6, int64_t _7, cudaDataType _8, void* _9, cudaDataType _10, void* _11,
    size_t _12, void* _13, size_t _14, int* _15), typed_qr(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgeqrf_bufferSize, (cusolverDnHandle_t _1, cusolverDnParams_t _2, int64_t _3,
    int64_t _4, cudaDataType _5, const void* _6, int64_t _7, cudaDataType _8, const void* _9, cudaDataType _10,
    size_t* _11, size_t* _12), work_sizes(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvd, (cusolverDnHandle_t _1, cusolverDnParams_t _2, signed char _3,
    signed char _4, int64_t _5, int64_t _6, cudaDataType _7, void* _8, int64_t _9, cudaDataType _10, void* _11,
    cudaDataType _12, void* _13, int64_t _14, cudaDataType _15, void* _16, int64_t _17, cudaDataType _18, void* _19,
    size_t _20, void* _21, size_t _22, int* _23), typed_svd(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18, _19, _20, _21, _22, _23))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvd_bufferSize, (cusolverDnHandle_t _1, cusolverDnParams_t _2,
    signed char _3, signed char _4, int64_t _5, int64_t _6, cudaDataType _7, const void* _8, int64_t _9,
    cudaDataType _10, const void* _11, cudaDataType _12, const void* _13, int64_t _14, cudaDataType _15,
    const void* _16, int64_t _17, cudaDataType _18, size_t* _19, size_t* _20), work_sizes(_1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvdjGetResidual, (cusolverDnHandle_t _1, gesvdjInfo_t _2, double* _3),
    get_progress(_1, _2, _3))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvdjGetSweeps, (cusolverDnHandle_t _1, gesvdjInfo_t _2, int* _3),
    get_progress(_1, _2, _3))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvdjSetMaxSweeps, (gesvdjInfo_t _1, int _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvdjSetSortEig, (gesvdjInfo_t _1, int _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgesvdjSetTolerance, (gesvdjInfo_t _1, double _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgetrf, (cusolverDnHandle_t _1, cusolverDnParams_t _2, int64_t _3,
    int64_t _4, cudaDataType _5, void* _6, int64_t _7, int64_t* _8, cudaDataType _9, void* _10, size_t _11, void* _12,
    size_t _13, int* _14), typed_lu(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgetrf_bufferSize, (cusolverDnHandle_t _1, cusolverDnParams_t _2, int64_t _3,
    int64_t _4, cudaDataType _5, const void* _6, int64_t _7, cudaDataType _8, size_t* _9, size_t* _10), work_sizes(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXgetrs, (cusolverDnHandle_t _1, cusolverDnParams_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, cudaDataType _6, const void* _7, int64_t _8, const int64_t* _9, cudaDataType _10, void* _11,
    int64_t _12, int* _13), typed_solve_by_lu(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXpotrf, (cusolverDnHandle_t _1, cusolverDnParams_t _2, cublasFillMode_t _3,
    int64_t _4, cudaDataType _5, void* _6, int64_t _7, cudaDataType _8, void* _9, size_t _10, void* _11, size_t _12,
    int* _13), typed_cholesky(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXpotrf_bufferSize, (cusolverDnHandle_t _1, cusolverDnParams_t _2,
    cublasFillMode_t _3, int64_t _4, cudaDataType _5, const void* _6, int64_t _7, cudaDataType _8, size_t* _9,
    size_t* _10), work_sizes(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXpotrs, (cusolverDnHandle_t _1, cusolverDnParams_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, cudaDataType _6, const void* _7, int64_t _8, cudaDataType _9, void* _10, int64_t _11,
    int* _12), typed_solve_by_cholesky(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevd, (cusolverDnHandle_t _1, cusolverDnParams_t _2, cusolverEigMode_t _3,
    cublasFillMode_t _4, int64_t _5, cudaDataType _6, void* _7, int64_t _8, cudaDataType _9, void* _10,
    cudaDataType _11, void* _12, size_t _13, void* _14, size_t _15, int* _16), typed_eigen(_1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevd_bufferSize, (cusolverDnHandle_t _1, cusolverDnParams_t _2,
    cusolverEigMode_t _3, cublasFillMode_t _4, int64_t _5, cudaDataType _6, const void* _7, int64_t _8, cudaDataType _9,
    const void* _10, cudaDataType _11, size_t* _12, size_t* _13), work_sizes(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevjGetResidual, (cusolverDnHandle_t _1, syevjInfo_t _2, double* _3),
    get_progress(_1, _2, _3))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevjGetSweeps, (cusolverDnHandle_t _1, syevjInfo_t _2, int* _3),
    get_progress(_1, _2, _3))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevjSetMaxSweeps, (syevjInfo_t _1, int _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevjSetSortEig, (syevjInfo_t _1, int _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnXsyevjSetTolerance, (syevjInfo_t _1, double _2), set(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgeqrf, (cusolverDnHandle_t _1, int _2, int _3, cuDoubleComplex* _4, int _5,
    cuDoubleComplex* _6, cuDoubleComplex* _7, int _8, int* _9), qr(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgeqrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3,
    cuDoubleComplex* _4, int _5, int* _6), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvd, (cusolverDnHandle_t _1, signed char _2, signed char _3, int _4,
    int _5, cuDoubleComplex* _6, int _7, double* _8, cuDoubleComplex* _9, int _10, cuDoubleComplex* _11, int _12,
    cuDoubleComplex* _13, int _14, double* _15, int* _16), svd(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvd_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int* _4),
    work_size(CUDA_C_64F, _1, _2, _3, _4))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvdj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    int _5, cuDoubleComplex* _6, int _7, double* _8, cuDoubleComplex* _9, int _10, cuDoubleComplex* _11, int _12,
    cuDoubleComplex* _13, int _14, int* _15, gesvdjInfo_t _16), jacobi_svd(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvdjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3, int _4,
    cuDoubleComplex* _5, int _6, double* _7, cuDoubleComplex* _8, int _9, cuDoubleComplex* _10, int _11,
    cuDoubleComplex* _12, int _13, int* _14, gesvdjInfo_t _15, int _16), jacobi_svd_of_each(CUDA_C_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvdjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    int _3, int _4, const cuDoubleComplex* _5, int _6, const double* _7, const cuDoubleComplex* _8, int _9,
    const cuDoubleComplex* _10, int _11, int* _12, gesvdjInfo_t _13, int _14), jacobi_work_size(CUDA_C_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgesvdj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2, int _3,
    int _4, int _5, const cuDoubleComplex* _6, int _7, const double* _8, const cuDoubleComplex* _9, int _10,
    const cuDoubleComplex* _11, int _12, int* _13, gesvdjInfo_t _14), jacobi_work_size(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgetrf, (cusolverDnHandle_t _1, int _2, int _3, cuDoubleComplex* _4, int _5,
    cuDoubleComplex* _6, int* _7, int* _8), lu(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgetrf_bufferSize, (cusolverDnHandle_t _1, int _2, int _3,
    cuDoubleComplex* _4, int _5, int* _6), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZgetrs, (cusolverDnHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuDoubleComplex* _5, int _6, const int* _7, cuDoubleComplex* _8, int _9, int* _10), solve_by_lu(CUDA_C_64F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevd, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, cuDoubleComplex* _5, int _6, double* _7, cuDoubleComplex* _8, int _9, int* _10), eigen(CUDA_C_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevd_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuDoubleComplex* _5, int _6, const double* _7, int* _8), work_size(CUDA_C_64F,
    _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevj, (cusolverDnHandle_t _1, cusolverEigMode_t _2, cublasFillMode_t _3,
    int _4, cuDoubleComplex* _5, int _6, double* _7, cuDoubleComplex* _8, int _9, int* _10, syevjInfo_t _11),
    eigen(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevjBatched, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, cuDoubleComplex* _5, int _6, double* _7, cuDoubleComplex* _8, int _9, int* _10,
    syevjInfo_t _11, int _12), eigen(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevjBatched_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuDoubleComplex* _5, int _6, const double* _7, int* _8, syevjInfo_t _9, int _10),
    jacobi_work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZheevj_bufferSize, (cusolverDnHandle_t _1, cusolverEigMode_t _2,
    cublasFillMode_t _3, int _4, const cuDoubleComplex* _5, int _6, const double* _7, int* _8, syevjInfo_t _9),
    jacobi_work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZhegvd, (cusolverDnHandle_t _1, cusolverEigType_t _2, cusolverEigMode_t _3,
    cublasFillMode_t _4, int _5, cuDoubleComplex* _6, int _7, cuDoubleComplex* _8, int _9, double* _10,
    cuDoubleComplex* _11, int _12, int* _13), eigen_of_pair(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZhegvd_bufferSize, (cusolverDnHandle_t _1, cusolverEigType_t _2,
    cusolverEigMode_t _3, cublasFillMode_t _4, int _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8,
    int _9, const double* _10, int* _11), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotrf, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuDoubleComplex* _4, int _5, cuDoubleComplex* _6, int _7, int* _8), cholesky(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotrfBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuDoubleComplex** _4, int _5, int* _6, int _7), cholesky_of_each(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotrf_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuDoubleComplex* _4, int _5, int* _6), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotri, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuDoubleComplex* _4, int _5, cuDoubleComplex* _6, int _7, int* _8), invert_by_cholesky(CUDA_C_64F, _1, _2, _3, _4,
    _5, _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotri_bufferSize, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3,
    cuDoubleComplex* _4, int _5, int* _6), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotrs, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8, int* _9), solve_by_cholesky(CUDA_C_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZpotrsBatched, (cusolverDnHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    cuDoubleComplex** _5, int _6, cuDoubleComplex** _7, int _8, int* _9, int _10), solve_each_by_cholesky(CUDA_C_64F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZungqr, (cusolverDnHandle_t _1, int _2, int _3, int _4, cuDoubleComplex* _5,
    int _6, const cuDoubleComplex* _7, cuDoubleComplex* _8, int _9, int* _10), form_q(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZungqr_bufferSize, (cusolverDnHandle_t _1, int _2, int _3, int _4,
    const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int* _8), work_size(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZunmqr, (cusolverDnHandle_t _1, cublasSideMode_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, cuDoubleComplex* _10, int _11,
    cuDoubleComplex* _12, int _13, int* _14), apply_q(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
DECUDA_ROUTINE(cusolverStatus_t, cusolverDnZunmqr_bufferSize, (cusolverDnHandle_t _1, cublasSideMode_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9,
    const cuDoubleComplex* _10, int _11, int* _12), work_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12))
DECUDA_ROUTINE(cusolverStatus_t, cusolverGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_ROUTINE(cusolverStatus_t, cusolverGetVersion, (int* _1), get_version(_1))
