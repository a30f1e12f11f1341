// Written by scripts/api_tables, from the functions in cufft/ and what they serve.
DECUDA_ROUTINE(cufftResult, cufftCreate, (cufftHandle* _1), create(_1))
DECUDA_ROUTINE(cufftResult, cufftDestroy, (cufftHandle _1), destroy(_1))
DECUDA_ROUTINE(cufftResult, cufftEstimate1d, (int _1, cufftType _2, int _3, size_t* _4), work_size(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftEstimate2d, (int _1, int _2, cufftType _3, size_t* _4), work_size(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftEstimate3d, (int _1, int _2, int _3, cufftType _4, size_t* _5), work_size(_1, _2, _3,
    _4, _5))
DECUDA_ROUTINE(cufftResult, cufftEstimateMany, (int _1, int* _2, int* _3, int _4, int _5, int* _6, int _7, int _8,
    cufftType _9, int _10, size_t* _11), work_size(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cufftResult, cufftExecC2C, (cufftHandle _1, cufftComplex* _2, cufftComplex* _3, int _4),
    execute_typed(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftExecC2R, (cufftHandle _1, cufftComplex* _2, cufftReal* _3), execute_typed(_1, _2, _3))
DECUDA_ROUTINE(cufftResult, cufftExecD2Z, (cufftHandle _1, cufftDoubleReal* _2, cufftDoubleComplex* _3),
    execute_typed(_1, _2, _3))
DECUDA_ROUTINE(cufftResult, cufftExecR2C, (cufftHandle _1, cufftReal* _2, cufftComplex* _3), execute_typed(_1, _2, _3))
DECUDA_ROUTINE(cufftResult, cufftExecZ2D, (cufftHandle _1, cufftDoubleComplex* _2, cufftDoubleReal* _3),
    execute_typed(_1, _2, _3))
DECUDA_ROUTINE(cufftResult, cufftExecZ2Z, (cufftHandle _1, cufftDoubleComplex* _2, cufftDoubleComplex* _3, int _4),
    execute_typed(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_ROUTINE(cufftResult, cufftGetSize, (cufftHandle _1, size_t* _2), work_size(_1, _2))
DECUDA_ROUTINE(cufftResult, cufftGetSize1d, (cufftHandle _1, int _2, cufftType _3, int _4, size_t* _5), work_size(_1,
    _2, _3, _4, _5))
DECUDA_ROUTINE(cufftResult, cufftGetSize2d, (cufftHandle _1, int _2, int _3, cufftType _4, size_t* _5), work_size(_1,
    _2, _3, _4, _5))
DECUDA_ROUTINE(cufftResult, cufftGetSize3d, (cufftHandle _1, int _2, int _3, int _4, cufftType _5, size_t* _6),
    work_size(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cufftResult, cufftGetSizeMany, (cufftHandle _1, int _2, int* _3, int* _4, int _5, int _6, int* _7,
    int _8, int _9, cufftType _10, int _11, size_t* _12), work_size(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cufftResult, cufftGetSizeMany64, (cufftHandle _1, int _2, long long* _3, long long* _4, long long _5,
    long long _6, long long* _7, long long _8, long long _9, cufftType _10, long long _11, size_t* _12), work_size(_1,
    _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cufftResult, cufftGetVersion, (int* _1), get_version(_1))
DECUDA_ROUTINE(cufftResult, cufftMakePlan1d, (cufftHandle _1, int _2, cufftType _3, int _4, size_t* _5), make_1d(_1, _2,
    _3, _4, _5))
DECUDA_ROUTINE(cufftResult, cufftMakePlan2d, (cufftHandle _1, int _2, int _3, cufftType _4, size_t* _5), make_2d(_1, _2,
    _3, _4, _5))
DECUDA_ROUTINE(cufftResult, cufftMakePlan3d, (cufftHandle _1, int _2, int _3, int _4, cufftType _5, size_t* _6),
    make_3d(_1, _2, _3, _4, _5, _6))
DECUDA_ROUTINE(cufftResult, cufftMakePlanMany, (cufftHandle _1, int _2, int* _3, int* _4, int _5, int _6, int* _7,
    int _8, int _9, cufftType _10, int _11, size_t* _12), make(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cufftResult, cufftMakePlanMany64, (cufftHandle _1, int _2, long long* _3, long long* _4, long long _5,
    long long _6, long long* _7, long long _8, long long _9, cufftType _10, long long _11, size_t* _12), make(_1, _2,
    _3, _4, _5, _6, _7, _8, _9, _10, _11, _12))
DECUDA_ROUTINE(cufftResult, cufftPlan1d, (cufftHandle* _1, int _2, cufftType _3, int _4), plan_1d(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftPlan2d, (cufftHandle* _1, int _2, int _3, cufftType _4), plan_2d(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftPlan3d, (cufftHandle* _1, int _2, int _3, int _4, cufftType _5), plan_3d(_1, _2, _3,
    _4, _5))
DECUDA_ROUTINE(cufftResult, cufftPlanMany, (cufftHandle* _1, int _2, int* _3, int* _4, int _5, int _6, int* _7, int _8,
    int _9, cufftType _10, int _11), plan_many(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11))
DECUDA_ROUTINE(cufftResult, cufftSetAutoAllocation, (cufftHandle _1, int _2), ignore(_1, _2))
DECUDA_ROUTINE(cufftResult, cufftSetStream, (cufftHandle _1, cudaStream_t _2), set_stream(_1, _2))
DECUDA_ROUTINE(cufftResult, cufftSetWorkArea, (cufftHandle _1, void* _2), ignore(_1, _2))
DECUDA_ROUTINE(cufftResult, cufftXtExec, (cufftHandle _1, void* _2, void* _3, int _4), execute(_1, _2, _3, _4))
DECUDA_ROUTINE(cufftResult, cufftXtMakePlanMany, (cufftHandle _1, int _2, long long* _3, long long* _4, long long _5,
    long long _6, cudaDataType _7, long long* _8, long long _9, long long _10, cudaDataType _11, long long _12,
    size_t* _13, cudaDataType _14), make_typed(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14))
