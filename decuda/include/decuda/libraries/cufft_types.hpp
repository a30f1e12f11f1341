// Written by scripts/api_tables: a library's types and constants, without its functions.
#pragma once

#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(DECUDA_TARGET_HIP)
#include "../device/complex.hpp"
#endif

#define MAX_CUFFT_ERROR 0x15
#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1
#define MAX_SHIM_RANK 3
#define CUFFT_PLAN_NULL -1
#define MAX_CUDA_DESCRIPTOR_GPUS 64
typedef enum cufftResult_t {
    CUFFT_SUCCESS = 0, CUFFT_INVALID_PLAN = 1, CUFFT_ALLOC_FAILED = 2, CUFFT_INVALID_TYPE = 3, CUFFT_INVALID_VALUE = 4,
    CUFFT_INTERNAL_ERROR = 5, CUFFT_EXEC_FAILED = 6, CUFFT_SETUP_FAILED = 7, CUFFT_INVALID_SIZE = 8,
    CUFFT_UNALIGNED_DATA = 9, CUFFT_INVALID_DEVICE = 11, CUFFT_NO_WORKSPACE = 13, CUFFT_NOT_IMPLEMENTED = 14,
    CUFFT_NOT_SUPPORTED = 16, CUFFT_MISSING_DEPENDENCY = 17, CUFFT_NVRTC_FAILURE = 18, CUFFT_NVJITLINK_FAILURE = 19,
    CUFFT_NVSHMEM_FAILURE = 20
} cufftResult_t;
typedef cufftResult_t cufftResult;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef float2 cufftComplex;
typedef double2 cufftDoubleComplex;
typedef enum cufftType_t {
    CUFFT_R2C = 42, CUFFT_C2R = 44, CUFFT_C2C = 41, CUFFT_D2Z = 106, CUFFT_Z2D = 108, CUFFT_Z2Z = 105
} cufftType_t;
typedef cufftType_t cufftType;
typedef enum cufftCompatibility_t {
    CUFFT_COMPATIBILITY_FFTW_PADDING = 1
} cufftCompatibility_t;
typedef cufftCompatibility_t cufftCompatibility;
typedef int cufftHandle;
typedef enum cufftProperty_t {
    NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2
} cufftProperty_t;
typedef cufftProperty_t cufftProperty;
typedef enum cudaXtCopyType_t {
    LIB_XT_COPY_HOST_TO_DEVICE = 0, LIB_XT_COPY_DEVICE_TO_HOST = 1, LIB_XT_COPY_DEVICE_TO_DEVICE = 2
} cudaXtCopyType_t;
typedef cudaXtCopyType_t cudaLibXtCopyType;
typedef enum libFormat_t {
    LIB_FORMAT_CUFFT = 0, LIB_FORMAT_UNDEFINED = 1
} libFormat_t;
typedef libFormat_t libFormat;
typedef struct cudaXtDesc_t { int version; int nGPUs; int GPUs[64]; void* data[64]; unsigned long size[64];
    void* cudaXtState; } cudaXtDesc_t;
typedef cudaXtDesc_t cudaXtDesc;
typedef struct cudaLibXtDesc_t { int version; struct cudaXtDesc_t* descriptor; libFormat_t library; int subFormat;
    void* libDescriptor; } cudaLibXtDesc_t;
typedef cudaLibXtDesc_t cudaLibXtDesc;
typedef enum cufftXtSubFormat_t {
    CUFFT_XT_FORMAT_INPUT = 0, CUFFT_XT_FORMAT_OUTPUT = 1, CUFFT_XT_FORMAT_INPLACE = 2,
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5,
    CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6, CUFFT_FORMAT_UNDEFINED = 7
} cufftXtSubFormat_t;
typedef cufftXtSubFormat_t cufftXtSubFormat;
typedef enum cufftXtCopyType_t {
    CUFFT_COPY_HOST_TO_DEVICE = 0, CUFFT_COPY_DEVICE_TO_HOST = 1, CUFFT_COPY_DEVICE_TO_DEVICE = 2,
    CUFFT_COPY_UNDEFINED = 3
} cufftXtCopyType_t;
typedef cufftXtCopyType_t cufftXtCopyType;
typedef enum cufftXtQueryType_t {
    CUFFT_QUERY_1D_FACTORS = 0, CUFFT_QUERY_UNDEFINED = 1
} cufftXtQueryType_t;
typedef cufftXtQueryType_t cufftXtQueryType;
typedef struct cufftXt1dFactors_t { long long size; long long stringCount; long long stringLength;
    long long substringLength; long long factor1; long long factor2; long long stringMask; long long substringMask;
    long long factor1Mask; long long factor2Mask; int stringShift; int substringShift; int factor1Shift;
    int factor2Shift; } cufftXt1dFactors_t;
typedef cufftXt1dFactors_t cufftXt1dFactors;
typedef enum cufftXtWorkAreaPolicy_t {
    CUFFT_WORKAREA_MINIMAL = 0, CUFFT_WORKAREA_USER = 1, CUFFT_WORKAREA_PERFORMANCE = 2
} cufftXtWorkAreaPolicy_t;
typedef cufftXtWorkAreaPolicy_t cufftXtWorkAreaPolicy;
typedef enum cufftXtCallbackType_t {
    CUFFT_CB_LD_COMPLEX = 0, CUFFT_CB_LD_COMPLEX_DOUBLE = 1, CUFFT_CB_LD_REAL = 2, CUFFT_CB_LD_REAL_DOUBLE = 3,
    CUFFT_CB_ST_COMPLEX = 4, CUFFT_CB_ST_COMPLEX_DOUBLE = 5, CUFFT_CB_ST_REAL = 6, CUFFT_CB_ST_REAL_DOUBLE = 7,
    CUFFT_CB_UNDEFINED = 8
} cufftXtCallbackType_t;
typedef cufftXtCallbackType_t cufftXtCallbackType;

// Where ROCm's library is not installed.
#ifdef DECUDA_TARGET_HIP
#define HIPFFT_ALLOC_FAILED CUFFT_ALLOC_FAILED
#define HIPFFT_BACKWARD CUFFT_INVERSE
#define HIPFFT_C2C CUFFT_C2C
#define HIPFFT_C2R CUFFT_C2R
#define HIPFFT_CB_LD_COMPLEX CUFFT_CB_LD_COMPLEX
#define HIPFFT_CB_LD_COMPLEX_DOUBLE CUFFT_CB_LD_COMPLEX_DOUBLE
#define HIPFFT_CB_LD_REAL CUFFT_CB_LD_REAL
#define HIPFFT_CB_LD_REAL_DOUBLE CUFFT_CB_LD_REAL_DOUBLE
#define HIPFFT_CB_ST_COMPLEX CUFFT_CB_ST_COMPLEX
#define HIPFFT_CB_ST_COMPLEX_DOUBLE CUFFT_CB_ST_COMPLEX_DOUBLE
#define HIPFFT_CB_ST_REAL CUFFT_CB_ST_REAL
#define HIPFFT_CB_ST_REAL_DOUBLE CUFFT_CB_ST_REAL_DOUBLE
#define HIPFFT_CB_UNDEFINED CUFFT_CB_UNDEFINED
#define HIPFFT_COPY_DEVICE_TO_DEVICE CUFFT_COPY_DEVICE_TO_DEVICE
#define HIPFFT_COPY_DEVICE_TO_HOST CUFFT_COPY_DEVICE_TO_HOST
#define HIPFFT_COPY_HOST_TO_DEVICE CUFFT_COPY_HOST_TO_DEVICE
#define HIPFFT_COPY_UNDEFINED CUFFT_COPY_UNDEFINED
#define HIPFFT_D2Z CUFFT_D2Z
#define HIPFFT_EXEC_FAILED CUFFT_EXEC_FAILED
#define HIPFFT_FORMAT_UNDEFINED CUFFT_FORMAT_UNDEFINED
#define HIPFFT_FORWARD CUFFT_FORWARD
#define HIPFFT_INTERNAL_ERROR CUFFT_INTERNAL_ERROR
#define HIPFFT_INVALID_DEVICE CUFFT_INVALID_DEVICE
#define HIPFFT_INVALID_PLAN CUFFT_INVALID_PLAN
#define HIPFFT_INVALID_SIZE CUFFT_INVALID_SIZE
#define HIPFFT_INVALID_TYPE CUFFT_INVALID_TYPE
#define HIPFFT_INVALID_VALUE CUFFT_INVALID_VALUE
#define HIPFFT_NOT_IMPLEMENTED CUFFT_NOT_IMPLEMENTED
#define HIPFFT_NOT_SUPPORTED CUFFT_NOT_SUPPORTED
#define HIPFFT_NO_WORKSPACE CUFFT_NO_WORKSPACE
#define HIPFFT_R2C CUFFT_R2C
#define HIPFFT_SETUP_FAILED CUFFT_SETUP_FAILED
#define HIPFFT_SUCCESS CUFFT_SUCCESS
#define HIPFFT_UNALIGNED_DATA CUFFT_UNALIGNED_DATA
#define HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED
#define HIPFFT_XT_FORMAT_INPLACE CUFFT_XT_FORMAT_INPLACE
#define HIPFFT_XT_FORMAT_INPLACE_SHUFFLED CUFFT_XT_FORMAT_INPLACE_SHUFFLED
#define HIPFFT_XT_FORMAT_INPUT CUFFT_XT_FORMAT_INPUT
#define HIPFFT_XT_FORMAT_OUTPUT CUFFT_XT_FORMAT_OUTPUT
#define HIPFFT_Z2D CUFFT_Z2D
#define HIPFFT_Z2Z CUFFT_Z2Z
#define hipfftComplex cufftComplex
#define hipfftDoubleComplex cufftDoubleComplex
#define hipfftDoubleReal cufftDoubleReal
#define hipfftHandle cufftHandle
#define hipfftReal cufftReal
#define hipfftResult cufftResult
#define hipfftResult_t cufftResult_t
#define hipfftType cufftType
#define hipfftType_t cufftType_t
#define hipfftXtCallbackType cufftXtCallbackType
#define hipfftXtCallbackType_t cufftXtCallbackType_t
#define hipfftXtCopyType cufftXtCopyType
#define hipfftXtCopyType_t cufftXtCopyType_t
#define hipfftXtSubFormat cufftXtSubFormat
#define hipfftXtSubFormat_t cufftXtSubFormat_t
#endif
