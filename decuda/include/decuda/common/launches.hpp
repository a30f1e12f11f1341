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

// A launch may wait in a queue or a graph for longer than the caller's arguments live.
class argument_copies {
public:
    argument_copies(const std::vector<parameter>& parameters, const void* const* arguments) {
        size_t total = 0;
        for (const parameter& next : parameters) total = round_up(total, next.alignment) + next.size;
        bytes_.reset(allocate_on_host(total + 1));
        size_t offset = 0;
        for (const parameter& next : parameters) {
            offset = round_up(offset, next.alignment);
            addresses.push_back(memcpy(bytes_.get() + offset, *arguments++, next.size));
            offset += next.size;
        }
    }

    std::vector<void*> addresses;

private:
    std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, free};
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
    const size_t resident = kernel.most_resident(launch.block_threads());
    if (launch.is_cooperative && launch.blocks() > resident)
        fail_loudly(cudaErrorCooperativeLaunchTooLarge, "at most %zu blocks of this kernel can run at once", resident);
}

// All that a back end needs to submit a launch that has been checked.
struct launch_site {
    const configuration& launch;
    session& runtime;
    device_state& device;
    backend::queue& queue;
    // If set, nothing is to run now. This is to get a way to submit the kernel later, with copies of its arguments.
    action<const launch_site&>* recording = nullptr;
};
using submission = action<const launch_site&>;

inline operation launch_operation(const configuration& launch, kernel_limits kernel, submission submit);

// Without a copy of the callable, which holds no more than references.
struct borrowed_submission {
    template <class Submit>
    borrowed_submission(const Submit& submit)
        : body(&submit),
          run([](const void* held, const launch_site& site) { (*static_cast<const Submit*>(held))(site); }) {}

    const void* body;
    void (*run)(const void*, const launch_site&);
};

DECUDA_NO_INLINE inline void submit_launch(session& runtime, const configuration& launch, kernel_limits kernel,
                                           borrowed_submission submit) {
    stream_state& stream = *runtime.stream(launch.stream);
    device_state& device = runtime.device(stream.device_number);
    validate(launch, device.properties, kernel);
    prepare_symbols(runtime, device);
    fflush(stdout);  // drivers write a kernel's output past the C library's buffer
    if (!launch.node && !stream.capturing)
        return submit.run(submit.body, {launch, runtime, device, runtime.next_in(stream)});
    submission recorded;
    submit.run(submit.body, {launch, runtime, device, runtime.service_queue(device), &recorded});
    if (launch.node) *launch.node = launch_operation(launch, kernel, recorded);
    else stream.capturing.record(launch_operation(launch, kernel, recorded));
}

inline operation launch_operation(const configuration& launch, kernel_limits kernel, submission submit) {
    const auto run = [kernel, submit, grid = launch.grid, block = launch.block, bytes = launch.shared_bytes,
                      is_cooperative = launch.is_cooperative](session& runtime, cudaStream_t stream) {
        const configuration again{grid, block, bytes, stream, nullptr, is_cooperative, true};
        submit_launch(runtime, again, kernel, [&](const launch_site& site) {
            if (site.recording) *site.recording = submit;
            else submit(site);
        });
    };
    return {cudaGraphNodeTypeKernel, action<session&, cudaStream_t>(run)};
}

// Takes the pending configuration and calls `submit(launch_site)`. A failure becomes the last error.
DECUDA_NO_INLINE inline void launch_pending(kernel_limits kernel, borrowed_submission submit) {
    const configuration* launch = take_configuration();
    if (launch && launch->question) {
        *launch->question = kernel;
        return;
    }
    const cudaError_t result = api_call([&](session& runtime) {
        require(launch, cudaErrorMissingConfiguration);
        this_thread().is_submitting = true;
        submit_launch(runtime, *launch, kernel, submit);
    });
    this_thread().is_submitting = false;
    if (result == cudaErrorNoDevice) {
        static const int reported = fprintf(stderr, "decuda: cannot launch: %s\n", cudaGetErrorString(result));
        (void)reported;
    }
}

#ifndef DECUDA_LINKED_RUNTIME
inline void list_untyped(const void* address, const untyped_kernel& kernel) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    program().untyped_kernels[address] = kernel;
}

inline untyped_kernel find_untyped(const void* address) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    const auto found = program().untyped_kernels.find(address);
    return found == program().untyped_kernels.end() ? untyped_kernel{} : found->second;
}
#endif

}  // namespace decuda::DECUDA_HOST
