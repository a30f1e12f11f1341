// The formats of texels, and CUDA arrays, which here are ordinary device memory with no padding.
#pragma once

#include "../host.hpp"

enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone
};

struct cudaChannelFormatDesc {
    int x, y, z, w;  // bits
    cudaChannelFormatKind f;
};

constexpr int cudaArrayDefault = 0, cudaArrayLayered = 1, cudaArraySurfaceLoadStore = 2;

struct cudaArray : decuda::array_memory {
    cudaChannelFormatDesc format;
    cudaExtent extent;  // as it was asked for, with zeros for the missing dimensions
    unsigned flags;
};
using cudaArray_t = cudaArray*;
using cudaArray_const_t = const cudaArray*;

namespace decuda {

// The channels of a number or a vector.
template <class T, class = void> struct Channels { using Element = T; };
template <class T> struct Channels<T, std::void_t<decltype(T::x)>> { using Element = decltype(T::x); };
template <class T> using ChannelOf = typename Channels<T>::Element;
template <class T> inline constexpr int channel_count = sizeof(T) / sizeof(ChannelOf<T>);

inline size_t texel_bytes(const cudaChannelFormatDesc& format) { return size_t(format.x + format.y + format.z + format.w) / 8; }

// One, two or four channels of one size.
inline bool is_valid(const cudaChannelFormatDesc& format) {
    const auto [x, y, z, w, kind] = format;
    const bool has_size = x == 16 || x == 32 || (x == 8 && kind != cudaChannelFormatKindFloat);
    return has_size && kind < cudaChannelFormatKindNone && (y == 0 || y == x) && (z == 0 || z == y) && w == z;
}

// The rectangle of an array that starts at a byte of a row.
inline sycl_host::strided rectangle_in(cudaArray_const_t array, size_t byte, size_t row) {
    return array ? sycl_host::strided::within(array->memory, {byte, row, 0}) : sycl_host::strided{};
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

inline cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned flags = cudaArrayDefault) {
    using namespace decuda::sycl_host;
    return api_call([&](session& runtime) {
        require(array && format && extent.width > 0 && flags <= (cudaArrayLayered | cudaArraySurfaceLoadStore));
        require(decuda::is_valid(*format), cudaErrorInvalidChannelDescriptor);
        const size_t texel = decuda::texel_bytes(*format), pitch = extent.width * texel;
        const size_t rows = std::max<size_t>(extent.height, 1), bytes = pitch * rows * std::max<size_t>(extent.depth, 1);
        char* memory = allocate(runtime, runtime.working_device(), {nullptr, bytes, cudaMemoryTypeDevice});
        *array = new cudaArray{{{memory, pitch, pitch, rows}, texel}, *format, extent, flags};
    });
}

inline cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                                   size_t height = 0, unsigned flags = cudaArrayDefault) {
    return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

inline cudaError_t cudaFreeArray(cudaArray_t array) {
    const std::unique_ptr<cudaArray> freed(array);
    return cudaFree(array ? array->memory.ptr : nullptr);
}

inline cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags, cudaArray_t array) {
    if (!array) return decuda::sycl_host::remember(cudaErrorInvalidResourceHandle);
    if (format) *format = array->format;
    if (extent) *extent = array->extent;
    if (flags) *flags = array->flags;
    return cudaSuccess;
}

inline cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array) {
    return cudaArrayGetInfo(format, nullptr, nullptr, const_cast<cudaArray_t>(array));
}

inline cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t byte, size_t row, const void* from, size_t pitch,
                                            size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = nullptr) {
    const auto target = decuda::rectangle_in(to, byte, row);
    return cudaMemcpy2DAsync((void*)target.start, target.pitch, from, pitch, width, height, kind, stream);
}

inline cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t byte, size_t row, const void* from, size_t pitch,
                                       size_t width, size_t height, cudaMemcpyKind kind) {
    const auto target = decuda::rectangle_in(to, byte, row);
    return cudaMemcpy2D((void*)target.start, target.pitch, from, pitch, width, height, kind);
}

inline cudaError_t cudaMemcpy2DFromArray(void* to, size_t pitch, cudaArray_const_t from, size_t byte, size_t row,
                                         size_t width, size_t height, cudaMemcpyKind kind) {
    const auto source = decuda::rectangle_in(from, byte, row);
    return cudaMemcpy2D(to, pitch, source.start, source.pitch, width, height, kind);
}

inline cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t byte, size_t row, const void* from, size_t bytes,
                                     cudaMemcpyKind kind) {
    return cudaMemcpy((void*)decuda::rectangle_in(to, byte, row).start, from, bytes, kind);
}

inline cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t byte, size_t row, size_t bytes,
                                       cudaMemcpyKind kind) {
    return cudaMemcpy(to, decuda::rectangle_in(from, byte, row).start, bytes, kind);
}
