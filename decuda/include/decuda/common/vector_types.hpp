// CUDA's vector types, with CUDA's sizes and alignments. They are plain structs in the global
// namespace, so the host compiler and every device compiler lay them out and mangle them alike.
#pragma once

#ifdef SYCL_LANGUAGE_VERSION
#include <sycl/range.hpp>
#endif

#if defined(SYCL_LANGUAGE_VERSION) || defined(__HIP__)
// Kernels read memory of any type through vectors, which nvcc lets them do.
#define DECUDA_VECTOR struct [[gnu::may_alias]]
#else
#define DECUDA_VECTOR struct
#endif

#define DECUDA_VECTOR4(name, element, alignment)                                              \
    DECUDA_VECTOR alignas(alignment) name { element x, y, z, w; };                            \
    constexpr name make_##name(element x, element y, element z, element w) { return {x, y, z, w}; }

// HIP's dim3 has no constructor from a uint3.
#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define DECUDA_AS_DIM3 constexpr operator dim3() const { return {x, y, z}; }
#else
#define DECUDA_AS_DIM3
#endif

// Two elements align to their size, four likewise up to 16 bytes, and three are not padded.
#define DECUDA_VECTORS(stem, element, ...)                                                    \
    DECUDA_VECTOR stem##1 { element x; };                                                     \
    DECUDA_VECTOR alignas(2 * sizeof(element)) stem##2 { element x, y; };                     \
    DECUDA_VECTOR stem##3 { element x, y, z; __VA_ARGS__ };                                   \
    constexpr stem##1 make_##stem##1(element x) { return {x}; }                               \
    constexpr stem##2 make_##stem##2(element x, element y) { return {x, y}; }                 \
    constexpr stem##3 make_##stem##3(element x, element y, element z) { return {x, y, z}; }   \
    DECUDA_VECTOR4(stem##4, element, sizeof(element) < 4 ? 4 * sizeof(element) : 16)

// CUDA 13 lets the author choose the alignment of the widest vectors.
#define DECUDA_WIDE_VECTORS(stem, element)    \
    DECUDA_VECTORS(stem, element, )           \
    DECUDA_VECTOR4(stem##4_16a, element, 16)  \
    DECUDA_VECTOR4(stem##4_32a, element, 32)

DECUDA_VECTORS(char, signed char, )
DECUDA_VECTORS(uchar, unsigned char, )
DECUDA_VECTORS(short, short, )
DECUDA_VECTORS(ushort, unsigned short, )
DECUDA_VECTORS(int, int, )
DECUDA_VECTORS(uint, unsigned int, DECUDA_AS_DIM3)
DECUDA_VECTORS(float, float, )
DECUDA_WIDE_VECTORS(long, long)
DECUDA_WIDE_VECTORS(ulong, unsigned long)
DECUDA_WIDE_VECTORS(longlong, long long)
DECUDA_WIDE_VECTORS(ulonglong, unsigned long long)
DECUDA_WIDE_VECTORS(double, double)

#undef DECUDA_AS_DIM3
#undef DECUDA_WIDE_VECTORS
#undef DECUDA_VECTORS
#undef DECUDA_VECTOR4
#undef DECUDA_VECTOR

#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_H
struct dim3 {
    unsigned int x, y, z;

    constexpr dim3(unsigned int width = 1, unsigned int height = 1, unsigned int depth = 1)
        : x(width), y(height), z(depth) {}
    constexpr dim3(uint3 sizes) : x(sizes.x), y(sizes.y), z(sizes.z) {}
    constexpr operator uint3() const { return {x, y, z}; }

#ifdef SYCL_LANGUAGE_VERSION
    // SYCL's last dimension is the one that varies fastest.
    operator sycl::range<3>() const { return {z, y, x}; }
#endif
};
#endif
