// The order in which cuRAND's generators deal numbers out. A GPU's threads each have a sequence, and take turns.
#pragma once

#include <random>
#include <vector>

#include "../../device/random.hpp"

namespace decuda::drawing {

using count = long long;

// What a call wants. A turn of a sequence gives `size` values.
struct bits {
    using value = unsigned;
    static constexpr int size = 1;

    template <class State> void draw(State* state, value* out) const { *out = curand(state); }
};

struct poisson {
    using value = unsigned;
    static constexpr int size = 1;
    double mean;

    template <class State> void draw(State* state, value* out) const { *out = curand_poisson(state, mean); }
};

template <class Real>
struct uniform {
    using value = Real;
    static constexpr int size = 1;

    template <class State> void draw(State* state, float* out) const { *out = curand_uniform(state); }
    template <class State> void draw(State* state, double* out) const { *out = uniform_of_53_bits(state); }
};

template <class Real>
struct normal {
    using value = Real;
    static constexpr int size = 2;
    Real mean, spread;
    bool is_logarithm;

    Real shaped(Real standard) const {
        return is_logarithm ? std::exp(mean + spread * standard) : mean + spread * standard;
    }

    template <class State>
    void draw(State* state, Real* out) const {
        const auto put = [&](auto pair) { out[0] = shaped(pair.x), out[1] = shaped(pair.y); };
        if constexpr (sizeof(Real) == 4) put(curand_normal2(state));
        else put(curand_normal2_double(state));
    }
};

// XORWOW and MRG32k3a. `position` counts turns.
template <class State>
class rotation {
public:
    rotation(unsigned long long seed, unsigned long long position, size_t sequences)
        : states_(sequences), next_(position % sequences) {
        curand_init(seed, 0, position / sequences, &states_[0]);
        for (size_t i = 1; i < sequences; ++i) to_next_sequence(states_[i] = states_[i - 1]);
        for (size_t i = 0; i < next_; ++i) ::curand(&states_[i]);
    }

    template <class Kind>
    void fill(Kind kind, typename Kind::value* out, count size) {
        for (count i = 0; i < size; i += Kind::size) {
            kind.draw(&states_[next_], out + i);
            if (++next_ == states_.size()) next_ = 0;
        }
    }

private:
    static void to_next_sequence(curandStateXORWOW& state) { skipahead_sequence(1, &state); }

    static void to_next_sequence(curandStateMRG32k3a& state) {
        Mrg32k3a& own = state.generator;
        static const Mrg32k3a distance = {own.first.distance(76), own.second.distance(76)};
        own.first.leap(distance.first);
        own.second.leap(distance.second);
    }

    std::vector<State> states_;
    size_t next_;
};

// A turn gives four values, and a sequence moves on when all four have been taken. `position` counts values.
class philox_rotation {
public:
    philox_rotation(unsigned long long seed, unsigned long long position)
        : seed_(seed), position_(position), words_used_(sequences, position / 4 / sequences * 4) {
        for (size_t i = 0; i < position / 4 % sequences; ++i) words_used_[i] += 4;
    }

    template <class Kind>
    void fill(Kind kind, typename Kind::value* out, count size) {
        for (const auto* const end = out + size; out < end;) {
            const size_t sequence = position_ / 4 % sequences;
            curandStatePhilox4_32_10 state;
            curand_init(seed_, sequence, words_used_[sequence], &state);
            typename Kind::value turn[4];
            for (int i = 0; i < 4; i += Kind::size) kind.draw(&state, turn + i);
            do *out++ = turn[position_++ % 4];
            while (position_ % 4 && out < end);
            if (position_ % 4 == 0) words_used_[sequence] = 4 * state.block_number + state.used;
        }
    }

private:
    static constexpr size_t sequences = 65536;
    unsigned long long seed_, position_;
    std::vector<unsigned long long> words_used_;
};

// One plain Mersenne twister. cuRAND's order would need its tables of parameters and of jumps.
struct twister {
    std::mt19937 engine;
    Spare<double> spare_double = {};

    friend unsigned curand(twister* state) { return unsigned(state->engine()); }
};

}  // namespace decuda::drawing
