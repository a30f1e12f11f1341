// The algorithms that give one answer for a range.
#pragma once

#include "elementwise.hpp"

namespace thrust::detail::algorithms {

template <class Value, class System, class Read, class T, class Operation>
T fold(System system, Index n, Read read, T start, Operation operation) {
    using Total = typename System::template Total<T, Operation, Value>;
    const Total widened = Total(start);
    return n > 0 ? T(system.reduce(n, read, operation, &widened)) : start;
}

template <class System, class In, class Function, class T, class Operation>
T transform_reduce(System system, In first, In last, Function function, T start, Operation operation) {
    using Value = ResultOf<Function, ElementOf<In>>;
    return algorithms::fold<Value>(system, last - first, detail::mapped(function, first), start, operation);
}

template <class System, class In, class T = ValueOf<In>, class Operation = plus<T>>
T reduce(System system, In first, In last, T start = T(), Operation operation = {}) {
    return algorithms::fold<ValueOf<In>>(system, last - first, detail::elements(first), start, operation);
}

template <class System, class In, class Second, class T, class Add = plus<T>, class Multiply = multiplies<T>>
T inner_product(System system, In first, In last, Second second, T start, Add add = {}, Multiply multiply = {}) {
    using Product = ResultOf<Multiply, ElementOf<In>, ElementOf<Second>>;
    return algorithms::fold<Product>(system, last - first, detail::mapped(multiply, first, second), start, add);
}

// How many indices pass the test.
template <class System, class Test>
Index tally(System system, Index n, Test test) {
    return n > 0 ? system.template reduce<Index>(n, detail::call(As<bool>(), test), AddCounts(), nullptr) : 0;
}

template <class System, class In, class Test>
Index count_if(System system, In first, In last, Test test) {
    return algorithms::tally(system, last - first, detail::mapped(test, first));
}

template <class System, class In, class T>
Index count(System system, In first, In last, T value) {
    return algorithms::count_if(system, first, last, detail::equals(value));
}

template <class System, class In, class Equal = equal_to<>>
Index unique_count(System system, In first, In last, Equal equal = {}) {
    return algorithms::tally(system, last - first, detail::run_starts(first, equal));
}

// The first index that passes the test, or n.
template <class System, class Test>
Index first_index(System system, Index n, Test test) {
    const auto own_or_none = detail::choice<Index>(test, Position(), Constant<Index>{n});
    return n > 0 ? system.template reduce<Index>(n, own_or_none, minimum<Index>(), nullptr) : 0;
}

template <class System, class In, class Test>
In find_if(System system, In first, In last, Test test) {
    return first + algorithms::first_index(system, last - first, detail::mapped(test, first));
}

template <class System, class In, class Test>
In find_if_not(System system, In first, In last, Test test) {
    return algorithms::find_if(system, first, last, detail::negated(test));
}

template <class System, class In, class T>
In find(System system, In first, In last, T value) {
    return algorithms::find_if(system, first, last, detail::equals(value));
}

template <class System, class In, class Test>
bool any_of(System system, In first, In last, Test test) {
    return algorithms::find_if(system, first, last, test) != last;
}

template <class System, class In, class Test>
bool none_of(System system, In first, In last, Test test) { return !algorithms::any_of(system, first, last, test); }

template <class System, class In, class Test>
bool all_of(System system, In first, In last, Test test) {
    return algorithms::find_if_not(system, first, last, test) == last;
}

template <class System, class In, class Test>
In partition_point(System system, In first, In last, Test test) {
    return algorithms::find_if_not(system, first, last, test);
}

template <class System, class In, class Test>
bool is_partitioned(System system, In first, In last, Test test) {
    return algorithms::none_of(system, algorithms::partition_point(system, first, last, test), last, test);
}

template <class System, class In, class Second, class Equal = equal_to<>>
pair<In, Second> mismatch(System system, In first, In last, Second second, Equal equal = {}) {
    const auto differs = detail::mapped(detail::negated(equal), first, second);
    const Index n = algorithms::first_index(system, last - first, differs);
    return {first + n, second + n};
}

template <class System, class In, class Second, class Equal = equal_to<>>
bool equal(System system, In first, In last, Second second, Equal equal = {}) {
    return algorithms::mismatch(system, first, last, second, equal).first == last;
}

template <class System, class In, class Compare = less<ValueOf<In>>>
In is_sorted_until(System system, In first, In last, Compare order = {}) {
    const auto is_early = detail::with_previous<bool>(first, order, Constant<bool>{false});
    return first + algorithms::first_index(system, last - first, is_early);
}

template <class System, class In, class Compare = less<ValueOf<In>>>
bool is_sorted(System system, In first, In last, Compare order = {}) {
    return algorithms::is_sorted_until(system, first, last, order) == last;
}

template <class Key, class Value>
struct MakeKeyed {
    Keyed<Key, Value> operator()(const Key& key, const Value& value) const { return {key, value}; }
};

// Reductions keep the order of their operands, so the first of equals wins.
template <class Compare>
struct Least {
    Compare less;

    template <class T> T operator()(const T& a, const T& b) { return less(b.key, a.key) ? b : a; }
};

// The least element and its index.
template <class System, class In, class Compare>
Keyed<ValueOf<In>, Index> least(System system, In first, Index n, Compare order) {
    const auto entries = detail::call(MakeKeyed<ValueOf<In>, Index>(), detail::elements(first), Position());
    return system.template reduce<Keyed<ValueOf<In>, Index>>(n, entries, Least<Compare>{order}, nullptr);
}

template <class System, class In, class Compare = less<ValueOf<In>>>
In min_element(System system, In first, In last, Compare order = {}) {
    return first == last ? last : first + algorithms::least(system, first, last - first, order).value;
}

template <class System, class In, class Compare = less<ValueOf<In>>>
In max_element(System system, In first, In last, Compare order = {}) {
    return algorithms::min_element(system, first, last, detail::swapped(order));
}

template <class System, class In, class Compare = less<ValueOf<In>>>
pair<In, In> minmax_element(System system, In first, In last, Compare order = {}) {
    return {algorithms::min_element(system, first, last, order), algorithms::max_element(system, first, last, order)};
}

}  // namespace thrust::detail::algorithms
