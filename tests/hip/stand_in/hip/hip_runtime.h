// A stand-in for HIP that runs kernels on the CPU, in wavefronts of 64 lanes.
//
// The host API and the vector types are declared by HIP's own headers. This file adds what hipcc
// adds: the qualifiers, launches and device functions, with the widths and types that HIP gives them.
#pragma once

#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define __HIP_PLATFORM_AMD__
#include <hip/hip_common.h>
#include <hip/amd_detail/host_defines.h>

// The vector types as hipcc sees them. For other compilers their members are proxies.
#pragma push_macro("__HIP_CLANG_ONLY__")
#undef __HIP_CLANG_ONLY__
#define __HIP_CLANG_ONLY__ 1
#include <hip/hip_vector_types.h>
#pragma pop_macro("__HIP_CLANG_ONLY__")

#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <type_traits>

#include "../wavefronts.hpp"

#define __HIPCC__ 1
#undef __shared__
#define __shared__ thread_local  // blocks run one after another, all on the launching thread
#define __managed__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...)                        \
    do {                                                                                          \
        (void)static_cast<hipStream_t>(stream);                                                   \
        stand_in::launcher(decuda::Launch() = (grid), (block), (shared_bytes),                    \
                           [&](auto... arguments) { kernel(arguments...); })(__VA_ARGS__);        \
    } while (0)

// Barriers

inline void __syncthreads() { stand_in::wait_for_block(); }
inline int __syncthreads_count(int predicate) { return stand_in::wait_for_block(predicate != 0); }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }
inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
void __ockl_grid_sync();  // blocks run one after another, so a program that needs it does not link
int __ockl_grid_is_valid();
inline void __threadfence() {}
inline void __threadfence_block() {}
inline void __threadfence_system() {}
long long clock64();
inline void __builtin_amdgcn_fence(int, const char*) {}
inline void __builtin_amdgcn_wave_barrier() { stand_in::exchange(0); }

// Failures. The words of a message are dropped.

[[noreturn]] inline void __builtin_amdgcn_endpgm() { stand_in::end_wavefront(); }
inline long __ockl_fprintf_stderr_begin() { return 0; }
inline long __ockl_fprintf_append_string_n(long message, ...) { return message; }
inline long __ockl_fprintf_append_args(long message, ...) { return message; }

// Wavefronts

constexpr int warpSize = stand_in::wavefront_size;

inline unsigned __lane_id() { return stand_in::lane(); }

inline int __shfl(int value, int source, int width = warpSize) {
    return stand_in::exchange(value)[(source + (__lane_id() & -width)) % warpSize];
}

inline unsigned long long __ballot(int predicate) {
    const stand_in::Lanes votes = stand_in::exchange(predicate != 0);
    unsigned long long ballot = 0;
    for (int lane = 0; lane < warpSize; ++lane) ballot |= static_cast<unsigned long long>(votes[lane]) << lane;
    return ballot;
}

// Atomics. A thread runs undisturbed until it waits, so plain updates will do.

template <class T>
using Operand = typename std::remove_cv<T>::type;  // takes no part in deduction

#pragma clang attribute push(__attribute__((no_sanitize("coverage"))), apply_to = function)
template <class T> T atomicExch(T* at, Operand<T> value) {
    const T old = *at;
    *at = value;
    if (old == value) stand_in::pause();  // it may be polling
    return old;
}
template <class T> T atomicAdd(T* at, Operand<T> value) { return atomicExch(at, *at + value); }
template <class T> T atomicSub(T* at, Operand<T> value) { return atomicExch(at, *at - value); }
template <class T> T atomicAnd(T* at, Operand<T> value) { return atomicExch(at, *at & value); }
template <class T> T atomicOr(T* at, Operand<T> value) { return atomicExch(at, *at | value); }
template <class T> T atomicXor(T* at, Operand<T> value) { return atomicExch(at, *at ^ value); }
template <class T> T atomicMin(T* at, Operand<T> value) { return atomicExch(at, value < *at ? value : *at); }
template <class T> T atomicMax(T* at, Operand<T> value) { return atomicExch(at, value > *at ? value : *at); }
template <class T> T atomicCAS(T* at, Operand<T> expected, Operand<T> value) {
    return atomicExch(at, *at == expected ? value : *at);
}
inline unsigned atomicInc(unsigned* at, unsigned limit) { return atomicExch(at, *at >= limit ? 0 : *at + 1); }
inline unsigned atomicDec(unsigned* at, unsigned limit) { return atomicExch(at, *at - 1 >= limit ? limit : *at - 1); }
#pragma clang attribute pop

// Intrinsics

inline unsigned __popc(unsigned bits) { return __builtin_popcount(bits); }
inline unsigned __popcll(unsigned long long bits) { return __builtin_popcountll(bits); }
inline unsigned __ffs(int bits) { return __builtin_ffs(bits); }
inline unsigned __ffsll(long long bits) { return __builtin_ffsll(bits); }
inline int __clz(int bits) { return bits ? __builtin_clz(bits) : 32; }
inline int __clzll(long long bits) { return bits ? __builtin_clzll(bits) : 64; }
inline unsigned __brev(unsigned bits) { return __builtin_bitreverse32(bits); }
inline unsigned __umulhi(unsigned a, unsigned b) { return static_cast<unsigned long long>(a) * b >> 32; }
inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) { return __uint128_t(a) * b >> 64; }
inline long long __mul64hi(long long a, long long b) { return __int128(a) * b >> 64; }
inline int __float_as_int(float value) { return __builtin_bit_cast(int, value); }
inline unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
inline float rsqrtf(float value) { return 1 / sqrtf(value); }
void sincospif(float half_turns, float* sine, float* cosine);

// HIP's host code has only these, so they also truncate whatever else they are given.
inline int min(int a, int b) { return a < b ? a : b; }
inline int max(int a, int b) { return a > b ? a : b; }
