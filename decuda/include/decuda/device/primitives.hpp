// The device functions that OpenCL and Rust provide themselves. They are only declared: lowering
// knows them by name, and the host compiler never calls them.
// Whoever includes this has declared the qualifiers and the vector types.
#pragma once

extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
constexpr int warpSize = 32;

__device__ void __syncthreads();
__device__ int __syncthreads_count(int predicate);
__device__ inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
__device__ inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }
__device__ void __threadfence_block();
__device__ void __threadfence();
__device__ void __threadfence_system();
__device__ void __trap();

__device__ void __syncwarp(unsigned mask = 0xffffffff);
__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned mask, int predicate);
__device__ int __all_sync(unsigned mask, int predicate);
__device__ int __any_sync(unsigned mask, int predicate);

#define DECUDA_NUMBER_PRIMITIVES(T)                                                        \
    __device__ T __shfl_sync(unsigned mask, T value, int lane, int width = 32);            \
    __device__ T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32);   \
    __device__ T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32); \
    __device__ T __shfl_xor_sync(unsigned mask, T value, int lane_mask, int width = 32);

#define DECUDA_ATOMIC_SUM(T)                     \
    __device__ T atomicAdd(T* address, T value); \
    __device__ T atomicExch(T* address, T value);

#define DECUDA_INTEGER_ATOMICS(T)                \
    DECUDA_ATOMIC_SUM(T)                         \
    __device__ T atomicSub(T* address, T value); \
    __device__ T atomicMin(T* address, T value); \
    __device__ T atomicMax(T* address, T value); \
    __device__ T atomicAnd(T* address, T value); \
    __device__ T atomicOr(T* address, T value);  \
    __device__ T atomicXor(T* address, T value); \
    __device__ T atomicCAS(T* address, T expected, T desired);

DECUDA_NUMBER_PRIMITIVES(int)
DECUDA_NUMBER_PRIMITIVES(unsigned)
DECUDA_NUMBER_PRIMITIVES(long)
DECUDA_NUMBER_PRIMITIVES(unsigned long)
DECUDA_NUMBER_PRIMITIVES(long long)
DECUDA_NUMBER_PRIMITIVES(unsigned long long)
DECUDA_NUMBER_PRIMITIVES(float)
DECUDA_NUMBER_PRIMITIVES(double)

// Exactly CUDA's overloads, since programs define the missing ones for themselves.
DECUDA_INTEGER_ATOMICS(int)
DECUDA_INTEGER_ATOMICS(unsigned)
DECUDA_INTEGER_ATOMICS(unsigned long long)
DECUDA_ATOMIC_SUM(float)
__device__ double atomicAdd(double* address, double value);
__device__ long long atomicMin(long long* address, long long value);
__device__ long long atomicMax(long long* address, long long value);
__device__ long long atomicAnd(long long* address, long long value);
__device__ long long atomicOr(long long* address, long long value);
__device__ long long atomicXor(long long* address, long long value);

#undef DECUDA_INTEGER_ATOMICS
#undef DECUDA_ATOMIC_SUM
#undef DECUDA_NUMBER_PRIMITIVES

__device__ int __popc(unsigned x);
__device__ int __popcll(unsigned long long x);
__device__ int __clz(int x);
__device__ int __clzll(long long x);
__device__ int __mulhi(int x, int y);
__device__ unsigned __umulhi(unsigned x, unsigned y);
__device__ long long __mul64hi(long long x, long long y);
__device__ unsigned long long __umul64hi(unsigned long long x, unsigned long long y);

__device__ int __float_as_int(float x);
__device__ unsigned __float_as_uint(float x);
__device__ float __int_as_float(int x);
__device__ float __uint_as_float(unsigned x);
__device__ long long __double_as_longlong(double x);
__device__ double __longlong_as_double(long long x);

// The maths that CUDA adds to C's. Host code may call it too.
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline double rsqrt(double x) { return 1 / sqrt(x); }
inline float rsqrt(float x) { return rsqrtf(x); }
inline float exp10(float x) { return exp10f(x); }
inline void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
