// Texture and surface objects. A handle is the address of an Image in device memory.
#pragma once

#include "arrays.hpp"

enum cudaResourceType { cudaResourceTypeArray = 0, cudaResourceTypeLinear = 2, cudaResourceTypePitch2D = 3 };
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };

using cudaTextureObject_t = unsigned long long;
using cudaSurfaceObject_t = unsigned long long;

struct cudaResourceDesc {
    cudaResourceType resType;
    union {
        struct { cudaArray_t array; } array;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
    } res;
    unsigned flags;
};

struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3];
    cudaTextureFilterMode filterMode;
    cudaTextureReadMode readMode;
    int sRGB;
    float borderColor[4];
    int normalizedCoords;
    // These matter only to mipmaps.
    unsigned maxAnisotropy;
    cudaTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};

namespace decuda {

struct Image {
    char* texels;
    cudaChannelFormatDesc format;
    int sizes[3];
    size_t pitch;
    cudaTextureDesc sampling = {};

    char* row(int y, int z) const { return texels + (size_t(z) * size_t(sizes[1]) + size_t(y)) * pitch; }
};

inline Image image_of(const cudaResourceDesc& resource) {
    const auto image = [](void* texels, cudaChannelFormatDesc format, cudaExtent extent, size_t pitch) {
        sycl_host::require(texels);
        sycl_host::require(is_valid(format), cudaErrorInvalidChannelDescriptor);
        const int width = int(extent.width), height = int(extent.height), depth = int(extent.depth);
        return Image{static_cast<char*>(texels), format, {width, std::max(height, 1), std::max(depth, 1)}, pitch};
    };
    if (resource.resType == cudaResourceTypeLinear) {
        const auto [texels, format, bytes] = resource.res.linear;
        return image(texels, format, {bytes / std::max<size_t>(texel_bytes(format), 1), 0, 0}, bytes);
    }
    if (resource.resType == cudaResourceTypePitch2D) {
        const auto [texels, format, width, height, pitch] = resource.res.pitch2D;
        return image(texels, format, {width, height, 0}, pitch);
    }
    sycl_host::require(resource.resType == cudaResourceTypeArray && resource.res.array.array);
    const cudaArray& array = *resource.res.array.array;
    return image(array.memory.ptr, array.format, array.extent, array.memory.pitch);
}

}  // namespace decuda

inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                           const cudaTextureDesc* sampling, std::nullptr_t /* no view */) {
    using namespace decuda::sycl_host;
    return api_call([&](session& runtime) {
        require(texture && resource && sampling);
        if (sampling->sRGB) fail_loudly(cudaErrorNotSupported, "textures in sRGB are not supported");
        decuda::Image image = decuda::image_of(*resource);
        image.sampling = *sampling;
        device_state& device = runtime.working_device();
        char* address = allocate(runtime, device, {nullptr, sizeof image, cudaMemoryTypeDevice});
        runtime.service_queue(device).native().memcpy(address, &image, sizeof image).wait();
        *texture = uintptr_t(address);
    });
}

inline cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface, const cudaResourceDesc* resource) {
    const cudaTextureDesc unused = {};
    return cudaCreateTextureObject(surface, resource, &unused, nullptr);
}

inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) { return cudaFree((void*)texture); }
inline cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) { return cudaFree((void*)surface); }
