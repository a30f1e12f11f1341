// Which of the libraries behind the fronts are installed. A toolkit has a copy with the answers filled in.
#pragma once

#if DECUDA_BACKEND == DECUDA_SYCL

#if __has_include(<oneapi/mkl/blas.hpp>)
#define DECUDA_FOUND_CUBLAS 1
#endif

#elif DECUDA_BACKEND

#if __has_include(<openblas_config.h>) || __has_include(<openblas/openblas_config.h>)
#if DECUDA_BACKEND == DECUDA_RUST || __has_include(<clblast_c.h>)
#define DECUDA_FOUND_CUBLAS 1
#endif
#endif

#endif
