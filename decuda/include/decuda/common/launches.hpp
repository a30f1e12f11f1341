// Launches. `kernel<<<grid, block>>>(x)` is written `(decuda::configure(grid, block), kernel(x))`, and the
// kernel is a host function that takes the pending configuration.
#pragma once

#include "symbols.hpp"

namespace decuda::DECUDA_HOST {

// What the author and the device compiler fixed about one kernel.
struct kernel_limits {
    unsigned max_threads = 0;  // 0 for no limit
    size_t shared_bytes = 0;
};

// A parameter of a kernel that was printed in another language.
struct parameter {
    size_t size, alignment;
    bool is_pointer = false;
    std::vector<size_t> pointer_offsets = {};  // of a record's members
};

// A temporary that lasts until the launch expression ends. The arguments may hold launches of their own.
struct configuration {
    dim3 grid, block;
    size_t shared_bytes = 0;
    cudaStream_t stream = nullptr;
    kernel_limits* question = nullptr;  // if set, the kernel answers here and does not run
    bool is_taken = false;
    configuration* outer = std::exchange(this_thread().pending_launch, this);

    DECUDA_NO_INLINE ~configuration() {
        this_thread().pending_launch = outer;
        if (is_taken || std::uncaught_exceptions() > 0) return;
        fputs("decuda: a launch reached no translated kernel\n", stderr);
        remember(cudaErrorInvalidDeviceFunction);
    }

    size_t block_threads() const { return size_t(block.x) * block.y * block.z; }
};

inline configuration configure(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
    return {grid, block, shared_bytes, stream};
}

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

inline const configuration* take_configuration() {
    configuration* launch = this_thread().pending_launch;
    if (launch) launch->is_taken = true;
    return launch;
}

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
        place_symbols(runtime, device);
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

template <class Result, class... Parameters, size_t... index>
void call_with(Result (*kernel)(Parameters...), [[maybe_unused]] void* const* arguments,
               std::index_sequence<index...>) {
    kernel(*static_cast<std::remove_reference_t<Parameters>*>(arguments[index])...);
}

template <class Result, class... Parameters>
void call_with(Result (*kernel)(Parameters...), void* const* arguments) {
    call_with(kernel, arguments, std::index_sequence_for<Parameters...>{});
}

inline void call_with(const void*, void* const*) {
    take_configuration();
    fputs("decuda: cudaLaunchKernel needs the kernel's own type, not a pointer to void\n", stderr);
    remember(cudaErrorInvalidDeviceFunction);
}

// Asks a kernel for its limits, by calling it with zeros that it will not look at.
template <class Result, class... Parameters>
kernel_limits limits_of(Result (*kernel)(Parameters...)) {
    kernel_limits answer;
    if constexpr ((std::is_trivially_copyable_v<std::remove_reference_t<Parameters>> && ...)) {
        alignas(allocation_alignment) char zeros[(1 + ... + sizeof(Parameters))] = {};
        void* const arguments[] = {((void)sizeof(Parameters), zeros)..., nullptr};
        configuration asking{{}, {}, 0, nullptr, &answer};
        call_with(kernel, arguments);
    }
    return answer;
}

inline kernel_limits limits_of(const void*) { return {}; }

inline int max_block_threads(const cudaDeviceProp& device, kernel_limits kernel) {
    return kernel.max_threads ? ::min(device.maxThreadsPerBlock, int(kernel.max_threads)) : device.maxThreadsPerBlock;
}

// Counts threads and shared memory as CUDA does. Registers are unknown.
inline int resident_blocks(const cudaDeviceProp& device, kernel_limits kernel, int block_size, size_t shared_bytes) {
    require(block_size > 0);
    if (block_size > max_block_threads(device, kernel)) return 0;
    const size_t by_threads = size_t(device.maxThreadsPerMultiProcessor) / round_up(size_t(block_size), 32);
    const size_t by_memory = device.sharedMemPerMultiprocessor / ::max(kernel.shared_bytes + shared_bytes, size_t(1));
    return int(::min(::min(by_threads, by_memory), size_t(device.maxBlocksPerMultiProcessor)));
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

template <class Kernel>
cudaError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                             cudaStream_t stream) {
    if (!kernel) return remember(cudaErrorInvalidDeviceFunction);
    const cudaError_t earlier = cudaGetLastError();
    (configure(grid, block, shared_bytes, stream), call_with(kernel, arguments));
    const cudaError_t result = cudaPeekAtLastError();
    if (result == cudaSuccess) remember(earlier);
    return result;
}

template <class Kernel>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Kernel* kernel) {
    return api_call([&](session& runtime) {
        require(kernel, cudaErrorInvalidDeviceFunction);
        const cudaDeviceProp& device = runtime.working_device().properties;
        const kernel_limits limits = limits_of(kernel);
        out(attributes) = {};
        attributes->sharedSizeBytes = limits.shared_bytes;
        attributes->maxThreadsPerBlock = max_block_threads(device, limits);
        attributes->ptxVersion = attributes->binaryVersion = 10 * device.major + device.minor;
        attributes->maxDynamicSharedSizeBytes = int(device.sharedMemPerBlockOptin - limits.shared_bytes);
        attributes->preferredShmemCarveout = cudaSharedmemCarveoutDefault;
    });
}

// Every kernel may already use all the shared memory that the device has.
template <class Kernel>
cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute attribute, int value) {
    return api_call([&](session& runtime) {
        require(kernel, cudaErrorInvalidDeviceFunction);
        const size_t limit = runtime.working_device().properties.sharedMemPerBlockOptin;
        if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) require(value >= 0 && size_t(value) <= limit);
    });
}

template <class Kernel>
cudaError_t cudaFuncSetCacheConfig(Kernel* kernel, cudaFuncCache) {
    return cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutDefault);
}

template <class Kernel>
cudaError_t cudaFuncSetSharedMemConfig(Kernel* kernel, cudaSharedMemConfig) {
    return cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferNone);
}

template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel* kernel, int block_size,
                                                          size_t shared_bytes) {
    return api_call([&](session& runtime) {
        require(kernel, cudaErrorInvalidDeviceFunction);
        out(blocks) = resident_blocks(runtime.working_device().properties, limits_of(kernel), block_size, shared_bytes);
    });
}

template <class SharedBytes, class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* grid_size, int* block_size, Kernel* kernel,
                                                           SharedBytes shared_bytes_for, int block_size_limit) {
    return api_call([&](session& runtime) {
        require(kernel, cudaErrorInvalidDeviceFunction);
        const cudaDeviceProp& device = runtime.working_device().properties;
        const kernel_limits limits = limits_of(kernel);
        int largest = max_block_threads(device, limits), most_threads = 0;
        if (block_size_limit > 0) largest = ::min(largest, block_size_limit);
        out(grid_size) = out(block_size) = 0;
        for (int threads = largest; threads > 0; threads = (threads - 1) / 32 * 32) {
            const int blocks = resident_blocks(device, limits, threads, shared_bytes_for(threads));
            if (blocks * threads <= most_threads) continue;
            most_threads = blocks * threads;
            *block_size = threads;
            *grid_size = blocks * device.multiProcessorCount;
        }
    });
}

}  // namespace decuda::DECUDA_HOST::api
