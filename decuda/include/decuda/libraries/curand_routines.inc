// Written by scripts/api_tables, from the functions in curand/ and what they serve.
DECUDA_ROUTINE(curandStatus_t, curandCreateGenerator, (curandGenerator_t* _1, curandRngType_t _2), create_for_device(_1,
    _2))
DECUDA_ROUTINE(curandStatus_t, curandCreateGeneratorHost, (curandGenerator_t* _1, curandRngType_t _2),
    create_for_host(_1, _2))
DECUDA_ROUTINE(curandStatus_t, curandDestroyGenerator, (curandGenerator_t _1), destroy(_1))
DECUDA_ROUTINE(curandStatus_t, curandGenerate, (curandGenerator_t _1, unsigned int* _2, size_t _3), generate_bits(_1,
    _2, _3))
DECUDA_ROUTINE(curandStatus_t, curandGenerateLogNormal, (curandGenerator_t _1, float* _2, size_t _3, float _4,
    float _5), generate_log_normal(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(curandStatus_t, curandGenerateLogNormalDouble, (curandGenerator_t _1, double* _2, size_t _3, double _4,
    double _5), generate_log_normal(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(curandStatus_t, curandGenerateLongLong, (curandGenerator_t _1, unsigned long long* _2, size_t _3),
    generate_long_bits(_1, _2, _3))
DECUDA_ROUTINE(curandStatus_t, curandGenerateNormal, (curandGenerator_t _1, float* _2, size_t _3, float _4, float _5),
    generate_normal(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(curandStatus_t, curandGenerateNormalDouble, (curandGenerator_t _1, double* _2, size_t _3, double _4,
    double _5), generate_normal(_1, _2, _3, _4, _5))
DECUDA_ROUTINE(curandStatus_t, curandGeneratePoisson, (curandGenerator_t _1, unsigned int* _2, size_t _3, double _4),
    generate_poisson(_1, _2, _3, _4))
DECUDA_ROUTINE(curandStatus_t, curandGenerateSeeds, (curandGenerator_t _1), prepare(_1))
DECUDA_ROUTINE(curandStatus_t, curandGenerateUniform, (curandGenerator_t _1, float* _2, size_t _3), generate_uniform(_1,
    _2, _3))
DECUDA_ROUTINE(curandStatus_t, curandGenerateUniformDouble, (curandGenerator_t _1, double* _2, size_t _3),
    generate_uniform(_1, _2, _3))
DECUDA_ROUTINE(curandStatus_t, curandGetProperty, (libraryPropertyType _1, int* _2), get_property(_1, _2))
DECUDA_ROUTINE(curandStatus_t, curandGetVersion, (int* _1), get_version(_1))
DECUDA_ROUTINE(curandStatus_t, curandSetGeneratorOffset, (curandGenerator_t _1, unsigned long long _2), set_offset(_1,
    _2))
DECUDA_ROUTINE(curandStatus_t, curandSetGeneratorOrdering, (curandGenerator_t _1, curandOrdering_t _2), set_ordering(_1,
    _2))
DECUDA_ROUTINE(curandStatus_t, curandSetPseudoRandomGeneratorSeed, (curandGenerator_t _1, unsigned long long _2),
    set_seed(_1, _2))
DECUDA_ROUTINE(curandStatus_t, curandSetQuasiRandomGeneratorDimensions, (curandGenerator_t _1, unsigned int _2),
    set_dimensions(_1, _2))
DECUDA_ROUTINE(curandStatus_t, curandSetStream, (curandGenerator_t _1, cudaStream_t _2), set_stream(_1, _2))
