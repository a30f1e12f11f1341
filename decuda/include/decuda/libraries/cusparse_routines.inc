// Written by scripts/api_tables, from the functions in cusparse/ and what they serve.
DECUDA_ROUTINE(cusparseStatus_t, cusparseAxpby, (cusparseHandle_t _1, const void* _2, cusparseConstSpVecDescr_t _3,
    const void* _4, cusparseDnVecDescr_t _5), add_vectors(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsrgeam2, (cusparseHandle_t _1, int _2, int _3, const cuComplex* _4,
    const cusparseMatDescr_t _5, int _6, const cuComplex* _7, const int* _8, const int* _9, const cuComplex* _10,
    const cusparseMatDescr_t _11, int _12, const cuComplex* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, cuComplex* _17, int* _18, int* _19, void* _20), add_matrices(CUDA_C_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsrgeam2_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3,
    const cuComplex* _4, const cusparseMatDescr_t _5, int _6, const cuComplex* _7, const int* _8, const int* _9,
    const cuComplex* _10, const cusparseMatDescr_t _11, int _12, const cuComplex* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, const cuComplex* _17, const int* _18, const int* _19, size_t* _20),
    typed_buffer_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19,
    _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsric02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    cuComplex* _5, const int* _6, const int* _7, csric02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_cholesky(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsric02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const cuComplex* _5, const int* _6, const int* _7, csric02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsric02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, cuComplex* _5, const int* _6, const int* _7, csric02Info_t _8, int* _9),
    typed_buffer_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsrilu02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    cuComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_lu(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsrilu02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const cuComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCcsrilu02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, cuComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8, int* _9),
    typed_buffer_size(CUDA_C_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCnnz, (cusparseHandle_t _1, cusparseDirection_t _2, int _3, int _4,
    const cusparseMatDescr_t _5, const cuComplex* _6, int _7, int* _8, int* _9), count_by_line(CUDA_C_32F, _1, _2, _3,
    _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstCooGet, (cusparseConstSpMatDescr_t _1, int64_t* _2, int64_t* _3,
    int64_t* _4, const void** _5, const void** _6, const void** _7, cusparseIndexType_t* _8, cusparseIndexBase_t* _9,
    cudaDataType* _10), get_coo(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstCscGet, (cusparseConstSpMatDescr_t _1, int64_t* _2, int64_t* _3,
    int64_t* _4, const void** _5, const void** _6, const void** _7, cusparseIndexType_t* _8, cusparseIndexType_t* _9,
    cusparseIndexBase_t* _10, cudaDataType* _11), get_compressed(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstCsrGet, (cusparseConstSpMatDescr_t _1, int64_t* _2, int64_t* _3,
    int64_t* _4, const void** _5, const void** _6, const void** _7, cusparseIndexType_t* _8, cusparseIndexType_t* _9,
    cusparseIndexBase_t* _10, cudaDataType* _11), get_compressed(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstDnMatGet, (cusparseConstDnMatDescr_t _1, int64_t* _2, int64_t* _3,
    int64_t* _4, const void** _5, cudaDataType* _6, cusparseOrder_t* _7), get_dense(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstDnMatGetValues, (cusparseConstDnMatDescr_t _1, const void** _2),
    get_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstDnVecGet, (cusparseConstDnVecDescr_t _1, int64_t* _2, const void** _3,
    cudaDataType* _4), get_dense_vector(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstDnVecGetValues, (cusparseConstDnVecDescr_t _1, const void** _2),
    get_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstSpMatGetValues, (cusparseConstSpMatDescr_t _1, const void** _2),
    get_sparse_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseConstSpVecGetValues, (cusparseConstSpVecDescr_t _1, const void** _2),
    get_sparse_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCooGet, (cusparseSpMatDescr_t _1, int64_t* _2, int64_t* _3, int64_t* _4,
    void** _5, void** _6, void** _7, cusparseIndexType_t* _8, cusparseIndexBase_t* _9, cudaDataType* _10), get_coo(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCooSetPointers, (cusparseSpMatDescr_t _1, void* _2, void* _3, void* _4),
    set_pointers(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCooSetStridedBatch, (cusparseSpMatDescr_t _1, int _2, int64_t _3),
    set_coo_batch(_1, _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreate, (cusparseHandle_t* _1), create(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstCoo, (cusparseConstSpMatDescr_t* _1, int64_t _2, int64_t _3,
    int64_t _4, const void* _5, const void* _6, const void* _7, cusparseIndexType_t _8, cusparseIndexBase_t _9,
    cudaDataType _10), create_coo(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstCsc, (cusparseConstSpMatDescr_t* _1, int64_t _2, int64_t _3,
    int64_t _4, const void* _5, const void* _6, const void* _7, cusparseIndexType_t _8, cusparseIndexType_t _9,
    cusparseIndexBase_t _10, cudaDataType _11), create_csc(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstCsr, (cusparseConstSpMatDescr_t* _1, int64_t _2, int64_t _3,
    int64_t _4, const void* _5, const void* _6, const void* _7, cusparseIndexType_t _8, cusparseIndexType_t _9,
    cusparseIndexBase_t _10, cudaDataType _11), create_csr(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstDnMat, (cusparseConstDnMatDescr_t* _1, int64_t _2, int64_t _3,
    int64_t _4, const void* _5, cudaDataType _6, cusparseOrder_t _7), create_dense(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstDnVec, (cusparseConstDnVecDescr_t* _1, int64_t _2, const void* _3,
    cudaDataType _4), create_dense_vector(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateConstSpVec, (cusparseConstSpVecDescr_t* _1, int64_t _2, int64_t _3,
    const void* _4, const void* _5, cusparseIndexType_t _6, cusparseIndexBase_t _7, cudaDataType _8),
    create_sparse_vector(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateCoo, (cusparseSpMatDescr_t* _1, int64_t _2, int64_t _3, int64_t _4,
    void* _5, void* _6, void* _7, cusparseIndexType_t _8, cusparseIndexBase_t _9, cudaDataType _10), create_coo(_1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateCsc, (cusparseSpMatDescr_t* _1, int64_t _2, int64_t _3, int64_t _4,
    void* _5, void* _6, void* _7, cusparseIndexType_t _8, cusparseIndexType_t _9, cusparseIndexBase_t _10,
    cudaDataType _11), create_csc(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateCsr, (cusparseSpMatDescr_t* _1, int64_t _2, int64_t _3, int64_t _4,
    void* _5, void* _6, void* _7, cusparseIndexType_t _8, cusparseIndexType_t _9, cusparseIndexBase_t _10,
    cudaDataType _11), create_csr(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateCsric02Info, (csric02Info_t* _1), create_factors(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateCsrilu02Info, (csrilu02Info_t* _1), create_factors(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateDnMat, (cusparseDnMatDescr_t* _1, int64_t _2, int64_t _3, int64_t _4,
    void* _5, cudaDataType _6, cusparseOrder_t _7), create_dense(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateDnVec, (cusparseDnVecDescr_t* _1, int64_t _2, void* _3, cudaDataType _4),
    create_dense_vector(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateIdentityPermutation, (cusparseHandle_t _1, int _2, int* _3), identity(_1,
    _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateMatDescr, (cusparseMatDescr_t* _1), create_properties(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCreateSpVec, (cusparseSpVecDescr_t* _1, int64_t _2, int64_t _3, void* _4,
    void* _5, cusparseIndexType_t _6, cusparseIndexBase_t _7, cudaDataType _8), create_sparse_vector(_1, _2, _3, _4, _5,
    _6, _7, _8))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCscGet, (cusparseSpMatDescr_t _1, int64_t* _2, int64_t* _3, int64_t* _4,
    void** _5, void** _6, void** _7, cusparseIndexType_t* _8, cusparseIndexType_t* _9, cusparseIndexBase_t* _10,
    cudaDataType* _11), get_compressed(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCscSetPointers, (cusparseSpMatDescr_t _1, void* _2, void* _3, void* _4),
    set_pointers(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCsr2cscEx2, (cusparseHandle_t _1, int _2, int _3, int _4, const void* _5,
    const int* _6, const int* _7, void* _8, int* _9, int* _10, cudaDataType _11, cusparseAction_t _12,
    cusparseIndexBase_t _13, cusparseCsr2CscAlg_t _14, void* _15), transpose(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10,
    _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCsr2cscEx2_bufferSize, (cusparseHandle_t _1, int _2, int _3, int _4,
    const void* _5, const int* _6, const int* _7, void* _8, int* _9, int* _10, cudaDataType _11, cusparseAction_t _12,
    cusparseIndexBase_t _13, cusparseCsr2CscAlg_t _14, size_t* _15), buffer_size(_1, _2, _3, _4, _5, _6, _7, _8, _9,
    _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCsrGet, (cusparseSpMatDescr_t _1, int64_t* _2, int64_t* _3, int64_t* _4,
    void** _5, void** _6, void** _7, cusparseIndexType_t* _8, cusparseIndexType_t* _9, cusparseIndexBase_t* _10,
    cudaDataType* _11), get_compressed(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCsrSetPointers, (cusparseSpMatDescr_t _1, void* _2, void* _3, void* _4),
    set_pointers(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseCsrSetStridedBatch, (cusparseSpMatDescr_t _1, int _2, int64_t _3, int64_t _4),
    set_csr_batch(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsrgeam2, (cusparseHandle_t _1, int _2, int _3, const double* _4,
    const cusparseMatDescr_t _5, int _6, const double* _7, const int* _8, const int* _9, const double* _10,
    const cusparseMatDescr_t _11, int _12, const double* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, double* _17, int* _18, int* _19, void* _20), add_matrices(CUDA_R_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsrgeam2_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3,
    const double* _4, const cusparseMatDescr_t _5, int _6, const double* _7, const int* _8, const int* _9,
    const double* _10, const cusparseMatDescr_t _11, int _12, const double* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, const double* _17, const int* _18, const int* _19, size_t* _20),
    typed_buffer_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19,
    _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsric02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    double* _5, const int* _6, const int* _7, csric02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_cholesky(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsric02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const double* _5, const int* _6, const int* _7, csric02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsric02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, double* _5, const int* _6, const int* _7, csric02Info_t _8, int* _9),
    typed_buffer_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsrilu02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    double* _5, const int* _6, const int* _7, csrilu02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_lu(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsrilu02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const double* _5, const int* _6, const int* _7, csrilu02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDcsrilu02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, double* _5, const int* _6, const int* _7, csrilu02Info_t _8, int* _9),
    typed_buffer_size(CUDA_R_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDenseToSparse_analysis, (cusparseHandle_t _1, cusparseConstDnMatDescr_t _2,
    cusparseSpMatDescr_t _3, cusparseDenseToSparseAlg_t _4, void* _5), count_entries(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDenseToSparse_bufferSize, (cusparseHandle_t _1, cusparseConstDnMatDescr_t _2,
    cusparseSpMatDescr_t _3, cusparseDenseToSparseAlg_t _4, size_t* _5), buffer_size(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDenseToSparse_convert, (cusparseHandle_t _1, cusparseConstDnMatDescr_t _2,
    cusparseSpMatDescr_t _3, cusparseDenseToSparseAlg_t _4, void* _5), to_sparse(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroy, (cusparseHandle_t _1), destroy(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroyCsric02Info, (csric02Info_t _1), destroy_factors(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroyCsrilu02Info, (csrilu02Info_t _1), destroy_factors(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroyDnMat, (cusparseConstDnMatDescr_t _1), destroy_dense(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroyDnVec, (cusparseConstDnVecDescr_t _1), destroy_dense(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroyMatDescr, (cusparseMatDescr_t _1), destroy_properties(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroySpMat, (cusparseConstSpMatDescr_t _1), destroy_sparse(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDestroySpVec, (cusparseConstSpVecDescr_t _1), destroy_sparse(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnMatGet, (cusparseDnMatDescr_t _1, int64_t* _2, int64_t* _3, int64_t* _4,
    void** _5, cudaDataType* _6, cusparseOrder_t* _7), get_dense(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnMatGetValues, (cusparseDnMatDescr_t _1, void** _2), get_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnMatSetStridedBatch, (cusparseDnMatDescr_t _1, int _2, int64_t _3),
    set_dense_batch(_1, _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnMatSetValues, (cusparseDnMatDescr_t _1, void* _2), set_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnVecGet, (cusparseDnVecDescr_t _1, int64_t* _2, void** _3, cudaDataType* _4),
    get_dense_vector(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnVecGetValues, (cusparseDnVecDescr_t _1, void** _2), get_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnVecSetValues, (cusparseDnVecDescr_t _1, void* _2), set_dense_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseDnnz, (cusparseHandle_t _1, cusparseDirection_t _2, int _3, int _4,
    const cusparseMatDescr_t _5, const double* _6, int _7, int* _8, int* _9), count_by_line(CUDA_R_64F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseGather, (cusparseHandle_t _1, cusparseConstDnVecDescr_t _2,
    cusparseSpVecDescr_t _3), gather(_1, _2, _3))
DECUDA_QUERY(const char*, cusparseGetErrorName, (cusparseStatus_t _1), status_name(_1))
DECUDA_QUERY(const char*, cusparseGetErrorString, (cusparseStatus_t _1), status_name(_1))
DECUDA_QUERY(cusparseDiagType_t, cusparseGetMatDiagType, (const cusparseMatDescr_t _1), get_diagonal(_1))
DECUDA_QUERY(cusparseFillMode_t, cusparseGetMatFillMode, (const cusparseMatDescr_t _1), get_fill(_1))
DECUDA_QUERY(cusparseIndexBase_t, cusparseGetMatIndexBase, (const cusparseMatDescr_t _1), get_base(_1))
DECUDA_QUERY(cusparseMatrixType_t, cusparseGetMatType, (const cusparseMatDescr_t _1), get_type(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseGetPointerMode, (cusparseHandle_t _1, cusparsePointerMode_t* _2),
    get_pointer_mode(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseGetStream, (cusparseHandle_t _1, cudaStream_t* _2), get_stream(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseGetVersion, (cusparseHandle_t _1, int* _2), get_version(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSDDMM, (cusparseHandle_t _1, cusparseOperation_t _2, cusparseOperation_t _3,
    const void* _4, cusparseConstDnMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7, cusparseSpMatDescr_t _8,
    cudaDataType _9, cusparseSDDMMAlg_t _10, void* _11), sample_product(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSDDMM_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstDnMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7,
    cusparseSpMatDescr_t _8, cudaDataType _9, cusparseSDDMMAlg_t _10, size_t* _11), buffer_size(_1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSDDMM_preprocess, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstDnMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7,
    cusparseSpMatDescr_t _8, cudaDataType _9, cusparseSDDMMAlg_t _10, void* _11), preprocess(_1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScatter, (cusparseHandle_t _1, cusparseConstSpVecDescr_t _2,
    cusparseDnVecDescr_t _3), scatter(_1, _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsrgeam2, (cusparseHandle_t _1, int _2, int _3, const float* _4,
    const cusparseMatDescr_t _5, int _6, const float* _7, const int* _8, const int* _9, const float* _10,
    const cusparseMatDescr_t _11, int _12, const float* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, float* _17, int* _18, int* _19, void* _20), add_matrices(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsrgeam2_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3, const float* _4,
    const cusparseMatDescr_t _5, int _6, const float* _7, const int* _8, const int* _9, const float* _10,
    const cusparseMatDescr_t _11, int _12, const float* _13, const int* _14, const int* _15,
    const cusparseMatDescr_t _16, const float* _17, const int* _18, const int* _19, size_t* _20),
    typed_buffer_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19,
    _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsric02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    float* _5, const int* _6, const int* _7, csric02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_cholesky(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsric02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const float* _5, const int* _6, const int* _7, csric02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsric02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, float* _5, const int* _6, const int* _7, csric02Info_t _8, int* _9),
    typed_buffer_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsrilu02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    float* _5, const int* _6, const int* _7, csrilu02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_lu(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsrilu02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const float* _5, const int* _6, const int* _7, csrilu02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseScsrilu02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, float* _5, const int* _6, const int* _7, csrilu02Info_t _8, int* _9),
    typed_buffer_size(CUDA_R_32F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetMatDiagType, (cusparseMatDescr_t _1, cusparseDiagType_t _2),
    set_diagonal(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetMatFillMode, (cusparseMatDescr_t _1, cusparseFillMode_t _2), set_fill(_1,
    _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetMatIndexBase, (cusparseMatDescr_t _1, cusparseIndexBase_t _2), set_base(_1,
    _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetMatType, (cusparseMatDescr_t _1, cusparseMatrixType_t _2), set_type(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetPointerMode, (cusparseHandle_t _1, cusparsePointerMode_t _2),
    set_pointer_mode(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSetStream, (cusparseHandle_t _1, cudaStream_t _2), set_stream(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSnnz, (cusparseHandle_t _1, cusparseDirection_t _2, int _3, int _4,
    const cusparseMatDescr_t _5, const float* _6, int _7, int* _8, int* _9), count_by_line(CUDA_R_32F, _1, _2, _3, _4,
    _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpGEMM_compute, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstSpMatDescr_t _6, const void* _7,
    cusparseSpMatDescr_t _8, cudaDataType _9, cusparseSpGEMMAlg_t _10, cusparseSpGEMMDescr_t _11, size_t* _12,
    void* _13), compute_product(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpGEMM_copy, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstSpMatDescr_t _6, const void* _7,
    cusparseSpMatDescr_t _8, cudaDataType _9, cusparseSpGEMMAlg_t _10, cusparseSpGEMMDescr_t _11), copy_product(_1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpGEMM_createDescr, (cusparseSpGEMMDescr_t* _1), create_product(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpGEMM_destroyDescr, (cusparseSpGEMMDescr_t _1), destroy_product(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpGEMM_workEstimation, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstSpMatDescr_t _6, const void* _7,
    cusparseSpMatDescr_t _8, cudaDataType _9, cusparseSpGEMMAlg_t _10, cusparseSpGEMMDescr_t _11, size_t* _12,
    void* _13), estimate_work(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMM, (cusparseHandle_t _1, cusparseOperation_t _2, cusparseOperation_t _3,
    const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7, cusparseDnMatDescr_t _8,
    cudaDataType _9, cusparseSpMMAlg_t _10, void* _11), times_matrix(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMM_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7,
    cusparseDnMatDescr_t _8, cudaDataType _9, cusparseSpMMAlg_t _10, size_t* _11), buffer_size(_1, _2, _3, _4, _5, _6,
    _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMM_preprocess, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6, const void* _7,
    cusparseDnMatDescr_t _8, cudaDataType _9, cusparseSpMMAlg_t _10, void* _11), preprocess(_1, _2, _3, _4, _5, _6, _7,
    _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMV, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, const void* _6, cusparseDnVecDescr_t _7,
    cudaDataType _8, cusparseSpMVAlg_t _9, void* _10), times_vector(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMV_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, const void* _6, cusparseDnVecDescr_t _7,
    cudaDataType _8, cusparseSpMVAlg_t _9, size_t* _10), buffer_size(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMV_preprocess, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, const void* _6, cusparseDnVecDescr_t _7,
    cudaDataType _8, cusparseSpMVAlg_t _9, void* _10), preprocess(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatGetFormat, (cusparseConstSpMatDescr_t _1, cusparseFormat_t* _2),
    get_format(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatGetIndexBase, (cusparseConstSpMatDescr_t _1, cusparseIndexBase_t* _2),
    get_index_base(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatGetSize, (cusparseConstSpMatDescr_t _1, int64_t* _2, int64_t* _3,
    int64_t* _4), get_size(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatGetValues, (cusparseSpMatDescr_t _1, void** _2), get_sparse_values(_1,
    _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatSetAttribute, (cusparseSpMatDescr_t _1, cusparseSpMatAttribute_t _2,
    void* _3, size_t _4), set_attribute(_1, _2, _3, _4))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpMatSetValues, (cusparseSpMatDescr_t _1, void* _2), set_sparse_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSM_analysis, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6,
    cusparseDnMatDescr_t _7, cudaDataType _8, cusparseSpSMAlg_t _9, cusparseSpSMDescr_t _10, void* _11),
    analyse_for_matrix(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSM_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6,
    cusparseDnMatDescr_t _7, cudaDataType _8, cusparseSpSMAlg_t _9, cusparseSpSMDescr_t _10, size_t* _11),
    buffer_size(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSM_createDescr, (cusparseSpSMDescr_t* _1), create_analysis(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSM_destroyDescr, (cusparseSpSMDescr_t _1), destroy_analysis(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSM_solve, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseOperation_t _3, const void* _4, cusparseConstSpMatDescr_t _5, cusparseConstDnMatDescr_t _6,
    cusparseDnMatDescr_t _7, cudaDataType _8, cusparseSpSMAlg_t _9, cusparseSpSMDescr_t _10), solve_matrix(_1, _2, _3,
    _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSV_analysis, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, cusparseDnVecDescr_t _6, cudaDataType _7,
    cusparseSpSVAlg_t _8, cusparseSpSVDescr_t _9, void* _10), analyse(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSV_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, cusparseDnVecDescr_t _6, cudaDataType _7,
    cusparseSpSVAlg_t _8, cusparseSpSVDescr_t _9, size_t* _10), buffer_size(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSV_createDescr, (cusparseSpSVDescr_t* _1), create_analysis(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSV_destroyDescr, (cusparseSpSVDescr_t _1), destroy_analysis(_1))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpSV_solve, (cusparseHandle_t _1, cusparseOperation_t _2, const void* _3,
    cusparseConstSpMatDescr_t _4, cusparseConstDnVecDescr_t _5, cusparseDnVecDescr_t _6, cudaDataType _7,
    cusparseSpSVAlg_t _8, cusparseSpSVDescr_t _9), solve_vector(_1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpVV, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseConstSpVecDescr_t _3, cusparseConstDnVecDescr_t _4, void* _5, cudaDataType _6, void* _7), dot(_1, _2, _3,
    _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpVV_bufferSize, (cusparseHandle_t _1, cusparseOperation_t _2,
    cusparseConstSpVecDescr_t _3, cusparseConstDnVecDescr_t _4, const void* _5, cudaDataType _6, size_t* _7),
    buffer_size(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpVecGetIndexBase, (cusparseConstSpVecDescr_t _1, cusparseIndexBase_t* _2),
    get_index_base(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpVecGetValues, (cusparseSpVecDescr_t _1, void** _2), get_sparse_values(_1,
    _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSpVecSetValues, (cusparseSpVecDescr_t _1, void* _2), set_sparse_values(_1, _2))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSparseToDense, (cusparseHandle_t _1, cusparseConstSpMatDescr_t _2,
    cusparseDnMatDescr_t _3, cusparseSparseToDenseAlg_t _4, void* _5), to_dense(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseSparseToDense_bufferSize, (cusparseHandle_t _1, cusparseConstSpMatDescr_t _2,
    cusparseDnMatDescr_t _3, cusparseSparseToDenseAlg_t _4, size_t* _5), buffer_size(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcoo2csr, (cusparseHandle_t _1, const int* _2, int _3, int _4, int* _5,
    cusparseIndexBase_t _6), compress_rows(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcoosortByColumn, (cusparseHandle_t _1, int _2, int _3, int _4, int* _5,
    int* _6, int* _7, void* _8), sort_by_column(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcoosortByRow, (cusparseHandle_t _1, int _2, int _3, int _4, int* _5, int* _6,
    int* _7, void* _8), sort_by_row(_1, _2, _3, _4, _5, _6, _7, _8))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcoosort_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3, int _4,
    const int* _5, const int* _6, size_t* _7), buffer_size(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcscsort, (cusparseHandle_t _1, int _2, int _3, int _4,
    const cusparseMatDescr_t _5, const int* _6, int* _7, int* _8, void* _9), sort_columns(_1, _2, _3, _4, _5, _6, _7,
    _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcscsort_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3, int _4,
    const int* _5, const int* _6, size_t* _7), buffer_size(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsr2coo, (cusparseHandle_t _1, const int* _2, int _3, int _4, int* _5,
    cusparseIndexBase_t _6), expand_rows(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsrgeam2Nnz, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, int _5, const int* _6, const int* _7, const cusparseMatDescr_t _8, int _9,
    const int* _10, const int* _11, const cusparseMatDescr_t _12, int* _13, int* _14, void* _15), size_of_sum(_1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsric02_zeroPivot, (cusparseHandle_t _1, csric02Info_t _2, int* _3),
    zero_pivot(_1, _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsrilu02_zeroPivot, (cusparseHandle_t _1, csrilu02Info_t _2, int* _3),
    zero_pivot(_1, _2, _3))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsrsort, (cusparseHandle_t _1, int _2, int _3, int _4,
    const cusparseMatDescr_t _5, const int* _6, int* _7, int* _8, void* _9), sort_rows(_1, _2, _3, _4, _5, _6, _7, _8,
    _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseXcsrsort_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3, int _4,
    const int* _5, const int* _6, size_t* _7), buffer_size(_1, _2, _3, _4, _5, _6, _7))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsrgeam2, (cusparseHandle_t _1, int _2, int _3, const cuDoubleComplex* _4,
    const cusparseMatDescr_t _5, int _6, const cuDoubleComplex* _7, const int* _8, const int* _9,
    const cuDoubleComplex* _10, const cusparseMatDescr_t _11, int _12, const cuDoubleComplex* _13, const int* _14,
    const int* _15, const cusparseMatDescr_t _16, cuDoubleComplex* _17, int* _18, int* _19, void* _20),
    add_matrices(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsrgeam2_bufferSizeExt, (cusparseHandle_t _1, int _2, int _3,
    const cuDoubleComplex* _4, const cusparseMatDescr_t _5, int _6, const cuDoubleComplex* _7, const int* _8,
    const int* _9, const cuDoubleComplex* _10, const cusparseMatDescr_t _11, int _12, const cuDoubleComplex* _13,
    const int* _14, const int* _15, const cusparseMatDescr_t _16, const cuDoubleComplex* _17, const int* _18,
    const int* _19, size_t* _20), typed_buffer_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13,
    _14, _15, _16, _17, _18, _19, _20))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsric02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    cuDoubleComplex* _5, const int* _6, const int* _7, csric02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_cholesky(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsric02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const cuDoubleComplex* _5, const int* _6, const int* _7, csric02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsric02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, cuDoubleComplex* _5, const int* _6, const int* _7, csric02Info_t _8, int* _9),
    typed_buffer_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsrilu02, (cusparseHandle_t _1, int _2, int _3, const cusparseMatDescr_t _4,
    cuDoubleComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8, cusparseSolvePolicy_t _9, void* _10),
    incomplete_lu(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsrilu02_analysis, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, const cuDoubleComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8,
    cusparseSolvePolicy_t _9, void* _10), find_missing_pivot(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9, _10))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZcsrilu02_bufferSize, (cusparseHandle_t _1, int _2, int _3,
    const cusparseMatDescr_t _4, cuDoubleComplex* _5, const int* _6, const int* _7, csrilu02Info_t _8, int* _9),
    typed_buffer_size(CUDA_C_64F, _1, _2, _3, _4, _5, _6, _7, _8, _9))
DECUDA_ROUTINE(cusparseStatus_t, cusparseZnnz, (cusparseHandle_t _1, cusparseDirection_t _2, int _3, int _4,
    const cusparseMatDescr_t _5, const cuDoubleComplex* _6, int _7, int* _8, int* _9), count_by_line(CUDA_C_64F, _1, _2,
    _3, _4, _5, _6, _7, _8, _9))
