// The algorithms on sorted ranges: searches, merges and set operations.
#pragma once

#include "reordering.hpp"

namespace thrust::detail::algorithms {

// Searching: for one value, or for each of a range of values.

enum class Sought { lower_bound, upper_bound, presence };

template <Sought What, class In, class T, class Compare>
Index bisect(In& first, Index n, const T& value, Compare& order) {
    Index low = 0;
    for (Index high = n; low < high;) {
        const Index middle = low + (high - low) / 2;
        const ValueOf<In>& element = detail::at(first, middle);
        bool is_before;
        if constexpr (What == Sought::upper_bound) is_before = !order(value, element);
        else is_before = order(element, value);
        if (is_before) low = middle + 1;
        else high = middle;
    }
    if constexpr (What == Sought::presence) return low < n && !order(value, ValueOf<In>(detail::at(first, low)));
    else return low;
}

template <Sought What, class In, class Compare>
struct Search {
    In first;
    Index n;
    Compare order;

    template <class T> Index operator()(const T& value) { return algorithms::bisect<What>(first, n, value, order); }
};

#define DECUDA_SEARCH(name, what, result)                                                                     \
    template <class System, class In, class T, class Compare = less<>>                                        \
    auto name(System system, In first, In last, T value, Compare order = {}) {                                \
        const Search<Sought::what, In, Compare> search = {first, last - first, order};                        \
        const auto answer = detail::call(search, Constant<T>{value});                                         \
        const Index found = system.template reduce<Index>(1, answer, AddCounts(), nullptr);                 \
        return result;                                                                                        \
    }                                                                                                         \
    template <class System, class In, class Values, class Out, class Compare = less<>>                        \
    Out name(System system, In first, In last, Values values, Values end, Out out, Compare order = {}) {      \
        const Search<Sought::what, In, Compare> search = {first, last - first, order};                        \
        return algorithms::write(system, out, end - values, detail::mapped(search, values));                  \
    }

DECUDA_SEARCH(lower_bound, lower_bound, first + found)
DECUDA_SEARCH(upper_bound, upper_bound, first + found)
DECUDA_SEARCH(binary_search, presence, found != 0)

#undef DECUDA_SEARCH

template <class System, class In, class T, class Compare = less<>>
pair<In, In> equal_range(System system, In first, In last, T value, Compare order = {}) {
    return {algorithms::lower_bound(system, first, last, value, order),
            algorithms::upper_bound(system, first, last, value, order)};
}

// Merging: of equal elements, the first range's come first.

template <Sought What, class A, class B, class Out, class Compare>
struct PlaceAmong {
    A own;
    B others;
    Index count;
    Out out;
    Compare order;

    void operator()(Index i) {
        const ValueOf<A> value = detail::at(own, i);
        detail::at(out, i + algorithms::bisect<What>(others, count, value, order)) = value;
    }
};

template <class System, class A, class B, class Out, class Compare = less<>>
Out merge(System system, A a, A a_end, B b, B b_end, Out out, Compare order = {}) {
    system.each(a_end - a, PlaceAmong<Sought::lower_bound, A, B, Out, Compare>{a, b, b_end - b, out, order});
    system.each(b_end - b, PlaceAmong<Sought::upper_bound, B, A, Out, Compare>{b, a, a_end - a, out, order});
    return out + ((a_end - a) + (b_end - b));
}

// Sets, which may have repeats: the k-th of a run of equal elements pairs off with the other range's k-th.

template <class A, class B, class Compare>
struct HasPartner {
    A own;
    B others;
    Index count;
    Compare order;

    bool operator()(Index i) {
        const ValueOf<A> value = detail::at(own, i);
        const Index rank = i - algorithms::bisect<Sought::lower_bound>(own, i, value, order);
        const Index partner = algorithms::bisect<Sought::lower_bound>(others, count, value, order) + rank;
        return partner < count && !order(value, ValueOf<B>(detail::at(others, partner)));
    }
};

template <class System, class A, class B, class Out, class Compare = less<>>
Out set_intersection(System system, A a, A a_end, B b, B b_end, Out out, Compare order = {}) {
    return system.compact(a_end - a, a, HasPartner<A, B, Compare>{a, b, b_end - b, order}, out);
}

template <class System, class A, class B, class Out, class Compare = less<>>
Out set_difference(System system, A a, A a_end, B b, B b_end, Out out, Compare order = {}) {
    return system.compact(a_end - a, a, detail::negated(HasPartner<A, B, Compare>{a, b, b_end - b, order}), out);
}

template <class System, class A, class B, class Out, class Compare = less<>>
Out set_union(System system, A a, A a_end, B b, B b_end, Out out, Compare order = {}) {
    const BufferIn<System, ValueOf<B>> added(b_end - b);
    const auto end = algorithms::set_difference(system, b, b_end, a, a_end, added.get(), order);
    return algorithms::merge(system, a, a_end, added.get(), end, out, order);
}

template <class System, class A, class B, class Out, class Compare = less<>>
Out set_symmetric_difference(System system, A a, A a_end, B b, B b_end, Out out, Compare order = {}) {
    const BufferIn<System, ValueOf<A>> left(a_end - a);
    const BufferIn<System, ValueOf<B>> right(b_end - b);
    const auto left_end = algorithms::set_difference(system, a, a_end, b, b_end, left.get(), order);
    const auto right_end = algorithms::set_difference(system, b, b_end, a, a_end, right.get(), order);
    return algorithms::merge(system, left.get(), left_end, right.get(), right_end, out, order);
}

// With values: the same algorithms, on rows that are ordered by their first element.

template <class Compare>
struct ByFirst {
    Compare order;

    template <class A, class B> bool operator()(const A& a, const B& b) { return order(get<0>(a), get<0>(b)); }
};

#define DECUDA_BY_KEY(name, plain)                                                                             \
    template <class System, class A, class B, class InA, class InB, class KeysOut, class Out,                  \
              class Compare = less<>>                                                                          \
    pair<KeysOut, Out> name(System system, A a, A a_end, B b, B b_end, InA in_a, InB in_b, KeysOut keys_out,   \
                            Out out, Compare order = {}) {                                                     \
        const auto left = thrust::make_zip_iterator(a, in_a);                                                  \
        const auto right = thrust::make_zip_iterator(b, in_b);                                                 \
        const auto rows = thrust::make_zip_iterator(keys_out, out);                                            \
        const Index n = algorithms::plain(system, left, left + (a_end - a), right, right + (b_end - b), rows,  \
                                          ByFirst<Compare>{order}) - rows;                                     \
        return {keys_out + n, out + n};                                                                        \
    }

DECUDA_BY_KEY(merge_by_key, merge)
DECUDA_BY_KEY(set_difference_by_key, set_difference)
DECUDA_BY_KEY(set_symmetric_difference_by_key, set_symmetric_difference)
DECUDA_BY_KEY(set_union_by_key, set_union)
DECUDA_BY_KEY(intersect_rows, set_intersection)

#undef DECUDA_BY_KEY

template <class System, class A, class B, class In, class KeysOut, class Out, class Compare = less<>>
pair<KeysOut, Out> set_intersection_by_key(System system, A a, A a_end, B b, B b_end, In in, KeysOut keys_out, Out out,
                                           Compare order = {}) {
    return algorithms::intersect_rows(system, a, a_end, b, b_end, in, constant_iterator<char>(), keys_out, out, order);
}

}  // namespace thrust::detail::algorithms
