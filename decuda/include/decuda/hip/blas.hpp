// Stands in for <cublas_v2.h> <cublas_api.h>
#pragma once
#define CUBLAS_API_H_  // plain sources test it

// The interface whose data, compute, complex and half types are the twins of cuBLAS's. ROCm 7 has no other.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#if defined(__cplusplus) && !defined(HIPBLAS_USE_HIP_HALF)
#define HIPBLAS_USE_HIP_HALF
#endif

// Only HIP's own compiler can read its bfloat16.
#if defined(__HIP__) || !defined(__CUDA_RUNTIME_H__)  // not for a toolkit's plain sources
#include <decuda/hip/bfloat16.hpp>
#elif defined(__cplusplus) && __cplusplus >= 201703L
#include <decuda/hip/half.hpp>
#endif
#include <hip/hip_complex.h>

#if __has_include(<hipblas/hipblas.h>)
#include <hipblas/hipblas.h>
#else
#include <decuda/libraries/cublas_types.hpp>
#endif
