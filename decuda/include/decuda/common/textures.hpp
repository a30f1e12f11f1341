// CUDA arrays, and texture and surface objects.
#pragma once

#include "symbols.hpp"
#include "texture_api.hpp"

namespace decuda::DECUDA_HOST {

// One, two or four channels of one size.
inline void require_valid(const cudaChannelFormatDesc& format) {
    const auto [x, y, z, w, kind] = format;
    const bool has_size = x == 16 || x == 32 || (x == 8 && kind != cudaChannelFormatKindFloat);
    require(has_size && kind < cudaChannelFormatKindNone && (y == 0 || y == x) && (z == 0 || z == y) && w == z,
            cudaErrorInvalidChannelDescriptor);
}

inline Image image_of(const cudaResourceDesc& resource, const cudaTextureDesc& sampling) {
    const auto image = [&](void* texels, cudaChannelFormatDesc format, cudaExtent extent, size_t pitch) {
        require(texels);
        require_valid(format);
        const int width = int(extent.width), height = int(extent.height), depth = int(extent.depth);
        return Image{static_cast<char*>(texels), format, {width, ::max(height, 1), ::max(depth, 1)}, pitch, sampling};
    };
    if (resource.resType == cudaResourceTypeLinear) {
        const auto [texels, format, bytes] = resource.res.linear;
        require_valid(format);
        return image(texels, format, {bytes / texel_bytes(format), 0, 0}, bytes);
    }
    if (resource.resType == cudaResourceTypePitch2D) {
        const auto [texels, format, width, height, pitch] = resource.res.pitch2D;
        return image(texels, format, {width, height, 0}, pitch);
    }
    require(resource.resType == cudaResourceTypeArray && resource.res.array.array);
    const cudaArray& array = *resource.res.array.array;
    return image(array.memory.ptr, array.format, array.extent, array.memory.pitch);
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned flags) {
    return api_call([&](session& runtime) {
        require(array && format && extent.width > 0 && flags <= (cudaArrayLayered | cudaArraySurfaceLoadStore));
        require_valid(*format);
        const size_t texel = texel_bytes(*format), pitch = extent.width * texel;
        const size_t rows = ::max(extent.height, size_t(1)), bytes = pitch * rows * ::max(extent.depth, size_t(1));
        char* memory = allocate(runtime, runtime.working_device(), {nullptr, bytes, cudaMemoryTypeDevice});
        *array = new cudaArray{{{memory, pitch, pitch, rows}, texel}, *format, extent, flags};
    });
}

inline cudaError_t cudaFreeArray(cudaArray_t array) {
    void* memory = array ? array->memory.ptr : nullptr;
    delete array;
    return cudaFree(memory);
}

inline cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags, cudaArray_t array) {
    if (!array) return remember(cudaErrorInvalidResourceHandle);
    if (format) *format = array->format;
    if (extent) *extent = array->extent;
    if (flags) *flags = array->flags;
    return cudaSuccess;
}

inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                           const cudaTextureDesc* sampling, std::nullptr_t) {
    return api_call([&](session& runtime) {
        require(texture && resource && sampling);
        if (sampling->sRGB) fail_loudly(cudaErrorNotSupported, "textures in sRGB are not supported");
        const Image image = image_of(*resource, *sampling);
        device_state& device = runtime.working_device();
        char* address = allocate(runtime, device, {nullptr, sizeof image, cudaMemoryTypeDevice});
        store_now(runtime, device, address, &image, sizeof image);
        *texture = uintptr_t(address);
    });
}

}  // namespace decuda::DECUDA_HOST::api
