// The parts of Thrust that run no kernel: tuples, complex numbers and function objects.
// Stands in for <thrust/complex.h> <thrust/functional.h> <thrust/pair.h> <thrust/tuple.h> <thrust/swap.h>
// Stands in for <thrust/zip_function.h>
#pragma once

#include <iterator>

#include "../libcudacxx/standard_library.hpp"
#include "placeholders.hpp"

namespace thrust {

using std::get, std::make_pair, std::make_tuple, std::pair, std::tie, std::tuple, std::tuple_element, std::tuple_size;
using std::advance, std::distance, std::iterator_traits, std::max, std::min, std::next, std::prev, std::swap;
using std::bit_and, std::bit_or, std::bit_xor, std::divides, std::minus, std::modulus, std::multiplies, std::negate;
using std::equal_to, std::greater, std::greater_equal, std::less, std::less_equal, std::not_equal_to, std::plus;
using std::logical_and, std::logical_not, std::logical_or, std::not_fn;

using ::cuda::maximum, ::cuda::minimum;

DECUDA_USING_COMPLEX_NUMBERS

template <class T = void>
struct identity {
    const T& operator()(const T& x) const { return x; }
};

template <class T = void>
struct square {
    T operator()(const T& x) const { return x * x; }
};

template <>
struct square<void> {
    template <class T> T operator()(const T& x) const { return x * x; }
};

template <>
struct identity<void> {
    template <class T> T operator()(const T& x) const { return x; }
};

template <class A = void, class B = void>
struct project1st {
    template <class First, class Second> First operator()(const First& first, const Second&) const { return first; }
};

template <class A = void, class B = void>
struct project2nd {
    template <class First, class Second> Second operator()(const First&, const Second& second) const { return second; }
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

// Calls a function with the elements of a zip_iterator's tuple.
template <class Function>
class zip_function {
public:
    zip_function(Function function = Function()) : function_(function) {}

    template <class Tuple>
    decltype(auto) operator()(Tuple&& row) const { return std::apply(function_, row); }

private:
    mutable Function function_;
};

template <class Function>
zip_function<Function> make_zip_function(Function function) { return function; }

}  // namespace thrust
