// The algorithms in which each element is handled alone, and the reductions.
#pragma once

#include "systems.hpp"

namespace thrust::detail::algorithms {

template <class System, class In, class Function>
In for_each(System system, In first, In last, Function function) {
    system.each(last - first, [=](Index i) mutable { function(at(first, i)); });
    return last;
}

template <class System, class In, class Function>
In for_each_n(System system, In first, Index n, Function function) {
    return algorithms::for_each(system, first, first + n, function);
}

// Sets out[i] to make(i).
template <class System, class Out, class Make>
Out write(System system, Out out, Index n, Make make) {
    system.each(n, [=](Index i) mutable { at(out, i) = make(i); });
    return out + n;
}

// A new buffer that holds make(i) at each i.
template <class T, class System, class Make>
auto collect(System system, Index n, Make make) {
    auto buffer = system.template buffer<T>(n);
    system.each(n, [=, cells = buffer.get()](Index i) mutable { new (cells + i) T(make(i)); });
    return buffer;
}

template <class System, class In>
auto snapshot(System system, In first, Index n) {
    return collect<ValueOf<In>>(system, n, [=](Index i) -> ValueOf<In> { return at(first, i); });
}

template <class System, class In, class Out>
Out copy(System system, In first, In last, Out out) {
    using T = ValueOf<In>;
    if constexpr (std::is_same_v<System, Sequential>) {
        for (; first != last; ++first, ++out) *out = *first;
        return out;
    } else {
        return algorithms::write(system, out, last - first, [=](Index i) -> T { return at(first, i); });
    }
}

template <class System, class In, class Out>
Out copy_n(System system, In first, Index n, Out out) { return algorithms::copy(system, first, first + n, out); }

template <class System, class In, class Out, class Function>
Out transform(System system, In first, In last, Out out, Function function) {
    return algorithms::write(system, out, last - first, [=](Index i) mutable { return function(at(first, i)); });
}

template <class System, class In, class Second, class Out, class Function>
Out transform(System system, In first, In last, Second second, Out out, Function function) {
    const auto make = [=](Index i) mutable { return function(at(first, i), at(second, i)); };
    return algorithms::write(system, out, last - first, make);
}

template <class System, class In, class Stencil, class Out, class Function, class Test>
Out transform_if(System system, In first, In last, Stencil stencil, Out out, Function function, Test test) {
    system.each(last - first, [=](Index i) mutable {
        if (test(at(stencil, i))) at(out, i) = function(at(first, i));
    });
    return out + (last - first);
}

template <class System, class In, class Out, class Function, class Test>
Out transform_if(System system, In first, In last, Out out, Function function, Test test) {
    return algorithms::transform_if(system, first, last, first, out, function, test);
}

template <class System, class Out, class Function>
void tabulate(System system, Out first, Out last, Function function) {
    algorithms::write(system, first, last - first, function);
}

template <class System, class Out, class T>
Out fill_n(System system, Out first, Index n, T value) {
    return algorithms::write(system, first, n, [=](Index) { return value; });
}

template <class System, class Out, class T>
void fill(System system, Out first, Out last, T value) { algorithms::fill_n(system, first, last - first, value); }

template <class System, class Out, class Generator>
Out generate_n(System system, Out first, Index n, Generator generator) {
    return algorithms::write(system, first, n, [=](Index) mutable { return generator(); });
}

template <class System, class Out, class Generator>
void generate(System system, Out first, Out last, Generator generator) {
    algorithms::generate_n(system, first, last - first, generator);
}

template <class System, class Out, class T = ValueOf<Out>>
void sequence(System system, Out first, Out last, T start = T(0), T step = T(1)) {
    algorithms::write(system, first, last - first, [=](Index i) { return T(start + step * T(i)); });
}

template <class System, class Map, class In, class Out>
Out gather(System system, Map first, Map last, In in, Out out) {
    const auto source = thrust::make_permutation_iterator(in, first);
    return algorithms::copy(system, source, source + (last - first), out);
}

template <class System, class Map, class Stencil, class In, class Out, class Test = identity<>>
Out gather_if(System system, Map first, Map last, Stencil stencil, In in, Out out, Test test = {}) {
    const auto source = thrust::make_permutation_iterator(in, first);
    return algorithms::transform_if(system, source, source + (last - first), stencil, out, identity<>(), test);
}

template <class System, class In, class Map, class Out>
void scatter(System system, In first, In last, Map map, Out out) {
    algorithms::copy(system, first, last, thrust::make_permutation_iterator(out, map));
}

template <class System, class In, class Map, class Stencil, class Out, class Test = identity<>>
void scatter_if(System system, In first, In last, Map map, Stencil stencil, Out out, Test test = {}) {
    algorithms::transform_if(system, first, last, stencil, thrust::make_permutation_iterator(out, map), identity<>(), test);
}

template <class System, class Out, class Stencil, class Test, class T>
void replace_if(System system, Out first, Out last, Stencil stencil, Test test, T value) {
    algorithms::transform_if(system, first, last, stencil, first, [=](const ValueOf<Out>&) { return value; }, test);
}

template <class System, class Out, class Test, class T>
void replace_if(System system, Out first, Out last, Test test, T value) {
    algorithms::replace_if(system, first, last, first, test, value);
}

template <class T>
auto equals(T value) { return [=](const auto& other) { return other == value; }; }

template <class System, class Out, class T>
void replace(System system, Out first, Out last, T old_value, T new_value) {
    algorithms::replace_if(system, first, last, equals(old_value), new_value);
}

template <class System, class In, class Out, class Test, class T>
Out replace_copy_if(System system, In first, In last, Out out, Test test, T value) {
    const auto replaced = [=](const ValueOf<In>& old) mutable { return test(old) ? ValueOf<Out>(value) : ValueOf<Out>(old); };
    return algorithms::transform(system, first, last, out, replaced);
}

template <class System, class In, class Out, class T>
Out replace_copy(System system, In first, In last, Out out, T old_value, T new_value) {
    return algorithms::replace_copy_if(system, first, last, out, equals(old_value), new_value);
}

template <class System, class Out, class T>
Out uninitialized_fill_n(System system, Out first, Index n, T value) {
    system.each(n, [=](Index i) { new (&at(first, i)) ValueOf<Out>(value); });
    return first + n;
}

template <class System, class Out, class T>
void uninitialized_fill(System system, Out first, Out last, T value) {
    algorithms::uninitialized_fill_n(system, first, last - first, value);
}

template <class System, class A, class B>
B swap_ranges(System system, A first, A last, B other) {
    system.each(last - first, [=](Index i) {
        const ValueOf<A> old = at(first, i);
        at(first, i) = at(other, i);
        at(other, i) = old;
    });
    return other + (last - first);
}

template <class System, class Out>
void reverse(System system, Out first, Out last) {
    algorithms::swap_ranges(system, first, first + (last - first) / 2, thrust::make_reverse_iterator(last));
}

template <class System, class In, class Out>
Out reverse_copy(System system, In first, In last, Out out) {
    return algorithms::copy(system, thrust::make_reverse_iterator(last), thrust::make_reverse_iterator(first), out);
}

template <class System, class In, class Out, class Operation = std::minus<ValueOf<In>>>
Out adjacent_difference(System system, In first, In last, Out out, Operation operation = {}) {
    const auto before = snapshot(system, first, last - first);
    return algorithms::write(system, out, last - first, [=, in = before.get()](Index i) mutable {
        return i == 0 ? in[0] : ValueOf<In>(operation(in[i], in[i - 1]));
    });
}

// Reductions

template <class System, class In, class Function, class T, class Operation>
T transform_reduce(System system, In first, In last, Function function, T start, Operation operation) {
    return system.reduce(last - first, [=](Index i) mutable { return function(at(first, i)); }, start, operation);
}

template <class System, class In, class T = ValueOf<In>, class Operation = std::plus<T>>
T reduce(System system, In first, In last, T start = T(), Operation operation = {}) {
    return system.reduce(last - first, [=](Index i) -> ValueOf<In> { return at(first, i); }, start, operation);
}

template <class System, class In, class Second, class T, class Add = std::plus<T>, class Multiply = std::multiplies<T>>
T inner_product(System system, In first, In last, Second second, T start, Add add = {}, Multiply multiply = {}) {
    return system.reduce(last - first, [=](Index i) mutable { return multiply(at(first, i), at(second, i)); }, start, add);
}

template <class System, class In, class Test>
Index count_if(System system, In first, In last, Test test) {
    return system.reduce(last - first, [=](Index i) mutable { return test(at(first, i)) ? 1 : 0; }, Index(0), std::plus<>());
}

template <class System, class In, class T>
Index count(System system, In first, In last, T value) { return algorithms::count_if(system, first, last, equals(value)); }

// The first index at which `test` holds, or n.
template <class System, class Test>
Index first_index(System system, Index n, Test test) {
    return system.reduce(n, [=](Index i) mutable { return test(i) ? i : n; }, n, minimum<Index>());
}

template <class System, class In, class Test>
In find_if(System system, In first, In last, Test test) {
    return first + first_index(system, last - first, [=](Index i) mutable { return bool(test(at(first, i))); });
}

template <class System, class In, class Test>
In find_if_not(System system, In first, In last, Test test) {
    return algorithms::find_if(system, first, last, std::not_fn(test));
}

template <class System, class In, class T>
In find(System system, In first, In last, T value) { return algorithms::find_if(system, first, last, equals(value)); }

template <class System, class In, class Test>
bool any_of(System system, In first, In last, Test test) { return algorithms::find_if(system, first, last, test) != last; }

template <class System, class In, class Test>
bool none_of(System system, In first, In last, Test test) { return !algorithms::any_of(system, first, last, test); }

template <class System, class In, class Test>
bool all_of(System system, In first, In last, Test test) {
    return algorithms::find_if_not(system, first, last, test) == last;
}

template <class System, class In, class Test>
In partition_point(System system, In first, In last, Test test) { return algorithms::find_if_not(system, first, last, test); }

template <class System, class In, class Test>
bool is_partitioned(System system, In first, In last, Test test) {
    return algorithms::none_of(system, algorithms::partition_point(system, first, last, test), last, test);
}

template <class System, class In, class Second, class Equal = std::equal_to<>>
pair<In, Second> mismatch(System system, In first, In last, Second second, Equal equal = {}) {
    const Index n = first_index(system, last - first, [=](Index i) mutable { return !equal(at(first, i), at(second, i)); });
    return {first + n, second + n};
}

template <class System, class In, class Second, class Equal = std::equal_to<>>
bool equal(System system, In first, In last, Second second, Equal equal = {}) {
    return algorithms::mismatch(system, first, last, second, equal).first == last;
}

template <class System, class In, class Compare = std::less<>>
In is_sorted_until(System system, In first, In last, Compare less = {}) {
    const auto descends = [=](Index i) mutable { return i > 0 && less(at(first, i), at(first, i - 1)); };
    return first + first_index(system, last - first, descends);
}

template <class System, class In, class Compare = std::less<>>
bool is_sorted(System system, In first, In last, Compare less = {}) {
    return algorithms::is_sorted_until(system, first, last, less) == last;
}

template <class System, class In, class Compare = std::less<>>
In min_element(System system, In first, In last, Compare less = {}) {
    const auto better = [=](Index a, Index b) mutable {
        const Index early = a < b ? a : b, late = a < b ? b : a;
        return less(at(first, late), at(first, early)) ? late : early;
    };
    return first + system.reduce(last - first, [](Index i) { return i; }, Index(0), better);
}

template <class System, class In, class Compare = std::less<>>
In max_element(System system, In first, In last, Compare less = {}) {
    using T = ValueOf<In>;
    return algorithms::min_element(system, first, last, [=](const T& a, const T& b) mutable { return less(b, a); });
}

template <class System, class In, class Compare = std::less<>>
pair<In, In> minmax_element(System system, In first, In last, Compare less = {}) {
    return {algorithms::min_element(system, first, last, less), algorithms::max_element(system, first, last, less)};
}

}  // namespace thrust::detail::algorithms
