// cuRAND's generators for kernels, XORWOW and Philox, which give cuRAND's numbers for a seed.
// Stands in for <curand_kernel.h> <curand.h>
#pragma once

#include "math.hpp"

namespace decuda {

// Normal deviates come in pairs. The second waits here for the next call that wants its kind.
template <class Real>
struct Spare {
    enum Kind { none, normal, log_normal } kind;
    Real value;
};

// Marsaglia's xorshift on 160 bits. A step is linear over the field of two elements, so n steps are the
// polynomial x^n of one step, and that may be taken modulo the step's characteristic polynomial.
struct Xorshift {
    unsigned words[5];

    struct Polynomial {
        unsigned long long low, middle, high;

        __host__ __device__ bool has(int power) const {
            return (power < 64 ? low : power < 128 ? middle : high) >> power % 64 & 1;
        }

        __host__ __device__ void add_if(bool wanted, Polynomial other) {
            if (wanted) *this = {low ^ other.low, middle ^ other.middle, high ^ other.high};
        }

        __host__ __device__ Polynomial squared() const {
            const Polynomial characteristic = {0x0861003000060001, 0x0f3c003500062121, 0x100000f0e};
            Polynomial sum = {};
            for (int power = 159; power >= 0; --power) {
                sum = {sum.low << 1, sum.middle << 1 | sum.low >> 63, sum.high << 1 | sum.middle >> 63};
                sum.add_if(sum.has(160), characteristic);
                sum.add_if(has(power), *this);
            }
            return sum;
        }
    };

    __host__ __device__ unsigned step() {
        const unsigned oldest = words[0] ^ words[0] >> 2;
        for (int i = 0; i < 4; ++i) words[i] = words[i + 1];
        return words[4] ^= words[4] << 4 ^ oldest ^ oldest << 1;
    }

    __host__ __device__ void leap(Polynomial distance) {
        Xorshift walker = *this;
        *this = {};
        for (int power = 0; power < 160; ++power, walker.step())
            for (int i = 0; i < 5; ++i) words[i] ^= distance.has(power) ? walker.words[i] : 0;
    }

    __host__ __device__ void leap(Polynomial distance, unsigned long long times) {
        for (; times > 0; times /= 2, distance = distance.squared())
            if (times % 2) leap(distance);
    }
};

// Salmon and others' Philox 4x32 with ten rounds.
__host__ __device__ inline uint4 philox(unsigned long long key, unsigned long long low, unsigned long long high) {
    uint4 block = {unsigned(low), unsigned(low >> 32), unsigned(high), unsigned(high >> 32)};
    for (unsigned round = 0; round < 10; ++round) {
        const unsigned long long a = 0xcd9e8d57ull * block.z, b = 0xd2511f53ull * block.x;
        block = {unsigned(a >> 32) ^ block.y ^ (unsigned(key) + round * 0x9e3779b9u), unsigned(a),
                 unsigned(b >> 32) ^ block.w ^ (unsigned(key >> 32) + round * 0xbb67ae85u), unsigned(b)};
    }
    return block;
}

}  // namespace decuda

// XORWOW

typedef struct curandStateXORWOW {
    decuda::Xorshift shift;
    unsigned weyl;
    decuda::Spare<float> spare_float;
    decuda::Spare<double> spare_double;

    static constexpr unsigned weyl_step = 362437;
} curandStateXORWOW_t, curandState_t, curandState;

__host__ __device__ inline unsigned curand(curandState* state) {
    return state->shift.step() + (state->weyl += curandState::weyl_step);
}

__host__ __device__ inline void skipahead(unsigned long long count, curandState* state) {
    state->shift.leap({2, 0, 0}, count);
    state->weyl += curandState::weyl_step * unsigned(count);
}

// Subsequences lie 2^67 steps apart.
__host__ __device__ inline void skipahead_sequence(unsigned long long count, curandState* state) {
    state->shift.leap({0x77bbc24826294934, 0x930052d41a87dad0, 0x947e6dd2}, count);
}

__host__ __device__ inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                                            unsigned long long offset, curandState* state) {
    const unsigned a = (unsigned(seed) ^ 0xaad26b49u) * 1099087573u, b = (unsigned(seed >> 32) ^ 0xf7dcefddu) * 2591861531u;
    *state = {{{123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a}}, 6615241 + a + b, {}, {}};
    skipahead_sequence(subsequence, state);
    skipahead(offset, state);
}

// Philox

typedef struct curandStatePhilox4_32_10 {
    unsigned long long key, subsequence, block_number;
    uint4 block;
    unsigned used;  // of the block's four words
    decuda::Spare<float> spare_float;
    decuda::Spare<double> spare_double;
} curandStatePhilox4_32_10_t;

__host__ __device__ inline void skipahead(unsigned long long count, curandStatePhilox4_32_10* state) {
    const unsigned long long blocks = count / 4 + (state->used + count % 4) / 4;
    state->used = unsigned((state->used + count) % 4);
    state->block_number += blocks;
    state->subsequence += state->block_number < blocks;
    state->block = decuda::philox(state->key, state->block_number, state->subsequence);
}

__host__ __device__ inline void skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10* state) {
    state->subsequence += count;
    skipahead(0, state);
}

__host__ __device__ inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                                            unsigned long long offset, curandStatePhilox4_32_10* state) {
    *state = {seed, subsequence, 0, {}, 0, {}, {}};
    skipahead(offset, state);
}

__host__ __device__ inline unsigned curand(curandStatePhilox4_32_10* state) {
    const uint4 block = state->block;
    const unsigned index = state->used++;
    if (index == 3) skipahead(0, state);
    return index == 0 ? block.x : index == 1 ? block.y : index == 2 ? block.z : block.w;
}

__host__ __device__ inline uint4 curand4(curandStatePhilox4_32_10* state) {
    return {curand(state), curand(state), curand(state), curand(state)};
}

// Distributions. Uniform numbers lie in (0, 1].

template <class State>
__host__ __device__ inline float curand_uniform(State* state) { return float(curand(state)) * 0x1p-32f + 0x1p-33f; }

namespace decuda {

template <class State>
__host__ __device__ inline double uniform_of_53_bits(State* state) {
    const unsigned long long low = curand(state), high = curand(state);
    return double(low ^ high << 21) * 0x1p-53 + 0x1p-54;
}

}  // namespace decuda

__host__ __device__ inline double curand_uniform_double(curandState* state) { return decuda::uniform_of_53_bits(state); }

__host__ __device__ inline double curand_uniform_double(curandStatePhilox4_32_10* state) {
    return (double(curand(state)) + 1) * 0x1p-32;
}

__host__ __device__ inline double2 curand_uniform2_double(curandStatePhilox4_32_10* state) {
    return {decuda::uniform_of_53_bits(state), decuda::uniform_of_53_bits(state)};
}

__host__ __device__ inline float4 curand_uniform4(curandStatePhilox4_32_10* state) {
    return {curand_uniform(state), curand_uniform(state), curand_uniform(state), curand_uniform(state)};
}

// By Box and Muller's method.
template <class State>
__host__ __device__ inline float2 curand_normal2(State* state) {
    const float radius = sqrtf(-2 * logf(curand_uniform(state))), angle = 6.2831855f * curand_uniform(state);
    return {radius * sinf(angle), radius * cosf(angle)};
}

template <class State>
__host__ __device__ inline double2 curand_normal2_double(State* state) {
    const double radius = sqrt(-2 * log(decuda::uniform_of_53_bits(state)));
    const double half_turns = 2 * decuda::uniform_of_53_bits(state);
    return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}

__host__ __device__ inline float4 curand_normal4(curandStatePhilox4_32_10* state) {
    const float2 first = curand_normal2(state), second = curand_normal2(state);
    return {first.x, first.y, second.x, second.y};
}

#define DECUDA_NORMAL(suffix, Real, spare)                                                              \
    template <class State>                                                                              \
    __host__ __device__ inline Real curand_normal##suffix(State* state) {                               \
        if (state->spare.kind == decuda::Spare<Real>::normal)                                           \
            return state->spare.kind = decuda::Spare<Real>::none, state->spare.value;                   \
        const Real##2 pair = curand_normal2##suffix(state);                                             \
        state->spare = {decuda::Spare<Real>::normal, pair.y};                                           \
        return pair.x;                                                                                  \
    }                                                                                                   \
    template <class State>                                                                              \
    __host__ __device__ inline Real curand_log_normal##suffix(State* state, Real mean, Real spread) {   \
        if (state->spare.kind == decuda::Spare<Real>::log_normal)                                       \
            return state->spare.kind = decuda::Spare<Real>::none, state->spare.value;                   \
        const Real##2 pair = curand_normal2##suffix(state);                                             \
        state->spare = {decuda::Spare<Real>::log_normal, exp(mean + spread * pair.y)};                  \
        return exp(mean + spread * pair.x);                                                             \
    }

DECUDA_NORMAL(, float, spare_float)
DECUDA_NORMAL(_double, double, spare_double)

#undef DECUDA_NORMAL
