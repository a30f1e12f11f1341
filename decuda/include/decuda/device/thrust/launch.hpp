// The one kernel behind Thrust and CUB's algorithms: it calls an action with each index.
#pragma once

#include "cuda.hpp"

#if defined(SYCL_LANGUAGE_VERSION) && !defined(DECUDA_LOWERING)
// By a macro, so that the API table credits no other target with its names.
#define DECUDA_SYCL_LAUNCH "../../sycl/thrust/launch.hpp"
#include DECUDA_SYCL_LAUNCH
#elif !defined(DECUDA_LOWERING) && !defined(DECUDA_DEVICE_CODE)

namespace thrust::detail {

template <class Action>
void launch(cudaStream_t, Index, unsigned, const Action&) {
    static_assert(sizeof(Action) == 0, "decuda: as with NVIDIA's, only a CUDA source can run Thrust on the device");
}

}  // namespace thrust::detail

#else

// Lowering translates the instances of this namespace's kernels as it does the program's own.
namespace decuda_library {

#ifdef DECUDA_LOWERING
template <class Action>
#ifdef DECUDA_LOWERING_LIBRARIES
__global__
#endif
static void thrust_each(long n, Action action) {
    const long i = long(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < n) action(i);
}
#else
template <class Action>
static void thrust_each(long n, Action action) { decuda::launch<struct this_kernel>(n, action); }
#endif

}  // namespace decuda_library

namespace thrust::detail {

template <class Action>
void launch(cudaStream_t stream, Index n, unsigned block, const Action& action) {
#ifdef DECUDA_LOWERING
    decuda_library::thrust_each(n, action);
#else
    // An earlier error of the program's stays for it to find.
    const cudaError_t earlier = cudaPeekAtLastError();
    decuda::configure(unsigned((n + block - 1) / block), block, 0, stream), decuda_library::thrust_each(n, action);
    if (const cudaError_t latest = cudaPeekAtLastError(); latest != earlier) require_success(latest);
#endif
}

}  // namespace thrust::detail

#endif

namespace thrust::detail {

// A target's own library may take a step over. It overloads these, and says whether it has.
template <class Read, class Operation, class T>
bool reduce_natively(cudaStream_t, Index, Read, Operation, T&) { return false; }
template <class... Arguments> bool scan_natively(Arguments...) { return false; }
template <class... Arguments> bool sort_natively(Arguments...) { return false; }

}  // namespace thrust::detail
