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

inline Image image_of(const cudaResourceDesc& resource, const cudaTextureDesc& sampling, unsigned level = 0) {
    const auto image = [&](void* texels, cudaChannelFormatDesc format, cudaExtent extent, size_t pitch) {
        require(texels);
        require_valid(format);
        const int width = int(extent.width), height = int(extent.height), depth = int(extent.depth);
        return Image{static_cast<char*>(texels),
                     format,
                     {width, ::max(height, 1), ::max(depth, 1)},
                     0,
                     pitch,
                     sampling,
                     resource};
    };
    if (resource.resType == cudaResourceTypeLinear) {
        const auto [texels, format, bytes] = resource.res.linear;
        require_valid(format);
        return image(texels, format, {::min(bytes / texel_bytes(format), size_t(INT_MAX)), 0, 0}, bytes);
    }
    if (resource.resType == cudaResourceTypePitch2D) {
        const auto [texels, format, width, height, pitch] = resource.res.pitch2D;
        return image(texels, format, {width, height, 0}, pitch);
    }
    const bool has_levels = resource.resType == cudaResourceTypeMipmappedArray;
    require((has_levels || resource.resType == cudaResourceTypeArray) && resource.res.array.array);
    const cudaArray& array = *(has_levels ? resource.res.mipmap.mipmap->levels[level] : resource.res.array.array);
    return image(array.memory.ptr, array.format, array.extent, array.memory.pitch);
}

inline cudaError_t bind_reference(const textureReference* reference, const cudaResourceDesc* resource) {
    return api_call([&](session& runtime) {
        require(reference, cudaErrorInvalidTexture);
        Image& bound = runtime.state.bindings[reference] = resource ? image_of(*resource, {}) : Image{};
        // The size is optional, and a fetch past the allocation must not fault.
        const place first = runtime.state.allocations.find(bound.texels);
        if (first.owner && resource->resType == cudaResourceTypeLinear)
            bound.sizes[0] =
                int(::min(size_t(bound.sizes[0]), (first.owner->size - first.offset()) / texel_bytes(bound.format)));
        if (!find_symbol(reference)) add_symbol({reference, sizeof *reference, cudaMemoryTypeDevice});
    });
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned flags) {
    return api_call([&](session& runtime) {
        require(array && format && extent.width > 0 && flags < 2 * cudaArrayTextureGather);
        require(!(flags & cudaArrayCubemap) ||
                (extent.width == extent.height && extent.depth > 0 && extent.depth % 6 == 0));
        require_valid(*format);
        const size_t texel = texel_bytes(*format), pitch = extent.width * texel;
        const size_t rows = ::max(extent.height, size_t(1)), bytes = pitch * rows * ::max(extent.depth, size_t(1));
        char* memory = allocate(runtime, runtime.working_device(), {nullptr, bytes, cudaMemoryTypeDevice});
        *array = new cudaArray{{{memory, pitch, pitch, rows}, texel}, *format, extent, flags};
    });
}

inline cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmap, const cudaChannelFormatDesc* format,
                                            cudaExtent extent, unsigned levels, unsigned flags) {
    if (!mipmap) return remember(cudaErrorInvalidValue);
    const bool has_depth = !(flags & (cudaArrayLayered | cudaArrayCubemap));
    const auto halve = [](size_t& size) { size = size > 1 ? size / 2 : size; };
    for (*mipmap = new cudaMipmappedArray{};; halve(extent.width), halve(extent.height)) {
        if (const cudaError_t error = cudaMalloc3DArray(&(*mipmap)->levels[(*mipmap)->count++], format, extent, flags))
            return cudaFreeMipmappedArray(std::exchange(*mipmap, nullptr)), error;
        const size_t largest = ::max(::max(extent.width, extent.height), has_depth ? extent.depth : 0);
        if ((*mipmap)->count >= levels || largest == 1) return cudaSuccess;
        if (has_depth) halve(extent.depth);
    }
}

inline cudaError_t cudaFreeArray(cudaArray_t array) {
    void* memory = array ? array->memory.ptr : nullptr;
    delete array;
    return cudaFree(memory);
}

inline cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags,
    cudaArray_t array) {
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
        if (sampling->seamlessCubemap) fail_loudly(cudaErrorNotSupported, "seamless cubemaps are not supported");
        std::vector<Image> images = {image_of(*resource, *sampling)};
        while (resource->resType == cudaResourceTypeMipmappedArray &&
               images.size() < resource->res.mipmap.mipmap->count)
            images.push_back(image_of(*resource, *sampling, unsigned(++images[0].last_level)));
        const size_t bytes = images.size() * sizeof(Image);
        device_state& device = runtime.working_device();
        char* address = allocate(runtime, device, {nullptr, bytes, cudaMemoryTypeDevice});
        store_now(runtime, device, address, images.data(), bytes);
        *texture = uintptr_t(address);
    });
}

}  // namespace decuda::DECUDA_HOST::api
