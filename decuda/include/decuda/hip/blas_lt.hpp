// Stands in for <cublasLt.h>
#pragma once

#include <decuda/hip/blas.hpp>
#include <hipblaslt/hipblaslt.h>
