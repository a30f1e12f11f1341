// A call of a routine whose backing library is missing is an error that says what to install.
#pragma once

#include "../../common/linkage.hpp"

#define DECUDA_SYCL 1
#define DECUDA_OPENCL 2
#define DECUDA_RUST 3
#define DECUDA_HIP 4  // only for cuRAND
#define DECUDA_BACKEND_OF_hip_host DECUDA_HIP
#define DECUDA_BACKEND_OF_sycl_host DECUDA_SYCL
#define DECUDA_BACKEND_OF_opencl_host DECUDA_OPENCL
#define DECUDA_BACKEND_OF_rust_host DECUDA_RUST
#define DECUDA_PASTED_BACKEND(host) DECUDA_BACKEND_OF_##host
#define DECUDA_BACKEND_NAMED(host) DECUDA_PASTED_BACKEND(host)
#define DECUDA_BACKEND DECUDA_BACKEND_NAMED(DECUDA_HOST)
#define DECUDA_BACKEND_OF_declared_host 0  // only device code is being read

#include "found.h"

#if DECUDA_BACKEND == DECUDA_SYCL
#define DECUDA_INSTALL(opencl, rust)                                                                    \
    "oneMKL: `pip install --no-deps --prefix <the folder that holds bin/icpx> "                         \
    "{mkl,mkl-include,onemkl-sycl-{include,blas,dft}}==<the version of icpx>.*`, or Intel's oneAPI Base Toolkit"
#elif DECUDA_BACKEND == DECUDA_OPENCL
#define DECUDA_INSTALL(opencl, rust) "`apt install " opencl "`"
#else
#define DECUDA_INSTALL(opencl, rust) "`apt install " rust "`"
#endif

// The compiler reports only the calls that it makes code for.
#if DECUDA_BACKEND
#define DECUDA_MISSING(library, opencl, rust)                                      \
    __attribute__((error("decuda: " library " needs " DECUDA_INSTALL(opencl, rust) \
                         ". Then configure the build again, or make the toolkit "  \
                         "again without --no-libraries [decuda-library]")))
#else
#define DECUDA_MISSING(library, opencl, rust)
#endif

#define DECUDA_LEFT_OUT(library) \
    __attribute__((error("decuda: " library " needs a toolkit made without --no-libraries [decuda-library]")))

// A toolkit has the routines in shared libraries. Elsewhere each source compiles those that it calls.
#if !defined(DECUDA_LIBCUDART) || defined(DECUDA_BUILDING_LIBRARY)
#define DECUDA_DEFINES_ROUTINES
#endif

#if !defined(__cplusplus)
#define DECUDA_BEGIN_ROUTINES
#define DECUDA_END_ROUTINES
#elif defined(DECUDA_LIBCUDART)
#define DECUDA_BEGIN_ROUTINES namespace decuda { namespace DECUDA_HOST { namespace api { extern "C" {
#define DECUDA_END_ROUTINES } } } }
#else
#define DECUDA_BEGIN_ROUTINES namespace decuda { namespace DECUDA_HOST { namespace api {
#define DECUDA_END_ROUTINES } } }
#endif
