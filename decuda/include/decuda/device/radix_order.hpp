// The order of a radix sort, which CUB and Thrust share.
#pragma once

#include <type_traits>

#include "traits.hpp"

namespace decuda {

// Bits whose order as an unsigned number is the key's own order.
template <class Key>
__host__ __device__ unsigned long long radix_of(Key key) {
    static_assert(sizeof(Key) <= 8, "decuda: a radix sort takes numbers of up to 64 bits");
    constexpr unsigned long long top = 1ull << (8 * sizeof(Key) - 1);
    const unsigned long long bits = decuda::bit_cast<UnsignedOfSize<sizeof(Key)>>(key);
    if constexpr (std::is_integral_v<Key>) return std::is_signed_v<Key> ? bits ^ top : bits;
    else return bits > top ? ~bits & (top - 1) : bits | top;  // the two zeros are equal
}

template <bool Descends>
struct RadixOrder {
    int first_bit, end_bit;

    template <class Key>
    __host__ __device__ bool operator()(const Key& a, const Key& b) const {
        const unsigned long long mask = end_bit > first_bit ? ~0ull >> (64 - (end_bit - first_bit)) << first_bit : 0;
        return (radix_of(Descends ? b : a) & mask) < (radix_of(Descends ? a : b) & mask);
    }
};

template <class Order> inline constexpr bool is_radix_order = false;
template <bool Descends> inline constexpr bool is_radix_order<RadixOrder<Descends>> = true;

}  // namespace decuda
