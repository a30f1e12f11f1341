// Stands in for <cusolver_common.h> <cusolverDn.h> <cusolverRf.h> <cusolverSp.h>
#pragma once

// cuSOLVER's headers bring cuBLAS and cuSPARSE with them.
#include <decuda/hip/blas.hpp>
#include <hipsparse/hipsparse.h>

#include <hipsolver/hipsolver.h>
