// The public algorithms, but for those of all.hpp. Each runs where its policy says, or else where its iterators point.
#pragma once

#include "reordering.hpp"

namespace thrust::detail {

// An algorithm returns when its work is done.
template <class Algorithm, class System, class... Arguments>
auto run_on(System system, Arguments... arguments) {
    using Result = decltype(Algorithm::run(system, arguments...));
#ifdef DECUDA_THRUST_ON_DEVICE
    // Within a kernel CUDA too runs every policy in the calling thread. Asking for the result's type has already
    // made the kernels that a call from the host needs.
    return Result(Algorithm::run(Sequential(), arguments...));
#else
    if constexpr (std::is_void_v<Result>) {
        Algorithm::run(system, arguments...);
        system.finish();
    } else {
        const Result result = Algorithm::run(system, arguments...);
        return system.finish(), result;
    }
#endif
}

// An element of a device_vector that is given as a value is read first.
template <class T> T plain(T argument) { return argument; }
template <class T> std::remove_cv_t<T> plain(device_reference<T> argument) { return argument; }

template <class Algorithm, class First, class... Rest>
auto dispatch(First first, Rest... rest) {
    if constexpr (is_system<First>) return detail::run_on<Algorithm>(first, detail::plain(rest)...);
    else return detail::run_on<Algorithm>(SystemFor<First, Rest...>(), first, detail::plain(rest)...);
}

}  // namespace thrust::detail

#define DECUDA_NAME_ALGORITHM(name)                                                   \
    namespace detail::named {                                                         \
    struct name {                                                                     \
        template <class... Arguments>                                                 \
        static auto run(Arguments... arguments) { return algorithms::name(arguments...); } \
    };                                                                                \
    }
#define DECUDA_ALGORITHM(name)    \
    DECUDA_NAME_ALGORITHM(name)   \
    template <class... Arguments> \
    auto name(Arguments... arguments) { return detail::dispatch<detail::named::name>(arguments...); }

namespace thrust {

DECUDA_ALGORITHM(adjacent_difference) DECUDA_ALGORITHM(all_of) DECUDA_ALGORITHM(any_of) DECUDA_ALGORITHM(copy_if)
DECUDA_ALGORITHM(count) DECUDA_ALGORITHM(count_if) DECUDA_ALGORITHM(equal) DECUDA_ALGORITHM(exclusive_scan)
DECUDA_ALGORITHM(exclusive_scan_by_key) DECUDA_ALGORITHM(fill) DECUDA_ALGORITHM(fill_n) DECUDA_ALGORITHM(find)
DECUDA_ALGORITHM(find_if) DECUDA_ALGORITHM(find_if_not) DECUDA_ALGORITHM(for_each) DECUDA_ALGORITHM(for_each_n)
DECUDA_ALGORITHM(gather) DECUDA_ALGORITHM(gather_if) DECUDA_ALGORITHM(generate) DECUDA_ALGORITHM(generate_n)
DECUDA_ALGORITHM(inclusive_scan) DECUDA_ALGORITHM(inclusive_scan_by_key) DECUDA_ALGORITHM(inner_product)
DECUDA_ALGORITHM(is_partitioned) DECUDA_ALGORITHM(max_element) DECUDA_ALGORITHM(min_element)
DECUDA_ALGORITHM(minmax_element) DECUDA_ALGORITHM(mismatch) DECUDA_ALGORITHM(none_of) DECUDA_ALGORITHM(partition)
DECUDA_ALGORITHM(partition_copy) DECUDA_ALGORITHM(partition_point) DECUDA_ALGORITHM(reduce)
DECUDA_ALGORITHM(reduce_by_key) DECUDA_ALGORITHM(remove) DECUDA_ALGORITHM(remove_copy) DECUDA_ALGORITHM(remove_copy_if)
DECUDA_ALGORITHM(remove_if) DECUDA_ALGORITHM(replace) DECUDA_ALGORITHM(replace_copy) DECUDA_ALGORITHM(replace_copy_if)
DECUDA_ALGORITHM(replace_if) DECUDA_ALGORITHM(reverse) DECUDA_ALGORITHM(reverse_copy) DECUDA_ALGORITHM(scatter)
DECUDA_ALGORITHM(scatter_if) DECUDA_ALGORITHM(sequence) DECUDA_ALGORITHM(stable_partition)
DECUDA_ALGORITHM(stable_partition_copy) DECUDA_ALGORITHM(swap_ranges) DECUDA_ALGORITHM(tabulate)
DECUDA_ALGORITHM(transform) DECUDA_ALGORITHM(transform_exclusive_scan) DECUDA_ALGORITHM(transform_if)
DECUDA_ALGORITHM(transform_inclusive_scan) DECUDA_ALGORITHM(transform_reduce) DECUDA_ALGORITHM(uninitialized_copy)
DECUDA_ALGORITHM(uninitialized_copy_n) DECUDA_ALGORITHM(uninitialized_fill) DECUDA_ALGORITHM(uninitialized_fill_n)
DECUDA_ALGORITHM(unique) DECUDA_ALGORITHM(unique_by_key) DECUDA_ALGORITHM(unique_by_key_copy)
DECUDA_ALGORITHM(unique_copy) DECUDA_ALGORITHM(unique_count)
DECUDA_NAME_ALGORITHM(copy) DECUDA_NAME_ALGORITHM(shuffle) DECUDA_NAME_ALGORITHM(shuffle_copy)

template <class System, class In, class Out>
Out copy(System system, In first, In last, Out out) {
    return detail::run_on<detail::named::copy>(system, first, last, out);
}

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
        if constexpr (detail::is_array_of<In, T> && detail::is_array_of<Out, T>) {
            return detail::transfer(detail::raw(out), detail::raw(first), n * sizeof(T)), out + n;
        } else if constexpr (from == Place::host ? detail::is_array_of<In, T> : !detail::is_array_of<In, T>) {
            const detail::Parallel::Buffer<T> on_device(n);
            const device_ptr<T> cells(on_device.get());
            return thrust::copy(cells, thrust::copy(first, last, cells), out);
        } else {
            const detail::Sequential::Buffer<T> on_host(n);
            return thrust::copy(on_host.get(), thrust::copy(first, last, on_host.get()), out);
        }
    }
}

template <class In, class Out>
Out copy_n(In first, std::ptrdiff_t n, Out out) { return thrust::copy(first, std::next(first, n), out); }

template <class System, class In, class Out>
Out copy_n(System system, In first, std::ptrdiff_t n, Out out) { return thrust::copy(system, first, first + n, out); }

template <class System, class Out, class Engine>
void shuffle(System system, Out first, Out last, Engine&& engine) {
    detail::run_on<detail::named::shuffle>(system, first, last, detail::algorithms::Feistel(last - first, engine));
}

template <class Out, class Engine>
void shuffle(Out first, Out last, Engine&& engine) { thrust::shuffle(detail::SystemFor<Out>(), first, last, engine); }

template <class System, class In, class Out, class Engine>
void shuffle_copy(System system, In first, In last, Out out, Engine&& engine) {
    const detail::algorithms::Feistel network(last - first, engine);
    detail::run_on<detail::named::shuffle_copy>(system, first, last, out, network);
}

template <class In, class Out, class Engine>
void shuffle_copy(In first, In last, Out out, Engine&& engine) {
    thrust::shuffle_copy(detail::SystemFor<In, Out>(), first, last, out, engine);
}

}  // namespace thrust
