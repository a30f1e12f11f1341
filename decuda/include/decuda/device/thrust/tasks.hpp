// The work of one thread in a reduction, a scan or a sort. Each takes a chunk of the elements and never meets
// another thread, so the same code suits a GPU, with small chunks, and a CPU, with large ones.
#pragma once

#include "../radix_order.hpp"
#include "sequential.hpp"

namespace thrust::detail {

struct Chunks {
    Index n, size;

    Index count() const { return (n + size - 1) / size; }
    Index begin(Index chunk) const { return chunk * size; }
    Index end(Index chunk) const { return n - begin(chunk) < size ? n : begin(chunk) + size; }
};

template <class T, class Read, class Operation>
struct ReduceChunk {
    Chunks chunks;
    Read read;
    Operation operation;
    T* totals;

    void operator()(Index chunk) {
        const Index begin = chunks.begin(chunk), end = chunks.end(chunk);
        T total = T(read(begin));
        for (Index i = begin + 1; i < end; ++i) {
            T own = T(read(i));
            total = operation(total, own);
        }
        totals[chunk] = total;
    }
};

// The chunk is added up from its own start, since a large float would swallow small ones.
template <class T, class Read, class Operation, class Write>
struct ScanChunk {
    Chunks chunks;
    Read read;
    Operation operation;
    Write write;
    const T* prefixes;
    Index first_with_prefix;  // 0 if the scan has a start, or else 1

    void operator()(Index chunk) {
        const Index begin = chunks.begin(chunk), end = chunks.end(chunk);
        const bool has_prefix = chunk >= first_with_prefix;
        T within = T(read(begin)), prefix = has_prefix ? prefixes[chunk - first_with_prefix] : within;
        T after = has_prefix ? T(operation(prefix, within)) : within;
        write(begin, prefix, after);
        for (Index i = begin + 1; i < end; ++i) {
            T own = T(read(i)), before = after;
            within = operation(within, own);
            after = has_prefix ? T(operation(prefix, within)) : within;
            write(i, before, after);
        }
    }
};

// Not thrust::plus, for which a target's own library would compile kernels of its own.
struct AddCounts {
    Index operator()(Index a, Index b) const { return a + b; }
};

// The end of a compaction, whose scan counts the elements that are kept.
template <class In>
struct Keep {
    In in;
    ValueOf<In>* kept;
    Index* count;
    Index last;

    void operator()(Index i, Index before, Index after) {
        if (after > before) kept[before] = detail::at(in, i);
        if (i == last) *count = after;
    }
};

// Merge sort

template <class T, class Compare>
struct SortChunk {
    Chunks chunks;
    T* values;
    Compare less;

    void operator()(Index chunk) {
        Sequential::insertion_sort(values + chunks.begin(chunk), chunks.end(chunk) - chunks.begin(chunk), less);
    }
};

// Makes one chunk of the merges of neighbouring runs. No chunk straddles two merges.
template <class T, class Compare>
struct MergeChunk {
    Chunks chunks;
    Index run;
    T *from, *to;
    Compare less;

    void operator()(Index chunk) {
        const Index begin = chunks.begin(chunk), end = chunks.end(chunk), first = begin & ~(2 * run - 1);
        const Index middle = std::min(first + run, chunks.n), last = std::min(middle + run, chunks.n);
        // Finds how much of the left run comes before this chunk.
        Index left = std::max(first, begin - (last - middle)), most = std::min(middle, begin);
        while (left < most) {
            const Index probe = left + (most - left) / 2;
            if (less(from[middle + (begin - probe) - 1], from[probe])) most = probe;
            else left = probe + 1;
        }
        Index right = middle + (begin - left);
        for (Index i = begin; i < end; ++i) {
            const bool takes_right = left == middle || (right < last && less(from[right], from[left]));
            to[i] = from[takes_right ? right : left];
            right += takes_right;
            left += !takes_right;
        }
    }
};

// Radix sort

template <class Key, class Value>
struct Keyed {
    Key key;
    Value value;
};

template <class T> const T& key_of(const T& key) { return key; }
template <class Key, class Value> const Key& key_of(const Keyed<Key, Value>& entry) { return entry.key; }

template <class Compare>
struct ByKey {
    Compare less;

    template <class T> bool operator()(const T& a, const T& b) { return less(a.key, b.key); }
};

struct Digit {
    static constexpr int most_bits = 8;
    int shift;
    unsigned mask, inversion;

    template <class T>
    unsigned of(const T& entry) const {
        return (unsigned(decuda::radix_of(detail::key_of(entry)) >> shift) ^ inversion) & mask;
    }
};

// `table` has a row for each digit, and a column for each chunk.
template <class T>
struct CountDigits {
    Chunks chunks;
    Digit digit;
    const T* values;
    Index* table;

    void operator()(Index chunk) const {
        const Index end = chunks.end(chunk), columns = chunks.count();
        const Digit own = digit;
        Index counts[1 << Digit::most_bits];
        for (unsigned row = 0; row <= own.mask; ++row) counts[row] = 0;
        for (Index i = chunks.begin(chunk); i < end; ++i) ++counts[own.of(values[i])];
        for (unsigned row = 0; row <= own.mask; ++row) table[row * columns + chunk] = counts[row];
    }
};

template <class T>
struct MoveByDigit {
    Chunks chunks;
    Digit digit;
    const T* from;
    T* to;
    const Index* table;  // of the first places

    void operator()(Index chunk) const {
        const Index end = chunks.end(chunk), columns = chunks.count();
        const Digit own = digit;
        Index places[1 << Digit::most_bits];
        for (unsigned row = 0; row <= own.mask; ++row) places[row] = table[row * columns + chunk];
        for (Index i = chunks.begin(chunk); i < end; ++i) to[places[own.of(from[i])]++] = from[i];
    }
};

// Whether an order of such keys is that of their bits, and which way.
template <class Compare, class Key>
inline constexpr bool ascends = std::is_same_v<Compare, less<Key>> || std::is_same_v<Compare, less<>>;
template <class Compare, class Key>
inline constexpr bool descends = std::is_same_v<Compare, greater<Key>> || std::is_same_v<Compare, greater<>>;

template <class Key, class Compare>
auto by_radix_if_possible(Compare order) {
    if constexpr (std::is_arithmetic_v<Key> && sizeof(Key) <= 8 && (ascends<Compare, Key> || descends<Compare, Key>))
        return decuda::RadixOrder<descends<Compare, Key>>{0, 8 * sizeof(Key)};
    else return order;
}

}  // namespace thrust::detail
