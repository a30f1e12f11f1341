// Stands in for <cublasLt.h>
#pragma once

#include <decuda/hip/blas.hpp>

#if __has_include(<hipblaslt/hipblaslt.h>)
#include <hipblaslt/hipblaslt.h>
#endif
