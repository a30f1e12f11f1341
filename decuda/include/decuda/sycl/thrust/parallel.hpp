// The steps of systems.hpp on the device, by oneDPL.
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

#include "../kernel.hpp"
#include "iterators.hpp"

namespace thrust::detail {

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

}  // namespace thrust::detail
