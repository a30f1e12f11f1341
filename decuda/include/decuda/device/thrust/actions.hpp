// Functions of an index, from which the algorithms are put together.
//
// None is a lambda: g++ and libclang must agree on the name and the layout of whatever a kernel is given.
#pragma once

#include "iterators.hpp"

namespace thrust::detail {

struct Position {
    Index operator()(Index i) const { return i; }
};

template <class T>
struct Constant {
    T value;

    T operator()(Index) const { return value; }
};

template <class In>
struct Elements {
    In first;

    decltype(auto) operator()(Index i) { return detail::at(first, i); }
};

template <class In> Elements<Raw<In>> elements(In first) { return {detail::raw(first)}; }

// function(read(i)...)
template <class Function, class... Reads>
struct Call;

template <class Function>
struct Call<Function> {
    Function function;

    auto operator()(Index) { return function(); }
};

template <class Function, class Read>
struct Call<Function, Read> {
    Function function;
    Read read;

    auto operator()(Index i) {
        auto&& given = read(i);
        return function(given);
    }
};

template <class Function, class First, class Second>
struct Call<Function, First, Second> {
    Function function;
    First first;
    Second second;

    auto operator()(Index i) {
        auto&& a = first(i);
        auto&& b = second(i);
        return function(a, b);
    }
};

template <class Function, class... Reads>
Call<Function, Reads...> call(Function function, Reads... reads) { return {function, reads...}; }

// The function of the elements of some ranges.
template <class Function, class... Ins>
auto mapped(Function function, Ins... ins) { return detail::call(function, detail::elements(ins)...); }

template <class Test, class Then, class Otherwise, class T>
struct Choice {
    Test test;
    Then then;
    Otherwise otherwise;

    T operator()(Index i) { return test(i) ? T(then(i)) : T(otherwise(i)); }
};

template <class T, class Test, class Then, class Otherwise>
Choice<Test, Then, Otherwise, T> choice(Test test, Then then, Otherwise otherwise) { return {test, then, otherwise}; }

// function(in[i], in[i - 1]), or `at_start(0)`.
template <class T, class In, class Function, class Start>
struct WithPrevious {
    In in;
    Function function;
    Start at_start;

    T operator()(Index i) {
        if (i == 0) return T(at_start(i));
        auto&& own = detail::at(in, i);
        auto&& previous = detail::at(in, i - 1);
        return T(function(own, previous));
    }
};

template <class T, class In, class Function, class Start>
WithPrevious<T, Raw<In>, Function, Start> with_previous(In in, Function function, Start at_start) {
    return {detail::raw(in), function, at_start};
}

template <class Out, class Make>
struct Store {
    Out out;
    Make make;

    void operator()(Index i) { detail::at(out, i) = make(i); }
};

template <class Test, class Action>
struct When {
    Test test;
    Action action;

    void operator()(Index i) {
        if (test(i)) action(i);
    }
};

template <class Out, class Make> Store<Raw<Out>, Make> store(Out out, Make make) { return {detail::raw(out), make}; }
template <class Test, class Action> When<Test, Action> when(Test test, Action action) { return {test, action}; }

// Functions of values

template <class Test>
struct Not {
    Test test;

    template <class... Values> bool operator()(Values&&... values) { return !test(values...); }
};

template <class Function>
struct Swapped {
    Function function;

    template <class A, class B> auto operator()(A&& a, B&& b) { return function(b, a); }
};

template <class T>
struct Equals {
    T value;

    template <class Other> bool operator()(const Other& other) const { return other == value; }
};

template <class T>
struct As {
    template <class Other> T operator()(Other&& value) const { return T(value); }
};

template <class Test> Not<Test> negated(Test test) { return {test}; }
template <class Function> Swapped<Function> swapped(Function function) { return {function}; }
template <class T> Equals<T> equals(T value) { return {value}; }

// Whether a run of equal keys starts at i.
template <class Keys, class Equal>
auto run_starts(Keys keys, Equal equal) {
    return detail::with_previous<bool>(keys, detail::negated(detail::swapped(equal)), Constant<bool>{true});
}

// What a scan does with the totals before and after element i.

template <class Out>
struct StoreAfter {
    Out out;

    template <class T> void operator()(Index i, const T&, const T& after) { detail::at(out, i) = after; }
};

template <class Out>
struct StoreBefore {
    Out out;

    template <class T> void operator()(Index i, const T& before, const T&) { detail::at(out, i) = before; }
};

}  // namespace thrust::detail
