// The parts of Thrust that run no kernel: tuples, function objects, complex numbers and random numbers.
// Stands in for <thrust/complex.h> <thrust/functional.h> <thrust/pair.h> <thrust/tuple.h> <thrust/swap.h>
#pragma once

#include <algorithm>
#include <complex>
#include <functional>
#include <iterator>
#include <system_error>
#include <tuple>

namespace thrust {

using std::get, std::make_pair, std::make_tuple, std::pair, std::tie, std::tuple, std::tuple_element, std::tuple_size;
using std::advance, std::distance, std::iterator_traits, std::max, std::min, std::next, std::prev, std::swap;
using std::bit_and, std::bit_or, std::bit_xor, std::divides, std::minus, std::modulus, std::multiplies, std::negate;
using std::equal_to, std::greater, std::greater_equal, std::less, std::less_equal, std::not_equal_to, std::plus;
using std::logical_and, std::logical_not, std::logical_or, std::not_fn, std::system_error;

using std::abs, std::arg, std::complex, std::conj, std::norm, std::polar, std::proj;
using std::cos, std::cosh, std::exp, std::log, std::log10, std::pow, std::sin, std::sinh, std::sqrt, std::tan, std::tanh;

template <class T = void>
struct maximum {
    T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};

template <class T = void>
struct minimum {
    T operator()(const T& a, const T& b) const { return a < b ? a : b; }
};

template <class T = void>
struct identity {
    const T& operator()(const T& x) const { return x; }
};

template <class T>
struct square {
    T operator()(const T& x) const { return x * x; }
};

template <>
struct maximum<void> {
    template <class A, class B> auto operator()(const A& a, const B& b) const { return a < b ? b : a; }
};

template <>
struct minimum<void> {
    template <class A, class B> auto operator()(const A& a, const B& b) const { return a < b ? a : b; }
};

template <>
struct identity<void> {
    template <class T> T operator()(const T& x) const { return x; }
};

template <class Argument, class Result>
struct unary_function {
    using argument_type = Argument;
    using result_type = Result;
};

template <class First, class Second, class Result>
struct binary_function {
    using first_argument_type = First;
    using second_argument_type = Second;
    using result_type = Result;
};

// These give Thrust's numbers, which the standard library's distributions would not.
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

}  // namespace random
}  // namespace thrust
