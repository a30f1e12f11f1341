// Function objects that are written as expressions, such as `2 * _1 + _2`.
#pragma once

#include <tuple>

namespace thrust::placeholders {
namespace detail {

template <class Evaluate>
struct Expression {
    Evaluate evaluate;

    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const { return evaluate(arguments...); }
};

template <size_t Position>
struct Argument {
    template <class First, class... Rest>
    decltype(auto) operator()(First& first, Rest&... rest) const {
        if constexpr (Position == 0) return (first);
        else return Argument<Position - 1>()(rest...);
    }
};

template <class T> inline constexpr bool is_expression = false;
template <class Evaluate> inline constexpr bool is_expression<Expression<Evaluate>> = true;

template <class Operand, class... Arguments>
decltype(auto) value_of(const Operand& operand, Arguments&... arguments) {
    if constexpr (is_expression<Operand>) return operand(arguments...);
    else return operand;
}

#define DECUDA_BINARY(Name, op)                                                                        \
    template <class A, class B>                                                                        \
    struct Name {                                                                                      \
        A a;                                                                                           \
        B b;                                                                                           \
        template <class... Arguments>                                                                  \
        auto operator()(Arguments&... given) const { return value_of(a, given...) op value_of(b, given...); } \
    };                                                                                                 \
    template <class A, class B, class = std::enable_if_t<is_expression<A> || is_expression<B>>>        \
    Expression<Name<A, B>> operator op(A a, B b) { return {{a, b}}; }

#define DECUDA_ARITHMETIC(Name, op) DECUDA_BINARY(Name, op) DECUDA_BINARY(Name##InPlace, op##=)

#define DECUDA_UNARY(Name, op)                                                                           \
    template <class A>                                                                                   \
    struct Name {                                                                                        \
        A a;                                                                                             \
        template <class... Arguments> auto operator()(Arguments&... given) const { return op a(given...); } \
    };                                                                                                   \
    template <class Evaluate>                                                                            \
    Expression<Name<Expression<Evaluate>>> operator op(Expression<Evaluate> a) { return {{a}}; }

DECUDA_ARITHMETIC(Add, +) DECUDA_ARITHMETIC(Subtract, -) DECUDA_ARITHMETIC(Multiply, *) DECUDA_ARITHMETIC(Divide, /)
DECUDA_ARITHMETIC(Remainder, %) DECUDA_ARITHMETIC(BitAnd, &) DECUDA_ARITHMETIC(BitOr, |) DECUDA_ARITHMETIC(BitXor, ^)
DECUDA_ARITHMETIC(ShiftLeft, <<) DECUDA_ARITHMETIC(ShiftRight, >>)
DECUDA_BINARY(Equal, ==) DECUDA_BINARY(Unequal, !=) DECUDA_BINARY(Less, <) DECUDA_BINARY(AtMost, <=)
DECUDA_BINARY(Greater, >) DECUDA_BINARY(AtLeast, >=) DECUDA_BINARY(And, &&) DECUDA_BINARY(Or, ||)
DECUDA_UNARY(Plus, +) DECUDA_UNARY(Minus, -) DECUDA_UNARY(Not, !) DECUDA_UNARY(Complement, ~)
DECUDA_UNARY(Increment, ++) DECUDA_UNARY(Decrement, --)

#undef DECUDA_UNARY
#undef DECUDA_ARITHMETIC
#undef DECUDA_BINARY

}  // namespace detail

inline constexpr detail::Expression<detail::Argument<0>> _1{};
inline constexpr detail::Expression<detail::Argument<1>> _2{};
inline constexpr detail::Expression<detail::Argument<2>> _3{};
inline constexpr detail::Expression<detail::Argument<3>> _4{};

}  // namespace thrust::placeholders
