// The overloads of the maths functions that HIP lacks. Each is a template, so that any other
// declaration wins: a newer HIP's, the C library's or the program's own.
#pragma once

#include <decuda/hip/language.hpp>

#include <cmath>
#include <type_traits>

#include <decuda/device/special_functions.hpp>

namespace decuda {
namespace detail {

template <class T>
using IsNumber = std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value>;

template <class A, class B>
using Common = typename std::enable_if<IsNumber<A>::value && IsNumber<B>::value,
                                       decltype(std::declval<A>() + std::declval<B>())>::type;

}  // namespace detail
}  // namespace decuda

// HIP's host code has min and max only for int, so min(0.5f, 2.5f) is 0. Its device code takes
// mixed types as doubles, so min(5, 7u) / 2 is 2.5. A number beats a NaN.

template <class A, class B>
__host__ __device__ decuda::detail::Common<A, B> min(A a, B b) DECUDA_OVER_HIPS {
    const decltype(a + b) first = a, second = b;
    return first < second || second != second ? first : second;
}

template <class A, class B>
__host__ __device__ decuda::detail::Common<A, B> max(A a, B b) DECUDA_OVER_HIPS {
    const decltype(a + b) first = a, second = b;
    return first > second || second != second ? first : second;
}

#define DECUDA_MIN_AND_MAX(prefix, T)                                                       \
    template <class = void> __host__ __device__ T prefix##min(T a, T b) { return a < b ? a : b; } \
    template <class = void> __host__ __device__ T prefix##max(T a, T b) { return a > b ? a : b; }
DECUDA_MIN_AND_MAX(u, unsigned)
DECUDA_MIN_AND_MAX(ll, long long)
DECUDA_MIN_AND_MAX(ull, unsigned long long)
#undef DECUDA_MIN_AND_MAX

// HIP has these for device code alone.
#define DECUDA_ON_THE_HOST(name, expression)                                                           \
    template <class Real = double> __host__ double name(double x) { return Real(expression); }        \
    template <class Real = float> __host__ float name##f(float x) { return Real(expression); }        \
    template <class Real, typename std::enable_if<std::is_same<Real, float>::value, int>::type = 0>   \
    __host__ __device__ Real name(Real x) { return name##f(x); }
DECUDA_EACH_SPECIAL_FUNCTION(DECUDA_ON_THE_HOST)
DECUDA_ON_THE_HOST(rsqrt, 1 / std::sqrt(x))
#undef DECUDA_ON_THE_HOST

template <class = void>
__host__ __device__ void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
template <class Real = float>
__device__ void sincospi(float x, float* sine, float* cosine) { sincospif(Real(x), sine, cosine); }
