// CUB's sorts and merges of whole arrays. Every sort is stable.
#pragma once

#include "device_calls.hpp"

namespace cub::detail {

// Segments are sorted all at once, by where each starts and then by key.
template <class Key> using InSegment = thrust::detail::Keyed<Index, Key>;

template <class Order>
struct SegmentOrder {
    Order order;

    template <class T>
    bool operator()(const T& a, const T& b) { return a.key != b.key ? a.key < b.key : order(a.value, b.value); }
};

template <class Begins, class Ends>
struct MarkSegment {
    Begins begins;
    Ends ends;
    Index* starts;

    void operator()(Index segment) {
        const Index begin = thrust::detail::at(begins, segment), end = thrust::detail::at(ends, segment);
        for (Index i = begin; i < end; ++i) starts[i] = begin;
    }
};

// Without values, `Value` is NullType.
template <class Key, class Value>
struct SortArrays {
    const Key* keys;
    Key* keys_out;
    const Value* values = nullptr;
    Value* values_out = nullptr;

    template <class Order>
    void sort(Parallel system, Index n, Order order) const {
        if constexpr (!std::is_same_v<Value, NullType>) {
            algorithms::sort_pairs(system, n, keys, values, keys_out, values_out, order);
        } else {
            system.copy(keys, keys + n, keys_out);
            system.sort(keys_out, n, order);
        }
    }

    // What lies in no segment is neither read nor written.
    template <class Begins, class Ends, class Order>
    void sort(Parallel system, Index n, Index segments, Begins begins, Ends ends, Order order) const {
        using namespace thrust::detail;
        const auto starts = algorithms::collect<Index>(system, n, Constant<Index>{-1});
        const Parallel::Buffer<Index> places(n), sources(n);
        system.each_task(segments, MarkSegment<Begins, Ends>{begins, ends, starts.get()});
        const thrust::counting_iterator<Index> positions(0);
        const Index m =
            system.compact(n, positions, negated(mapped(equals(-1), starts.get())), places.get()) - places.get();
        const auto ranks = algorithms::collect<InSegment<Key>>(
            system, m,
            mapped(algorithms::MakeKeyed<Index, Key>(), thrust::make_permutation_iterator(starts.get(), places.get()),
                   thrust::make_permutation_iterator(keys, places.get())));
        algorithms::sort_pairs(system, m, ranks.get(), places.get(), thrust::discard_iterator<>(), sources.get(),
                               SegmentOrder<Order>{order});
        const auto move = [&](auto from, auto to) {
            const auto sorted = algorithms::snapshot(system, thrust::make_permutation_iterator(from, sources.get()), m);
            algorithms::scatter(system, sorted.get(), sorted.get() + m, places.get(), to);
        };
        move(keys, keys_out);
        if constexpr (!std::is_same_v<Value, NullType>) move(values, values_out);
    }
};

}  // namespace cub::detail

// The four ways to give a sort its arrays. A DoubleBuffer is sorted where it is.
#define DECUDA_SORTS(define, prefix, direction, descends)                                                              \
    define(prefix##SortKeys##direction, descends, NullType, (const Key* in, Key* out), (in, out))                      \
    define(prefix##SortKeys##direction, descends, NullType, (DoubleBuffer<Key>& keys),                                 \
           (keys.Current(), keys.Current()))                                                                           \
    define(prefix##SortPairs##direction, descends, Value,                                                              \
           (const Key* in, Key* out, const Value* values_in, Value* values), (in, out, values_in, values))             \
    define(prefix##SortPairs##direction, descends, Value, (DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values),      \
           (keys.Current(), keys.Current(), values.Current(), values.Current()))
#define DECUDA_BOTH_WAYS(define, prefix) \
    DECUDA_SORTS(define, prefix, , false) DECUDA_SORTS(define, prefix, Descending, true)
#define DECUDA_LIST(...) __VA_ARGS__

#define DECUDA_RADIX_SORT(Name, descends, Carried, parameters, arrays)                                            \
    template <class Key, class Value = NullType>                                                                  \
    static cudaError_t Name(DECUDA_CUB_STORAGE, DECUDA_LIST parameters, detail::Index n, int first_bit = 0,       \
                            int end_bit = 8 * sizeof(Key), DECUDA_CUB_STREAM) {                                   \
        return detail::run(storage, bytes, stream, [&](auto system) {                                             \
            const decuda::RadixOrder<descends> order = {first_bit, end_bit};                                      \
            detail::SortArrays<Key, Carried>{DECUDA_LIST arrays}.sort(system, n, order);                          \
        });                                                                                                       \
    }

#define DECUDA_SEGMENTED_SORT_WITH(Name, descends, Carried, parameters, arrays, bits, ...)                        \
    template <class Key, class Value = NullType, class Begins, class Ends>                                        \
    static cudaError_t Name(DECUDA_CUB_STORAGE, DECUDA_LIST parameters, detail::Index n, detail::Index segments,  \
                            Begins begins, Ends ends, __VA_ARGS__) {                                              \
        return detail::run(storage, bytes, stream, [&](auto system) {                                             \
            const decuda::RadixOrder<descends> order = {DECUDA_LIST bits};                                        \
            detail::SortArrays<Key, Carried>{DECUDA_LIST arrays}.sort(system, n, segments, begins, ends, order);  \
        });                                                                                                       \
    }
#define DECUDA_SEGMENTED_SORT(...) DECUDA_SEGMENTED_SORT_WITH(__VA_ARGS__, (0, 8 * sizeof(Key)), DECUDA_CUB_STREAM)
#define DECUDA_SEGMENTED_RADIX_SORT(...)                                                                          \
    DECUDA_SEGMENTED_SORT_WITH(__VA_ARGS__, (first_bit, end_bit), int first_bit = 0, int end_bit = 8 * sizeof(Key), \
                               DECUDA_CUB_STREAM)

#define DECUDA_MERGE_SORTS(prefix)                                                                                \
    template <class Keys, class Compare>                                                                          \
    static cudaError_t prefix##SortKeys(DECUDA_CUB_STORAGE, Keys keys, detail::Index n, Compare order,            \
                                        DECUDA_CUB_STREAM) {                                                      \
        return prefix##SortKeysCopy(storage, bytes, keys, keys, n, order, stream);                                \
    }                                                                                                             \
    template <class In, class Out, class Compare>                                                                 \
    static cudaError_t prefix##SortKeysCopy(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, Compare order,   \
                                            DECUDA_CUB_STREAM) {                                                  \
        return detail::run(storage, bytes, stream, [&](auto system) {                                             \
            detail::algorithms::stable_sort(system, out, system.copy(in, in + n, out), order);                    \
        });                                                                                                       \
    }                                                                                                             \
    template <class Keys, class Values, class Compare>                                                            \
    static cudaError_t prefix##SortPairs(DECUDA_CUB_STORAGE, Keys keys, Values values, detail::Index n,           \
                                         Compare order, DECUDA_CUB_STREAM) {                                      \
        return SortPairsCopy(storage, bytes, keys, values, keys, values, n, order, stream);                       \
    }

namespace cub {

struct DeviceRadixSort { DECUDA_BOTH_WAYS(DECUDA_RADIX_SORT, ) };
struct DeviceSegmentedRadixSort { DECUDA_BOTH_WAYS(DECUDA_SEGMENTED_RADIX_SORT, ) };
struct DeviceSegmentedSort {
    DECUDA_BOTH_WAYS(DECUDA_SEGMENTED_SORT, ) DECUDA_BOTH_WAYS(DECUDA_SEGMENTED_SORT, Stable)
};

struct DeviceMergeSort {
    DECUDA_MERGE_SORTS()
    DECUDA_MERGE_SORTS(Stable)

    template <class Keys, class In, class KeysOut, class Out, class Compare>
    static cudaError_t SortPairsCopy(DECUDA_CUB_STORAGE, Keys keys, In in, KeysOut keys_out, Out out, detail::Index n,
                                     Compare order, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::sort_pairs(system, n, keys, in, keys_out, out, order);
        });
    }
};

struct DeviceMerge {
    template <class A, class B, class Out, class Compare = thrust::less<>>
    static cudaError_t MergeKeys(DECUDA_CUB_STORAGE, A a, detail::Index n, B b, detail::Index m, Out out,
                                 Compare order = {}, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::merge(system, a, a + n, b, b + m, out, order);
        });
    }

    template <class A, class InA, class B, class InB, class KeysOut, class Out, class Compare = thrust::less<>>
    static cudaError_t MergePairs(DECUDA_CUB_STORAGE, A a, InA in_a, detail::Index n, B b, InB in_b, detail::Index m,
                                  KeysOut keys_out, Out out, Compare order = {}, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::merge_by_key(system, a, a + n, b, b + m, in_a, in_b, keys_out, out, order);
        });
    }
};

}  // namespace cub

#undef DECUDA_MERGE_SORTS
#undef DECUDA_SEGMENTED_RADIX_SORT
#undef DECUDA_SEGMENTED_SORT
#undef DECUDA_SEGMENTED_SORT_WITH
#undef DECUDA_RADIX_SORT
#undef DECUDA_LIST
#undef DECUDA_BOTH_WAYS
#undef DECUDA_SORTS
