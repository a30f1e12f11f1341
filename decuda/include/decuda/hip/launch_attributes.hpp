// Attributes of launches and streams. Most are hints for NVIDIA's caches and scheduler, and are dropped.
#pragma once

#include <decuda/hip/runtime.hpp>

#include <utility>

namespace decuda {

// Spelled apart from those of ROCm 6, which serve only graphs.
enum LaunchAttributeID {
    LaunchAttributeIgnore = 0,
    LaunchAttributeAccessPolicyWindow = 1,
    LaunchAttributeCooperative = 2,
    LaunchAttributeProgrammaticStreamSerialization = 6,
    LaunchAttributePriority = 8,
};

union LaunchAttributeValue {
    hipAccessPolicyWindow accessPolicyWindow;
    int cooperative;
    int programmaticStreamSerializationAllowed;
    int priority;
};

struct LaunchAttribute {
    LaunchAttributeID id;
    LaunchAttributeValue val;
};

struct hipLaunchConfig_t {
    dim3 gridDim, blockDim;
    size_t dynamicSmemBytes;
    hipStream_t stream;
    LaunchAttribute* attrs;
    unsigned numAttrs;
};

inline hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* launch, const void* kernel, void** arguments) {
    const auto& [grid, block, shared_bytes, stream, attributes, count] = *launch;
    for (unsigned i = 0; i < count; ++i) {
        if (attributes[i].id == LaunchAttributeCooperative && attributes[i].val.cooperative)
            return ::hipLaunchCooperativeKernel(kernel, grid, block, arguments, unsigned(shared_bytes), stream);
    }
    return ::hipLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream);
}

template <class... Parameters, class... Arguments>
hipError_t hipLaunchKernelEx(const hipLaunchConfig_t* launch, void (*kernel)(Parameters...), Arguments&&... arguments) {
    return [&](Parameters... converted) {
        void* addresses[] = {(void*)&converted..., nullptr};
        return decuda::hipLaunchKernelExC(launch, reinterpret_cast<const void*>(kernel), addresses);
    }(std::forward<Arguments>(arguments)...);
}

// A kernel starts only when the one before it in its stream is over, so there is nothing to wait for.
__device__ inline void hipGridDependencySynchronize() {}
__device__ inline void hipTriggerProgrammaticLaunchCompletion() {}

// No part of the L2 cache is ever set aside.

inline hipError_t hipStreamSetAttribute(hipStream_t, LaunchAttributeID, const LaunchAttributeValue*) {
    return hipSuccess;
}
inline hipError_t hipCtxResetPersistingL2Cache() { return hipSuccess; }

namespace cache {
enum Limit { persisting_bytes, fetch_granularity, pending_launches, launch_depth };

// Found through the type of the limit, beside HIP's own.
inline hipError_t hipDeviceSetLimit(Limit, size_t) { return hipSuccess; }
inline hipError_t hipDeviceGetLimit(size_t* value, Limit) { return *value = 0, hipSuccess; }
}  // namespace cache

constexpr cache::Limit hipLimitPersistingL2CacheSize = cache::persisting_bytes;
constexpr cache::Limit hipLimitDevRuntimePendingLaunchCount = cache::pending_launches;
constexpr cache::Limit hipLimitDevRuntimeSyncDepth = cache::launch_depth;
constexpr cache::Limit hipLimitMaxL2FetchGranularity = cache::fetch_granularity;

}  // namespace decuda
