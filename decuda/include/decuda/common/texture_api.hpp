// The host side of textures, surfaces and CUDA arrays. textures.hpp has the definitions.
#pragma once

#include <type_traits>

#include "api.hpp"

enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone
};
enum cudaResourceType { cudaResourceTypeArray = 0, cudaResourceTypeLinear = 2, cudaResourceTypePitch2D = 3 };
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };

constexpr int cudaArrayDefault = 0, cudaArrayLayered = 1, cudaArraySurfaceLoadStore = 2;

struct cudaChannelFormatDesc {
    int x, y, z, w;  // bits
    cudaChannelFormatKind f;
};

// Ordinary device memory, with no padding.
struct cudaArray : decuda::array_memory {
    cudaChannelFormatDesc format;
    cudaExtent extent;  // as it was asked for, with zeros for the missing dimensions
    unsigned flags;
};
using cudaArray_t = cudaArray*;
using cudaArray_const_t = const cudaArray*;

// A handle is the address of a decuda::Image in device memory.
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

// The channels of a number or a vector.
template <class T, class = void> struct Channels { using Element = T; };
template <class T> struct Channels<T, std::void_t<decltype(T::x)>> { using Element = decltype(T::x); };
template <class T> using ChannelOf = typename Channels<T>::Element;
template <class T> inline constexpr int channel_count = sizeof(T) / sizeof(ChannelOf<T>);

inline size_t texel_bytes(cudaChannelFormatDesc format) { return size_t(format.x + format.y + format.z + format.w) / 8; }

struct Image {
    char* texels;
    cudaChannelFormatDesc format;
    int sizes[3];
    size_t pitch;
    cudaTextureDesc sampling;

    char* row(int y, int z) const { return texels + (size_t(z) * size_t(sizes[1]) + size_t(y)) * pitch; }
};

// The rest of an array from a byte of a row on.
inline cudaPitchedPtr rectangle_in(cudaArray_const_t array, size_t byte, size_t row) {
    cudaPitchedPtr rest = array ? array->memory : cudaPitchedPtr{};
    if (array) rest.ptr = static_cast<char*>(rest.ptr) + row * rest.pitch + byte;
    return rest;
}

}  // namespace decuda

inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
    return {x, y, z, w, kind};
}

template <class T>
cudaChannelFormatDesc cudaCreateChannelDesc() {
    using Channel = decuda::ChannelOf<T>;
    constexpr int bits = 8 * sizeof(Channel), count = decuda::channel_count<T>;
    return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
            !std::is_integral_v<Channel> ? cudaChannelFormatKindFloat
            : std::is_signed_v<Channel>  ? cudaChannelFormatKindSigned
                                         : cudaChannelFormatKindUnsigned};
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return {16, 0, 0, 0, cudaChannelFormatKindFloat}; }

namespace decuda::DECUDA_HOST::api {

DECUDA_ENTRY cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent,
                                           unsigned flags = cudaArrayDefault);
DECUDA_ENTRY cudaError_t cudaFreeArray(cudaArray_t array);
DECUDA_ENTRY cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags, cudaArray_t array);
DECUDA_ENTRY cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                                 const cudaTextureDesc* sampling, std::nullptr_t /* no view */);

inline cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                                   size_t height = 0, unsigned flags = cudaArrayDefault) {
    return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

inline cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array) {
    return cudaArrayGetInfo(format, nullptr, nullptr, const_cast<cudaArray_t>(array));
}

inline cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t byte, size_t row, const void* from, size_t pitch,
                                            size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = nullptr) {
    const cudaPitchedPtr target = rectangle_in(to, byte, row);
    return cudaMemcpy2DAsync(target.ptr, target.pitch, from, pitch, width, height, kind, stream);
}

inline cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t byte, size_t row, const void* from, size_t pitch,
                                       size_t width, size_t height, cudaMemcpyKind kind) {
    const cudaPitchedPtr target = rectangle_in(to, byte, row);
    return cudaMemcpy2D(target.ptr, target.pitch, from, pitch, width, height, kind);
}

inline cudaError_t cudaMemcpy2DFromArray(void* to, size_t pitch, cudaArray_const_t from, size_t byte, size_t row,
                                         size_t width, size_t height, cudaMemcpyKind kind) {
    const cudaPitchedPtr source = rectangle_in(from, byte, row);
    return cudaMemcpy2D(to, pitch, source.ptr, source.pitch, width, height, kind);
}

inline cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t byte, size_t row, const void* from, size_t bytes,
                                     cudaMemcpyKind kind) {
    return cudaMemcpy(rectangle_in(to, byte, row).ptr, from, bytes, kind);
}

inline cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t byte, size_t row, size_t bytes,
                                       cudaMemcpyKind kind) {
    return cudaMemcpy(to, rectangle_in(from, byte, row).ptr, bytes, kind);
}

inline cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface, const cudaResourceDesc* resource) {
    const cudaTextureDesc unused = {};
    return cudaCreateTextureObject(surface, resource, &unused, nullptr);
}

inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) { return cudaFree((void*)texture); }
inline cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) { return cudaFree((void*)surface); }

}  // namespace decuda::DECUDA_HOST::api
