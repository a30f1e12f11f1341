// Written by scripts/api_tables, from the functions in cublas/ and what they serve.
DECUDA_ROUTINE(cublasStatus_t, cublasAsumEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    void* _6, cudaDataType _7, cudaDataType _8), asum_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasAsumEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, void* _6, cudaDataType _7, cudaDataType _8), asum_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasAxpyEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4,
    const void* _5, cudaDataType _6, int _7, void* _8, cudaDataType _9, int _10, cudaDataType _11), axpy_ex(_1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasAxpyEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    const void* _5, cudaDataType _6, int64_t _7, void* _8, cudaDataType _9, int64_t _10, cudaDataType _11), axpy_ex(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasCaxpy_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, const cuComplex* _4,
    int _5, cuComplex* _6, int _7), axpy(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCaxpy cublasCaxpy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCaxpy_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3,
    const cuComplex* _4, int64_t _5, cuComplex* _6, int64_t _7), axpy(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCaxpy_64 cublasCaxpy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCcopy_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4, cuComplex* _5,
    int _6), copy(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
#define cublasCcopy cublasCcopy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCcopy_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    cuComplex* _5, int64_t _6), copy(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
#define cublasCcopy_64 cublasCcopy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCdgmm, (cublasHandle_t _1, cublasSideMode_t _2, int _3, int _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), dgmm(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasCdgmm_64, (cublasHandle_t _1, cublasSideMode_t _2, int64_t _3, int64_t _4,
    const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10), dgmm(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasCdotc_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4,
    const cuComplex* _5, int _6, cuComplex* _7), dotc(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCdotc cublasCdotc_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCdotc_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    const cuComplex* _5, int64_t _6, cuComplex* _7), dotc(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCdotc_64 cublasCdotc_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCdotu_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4,
    const cuComplex* _5, int _6, cuComplex* _7), dotu(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCdotu cublasCdotu_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCdotu_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    const cuComplex* _5, int64_t _6, cuComplex* _7), dotu(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasCdotu_64 cublasCdotu_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgbmv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5, int _6,
    const cuComplex* _7, const cuComplex* _8, int _9, const cuComplex* _10, int _11, const cuComplex* _12,
    cuComplex* _13, int _14), gbmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasCgbmv cublasCgbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCgbmv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex* _8, int64_t _9, const cuComplex* _10, int64_t _11,
    const cuComplex* _12, cuComplex* _13, int64_t _14), gbmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14))
#define cublasCgbmv_64 cublasCgbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgeam, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, const cuComplex* _10, int _11,
    cuComplex* _12, int _13), geam(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCgeam_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9,
    const cuComplex* _10, int64_t _11, cuComplex* _12, int64_t _13), geam(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCgelsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5,
    cuComplex*const* _6, int _7, cuComplex*const* _8, int _9, int* _10, int* _11, int _12), gels_batched(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm_v2, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuComplex* _7, const cuComplex* _8, int _9, const cuComplex* _10, int _11,
    const cuComplex* _12, cuComplex* _13, int _14), gemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
#define cublasCgemm cublasCgemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm_v2_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex* _8, int64_t _9, const cuComplex* _10,
    int64_t _11, const cuComplex* _12, cuComplex* _13, int64_t _14), gemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13, _14))
#define cublasCgemm_64 cublasCgemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3m, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuComplex* _7, const cuComplex* _8, int _9, const cuComplex* _10, int _11,
    const cuComplex* _12, cuComplex* _13, int _14), gemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3m_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex* _8, int64_t _9, const cuComplex* _10,
    int64_t _11, const cuComplex* _12, cuComplex* _13, int64_t _14), gemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const cuComplex* _7, const cuComplex*const* _8, int _9, const cuComplex*const* _10, int _11,
    const cuComplex* _12, cuComplex*const* _13, int _14, int _15), gemm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex*const* _8, int64_t _9,
    const cuComplex*const* _10, int64_t _11, const cuComplex* _12, cuComplex*const* _13, int64_t _14, int64_t _15),
    gemm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mEx, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuComplex* _7, const void* _8, cudaDataType _9, int _10, const void* _11, cudaDataType _12,
    int _13, const cuComplex* _14, void* _15, cudaDataType _16, int _17), gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mEx_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const void* _8, cudaDataType _9, int64_t _10,
    const void* _11, cudaDataType _12, int64_t _13, const cuComplex* _14, void* _15, cudaDataType _16, int64_t _17),
    gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const cuComplex* _7, const cuComplex* _8, int _9, long long _10,
    const cuComplex* _11, int _12, long long _13, const cuComplex* _14, cuComplex* _15, int _16, long long _17,
    int _18), gemm_strided(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemm3mStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex* _8, int64_t _9,
    long long _10, const cuComplex* _11, int64_t _12, long long _13, const cuComplex* _14, cuComplex* _15, int64_t _16,
    long long _17, int64_t _18), gemm_strided(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const cuComplex* _7, const cuComplex*const* _8, int _9, const cuComplex*const* _10, int _11,
    const cuComplex* _12, cuComplex*const* _13, int _14, int _15), gemm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex*const* _8, int64_t _9,
    const cuComplex*const* _10, int64_t _11, const cuComplex* _12, cuComplex*const* _13, int64_t _14, int64_t _15),
    gemm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmEx, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuComplex* _7, const void* _8, cudaDataType _9, int _10, const void* _11, cudaDataType _12,
    int _13, const cuComplex* _14, void* _15, cudaDataType _16, int _17), gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmEx_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const void* _8, cudaDataType _9, int64_t _10,
    const void* _11, cudaDataType _12, int64_t _13, const cuComplex* _14, void* _15, cudaDataType _16, int64_t _17),
    gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const cuComplex* _7, const cuComplex* _8, int _9, long long _10,
    const cuComplex* _11, int _12, long long _13, const cuComplex* _14, cuComplex* _15, int _16, long long _17,
    int _18), gemm_strided(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemmStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const cuComplex* _7, const cuComplex* _8, int64_t _9,
    long long _10, const cuComplex* _11, int64_t _12, long long _13, const cuComplex* _14, cuComplex* _15, int64_t _16,
    long long _17, int64_t _18), gemm_strided(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuComplex* _5, const cuComplex* _6, int _7, const cuComplex* _8, int _9, const cuComplex* _10, cuComplex* _11,
    int _12), gemv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasCgemv cublasCgemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCgemv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const cuComplex* _5, const cuComplex* _6, int64_t _7, const cuComplex* _8, int64_t _9, const cuComplex* _10,
    cuComplex* _11, int64_t _12), gemv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasCgemv_64 cublasCgemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgemvBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuComplex* _5, const cuComplex*const* _6, int _7, const cuComplex*const* _8, int _9, const cuComplex* _10,
    cuComplex*const* _11, int _12, int _13), gemv_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemvBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const cuComplex* _5, const cuComplex*const* _6, int64_t _7, const cuComplex*const* _8, int64_t _9,
    const cuComplex* _10, cuComplex*const* _11, int64_t _12, int64_t _13), gemv_batched(CUDA_C_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemvStridedBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuComplex* _5, const cuComplex* _6, int _7, long long _8, const cuComplex* _9, int _10, long long _11,
    const cuComplex* _12, cuComplex* _13, int _14, long long _15, int _16), gemv_strided(CUDA_C_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasCgemvStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3,
    int64_t _4, const cuComplex* _5, const cuComplex* _6, int64_t _7, long long _8, const cuComplex* _9, int64_t _10,
    long long _11, const cuComplex* _12, cuComplex* _13, int64_t _14, long long _15, int64_t _16),
    gemv_strided(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasCgeqrfBatched, (cublasHandle_t _1, int _2, int _3, cuComplex*const* _4, int _5,
    cuComplex*const* _6, int* _7, int _8), geqrf_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasCgerc_v2, (cublasHandle_t _1, int _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), gerc(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasCgerc cublasCgerc_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCgerc_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const cuComplex* _4,
    const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10), gerc(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCgerc_64 cublasCgerc_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgeru_v2, (cublasHandle_t _1, int _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), geru(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasCgeru cublasCgeru_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCgeru_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const cuComplex* _4,
    const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10), geru(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCgeru_64 cublasCgeru_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCgetrfBatched, (cublasHandle_t _1, int _2, cuComplex*const* _3, int _4, int* _5,
    int* _6, int _7), getrf_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasCgetriBatched, (cublasHandle_t _1, int _2, const cuComplex*const* _3, int _4,
    const int* _5, cuComplex*const* _6, int _7, int* _8, int _9), getri_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9))
DECUDA_ROUTINE(cublasStatus_t, cublasCgetrsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuComplex*const* _5, int _6, const int* _7, cuComplex*const* _8, int _9, int* _10, int _11),
    getrs_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasChbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const cuComplex* _5, const cuComplex* _6, int _7, const cuComplex* _8, int _9, const cuComplex* _10, cuComplex* _11,
    int _12), hbmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasChbmv cublasChbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, int64_t _4,
    const cuComplex* _5, const cuComplex* _6, int64_t _7, const cuComplex* _8, int64_t _9, const cuComplex* _10,
    cuComplex* _11, int64_t _12), hbmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasChbmv_64 cublasChbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasChemm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const cuComplex* _11,
    cuComplex* _12, int _13), hemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasChemm cublasChemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChemm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const cuComplex* _11, cuComplex* _12, int64_t _13), hemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
#define cublasChemm_64 cublasChemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasChemv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, const cuComplex* _9, cuComplex* _10, int _11),
    hemv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasChemv cublasChemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChemv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, const cuComplex* _9,
    cuComplex* _10, int64_t _11), hemv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasChemv_64 cublasChemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCher_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const cuComplex* _5, int _6, cuComplex* _7, int _8), her(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCher cublasCher_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCher_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const cuComplex* _5, int64_t _6, cuComplex* _7, int64_t _8), her(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCher_64 cublasCher_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCher2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), her2(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasCher2 cublasCher2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCher2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10),
    her2(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCher2_64 cublasCher2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCher2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const float* _11,
    cuComplex* _12, int _13), her2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasCher2k cublasCher2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCher2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const float* _11, cuComplex* _12, int64_t _13), her2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
#define cublasCher2k_64 cublasCher2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCherk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const float* _6, const cuComplex* _7, int _8, const float* _9, cuComplex* _10, int _11), herk(CUDA_C_32F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCherk cublasCherk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCherk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const float* _6, const cuComplex* _7, int64_t _8, const float* _9, cuComplex* _10,
    int64_t _11), herk(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCherk_64 cublasCherk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCherkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const float* _11,
    cuComplex* _12, int _13), herkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCherkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const float* _11, cuComplex* _12, int64_t _13), herkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasChpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, const cuComplex* _6, int _7, const cuComplex* _8, cuComplex* _9, int _10), hpmv(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasChpmv cublasChpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, const cuComplex* _6, int64_t _7, const cuComplex* _8, cuComplex* _9,
    int64_t _10), hpmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasChpmv_64 cublasChpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasChpr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const cuComplex* _5, int _6, cuComplex* _7), hpr(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasChpr cublasChpr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChpr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const cuComplex* _5, int64_t _6, cuComplex* _7), hpr(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasChpr_64 cublasChpr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasChpr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, cuComplex* _9), hpr2(CUDA_C_32F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasChpr2 cublasChpr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasChpr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9),
    hpr2(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasChpr2_64 cublasChpr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCmatinvBatched, (cublasHandle_t _1, int _2, const cuComplex*const* _3, int _4,
    cuComplex*const* _5, int _6, int* _7, int _8), matinv_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasCreate_v2, (cublasHandle_t* _1), create(_1))
#define cublasCreate cublasCreate_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCrot_v2, (cublasHandle_t _1, int _2, cuComplex* _3, int _4, cuComplex* _5, int _6,
    const float* _7, const cuComplex* _8), rot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCrot cublasCrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCrot_v2_64, (cublasHandle_t _1, int64_t _2, cuComplex* _3, int64_t _4,
    cuComplex* _5, int64_t _6, const float* _7, const cuComplex* _8), rot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCrot_64 cublasCrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCrotg_v2, (cublasHandle_t _1, cuComplex* _2, cuComplex* _3, float* _4,
    cuComplex* _5), rotg(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasCrotg cublasCrotg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCscal_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, cuComplex* _4, int _5),
    scal(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasCscal cublasCscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCscal_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, cuComplex* _4,
    int64_t _5), scal(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasCscal_64 cublasCscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsrot_v2, (cublasHandle_t _1, int _2, cuComplex* _3, int _4, cuComplex* _5, int _6,
    const float* _7, const float* _8), real_rot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCsrot cublasCsrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsrot_v2_64, (cublasHandle_t _1, int64_t _2, cuComplex* _3, int64_t _4,
    cuComplex* _5, int64_t _6, const float* _7, const float* _8), real_rot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCsrot_64 cublasCsrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsscal_v2, (cublasHandle_t _1, int _2, const float* _3, cuComplex* _4, int _5),
    real_scal(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasCsscal cublasCsscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsscal_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, cuComplex* _4,
    int64_t _5), real_scal(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasCsscal_64 cublasCsscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCswap_v2, (cublasHandle_t _1, int _2, cuComplex* _3, int _4, cuComplex* _5,
    int _6), swap(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
#define cublasCswap cublasCswap_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCswap_v2_64, (cublasHandle_t _1, int64_t _2, cuComplex* _3, int64_t _4,
    cuComplex* _5, int64_t _6), swap(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
#define cublasCswap_64 cublasCswap_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsymm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const cuComplex* _11,
    cuComplex* _12, int _13), symm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasCsymm cublasCsymm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsymm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const cuComplex* _11, cuComplex* _12, int64_t _13), symm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
#define cublasCsymm_64 cublasCsymm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsymv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, const cuComplex* _7, int _8, const cuComplex* _9, cuComplex* _10, int _11),
    symv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCsymv cublasCsymv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsymv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, int64_t _6, const cuComplex* _7, int64_t _8, const cuComplex* _9,
    cuComplex* _10, int64_t _11), symv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCsymv_64 cublasCsymv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsyr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    const cuComplex* _5, int _6, cuComplex* _7, int _8), syr(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasCsyr cublasCsyr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsyr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuComplex* _4, const cuComplex* _5, int64_t _6, cuComplex* _7, int64_t _8), syr(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8))
#define cublasCsyr_64 cublasCsyr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsyr2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const cuComplex* _11,
    cuComplex* _12, int _13), syr2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasCsyr2k cublasCsyr2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsyr2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const cuComplex* _11, cuComplex* _12, int64_t _13), syr2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
#define cublasCsyr2k_64 cublasCsyr2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsyrk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, cuComplex* _10, int _11),
    syrk(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCsyrk cublasCsyrk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCsyrk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, cuComplex* _10,
    int64_t _11), syrk(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasCsyrk_64 cublasCsyrk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCsyrkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuComplex* _6, const cuComplex* _7, int _8, const cuComplex* _9, int _10, const cuComplex* _11,
    cuComplex* _12, int _13), syrkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCsyrkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuComplex* _6, const cuComplex* _7, int64_t _8, const cuComplex* _9, int64_t _10,
    const cuComplex* _11, cuComplex* _12, int64_t _13), syrkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCtbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), tbmv(CUDA_C_32F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCtbmv cublasCtbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10),
    tbmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCtbmv_64 cublasCtbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtbsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const cuComplex* _7, int _8, cuComplex* _9, int _10), tbsv(CUDA_C_32F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCtbsv cublasCtbsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtbsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const cuComplex* _7, int64_t _8, cuComplex* _9, int64_t _10),
    tbsv(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasCtbsv_64 cublasCtbsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuComplex* _6, cuComplex* _7, int _8), tpmv(CUDA_C_32F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasCtpmv cublasCtpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuComplex* _6, cuComplex* _7, int64_t _8), tpmv(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8))
#define cublasCtpmv_64 cublasCtpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtpsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuComplex* _6, cuComplex* _7, int _8), tpsv(CUDA_C_32F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasCtpsv cublasCtpsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtpsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuComplex* _6, cuComplex* _7, int64_t _8), tpsv(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8))
#define cublasCtpsv_64 cublasCtpsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtpttr, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    cuComplex* _5, int _6), tpttr(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasCtrmm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuComplex* _8, const cuComplex* _9, int _10,
    const cuComplex* _11, int _12, cuComplex* _13, int _14), trmm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
#define cublasCtrmm cublasCtrmm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtrmm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuComplex* _8, const cuComplex* _9,
    int64_t _10, const cuComplex* _11, int64_t _12, cuComplex* _13, int64_t _14), trmm(CUDA_C_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasCtrmm_64 cublasCtrmm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtrmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuComplex* _6, int _7, cuComplex* _8, int _9), trmv(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9))
#define cublasCtrmv cublasCtrmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtrmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuComplex* _6, int64_t _7, cuComplex* _8, int64_t _9), trmv(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasCtrmv_64 cublasCtrmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuComplex* _8, const cuComplex* _9, int _10,
    cuComplex* _11, int _12), trsm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasCtrsm cublasCtrsm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuComplex* _8, const cuComplex* _9,
    int64_t _10, cuComplex* _11, int64_t _12), trsm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasCtrsm_64 cublasCtrsm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsmBatched, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuComplex* _8, const cuComplex*const* _9, int _10,
    cuComplex*const* _11, int _12, int _13), trsm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsmBatched_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuComplex* _8, const cuComplex*const* _9,
    int64_t _10, cuComplex*const* _11, int64_t _12, int64_t _13), trsm_batched(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuComplex* _6, int _7, cuComplex* _8, int _9), trsv(CUDA_C_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9))
#define cublasCtrsv cublasCtrsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasCtrsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuComplex* _6, int64_t _7, cuComplex* _8, int64_t _9), trsv(CUDA_C_32F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasCtrsv_64 cublasCtrsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasCtrttp, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuComplex* _4,
    int _5, cuComplex* _6), trttp(CUDA_C_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasDasum_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, double* _5),
    asum(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDasum cublasDasum_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDasum_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    double* _5), asum(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDasum_64 cublasDasum_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDaxpy_v2, (cublasHandle_t _1, int _2, const double* _3, const double* _4, int _5,
    double* _6, int _7), axpy(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDaxpy cublasDaxpy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDaxpy_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, const double* _4,
    int64_t _5, double* _6, int64_t _7), axpy(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDaxpy_64 cublasDaxpy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDcopy_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, double* _5,
    int _6), copy(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
#define cublasDcopy cublasDcopy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDcopy_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    double* _5, int64_t _6), copy(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
#define cublasDcopy_64 cublasDcopy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDdgmm, (cublasHandle_t _1, cublasSideMode_t _2, int _3, int _4, const double* _5,
    int _6, const double* _7, int _8, double* _9, int _10), dgmm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasDdgmm_64, (cublasHandle_t _1, cublasSideMode_t _2, int64_t _3, int64_t _4,
    const double* _5, int64_t _6, const double* _7, int64_t _8, double* _9, int64_t _10), dgmm(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasDdot_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, const double* _5,
    int _6, double* _7), dotu(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDdot cublasDdot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDdot_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    const double* _5, int64_t _6, double* _7), dotu(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDdot_64 cublasDdot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDestroy_v2, (cublasHandle_t _1), destroy(_1))
#define cublasDestroy cublasDestroy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDgbmv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5, int _6,
    const double* _7, const double* _8, int _9, const double* _10, int _11, const double* _12, double* _13, int _14),
    gbmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasDgbmv cublasDgbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDgbmv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    int64_t _5, int64_t _6, const double* _7, const double* _8, int64_t _9, const double* _10, int64_t _11,
    const double* _12, double* _13, int64_t _14), gbmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
#define cublasDgbmv_64 cublasDgbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDgeam, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, const double* _6, const double* _7, int _8, const double* _9, const double* _10, int _11, double* _12,
    int _13), geam(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDgeam_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const double* _6, const double* _7, int64_t _8, const double* _9, const double* _10,
    int64_t _11, double* _12, int64_t _13), geam(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDgelsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5,
    double*const* _6, int _7, double*const* _8, int _9, int* _10, int* _11, int _12), gels_batched(CUDA_R_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemm_v2, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const double* _7, const double* _8, int _9, const double* _10, int _11, const double* _12,
    double* _13, int _14), gemm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasDgemm cublasDgemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDgemm_v2_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const double* _7, const double* _8, int64_t _9, const double* _10, int64_t _11,
    const double* _12, double* _13, int64_t _14), gemm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
#define cublasDgemm_64 cublasDgemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const double* _7, const double*const* _8, int _9, const double*const* _10, int _11,
    const double* _12, double*const* _13, int _14, int _15), gemm_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const double* _7, const double*const* _8, int64_t _9, const double*const* _10,
    int64_t _11, const double* _12, double*const* _13, int64_t _14, int64_t _15), gemm_batched(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmGroupedBatched, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int* _4, const int* _5, const int* _6, const double* _7, const double*const* _8,
    const int* _9, const double*const* _10, const int* _11, const double* _12, double*const* _13, const int* _14,
    int _15, const int* _16), gemm_grouped(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15,
    _16))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmGroupedBatched_64, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int64_t* _4, const int64_t* _5, const int64_t* _6, const double* _7,
    const double*const* _8, const int64_t* _9, const double*const* _10, const int64_t* _11, const double* _12,
    double*const* _13, const int64_t* _14, int64_t _15, const int64_t* _16), gemm_grouped(CUDA_R_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const double* _7, const double* _8, int _9, long long _10,
    const double* _11, int _12, long long _13, const double* _14, double* _15, int _16, long long _17, int _18),
    gemm_strided(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemmStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const double* _7, const double* _8, int64_t _9,
    long long _10, const double* _11, int64_t _12, long long _13, const double* _14, double* _15, int64_t _16,
    long long _17, int64_t _18), gemm_strided(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const double* _5, const double* _6, int _7, const double* _8, int _9, const double* _10, double* _11, int _12),
    gemv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDgemv cublasDgemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDgemv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const double* _5, const double* _6, int64_t _7, const double* _8, int64_t _9, const double* _10, double* _11,
    int64_t _12), gemv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDgemv_64 cublasDgemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDgemvBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const double* _5, const double*const* _6, int _7, const double*const* _8, int _9, const double* _10,
    double*const* _11, int _12, int _13), gemv_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemvBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const double* _5, const double*const* _6, int64_t _7, const double*const* _8, int64_t _9, const double* _10,
    double*const* _11, int64_t _12, int64_t _13), gemv_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemvStridedBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const double* _5, const double* _6, int _7, long long _8, const double* _9, int _10, long long _11,
    const double* _12, double* _13, int _14, long long _15, int _16), gemv_strided(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasDgemvStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3,
    int64_t _4, const double* _5, const double* _6, int64_t _7, long long _8, const double* _9, int64_t _10,
    long long _11, const double* _12, double* _13, int64_t _14, long long _15, int64_t _16), gemv_strided(CUDA_R_64F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasDgeqrfBatched, (cublasHandle_t _1, int _2, int _3, double*const* _4, int _5,
    double*const* _6, int* _7, int _8), geqrf_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasDger_v2, (cublasHandle_t _1, int _2, int _3, const double* _4, const double* _5,
    int _6, const double* _7, int _8, double* _9, int _10), geru(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasDger cublasDger_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDger_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, const double* _7, int64_t _8, double* _9, int64_t _10), geru(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
#define cublasDger_64 cublasDger_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDgetrfBatched, (cublasHandle_t _1, int _2, double*const* _3, int _4, int* _5,
    int* _6, int _7), getrf_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasDgetriBatched, (cublasHandle_t _1, int _2, const double*const* _3, int _4,
    const int* _5, double*const* _6, int _7, int* _8, int _9), getri_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9))
DECUDA_ROUTINE(cublasStatus_t, cublasDgetrsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const double*const* _5, int _6, const int* _7, double*const* _8, int _9, int* _10, int _11),
    getrs_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasDmatinvBatched, (cublasHandle_t _1, int _2, const double*const* _3, int _4,
    double*const* _5, int _6, int* _7, int _8), matinv_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasDnrm2_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, double* _5),
    nrm2(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDnrm2 cublasDnrm2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDnrm2_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    double* _5), nrm2(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDnrm2_64 cublasDnrm2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDotEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    const void* _6, cudaDataType _7, int _8, void* _9, cudaDataType _10, cudaDataType _11), dotu_ex(_1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasDotEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, const void* _6, cudaDataType _7, int64_t _8, void* _9, cudaDataType _10, cudaDataType _11), dotu_ex(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasDotcEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    const void* _6, cudaDataType _7, int _8, void* _9, cudaDataType _10, cudaDataType _11), dotc_ex(_1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasDotcEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, const void* _6, cudaDataType _7, int64_t _8, void* _9, cudaDataType _10, cudaDataType _11), dotc_ex(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasDrot_v2, (cublasHandle_t _1, int _2, double* _3, int _4, double* _5, int _6,
    const double* _7, const double* _8), real_rot(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasDrot cublasDrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDrot_v2_64, (cublasHandle_t _1, int64_t _2, double* _3, int64_t _4, double* _5,
    int64_t _6, const double* _7, const double* _8), real_rot(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasDrot_64 cublasDrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDrotg_v2, (cublasHandle_t _1, double* _2, double* _3, double* _4, double* _5),
    rotg(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDrotg cublasDrotg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDrotm_v2, (cublasHandle_t _1, int _2, double* _3, int _4, double* _5, int _6,
    const double* _7), rotm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDrotm cublasDrotm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDrotm_v2_64, (cublasHandle_t _1, int64_t _2, double* _3, int64_t _4, double* _5,
    int64_t _6, const double* _7), rotm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDrotm_64 cublasDrotm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDrotmg_v2, (cublasHandle_t _1, double* _2, double* _3, double* _4,
    const double* _5, double* _6), rotmg(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
#define cublasDrotmg cublasDrotmg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const double* _5, const double* _6, int _7, const double* _8, int _9, const double* _10, double* _11, int _12),
    hbmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDsbmv cublasDsbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, int64_t _4,
    const double* _5, const double* _6, int64_t _7, const double* _8, int64_t _9, const double* _10, double* _11,
    int64_t _12), hbmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDsbmv_64 cublasDsbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDscal_v2, (cublasHandle_t _1, int _2, const double* _3, double* _4, int _5),
    scal(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDscal cublasDscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDscal_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, double* _4,
    int64_t _5), scal(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasDscal_64 cublasDscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDspmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, const double* _6, int _7, const double* _8, double* _9, int _10), hpmv(CUDA_R_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasDspmv cublasDspmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDspmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, const double* _6, int64_t _7, const double* _8, double* _9, int64_t _10), hpmv(CUDA_R_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasDspmv_64 cublasDspmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDspr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, int _6, double* _7), hpr(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDspr cublasDspr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDspr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, double* _7), hpr(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasDspr_64 cublasDspr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDspr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, int _6, const double* _7, int _8, double* _9), hpr2(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9))
#define cublasDspr2 cublasDspr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDspr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, const double* _7, int64_t _8, double* _9), hpr2(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasDspr2_64 cublasDspr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDswap_v2, (cublasHandle_t _1, int _2, double* _3, int _4, double* _5, int _6),
    swap(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
#define cublasDswap cublasDswap_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDswap_v2_64, (cublasHandle_t _1, int64_t _2, double* _3, int64_t _4, double* _5,
    int64_t _6), swap(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
#define cublasDswap_64 cublasDswap_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsymm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const double* _6, const double* _7, int _8, const double* _9, int _10, const double* _11, double* _12,
    int _13), symm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasDsymm cublasDsymm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsymm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const double* _6, const double* _7, int64_t _8, const double* _9, int64_t _10,
    const double* _11, double* _12, int64_t _13), symm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
#define cublasDsymm_64 cublasDsymm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsymv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, int _6, const double* _7, int _8, const double* _9, double* _10, int _11), hemv(CUDA_R_64F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasDsymv cublasDsymv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsymv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, const double* _7, int64_t _8, const double* _9, double* _10, int64_t _11),
    hemv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasDsymv_64 cublasDsymv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, int _6, double* _7, int _8), her(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasDsyr cublasDsyr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, double* _7, int64_t _8), her(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasDsyr_64 cublasDsyr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const double* _5, int _6, const double* _7, int _8, double* _9, int _10), her2(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10))
#define cublasDsyr2 cublasDsyr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const double* _5, int64_t _6, const double* _7, int64_t _8, double* _9, int64_t _10), her2(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
#define cublasDsyr2_64 cublasDsyr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const double* _6, const double* _7, int _8, const double* _9, int _10, const double* _11, double* _12,
    int _13), syr2k(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasDsyr2k cublasDsyr2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsyr2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const double* _6, const double* _7, int64_t _8, const double* _9, int64_t _10,
    const double* _11, double* _12, int64_t _13), syr2k(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
#define cublasDsyr2k_64 cublasDsyr2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsyrk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const double* _6, const double* _7, int _8, const double* _9, double* _10, int _11), syrk(CUDA_R_64F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasDsyrk cublasDsyrk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDsyrk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const double* _6, const double* _7, int64_t _8, const double* _9, double* _10, int64_t _11),
    syrk(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasDsyrk_64 cublasDsyrk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDsyrkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const double* _6, const double* _7, int _8, const double* _9, int _10, const double* _11, double* _12,
    int _13), syrkx(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDsyrkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const double* _6, const double* _7, int64_t _8, const double* _9, int64_t _10,
    const double* _11, double* _12, int64_t _13), syrkx(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDtbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const double* _7, int _8, double* _9, int _10), tbmv(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
#define cublasDtbmv cublasDtbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const double* _7, int64_t _8, double* _9, int64_t _10),
    tbmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasDtbmv_64 cublasDtbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtbsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const double* _7, int _8, double* _9, int _10), tbsv(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
#define cublasDtbsv cublasDtbsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtbsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const double* _7, int64_t _8, double* _9, int64_t _10),
    tbsv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasDtbsv_64 cublasDtbsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const double* _6, double* _7, int _8), tpmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
#define cublasDtpmv cublasDtpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const double* _6, double* _7, int64_t _8), tpmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasDtpmv_64 cublasDtpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtpsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const double* _6, double* _7, int _8), tpsv(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
#define cublasDtpsv cublasDtpsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtpsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const double* _6, double* _7, int64_t _8), tpsv(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasDtpsv_64 cublasDtpsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtpttr, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    double* _5, int _6), tpttr(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasDtrmm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const double* _8, const double* _9, int _10,
    const double* _11, int _12, double* _13, int _14), trmm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14))
#define cublasDtrmm cublasDtrmm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtrmm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const double* _8, const double* _9, int64_t _10,
    const double* _11, int64_t _12, double* _13, int64_t _14), trmm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
#define cublasDtrmm_64 cublasDtrmm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtrmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const double* _6, int _7, double* _8, int _9), trmv(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasDtrmv cublasDtrmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtrmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const double* _6, int64_t _7, double* _8, int64_t _9), trmv(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
#define cublasDtrmv_64 cublasDtrmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const double* _8, const double* _9, int _10, double* _11,
    int _12), trsm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDtrsm cublasDtrsm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const double* _8, const double* _9, int64_t _10,
    double* _11, int64_t _12), trsm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasDtrsm_64 cublasDtrsm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsmBatched, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const double* _8, const double*const* _9, int _10,
    double*const* _11, int _12, int _13), trsm_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsmBatched_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const double* _8, const double*const* _9,
    int64_t _10, double*const* _11, int64_t _12, int64_t _13), trsm_batched(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const double* _6, int _7, double* _8, int _9), trsv(CUDA_R_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasDtrsv cublasDtrsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDtrsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const double* _6, int64_t _7, double* _8, int64_t _9), trsv(CUDA_R_64F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
#define cublasDtrsv_64 cublasDtrsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDtrttp, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4, int _5,
    double* _6), trttp(CUDA_R_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasDzasum_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4,
    double* _5), asum(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasDzasum cublasDzasum_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDzasum_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    int64_t _4, double* _5), asum(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasDzasum_64 cublasDzasum_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasDznrm2_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4,
    double* _5), nrm2(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasDznrm2 cublasDznrm2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasDznrm2_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    int64_t _4, double* _5), nrm2(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasDznrm2_64 cublasDznrm2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasGemmBatchedEx, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const void* _7, const void*const* _8, cudaDataType _9, int _10, const void*const* _11,
    cudaDataType _12, int _13, const void* _14, void*const* _15, cudaDataType _16, int _17, int _18,
    cublasComputeType_t _19, cublasGemmAlgo_t _20), gemm_batched_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmBatchedEx_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const void* _7, const void*const* _8, cudaDataType _9, int64_t _10,
    const void*const* _11, cudaDataType _12, int64_t _13, const void* _14, void*const* _15, cudaDataType _16,
    int64_t _17, int64_t _18, cublasComputeType_t _19, cublasGemmAlgo_t _20), gemm_batched_ex(_1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmEx, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const void* _7, const void* _8, cudaDataType _9, int _10, const void* _11, cudaDataType _12,
    int _13, const void* _14, void* _15, cudaDataType _16, int _17, cublasComputeType_t _18, cublasGemmAlgo_t _19),
    gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmEx_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const void* _7, const void* _8, cudaDataType _9, int64_t _10, const void* _11,
    cudaDataType _12, int64_t _13, const void* _14, void* _15, cudaDataType _16, int64_t _17, cublasComputeType_t _18,
    cublasGemmAlgo_t _19), gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18,
    _19))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmGroupedBatchedEx, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int* _4, const int* _5, const int* _6, const void* _7, const void*const* _8,
    cudaDataType_t _9, const int* _10, const void*const* _11, cudaDataType_t _12, const int* _13, const void* _14,
    void*const* _15, cudaDataType_t _16, const int* _17, int _18, const int* _19, cublasComputeType_t _20),
    gemm_grouped_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmGroupedBatchedEx_64, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int64_t* _4, const int64_t* _5, const int64_t* _6, const void* _7,
    const void*const* _8, cudaDataType_t _9, const int64_t* _10, const void*const* _11, cudaDataType_t _12,
    const int64_t* _13, const void* _14, void*const* _15, cudaDataType_t _16, const int64_t* _17, int64_t _18,
    const int64_t* _19, cublasComputeType_t _20), gemm_grouped_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmStridedBatchedEx, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const void* _7, const void* _8, cudaDataType _9, int _10,
    long long _11, const void* _12, cudaDataType _13, int _14, long long _15, const void* _16, void* _17,
    cudaDataType _18, int _19, long long _20, int _21, cublasComputeType_t _22, cublasGemmAlgo_t _23),
    gemm_strided_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20, _21, _22,
    _23))
DECUDA_ROUTINE(cublasStatus_t, cublasGemmStridedBatchedEx_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const void* _7, const void* _8, cudaDataType _9,
    int64_t _10, long long _11, const void* _12, cudaDataType _13, int64_t _14, long long _15, const void* _16,
    void* _17, cudaDataType _18, int64_t _19, long long _20, int64_t _21, cublasComputeType_t _22,
    cublasGemmAlgo_t _23), gemm_strided_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17,
    _18, _19, _20, _21, _22, _23))
DECUDA_ROUTINE(cublasStatus_t, cublasGetAtomicsMode, (cublasHandle_t _1, cublasAtomicsMode_t* _2), get_atomics_mode(_1,
    _2))
DECUDA_QUERY(size_t, cublasGetCudartVersion, (void), runtime_version())
DECUDA_ROUTINE(cublasStatus_t, cublasGetMathMode, (cublasHandle_t _1, cublasMath_t* _2), get_math_mode(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasGetMatrix, (int _1, int _2, int _3, const void* _4, int _5, void* _6, int _7),
    copy_matrix(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasGetMatrix_64, (int64_t _1, int64_t _2, int64_t _3, const void* _4, int64_t _5,
    void* _6, int64_t _7), copy_matrix(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasGetMatrixAsync, (int _1, int _2, int _3, const void* _4, int _5, void* _6, int _7,
    cudaStream_t _8), copy_matrix_async(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasGetMatrixAsync_64, (int64_t _1, int64_t _2, int64_t _3, const void* _4, int64_t _5,
    void* _6, int64_t _7, cudaStream_t _8), copy_matrix_async(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasGetPointerMode_v2, (cublasHandle_t _1, cublasPointerMode_t* _2),
    get_pointer_mode(_1, _2))
#define cublasGetPointerMode cublasGetPointerMode_v2
DECUDA_ROUTINE(cublasStatus_t, cublasGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasGetSmCountTarget, (cublasHandle_t _1, int* _2), get_multiprocessors(_1, _2))
DECUDA_QUERY(const char*, cublasGetStatusName, (cublasStatus_t _1), status_name(_1))
DECUDA_QUERY(const char*, cublasGetStatusString, (cublasStatus_t _1), status_string(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasGetStream_v2, (cublasHandle_t _1, cudaStream_t* _2), get_stream(_1, _2))
#define cublasGetStream cublasGetStream_v2
DECUDA_ROUTINE(cublasStatus_t, cublasGetVector, (int _1, int _2, const void* _3, int _4, void* _5, int _6),
    copy_vector(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasGetVector_64, (int64_t _1, int64_t _2, const void* _3, int64_t _4, void* _5,
    int64_t _6), copy_vector(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasGetVectorAsync, (int _1, int _2, const void* _3, int _4, void* _5, int _6,
    cudaStream_t _7), copy_vector_async(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasGetVectorAsync_64, (int64_t _1, int64_t _2, const void* _3, int64_t _4, void* _5,
    int64_t _6, cudaStream_t _7), copy_vector_async(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasGetVersion_v2, (cublasHandle_t _1, int* _2), get_version(_1, _2))
#define cublasGetVersion cublasGetVersion_v2
DECUDA_ROUTINE(cublasStatus_t, cublasHgemm, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const __half* _7, const __half* _8, int _9, const __half* _10, int _11, const __half* _12,
    __half* _13, int _14), gemm(CUDA_R_16F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasHgemm_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const __half* _7, const __half* _8, int64_t _9, const __half* _10, int64_t _11,
    const __half* _12, __half* _13, int64_t _14), gemm(CUDA_R_16F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasHgemmBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const __half* _7, const __half*const* _8, int _9, const __half*const* _10, int _11,
    const __half* _12, __half*const* _13, int _14, int _15), gemm_batched(CUDA_R_16F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasHgemmBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const __half* _7, const __half*const* _8, int64_t _9, const __half*const* _10,
    int64_t _11, const __half* _12, __half*const* _13, int64_t _14, int64_t _15), gemm_batched(CUDA_R_16F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasHgemmStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const __half* _7, const __half* _8, int _9, long long _10,
    const __half* _11, int _12, long long _13, const __half* _14, __half* _15, int _16, long long _17, int _18),
    gemm_strided(CUDA_R_16F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasHgemmStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const __half* _7, const __half* _8, int64_t _9,
    long long _10, const __half* _11, int64_t _12, long long _13, const __half* _14, __half* _15, int64_t _16,
    long long _17, int64_t _18), gemm_strided(CUDA_R_16F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasIamaxEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    int* _6), iamax_ex(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasIamaxEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, int64_t* _6), iamax_ex(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasIaminEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    int* _6), iamin_ex(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasIaminEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, int64_t* _6), iamin_ex(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasIcamax_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4, int* _5),
    iamax(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasIcamax cublasIcamax_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIcamax_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    int64_t* _5), iamax(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasIcamax_64 cublasIcamax_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIcamin_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4, int* _5),
    iamin(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasIcamin cublasIcamin_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIcamin_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    int64_t* _5), iamin(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasIcamin_64 cublasIcamin_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIdamax_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, int* _5),
    iamax(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasIdamax cublasIdamax_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIdamax_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    int64_t* _5), iamax(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasIdamax_64 cublasIdamax_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIdamin_v2, (cublasHandle_t _1, int _2, const double* _3, int _4, int* _5),
    iamin(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasIdamin cublasIdamin_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIdamin_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3, int64_t _4,
    int64_t* _5), iamin(CUDA_R_64F, _1, _2, _3, _4, _5))
#define cublasIdamin_64 cublasIdamin_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIsamax_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, int* _5),
    iamax(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasIsamax cublasIsamax_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIsamax_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    int64_t* _5), iamax(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasIsamax_64 cublasIsamax_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIsamin_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, int* _5),
    iamin(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasIsamin cublasIsamin_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIsamin_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    int64_t* _5), iamin(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasIsamin_64 cublasIsamin_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIzamax_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4, int* _5),
    iamax(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasIzamax cublasIzamax_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIzamax_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    int64_t _4, int64_t* _5), iamax(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasIzamax_64 cublasIzamax_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasIzamin_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4, int* _5),
    iamin(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasIzamin cublasIzamin_v2
DECUDA_ROUTINE(cublasStatus_t, cublasIzamin_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    int64_t _4, int64_t* _5), iamin(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasIzamin_64 cublasIzamin_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasLoggerConfigure, (int _1, int _2, int _3, const char* _4), configure_logger(_1, _2,
    _3, _4))
DECUDA_ROUTINE(cublasStatus_t, cublasLtCreate, (cublasLtHandle_t* _1), create(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtDestroy, (cublasLtHandle_t _1), destroy_light(_1))
DECUDA_QUERY(size_t, cublasLtGetCudartVersion, (void), runtime_version())
DECUDA_ROUTINE(cublasStatus_t, cublasLtGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_QUERY(const char*, cublasLtGetStatusName, (cublasStatus_t _1), status_name(_1))
DECUDA_QUERY(const char*, cublasLtGetStatusString, (cublasStatus_t _1), status_string(_1))
DECUDA_QUERY(size_t, cublasLtGetVersion, (void), version())
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmul, (cublasLtHandle_t _1, cublasLtMatmulDesc_t _2, const void* _3,
    const void* _4, cublasLtMatrixLayout_t _5, const void* _6, cublasLtMatrixLayout_t _7, const void* _8,
    const void* _9, cublasLtMatrixLayout_t _10, void* _11, cublasLtMatrixLayout_t _12, const cublasLtMatmulAlgo_t* _13,
    void* _14, size_t _15, cudaStream_t _16), light_matmul(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulAlgoCheck, (cublasLtHandle_t _1, cublasLtMatmulDesc_t _2,
    cublasLtMatrixLayout_t _3, cublasLtMatrixLayout_t _4, cublasLtMatrixLayout_t _5, cublasLtMatrixLayout_t _6,
    const cublasLtMatmulAlgo_t* _7, cublasLtMatmulHeuristicResult_t* _8), check_algorithm(_1, _2, _3, _4, _5, _6, _7,
    _8))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulAlgoGetHeuristic, (cublasLtHandle_t _1, cublasLtMatmulDesc_t _2,
    cublasLtMatrixLayout_t _3, cublasLtMatrixLayout_t _4, cublasLtMatrixLayout_t _5, cublasLtMatrixLayout_t _6,
    cublasLtMatmulPreference_t _7, int _8, cublasLtMatmulHeuristicResult_t* _9, int* _10), suggest_algorithms(_1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulDescCreate, (cublasLtMatmulDesc_t* _1, cublasComputeType_t _2,
    cudaDataType_t _3), create_descriptor(_1, _2, _3))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulDescDestroy, (cublasLtMatmulDesc_t _1), destroy_descriptor(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulDescGetAttribute, (cublasLtMatmulDesc_t _1,
    cublasLtMatmulDescAttributes_t _2, void* _3, size_t _4, size_t* _5), get_attribute(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulDescInit, (cublasLtMatmulDesc_t _1, cublasComputeType_t _2,
    cudaDataType_t _3), initialise(_1, _2, _3))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulDescSetAttribute, (cublasLtMatmulDesc_t _1,
    cublasLtMatmulDescAttributes_t _2, const void* _3, size_t _4), set_attribute(_1, _2, _3, _4))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulPreferenceCreate, (cublasLtMatmulPreference_t* _1), create_descriptor(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulPreferenceDestroy, (cublasLtMatmulPreference_t _1), destroy_descriptor(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulPreferenceGetAttribute, (cublasLtMatmulPreference_t _1,
    cublasLtMatmulPreferenceAttributes_t _2, void* _3, size_t _4, size_t* _5), get_attribute(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulPreferenceInit, (cublasLtMatmulPreference_t _1), initialise(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatmulPreferenceSetAttribute, (cublasLtMatmulPreference_t _1,
    cublasLtMatmulPreferenceAttributes_t _2, const void* _3, size_t _4), set_attribute(_1, _2, _3, _4))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixLayoutCreate, (cublasLtMatrixLayout_t* _1, cudaDataType _2, uint64_t _3,
    uint64_t _4, int64_t _5), create_descriptor(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixLayoutDestroy, (cublasLtMatrixLayout_t _1), destroy_descriptor(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixLayoutGetAttribute, (cublasLtMatrixLayout_t _1,
    cublasLtMatrixLayoutAttribute_t _2, void* _3, size_t _4, size_t* _5), get_attribute(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixLayoutInit, (cublasLtMatrixLayout_t _1, cudaDataType _2, uint64_t _3,
    uint64_t _4, int64_t _5), initialise(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixLayoutSetAttribute, (cublasLtMatrixLayout_t _1,
    cublasLtMatrixLayoutAttribute_t _2, const void* _3, size_t _4), set_attribute(_1, _2, _3, _4))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransform, (cublasLtHandle_t _1, cublasLtMatrixTransformDesc_t _2,
    const void* _3, const void* _4, cublasLtMatrixLayout_t _5, const void* _6, const void* _7,
    cublasLtMatrixLayout_t _8, void* _9, cublasLtMatrixLayout_t _10, cudaStream_t _11), transform(_1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransformDescCreate, (cublasLtMatrixTransformDesc_t* _1, cudaDataType _2),
    create_descriptor(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransformDescDestroy, (cublasLtMatrixTransformDesc_t _1),
    destroy_descriptor(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransformDescGetAttribute, (cublasLtMatrixTransformDesc_t _1,
    cublasLtMatrixTransformDescAttributes_t _2, void* _3, size_t _4, size_t* _5), get_attribute(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransformDescInit, (cublasLtMatrixTransformDesc_t _1, cudaDataType _2),
    initialise(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasLtMatrixTransformDescSetAttribute, (cublasLtMatrixTransformDesc_t _1,
    cublasLtMatrixTransformDescAttributes_t _2, const void* _3, size_t _4), set_attribute(_1, _2, _3, _4))
DECUDA_ROUTINE(cublasStatus_t, cublasNrm2Ex, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, int _5,
    void* _6, cudaDataType _7, cudaDataType _8), nrm2_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasNrm2Ex_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    int64_t _5, void* _6, cudaDataType _7, cudaDataType _8), nrm2_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasSasum_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, float* _5),
    asum(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSasum cublasSasum_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSasum_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    float* _5), asum(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSasum_64 cublasSasum_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSaxpy_v2, (cublasHandle_t _1, int _2, const float* _3, const float* _4, int _5,
    float* _6, int _7), axpy(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSaxpy cublasSaxpy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSaxpy_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, const float* _4,
    int64_t _5, float* _6, int64_t _7), axpy(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSaxpy_64 cublasSaxpy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasScalEx, (cublasHandle_t _1, int _2, const void* _3, cudaDataType _4, void* _5,
    cudaDataType _6, int _7, cudaDataType _8), scal_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasScalEx_64, (cublasHandle_t _1, int64_t _2, const void* _3, cudaDataType _4,
    void* _5, cudaDataType _6, int64_t _7, cudaDataType _8), scal_ex(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasScasum_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4, float* _5),
    asum(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasScasum cublasScasum_v2
DECUDA_ROUTINE(cublasStatus_t, cublasScasum_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    float* _5), asum(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasScasum_64 cublasScasum_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasScnrm2_v2, (cublasHandle_t _1, int _2, const cuComplex* _3, int _4, float* _5),
    nrm2(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasScnrm2 cublasScnrm2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasScnrm2_v2_64, (cublasHandle_t _1, int64_t _2, const cuComplex* _3, int64_t _4,
    float* _5), nrm2(CUDA_C_32F, _1, _2, _3, _4, _5))
#define cublasScnrm2_64 cublasScnrm2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasScopy_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, float* _5, int _6),
    copy(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
#define cublasScopy cublasScopy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasScopy_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    float* _5, int64_t _6), copy(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
#define cublasScopy_64 cublasScopy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSdgmm, (cublasHandle_t _1, cublasSideMode_t _2, int _3, int _4, const float* _5,
    int _6, const float* _7, int _8, float* _9, int _10), dgmm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasSdgmm_64, (cublasHandle_t _1, cublasSideMode_t _2, int64_t _3, int64_t _4,
    const float* _5, int64_t _6, const float* _7, int64_t _8, float* _9, int64_t _10), dgmm(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasSdot_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, const float* _5,
    int _6, float* _7), dotu(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSdot cublasSdot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSdot_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    const float* _5, int64_t _6, float* _7), dotu(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSdot_64 cublasSdot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSetAtomicsMode, (cublasHandle_t _1, cublasAtomicsMode_t _2), set_atomics_mode(_1,
    _2))
DECUDA_ROUTINE(cublasStatus_t, cublasSetMathMode, (cublasHandle_t _1, cublasMath_t _2), set_math_mode(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasSetMatrix, (int _1, int _2, int _3, const void* _4, int _5, void* _6, int _7),
    copy_matrix(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasSetMatrix_64, (int64_t _1, int64_t _2, int64_t _3, const void* _4, int64_t _5,
    void* _6, int64_t _7), copy_matrix(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasSetMatrixAsync, (int _1, int _2, int _3, const void* _4, int _5, void* _6, int _7,
    cudaStream_t _8), copy_matrix_async(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasSetMatrixAsync_64, (int64_t _1, int64_t _2, int64_t _3, const void* _4, int64_t _5,
    void* _6, int64_t _7, cudaStream_t _8), copy_matrix_async(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasSetPointerMode_v2, (cublasHandle_t _1, cublasPointerMode_t _2),
    set_pointer_mode(_1, _2))
#define cublasSetPointerMode cublasSetPointerMode_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSetSmCountTarget, (cublasHandle_t _1, int _2), set_multiprocessors(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasSetStream_v2, (cublasHandle_t _1, cudaStream_t _2), set_stream(_1, _2))
#define cublasSetStream cublasSetStream_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSetVector, (int _1, int _2, const void* _3, int _4, void* _5, int _6),
    copy_vector(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasSetVector_64, (int64_t _1, int64_t _2, const void* _3, int64_t _4, void* _5,
    int64_t _6), copy_vector(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasSetVectorAsync, (int _1, int _2, const void* _3, int _4, void* _5, int _6,
    cudaStream_t _7), copy_vector_async(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasSetVectorAsync_64, (int64_t _1, int64_t _2, const void* _3, int64_t _4, void* _5,
    int64_t _6, cudaStream_t _7), copy_vector_async(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasSetWorkspace_v2, (cublasHandle_t _1, void* _2, size_t _3), set_workspace(_1, _2,
    _3))
#define cublasSetWorkspace cublasSetWorkspace_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSgbmv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5, int _6,
    const float* _7, const float* _8, int _9, const float* _10, int _11, const float* _12, float* _13, int _14),
    gbmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasSgbmv cublasSgbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSgbmv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    int64_t _5, int64_t _6, const float* _7, const float* _8, int64_t _9, const float* _10, int64_t _11,
    const float* _12, float* _13, int64_t _14), gbmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14))
#define cublasSgbmv_64 cublasSgbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSgeam, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, const float* _6, const float* _7, int _8, const float* _9, const float* _10, int _11, float* _12, int _13),
    geam(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasSgeam_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const float* _6, const float* _7, int64_t _8, const float* _9, const float* _10,
    int64_t _11, float* _12, int64_t _13), geam(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasSgelsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5,
    float*const* _6, int _7, float*const* _8, int _9, int* _10, int* _11, int _12), gels_batched(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemm_v2, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const float* _7, const float* _8, int _9, const float* _10, int _11, const float* _12, float* _13,
    int _14), gemm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasSgemm cublasSgemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSgemm_v2_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const float* _7, const float* _8, int64_t _9, const float* _10, int64_t _11,
    const float* _12, float* _13, int64_t _14), gemm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14))
#define cublasSgemm_64 cublasSgemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const float* _7, const float*const* _8, int _9, const float*const* _10, int _11,
    const float* _12, float*const* _13, int _14, int _15), gemm_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const float* _7, const float*const* _8, int64_t _9, const float*const* _10,
    int64_t _11, const float* _12, float*const* _13, int64_t _14, int64_t _15), gemm_batched(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmEx, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const float* _7, const void* _8, cudaDataType _9, int _10, const void* _11, cudaDataType _12,
    int _13, const float* _14, void* _15, cudaDataType _16, int _17), gemm_ex(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmEx_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const float* _7, const void* _8, cudaDataType _9, int64_t _10, const void* _11,
    cudaDataType _12, int64_t _13, const float* _14, void* _15, cudaDataType _16, int64_t _17), gemm_ex(_1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmGroupedBatched, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int* _4, const int* _5, const int* _6, const float* _7, const float*const* _8,
    const int* _9, const float*const* _10, const int* _11, const float* _12, float*const* _13, const int* _14, int _15,
    const int* _16), gemm_grouped(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmGroupedBatched_64, (cublasHandle_t _1, const cublasOperation_t* _2,
    const cublasOperation_t* _3, const int64_t* _4, const int64_t* _5, const int64_t* _6, const float* _7,
    const float*const* _8, const int64_t* _9, const float*const* _10, const int64_t* _11, const float* _12,
    float*const* _13, const int64_t* _14, int64_t _15, const int64_t* _16), gemm_grouped(CUDA_R_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const float* _7, const float* _8, int _9, long long _10,
    const float* _11, int _12, long long _13, const float* _14, float* _15, int _16, long long _17, int _18),
    gemm_strided(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemmStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const float* _7, const float* _8, int64_t _9,
    long long _10, const float* _11, int64_t _12, long long _13, const float* _14, float* _15, int64_t _16,
    long long _17, int64_t _18), gemm_strided(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14,
    _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const float* _5, const float* _6, int _7, const float* _8, int _9, const float* _10, float* _11, int _12),
    gemv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasSgemv cublasSgemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSgemv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const float* _5, const float* _6, int64_t _7, const float* _8, int64_t _9, const float* _10, float* _11,
    int64_t _12), gemv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasSgemv_64 cublasSgemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSgemvBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const float* _5, const float*const* _6, int _7, const float*const* _8, int _9, const float* _10, float*const* _11,
    int _12, int _13), gemv_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemvBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const float* _5, const float*const* _6, int64_t _7, const float*const* _8, int64_t _9, const float* _10,
    float*const* _11, int64_t _12, int64_t _13), gemv_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemvStridedBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const float* _5, const float* _6, int _7, long long _8, const float* _9, int _10, long long _11, const float* _12,
    float* _13, int _14, long long _15, int _16), gemv_strided(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasSgemvStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3,
    int64_t _4, const float* _5, const float* _6, int64_t _7, long long _8, const float* _9, int64_t _10, long long _11,
    const float* _12, float* _13, int64_t _14, long long _15, int64_t _16), gemv_strided(CUDA_R_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasSgeqrfBatched, (cublasHandle_t _1, int _2, int _3, float*const* _4, int _5,
    float*const* _6, int* _7, int _8), geqrf_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasSger_v2, (cublasHandle_t _1, int _2, int _3, const float* _4, const float* _5,
    int _6, const float* _7, int _8, float* _9, int _10), geru(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasSger cublasSger_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSger_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, const float* _7, int64_t _8, float* _9, int64_t _10), geru(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasSger_64 cublasSger_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSgetrfBatched, (cublasHandle_t _1, int _2, float*const* _3, int _4, int* _5,
    int* _6, int _7), getrf_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasSgetriBatched, (cublasHandle_t _1, int _2, const float*const* _3, int _4,
    const int* _5, float*const* _6, int _7, int* _8, int _9), getri_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9))
DECUDA_ROUTINE(cublasStatus_t, cublasSgetrsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const float*const* _5, int _6, const int* _7, float*const* _8, int _9, int* _10, int _11), getrs_batched(CUDA_R_32F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasSmatinvBatched, (cublasHandle_t _1, int _2, const float*const* _3, int _4,
    float*const* _5, int _6, int* _7, int _8), matinv_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasSnrm2_v2, (cublasHandle_t _1, int _2, const float* _3, int _4, float* _5),
    nrm2(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSnrm2 cublasSnrm2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSnrm2_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, int64_t _4,
    float* _5), nrm2(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSnrm2_64 cublasSnrm2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSrot_v2, (cublasHandle_t _1, int _2, float* _3, int _4, float* _5, int _6,
    const float* _7, const float* _8), real_rot(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasSrot cublasSrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSrot_v2_64, (cublasHandle_t _1, int64_t _2, float* _3, int64_t _4, float* _5,
    int64_t _6, const float* _7, const float* _8), real_rot(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasSrot_64 cublasSrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSrotg_v2, (cublasHandle_t _1, float* _2, float* _3, float* _4, float* _5),
    rotg(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSrotg cublasSrotg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSrotm_v2, (cublasHandle_t _1, int _2, float* _3, int _4, float* _5, int _6,
    const float* _7), rotm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSrotm cublasSrotm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSrotm_v2_64, (cublasHandle_t _1, int64_t _2, float* _3, int64_t _4, float* _5,
    int64_t _6, const float* _7), rotm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSrotm_64 cublasSrotm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSrotmg_v2, (cublasHandle_t _1, float* _2, float* _3, float* _4, const float* _5,
    float* _6), rotmg(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
#define cublasSrotmg cublasSrotmg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, int _4, const float* _5,
    const float* _6, int _7, const float* _8, int _9, const float* _10, float* _11, int _12), hbmv(CUDA_R_32F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasSsbmv cublasSsbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, int64_t _4,
    const float* _5, const float* _6, int64_t _7, const float* _8, int64_t _9, const float* _10, float* _11,
    int64_t _12), hbmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasSsbmv_64 cublasSsbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSscal_v2, (cublasHandle_t _1, int _2, const float* _3, float* _4, int _5),
    scal(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSscal cublasSscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSscal_v2_64, (cublasHandle_t _1, int64_t _2, const float* _3, float* _4,
    int64_t _5), scal(CUDA_R_32F, _1, _2, _3, _4, _5))
#define cublasSscal_64 cublasSscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSspmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, const float* _6, int _7, const float* _8, float* _9, int _10), hpmv(CUDA_R_32F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10))
#define cublasSspmv cublasSspmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSspmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, const float* _6, int64_t _7, const float* _8, float* _9, int64_t _10), hpmv(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
#define cublasSspmv_64 cublasSspmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSspr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, int _6, float* _7), hpr(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSspr cublasSspr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSspr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, float* _7), hpr(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7))
#define cublasSspr_64 cublasSspr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSspr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, int _6, const float* _7, int _8, float* _9), hpr2(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasSspr2 cublasSspr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSspr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, const float* _7, int64_t _8, float* _9), hpr2(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9))
#define cublasSspr2_64 cublasSspr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSswap_v2, (cublasHandle_t _1, int _2, float* _3, int _4, float* _5, int _6),
    swap(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
#define cublasSswap cublasSswap_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSswap_v2_64, (cublasHandle_t _1, int64_t _2, float* _3, int64_t _4, float* _5,
    int64_t _6), swap(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
#define cublasSswap_64 cublasSswap_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsymm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const float* _6, const float* _7, int _8, const float* _9, int _10, const float* _11, float* _12, int _13),
    symm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasSsymm cublasSsymm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsymm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const float* _6, const float* _7, int64_t _8, const float* _9, int64_t _10,
    const float* _11, float* _12, int64_t _13), symm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
#define cublasSsymm_64 cublasSsymm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsymv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, int _6, const float* _7, int _8, const float* _9, float* _10, int _11), hemv(CUDA_R_32F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasSsymv cublasSsymv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsymv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, const float* _7, int64_t _8, const float* _9, float* _10, int64_t _11),
    hemv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasSsymv_64 cublasSsymv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, int _6, float* _7, int _8), her(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasSsyr cublasSsyr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, float* _7, int64_t _8), her(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasSsyr_64 cublasSsyr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    const float* _5, int _6, const float* _7, int _8, float* _9, int _10), her2(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10))
#define cublasSsyr2 cublasSsyr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const float* _4,
    const float* _5, int64_t _6, const float* _7, int64_t _8, float* _9, int64_t _10), her2(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasSsyr2_64 cublasSsyr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const float* _6, const float* _7, int _8, const float* _9, int _10, const float* _11, float* _12, int _13),
    syr2k(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasSsyr2k cublasSsyr2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsyr2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const float* _6, const float* _7, int64_t _8, const float* _9, int64_t _10,
    const float* _11, float* _12, int64_t _13), syr2k(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
#define cublasSsyr2k_64 cublasSsyr2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsyrk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const float* _6, const float* _7, int _8, const float* _9, float* _10, int _11), syrk(CUDA_R_32F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasSsyrk cublasSsyrk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasSsyrk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const float* _6, const float* _7, int64_t _8, const float* _9, float* _10, int64_t _11),
    syrk(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasSsyrk_64 cublasSsyrk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasSsyrkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const float* _6, const float* _7, int _8, const float* _9, int _10, const float* _11, float* _12, int _13),
    syrkx(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasSsyrkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const float* _6, const float* _7, int64_t _8, const float* _9, int64_t _10,
    const float* _11, float* _12, int64_t _13), syrkx(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasStbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const float* _7, int _8, float* _9, int _10), tbmv(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasStbmv cublasStbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const float* _7, int64_t _8, float* _9, int64_t _10), tbmv(CUDA_R_32F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasStbmv_64 cublasStbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStbsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const float* _7, int _8, float* _9, int _10), tbsv(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10))
#define cublasStbsv cublasStbsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStbsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const float* _7, int64_t _8, float* _9, int64_t _10), tbsv(CUDA_R_32F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasStbsv_64 cublasStbsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const float* _6, float* _7, int _8), tpmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasStpmv cublasStpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const float* _6, float* _7, int64_t _8), tpmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasStpmv_64 cublasStpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStpsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const float* _6, float* _7, int _8), tpsv(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasStpsv cublasStpsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStpsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const float* _6, float* _7, int64_t _8), tpsv(CUDA_R_32F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasStpsv_64 cublasStpsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStpttr, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4,
    float* _5, int _6), tpttr(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasStrmm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const float* _8, const float* _9, int _10,
    const float* _11, int _12, float* _13, int _14), trmm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
#define cublasStrmm cublasStrmm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStrmm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const float* _8, const float* _9, int64_t _10,
    const float* _11, int64_t _12, float* _13, int64_t _14), trmm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
#define cublasStrmm_64 cublasStrmm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStrmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const float* _6, int _7, float* _8, int _9), trmv(CUDA_R_32F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasStrmv cublasStrmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStrmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const float* _6, int64_t _7, float* _8, int64_t _9), trmv(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
#define cublasStrmv_64 cublasStrmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStrsm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const float* _8, const float* _9, int _10, float* _11,
    int _12), trsm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasStrsm cublasStrsm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStrsm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const float* _8, const float* _9, int64_t _10,
    float* _11, int64_t _12), trsm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasStrsm_64 cublasStrsm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStrsmBatched, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const float* _8, const float*const* _9, int _10,
    float*const* _11, int _12, int _13), trsm_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasStrsmBatched_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const float* _8, const float*const* _9,
    int64_t _10, float*const* _11, int64_t _12, int64_t _13), trsm_batched(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasStrsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const float* _6, int _7, float* _8, int _9), trsv(CUDA_R_32F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9))
#define cublasStrsv cublasStrsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasStrsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const float* _6, int64_t _7, float* _8, int64_t _9), trsv(CUDA_R_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
#define cublasStrsv_64 cublasStrsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasStrttp, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const float* _4, int _5,
    float* _6), trttp(CUDA_R_32F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCgemm, (cublasXtHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, size_t _6, const cuComplex* _7, const cuComplex* _8, size_t _9, const cuComplex* _10,
    size_t _11, const cuComplex* _12, cuComplex* _13, size_t _14), gemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtChemm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const cuComplex* _11, cuComplex* _12, size_t _13), hemm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCher2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const float* _11, cuComplex* _12, size_t _13), her2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCherk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const float* _6, const cuComplex* _7, size_t _8, const float* _9, cuComplex* _10, size_t _11),
    herk(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCherkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const float* _11, cuComplex* _12, size_t _13), herkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCreate, (cublasXtHandle_t* _1), create(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCsymm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const cuComplex* _11, cuComplex* _12, size_t _13), symm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCsyr2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const cuComplex* _11, cuComplex* _12, size_t _13), syr2k(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCsyrk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, cuComplex* _10,
    size_t _11), syrk(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCsyrkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuComplex* _6, const cuComplex* _7, size_t _8, const cuComplex* _9, size_t _10,
    const cuComplex* _11, cuComplex* _12, size_t _13), syrkx(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCtrmm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const cuComplex* _8, const cuComplex* _9,
    size_t _10, const cuComplex* _11, size_t _12, cuComplex* _13, size_t _14), trmm(CUDA_C_32F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtCtrsm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const cuComplex* _8, const cuComplex* _9,
    size_t _10, cuComplex* _11, size_t _12), trsm(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDestroy, (cublasXtHandle_t _1), destroy(_1))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDeviceSelect, (cublasXtHandle_t _1, int _2, int* _3), select_devices(_1, _2, _3))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDgemm, (cublasXtHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, size_t _6, const double* _7, const double* _8, size_t _9, const double* _10, size_t _11,
    const double* _12, double* _13, size_t _14), gemm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDsymm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const double* _6, const double* _7, size_t _8, const double* _9, size_t _10, const double* _11,
    double* _12, size_t _13), symm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDsyr2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const double* _6, const double* _7, size_t _8, const double* _9, size_t _10,
    const double* _11, double* _12, size_t _13), syr2k(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDsyrk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const double* _6, const double* _7, size_t _8, const double* _9, double* _10, size_t _11),
    syrk(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDsyrkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const double* _6, const double* _7, size_t _8, const double* _9, size_t _10,
    const double* _11, double* _12, size_t _13), syrkx(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12,
    _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDtrmm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const double* _8, const double* _9, size_t _10,
    const double* _11, size_t _12, double* _13, size_t _14), trmm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtDtrsm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const double* _8, const double* _9, size_t _10,
    double* _11, size_t _12), trsm(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasXtGetBlockDim, (cublasXtHandle_t _1, int* _2), get_block_size(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSetBlockDim, (cublasXtHandle_t _1, int _2), set_block_size(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSetPinningMemMode, (cublasXtHandle_t _1, cublasXtPinnedMemMode_t _2),
    set_pinning(_1, _2))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSgemm, (cublasXtHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, size_t _6, const float* _7, const float* _8, size_t _9, const float* _10, size_t _11,
    const float* _12, float* _13, size_t _14), gemm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSsymm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const float* _6, const float* _7, size_t _8, const float* _9, size_t _10, const float* _11, float* _12,
    size_t _13), symm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSsyr2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const float* _6, const float* _7, size_t _8, const float* _9, size_t _10, const float* _11,
    float* _12, size_t _13), syr2k(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSsyrk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const float* _6, const float* _7, size_t _8, const float* _9, float* _10, size_t _11),
    syrk(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtSsyrkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const float* _6, const float* _7, size_t _8, const float* _9, size_t _10, const float* _11,
    float* _12, size_t _13), syrkx(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtStrmm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const float* _8, const float* _9, size_t _10,
    const float* _11, size_t _12, float* _13, size_t _14), trmm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtStrsm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const float* _8, const float* _9, size_t _10,
    float* _11, size_t _12), trsm(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZgemm, (cublasXtHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, size_t _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, size_t _9,
    const cuDoubleComplex* _10, size_t _11, const cuDoubleComplex* _12, cuDoubleComplex* _13, size_t _14),
    gemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZhemm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9, size_t _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, size_t _13), hemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZher2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9,
    size_t _10, const double* _11, cuDoubleComplex* _12, size_t _13), her2k(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZherk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const double* _6, const cuDoubleComplex* _7, size_t _8, const double* _9,
    cuDoubleComplex* _10, size_t _11), herk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZherkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9,
    size_t _10, const double* _11, cuDoubleComplex* _12, size_t _13), herkx(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8,
    _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZsymm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, size_t _4,
    size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9, size_t _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, size_t _13), symm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZsyr2k, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9,
    size_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, size_t _13), syr2k(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZsyrk, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9,
    cuDoubleComplex* _10, size_t _11), syrk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZsyrkx, (cublasXtHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    size_t _4, size_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, size_t _8, const cuDoubleComplex* _9,
    size_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, size_t _13), syrkx(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZtrmm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const cuDoubleComplex* _8,
    const cuDoubleComplex* _9, size_t _10, const cuDoubleComplex* _11, size_t _12, cuDoubleComplex* _13, size_t _14),
    trmm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasXtZtrsm, (cublasXtHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, size_t _6, size_t _7, const cuDoubleComplex* _8,
    const cuDoubleComplex* _9, size_t _10, cuDoubleComplex* _11, size_t _12), trsm(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasZaxpy_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3,
    const cuDoubleComplex* _4, int _5, cuDoubleComplex* _6, int _7), axpy(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZaxpy cublasZaxpy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZaxpy_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    const cuDoubleComplex* _4, int64_t _5, cuDoubleComplex* _6, int64_t _7), axpy(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7))
#define cublasZaxpy_64 cublasZaxpy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZcopy_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4,
    cuDoubleComplex* _5, int _6), copy(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
#define cublasZcopy cublasZcopy_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZcopy_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3, int64_t _4,
    cuDoubleComplex* _5, int64_t _6), copy(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
#define cublasZcopy_64 cublasZcopy_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZdgmm, (cublasHandle_t _1, cublasSideMode_t _2, int _3, int _4,
    const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10),
    dgmm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasZdgmm_64, (cublasHandle_t _1, cublasSideMode_t _2, int64_t _3, int64_t _4,
    const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8, cuDoubleComplex* _9, int64_t _10),
    dgmm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cublasStatus_t, cublasZdotc_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4,
    const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7), dotc(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZdotc cublasZdotc_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZdotc_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3, int64_t _4,
    const cuDoubleComplex* _5, int64_t _6, cuDoubleComplex* _7), dotc(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZdotc_64 cublasZdotc_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZdotu_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3, int _4,
    const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7), dotu(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZdotu cublasZdotu_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZdotu_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3, int64_t _4,
    const cuDoubleComplex* _5, int64_t _6, cuDoubleComplex* _7), dotu(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZdotu_64 cublasZdotu_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZdrot_v2, (cublasHandle_t _1, int _2, cuDoubleComplex* _3, int _4,
    cuDoubleComplex* _5, int _6, const double* _7, const double* _8), real_rot(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
#define cublasZdrot cublasZdrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZdrot_v2_64, (cublasHandle_t _1, int64_t _2, cuDoubleComplex* _3, int64_t _4,
    cuDoubleComplex* _5, int64_t _6, const double* _7, const double* _8), real_rot(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasZdrot_64 cublasZdrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZdscal_v2, (cublasHandle_t _1, int _2, const double* _3, cuDoubleComplex* _4,
    int _5), real_scal(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasZdscal cublasZdscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZdscal_v2_64, (cublasHandle_t _1, int64_t _2, const double* _3,
    cuDoubleComplex* _4, int64_t _5), real_scal(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasZdscal_64 cublasZdscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgbmv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5, int _6,
    const cuDoubleComplex* _7, const cuDoubleComplex* _8, int _9, const cuDoubleComplex* _10, int _11,
    const cuDoubleComplex* _12, cuDoubleComplex* _13, int _14), gbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14))
#define cublasZgbmv cublasZgbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZgbmv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    int64_t _5, int64_t _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int64_t _9,
    const cuDoubleComplex* _10, int64_t _11, const cuDoubleComplex* _12, cuDoubleComplex* _13, int64_t _14),
    gbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasZgbmv_64 cublasZgbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgeam, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9,
    const cuDoubleComplex* _10, int _11, cuDoubleComplex* _12, int _13), geam(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZgeam_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    const cuDoubleComplex* _10, int64_t _11, cuDoubleComplex* _12, int64_t _13), geam(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZgelsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4, int _5,
    cuDoubleComplex*const* _6, int _7, cuDoubleComplex*const* _8, int _9, int* _10, int* _11, int _12),
    gels_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemm_v2, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int _9, const cuDoubleComplex* _10, int _11,
    const cuDoubleComplex* _12, cuDoubleComplex* _13, int _14), gemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14))
#define cublasZgemm cublasZgemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZgemm_v2_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int64_t _9,
    const cuDoubleComplex* _10, int64_t _11, const cuDoubleComplex* _12, cuDoubleComplex* _13, int64_t _14),
    gemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasZgemm_64 cublasZgemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgemm3m, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3, int _4,
    int _5, int _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int _9, const cuDoubleComplex* _10, int _11,
    const cuDoubleComplex* _12, cuDoubleComplex* _13, int _14), gemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemm3m_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int64_t _9,
    const cuDoubleComplex* _10, int64_t _11, const cuDoubleComplex* _12, cuDoubleComplex* _13, int64_t _14),
    gemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemmBatched, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int _4, int _5, int _6, const cuDoubleComplex* _7, const cuDoubleComplex*const* _8, int _9,
    const cuDoubleComplex*const* _10, int _11, const cuDoubleComplex* _12, cuDoubleComplex*const* _13, int _14,
    int _15), gemm_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemmBatched_64, (cublasHandle_t _1, cublasOperation_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, const cuDoubleComplex*const* _8, int64_t _9,
    const cuDoubleComplex*const* _10, int64_t _11, const cuDoubleComplex* _12, cuDoubleComplex*const* _13, int64_t _14,
    int64_t _15), gemm_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemmStridedBatched, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int _4, int _5, int _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8, int _9,
    long long _10, const cuDoubleComplex* _11, int _12, long long _13, const cuDoubleComplex* _14, cuDoubleComplex* _15,
    int _16, long long _17, int _18), gemm_strided(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemmStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2,
    cublasOperation_t _3, int64_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, const cuDoubleComplex* _8,
    int64_t _9, long long _10, const cuDoubleComplex* _11, int64_t _12, long long _13, const cuDoubleComplex* _14,
    cuDoubleComplex* _15, int64_t _16, long long _17, int64_t _18), gemm_strided(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemv_v2, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuDoubleComplex* _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8, int _9,
    const cuDoubleComplex* _10, cuDoubleComplex* _11, int _12), gemv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12))
#define cublasZgemv cublasZgemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZgemv_v2_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const cuDoubleComplex* _5, const cuDoubleComplex* _6, int64_t _7, const cuDoubleComplex* _8, int64_t _9,
    const cuDoubleComplex* _10, cuDoubleComplex* _11, int64_t _12), gemv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12))
#define cublasZgemv_64 cublasZgemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgemvBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuDoubleComplex* _5, const cuDoubleComplex*const* _6, int _7, const cuDoubleComplex*const* _8, int _9,
    const cuDoubleComplex* _10, cuDoubleComplex*const* _11, int _12, int _13), gemv_batched(CUDA_C_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemvBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3, int64_t _4,
    const cuDoubleComplex* _5, const cuDoubleComplex*const* _6, int64_t _7, const cuDoubleComplex*const* _8, int64_t _9,
    const cuDoubleComplex* _10, cuDoubleComplex*const* _11, int64_t _12, int64_t _13), gemv_batched(CUDA_C_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemvStridedBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuDoubleComplex* _5, const cuDoubleComplex* _6, int _7, long long _8, const cuDoubleComplex* _9, int _10,
    long long _11, const cuDoubleComplex* _12, cuDoubleComplex* _13, int _14, long long _15, int _16),
    gemv_strided(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasZgemvStridedBatched_64, (cublasHandle_t _1, cublasOperation_t _2, int64_t _3,
    int64_t _4, const cuDoubleComplex* _5, const cuDoubleComplex* _6, int64_t _7, long long _8,
    const cuDoubleComplex* _9, int64_t _10, long long _11, const cuDoubleComplex* _12, cuDoubleComplex* _13,
    int64_t _14, long long _15, int64_t _16), gemv_strided(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13, _14, _15, _16))
DECUDA_ROUTINE(cublasStatus_t, cublasZgeqrfBatched, (cublasHandle_t _1, int _2, int _3, cuDoubleComplex*const* _4,
    int _5, cuDoubleComplex*const* _6, int* _7, int _8), geqrf_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cublasStatus_t, cublasZgerc_v2, (cublasHandle_t _1, int _2, int _3, const cuDoubleComplex* _4,
    const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10),
    gerc(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZgerc cublasZgerc_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZgerc_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const cuDoubleComplex* _4,
    const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8, cuDoubleComplex* _9, int64_t _10),
    gerc(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZgerc_64 cublasZgerc_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgeru_v2, (cublasHandle_t _1, int _2, int _3, const cuDoubleComplex* _4,
    const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10),
    geru(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZgeru cublasZgeru_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZgeru_v2_64, (cublasHandle_t _1, int64_t _2, int64_t _3, const cuDoubleComplex* _4,
    const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8, cuDoubleComplex* _9, int64_t _10),
    geru(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZgeru_64 cublasZgeru_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZgetrfBatched, (cublasHandle_t _1, int _2, cuDoubleComplex*const* _3, int _4,
    int* _5, int* _6, int _7), getrf_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cublasStatus_t, cublasZgetriBatched, (cublasHandle_t _1, int _2, const cuDoubleComplex*const* _3, int _4,
    const int* _5, cuDoubleComplex*const* _6, int _7, int* _8, int _9), getri_batched(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9))
DECUDA_ROUTINE(cublasStatus_t, cublasZgetrsBatched, (cublasHandle_t _1, cublasOperation_t _2, int _3, int _4,
    const cuDoubleComplex*const* _5, int _6, const int* _7, cuDoubleComplex*const* _8, int _9, int* _10, int _11),
    getrs_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cublasStatus_t, cublasZhbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, int _4,
    const cuDoubleComplex* _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8, int _9,
    const cuDoubleComplex* _10, cuDoubleComplex* _11, int _12), hbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12))
#define cublasZhbmv cublasZhbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, int64_t _4,
    const cuDoubleComplex* _5, const cuDoubleComplex* _6, int64_t _7, const cuDoubleComplex* _8, int64_t _9,
    const cuDoubleComplex* _10, cuDoubleComplex* _11, int64_t _12), hbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12))
#define cublasZhbmv_64 cublasZhbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZhemm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, int _13), hemm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
#define cublasZhemm cublasZhemm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhemm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, int64_t _13), hemm(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasZhemm_64 cublasZhemm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZhemv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8,
    const cuDoubleComplex* _9, cuDoubleComplex* _10, int _11), hemv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11))
#define cublasZhemv cublasZhemv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhemv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8,
    const cuDoubleComplex* _9, cuDoubleComplex* _10, int64_t _11), hemv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11))
#define cublasZhemv_64 cublasZhemv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZher_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8), her(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasZher cublasZher_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZher_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const cuDoubleComplex* _5, int64_t _6, cuDoubleComplex* _7, int64_t _8), her(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
#define cublasZher_64 cublasZher_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZher2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8,
    cuDoubleComplex* _9, int _10), her2(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZher2 cublasZher2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZher2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8,
    cuDoubleComplex* _9, int64_t _10), her2(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZher2_64 cublasZher2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZher2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const double* _11, cuDoubleComplex* _12, int _13), her2k(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
#define cublasZher2k cublasZher2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZher2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const double* _11, cuDoubleComplex* _12, int64_t _13), her2k(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13))
#define cublasZher2k_64 cublasZher2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZherk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const double* _6, const cuDoubleComplex* _7, int _8, const double* _9, cuDoubleComplex* _10, int _11),
    herk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasZherk cublasZherk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZherk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const double* _6, const cuDoubleComplex* _7, int64_t _8, const double* _9,
    cuDoubleComplex* _10, int64_t _11), herk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasZherk_64 cublasZherk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZherkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const double* _11, cuDoubleComplex* _12, int _13), herkx(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11,
    _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZherkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const double* _11, cuDoubleComplex* _12, int64_t _13), herkx(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZhpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, const cuDoubleComplex* _6, int _7, const cuDoubleComplex* _8,
    cuDoubleComplex* _9, int _10), hpmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZhpmv cublasZhpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, const cuDoubleComplex* _6, int64_t _7,
    const cuDoubleComplex* _8, cuDoubleComplex* _9, int64_t _10), hpmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10))
#define cublasZhpmv_64 cublasZhpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZhpr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const double* _4,
    const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7), hpr(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZhpr cublasZhpr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhpr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3, const double* _4,
    const cuDoubleComplex* _5, int64_t _6, cuDoubleComplex* _7), hpr(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7))
#define cublasZhpr_64 cublasZhpr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZhpr2_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8,
    cuDoubleComplex* _9), hpr2(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZhpr2 cublasZhpr2_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZhpr2_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8,
    cuDoubleComplex* _9), hpr2(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZhpr2_64 cublasZhpr2_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZmatinvBatched, (cublasHandle_t _1, int _2, const cuDoubleComplex*const* _3,
    int _4, cuDoubleComplex*const* _5, int _6, int* _7, int _8), matinv_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7,
    _8))
DECUDA_ROUTINE(cublasStatus_t, cublasZrot_v2, (cublasHandle_t _1, int _2, cuDoubleComplex* _3, int _4,
    cuDoubleComplex* _5, int _6, const double* _7, const cuDoubleComplex* _8), rot(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8))
#define cublasZrot cublasZrot_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZrot_v2_64, (cublasHandle_t _1, int64_t _2, cuDoubleComplex* _3, int64_t _4,
    cuDoubleComplex* _5, int64_t _6, const double* _7, const cuDoubleComplex* _8), rot(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8))
#define cublasZrot_64 cublasZrot_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZrotg_v2, (cublasHandle_t _1, cuDoubleComplex* _2, cuDoubleComplex* _3, double* _4,
    cuDoubleComplex* _5), rotg(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasZrotg cublasZrotg_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZscal_v2, (cublasHandle_t _1, int _2, const cuDoubleComplex* _3,
    cuDoubleComplex* _4, int _5), scal(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasZscal cublasZscal_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZscal_v2_64, (cublasHandle_t _1, int64_t _2, const cuDoubleComplex* _3,
    cuDoubleComplex* _4, int64_t _5), scal(CUDA_C_64F, _1, _2, _3, _4, _5))
#define cublasZscal_64 cublasZscal_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZswap_v2, (cublasHandle_t _1, int _2, cuDoubleComplex* _3, int _4,
    cuDoubleComplex* _5, int _6), swap(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
#define cublasZswap cublasZswap_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZswap_v2_64, (cublasHandle_t _1, int64_t _2, cuDoubleComplex* _3, int64_t _4,
    cuDoubleComplex* _5, int64_t _6), swap(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
#define cublasZswap_64 cublasZswap_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsymm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, int _13), symm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
#define cublasZsymm cublasZsymm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZsymm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, int64_t _13), symm(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasZsymm_64 cublasZsymm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsymv_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int _6, const cuDoubleComplex* _7, int _8,
    const cuDoubleComplex* _9, cuDoubleComplex* _10, int _11), symv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11))
#define cublasZsymv cublasZsymv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZsymv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8,
    const cuDoubleComplex* _9, cuDoubleComplex* _10, int64_t _11), symv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11))
#define cublasZsymv_64 cublasZsymv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsyr_v2, (cublasHandle_t _1, cublasFillMode_t _2, int _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int _6, cuDoubleComplex* _7, int _8), syr(CUDA_C_64F, _1, _2,
    _3, _4, _5, _6, _7, _8))
#define cublasZsyr cublasZsyr_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZsyr_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, int64_t _3,
    const cuDoubleComplex* _4, const cuDoubleComplex* _5, int64_t _6, cuDoubleComplex* _7, int64_t _8), syr(CUDA_C_64F,
    _1, _2, _3, _4, _5, _6, _7, _8))
#define cublasZsyr_64 cublasZsyr_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsyr2k_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, int _13), syr2k(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
#define cublasZsyr2k cublasZsyr2k_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZsyr2k_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, int64_t _13), syr2k(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
#define cublasZsyr2k_64 cublasZsyr2k_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsyrk_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9,
    cuDoubleComplex* _10, int _11), syrk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasZsyrk cublasZsyrk_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZsyrk_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    cuDoubleComplex* _10, int64_t _11), syrk(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
#define cublasZsyrk_64 cublasZsyrk_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZsyrkx, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3, int _4,
    int _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int _8, const cuDoubleComplex* _9, int _10,
    const cuDoubleComplex* _11, cuDoubleComplex* _12, int _13), syrkx(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZsyrkx_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    int64_t _4, int64_t _5, const cuDoubleComplex* _6, const cuDoubleComplex* _7, int64_t _8, const cuDoubleComplex* _9,
    int64_t _10, const cuDoubleComplex* _11, cuDoubleComplex* _12, int64_t _13), syrkx(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZtbmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10),
    tbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZtbmv cublasZtbmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtbmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8, cuDoubleComplex* _9,
    int64_t _10), tbmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZtbmv_64 cublasZtbmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtbsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, int _6, const cuDoubleComplex* _7, int _8, cuDoubleComplex* _9, int _10),
    tbsv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZtbsv cublasZtbsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtbsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, int64_t _6, const cuDoubleComplex* _7, int64_t _8, cuDoubleComplex* _9,
    int64_t _10), tbsv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
#define cublasZtbsv_64 cublasZtbsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtpmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuDoubleComplex* _6, cuDoubleComplex* _7, int _8), tpmv(CUDA_C_64F, _1, _2, _3,
    _4, _5, _6, _7, _8))
#define cublasZtpmv cublasZtpmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtpmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuDoubleComplex* _6, cuDoubleComplex* _7, int64_t _8), tpmv(CUDA_C_64F, _1,
    _2, _3, _4, _5, _6, _7, _8))
#define cublasZtpmv_64 cublasZtpmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtpsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuDoubleComplex* _6, cuDoubleComplex* _7, int _8), tpsv(CUDA_C_64F, _1, _2, _3,
    _4, _5, _6, _7, _8))
#define cublasZtpsv cublasZtpsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtpsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuDoubleComplex* _6, cuDoubleComplex* _7, int64_t _8), tpsv(CUDA_C_64F, _1,
    _2, _3, _4, _5, _6, _7, _8))
#define cublasZtpsv_64 cublasZtpsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtpttr, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuDoubleComplex* _4,
    cuDoubleComplex* _5, int _6), tpttr(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cublasStatus_t, cublasZtrmm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuDoubleComplex* _8, const cuDoubleComplex* _9,
    int _10, const cuDoubleComplex* _11, int _12, cuDoubleComplex* _13, int _14), trmm(CUDA_C_64F, _1, _2, _3, _4, _5,
    _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasZtrmm cublasZtrmm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtrmm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuDoubleComplex* _8,
    const cuDoubleComplex* _9, int64_t _10, const cuDoubleComplex* _11, int64_t _12, cuDoubleComplex* _13, int64_t _14),
    trmm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
#define cublasZtrmm_64 cublasZtrmm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtrmv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuDoubleComplex* _6, int _7, cuDoubleComplex* _8, int _9), trmv(CUDA_C_64F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZtrmv cublasZtrmv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtrmv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuDoubleComplex* _6, int64_t _7, cuDoubleComplex* _8, int64_t _9),
    trmv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZtrmv_64 cublasZtrmv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsm_v2, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuDoubleComplex* _8, const cuDoubleComplex* _9,
    int _10, cuDoubleComplex* _11, int _12), trsm(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
#define cublasZtrsm cublasZtrsm_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsm_v2_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuDoubleComplex* _8,
    const cuDoubleComplex* _9, int64_t _10, cuDoubleComplex* _11, int64_t _12), trsm(CUDA_C_64F, _1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11, _12))
#define cublasZtrsm_64 cublasZtrsm_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsmBatched, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int _6, int _7, const cuDoubleComplex* _8,
    const cuDoubleComplex*const* _9, int _10, cuDoubleComplex*const* _11, int _12, int _13), trsm_batched(CUDA_C_64F,
    _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsmBatched_64, (cublasHandle_t _1, cublasSideMode_t _2, cublasFillMode_t _3,
    cublasOperation_t _4, cublasDiagType_t _5, int64_t _6, int64_t _7, const cuDoubleComplex* _8,
    const cuDoubleComplex*const* _9, int64_t _10, cuDoubleComplex*const* _11, int64_t _12, int64_t _13),
    trsm_batched(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsv_v2, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int _5, const cuDoubleComplex* _6, int _7, cuDoubleComplex* _8, int _9), trsv(CUDA_C_64F, _1,
    _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZtrsv cublasZtrsv_v2
DECUDA_ROUTINE(cublasStatus_t, cublasZtrsv_v2_64, (cublasHandle_t _1, cublasFillMode_t _2, cublasOperation_t _3,
    cublasDiagType_t _4, int64_t _5, const cuDoubleComplex* _6, int64_t _7, cuDoubleComplex* _8, int64_t _9),
    trsv(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
#define cublasZtrsv_64 cublasZtrsv_v2_64
DECUDA_ROUTINE(cublasStatus_t, cublasZtrttp, (cublasHandle_t _1, cublasFillMode_t _2, int _3, const cuDoubleComplex* _4,
    int _5, cuDoubleComplex* _6), trttp(CUDA_C_64F, _1, _2, _3, _4, _5, _6))
