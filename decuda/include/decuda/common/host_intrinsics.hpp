// Device names in the host file. Most are only declared, for the device code that the host compiler must
// still read; these are the ones that __host__ __device__ functions may use.
#pragma once

#include "host_dialect.hpp"

#include "../device/primitives.hpp"

inline const uint3 threadIdx{}, blockIdx{};
inline const dim3 blockDim, gridDim;

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __clz(int x) { return x ? __builtin_clz(unsigned(x)) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll((unsigned long long)x) : 64; }

inline int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
inline unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
inline float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
inline float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
inline long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
inline double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }

#include "../device/intrinsics.hpp"
#include "../device/textures.hpp"
