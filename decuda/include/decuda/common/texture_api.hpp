// The host side of textures, surfaces and CUDA arrays. textures.hpp has the definitions.
#pragma once

#include <type_traits>

#include "kernel_api.hpp"

enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone
};
enum cudaResourceType {
    cudaResourceTypeArray, cudaResourceTypeMipmappedArray, cudaResourceTypeLinear, cudaResourceTypePitch2D
};
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };

constexpr int cudaArrayDefault = 0, cudaArrayLayered = 1, cudaArraySurfaceLoadStore = 2, cudaArrayCubemap = 4,
              cudaArrayTextureGather = 8;
constexpr int cudaTextureType1D = 1, cudaTextureType2D = 2, cudaTextureType3D = 3, cudaTextureTypeCubemap = 0x0c,
              cudaTextureType1DLayered = 0xf1, cudaTextureType2DLayered = 0xf2, cudaTextureTypeCubemapLayered = 0xfc;
constexpr int cudaSurfaceType1D = 1, cudaSurfaceType2D = 2, cudaSurfaceType3D = 3, cudaSurfaceTypeCubemap = 0x0c,
              cudaSurfaceType1DLayered = 0xf1, cudaSurfaceType2DLayered = 0xf2, cudaSurfaceTypeCubemapLayered = 0xfc;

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

struct cudaMipmappedArray {
    unsigned count;
    cudaArray_t levels[32];
};
using cudaMipmappedArray_t = cudaMipmappedArray*;
using cudaMipmappedArray_const_t = const cudaMipmappedArray*;

// A handle is the address of a decuda::Image in device memory. Those of any further levels follow.
using cudaTextureObject_t = unsigned long long;
using cudaSurfaceObject_t = unsigned long long;

struct cudaResourceDesc {
    cudaResourceType resType;
    union {
        struct { cudaArray_t array; } array;
        struct { cudaMipmappedArray_t mipmap; } mipmap;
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
    int disableTrilinearOptimization, seamlessCubemap;
};

namespace decuda {

// The channels of a number or a vector.
template <class T, class = void> struct Channels { using Element = T; };
template <class T> struct Channels<T, std::void_t<decltype(T::x)>> { using Element = decltype(T::x); };
template <class T> using ChannelOf = typename Channels<T>::Element;
template <class T> inline constexpr int channel_count = sizeof(T) / sizeof(ChannelOf<T>);

inline size_t texel_bytes(cudaChannelFormatDesc format) {
    return size_t(format.x + format.y + format.z + format.w) / 8;
}

struct Image {
    char* texels;
    cudaChannelFormatDesc format;
    int sizes[3], last_level;
    size_t pitch;
    cudaTextureDesc sampling;
    cudaResourceDesc resource;  // only to be asked for

    char* row(int y, int z) const { return texels + (size_t(z) * size_t(sizes[1]) + size_t(y)) * pitch; }
};

// The rest of an array from a byte of a row on.
inline cudaPitchedPtr rectangle_in(cudaArray_const_t array, size_t byte, size_t row) {
    cudaPitchedPtr rest = array ? array->memory : cudaPitchedPtr{};
    if (array) rest.ptr = static_cast<char*>(rest.ptr) + row * rest.pitch + byte;
    return rest;
}

}  // namespace decuda

constexpr cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
    return {x, y, z, w, kind};
}

template <class T>
constexpr cudaChannelFormatDesc cudaCreateChannelDesc() {
    using Channel = decuda::ChannelOf<T>;
    constexpr int bits = 8 * sizeof(Channel), count = decuda::channel_count<T>;
    return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
            !std::is_integral_v<Channel> ? cudaChannelFormatKindFloat
            : std::is_signed_v<Channel>  ? cudaChannelFormatKindSigned
                                         : cudaChannelFormatKindUnsigned};
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return {16, 0, 0, 0, cudaChannelFormatKindFloat}; }

inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return {16, 16, 0, 0, cudaChannelFormatKindFloat}; }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return {16, 16, 16, 16, cudaChannelFormatKindFloat}; }

// The references of CUDA 11 and before. Lowering takes each for a device variable, and a launch updates its `bound`.
struct textureReference {
    int normalized;
    cudaTextureFilterMode filterMode;
    cudaTextureAddressMode addressMode[3];
    cudaChannelFormatDesc channelDesc;
    cudaTextureReadMode read_mode;
    int sRGB = 0;
    unsigned maxAnisotropy = 0;
    decuda::Image bound = {};
};
using surfaceReference = textureReference;

// Programs also use these two names for their own ends, so they are qualified where they mean CUDA's.
namespace decuda {

template <class T, int = cudaTextureType1D, cudaTextureReadMode Mode = cudaReadModeElementType>
struct texture : textureReference {
    constexpr texture(int is_normalised = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                      cudaTextureAddressMode mode = cudaAddressModeClamp,
                      cudaChannelFormatDesc format = cudaCreateChannelDesc<T>())
        : textureReference{is_normalised, filter, {mode, mode, mode}, format, Mode} {}
};

template <class T, int = cudaSurfaceType1D>
struct surface : texture<int> {};

}  // namespace decuda

namespace decuda::DECUDA_HOST {

// With no resource, it unbinds.
DECUDA_ENTRY cudaError_t bind_reference(const textureReference* reference, const cudaResourceDesc* resource);

// The calls take a reference or its address, and a format or its address.
template <class T>
struct Given {
    Given(const T* address = nullptr) : pointer(address) {}
    Given(const T& object) : pointer(&object) {}

    const T* pointer;
};

inline cudaChannelFormatDesc format_for(Given<textureReference> reference, Given<cudaChannelFormatDesc> format) {
    return format.pointer      ? *format.pointer
           : reference.pointer ? reference.pointer->channelDesc
                               : cudaChannelFormatDesc{};
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

DECUDA_ENTRY cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent,
                                           unsigned flags = cudaArrayDefault);
DECUDA_ENTRY cudaError_t cudaFreeArray(cudaArray_t array);
DECUDA_ENTRY cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags,
    cudaArray_t array);
DECUDA_ENTRY cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                                 const cudaTextureDesc* sampling, std::nullptr_t /* no view */);
DECUDA_ENTRY cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmap, const cudaChannelFormatDesc* format,
                                                  cudaExtent extent, unsigned levels,
                                                  unsigned flags = cudaArrayDefault);

inline cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* array, cudaMipmappedArray_const_t mipmap, unsigned level) {
    if (!array || !mipmap || level >= mipmap->count) return remember(cudaErrorInvalidValue);
    return *array = mipmap->levels[level], cudaSuccess;
}

inline cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap) {
    cudaError_t result = cudaSuccess;
    for (unsigned level = 0; mipmap && level < mipmap->count; ++level) result = cudaFreeArray(mipmap->levels[level]);
    delete mipmap;
    return result;
}

inline cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                                   size_t height = 0, unsigned flags = cudaArrayDefault) {
    return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

inline cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array) {
    return cudaArrayGetInfo(format, nullptr, nullptr, const_cast<cudaArray_t>(array));
}

inline cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t byte, size_t row, const void* from, size_t pitch,
                                            size_t width, size_t height, cudaMemcpyKind kind,
                                                cudaStream_t stream = nullptr) {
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

inline cudaError_t cudaMemcpy2DFromArrayAsync(void* to, size_t pitch, cudaArray_const_t from, size_t byte, size_t row,
                                              size_t width, size_t height, cudaMemcpyKind kind,
                                              cudaStream_t stream = nullptr) {
    const cudaPitchedPtr source = rectangle_in(from, byte, row);
    return cudaMemcpy2DAsync(to, pitch, source.ptr, source.pitch, width, height, kind, stream);
}

inline cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t to_byte, size_t to_row, cudaArray_const_t from,
                                            size_t byte, size_t row, size_t width, size_t height,
                                            cudaMemcpyKind kind = cudaMemcpyDeviceToDevice) {
    const cudaPitchedPtr target = rectangle_in(to, to_byte, to_row);
    return cudaMemcpy2DFromArray(target.ptr, target.pitch, from, byte, row, width, height, kind);
}

inline cudaError_t cudaMemcpyToArrayAsync(cudaArray_t to, size_t byte, size_t row, const void* from, size_t bytes,
                                          cudaMemcpyKind kind, cudaStream_t stream = nullptr) {
    return cudaMemcpyAsync(rectangle_in(to, byte, row).ptr, from, bytes, kind, stream);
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

inline cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource, cudaTextureObject_t texture) {
    return cudaMemcpy(resource, (char*)texture + offsetof(Image, resource), sizeof *resource, cudaMemcpyDeviceToHost);
}

inline cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource, cudaSurfaceObject_t surface) {
    return cudaGetTextureObjectResourceDesc(resource, surface);
}

inline cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* sampling, cudaTextureObject_t texture) {
    return cudaMemcpy(sampling, (char*)texture + offsetof(Image, sampling), sizeof *sampling, cudaMemcpyDeviceToHost);
}

inline cudaError_t cudaBindTexture(size_t* offset, Given<textureReference> reference, const void* texels,
                                   Given<cudaChannelFormatDesc> format, size_t bytes = ~0u) {
    cudaResourceDesc resource = {cudaResourceTypeLinear, {}, 0};
    resource.res.linear = {const_cast<void*>(texels), format_for(reference, format), bytes};
    if (offset) *offset = 0;  // any address will do
    return bind_reference(reference.pointer, &resource);
}

inline cudaError_t cudaBindTexture(size_t* offset, Given<textureReference> reference, const void* texels,
                                   size_t bytes = ~0u) {
    return cudaBindTexture(offset, reference, texels, Given<cudaChannelFormatDesc>(), bytes);
}

inline cudaError_t cudaBindTexture2D(size_t* offset, Given<textureReference> reference, const void* texels,
                                     Given<cudaChannelFormatDesc> format, size_t width, size_t height, size_t pitch) {
    cudaResourceDesc resource = {cudaResourceTypePitch2D, {}, 0};
    resource.res.pitch2D = {const_cast<void*>(texels), format_for(reference, format), width, height, pitch};
    if (offset) *offset = 0;
    return bind_reference(reference.pointer, &resource);
}

inline cudaError_t cudaBindTexture2D(size_t* offset, Given<textureReference> reference, const void* texels,
                                     size_t width, size_t height, size_t pitch) {
    return cudaBindTexture2D(offset, reference, texels, {}, width, height, pitch);
}

inline cudaError_t cudaBindTextureToArray(Given<textureReference> reference, cudaArray_const_t array,
                                          Given<cudaChannelFormatDesc> = {}) {
    const cudaResourceDesc resource = {cudaResourceTypeArray, {{const_cast<cudaArray_t>(array)}}, 0};
    return bind_reference(reference.pointer, &resource);
}

inline cudaError_t cudaBindSurfaceToArray(Given<surfaceReference> reference, cudaArray_const_t array,
                                          Given<cudaChannelFormatDesc> = {}) {
    return cudaBindTextureToArray(reference, array);
}

inline cudaError_t cudaUnbindTexture(Given<textureReference> reference) {
    return bind_reference(reference.pointer, nullptr);
}

inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) { return cudaFree((void*)texture); }
inline cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) { return cudaFree((void*)surface); }

}  // namespace decuda::DECUDA_HOST::api
