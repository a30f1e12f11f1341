// Reading textures and surfaces in kernels, by the rules of "Texture Fetching" in CUDA's programming guide.
#pragma once

#include "../common/texture_api.hpp"
#include "float16.hpp"

namespace decuda {

template <class T> struct Texel { ChannelOf<T> channels[channel_count<T>]; };

inline int clamped(int index, int last) { return min(max(index, 0), last); }

// A texture or surface, be it an object or a reference.
struct ImageHandle {
    ImageHandle(unsigned long long object) : image((const Image*)object) {}
    ImageHandle(const textureReference& reference) : image(&reference.bound) {}

    const Image* image;
};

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
    const bool is_inside = unsigned(x) < unsigned(width) && unsigned(y) < unsigned(height)
        && unsigned(z) < unsigned(depth);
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
        return {{addressed(int(below)), addressed(int(below) + 1)}, filters ? rintf((position - below) * 256) / 256
            : 0};
    }
};

// With fewer than three axes, the third is the layer. Inlined, each fetch would add half a second to a CPU's build.
template <class T, int Axes>
[[gnu::noinline]] T sample(const Image& image, float x, float y, float z, int layer) {
    const bool filters = !std::is_integral_v<ChannelOf<T>> && image.sampling.filterMode == cudaFilterModeLinear;
    const Taps u = Taps::along(image, 0, x, filters), v = Axes > 1 ? Taps::along(image, 1, y, filters)
        : Taps::exactly(0);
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

// Where a fetch looks. A cubemap's faces are layers.
template <int Axes>
struct Spot {
    float x, y, z;
    int layer;

    template <class T>
    T in(const Image& image) const { return sample<T, Axes>(image, x, y, z, layer); }

    template <class T>
    T at_level(const Image* images, float level) const {
        const cudaTextureDesc& how = images->sampling;
        level = fminf(fmaxf(level + how.mipmapLevelBias, how.minMipmapLevelClamp), how.maxMipmapLevelClamp);
        level = fminf(fmaxf(level, 0), float(images->last_level));
        if constexpr (!std::is_integral_v<ChannelOf<T>>) {
            const float weight = rintf((level - floorf(level)) * 256) / 256;
            if (how.mipmapFilterMode == cudaFilterModeLinear && weight != 0) {
                auto blend = bit_cast<Texel<T>>(in<T>(images[int(level)]));
                const auto next = bit_cast<Texel<T>>(in<T>(images[int(level) + 1]));
                for (int i = 0; i < channel_count<T>; ++i)
                    blend.channels[i] += weight * (next.channels[i] - blend.channels[i]);
                return bit_cast<T>(blend);
            }
        }
        return in<T>(images[int(level + 0.5f)]);
    }
};

inline Spot<2> on_cube(float x, float y, float z, int layer) {
    const float a = fabsf(x), b = fabsf(y), c = fabsf(z), largest = fmaxf(fmaxf(a, b), c);
    const int axis = c == largest ? 2 : b == largest ? 1 : 0;
    const int face = 2 * axis + ((axis == 0 ? x : axis == 1 ? y : z) < 0);
    const float s = face == 0 ? -z : face == 1 ? z : face == 5 ? -x : x, t = face == 2 ? z : face == 3 ? -z : -y;
    return {(s / largest + 1) / 2, (t / largest + 1) / 2, 0, 6 * layer + face};
}

// The level at which a step along the steeper of two gradients is one texel.
template <class Gradient>
float level_for(const Image& image, Gradient first, Gradient second) {
    const auto across = bit_cast<Texel<Gradient>>(first), down = bit_cast<Texel<Gradient>>(second);
    float squares[2] = {};
    for (int axis = 0; axis < min(channel_count<Gradient>, 3); ++axis) {
        const float area = float(image.sizes[axis]) * float(image.sizes[axis]);
        squares[0] += area * across.channels[axis] * across.channels[axis];
        squares[1] += area * down.channels[axis] * down.channels[axis];
    }
    return log2f(fmaxf(squares[0], squares[1])) / 2;
}

// What a reference to texels of the type T gives.
template <class T, cudaTextureReadMode Mode>
using Fetched =
    std::conditional_t<Mode == cudaReadModeElementType, T,
                       std::conditional_t<channel_count<T> == 4, float4,
                                          std::conditional_t<channel_count<T> == 2, float2,
                                                             std::conditional_t<std::is_class_v<T>, float1, float>>>>;

// A surface's x counts bytes. Null where the access is to be skipped.
template <class T>
T* cell_at(const Image& image, int x, int y, int z, cudaSurfaceBoundaryMode mode) {
    const int last_x = image.sizes[0] * int(texel_bytes(image.format)) - int(sizeof(T));
    const int u = clamped(x, last_x), v = clamped(y, image.sizes[1] - 1), w = clamped(z, image.sizes[2] - 1);
    if (mode == cudaBoundaryModeClamp || (u == x && v == y && w == z)) return (T*)(image.row(v, w) + u);
    if (mode == cudaBoundaryModeTrap) __trap();
    return nullptr;
}

}  // namespace decuda

template <class T>
T tex1Dfetch(decuda::ImageHandle texture, int x) {
    const float zeros[4] = {};
    return decuda::texel_at<T>(*texture.image, x, 0, 0, zeros);
}

// One channel of the four texels that a filter would blend, anticlockwise from the lower left.
template <class T>
T tex2Dgather(decuda::ImageHandle texture, float x, float y, int channel = 0) {
    const decuda::Image& image = *texture.image;
    const decuda::Taps u = decuda::Taps::along(image, 0, x, true), v = decuda::Taps::along(image, 1, y, true);
    decuda::Texel<T> gathered;
    for (int corner = 0; corner < 4; ++corner) {
        const T texel = decuda::texel_at<T>(image, u.index[corner == 1 || corner == 2], v.index[corner < 2], 0,
                                            image.sampling.borderColor);
        gathered.channels[corner] = decuda::bit_cast<decuda::Texel<T>>(texel).channels[channel];
    }
    return decuda::bit_cast<T>(gathered);
}

#define DECUDA_LIST(...) __VA_ARGS__

#define DECUDA_THROUGH_POINTER(name)    \
    template <class T, class... Rest>   \
    void name(T* result, decuda::ImageHandle handle, Rest... rest) { *result = name<T>(handle, rest...); }

// A fetch may also store its result through a pointer, or take its type from a reference.
#define DECUDA_OTHER_FORMS(name)                                                             \
    DECUDA_THROUGH_POINTER(name)                                                             \
    template <int = 0, class T, int Shape, cudaTextureReadMode Mode, class... Rest>          \
    decuda::Fetched<T, Mode> name(const decuda::texture<T, Shape, Mode>& reference, Rest... rest) { \
        return name<decuda::Fetched<T, Mode>>(reference, rest...);                           \
    }

#define DECUDA_TEXTURE(name, parameters, ...)                                                                     \
    template <class T>                                                                                            \
    T name(decuda::ImageHandle texture, DECUDA_LIST parameters) { return __VA_ARGS__.template in<T>(*texture.image); } \
    template <class T>                                                                                            \
    T name##Lod(decuda::ImageHandle texture, DECUDA_LIST parameters, float level) {                               \
        return __VA_ARGS__.template at_level<T>(texture.image, level);                                            \
    }                                                                                                             \
    DECUDA_OTHER_FORMS(name) DECUDA_OTHER_FORMS(name##Lod)

#define DECUDA_WITH_GRADIENTS(name, Gradient, parameters, ...)                                           \
    DECUDA_TEXTURE(name, parameters, __VA_ARGS__)                                                        \
    template <class T>                                                                                   \
    T name##Grad(decuda::ImageHandle texture, DECUDA_LIST parameters, Gradient across, Gradient down) {  \
        return __VA_ARGS__.template at_level<T>(texture.image, decuda::level_for(*texture.image, across, down)); \
    }                                                                                                    \
    DECUDA_OTHER_FORMS(name##Grad)

#define DECUDA_SURFACE(stem, parameters, place)                                                   \
    template <class T>                                                                            \
    T stem##read(decuda::ImageHandle surface, DECUDA_LIST parameters,                             \
                 cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                           \
        const T* cell = decuda::cell_at<T>(*surface.image, DECUDA_LIST place, mode);              \
        return cell ? *cell : T{};                                                                \
    }                                                                                             \
    template <class T>                                                                            \
    void stem##write(T value, decuda::ImageHandle surface, DECUDA_LIST parameters,                \
                     cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {                       \
        if (T* cell = decuda::cell_at<T>(*surface.image, DECUDA_LIST place, mode)) *cell = value; \
    }                                                                                             \
    DECUDA_THROUGH_POINTER(stem##read)

DECUDA_OTHER_FORMS(tex1Dfetch)
DECUDA_THROUGH_POINTER(tex2Dgather)
DECUDA_WITH_GRADIENTS(tex1D, float, (float x), decuda::Spot<1>{x, 0, 0, 0})
DECUDA_WITH_GRADIENTS(tex2D, float2, (float x, float y), decuda::Spot<2>{x, y, 0, 0})
DECUDA_WITH_GRADIENTS(tex3D, float4, (float x, float y, float z), decuda::Spot<3>{x, y, z, 0})
DECUDA_WITH_GRADIENTS(tex1DLayered, float, (float x, int layer), decuda::Spot<1>{x, 0, 0, layer})
DECUDA_WITH_GRADIENTS(tex2DLayered, float2, (float x, float y, int layer), decuda::Spot<2>{x, y, 0, layer})
DECUDA_TEXTURE(texCubemap, (float x, float y, float z), decuda::on_cube(x, y, z, 0))
DECUDA_TEXTURE(texCubemapLayered, (float x, float y, float z, int layer), decuda::on_cube(x, y, z, layer))
DECUDA_SURFACE(surf1D, (int x), (x, 0, 0))
DECUDA_SURFACE(surf2D, (int x, int y), (x, y, 0))
DECUDA_SURFACE(surf3D, (int x, int y, int z), (x, y, z))
DECUDA_SURFACE(surf1DLayered, (int x, int layer), (x, 0, layer))
DECUDA_SURFACE(surf2DLayered, (int x, int y, int layer), (x, y, layer))
DECUDA_SURFACE(surfCubemap, (int x, int y, int face), (x, y, face))
DECUDA_SURFACE(surfCubemapLayered, (int x, int y, int face), (x, y, face))

#undef DECUDA_SURFACE
#undef DECUDA_WITH_GRADIENTS
#undef DECUDA_TEXTURE
#undef DECUDA_OTHER_FORMS
#undef DECUDA_THROUGH_POINTER
#undef DECUDA_LIST
