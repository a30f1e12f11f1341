// Textures and surfaces of CUDA's vector types. HIP's functions take only its own, so these convert.
#pragma once

#include <decuda/hip/language.hpp>

#include <type_traits>

namespace decuda::detail {

// The twins of a texel's type, which have the same bytes.
template <class T> struct HipTexel {};
template <class T> struct CudaTexel { using type = T; };

template <class To, class From>
__device__ To same_texel(const From& from) {
    To to;
    __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

}  // namespace decuda::detail

// With no result type for one of CUDA's, HIP's fetches from a texture reference step aside.
#ifdef __HIP__
#define DECUDA_NO_RESULT(T)                                                           \
    template <hipTextureReadMode Mode> struct __hip_tex_ret<T, Mode, bool> {};        \
    template <hipTextureReadMode Mode> struct __hip_tex2dgather_ret<T, Mode, bool> {};
#else
#define DECUDA_NO_RESULT(T)
#endif

#define DECUDA_TEXEL(T)                                                                   \
    DECUDA_NO_RESULT(T)                                                                   \
    template <> struct decuda::detail::HipTexel<T> { using type = hip_##T; };             \
    template <> struct decuda::detail::CudaTexel<hip_##T> { using type = T; };            \
    template <> inline hipChannelFormatDesc hipCreateChannelDesc<T>() { return hipCreateChannelDesc<hip_##T>(); }
#define DECUDA_TEXELS(stem) DECUDA_TEXEL(stem##1) DECUDA_TEXEL(stem##2) DECUDA_TEXEL(stem##4)
DECUDA_TEXELS(char) DECUDA_TEXELS(uchar) DECUDA_TEXELS(short) DECUDA_TEXELS(ushort)
DECUDA_TEXELS(int) DECUDA_TEXELS(uint) DECUDA_TEXELS(float)
#undef DECUDA_TEXELS
#undef DECUDA_TEXEL
#undef DECUDA_NO_RESULT

#ifdef __HIP__

namespace decuda::detail {
template <class T> using HipTexelOf = typename HipTexel<T>::type;

// Gradients are vectors too.
template <class T> __device__ T for_hip(T value) { return value; }
__device__ inline hip_float2 for_hip(float2 value) { return same_texel<hip_float2>(value); }
__device__ inline hip_float4 for_hip(float4 value) { return same_texel<hip_float4>(value); }

template <class T, class = void> struct AnyHipTexel { using type = T; };
template <class T> struct AnyHipTexel<T, std::void_t<HipTexelOf<T>>> : HipTexel<T> {};

// Whether a fetch has one of CUDA's vectors as its result or among its arguments.
template <class... T>
using IfAnyVector = std::enable_if_t<(!std::is_same_v<T, typename AnyHipTexel<T>::type> || ...)>;
}  // namespace decuda::detail

#define DECUDA_FETCH(name)                                                                                  \
    template <class T, class... Place, class = decuda::detail::IfAnyVector<T, Place...>>                    \
    __device__ T name(hipTextureObject_t object, Place... place) {                                          \
        using namespace decuda::detail;                                                                     \
        return same_texel<T>(name<typename AnyHipTexel<T>::type>(object, for_hip(place)...));               \
    }                                                                                                       \
    template <class T, class... Place, class = decuda::detail::IfAnyVector<T, Place...>>                    \
    __device__ void name(T* texel, hipTextureObject_t object, Place... place) {                             \
        *texel = name<T>(object, place...);                                                                 \
    }                                                                                                       \
    template <class T, int Rank, hipTextureReadMode Mode, class... Place,                                   \
              class = decuda::detail::IfAnyVector<T, Place...>>                                             \
    __device__ auto name(const texture<T, Rank, Mode>& reference, Place... place) {                         \
        using namespace decuda::detail;                                                                     \
        using Twin = texture<typename AnyHipTexel<T>::type, Rank, Mode>;                                    \
        auto texel = name(reinterpret_cast<const Twin&>(reference), for_hip(place)...);                     \
        return same_texel<typename CudaTexel<decltype(texel)>::type>(texel);                                \
    }
#define DECUDA_FETCHES(name) DECUDA_FETCH(name) DECUDA_FETCH(name##Grad) DECUDA_FETCH(name##Lod)
DECUDA_FETCHES(tex1D) DECUDA_FETCHES(tex1DLayered) DECUDA_FETCHES(tex2D) DECUDA_FETCHES(tex2DLayered)
DECUDA_FETCHES(tex3D) DECUDA_FETCHES(texCubemap) DECUDA_FETCHES(texCubemapLayered)
DECUDA_FETCH(tex1Dfetch) DECUDA_FETCH(tex2Dgather)
#undef DECUDA_FETCHES
#undef DECUDA_FETCH

#define DECUDA_ACCESS(shape)                                                                 \
    template <class T, class... Place, class Twin = decuda::detail::HipTexelOf<T>>           \
    __device__ void shape##read(T* texel, hipSurfaceObject_t surface, Place... place) {      \
        Twin twin;                                                                           \
        shape##read(&twin, surface, place...);                                               \
        *texel = decuda::detail::same_texel<T>(twin);                                        \
    }                                                                                        \
    template <class T, class... Place, class Twin = decuda::detail::HipTexelOf<T>>           \
    __device__ void shape##write(T texel, hipSurfaceObject_t surface, Place... place) {      \
        shape##write(decuda::detail::same_texel<Twin>(texel), surface, place...);            \
    }
DECUDA_ACCESS(surf1D) DECUDA_ACCESS(surf1DLayered) DECUDA_ACCESS(surf2D) DECUDA_ACCESS(surf2DLayered)
DECUDA_ACCESS(surf3D) DECUDA_ACCESS(surfCubemap) DECUDA_ACCESS(surfCubemapLayered)
#undef DECUDA_ACCESS

#endif
