// The two places where an algorithm can run. Each offers the same few steps over the indices 0 to n - 1,
// and every algorithm is written once, in those.
#pragma once

#include <memory>
#include <vector>

#include "iterators.hpp"

#ifndef DECUDA_LOWERING
#include "parallel.hpp"
#endif

namespace thrust::detail {

struct Sequential {
    template <class T>
    static std::unique_ptr<T[], void (*)(void*)> buffer(Index n) {
        return {static_cast<T*>(operator new(n * sizeof(T))), operator delete};
    }

    template <class Action>
    void each(Index n, Action action) const {
        for (Index i = 0; i < n; ++i) action(i);
    }

    template <class Read, class T, class Operation>
    T reduce(Index n, Read read, T total, Operation operation) const {
        for (Index i = 0; i < n; ++i) total = operation(total, read(i));
        return total;
    }

    template <class T, class Operation>
    void scan(T* values, Index n, Operation operation) const {
        for (Index i = 1; i < n; ++i) values[i] = operation(values[i - 1], values[i]);
    }

    template <class T, class Compare>
    void sort(T* values, Index n, Compare compare) const {
#ifdef DECUDA_THRUST_ON_DEVICE  // a thread sorts on its own, with no heap and no recursion
        for (Index i = 1; i < n; ++i)
            for (Index j = i; j > 0 && compare(values[j], values[j - 1]); --j) std::swap(values[j], values[j - 1]);
#else
        std::stable_sort(values, values + n, compare);
#endif
    }

    template <class T>
    T fetch(const T* address) const { return *address; }
};

#ifdef DECUDA_LOWERING  // which reads no SYCL. Within a kernel, CUDA too runs these policies in the calling thread.
struct Parallel : Sequential {
    cudaStream_t stream = nullptr;

    Parallel on(cudaStream_t chosen) const { return {{}, chosen}; }
};
#endif

template <class T>
inline constexpr bool is_system = std::is_same_v<T, Sequential> || std::is_same_v<T, Parallel>;

template <class... Arguments>
using SystemFor = std::conditional_t<place_of<Arguments...>() == Place::host, Sequential, Parallel>;

}  // namespace thrust::detail

namespace thrust {

inline constexpr detail::Sequential seq, host;
inline constexpr detail::Parallel device;

namespace cuda {
inline constexpr detail::Parallel par, par_nosync;
}

}  // namespace thrust
