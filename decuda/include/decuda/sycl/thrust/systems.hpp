// The two places where an algorithm can run. Each offers the same few steps over the indices 0 to n - 1,
// and every algorithm is written once, in those.
#pragma once

// oneDPL would otherwise want TBB, for host policies that are not used here.
#ifndef ONEDPL_USE_TBB_BACKEND
#define ONEDPL_USE_TBB_BACKEND 0
#endif
#define PSTL_USE_PARALLEL_POLICIES 0
#define _GLIBCXX_USE_TBB_PAR_BACKEND 0

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include <memory>
#include <vector>

#include "../kernel.hpp"
#include "iterators.hpp"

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
#ifdef __SYCL_DEVICE_ONLY__  // a thread sorts on its own, with no heap and no recursion
        for (Index i = 1; i < n; ++i)
            for (Index j = i; j > 0 && compare(values[j], values[j - 1]); --j) std::swap(values[j], values[j - 1]);
#else
        std::stable_sort(values, values + n, compare);
#endif
    }

    template <class T>
    T fetch(const T* address) const { return *address; }
};

// Lets a kernel have a functor that SYCL would refuse to copy, or whose operator() is not const. It is
// nested so that oneDPL's unqualified calls do not find Thrust's algorithms through the functor's namespace.
template <class Function, unsigned long long Compilation>
struct Shipping {
    struct Functor : decuda::Closure<Function> {
        using decuda::Closure<Function>::Closure;
    };
};

template <class Function>
using Shipped = typename Shipping<Function, decuda::this_compilation>::Functor;

struct Parallel {
    cudaStream_t stream = nullptr;

    Parallel on(cudaStream_t chosen) const { return {chosen}; }

    template <class T>
    static std::unique_ptr<T[], void (*)(void*)> buffer(Index n) {
        return {device_malloc<T>(n).get(), [](void* address) { cudaFree(address); }};
    }

    template <class Action>
    void each(Index n, Action action) const {
        const Shipped<Action> shipped(action);
        if (n > 0) run([&](sycl::queue& queue) { queue.parallel_for(n, [=](sycl::id<1> i) { shipped(Index(i[0])); }); });
    }

    template <class Read, class T, class Operation>
    T reduce(Index n, Read read, T total, Operation operation) const {
        const auto convert = [=](Index i) mutable -> T { return read(i); };
        const oneapi::dpl::counting_iterator<Index> zero(0);
        run([&](sycl::queue& queue) {
            total = oneapi::dpl::transform_reduce(Policy(queue), zero, zero + n, total, Shipped<Operation>(operation),
                                                  Shipped<std::remove_const_t<decltype(convert)>>(convert));
        });
        return total;
    }

    template <class T, class Operation>
    void scan(T* values, Index n, Operation operation) const {
        run([&](sycl::queue& queue) {
            oneapi::dpl::inclusive_scan(Policy(queue), values, values + n, values, Shipped<Operation>(operation));
        });
    }

    template <class T, class Compare>
    void sort(T* values, Index n, Compare compare) const {
        run([&](sycl::queue& queue) {
            // oneDPL knows the plain orders, and sorts by radix for them.
            if constexpr (std::is_same_v<Compare, std::less<T>> || std::is_same_v<Compare, std::greater<T>>)
                oneapi::dpl::stable_sort(Policy(queue), values, values + n, compare);
            else
                oneapi::dpl::stable_sort(Policy(queue), values, values + n, Shipped<Compare>(compare));
        });
    }

    template <class T>
    T fetch(const T* address) const { return *device_ptr<const T>(address); }

private:
    using Policy = oneapi::dpl::execution::device_policy<>;

    template <class Submit>
    void run(Submit submit) const {
        require_success(decuda::enqueue(stream, submit));
        require_success(cudaStreamSynchronize(stream));
    }
};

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
