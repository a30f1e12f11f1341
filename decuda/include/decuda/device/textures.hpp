// Reading textures and surfaces in kernels, by the rules of "Texture Fetching" in CUDA's programming guide.
#pragma once

#include "../common/texture_api.hpp"
#include "float16.hpp"

namespace decuda {

template <class T> struct Texel { ChannelOf<T> channels[channel_count<T>]; };

inline int clamped(int index, int last) { return min(max(index, 0), last); }

inline const Image& image_at(unsigned long long handle) { return *(const Image*)handle; }

// One channel of a stored texel. Those that the format lacks are zero.
template <class Channel>
Channel channel_of(const Image& image, const char* texel, int channel) {
    const int bits = image.format.x;
    const cudaChannelFormatKind kind = image.format.f;
    if (channel * bits >= 8 * int(texel_bytes(image.format))) return 0;
    const unsigned stored = bits == 32   ? ((const unsigned*)texel)[channel]
                            : bits == 16 ? ((const unsigned short*)texel)[channel]
                                         : ((const unsigned char*)texel)[channel];
    const bool is_signed = kind == cudaChannelFormatKindSigned;
    const int whole = is_signed ? int(stored << (32 - bits)) >> (32 - bits) : int(stored);
    if constexpr (std::is_integral_v<Channel>) {
        return Channel(whole);
    } else {
        if (kind == cudaChannelFormatKindFloat && bits == 16) return Float16Format<10>::widen_in_software(stored);
        if (bits == 32 || image.sampling.readMode == cudaReadModeElementType) return bit_cast<float>(whole);
        return fmaxf(float(whole) / float((1 << (bits - is_signed)) - 1), -1);
    }
}

// A texel, or the border if the place is outside.
template <class T>
T texel_at(const Image& image, int x, int y, int z, const float* border) {
    using Channel = ChannelOf<T>;
    const auto [width, height, depth] = image.sizes;
    const bool is_inside = unsigned(x) < unsigned(width) && unsigned(y) < unsigned(height) && unsigned(z) < unsigned(depth);
    Texel<T> texel;
    for (int i = 0; i < channel_count<T>; ++i)
        texel.channels[i] = is_inside ? channel_of<Channel>(image, image.row(y, z) + x * texel_bytes(image.format), i)
                                      : Channel(border[i]);
    return bit_cast<T>(texel);
}

// Along one axis: the texel that a coordinate falls in, or the two around it and the weight of the second.
struct Taps {
    int index[2];
    float weight;

    float weight_of(int tap) const { return tap ? weight : 1 - weight; }

    static Taps exactly(int only) { return {{only, only}, 0}; }

    static Taps along(const Image& image, int axis, float coordinate, bool filters) {
        const int size = image.sizes[axis];
        const bool is_normalised = image.sampling.normalizedCoords;
        cudaTextureAddressMode mode = image.sampling.addressMode[axis];
        if (!is_normalised && mode != cudaAddressModeBorder) mode = cudaAddressModeClamp;
        if (mode == cudaAddressModeWrap) coordinate -= floorf(coordinate);
        if (mode == cudaAddressModeMirror) coordinate = fabsf(coordinate - 2 * rintf(coordinate / 2));
        if (is_normalised) coordinate *= float(size);

        const float position = fminf(fmaxf(coordinate, -1), float(size) + 1) - (filters ? 0.5f : 0);
        const float below = floorf(position);
        const auto addressed = [=](int index) {
            return mode == cudaAddressModeWrap     ? (index + size) % size
                   : mode == cudaAddressModeBorder ? index
                                                   : clamped(index, size - 1);
        };
        // The hardware keeps eight bits of the weight.
        return {{addressed(int(below)), addressed(int(below) + 1)}, filters ? rintf((position - below) * 256) / 256 : 0};
    }
};

// With fewer than three axes, the third is the layer. Inlined, each fetch would add half a second to a CPU's build.
template <class T, int Axes>
[[gnu::noinline]] T sample(unsigned long long handle, float x, float y, float z, int layer = 0) {
    const Image& image = image_at(handle);
    const bool filters = !std::is_integral_v<ChannelOf<T>> && image.sampling.filterMode == cudaFilterModeLinear;
    const Taps u = Taps::along(image, 0, x, filters), v = Axes > 1 ? Taps::along(image, 1, y, filters) : Taps::exactly(0);
    const Taps w = Axes > 2 ? Taps::along(image, 2, z, filters) : Taps::exactly(clamped(layer, image.sizes[2] - 1));
    const auto corner = [&](int i, int j, int k) {
        return texel_at<T>(image, u.index[i], v.index[j], w.index[k], image.sampling.borderColor);
    };
    if constexpr (!std::is_integral_v<ChannelOf<T>>) {
        if (filters) {
            Texel<T> sum = {};
            for (int bits = 0; bits < 1 << Axes; ++bits) {
                const int i = bits & 1, j = bits >> 1 & 1, k = bits >> 2;
                const float weight = u.weight_of(i) * v.weight_of(j) * w.weight_of(k);
                const auto texel = bit_cast<Texel<T>>(corner(i, j, k));
                for (int channel = 0; channel < channel_count<T> && weight != 0; ++channel)
                    sum.channels[channel] += weight * texel.channels[channel];
            }
            return bit_cast<T>(sum);
        }
    }
    return corner(0, 0, 0);
}

// A surface's x counts bytes. Null where the access is to be skipped.
template <class T>
T* cell_at(unsigned long long handle, int x, int y, int z, cudaSurfaceBoundaryMode mode) {
    const Image& image = image_at(handle);
    const int last_x = image.sizes[0] * int(texel_bytes(image.format)) - int(sizeof(T));
    const int u = clamped(x, last_x), v = clamped(y, image.sizes[1] - 1), w = clamped(z, image.sizes[2] - 1);
    if (mode == cudaBoundaryModeClamp || (u == x && v == y && w == z)) return (T*)(image.row(v, w) + u);
    if (mode == cudaBoundaryModeTrap) __trap();
    return nullptr;
}

}  // namespace decuda

template <class T>
T tex1Dfetch(cudaTextureObject_t texture, int x) {
    const float zeros[4] = {};
    return decuda::texel_at<T>(decuda::image_at(texture), x, 0, 0, zeros);
}

template <class T> T tex1D(cudaTextureObject_t texture, float x) { return decuda::sample<T, 1>(texture, x, 0, 0); }
template <class T> T tex2D(cudaTextureObject_t texture, float x, float y) { return decuda::sample<T, 2>(texture, x, y, 0); }

template <class T>
T tex3D(cudaTextureObject_t texture, float x, float y, float z) { return decuda::sample<T, 3>(texture, x, y, z); }

template <class T>
T tex1DLayered(cudaTextureObject_t texture, float x, int layer) { return decuda::sample<T, 1>(texture, x, 0, 0, layer); }

template <class T>
T tex2DLayered(cudaTextureObject_t texture, float x, float y, int layer) { return decuda::sample<T, 2>(texture, x, y, 0, layer); }

// Each also has a form that stores its result through a pointer.
#define DECUDA_THROUGH_POINTER(name)    \
    template <class T, class... Rest>   \
    void name(T* result, unsigned long long handle, Rest... rest) { *result = name<T>(handle, rest...); }

#define DECUDA_LIST(...) __VA_ARGS__
#define DECUDA_SURFACE(stem, parameters, place)                                                                          \
    template <class T>                                                                                                   \
    T stem##read(cudaSurfaceObject_t surface, DECUDA_LIST parameters, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) { \
        const T* cell = decuda::cell_at<T>(surface, DECUDA_LIST place, mode);                                            \
        return cell ? *cell : T{};                                                                                       \
    }                                                                                                                    \
    template <class T>                                                                                                   \
    void stem##write(T value, cudaSurfaceObject_t surface, DECUDA_LIST parameters,                                       \
                     cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                                              \
        if (T* cell = decuda::cell_at<T>(surface, DECUDA_LIST place, mode)) *cell = value;                               \
    }                                                                                                                    \
    DECUDA_THROUGH_POINTER(stem##read)

DECUDA_THROUGH_POINTER(tex1Dfetch)
DECUDA_THROUGH_POINTER(tex1D)
DECUDA_THROUGH_POINTER(tex2D)
DECUDA_THROUGH_POINTER(tex3D)
DECUDA_THROUGH_POINTER(tex1DLayered)
DECUDA_THROUGH_POINTER(tex2DLayered)
DECUDA_SURFACE(surf1D, (int x), (x, 0, 0))
DECUDA_SURFACE(surf2D, (int x, int y), (x, y, 0))
DECUDA_SURFACE(surf3D, (int x, int y, int z), (x, y, z))
DECUDA_SURFACE(surf2DLayered, (int x, int y, int layer), (x, y, layer))

#undef DECUDA_SURFACE
#undef DECUDA_LIST
#undef DECUDA_THROUGH_POINTER
