// CUB's function objects and small types.
#pragma once

#include "../libcudacxx/standard_library.hpp"

namespace cub {

struct NullType {};

template <class Key, class Value>
struct KeyValuePair {
    Key key;
    Value value;

    KeyValuePair() = default;
    __host__ __device__ KeyValuePair(const Key& its_key, const Value& its_value) : key(its_key), value(its_value) {}
};

// Room for a T, with no constructor, so that it can lie in shared memory or in a union there.
template <class T>
struct Uninitialized {
    alignas(T) unsigned char storage[sizeof(T)];

    __host__ __device__ T& Alias() { return reinterpret_cast<T&>(storage); }
};

#define DECUDA_OPERATOR(name, result) \
    struct name { template <class A, class B> __host__ __device__ auto operator()(A a, B b) const { return result; } };

DECUDA_OPERATOR(Sum, a + b)
DECUDA_OPERATOR(Difference, a - b)
DECUDA_OPERATOR(Division, a / b)
DECUDA_OPERATOR(Min, b < a ? b : a)
DECUDA_OPERATOR(Max, b > a ? b : a)
DECUDA_OPERATOR(Equality, a == b)
DECUDA_OPERATOR(Inequality, a != b)
// Of equal values, the one with the lower key wins.
DECUDA_OPERATOR(ArgMin, b.value < a.value || (b.value == a.value && b.key < a.key) ? b : a)
DECUDA_OPERATOR(ArgMax, b.value > a.value || (b.value == a.value && b.key < a.key) ? b : a)

#undef DECUDA_OPERATOR

}  // namespace cub
