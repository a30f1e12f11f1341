// CUB's function objects.
// Stands in for <cub/thread/thread_operators.cuh>
#pragma once

#include <utility>

namespace cub {

template <class Key, class Value>
struct KeyValuePair {
    Key key;
    Value value;

    KeyValuePair() = default;
    KeyValuePair(const Key& its_key, const Value& its_value) : key(its_key), value(its_value) {}
};

struct Sum {
    template <class A, class B> auto operator()(A a, B b) const { return a + b; }
};

struct Min {
    template <class A, class B> auto operator()(A a, B b) const { return b < a ? b : a; }
};

struct Max {
    template <class A, class B> auto operator()(A a, B b) const { return b > a ? b : a; }
};

// Of equal values, the one with the lower key wins.
struct ArgMin {
    template <class Pair>
    Pair operator()(Pair a, Pair b) const { return b.value < a.value || (b.value == a.value && b.key < a.key) ? b : a; }
};

struct ArgMax {
    template <class Pair>
    Pair operator()(Pair a, Pair b) const { return b.value > a.value || (b.value == a.value && b.key < a.key) ? b : a; }
};

}  // namespace cub
