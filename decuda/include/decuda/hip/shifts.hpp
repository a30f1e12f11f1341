// Shifts as PTX defines them: a count of the operand's width or more shifts out every bit. C++ leaves that
// undefined, and AMD's GPUs use only the count's low bits.
//
// `a << n` is written `a DECUDA_SHL n`. For the device that is `a << decuda::clamped << n`, which keeps the
// operator's precedence, and so needs no knowledge of where its operands end.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__

#define DECUDA_SHL <<
#define DECUDA_SHR >>
#define DECUDA_SHL_ASSIGN <<=
#define DECUDA_SHR_ASSIGN >>=

#else

#define DECUDA_SHL << ::decuda::shifts::Clamped() <<
#define DECUDA_SHR >> ::decuda::shifts::Clamped() >>
#define DECUDA_SHL_ASSIGN <<= ::decuda::shifts::Clamped() =
#define DECUDA_SHR_ASSIGN >>= ::decuda::shifts::Clamped() =

#include <type_traits>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"

namespace decuda::shifts {

// A scalar is held by value, since a constant may have no address. Anything else is held by reference.
template <class T>
struct Operand {
    T value;
    constexpr T&& get() { return static_cast<T&&>(value); }
};

template <class T>
using IfScalar = std::enable_if_t<std::is_scalar_v<T>, T>;
template <class T>
using IfObject = std::enable_if_t<!std::is_scalar_v<std::decay_t<T>>, T&&>;

struct Clamped {
    template <class N> constexpr Operand<IfScalar<N>> operator=(N count) const { return {count}; }
    template <class N> constexpr Operand<IfObject<N>> operator=(N&& count) const { return {static_cast<N&&>(count)}; }
};

// The built-in operator serves the types that promote to integers, unless the program overloads it for them.
template <class A, class N>
constexpr auto promote(A&& a, N&& n, int) -> std::bool_constant<std::is_integral_v<decltype(+a + +n)>>;
template <class A, class N>
constexpr std::false_type promote(A&&, N&&, long);

template <class T, class N>
constexpr bool is_too_far(N count) { return static_cast<unsigned>(count) >= 8 * sizeof(T); }

template <class T, class N>
constexpr T left(T bits, N count) { return is_too_far<T>(count) ? 0 : bits << count; }
template <class T, class N>
constexpr T right(T bits, N count) { return is_too_far<T>(count) ? bits >> (8 * sizeof(T) - 1) >> 1 : bits >> count; }

// This wins a tie with an operator of the program's that takes any type.
#define DECUDA_WINS_TIES __attribute__((enable_if(true, "")))
#define DECUDA_SHIFT(OP, ASSIGN, shift)                                                                       \
    template <class A, class N>                                                                               \
    constexpr auto shift##_is_free(A&& a, N&& n, int) -> decltype(void(operator OP(a, n)), std::true_type()); \
    template <class A, class N>                                                                               \
    constexpr std::false_type shift##_is_free(A&&, N&&, long);                                                \
    template <class A, class N>                                                                               \
    constexpr auto shift##_is_member(A&& a, N&& n, int) -> decltype(void(a.operator OP(n)), std::true_type()); \
    template <class A, class N>                                                                               \
    constexpr std::false_type shift##_is_member(A&&, N&&, long);                                              \
    template <class A, class N>                                                                               \
    constexpr bool shift##_is_built_in = decltype(promote(std::declval<A>(), std::declval<N>(), 0))::value && \
        !decltype(shift##_is_free(std::declval<A>(), std::declval<N>(), 0))::value &&                         \
        !decltype(shift##_is_member(std::declval<A>(), std::declval<N>(), 0))::value;                         \
                                                                                                              \
    template <class A, class N>                                                                               \
    constexpr decltype(auto) shift##_any(A&& a, N&& n) {                                                      \
        if constexpr (shift##_is_built_in<A, N>) return shift(+a, +n);                                        \
        else return static_cast<A&&>(a) OP static_cast<N&&>(n);                                               \
    }                                                                                                         \
    template <class A>                                                                                        \
    constexpr Operand<IfScalar<A>> operator OP(A a, Clamped) DECUDA_WINS_TIES { return {a}; }                 \
    template <class A>                                                                                        \
    constexpr Operand<IfObject<A>> operator OP(A&& a, Clamped) DECUDA_WINS_TIES { return {static_cast<A&&>(a)}; } \
    template <class A, class N, class = IfScalar<N>>                                                          \
    constexpr decltype(auto) operator OP(Operand<A>&& a, N n) DECUDA_WINS_TIES {                              \
        return shift##_any(a.get(), n);                                                                       \
    }                                                                                                         \
    template <class A, class N, class = IfObject<N>>                                                          \
    constexpr decltype(auto) operator OP(Operand<A>&& a, N&& n) DECUDA_WINS_TIES {                            \
        return shift##_any(a.get(), static_cast<N&&>(n));                                                     \
    }                                                                                                         \
    template <class A, class N>                                                                               \
    constexpr decltype(auto) operator ASSIGN(A&& a, Operand<N>&& n) DECUDA_WINS_TIES {                        \
        if constexpr (std::is_integral_v<std::decay_t<A>>) return a = shift##_any(+a, n.get());               \
        else return static_cast<A&&>(a) ASSIGN n.get();                                                       \
    }
DECUDA_SHIFT(<<, <<=, left)
DECUDA_SHIFT(>>, >>=, right)
#undef DECUDA_SHIFT
#undef DECUDA_WINS_TIES

}  // namespace decuda::shifts

#pragma clang diagnostic pop

#endif
