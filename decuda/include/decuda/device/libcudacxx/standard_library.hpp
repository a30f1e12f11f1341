// The parts of libcu++ that need no other thread. Most are the host's own library, which device code may call.
// Stands in for <cuda/std/array> <cuda/std/bit> <cuda/std/cassert> <cuda/std/cfloat>
// Stands in for <cuda/std/chrono> <cuda/std/climits> <cuda/std/cmath> <cuda/std/complex> <cuda/std/cstddef>
// Stands in for <cuda/std/cstdint> <cuda/std/cstdlib> <cuda/std/cstring> <cuda/std/functional>
// Stands in for <cuda/std/initializer_list> <cuda/std/iterator> <cuda/std/limits> <cuda/std/numeric>
// Stands in for <cuda/std/optional> <cuda/std/ratio> <cuda/std/span> <cuda/std/tuple> <cuda/std/type_traits>
// Stands in for <cuda/std/utility> <cuda/std/variant> <cuda/cmath> <cuda/functional>
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>
#include <tuple>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <optional>
#include <variant>
#endif

#include "../traits.hpp"
#include "complex.hpp"
#include "span.hpp"

namespace cuda {
namespace std {

using namespace ::std;

// libcu++ has the rest before C++20.

// A temporary comes back by value, since Thrust's iterators would keep a reference.
struct identity {
    template <class T>
    constexpr T operator()(T&& value) const { return ::std::forward<T>(value); }
};

template <class T> using remove_cvref_t = remove_cv_t<remove_reference_t<T>>;
template <class T> using type_identity = decuda::Identity<T>;
template <class T> using type_identity_t = T;

using decuda::bit_cast;

template <class T> constexpr int popcount(T x) { return __builtin_popcountll(x); }
template <class T> constexpr int bit_width(T x) { return x ? 64 - __builtin_clzll(x) : 0; }
template <class T> constexpr int countl_zero(T x) { return 8 * int(sizeof(T)) - std::bit_width(x); }
template <class T> constexpr int countr_zero(T x) { return std::popcount(T(~x & (x - 1))); }
template <class T> constexpr int countl_one(T x) { return std::countl_zero(T(~x)); }
template <class T> constexpr int countr_one(T x) { return std::countr_zero(T(~x)); }
template <class T> constexpr bool has_single_bit(T x) { return std::popcount(x) == 1; }
template <class T> constexpr T bit_floor(T x) { return x ? T(T(1) << (std::bit_width(x) - 1)) : T(0); }
template <class T> constexpr T bit_ceil(T x) { return x > 1 ? T(T(1) << std::bit_width(T(x - 1))) : T(1); }

template <class T>
constexpr T rotl(T x, int count) {
    constexpr unsigned bits = 8 * sizeof(T);
    return T(x << unsigned(count) % bits | x >> (0 - unsigned(count)) % bits);
}
template <class T> constexpr T rotr(T x, int count) { return std::rotl(x, -count); }

}  // namespace std

#define DECUDA_EXTREME(name, expression)                                                            \
    template <class T = void>                                                                       \
    struct name {                                                                                   \
        constexpr T operator()(const T& a, const T& b) const { return expression; }                 \
    };                                                                                              \
    template <>                                                                                     \
    struct name<void> {                                                                             \
        template <class A, class B>                                                                 \
        constexpr ::std::common_type_t<A, B> operator()(const A& a, const B& b) const { return expression; } \
    };

DECUDA_EXTREME(maximum, a < b ? b : a)
DECUDA_EXTREME(minimum, a < b ? a : b)

#undef DECUDA_EXTREME

template <class Result, class Function>
constexpr Function proclaim_return_type(Function function) { return function; }

template <class A, class B> constexpr auto ceil_div(A a, B b) { return a / b + (a % b != 0); }
template <class A, class B> constexpr auto round_up(A a, B b) { return cuda::ceil_div(a, b) * b; }
template <class A, class B> constexpr auto round_down(A a, B b) { return a / b * b; }

}  // namespace cuda
