// Which of the libraries behind the fronts are installed. A toolkit has a copy with the answers filled in.
#pragma once

#define DECUDA_FOUND_CURAND 1
#define DECUDA_FOUND_CUSPARSE 1

#if DECUDA_BACKEND == DECUDA_SYCL

#if __has_include(<oneapi/mkl/blas.hpp>)
#define DECUDA_FOUND_CUBLAS 1
#define DECUDA_FOUND_CUSOLVER 1
#endif
#if __has_include(<oneapi/mkl/dft.hpp>)
#define DECUDA_FOUND_CUFFT 1
#endif

#elif DECUDA_BACKEND

#if __has_include(<openblas_config.h>) || __has_include(<openblas/openblas_config.h>)
#define DECUDA_FOUND_CUSOLVER 1
#if DECUDA_BACKEND == DECUDA_RUST || __has_include(<clblast_c.h>)
#define DECUDA_FOUND_CUBLAS 1
#endif
#endif
#if __has_include(<kissfft/kissfft.hh>) && (DECUDA_BACKEND == DECUDA_RUST || __has_include(<clFFT.h>))
#define DECUDA_FOUND_CUFFT 1
#endif

#endif
