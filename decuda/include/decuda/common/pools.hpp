// Allocation in a stream's order, and by the nodes of a graph. Freed memory goes straight back to the driver, so a
// pool only counts.
#pragma once

#include "memory.hpp"

namespace decuda::DECUDA_HOST {

inline cudaMemPool_t add_pool(session& runtime, int device_number) {
    const auto added = std::make_shared<pool_state>(device_number);
    const auto handle = reinterpret_cast<cudaMemPool_t>(added.get());
    runtime.state.pools[handle] = added;
    return handle;
}

inline const std::shared_ptr<pool_state>& pool_of(session& runtime, cudaMemPool_t handle) {
    const auto found = runtime.state.pools.find(handle);
    require(found != runtime.state.pools.end());
    return found->second;
}

inline cudaMemPool_t default_pool(session& runtime, device_state& device) {
    return device.default_pool ? device.default_pool : device.default_pool = add_pool(runtime, device.number);
}

inline cudaMemPool_t current_pool(session& runtime, device_state& device) {
    return runtime.state.pools.count(device.chosen_pool) ? device.chosen_pool : default_pool(runtime, device);
}

inline char* allocate_counted(session& runtime, device_state& device, size_t bytes, std::shared_ptr<usage> counter) {
    char* base = allocate(runtime, device, {nullptr, bytes, cudaMemoryTypeDevice});
    if (!base) return base;
    counter->highest = ::max(counter->highest, counter->current += bytes);
    runtime.state.counted[base] = counter;
    return base;
}

// A node's memory has its address from the start, and lasts while a node names it or a launch has left it in use.
inline operation allocating_operation(session& runtime, cudaMemAllocNodeParams& wish) {
    require(wish.bytesize > 0 && wish.poolProps.location.type == cudaMemLocationTypeDevice);
    device_state& device = runtime.working_device(wish.poolProps.location.id);
    wish.dptr = allocate_counted(runtime, device, wish.bytesize, device.graph_usage);
    const auto in_use = runtime.state.graph_memory[wish.dptr] = std::make_shared<bool>(false);
    return operation::of(cudaGraphNodeTypeMemAlloc, wish, [in_use](session&, cudaStream_t) { *in_use = true; });
}

inline operation freeing_operation(session& runtime, void* pointer) {
    const auto found = runtime.state.graph_memory.find(pointer);
    require(found != runtime.state.graph_memory.end());
    return operation::of(cudaGraphNodeTypeMemFree, pointer,
                         [in_use = found->second](session&, cudaStream_t) { *in_use = false; });
}

inline void release_unused_graph_memory(session& runtime) {
    std::vector<const void*> unused;
    for (const auto& [base, in_use] : runtime.state.graph_memory)
        if (in_use.use_count() == 1 && !*in_use) unused.push_back(base);
    for (const void* base : unused) runtime.state.graph_memory.erase(base);
    for (const void* base : unused) {
        const allocation found = allocation_at(runtime, base, allocation::origin::allocated, false);
        runtime.finish_device(found.device_number);
        release(runtime, found);
    }
}

// The attributes come in pairs: what is in use now, and the most since that was reset.
inline void read_usage(const usage& counter, bool is_highest, void* value) {
    out(static_cast<uint64_t*>(value)) = is_highest ? counter.highest : counter.current;
}

inline void reset_highest(usage& counter, bool is_highest, void* value) {
    require(is_highest && out(static_cast<uint64_t*>(value)) == 0);
    counter.highest = counter.current;
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
    return api_call([&](session& runtime) { out(pool) = default_pool(runtime, runtime.device(device)); });
}

inline cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
    return api_call([&](session& runtime) { out(pool) = current_pool(runtime, runtime.device(device)); });
}

inline cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) {
    return api_call([&](session& runtime) {
        require(pool_of(runtime, pool)->device_number == device);
        runtime.device(device).chosen_pool = pool;
    });
}

inline cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties) {
    return api_call([&](session& runtime) {
        require(pool && out(properties).allocType == cudaMemAllocationTypePinned);
        if (properties->handleTypes != cudaMemHandleTypeNone || properties->location.type != cudaMemLocationTypeDevice)
            fail_loudly(cudaErrorNotSupported, "a memory pool must be on a device, and cannot be shared");
        *pool = add_pool(runtime, runtime.device(properties->location.id).number);
        pool_of(runtime, *pool)->limit = properties->maxSize;
    });
}

inline cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) {
    return releasing_call([&](session& runtime) {
        require(pool != runtime.device(pool_of(runtime, pool)->device_number).default_pool);
        runtime.state.pools.erase(pool);
    });
}

inline cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
    return api_call([&](session& runtime) {
        const pool_state& found = *pool_of(runtime, pool);
        require(attribute >= cudaMemPoolReuseFollowEventDependencies && attribute <= cudaMemPoolAttrUsedMemHigh);
        if (attribute > cudaMemPoolAttrReleaseThreshold) read_usage(found, attribute % 2 == 0, value);
        else if (attribute == cudaMemPoolAttrReleaseThreshold) out(static_cast<uint64_t*>(value)) = found.threshold;
        else out(static_cast<int*>(value)) = found.reuse[attribute - 1];
    });
}

inline cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
    return api_call([&](session& runtime) {
        pool_state& found = *pool_of(runtime, pool);
        require(attribute >= cudaMemPoolReuseFollowEventDependencies && attribute <= cudaMemPoolAttrUsedMemHigh);
        if (attribute > cudaMemPoolAttrReleaseThreshold) reset_highest(found, attribute % 2 == 0, value);
        else if (attribute == cudaMemPoolAttrReleaseThreshold) found.threshold = out(static_cast<uint64_t*>(value));
        else found.reuse[attribute - 1] = out(static_cast<int*>(value));
    });
}

inline cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc* wishes, size_t count) {
    return api_call([&](session& runtime) {
        const int owner = pool_of(runtime, pool)->device_number;
        require(wishes || count == 0);
        for (size_t index = 0; index < count; ++index)
            require(wishes[index].location.id == owner || wishes[index].flags == cudaMemAccessFlagsProtNone,
                    cudaErrorPeerAccessUnsupported);
    });
}

inline cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t) {
    return api_call([&](session& runtime) { pool_of(runtime, pool); });
}

inline cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream) {
    return api_call([&](session& runtime) {
        capture_point& capturing = runtime.stream(stream)->capturing;
        const std::shared_ptr<pool_state> found = pool_of(runtime, pool);
        out(pointer) = nullptr;
        if (capturing && bytes > 0) {
            cudaMemAllocNodeParams wish = {};
            wish.poolProps.allocType = cudaMemAllocationTypePinned;
            wish.poolProps.location = {cudaMemLocationTypeDevice, found->device_number};
            wish.bytesize = bytes;
            capturing.record(allocating_operation(runtime, wish));
            *pointer = wish.dptr;
            return;
        }
        require(found->limit == 0 || bytes <= found->limit - found->current, cudaErrorMemoryAllocation);
        *pointer = allocate_counted(runtime, runtime.working_device(found->device_number), bytes, found);
    });
}

inline cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream) {
    cudaMemPool_t pool = nullptr;
    const cudaError_t error = api_call([&](session& runtime) {
        pool = current_pool(runtime, runtime.device(runtime.stream(stream)->device_number));
    });
    return error != cudaSuccess ? error : cudaMallocFromPoolAsync(pointer, bytes, pool, stream);
}

inline cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
    return releasing_call([&](session& runtime) {
        const stream_ptr& target = runtime.stream(stream);
        if (!pointer) return;
        if (target->capturing) return target->capturing.record(freeing_operation(runtime, pointer));
        runtime.order(*target);
        runtime.finish(target);
        release(runtime, allocation_at(runtime, pointer, allocation::origin::allocated, false));
    });
}

inline cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType which, void* value) {
    return api_call([&](session& runtime) { read_usage(*runtime.device(device).graph_usage, which % 2 == 1, value); });
}

inline cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType which, void* value) {
    return api_call([&](session& runtime) { reset_highest(*runtime.device(device).graph_usage, which % 2, value); });
}

inline cudaError_t cudaDeviceGraphMemTrim(int device) {
    return api_call([&](session& runtime) { runtime.device(device), release_unused_graph_memory(runtime); });
}

}  // namespace decuda::DECUDA_HOST::api
