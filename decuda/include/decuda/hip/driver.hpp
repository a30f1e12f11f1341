// The forms of CUDA's driver API that HIP lacks.
#pragma once

#include <decuda/hip/runtime.hpp>

namespace decuda {

// CUdeviceptr is an integer, to which programs add offsets in bytes. HIP's is a void pointer.
using hipDeviceptr_t = char*;

// The calls that store such an address through their first argument.
#define DECUDA_GIVES_ADDRESS(name, parameters, ...)                         \
    template <class T>                                                      \
    hipError_t name parameters {                                            \
        return ::name(reinterpret_cast<void**>(address), __VA_ARGS__);      \
    }
DECUDA_GIVES_ADDRESS(hipMemAddressReserve,
    (T** address, size_t bytes, size_t alignment, void* wish, unsigned long long flags),
                     bytes, alignment, wish, flags)
DECUDA_GIVES_ADDRESS(hipMemAllocPitch,
    (T** address, size_t* pitch, size_t width, size_t height, unsigned element_bytes),
                     pitch, width, height, element_bytes)
DECUDA_GIVES_ADDRESS(hipMemGetAddressRange, (T** address, size_t* bytes, void* inside), bytes, inside)
DECUDA_GIVES_ADDRESS(hipModuleGetGlobal, (T** address, size_t* bytes, hipModule_t module, const char* variable),
                     bytes, module, variable)
DECUDA_GIVES_ADDRESS(hipIpcOpenMemHandle, (T** address, hipIpcMemHandle_t handle, unsigned flags), handle, flags)
DECUDA_GIVES_ADDRESS(hipGraphicsResourceGetMappedPointer, (T** address, size_t* bytes, hipGraphicsResource_t resource),
                     bytes, resource)
#undef DECUDA_GIVES_ADDRESS

// Compression is a request, which a driver may turn down.
enum hipMemAllocationCompType { hipMemAllocationCompNone, hipMemAllocationCompGeneric };

struct hipCtxCreateParams {};  // CUDA 13 requires one, which is almost always empty

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
inline hipError_t hipCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
    return ::hipCtxCreate(context, flags, device);
}
inline hipError_t hipCtxCreate(hipCtx_t* context, hipCtxCreateParams*, unsigned flags, hipDevice_t device) {
    return ::hipCtxCreate(context, flags, device);
}
#pragma GCC diagnostic pop

inline hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* blocks, int* threads, hipFunction_t kernel,
                                                          std::nullptr_t /*shared bytes by block size*/,
                                                          size_t shared_bytes, int thread_limit) {
    return ::hipModuleOccupancyMaxPotentialBlockSize(blocks, threads, kernel, shared_bytes, thread_limit);
}

}  // namespace decuda
