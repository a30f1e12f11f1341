// Allocation of every kind, and what a program can ask about a pointer.
#pragma once

#include <sys/mman.h>

#include "state.hpp"

namespace decuda::DECUDA_HOST {

// Kernels are written for a GPU's pages of 2 MiB, and stride across small ones.
inline void ask_for_huge_pages(const allocation& memory) {
    constexpr size_t page = 2 << 20;
    const uintptr_t first = round_up(uintptr_t(memory.base), page), end = uintptr_t(memory.base) + memory.size;
    if (first + page <= end) madvise(reinterpret_cast<void*>(first), (end - first) / page * page, MADV_HUGEPAGE);
}

DECUDA_NO_INLINE inline char* allocate(session& runtime, device_state& device, allocation wanted) {
    if (wanted.size == 0) return nullptr;
    const size_t limit = wanted.type == cudaMemoryTypeDevice ? device.properties.totalGlobalMem : SIZE_MAX / 4;
    require(wanted.size <= limit, cudaErrorMemoryAllocation);
    wanted.device_number = device.number;
    device.native.allocate(wanted);
    runtime.state.allocations.add(wanted);
    if (device.properties.integrated) ask_for_huge_pages(wanted);
    // A GPU's fresh memory is zero, and programs come to rely on it. The C library's is only if it is large.
    constexpr size_t largest_recycled = 32 << 20;
    if (device.properties.integrated && wanted.size <= largest_recycled) {
        backend::queue& queue = runtime.service_queue(device);
        queue.fill({wanted.base, &wanted}, 0, wanted.size);
        queue.finish();
    }
    return wanted.base;
}

inline cudaError_t allocating_call(void** pointer, size_t bytes, cudaMemoryType type, unsigned flags = 0) {
    return api_call([&](session& runtime) {
        out(pointer) = nullptr;
        *pointer = allocate(runtime, runtime.working_device(),
                            {nullptr, bytes, type, allocation::origin::allocated, 0, flags});
    });
}

DECUDA_NO_INLINE inline void release(session& runtime, allocation released) {
    program_state& state = runtime.state;
    if (const auto held = state.graph_memory.find(released.base); held != state.graph_memory.end()) {
        *held->second = false;
        if (held->second.use_count() > 1) return;  // a graph may use it again
        state.graph_memory.erase(held);
    }
    if (const auto counter = state.counted.extract(released.base)) counter.mapped()->current -= released.size;
    state.allocations.remove(released.base);
    if (released.made == allocation::origin::allocated) runtime.device(released.device_number).native.release(released);
}

inline void release_all(session& runtime, device_state& device) {
    std::vector<allocation> owned;
    for (auto& [base, held] : runtime.state.allocations)
        if (held.device_number == device.number && held.made != allocation::origin::variable) owned.push_back(held);
    for (const allocation& held : owned) runtime.state.graph_memory.erase(held.base), release(runtime, held);
}

// The allocation that starts at `pointer`.
inline allocation allocation_at(session& runtime, const void* pointer, allocation::origin made, bool pinned,
                                cudaError_t otherwise = cudaErrorInvalidValue) {
    const allocation* found = runtime.state.allocations.find(pointer).owner;
    require(found && found->base == pointer && found->made == made && (found->type == cudaMemoryTypeHost) == pinned,
            otherwise);
    return *found;
}

// Like CUDA, waits for the work that may still use the memory.
inline cudaError_t freeing_call(void* pointer, allocation::origin made, bool pinned,
                                cudaError_t otherwise = cudaErrorInvalidValue) {
    // SYCL makes one more copy of a kernel's arguments than CUDA, and destroys it before the kernel runs.
    if (this_thread().is_submitting) return cudaSuccess;
    return releasing_call([&](session& runtime) {
        runtime.working_device();
        if (!pointer) return;
        for (device_state& device : runtime.state.devices) runtime.finish_device(device.number);
        const allocation found = allocation_at(runtime, pointer, made, pinned, otherwise);
        release(runtime, found);
        runtime.check_faults(found.device_number);
    });
}

// A range that the device can reach.
inline place known_range(session& runtime, const void* pointer, size_t bytes) {
    const place start = runtime.state.allocations.find(pointer);
    require(start.owner && bytes <= start.owner->size - start.offset());
    return start;
}

}  // namespace decuda::DECUDA_HOST

#ifndef DECUDA_LINKED_RUNTIME
namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaMalloc(void** pointer, size_t bytes) {
    return allocating_call(pointer, bytes, cudaMemoryTypeDevice);
}

inline cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
    if (!pitch) return remember(cudaErrorInvalidValue);
    *pitch = round_up(width, allocation_alignment);
    size_t bytes;
    if (*pitch < width || __builtin_mul_overflow(*pitch, height, &bytes)) return remember(cudaErrorMemoryAllocation);
    return cudaMalloc(pointer, bytes);
}

inline cudaError_t cudaMalloc3D(cudaPitchedPtr* pointer, cudaExtent extent) {
    if (!pointer) return remember(cudaErrorInvalidValue);
    size_t rows;
    if (__builtin_mul_overflow(extent.height, extent.depth, &rows)) return remember(cudaErrorMemoryAllocation);
    *pointer = make_cudaPitchedPtr(nullptr, 0, extent.width, extent.height);
    return cudaMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, rows);
}

inline cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags) {
    if (flags != cudaMemAttachGlobal && flags != cudaMemAttachHost) return remember(cudaErrorInvalidValue);
    return allocating_call(pointer, bytes, cudaMemoryTypeManaged);
}

inline cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags) {
    if (flags > (cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined))
        return remember(cudaErrorInvalidValue);
    return allocating_call(pointer, bytes, cudaMemoryTypeHost, flags);
}

inline cudaError_t cudaFree(void* pointer) { return freeing_call(pointer, allocation::origin::allocated, false); }

inline cudaError_t cudaFreeHost(void* pointer) { return freeing_call(pointer, allocation::origin::allocated, true); }

inline cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags) {
    return api_call([&](session& runtime) {
        require(pointer && bytes > 0);
        const allocation added{
            static_cast<char*>(pointer),     bytes, cudaMemoryTypeHost, allocation::origin::registered,
            runtime.working_device().number, flags};
        for (auto& [base, held] : runtime.state.allocations)
            require(held.distance_to(added.base) > 0 && added.distance_to(held.base) > 0,
                    cudaErrorHostMemoryAlreadyRegistered);
        runtime.state.allocations.add(added);
    });
}

inline cudaError_t cudaHostUnregister(void* pointer) {
    if (!pointer) return remember(cudaErrorInvalidValue);
    return freeing_call(pointer, allocation::origin::registered, true, cudaErrorHostMemoryNotRegistered);
}

inline cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
    return api_call([&](session& runtime) {
        const place start = known_range(runtime, on_host, 1);
        require(flags == 0 && !start.on_device());
        const bool registered = start.owner->made == allocation::origin::registered;
        if (registered && !runtime.working_device().properties.canUseHostPointerForRegisteredMem)
            fail_loudly(cudaErrorNotSupported, "this device cannot use registered memory; use cudaHostAlloc");
        out(on_device) = on_host;
    });
}

inline cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) {
    return api_call([&](session& runtime) {
        const allocation& owner = *known_range(runtime, pointer, 1).owner;
        require(owner.type == cudaMemoryTypeHost);
        out(flags) = owner.flags | cudaHostAllocMapped;
    });
}

inline cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
    return api_call([&](session& runtime) {
        const place found = runtime.state.allocations.find(pointer);
        void* const on_host = found.on_device() ? nullptr : found.address;
        if (found.owner) out(attributes) = {found.owner->type, found.owner->device_number, found.address, on_host};
        else out(attributes) = {cudaMemoryTypeUnregistered, cudaInvalidDeviceId, nullptr, on_host};
    });
}

// Other programs' use of the device is not seen.
inline cudaError_t cudaMemGetInfo(size_t* available, size_t* total) {
    return api_call([&](session& runtime) {
        const device_state& device = runtime.working_device();
        size_t left = device.properties.totalGlobalMem;
        for (auto& [base, held] : runtime.state.allocations)
            if (held.device_number == device.number && held.type != cudaMemoryTypeHost) left -= ::min(left, held.size);
        if (available) *available = left;
        if (total) *total = device.properties.totalGlobalMem;
    });
}

inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device, cudaStream_t stream) {
    return api_call([&](session& runtime) {
        runtime.stream(stream);
        if (device != cudaCpuDeviceId) runtime.device(device);
        require(known_range(runtime, pointer, bytes).owner->type == cudaMemoryTypeManaged);
    });
}

inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise, int) {
    return cudaMemPrefetchAsync(pointer, bytes, cudaCpuDeviceId);
}

inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes, unsigned) {
    return cudaMemPrefetchAsync(pointer, bytes, cudaCpuDeviceId, stream);
}

inline cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID, const cudaStreamAttrValue* value) {
    return api_call([&](session& runtime) { runtime.stream(stream), out(value); });
}

inline cudaError_t cudaCtxResetPersistingL2Cache() { return cudaSuccess; }

}  // namespace decuda::DECUDA_HOST::api
#endif
