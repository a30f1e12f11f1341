// Small tools for the device library, which does without the standard library's slow headers.
#pragma once

namespace decuda {

// Keeps a parameter out of template argument deduction, so that its argument converts.
template <class T> struct Identity { using type = T; };
template <class T> using NonDeduced = typename Identity<T>::type;

template <int Bytes> struct Unsigned;
template <> struct Unsigned<1> { using type = unsigned char; };
template <> struct Unsigned<2> { using type = unsigned short; };
template <> struct Unsigned<4> { using type = unsigned; };
template <> struct Unsigned<8> { using type = unsigned long long; };
template <int Bytes> using UnsignedOfSize = typename Unsigned<Bytes>::type;

template <class To, class From>
__host__ __device__ inline To bit_cast(From value) { return __builtin_bit_cast(To, value); }

// The suffixes _rn, _rz, _ru and _rd.
enum class Rounding { nearest, toward_zero, up, down };

}  // namespace decuda

// Defines a family of four functions: define(suffix, mode, arguments...) for each way to round.
#define DECUDA_EACH_ROUNDING(define, ...)                      \
    define(_rn, decuda::Rounding::nearest, __VA_ARGS__)        \
    define(_rz, decuda::Rounding::toward_zero, __VA_ARGS__)    \
    define(_ru, decuda::Rounding::up, __VA_ARGS__)             \
    define(_rd, decuda::Rounding::down, __VA_ARGS__)
