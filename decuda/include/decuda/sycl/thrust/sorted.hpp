// The algorithms on sorted ranges: searches, merges and set operations.
#pragma once

#include "reordering.hpp"

namespace thrust::detail::algorithms {

// Searching: for one value, or for each of a range of values.

// How many of the first n elements are `before` what is sought.
template <class In, class Before>
Index bisect(In first, Index n, Before before) {
    Index low = 0;
    while (low < n) {
        const Index middle = low + (n - low) / 2;
        if (before(at(first, middle))) low = middle + 1;
        else n = middle;
    }
    return low;
}

#define DECUDA_SEARCH(name, is_before, answer, result)                                                    \
    template <class In, class T, class Compare>                                                           \
    Index name##_answer(In first, Index n, const T& value, Compare less) {                                \
        const Index position = bisect(first, n, [&](const ValueOf<In>& element) { return is_before; });   \
        return answer;                                                                                    \
    }                                                                                                     \
    template <class System, class In, class T, class Compare = std::less<>>                               \
    auto name(System system, In first, In last, T value, Compare less = {}) {                             \
        const auto search = [=](Index) { return name##_answer(first, last - first, value, less); };       \
        const Index found = system.reduce(1, search, Index(0), std::plus<>());                            \
        return result;                                                                                    \
    }                                                                                                     \
    template <class System, class In, class Values, class Out, class Compare = std::less<>>               \
    Out name(System system, In first, In last, Values values, Values end, Out out, Compare less = {}) {   \
        const auto search = [=](Index i) { return name##_answer(first, last - first, at(values, i), less); }; \
        return algorithms::write(system, out, end - values, search);                                      \
    }

DECUDA_SEARCH(lower_bound, less(element, value), position, first + found)
DECUDA_SEARCH(upper_bound, !less(value, element), position, first + found)
DECUDA_SEARCH(binary_search, less(element, value), position < n && !less(value, at(first, position)), found != 0)

#undef DECUDA_SEARCH

template <class System, class In, class T, class Compare = std::less<>>
pair<In, In> equal_range(System system, In first, In last, T value, Compare less = {}) {
    return {algorithms::lower_bound(system, first, last, value, less), algorithms::upper_bound(system, first, last, value, less)};
}

// Merging: of equal elements, the first range's come first.

template <class System, class A, class B, class Out, class Compare = std::less<>>
Out merge(System system, A first, A last, B second, B second_last, Out out, Compare less = {}) {
    const Index n = last - first, m = second_last - second;
    system.each(n + m, [=](Index i) {
        if (i < n) at(out, i + lower_bound_answer(second, m, ValueOf<A>(at(first, i)), less)) = at(first, i);
        else at(out, i - n + upper_bound_answer(first, n, ValueOf<B>(at(second, i - n)), less)) = at(second, i - n);
    });
    return out + (n + m);
}

template <class System, class A, class B, class InA, class InB, class KeysOut, class Out, class Compare = std::less<>>
pair<KeysOut, Out> merge_by_key(System system, A first, A last, B second, B second_last, InA values, InB second_values,
                                KeysOut keys_out, Out out, Compare less = {}) {
    const auto a = thrust::make_zip_iterator(first, values);
    const auto b = thrust::make_zip_iterator(second, second_values);
    const auto by_key = [=](const auto& left, const auto& right) mutable { return less(get<0>(left), get<0>(right)); };
    const Index n = last - first, m = second_last - second;
    algorithms::merge(system, a, a + n, b, b + m, thrust::make_zip_iterator(keys_out, out), by_key);
    return {keys_out + (n + m), out + (n + m)};
}

// Sets, which may have repeats: the k-th of a run of equal elements pairs off with the other range's k-th.

template <class A, class B, class Compare>
auto has_partner(A first, B second, Index m, Compare less) {
    return [=](Index i) mutable {
        const ValueOf<A> value = at(first, i);
        const Index partner = lower_bound_answer(second, m, value, less) + i - lower_bound_answer(first, i, value, less);
        return partner < m && !less(value, at(second, partner));
    };
}

template <class System, class A, class B, class Out, class Compare = std::less<>>
Out set_intersection(System system, A first, A last, B second, B second_last, Out out, Compare less = {}) {
    return compact(system, first, last - first, out, has_partner(first, second, second_last - second, less));
}

template <class System, class A, class B, class Out, class Compare = std::less<>>
Out set_difference(System system, A first, A last, B second, B second_last, Out out, Compare less = {}) {
    return compact(system, first, last - first, out, std::not_fn(has_partner(first, second, second_last - second, less)));
}

template <class System, class A, class B, class Out, class Compare = std::less<>>
Out set_union(System system, A first, A last, B second, B second_last, Out out, Compare less = {}) {
    const auto added = system.template buffer<ValueOf<B>>(second_last - second);
    const auto end = algorithms::set_difference(system, second, second_last, first, last, added.get(), less);
    return algorithms::merge(system, first, last, added.get(), end, out, less);
}

template <class System, class A, class B, class Out, class Compare = std::less<>>
Out set_symmetric_difference(System system, A first, A last, B second, B second_last, Out out, Compare less = {}) {
    const auto a = system.template buffer<ValueOf<A>>(last - first);
    const auto b = system.template buffer<ValueOf<B>>(second_last - second);
    const auto a_end = algorithms::set_difference(system, first, last, second, second_last, a.get(), less);
    const auto b_end = algorithms::set_difference(system, second, second_last, first, last, b.get(), less);
    return algorithms::merge(system, a.get(), a_end, b.get(), b_end, out, less);
}

}  // namespace thrust::detail::algorithms
