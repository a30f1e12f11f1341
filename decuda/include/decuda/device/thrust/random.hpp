// Random numbers. These give Thrust's own, which the standard library's distributions would not.
// Stands in for <thrust/random.h> <thrust/random/*>
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace thrust {
inline namespace random {

// A modulus of 0 stands for the range of the type. Any other must fit in 32 bits.
template <class Word, Word Multiplier, Word Increment, Word Modulus>
class linear_congruential_engine {
    static_assert(Modulus <= 0xffffffffull, "decuda: this modulus is too large");

public:
    using result_type = Word;
    static constexpr Word multiplier = Multiplier, increment = Increment, modulus = Modulus, default_seed = 1;
    static constexpr Word min = Increment == 0, max = Modulus - 1;

    explicit linear_congruential_engine(Word value = 1) { seed(value); }
    void seed(Word value = 1) { state_ = reduced(value) || reduced(Increment) ? reduced(value) : 1; }
    Word operator()() { return state_ = reduced(uint64_t(state_) * Multiplier + Increment); }

    void discard(unsigned long long count) {
        for (uint64_t factor = Multiplier, term = Increment; count > 0; count /= 2) {
            if (count % 2) state_ = reduced(state_ * factor + term);
            term = reduced(term * factor + term);
            factor = reduced(factor * factor);
        }
    }

    bool operator==(const linear_congruential_engine& other) const { return state_ == other.state_; }
    bool operator!=(const linear_congruential_engine& other) const { return state_ != other.state_; }

private:
    static Word reduced(uint64_t value) {
        if constexpr (Modulus == 0) return Word(value);
        else return Word(value % Modulus);
    }

    Word state_;
};

using minstd_rand0 = linear_congruential_engine<uint32_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<uint32_t, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand;

template <class Real = double>
class uniform_real_distribution {
public:
    using result_type = Real;

    explicit uniform_real_distribution(Real low = 0, Real high = 1) : low_(low), high_(high) {}
    Real a() const { return low_; }
    Real b() const { return high_; }
    void reset() {}

    template <class Engine>
    Real operator()(Engine& engine) const {
        return Real(engine() - Engine::min) / (1 + Real(Engine::max - Engine::min)) * (high_ - low_) + low_;
    }

private:
    Real low_, high_;
};

template <class Integer = int>
class uniform_int_distribution {
public:
    using result_type = Integer;

    explicit uniform_int_distribution(Integer low = 0, Integer high = std::numeric_limits<Integer>::max())
        : reals_(double(low), double(high) + 1) {}
    void reset() {}

    template <class Engine>
    Integer operator()(Engine& engine) const { return Integer(reals_(engine)); }

private:
    uniform_real_distribution<double> reals_;
};

template <class Real = double>
class normal_distribution {
public:
    using result_type = Real;

    explicit normal_distribution(Real mean = 0, Real spread = 1) : mean_(mean), spread_(spread) {}
    Real mean() const { return mean_; }
    Real stddev() const { return spread_; }
    void reset() {}

    // Inverts the distribution on its nearer tail, which is the more exact.
    template <class Engine>
    Real operator()(Engine& engine) const {
        const auto range = Engine::max - Engine::min, drawn = engine() - Engine::min;
        const bool is_upper = drawn > range / 2;
        const Real step = Real(1 / double(range)), tail = Real(is_upper ? range - drawn : drawn) * step + step / 2;
        return mean_ + spread_ * Real(is_upper ? M_SQRT2 : -M_SQRT2) * erfcinv(2 * tail);
    }

private:
    Real mean_, spread_;
};

}  // namespace random
}  // namespace thrust
