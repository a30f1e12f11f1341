// CUB's sorts within a block or a logical warp. All are one stable merge sort, so their results are CUB's.
#pragma once

#include "../radix_order.hpp"
#include "arrangements.hpp"
#include "block.hpp"

namespace cub::detail {

using decuda::RadixOrder;

template <class Group, class Key, int Count, class Value>
union SortStorage {
    Cells<Key, Group::size * Count> keys;
    Cells<Value, Group::size * Count> values;
};

template <class Group, class Key, int Count, class Value>
class Sorter : public Collective<SortStorage<Group, Key, Count, Value>> {
    static constexpr int size = Group::size * Count;

public:
    using Sorter::Collective::Collective;

protected:
    // A thread keeps its keys, and in each round works out their positions in runs of twice the length.
    template <class Arrangement, class Compare, class... Values>
    __device__ void sort(Compare compare, Key (&keys)[Count], Values&... values) {
        int positions[Count];
        for (int item = 0; item < Count; ++item) positions[item] = Group::rank() * Count + item;
        for (int run = 1; run < size; run *= 2) {
            for (int item = 0; item < Count; ++item) this->storage_.keys[positions[item]] = keys[item];
            Group::sync();
            for (int item = 0; item < Count; ++item) positions[item] = merged(compare, keys[item], positions[item],
                run);
            Group::sync();
        }
        const auto position_of = [&](int item) { return positions[item]; };
        exchange<Group, Arrangement>(keys, keys, this->storage_.keys, position_of);
        (exchange<Group, Arrangement>(values, values, this->storage_.values, position_of), ...);
    }

private:
    template <class Compare>
    __device__ int merged(Compare& compare, const Key& key, int position, int run) {
        const bool is_in_second = position & run;
        const int other_run = (position ^ run) & -run;
        int low = other_run, high = min(other_run + run, size);
        while (low < high) {
            const int middle = (low + high) / 2;
            const Key other = this->storage_.keys[middle];
            if (is_in_second ? !compare(key, other) : compare(other, key)) low = middle + 1;
            else high = middle;
        }
        return (position & ~run) + low - other_run;
    }
};

template <class Group, class Key, int Count, class Value>
struct MergeSort : Sorter<Group, Key, Count, Value> {
    using MergeSort::Sorter::Sorter;

    template <class Compare>
    __device__ void Sort(Key (&keys)[Count], Compare compare) { this->template sort<Blocked>(compare, keys); }

    template <class Compare>
    __device__ void Sort(Key (&keys)[Count], Value (&values)[Count], Compare compare) {
        this->template sort<Blocked>(compare, keys, values);
    }

    template <class Compare>
    __device__ void Sort(Key (&keys)[Count], Compare compare, int valid, Key greatest) {
        pad(keys, valid, greatest);
        Sort(keys, compare);
    }

    template <class Compare>
    __device__ void Sort(Key (&keys)[Count], Value (&values)[Count], Compare compare, int valid, Key greatest) {
        pad(keys, valid, greatest);
        Sort(keys, values, compare);
    }

    template <class... Arguments>
    __device__ void StableSort(Arguments&&... arguments) { Sort(arguments...); }

private:
    __device__ static void pad(Key (&keys)[Count], int valid, Key greatest) {
        for (int item = 0; item < Count; ++item)
            if (Group::rank() * Count + item >= valid) keys[item] = greatest;
    }
};

}  // namespace cub::detail

namespace cub {

template <class Key, int X, int Count, class Value = NullType, int Y = 1, int Z = 1>
using BlockMergeSort = detail::MergeSort<detail::Block<X * Y * Z>, Key, Count, Value>;

template <class Key, int Count, int Width = 32, class Value = NullType, int = 0>
using WarpMergeSort = detail::MergeSort<detail::Lanes<Width>, Key, Count, Value>;

#define DECUDA_RADIX_SORT(name, descends, Arrangement)                                                               \
    __device__ void name(Key (&keys)[Count], int first_bit = 0, int end_bit = 8 * sizeof(Key)) {                     \
        this->template sort<detail::Arrangement>(detail::RadixOrder<descends>{first_bit, end_bit}, keys);            \
    }                                                                                                                \
    __device__ void name(Key (&keys)[Count], Value (&values)[Count], int first_bit = 0, \
        int end_bit = 8 * sizeof(Key)) { \
        this->template sort<detail::Arrangement>(detail::RadixOrder<descends>{first_bit, end_bit}, keys, values);    \
    }

template <class Key, int X, int Count, class Value = NullType, int RadixBits = 4, bool Memoises = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int Y = 1,
          int Z = 1, int = 0>
struct BlockRadixSort : detail::Sorter<detail::Block<X * Y * Z>, Key, Count, Value> {
    using BlockRadixSort::Sorter::Sorter;

    DECUDA_RADIX_SORT(Sort, false, Blocked)
    DECUDA_RADIX_SORT(SortDescending, true, Blocked)
    DECUDA_RADIX_SORT(SortBlockedToStriped, false, Striped)
    DECUDA_RADIX_SORT(SortDescendingBlockedToStriped, true, Striped)
};

#undef DECUDA_RADIX_SORT

}  // namespace cub
