// Errors, and the choice, description and reset of devices.
#pragma once

#include "memory.hpp"
#include "symbols.hpp"

namespace decuda::DECUDA_HOST {

template <class Setting>
cudaError_t store_setting(Setting device_settings::*setting, Setting value) {
    return api_call([&](session& runtime) { runtime.working_device().settings.*setting = value; });
}

template <class Setting>
cudaError_t load_setting(Setting device_settings::*setting, Setting* value) {
    return api_call([&](session& runtime) { out(value) = runtime.working_device().settings.*setting; });
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaGetLastError() { return std::exchange(this_thread().last_error, cudaSuccess); }

inline cudaError_t cudaPeekAtLastError() { return this_thread().last_error; }

inline cudaError_t cudaGetDeviceCount(int* count) {
    if (count) *count = 0;
    return api_call([&](session& runtime) { out(count) = int(runtime.state.devices.size()); });
}

inline cudaError_t cudaGetDevice(int* device) {
    return api_call([&](session&) { out(device) = this_thread().device_number; });
}

inline cudaError_t cudaSetDevice(int device) {
    return api_call([&](session& runtime) {
        this_thread().device_number = runtime.device(device).number;
        this_thread().has_primary_context = true;
    });
}

// The devices in use come from one platform and claim one compute capability, so the first will do.
inline cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* wanted) {
    return api_call([&](session&) {
        require(wanted);
        out(device) = 0;
    });
}

inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
    return api_call([&](session& runtime) { out(properties) = runtime.device(device).properties; });
}

inline cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
    return api_call([&](session& runtime) {
        const cudaDeviceProp& properties = runtime.device(device).properties;
        switch (attribute) {
#define DECUDA_ANSWER(name, number, property) case name: out(value) = int(properties.property); return;
            DECUDA_DEVICE_ATTRIBUTES(DECUDA_ANSWER)
#undef DECUDA_ANSWER
        }
        fail(cudaErrorInvalidValue);
    });
}

inline cudaError_t cudaDeviceGetPCIBusId(char* text, int capacity, int device) {
    return api_call([&](session& runtime) {
        const cudaDeviceProp& properties = runtime.device(device).properties;
        require(text && capacity > 0);
        snprintf(text, size_t(capacity), "%04x:%02x:%02x.0", properties.pciDomainID, properties.pciBusID,
                 properties.pciDeviceID);
    });
}

inline cudaError_t cudaDeviceSynchronize() {
    return releasing_call([](session& runtime) {
        runtime.finish_device(this_thread().device_number);
        runtime.check_faults(this_thread().device_number);
    });
}

inline cudaError_t cudaDeviceReset() {
    return releasing_call([](session& runtime) {
        device_state& device = runtime.device(this_thread().device_number);
        runtime.finish_device(device.number);
        device.native.take_fault();
        device.fault = cudaSuccess;
        device.settings = {};
        const auto is_its_own = [&](const auto& held) { return held.device_number == device.number; };
        erase_where(runtime.state.streams, is_its_own);
        erase_where(runtime.state.events, is_its_own);
        release_all(runtime, device);
        restore_symbols(runtime, device);
    });
}

inline cudaError_t cudaSetDeviceFlags(unsigned flags) { return store_setting(&device_settings::flags, flags); }

inline cudaError_t cudaGetDeviceFlags(unsigned* flags) { return load_setting(&device_settings::flags, flags); }

inline cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference) {
    return store_setting(&device_settings::cache, preference);
}

inline cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference) {
    return load_setting(&device_settings::cache, preference);
}

inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks) {
    return store_setting(&device_settings::banks, banks);
}

inline cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
    return load_setting(&device_settings::banks, banks);
}

inline cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
    return api_call([&](session& runtime) { runtime.working_device().settings.limit(limit) = value; });
}

inline cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
    return api_call([&](session& runtime) { out(value) = runtime.working_device().settings.limit(limit); });
}

inline cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer) {
    return api_call([&](session& runtime) {
        runtime.device(device);
        runtime.device(peer);
        out(can_access) = 0;
    });
}

inline cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr, int device, int peer) {
    return device == peer ? remember(cudaErrorInvalidDevice) : cudaDeviceCanAccessPeer(value, device, peer);
}

inline cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned) {
    return api_call([&](session& runtime) {
        require(runtime.device(peer).number != this_thread().device_number, cudaErrorInvalidDevice);
        fail(cudaErrorPeerAccessUnsupported);
    });
}

inline cudaError_t cudaDeviceDisablePeerAccess(int peer) {
    return api_call([&](session& runtime) {
        runtime.device(peer);
        fail(cudaErrorPeerAccessNotEnabled);
    });
}

inline cudaError_t cudaRuntimeGetVersion(int* version) {
    if (!version) return remember(cudaErrorInvalidValue);
    *version = CUDART_VERSION;
    return cudaSuccess;
}

inline cudaError_t cudaDriverGetVersion(int* version) { return cudaRuntimeGetVersion(version); }

// As in CUDA, these do nothing when no profiler of NVIDIA's is attached.
inline cudaError_t cudaProfilerStart() { return cudaSuccess; }
inline cudaError_t cudaProfilerStop() { return cudaSuccess; }

}  // namespace decuda::DECUDA_HOST::api
