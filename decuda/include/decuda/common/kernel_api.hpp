// The calls that name a kernel. They need only the rest of the API, so plain C++ can compile them.
#pragma once

#include <stdio.h>

#include <exception>
#include <type_traits>
#include <utility>

#include "api.hpp"

namespace decuda::DECUDA_HOST {

struct thread_state {
    int device_number;
    cudaError_t last_error;
    struct configuration* pending_launch;
    bool is_submitting;  // a kernel
    bool has_primary_context;
    cudaStreamCaptureMode capture_mode;
    struct context_entry* contexts;  // the top of the driver API's stack
};

#if defined(DECUDA_LINKED_RUNTIME) || defined(DECUDA_LIBCUDART)
DECUDA_EXPORTED thread_state& this_thread();
#elif defined(DECUDA_BUILDING_RUNTIME)
DECUDA_ENTRY thread_state& this_thread();
#else
DECUDA_EXPORTED inline thread_state& this_thread();
#endif

inline cudaError_t remember(cudaError_t error) {
    if (error != cudaSuccess) this_thread().last_error = error;
    return error;
}

// What the author and the device compiler fixed about one kernel.
struct kernel_limits {
    unsigned max_threads = 0;  // 0 for no limit
    size_t shared_bytes = 0;
    size_t resident_threads = 0;  // if its blocks may wait for each other, how many threads can

    size_t most_resident(size_t block_threads) const {
        return resident_threads ? resident_threads / (block_threads < 48 ? 48 : block_threads) : ~size_t(0);
    }
};

// What a printed kernel needs besides its parameters and device variables.
struct kernel_extras {
    bool dynamic_shared, warp_scratch, status, follows_stored_pointers, has_warps, is_careful;
    unsigned parked_for_thread, parked_for_block;  // bytes
};

// A temporary that lasts until the launch expression ends. The arguments may hold launches of their own.
struct configuration {
    dim3 grid, block;
    size_t shared_bytes = 0;
    cudaStream_t stream = nullptr;
    kernel_limits* question = nullptr;  // if set, the kernel answers here and does not run
    bool is_cooperative = false, is_taken = false;
    struct operation* node = nullptr;  // if set, the launch becomes this node of a graph
    configuration* outer = std::exchange(this_thread().pending_launch, this);

    __attribute__((noinline)) ~configuration() {
        this_thread().pending_launch = outer;
        if (is_taken || std::uncaught_exceptions() > 0) return;
        fputs("decuda: a launch reached no translated kernel\n", stderr);
        remember(cudaErrorInvalidDeviceFunction);
    }

    size_t block_threads() const { return size_t(block.x) * block.y * block.z; }
    size_t blocks() const { return size_t(grid.x) * grid.y * grid.z; }
};

inline configuration configure(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
    return {grid, block, shared_bytes, stream};
}

inline const configuration* take_configuration() {
    configuration* launch = this_thread().pending_launch;
    if (launch) launch->is_taken = true;
    return launch;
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

// Asks a kernel for its limits, by calling it with zeros that it will not look at.
template <class Result, class... Parameters>
kernel_limits limits_of(Result (*kernel)(Parameters...)) {
    kernel_limits answer;
    if constexpr ((std::is_trivially_copyable_v<std::remove_reference_t<Parameters>> && ...)) {
        alignas(256) char zeros[(1 + ... + sizeof(Parameters))] = {};
        void* const arguments[] = {((void)sizeof(Parameters), zeros)..., nullptr};
        configuration asking{{}, {}, 0, nullptr, &answer};
        call_with(kernel, arguments);
    }
    return answer;
}

struct argument_layout {
    size_t size, alignment;
};

// A stub can be called only by its own type. So where a program casts one to `void*`, the type is noted first.
struct untyped_kernel {
    void (*call)(const void* address, void* const* arguments);
    kernel_limits (*limits)(const void* address);
    const argument_layout* layouts;
    size_t count;
};

DECUDA_ENTRY void list_untyped(const void* address, const untyped_kernel& kernel);
DECUDA_ENTRY untyped_kernel find_untyped(const void* address);
constexpr char unknown_kernel[] =
    "a pointer to void names no known kernel; cast the kernel's own name, in a CUDA source";

inline void call_with(const void* kernel, void* const* arguments) {
    if (const untyped_kernel found = find_untyped(kernel); found.call) return found.call(kernel, arguments);
    take_configuration();
    fprintf(stderr, "decuda: %s\n", unknown_kernel);
    remember(cudaErrorInvalidDeviceFunction);
}

inline kernel_limits limits_of(const void* kernel) {
    const untyped_kernel found = find_untyped(kernel);
    return found.limits ? found.limits(kernel) : kernel_limits{};
}

template <class... Parameters>
auto kernel_address(void (*kernel)(Parameters...)) {
    using Kernel = decltype(kernel);
    static const argument_layout layouts[] = {{sizeof(Parameters), alignof(Parameters)}..., {}};
    list_untyped((const void*)kernel,
                 {[](const void* address, void* const* arguments) { call_with(Kernel(address), arguments); },
                  [](const void* address) { return limits_of(Kernel(address)); }, layouts, sizeof...(Parameters)});
    return kernel;
}

// What looked like a kernel may be anything.
template <class Other>
constexpr Other kernel_address(Other other) { return other; }

template <class Number>
constexpr Number lesser(Number a, Number b) { return b < a ? b : a; }

inline int max_block_threads(const cudaDeviceProp& device, kernel_limits kernel) {
    return kernel.max_threads ? lesser(device.maxThreadsPerBlock, int(kernel.max_threads)) : device.maxThreadsPerBlock;
}

// Counts threads and shared memory as CUDA does. Registers are unknown.
inline int resident_blocks(const cudaDeviceProp& device, kernel_limits kernel, int block_size, size_t shared_bytes) {
    if (block_size > max_block_threads(device, kernel)) return 0;
    const size_t by_threads = size_t(device.maxThreadsPerMultiProcessor) / ((size_t(block_size) + 31) / 32 * 32);
    const size_t bytes = kernel.shared_bytes + shared_bytes;
    const size_t by_memory = device.sharedMemPerMultiprocessor / (bytes ? bytes : 1);
    const size_t by_waiting = kernel.most_resident(size_t(block_size)) / size_t(device.multiProcessorCount);
    const size_t most = lesser(by_waiting ? by_waiting : 1, size_t(device.maxBlocksPerMultiProcessor));
    return int(lesser(lesser(by_threads, by_memory), most));
}

// The properties of the current device, for a call that is also given a kernel and other arguments.
inline cudaError_t describe_device(cudaDeviceProp& device, bool has_kernel, bool has_valid_arguments) {
    const cudaError_t result = cudaGetDeviceProperties(&device, this_thread().device_number);
    if (result != cudaSuccess) return result;
    return remember(!has_kernel ? cudaErrorInvalidDeviceFunction : has_valid_arguments ? cudaSuccess
        : cudaErrorInvalidValue);
}

// Calls a kernel while its configuration is pending, and returns the error of that launch alone.
template <class Call>
cudaError_t checked_launch(bool has_kernel, const cudaLaunchConfig_t& how, bool is_cooperative, Call call) {
    if (!has_kernel) return remember(cudaErrorInvalidDeviceFunction);
    for (unsigned index = 0; index < how.numAttrs; ++index)
        is_cooperative |= how.attrs[index].id == cudaLaunchAttributeCooperative && how.attrs[index].val.cooperative;
    const cudaError_t earlier = cudaGetLastError();
    const dim3 grid = how.gridDim, block = how.blockDim;
    (void)configuration{grid, block, how.dynamicSmemBytes, how.stream, nullptr, is_cooperative}, call();
    const cudaError_t result = cudaPeekAtLastError();
    if (result == cudaSuccess) remember(earlier);
    return result;
}

}  // namespace decuda::DECUDA_HOST

namespace decuda {
using DECUDA_HOST::kernel_address;
}

namespace decuda::DECUDA_HOST::api {

template <class Kernel>
cudaError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                             cudaStream_t stream) {
    return checked_launch(kernel, {grid, block, shared_bytes, stream, nullptr, 0}, false,
                          [&] { call_with(kernel, arguments); });
}

template <class Kernel>
cudaError_t cudaLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                                        cudaStream_t stream) {
    return checked_launch(kernel, {grid, block, shared_bytes, stream, nullptr, 0}, true,
                          [&] { call_with(kernel, arguments); });
}

template <class Kernel>
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* how, Kernel* kernel, void** arguments) {
    return checked_launch(kernel, *how, false, [&] { call_with(kernel, arguments); });
}

template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* how, void (*kernel)(Parameters...), Arguments&&... arguments) {
    return checked_launch(kernel, *how, false, [&] { kernel(std::forward<Arguments>(arguments)...); });
}

template <class Kernel>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Kernel* kernel) {
    cudaDeviceProp device;
    if (attributes) *attributes = {};
    if (const cudaError_t error = describe_device(device, kernel, attributes)) return error;
    const kernel_limits limits = limits_of(kernel);
    attributes->sharedSizeBytes = limits.shared_bytes;
    attributes->maxThreadsPerBlock = max_block_threads(device, limits);
    attributes->ptxVersion = attributes->binaryVersion = 10 * device.major + device.minor;
    attributes->maxDynamicSharedSizeBytes = int(device.sharedMemPerBlockOptin - limits.shared_bytes);
    attributes->preferredShmemCarveout = cudaSharedmemCarveoutDefault;
    return cudaSuccess;
}

// Every kernel may already use all the shared memory that the device has.
template <class Kernel>
cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute attribute, int value) {
    cudaDeviceProp device;
    if (const cudaError_t error = describe_device(device, kernel, true)) return error;
    const bool fits = value >= 0 && size_t(value) <= device.sharedMemPerBlockOptin;
    return remember(fits || attribute != cudaFuncAttributeMaxDynamicSharedMemorySize ? cudaSuccess
        : cudaErrorInvalidValue);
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
    cudaDeviceProp device;
    if (blocks) *blocks = 0;
    if (const cudaError_t error = describe_device(device, kernel, blocks && block_size > 0)) return error;
    *blocks = resident_blocks(device, limits_of(kernel), block_size, shared_bytes);
    return cudaSuccess;
}

template <class SharedBytes, class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* grid_size, int* block_size, Kernel* kernel,
                                                           SharedBytes shared_bytes_for, int block_size_limit) {
    cudaDeviceProp device;
    if (grid_size && block_size) *grid_size = *block_size = 0;
    if (const cudaError_t error = describe_device(device, kernel, grid_size && block_size)) return error;
    const kernel_limits limits = limits_of(kernel);
    int largest = max_block_threads(device, limits), most_threads = 0;
    if (block_size_limit > 0) largest = lesser(largest, block_size_limit);
    for (int threads = largest; threads > 0; threads = (threads - 1) / 32 * 32) {
        const int blocks = resident_blocks(device, limits, threads, shared_bytes_for(threads));
        if (blocks * threads <= most_threads) continue;
        most_threads = blocks * threads;
        *block_size = threads;
        *grid_size = blocks * device.multiProcessorCount;
    }
    return cudaSuccess;
}

}  // namespace decuda::DECUDA_HOST::api
