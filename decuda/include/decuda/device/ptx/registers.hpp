// A PTX register holds bits, which each instruction reads as a type of its own.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "../lanes.hpp"
#include "../traits.hpp"

namespace decuda::ptx {

template <class T> constexpr bool is_real = false;
template <> inline constexpr bool is_real<float> = true;
template <> inline constexpr bool is_real<double> = true;
template <class T> constexpr bool is_signed = T(-1) < T(0);
template <class T> constexpr unsigned width = 8 * sizeof(T);
template <class T> using BitsOf = UnsignedOfSize<sizeof(T)>;

// An integer is cut short, or extended by its own sign.
template <class To, class From>
__device__ To as(From value) {
    if constexpr (is_real<From> && !__is_same(To, From)) return ptx::as<To>(bit_cast<BitsOf<From>>(value));
    else if constexpr (is_real<To> && !is_real<From>) return bit_cast<To>(ptx::as<BitsOf<To>>(value));
    else return (To)value;
}
template <class To, class From>
__device__ To as(From* pointer) { return ptx::as<To>((size_t)pointer); }

template <class T, class Register>
__device__ void set(Register& destination, NonDeduced<T> value) { destination = ptx::as<Register>(value); }
template <class T, class Register>
__device__ void set(volatile Register& destination, NonDeduced<T> value) { destination = ptx::as<Register>(value); }

template <class T, int Count>
struct alignas(sizeof(T) * Count < 16 ? sizeof(T) * Count : 16) Vector {
    T items[Count];
};

template <class Part, class Whole>
__device__ Vector<Part, sizeof(Whole) / sizeof(Part)> parts_of(Whole whole) {
    Vector<Part, sizeof(Whole) / sizeof(Part)> parts;
    for (unsigned i = 0; i < sizeof(Whole) / sizeof(Part); ++i) parts.items[i] = Part(whole >> i * width<Part>);
    return parts;
}

// For programs that hand the flag from one function to another.
template <class = void>
__device__ bool& carry_flag() {
    struct Flags {
        bool of_thread[1024];
    };
    return block_storage<Flags>().of_thread[rank_in_block()];
}

// Which of the forms the preprocessor has made of a template, white space aside, or -1.
constexpr bool is_same_text(const char* a, const char* b) {
    for (;; ++a, ++b) {
        while (*a && *a <= ' ') ++a;
        while (*b && *b <= ' ') ++b;
        if (*a != *b || !*a) return *a == *b;
    }
}
template <class... Forms>
constexpr int index_of(const char* text, Forms... forms) {
    int index = 0;
    return ((is_same_text(text, forms) || !++index) || ...) ? index : -1;
}

}  // namespace decuda::ptx
