// Stands in for <cublas_v2.h> <cublas_api.h>
#pragma once

// The interface whose data, compute, complex and half types are the twins of cuBLAS's. ROCm 7 has no other.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif

#include <decuda/hip/bfloat16.hpp>
#include <hip/hip_complex.h>

#if __has_include(<hipblas/hipblas.h>)
#include <hipblas/hipblas.h>
#else
#include <decuda/libraries/cublas_types.hpp>
#endif
