// The driver API over the runtime's. All contexts of a device share its memory, variables and default stream.
#pragma once

#include "driver.hpp"
#include "host_api.hpp"

namespace decuda::DECUDA_HOST {

struct context_entry {
    CUcontext context;
    context_entry* below;
};

// The two APIs have the same numbers for their errors, but the driver's leave the last error alone.
template <class Call>
CUresult driver_call(Call call) {
    const cudaError_t earlier = this_thread().last_error, result = call();
    this_thread().last_error = earlier;
    const bool is_bad_argument = result == cudaErrorInvalidPitchValue || result == cudaErrorInvalidMemcpyDirection;
    return is_bad_argument ? CUDA_ERROR_INVALID_VALUE : CUresult(result);
}

inline cudaError_t name_error(CUresult error, const char** name) {
    if (!name) return cudaErrorInvalidValue;
    switch (error) {
#define DECUDA_NAME(code, number) case code: return *name = #code, cudaSuccess;
        DECUDA_DRIVER_ERRORS(DECUDA_NAME)
#undef DECUDA_NAME
    }
    return *name = nullptr, cudaErrorInvalidValue;
}

inline cudaError_t explain_error(CUresult error, const char** text) {
    if (name_error(error, text) != cudaSuccess) return cudaErrorInvalidValue;
    const char* known = cudaGetErrorString(cudaError_t(error));
    if (strcmp(known, cudaGetErrorName(cudaError_t(error))) != 0) *text = known;
    return cudaSuccess;
}

template <class Read>
cudaError_t about(CUdevice device, Read read) {
    return api_call([&](session& runtime) { read(runtime.device(device).properties); });
}

inline cudaError_t device_attribute(int* value, CUdevice_attribute attribute, CUdevice device) {
#define DECUDA_IS(name, number) attribute == name ||
    if (DECUDA_ABSENT_FEATURES(DECUDA_IS) false) return about(device, [&](auto&) { out(value) = 0; });
#undef DECUDA_IS
    return cudaDeviceGetAttribute(value, cudaDeviceAttr(attribute), device);
}

template <class Call>
cudaError_t on_device(CUdevice device, Call call) {
    const int earlier = std::exchange(this_thread().device_number, device);
    const cudaError_t result = call();
    this_thread().device_number = earlier;
    return result;
}

// Contexts

inline CUcontext primary_context(device_state& device) { return reinterpret_cast<CUcontext>(&device); }

inline int device_of(session& runtime, CUcontext context) {
    for (device_state& device : runtime.state.devices)
        if (context == primary_context(device)) return device.number;
    const auto found = runtime.state.contexts.find(context);
    require(found != runtime.state.contexts.end(), cudaErrorDeviceUninitialized);
    return *found->second;
}

// Without a stack, or after cudaSetDevice, a thread works in its device's primary context.
inline CUcontext current_context(session& runtime) {
    const thread_state& thread = this_thread();
    if (thread.contexts && device_of(runtime, thread.contexts->context) == thread.device_number)
        return thread.contexts->context;
    const bool has_none = !thread.contexts && !thread.has_primary_context;
    return has_none ? nullptr : primary_context(runtime.device(thread.device_number));
}

inline void push_context(session& runtime, CUcontext context) {
    thread_state& thread = this_thread();
    const int device = device_of(runtime, context);
    if (const CUcontext implied = thread.contexts ? nullptr : current_context(runtime))
        thread.contexts = new context_entry{implied, nullptr};
    thread.contexts = new context_entry{context, thread.contexts};
    thread.device_number = device;
}

inline void pop_context(session& runtime, CUcontext* popped) {
    thread_state& thread = this_thread();
    const CUcontext current = current_context(runtime);
    require(current, cudaErrorDeviceUninitialized);
    if (popped) *popped = current;
    if (thread.contexts) delete std::exchange(thread.contexts, thread.contexts->below);
    if (thread.contexts) thread.device_number = device_of(runtime, thread.contexts->context);
    thread.has_primary_context = false;
}

inline cudaError_t set_context(CUcontext context) {
    return api_call([&](session& runtime) {
        if (context) device_of(runtime, context);
        if (current_context(runtime)) pop_context(runtime, nullptr);
        if (context) push_context(runtime, context);
    });
}

inline cudaError_t create_context(CUcontext* context, unsigned flags, CUdevice device) {
    return api_call([&](session& runtime) {
        runtime.device(device).settings.flags = flags;
        auto added = std::make_unique<int>(device);
        out(context) = reinterpret_cast<CUcontext>(added.get());
        runtime.state.contexts[*context] = std::move(added);
        push_context(runtime, *context);
    });
}

// Its memory stays, and so does its entry: another thread's stack may still hold it.
inline cudaError_t destroy_context(CUcontext context) {
    return releasing_call([&](session& runtime) {
        require(runtime.state.contexts.count(context), cudaErrorDeviceUninitialized);
        runtime.finish_device(device_of(runtime, context));
        if (current_context(runtime) == context) pop_context(runtime, nullptr);
    });
}

// Memory

template <class Call>
cudaError_t into(CUdeviceptr* pointer, Call call) {
    if (!pointer) return cudaErrorInvalidValue;
    void* address = nullptr;
    const cudaError_t result = call(&address);
    *pointer = uintptr_t(address);
    return result;
}

inline cudaError_t address_range(CUdeviceptr* base, size_t* bytes, CUdeviceptr pointer) {
    return api_call([&](session& runtime) {
        const allocation* owner = runtime.state.allocations.find((void*)pointer).owner;
        require(owner, cudaErrorSymbolNotFound);
        if (base) *base = uintptr_t(owner->base);
        if (bytes) *bytes = owner->size;
    });
}

inline cudaError_t pointer_attribute(void* value, CUpointer_attribute attribute, CUdeviceptr pointer) {
    return api_call([&](session& runtime) {
        const allocation& owner = *known_range(runtime, (void*)pointer, 1).owner;
        const auto answer = [&](auto given) { out(static_cast<decltype(given)*>(value)) = given; };
        switch (attribute) {
            case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
                return answer(owner.type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE);
            case CU_POINTER_ATTRIBUTE_DEVICE_POINTER: return answer(pointer);
            case CU_POINTER_ATTRIBUTE_HOST_POINTER:
                return require(owner.type != cudaMemoryTypeDevice), answer((void*)pointer);
            case CU_POINTER_ATTRIBUTE_IS_MANAGED: return answer(unsigned(owner.type == cudaMemoryTypeManaged));
            case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return answer(owner.device_number);
            case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: return answer(CUdeviceptr(owner.base));
            case CU_POINTER_ATTRIBUTE_RANGE_SIZE: return answer(owner.size);
        }
        fail(cudaErrorInvalidValue);
    });
}

inline cudaError_t copy_rectangle(const CUDA_MEMCPY2D* copy, timing when) {
    if (!copy) return cudaErrorInvalidValue;
    const auto side = [](CUmemorytype type, const void* host, CUdeviceptr device, size_t pitch, cudaPos corner) {
        return strided::within({type == CU_MEMORYTYPE_HOST ? (void*)host : (void*)device, pitch, 0, 0}, corner);
    };
    return copy_call(
        side(copy->dstMemoryType, copy->dstHost, copy->dstDevice, copy->dstPitch, {copy->dstXInBytes, copy->dstY, 0}),
        side(copy->srcMemoryType, copy->srcHost, copy->srcDevice, copy->srcPitch, {copy->srcXInBytes, copy->srcY, 0}),
        {copy->WidthInBytes, copy->Height, 1}, cudaMemcpyDefault, when);
}

template <class Element>
cudaError_t fill_with(Element value, CUdeviceptr to, size_t pitch, size_t width, size_t height, timing when) {
    return api_call([&](session& runtime) {
        require(to % sizeof value == 0);
        fill_box(runtime, {(void*)to, pitch, 0}, {value, sizeof value}, {width * sizeof value, height, 1}, when);
    });
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

#define DECUDA_DRIVER(name, parameters, ...) \
    inline CUresult name parameters { return driver_call([&]() -> cudaError_t { return __VA_ARGS__; }); }
#include "driver_functions.inc"
#undef DECUDA_DRIVER

}  // namespace decuda::DECUDA_HOST::api
