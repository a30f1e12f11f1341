// CUDA's vector types for C, laid out as common/vector_types.hpp has them for C++.
#pragma once

#define DECUDA_VECTOR(name, alignment, ...) typedef struct __attribute__((aligned(alignment))) name { \
    __VA_ARGS__; \
} name;
#define DECUDA_VECTORS(stem, T)                                                                    \
    DECUDA_VECTOR(stem##1, sizeof(T), T x)                                                         \
    DECUDA_VECTOR(stem##2, 2 * sizeof(T), T x, y)                                                  \
    DECUDA_VECTOR(stem##3, sizeof(T), T x, y, z)                                                   \
    DECUDA_VECTOR(stem##4, sizeof(T) < 4 ? 4 * sizeof(T) : 16, T x, y, z, w)                       \
    DECUDA_PURE stem##1 make_##stem##1(T x) { DECUDA_RETURN(stem##1, x); }                         \
    DECUDA_PURE stem##2 make_##stem##2(T x, T y) { DECUDA_RETURN(stem##2, x, y); }                 \
    DECUDA_PURE stem##3 make_##stem##3(T x, T y, T z) { DECUDA_RETURN(stem##3, x, y, z); }         \
    DECUDA_PURE stem##4 make_##stem##4(T x, T y, T z, T w) { DECUDA_RETURN(stem##4, x, y, z, w); }

DECUDA_VECTORS(char, signed char)
DECUDA_VECTORS(uchar, unsigned char)
DECUDA_VECTORS(short, short)
DECUDA_VECTORS(ushort, unsigned short)
DECUDA_VECTORS(int, int)
DECUDA_VECTORS(uint, unsigned int)
DECUDA_VECTORS(long, long)
DECUDA_VECTORS(ulong, unsigned long)
DECUDA_VECTORS(longlong, long long)
DECUDA_VECTORS(ulonglong, unsigned long long)
DECUDA_VECTORS(float, float)
DECUDA_VECTORS(double, double)
DECUDA_VECTOR(dim3, sizeof(int), unsigned int x, y, z)

#undef DECUDA_VECTORS
#undef DECUDA_VECTOR
