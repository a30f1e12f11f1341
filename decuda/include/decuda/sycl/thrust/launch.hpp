// Thrust's one kernel in SYCL. On a GPU, oneDPL takes over the steps on plain arrays of numbers, if it is installed.
#pragma once

#if __has_include(<oneapi/dpl/algorithm>) && !defined(DECUDA_NO_ONEDPL)
#define DECUDA_HAS_ONEDPL
// oneDPL would otherwise want TBB, for host policies that are not used here.
#ifndef ONEDPL_USE_TBB_BACKEND
#define ONEDPL_USE_TBB_BACKEND 0
#endif
#define PSTL_USE_PARALLEL_POLICIES 0
#define _GLIBCXX_USE_TBB_PAR_BACKEND 0

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/numeric>
#endif

#include "../../device/thrust/tasks.hpp"
#include "../kernel.hpp"

namespace thrust::detail {

template <class Action>
struct EachIndex {
    Index n;
    decuda::Closure<Action> action;

    void operator()() const {
        const Index i = Index(decuda::this_item().get_global_id(2));
        if (i < n) action(i);
    }
};

template <class Action>
void launch(cudaStream_t stream, Index n, unsigned block, const Action& action) {
    const sycl::nd_range<3> range({1, 1, size_t(n + block - 1) / block * block}, {1, 1, block});
    const EachIndex<Action> work = {n, decuda::Closure<Action>(action)};
    const decuda::Kernel<decuda::this_compilation, true, EachIndex<Action>> kernel = {work};
    require_success(decuda::enqueue(stream, [&](sycl::queue& queue) { queue.parallel_for(range, kernel); }));
}

#ifdef DECUDA_HAS_ONEDPL

template <class T, class Operation>
inline constexpr bool is_plain_sum = std::is_arithmetic_v<T> && !std::is_same_v<T, bool> &&
                                     (std::is_same_v<Operation, plus<T>> || std::is_same_v<Operation, plus<>>);

template <class Algorithm>
bool with_onedpl(cudaStream_t stream, Algorithm algorithm) {
    using Policy = oneapi::dpl::execution::device_policy<>;
    require_success(decuda::enqueue(stream, [&](sycl::queue& queue) { algorithm(Policy(queue)); }));
    return true;
}

template <class In, class T, class Operation>
bool reduce_natively(cudaStream_t stream, Index n, Elements<In*> in, Operation, T& total) {
    if constexpr (!is_plain_sum<T, Operation> || !std::is_same_v<const In, const T>) return false;
    else return with_onedpl(stream, [&](auto policy) {
        total = oneapi::dpl::reduce(policy, in.first, in.first + n, total);
    });
}

template <class In, class T, class Operation>
bool scan_natively(cudaStream_t stream, Index n, Elements<In*> in, Operation, const T* start, StoreAfter<T*> write) {
    if constexpr (!is_plain_sum<T, Operation> || !std::is_same_v<const In, const T>) return false;
    else return !start && with_onedpl(stream, [&](auto policy) {
        oneapi::dpl::inclusive_scan(policy, in.first, in.first + n, write.out);
    });
}

template <class In, class T, class Operation>
bool scan_natively(cudaStream_t stream, Index n, Elements<In*> in, Operation, const T* start, StoreBefore<T*> write) {
    if constexpr (!is_plain_sum<T, Operation> || !std::is_same_v<const In, const T>) return false;
    else return with_onedpl(stream, [&](auto policy) {
        oneapi::dpl::exclusive_scan(policy, in.first, in.first + n, write.out, *start);
    });
}

template <class T, bool Descends>
bool sort_natively(cudaStream_t stream, T* values, Index n, decuda::RadixOrder<Descends> order) {
    if constexpr (!std::is_arithmetic_v<T>) return false;
    else return order.end_bit - order.first_bit == 8 * sizeof(T) && with_onedpl(stream, [&](auto policy) {
        oneapi::dpl::stable_sort(policy, values, values + n, std::conditional_t<Descends, greater<T>, less<T>>());
    });
}

#endif

}  // namespace thrust::detail
