// CUDA's rules for errors. The last error outlives later calls that succeed, though HIP before 7.0 clears it,
// and once a kernel has trapped, every call fails until the device is reset.
#pragma once

#include <decuda/hip/runtime.hpp>

// CUDA lets a program ignore an error code. Newer Clangs report that under the second name.
#pragma GCC diagnostic ignored "-Wunused-result"
#pragma GCC diagnostic ignored "-Wunused-value"

// Shared libraries built with -fvisibility=hidden must still share one last error.
#pragma GCC visibility push(default)

namespace decuda {

// Where the kernels of one source report a trap: see traps.hpp. The flags form a list.
struct TrapFlag {
    volatile int& (*error)();
    TrapFlag* next = first();

    explicit TrapFlag(volatile int& (*flag)()) : error(flag) { first() = this; }
    ~TrapFlag() {
        TrapFlag** link = &first();
        while (*link != this) link = &(*link)->next;
        *link = next;
    }

    static TrapFlag*& first() {
        static TrapFlag* flag = nullptr;
        return flag;
    }
};

inline hipError_t sticky_error() {
    for (const TrapFlag* flag = TrapFlag::first(); flag; flag = flag->next) {
        if (const int error = flag->error()) return hipError_t(error);
    }
    return hipSuccess;
}

inline hipError_t& last_error() {
    static thread_local hipError_t error = hipSuccess;
    return error;
}

inline hipError_t remember(hipError_t result) {
    if (const hipError_t sticky = sticky_error()) result = sticky;
    if (result != hipSuccess && result != hipErrorNotReady) last_error() = result;
    return result;
}

inline hipError_t hipPeekAtLastError() {
    if (const hipError_t error = ::hipPeekAtLastError()) (void)remember(error);
    return last_error();
}

inline hipError_t hipGetLastError() {
    if (const hipError_t error = ::hipGetLastError()) (void)remember(error);
    const hipError_t error = last_error();
    last_error() = hipSuccess;
    return error;
}

inline hipError_t hipDeviceReset() {
    if (TrapFlag::first()) (void)::hipDeviceSynchronize();  // a kernel may yet trap
    if (sticky_error()) last_error() = hipSuccess;
    for (const TrapFlag* flag = TrapFlag::first(); flag; flag = flag->next) flag->error() = 0;
    return ::hipDeviceReset();
}

// Each of these temporaries surrounds one call, and first saves the error that the call would clear.

struct DecudaRuntimeCall {
    DecudaRuntimeCall() { (void)decuda::hipPeekAtLastError(); }
    hipError_t result(hipError_t status) const { return remember(status); }
};

// The driver API has no last error.
struct DecudaDriverCall {
    DecudaDriverCall() { (void)decuda::hipPeekAtLastError(); }
    hipError_t result(hipError_t status) const {
        (void)::hipGetLastError();
        return sticky_error() ? sticky_error() : status;
    }
};

// As in `kernel<<<decuda::Launch() = grid, block>>>()`. No operator binds less tightly.
struct Launch {
    Launch() { (void)decuda::hipPeekAtLastError(); }
    ~Launch() { (void)decuda::hipPeekAtLastError(); }
    // After a trap no kernel runs, so the grid is left empty.
    dim3 operator=(dim3 grid) const { return remember(hipSuccess) ? dim3(0) : grid; }
};

}  // namespace decuda

#pragma GCC visibility pop

// A translated source defines a macro like this for each function that it calls:
//     #define hipFree(...) DECUDA_RUNTIME_CALL(hipFree(__VA_ARGS__))
// The expansion must also make sense after `::` or `decuda::`.
using decuda::DecudaDriverCall;
using decuda::DecudaRuntimeCall;
#define DECUDA_RUNTIME_CALL(...) DecudaRuntimeCall().result(__VA_ARGS__)
#define DECUDA_DRIVER_CALL(...) DecudaDriverCall().result(__VA_ARGS__)

#ifdef __HIP__
#undef hipLaunchKernelGGL
#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...) \
    do {                                                                   \
        (kernel)<<<decuda::Launch() = (grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__); \
    } while (0)
#endif
