// The public algorithms. Each runs where its policy says, or else where its iterators point.
#pragma once

#include "sorted.hpp"

namespace thrust {

#define DECUDA_ALGORITHM(name)                                                                  \
    template <class First, class... Rest>                                                       \
    auto name(First first, Rest... rest) {                                                      \
        if constexpr (detail::is_system<First>) return detail::algorithms::name(first, rest...); \
        else return detail::algorithms::name(detail::SystemFor<First, Rest...>(), first, rest...); \
    }

DECUDA_ALGORITHM(adjacent_difference)
DECUDA_ALGORITHM(all_of)
DECUDA_ALGORITHM(any_of)
DECUDA_ALGORITHM(binary_search)
DECUDA_ALGORITHM(copy_if)
DECUDA_ALGORITHM(count)
DECUDA_ALGORITHM(count_if)
DECUDA_ALGORITHM(equal)
DECUDA_ALGORITHM(equal_range)
DECUDA_ALGORITHM(exclusive_scan)
DECUDA_ALGORITHM(exclusive_scan_by_key)
DECUDA_ALGORITHM(fill)
DECUDA_ALGORITHM(fill_n)
DECUDA_ALGORITHM(find)
DECUDA_ALGORITHM(find_if)
DECUDA_ALGORITHM(find_if_not)
DECUDA_ALGORITHM(for_each)
DECUDA_ALGORITHM(for_each_n)
DECUDA_ALGORITHM(gather)
DECUDA_ALGORITHM(gather_if)
DECUDA_ALGORITHM(generate)
DECUDA_ALGORITHM(generate_n)
DECUDA_ALGORITHM(inclusive_scan)
DECUDA_ALGORITHM(inclusive_scan_by_key)
DECUDA_ALGORITHM(inner_product)
DECUDA_ALGORITHM(is_partitioned)
DECUDA_ALGORITHM(is_sorted)
DECUDA_ALGORITHM(is_sorted_until)
DECUDA_ALGORITHM(lower_bound)
DECUDA_ALGORITHM(max_element)
DECUDA_ALGORITHM(merge)
DECUDA_ALGORITHM(merge_by_key)
DECUDA_ALGORITHM(min_element)
DECUDA_ALGORITHM(minmax_element)
DECUDA_ALGORITHM(mismatch)
DECUDA_ALGORITHM(none_of)
DECUDA_ALGORITHM(partition)
DECUDA_ALGORITHM(partition_copy)
DECUDA_ALGORITHM(partition_point)
DECUDA_ALGORITHM(reduce)
DECUDA_ALGORITHM(reduce_by_key)
DECUDA_ALGORITHM(remove)
DECUDA_ALGORITHM(remove_copy)
DECUDA_ALGORITHM(remove_copy_if)
DECUDA_ALGORITHM(remove_if)
DECUDA_ALGORITHM(replace)
DECUDA_ALGORITHM(replace_copy)
DECUDA_ALGORITHM(replace_copy_if)
DECUDA_ALGORITHM(replace_if)
DECUDA_ALGORITHM(reverse)
DECUDA_ALGORITHM(reverse_copy)
DECUDA_ALGORITHM(scatter)
DECUDA_ALGORITHM(scatter_if)
DECUDA_ALGORITHM(sequence)
DECUDA_ALGORITHM(set_difference)
DECUDA_ALGORITHM(set_intersection)
DECUDA_ALGORITHM(set_symmetric_difference)
DECUDA_ALGORITHM(set_union)
DECUDA_ALGORITHM(sort)
DECUDA_ALGORITHM(sort_by_key)
DECUDA_ALGORITHM(stable_partition)
DECUDA_ALGORITHM(stable_partition_copy)
DECUDA_ALGORITHM(stable_sort)
DECUDA_ALGORITHM(stable_sort_by_key)
DECUDA_ALGORITHM(swap_ranges)
DECUDA_ALGORITHM(tabulate)
DECUDA_ALGORITHM(transform)
DECUDA_ALGORITHM(transform_exclusive_scan)
DECUDA_ALGORITHM(transform_if)
DECUDA_ALGORITHM(transform_inclusive_scan)
DECUDA_ALGORITHM(transform_reduce)
DECUDA_ALGORITHM(uninitialized_fill)
DECUDA_ALGORITHM(uninitialized_fill_n)
DECUDA_ALGORITHM(unique)
DECUDA_ALGORITHM(unique_by_key)
DECUDA_ALGORITHM(unique_by_key_copy)
DECUDA_ALGORITHM(unique_copy)
DECUDA_ALGORITHM(unique_count)
DECUDA_ALGORITHM(upper_bound)

#undef DECUDA_ALGORITHM

template <class System, class In, class Out>
Out copy(System system, In first, In last, Out out) { return detail::algorithms::copy(system, first, last, out); }

// The one algorithm whose two ranges may lie in different places.
template <class In, class Out>
Out copy(In first, In last, Out out) {
    using detail::Place;
    using T = detail::ValueOf<In>;
    constexpr Place from = detail::place_of<In>(), to = detail::is_ours<Out> ? detail::place_of<Out>() : Place::host;
    if constexpr (from != Place::device && to != Place::device) {
        return thrust::copy(seq, first, last, out);
    } else if constexpr (from != Place::host && to != Place::host) {
        return thrust::copy(device, first, last, out);
    } else {
        const detail::Index n = std::distance(first, last);
        const auto on_host = detail::Sequential::buffer<T>(n);
        const auto transfer = [&](T* target, const T* source) {
            detail::require_success(cudaMemcpy(target, source, n * sizeof(T), cudaMemcpyDefault));
        };
        if constexpr (std::is_convertible_v<In, device_ptr<const T>>) {
            transfer(on_host.get(), first.get());
        } else if constexpr (from == Place::device) {
            transfer(on_host.get(), detail::algorithms::snapshot(device, first, n).get());
        } else {
            std::uninitialized_copy(first, last, on_host.get());
        }
        if constexpr (to == Place::host) {
            return thrust::copy(seq, on_host.get(), on_host.get() + n, out);
        } else if constexpr (std::is_same_v<Out, device_ptr<T>>) {
            return transfer(out.get(), on_host.get()), out + n;
        } else {
            const auto on_device = detail::Parallel::buffer<T>(n);
            transfer(on_device.get(), on_host.get());
            return thrust::copy(device, on_device.get(), on_device.get() + n, out);
        }
    }
}

template <class In, class Out>
Out copy_n(In first, std::ptrdiff_t n, Out out) { return thrust::copy(first, std::next(first, n), out); }

template <class System, class In, class Out>
Out copy_n(System system, In first, std::ptrdiff_t n, Out out) { return thrust::copy(system, first, first + n, out); }

}  // namespace thrust
