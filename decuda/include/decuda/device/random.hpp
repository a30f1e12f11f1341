// cuRAND's generators for kernels, XORWOW, Philox and MRG32k3a, which give cuRAND's numbers for a seed.
// Stands in for <curand_kernel.h>
#pragma once

#include "../libraries/curand.hpp"
#include "mrg32k3a.hpp"

#if DECUDA_BACKEND != DECUDA_HIP
#include "math.hpp"
#endif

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
    const unsigned a = (unsigned(seed) ^ 0xaad26b49u) * 1099087573u;
    const unsigned b = (unsigned(seed >> 32) ^ 0xf7dcefddu) * 2591861531u;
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

// MRG32k3a

typedef struct curandStateMRG32k3a {
    decuda::Mrg32k3a generator;
    decuda::Spare<float> spare_float;
    decuda::Spare<double> spare_double;
} curandStateMRG32k3a_t;

__host__ __device__ inline void skipahead(unsigned long long count, curandStateMRG32k3a* state) {
    state->generator.leap(0, count);
}

__host__ __device__ inline void skipahead_subsequence(unsigned long long count, curandStateMRG32k3a* state) {
    state->generator.leap(76, count);
}

__host__ __device__ inline void skipahead_sequence(unsigned long long count, curandStateMRG32k3a* state) {
    state->generator.leap(127, count);
}

__host__ __device__ inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                                            unsigned long long offset, curandStateMRG32k3a* state) {
    const unsigned halves[] = {unsigned(seed) ^ 0x55555555u, unsigned(seed >> 32) ^ 0xaaaaaaaau};
    *state = {};
    decuda::Mrg32k3a& own = state->generator;
    for (int i = 0; i < 3; ++i) {
        own.first.words[i] = own.first.times_plus(12345, seed ? halves[i % 2] : 1, 0);
        own.second.words[i] = own.second.times_plus(12345, seed ? halves[1 - i % 2] : 1, 0);
    }
    skipahead_subsequence(subsequence, state);
    skipahead(offset, state);
}

__host__ __device__ inline unsigned curand(curandStateMRG32k3a* state) {
    return unsigned(state->generator.step() * 1.000000048662);
}

__host__ __device__ inline double curand_uniform_double(curandStateMRG32k3a* state) {
    return state->generator.step() * 2.3283065498378288e-10;
}

__host__ __device__ inline float curand_uniform(curandStateMRG32k3a* state) {
    return float(curand_uniform_double(state));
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

__host__ __device__ inline double uniform_of_53_bits(curandStateMRG32k3a* state) {
    return curand_uniform_double(state);
}

}  // namespace decuda

__host__ __device__ inline double curand_uniform_double(curandState* state) {
    return decuda::uniform_of_53_bits(state);
}

__host__ __device__ inline double curand_uniform_double(curandStatePhilox4_32_10* state) {
    return (double(curand(state)) + 1) * 0x1p-32;
}

__host__ __device__ inline double2 curand_uniform2_double(curandStatePhilox4_32_10* state) {
    return {decuda::uniform_of_53_bits(state), decuda::uniform_of_53_bits(state)};
}

__host__ __device__ inline float4 curand_uniform4(curandStatePhilox4_32_10* state) {
    return {curand_uniform(state), curand_uniform(state), curand_uniform(state), curand_uniform(state)};
}

__host__ __device__ inline double4 curand_uniform4_double(curandStatePhilox4_32_10* state) {
    const double2 first = curand_uniform2_double(state), second = curand_uniform2_double(state);
    return {first.x, first.y, second.x, second.y};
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

#define DECUDA_NORMAL(suffix, Real, spare)                                                                          \
    template <class State>                                                                                          \
    __host__ __device__ inline Real curand_normal##suffix(State* state) {                                           \
        if (state->spare.kind == decuda::Spare<Real>::normal)                                                       \
            return state->spare.kind = decuda::Spare<Real>::none, state->spare.value;                               \
        const Real##2 pair = curand_normal2##suffix(state);                                                         \
        state->spare = {decuda::Spare<Real>::normal, pair.y};                                                       \
        return pair.x;                                                                                              \
    }                                                                                                               \
    template <class State>                                                                                          \
    __host__ __device__ inline Real##2 curand_log_normal2##suffix(State* state, Real mean, Real spread) {           \
        const Real##2 pair = curand_normal2##suffix(state);                                                         \
        return {exp(mean + spread * pair.x), exp(mean + spread * pair.y)};                                          \
    }                                                                                                               \
    template <class State>                                                                                          \
    __host__ __device__ inline Real curand_log_normal##suffix(State* state, Real mean, Real spread) {               \
        if (state->spare.kind == decuda::Spare<Real>::log_normal)                                                   \
            return state->spare.kind = decuda::Spare<Real>::none, state->spare.value;                               \
        const Real##2 pair = curand_log_normal2##suffix(state, mean, spread);                                       \
        state->spare = {decuda::Spare<Real>::log_normal, pair.y};                                                   \
        return pair.x;                                                                                              \
    }                                                                                                               \
    __host__ __device__ inline Real##4 curand_normal4##suffix(curandStatePhilox4_32_10* state) {                    \
        const Real##2 first = curand_normal2##suffix(state), second = curand_normal2##suffix(state);                \
        return {first.x, first.y, second.x, second.y};                                                              \
    }                                                                                                               \
    __host__ __device__ inline Real##4 curand_log_normal4##suffix(curandStatePhilox4_32_10* state, Real mean,       \
                                                                  Real spread) {                                    \
        const Real##2 first = curand_log_normal2##suffix(state, mean, spread);                                      \
        const Real##2 second = curand_log_normal2##suffix(state, mean, spread);                                     \
        return {first.x, first.y, second.x, second.y};                                                              \
    }

DECUDA_NORMAL(, float, spare_float)
DECUDA_NORMAL(_double, double, spare_double)

#undef DECUDA_NORMAL

namespace decuda {

// Rejection under a squared logistic curve that is close to the distribution function. The fit is cuRAND's.
template <class State>
__host__ __device__ inline unsigned poisson_by_rejection(State* state, float mean) {
    const float slope = 1.4324803508f / sqrtf(mean - 0.1240097933f) + 0.0002536107491f;
    const float shift = 0.2109673487f / sqrtf(mean - 1.973811641f) + 0.9420173408f;
    const auto share_below = [=](float count) {
        const float root = 1 + expf(slope * (mean - count) - shift);
        return 1 / (root * root);
    };
    for (;;) {
        const float count = floorf(mean - (shift + logf(1 / sqrtf(curand_uniform(state)) - 1)) / slope);
        const float envelope = 1.3f * (share_below(count + 1) - share_below(count));
        const float height = curand_uniform(state) * envelope;
        if (envelope >= 1e-20f && height < expf(count * logf(mean) - mean - float(lgamma(count + 1.0))))
            return unsigned(count);
    }
}

}  // namespace decuda

template <class State>
__host__ __device__ inline unsigned curand_poisson(State* state, double mean) {
    if (mean > 4000) return unsigned(sqrt(mean) * curand_normal_double(state) + mean + 0.5);
    if (mean >= 64) return decuda::poisson_by_rejection(state, float(mean));
    unsigned count = 0;  // by Knuth's method
    for (float product = expf(float(mean)); (product *= curand_uniform(state)) > 1;) ++count;
    return count;
}

__host__ __device__ inline uint4 curand_poisson4(curandStatePhilox4_32_10* state, double mean) {
    const decuda::Spare<double> waiting = state->spare_double;  // these four neither use it nor replace it
    state->spare_double = {};
    const uint4 counts = {curand_poisson(state, mean), curand_poisson(state, mean), curand_poisson(state, mean),
                          curand_poisson(state, mean)};
    state->spare_double = waiting;
    return counts;
}
