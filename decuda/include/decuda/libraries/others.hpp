// For the libraries that a target has no twin of. A source may include them and keep their handles;
// decuda reports any other use.
// Stands in for <cudnn.h> <cufile.h> <cupti.h> <cusparseLt.h> <cutensor.h> <npp.h> <nppi.h> <npps.h>
// Stands in for <nvJitLink.h> <nvjpeg.h> <nvvm.h> <nvtx3/nvtx3.hpp> <cuda_occupancy.h>
// Stands in for <cublas.h> <cufftw.h> <cusolverMg.h> <cusolverSp_LOWLEVEL_PREVIEW.h> <cuda_fp4.h> <cuda_fp6.h>
// Stands in for <cuda/*> <cuda_awbarrier.h>
#pragma once

#ifdef __cplusplus
// Programs rely on Thrust and libcu++ to bring these.
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iostream>
#include <type_traits>
#include <vector>
#endif

typedef struct cudnnContext* cudnnHandle_t;
typedef struct cudnnActivationStruct* cudnnActivationDescriptor_t;
typedef struct cudnnConvolutionStruct* cudnnConvolutionDescriptor_t;
typedef struct cudnnDropoutStruct* cudnnDropoutDescriptor_t;
typedef struct cudnnFilterStruct* cudnnFilterDescriptor_t;
typedef struct cudnnLRNStruct* cudnnLRNDescriptor_t;
typedef struct cudnnPoolingStruct* cudnnPoolingDescriptor_t;
typedef struct cudnnRNNStruct* cudnnRNNDescriptor_t;
typedef struct cudnnTensorStruct* cudnnTensorDescriptor_t;
typedef int cudnnConvolutionBwdDataAlgo_t, cudnnConvolutionBwdFilterAlgo_t, cudnnConvolutionFwdAlgo_t;
typedef int cudnnActivationMode_t, cudnnDataType_t, cudnnPoolingMode_t, cudnnTensorFormat_t;
typedef enum { CUDNN_STATUS_SUCCESS } cudnnStatus_t;

typedef void* CUfileHandle_t;
typedef struct cutensorHandle* cutensorHandle_t;
typedef enum { CUTENSOR_STATUS_SUCCESS } cutensorStatus_t;
typedef struct nvjpegHandle* nvjpegHandle_t;
typedef struct nvjpegJpegState* nvjpegJpegState_t;
typedef enum { NVJPEG_STATUS_SUCCESS } nvjpegStatus_t;

typedef unsigned char Npp8u;
typedef signed char Npp8s;
typedef unsigned short Npp16u;
typedef short Npp16s;
typedef unsigned Npp32u;
typedef int Npp32s;
typedef float Npp32f;
typedef double Npp64f;
typedef struct { int x, y; } NppiPoint;
typedef struct { int width, height; } NppiSize;
typedef struct { int x, y, width, height; } NppiRect;
typedef enum { NPP_SUCCESS, NPP_NO_ERROR = NPP_SUCCESS } NppStatus;
