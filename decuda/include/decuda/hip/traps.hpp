// __trap and a failed assert. HIP's own abort the process. These leave an error for the host and end the
// wavefront; the kernel's other wavefronts run on.
#pragma once

#include <decuda/hip/language.hpp>

#ifdef __HIPCC__

// Each source has its own, since device code is linked source by source.
static __managed__ int decuda_trap_error;

namespace decuda {

static TrapFlag trap_flag([]() -> volatile int& { return decuda_trap_error; });

[[noreturn]] __device__ static inline void end_with(int error) {
    *static_cast<volatile int*>(&decuda_trap_error) = error;
    __threadfence_system();
    __builtin_amdgcn_endpgm();
    __builtin_unreachable();
}

[[noreturn]] __device__ static inline void __trap() { end_with(hipErrorLaunchFailure); }

}  // namespace decuda

// What the C library's assert calls.
[[noreturn]] __device__ static inline void __assert_fail(const char* condition, const char* file, unsigned line,
                                                         const char* function) DECUDA_OVER_HIPS {
    const char* const parts[] = {file, function, condition};
    const char format[] = "%s:%u: %s: Assertion `%s` failed.\n";
    auto message = __ockl_fprintf_append_string_n(__ockl_fprintf_stderr_begin(), format, sizeof format, false);
    for (int part = 0; part < 3; ++part) {
        size_t bytes = 0;
        while (parts[part][bytes++]) {}
        message = __ockl_fprintf_append_string_n(message, parts[part], bytes, /*is_last=*/part == 2);
        if (part == 0) message = __ockl_fprintf_append_args(message, 1, line, 0, 0, 0, 0, 0, 0, false);
    }
    decuda::end_with(hipErrorAssert);
}

#endif
