// Random numbers. These give Thrust's own, which the standard library's distributions would not.
// Stands in for <thrust/random.h> <thrust/random/*>
#pragma once

#include <cstdint>
#include <limits>

#include "cuda.hpp"

namespace thrust {
inline namespace random {

class minstd_rand {
public:
    using result_type = uint32_t;
    static constexpr result_type min = 1, max = 2147483646;

    explicit minstd_rand(result_type value = 1) { seed(value); }
    void seed(result_type value = 1) { state_ = value % modulus ? result_type(value % modulus) : 1; }
    result_type operator()() { return state_ = result_type(state_ * multiplier % modulus); }

    void discard(unsigned long long count) {
        for (uint64_t power = multiplier; count > 0; count /= 2, power = power * power % modulus)
            if (count % 2) state_ = result_type(state_ * power % modulus);
    }

private:
    static constexpr uint64_t multiplier = 48271, modulus = 2147483647;
    result_type state_;
};

using default_random_engine = minstd_rand;

template <class Real = double>
class uniform_real_distribution {
public:
    explicit uniform_real_distribution(Real low = 0, Real high = 1) : low_(low), high_(high) {}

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
    explicit uniform_int_distribution(Integer low = 0, Integer high = std::numeric_limits<Integer>::max())
        : reals_(double(low), double(high) + 1) {}

    template <class Engine>
    Integer operator()(Engine& engine) const { return Integer(reals_(engine)); }

private:
    uniform_real_distribution<double> reals_;
};

template <class Real = double>
class normal_distribution {
public:
    explicit normal_distribution(Real mean = 0, Real spread = 1) : mean_(mean), spread_(spread) {}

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
