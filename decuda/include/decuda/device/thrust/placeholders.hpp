// Function objects that are written as expressions, such as `2 * _1 + _2`.
#pragma once

#include <tuple>

namespace thrust::placeholders {
namespace detail {

template <size_t Position>
struct Argument {
    template <class... Arguments>
    decltype(auto) operator()(Arguments&... arguments) const { return std::get<Position>(std::tie(arguments...)); }
};

template <class Evaluate>
struct Expression {
    Evaluate evaluate;

    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const { return evaluate(arguments...); }
};

template <class Evaluate> Expression(Evaluate) -> Expression<Evaluate>;
template <class T> inline constexpr bool is_expression = false;
template <class Evaluate> inline constexpr bool is_expression<Expression<Evaluate>> = true;

template <class Operand, class... Arguments>
decltype(auto) value_of(const Operand& operand, Arguments&... arguments) {
    if constexpr (is_expression<Operand>) return operand(arguments...);
    else return operand;
}

#define DECUDA_BINARY(op)                                                                                  \
    template <class A, class B, class = std::enable_if_t<is_expression<A> || is_expression<B>>>            \
    auto operator op(A a, B b) {                                                                           \
        return Expression{[=](auto&... given) { return value_of(a, given...) op value_of(b, given...); }}; \
    }

#define DECUDA_ARITHMETIC(op) DECUDA_BINARY(op) DECUDA_BINARY(op##=)

#define DECUDA_UNARY(op)       \
    template <class Evaluate>  \
    auto operator op(Expression<Evaluate> a) { return Expression{[=](auto&... given) { return op a(given...); }}; }

DECUDA_ARITHMETIC(+) DECUDA_ARITHMETIC(-) DECUDA_ARITHMETIC(*) DECUDA_ARITHMETIC(/) DECUDA_ARITHMETIC(%)
DECUDA_ARITHMETIC(&) DECUDA_ARITHMETIC(|) DECUDA_ARITHMETIC(^) DECUDA_ARITHMETIC(<<) DECUDA_ARITHMETIC(>>)
DECUDA_BINARY(==) DECUDA_BINARY(!=) DECUDA_BINARY(<) DECUDA_BINARY(<=) DECUDA_BINARY(>) DECUDA_BINARY(>=)
DECUDA_BINARY(&&) DECUDA_BINARY(||)
DECUDA_UNARY(+) DECUDA_UNARY(-) DECUDA_UNARY(!) DECUDA_UNARY(~)

#undef DECUDA_UNARY
#undef DECUDA_ARITHMETIC
#undef DECUDA_BINARY

}  // namespace detail

inline constexpr detail::Expression<detail::Argument<0>> _1{};
inline constexpr detail::Expression<detail::Argument<1>> _2{};

}  // namespace thrust::placeholders
