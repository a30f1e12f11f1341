// The complex numbers of libcu++ and Thrust. Unlike the host's, they are plain structs, aligned to their size.
#pragma once

#include <cmath>
#include <complex>

#include "../traits.hpp"

namespace decuda {
namespace complex_numbers {

template <class T>
class alignas(2 * sizeof(T)) complex {
public:
    using value_type = T;

    complex() = default;
    constexpr complex(T real, T imaginary = T()) : real_(real), imaginary_(imaginary) {}
    template <class U> constexpr complex(const complex<U>& z) : real_(T(z.real())), imaginary_(T(z.imag())) {}
    template <class U> constexpr complex(const ::std::complex<U>& z) : real_(T(z.real())), imaginary_(T(z.imag())) {}
    constexpr operator ::std::complex<T>() const { return {real_, imaginary_}; }

    constexpr T real() const { return real_; }
    constexpr T imag() const { return imaginary_; }
    constexpr void real(T value) { real_ = value; }
    constexpr void imag(T value) { imaginary_ = value; }

    template <class Other> constexpr complex& operator+=(const Other& other) { return *this = *this + other; }
    template <class Other> constexpr complex& operator-=(const Other& other) { return *this = *this - other; }
    template <class Other> constexpr complex& operator*=(const Other& other) { return *this = *this * other; }
    template <class Other> constexpr complex& operator/=(const Other& other) { return *this = *this / other; }

    friend constexpr complex operator+(complex a) { return a; }
    friend constexpr complex operator-(complex a) { return {-a.real_, -a.imaginary_}; }
    friend ::std::ostream& operator<<(::std::ostream& stream, complex z) {
        return stream << ::std::complex<T>(z.real_, z.imaginary_);
    }

private:
    T real_, imaginary_;
};

template <class A, class B> using Mixed = complex<::std::common_type_t<A, B>>;
template <class Real, class Result> using IfReal = ::std::enable_if_t<::std::is_arithmetic<Real>::value, Result>;

template <class A, class B>
constexpr Mixed<A, B> operator+(complex<A> a, complex<B> b) { return {a.real() + b.real(), a.imag() + b.imag()}; }

template <class A, class B>
constexpr Mixed<A, B> operator-(complex<A> a, complex<B> b) { return {a.real() - b.real(), a.imag() - b.imag()}; }

template <class A, class B>
constexpr Mixed<A, B> operator*(complex<A> a, complex<B> b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

template <class T> constexpr T norm(complex<T> z) { return z.real() * z.real() + z.imag() * z.imag(); }
template <class T> constexpr complex<T> conj(complex<T> z) { return {z.real(), -z.imag()}; }

#define DECUDA_WITH_REAL(symbol, result, ...)                                                             \
    template <class T, class Real>                                                                        \
    constexpr IfReal<Real, Mixed<T, Real>> operator symbol(complex<T> z, Real x) { return __VA_ARGS__; }  \
    template <class T, class Real>                                                                        \
    constexpr IfReal<Real, Mixed<T, Real>> operator symbol(Real x, complex<T> z) { return result; }

DECUDA_WITH_REAL(+, z + x, {z.real() + x, z.imag()})
DECUDA_WITH_REAL(-, -z + x, {z.real() - x, z.imag()})
DECUDA_WITH_REAL(*, z * x, {z.real() * x, z.imag() * x})
DECUDA_WITH_REAL(/, (Mixed<T, Real>(x) / z), {z.real() / x, z.imag() / x})

#undef DECUDA_WITH_REAL

// Scaled, so that the divisor's square cannot overflow.
template <class A, class B>
constexpr Mixed<A, B> operator/(complex<A> a, complex<B> b) {
    const auto scale = (b.real() < 0 ? -b.real() : b.real()) + (b.imag() < 0 ? -b.imag() : b.imag());
    return a / scale * conj(b / scale) / norm(b / scale);
}

template <class A, class B>
constexpr bool operator==(complex<A> a, complex<B> b) { return a.real() == b.real() && a.imag() == b.imag(); }
template <class A, class B> constexpr bool operator!=(complex<A> a, complex<B> b) { return !(a == b); }
template <class T> constexpr bool operator==(complex<T> z, NonDeduced<T> x) { return z == complex<T>(x); }
template <class T> constexpr bool operator!=(complex<T> z, NonDeduced<T> x) { return !(z == x); }

#define DECUDA_FUNCTION template <class T> __host__ __device__

DECUDA_FUNCTION T real(complex<T> z) { return z.real(); }
DECUDA_FUNCTION T imag(complex<T> z) { return z.imag(); }
DECUDA_FUNCTION T abs(complex<T> z) { return ::std::hypot(z.real(), z.imag()); }
DECUDA_FUNCTION T arg(complex<T> z) { return ::std::atan2(z.imag(), z.real()); }
DECUDA_FUNCTION complex<T> polar(T length, NonDeduced<T> angle = 0) {
    return {length * ::std::cos(angle), length * ::std::sin(angle)};
}
DECUDA_FUNCTION complex<T> proj(complex<T> z) {
    return ::std::isinf(z.real()) || ::std::isinf(z.imag()) ? complex<T>(INFINITY, ::std::copysign(T(0), z.imag())) : z;
}
DECUDA_FUNCTION complex<T> exp(complex<T> z) { return polar(::std::exp(z.real()), z.imag()); }
DECUDA_FUNCTION complex<T> log(complex<T> z) { return {::std::log(abs(z)), arg(z)}; }
DECUDA_FUNCTION complex<T> log10(complex<T> z) { return log(z) / T(2.302585092994045684); }
DECUDA_FUNCTION complex<T> pow(complex<T> z, complex<T> power) {
    return z == 0 ? complex<T>(power == 0) : exp(power * log(z));
}
DECUDA_FUNCTION complex<T> pow(complex<T> z, NonDeduced<T> power) { return pow(z, complex<T>(power)); }
DECUDA_FUNCTION complex<T> pow(NonDeduced<T> x, complex<T> power) { return pow(complex<T>(x), power); }

DECUDA_FUNCTION complex<T> sqrt(complex<T> z) {
    const T larger = ::std::sqrt(::std::fabs(z.real()) / 2 + abs(z) / 2);
    const T smaller = larger == 0 ? T(0) : ::std::fabs(z.imag()) / (2 * larger);
    return {z.real() < 0 ? smaller : larger, ::std::copysign(z.real() < 0 ? larger : smaller, z.imag())};
}

DECUDA_FUNCTION complex<T> sinh(complex<T> z) {
    return {::std::sinh(z.real()) * ::std::cos(z.imag()), ::std::cosh(z.real()) * ::std::sin(z.imag())};
}
DECUDA_FUNCTION complex<T> cosh(complex<T> z) {
    return {::std::cosh(z.real()) * ::std::cos(z.imag()), ::std::sinh(z.real()) * ::std::sin(z.imag())};
}
DECUDA_FUNCTION complex<T> tanh(complex<T> z) {
    const T along = ::std::tanh(z.real()), across = ::std::tan(z.imag());
    return complex<T>(along, across) / complex<T>(1, along * across);
}

DECUDA_FUNCTION complex<T> turned(complex<T> z) { return {-z.imag(), z.real()}; }
DECUDA_FUNCTION complex<T> sin(complex<T> z) { return -turned(sinh(turned(z))); }
DECUDA_FUNCTION complex<T> cos(complex<T> z) { return cosh(turned(z)); }
DECUDA_FUNCTION complex<T> tan(complex<T> z) { return -turned(tanh(turned(z))); }

#undef DECUDA_FUNCTION

}  // namespace complex_numbers
}  // namespace decuda

// Brings them into a namespace, beside the host's functions of real numbers.
#define DECUDA_WITH_COMPLEX(name) using ::std::name; using decuda::complex_numbers::name;
#define DECUDA_USING_COMPLEX_NUMBERS                                                                              \
    using decuda::complex_numbers::complex;                                                                       \
    using decuda::complex_numbers::polar;                                                                         \
    DECUDA_WITH_COMPLEX(abs) DECUDA_WITH_COMPLEX(arg) DECUDA_WITH_COMPLEX(conj) DECUDA_WITH_COMPLEX(cos)          \
    DECUDA_WITH_COMPLEX(cosh) DECUDA_WITH_COMPLEX(exp) DECUDA_WITH_COMPLEX(imag) DECUDA_WITH_COMPLEX(log)         \
    DECUDA_WITH_COMPLEX(log10) DECUDA_WITH_COMPLEX(norm) DECUDA_WITH_COMPLEX(pow) DECUDA_WITH_COMPLEX(proj)       \
    DECUDA_WITH_COMPLEX(real) DECUDA_WITH_COMPLEX(sin) DECUDA_WITH_COMPLEX(sinh) DECUDA_WITH_COMPLEX(sqrt)        \
    DECUDA_WITH_COMPLEX(tan) DECUDA_WITH_COMPLEX(tanh)

namespace cuda {
namespace std {
DECUDA_USING_COMPLEX_NUMBERS
}
}  // namespace cuda
