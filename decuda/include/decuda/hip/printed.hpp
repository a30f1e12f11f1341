// Kernels whose threads must be scheduled one by one. Each is printed at the end of its file as a function of plain
// values, and its old body calls that.
#pragma once

#include <decuda/hip/language.hpp>

#include <utility>

extern __shared__ __attribute__((aligned(16))) char decuda_dynamic[];

namespace decuda {

template <class Array>
__device__ Array& dynamic_shared() {
    return *reinterpret_cast<Array*>(decuda_dynamic);
}

template <void (*Entry)(const void* const*), class... Arguments>
__device__ void pass_to(const Arguments&... arguments) {
    const void* const addresses[] = {(const void*)__builtin_addressof(arguments)..., nullptr};
    Entry(addresses);
}

// Becomes whatever the printed function takes, which has the same bytes.
struct Argument {
    const void* address;

    template <class T>
    __device__ operator T() const {
        T value;
        __builtin_memcpy((void*)&value, address, sizeof value);
        return value;
    }
};

}  // namespace decuda
