// Launches. `kernel<<<grid, block>>>(x)` is written `(decuda::configure(grid, block), kernel(x))`, and the
// kernel is a host function that takes the pending configuration.
#pragma once

#include "kernel_api.hpp"
#include "symbols.hpp"

namespace decuda::DECUDA_HOST {

// A parameter of a kernel that was printed from the IR.
struct parameter {
    size_t size, alignment;
    bool is_pointer = false;
    bool is_in_buffer = false;
    std::vector<size_t> pointer_offsets = {};  // of a record's members
};

struct variable_in_use {
    const volatile void* host_address;
    size_t size;
};

struct kernel_signature {
    std::vector<parameter> parameters;
    std::vector<variable_in_use> variables;
    const kernel_extras& extras;
};

inline bool fits(dim3 sizes, const int (&limits)[3]) {
    return sizes.x - 1 < unsigned(limits[0]) && sizes.y - 1 < unsigned(limits[1]) && sizes.z - 1 < unsigned(limits[2]);
}

inline bool allows(const cudaDeviceProp& device, const configuration& launch) {
    return fits(launch.grid, device.maxGridSize) && fits(launch.block, device.maxThreadsDim) &&
           launch.block_threads() <= size_t(device.maxThreadsPerBlock);
}

inline void require_shared_memory(const cudaDeviceProp& device, size_t static_bytes, size_t dynamic_bytes) {
    const size_t limit = device.sharedMemPerBlockOptin;
    if (dynamic_bytes <= limit && static_bytes <= limit - dynamic_bytes) return;
    fail_loudly(cudaErrorInvalidValue, "a kernel needs more than the %zu bytes of shared memory that %s has", limit,
                device.name);
}

DECUDA_NO_INLINE inline void validate(const configuration& launch, const cudaDeviceProp& device, kernel_limits kernel) {
    if (!allows(device, launch)) {
        require(allows(cuda_properties(), launch), cudaErrorInvalidConfiguration);
        fail_loudly(cudaErrorInvalidConfiguration, "a block of %u x %u x %u threads is too large for %s",
                    launch.block.x, launch.block.y, launch.block.z, device.name);
    }
    require(kernel.max_threads == 0 || launch.block_threads() <= kernel.max_threads);
    require_shared_memory(device, kernel.shared_bytes, launch.shared_bytes);
}

// All that a back end needs to submit a launch that has been checked.
struct launch_site {
    const configuration& launch;
    session& runtime;
    device_state& device;
    backend::queue& queue;
};

// Takes the pending configuration and calls `submit(launch_site)`. A failure becomes the last error.
template <class Submit>
void launch_pending(kernel_limits kernel, Submit submit) {
    const configuration* launch = take_configuration();
    if (launch && launch->question) {
        *launch->question = kernel;
        return;
    }
    const cudaError_t result = api_call([&](session& runtime) {
        require(launch, cudaErrorMissingConfiguration);
        stream_state& stream = *runtime.stream(launch->stream);
        device_state& device = runtime.device(stream.device_number);
        validate(*launch, device.properties, kernel);
        prepare_symbols(runtime, device);
        fflush(stdout);  // drivers write a kernel's output past the C library's buffer
        this_thread().is_submitting = true;
        submit(launch_site{*launch, runtime, device, runtime.next_in(stream)});
    });
    this_thread().is_submitting = false;
    if (result == cudaErrorNoDevice) {
        static const int reported = fprintf(stderr, "decuda: cannot launch: %s\n", cudaGetErrorString(result));
        (void)reported;
    }
}

}  // namespace decuda::DECUDA_HOST
