// The generators for kernels that only hipRAND has: Sobol's and MTGP32. cuRAND's functions take their states too.
#pragma once

#include <decuda/hip/half.hpp>
#include <decuda/hip/random.hpp>

namespace decuda {

// rocRAND reaches into HIP's integer vectors, so it gets those, with conversions to and from CUDA's.
template <class Hip, class Cuda>
struct Convertible : Hip {
    using Hip::Hip;
    Convertible() = default;
    __host__ __device__ Convertible(Hip vector) : Hip(vector) {}
    __host__ __device__ Convertible(Cuda vector) { __builtin_memcpy(static_cast<void*>(this), &vector, sizeof vector); }
    __host__ __device__ operator Cuda() const {
        Cuda vector;
        __builtin_memcpy(&vector, this, sizeof vector);
        return vector;
    }
};
using Uint2 = Convertible<hip_uint2, uint2>;
using Uint4 = Convertible<hip_uint4, uint4>;
using Ulonglong2 = Convertible<hip_ulonglong2, ulonglong2>;
using Ulonglong4 = Convertible<hip_ulonglong4, ulonglong4>;

}  // namespace decuda

#define uint2 decuda::Uint2
#define uint4 decuda::Uint4
#define ulonglong2 decuda::Ulonglong2
#define ulonglong4 decuda::Ulonglong4
#include <hiprand/hiprand.h>
#include <hiprand/hiprand_kernel.h>
#undef uint2
#undef uint4
#undef ulonglong2
#undef ulonglong4

#define DECUDA_OF_STATE(State, Bits, draw)                                                                  \
    __device__ inline Bits curand(State* state) { return draw(state); }                                     \
    __device__ inline float curand_uniform(State* state) { return hiprand_uniform(state); }                 \
    __device__ inline double curand_uniform_double(State* state) { return hiprand_uniform_double(state); }  \
    __device__ inline float curand_normal(State* state) { return hiprand_normal(state); }                   \
    __device__ inline double curand_normal_double(State* state) { return hiprand_normal_double(state); }    \
    __device__ inline float curand_log_normal(State* state, float mean, float spread) {                     \
        return hiprand_log_normal(state, mean, spread);                                                     \
    }                                                                                                       \
    __device__ inline double curand_log_normal_double(State* state, double mean, double spread) {           \
        return hiprand_log_normal_double(state, mean, spread);                                              \
    }                                                                                                       \
    __device__ inline unsigned curand_poisson(State* state, double mean) { return hiprand_poisson(state, mean); }

DECUDA_OF_STATE(hiprandStateMtgp32, unsigned, hiprand)
DECUDA_OF_STATE(hiprandStateSobol32, unsigned, hiprand)
#if __has_include(<rocrand/rocrand_scrambled_sobol64.h>)
DECUDA_OF_STATE(hiprandStateScrambledSobol32, unsigned, hiprand)
DECUDA_OF_STATE(hiprandStateSobol64, unsigned long long, hiprand_long_long)
DECUDA_OF_STATE(hiprandStateScrambledSobol64, unsigned long long, hiprand_long_long)
#endif

#undef DECUDA_OF_STATE

template <class Word, class... Rest>
__device__ void curand_init(Word* directions, Rest... rest) { hiprand_init(directions, rest...); }

// These take and return hipRAND's enumerations, whose values are cuRAND's.
#define hiprandGetDirectionVectors32(vectors, set) \
    curandStatus_t(hiprandGetDirectionVectors32(vectors, hiprandDirectionVectorSet_t(set)))
#define hiprandGetDirectionVectors64(vectors, set) \
    curandStatus_t(hiprandGetDirectionVectors64(vectors, hiprandDirectionVectorSet_t(set)))
#define hiprandGetScrambleConstants32(constants) curandStatus_t(hiprandGetScrambleConstants32(constants))
#define hiprandGetScrambleConstants64(constants) curandStatus_t(hiprandGetScrambleConstants64(constants))
