// The algorithms that move elements: compaction, partitions, sorts and shuffles.
#pragma once

#include "scans.hpp"

namespace thrust::detail::algorithms {

template <class System, class In, class Stencil, class Out, class Test>
Out copy_if(System system, In first, In last, Stencil stencil, Out out, Test test) {
    return system.compact(last - first, first, detail::mapped(test, stencil), out);
}

template <class System, class In, class Out, class Test>
Out copy_if(System system, In first, In last, Out out, Test test) {
    return algorithms::copy_if(system, first, last, first, out, test);
}

template <class System, class In, class Stencil, class Out, class Test>
Out remove_copy_if(System system, In first, In last, Stencil stencil, Out out, Test test) {
    return algorithms::copy_if(system, first, last, stencil, out, detail::negated(test));
}

template <class System, class In, class Out, class Test>
Out remove_copy_if(System system, In first, In last, Out out, Test test) {
    return algorithms::remove_copy_if(system, first, last, first, out, test);
}

template <class System, class In, class Stencil, class Test>
In remove_if(System system, In first, In last, Stencil stencil, Test test) {
    return algorithms::remove_copy_if(system, first, last, stencil, first, test);
}

template <class System, class In, class Test>
In remove_if(System system, In first, In last, Test test) {
    return algorithms::remove_if(system, first, last, first, test);
}

template <class System, class In, class T>
In remove(System system, In first, In last, T value) {
    return algorithms::remove_if(system, first, last, detail::equals(value));
}

template <class System, class In, class Out, class T>
Out remove_copy(System system, In first, In last, Out out, T value) {
    return algorithms::remove_copy_if(system, first, last, out, detail::equals(value));
}

template <class System, class In, class Stencil, class Passed, class Failed, class Test>
pair<Passed, Failed> stable_partition_copy(System system, In first, In last, Stencil stencil, Passed passed,
                                           Failed failed, Test test) {
    return {algorithms::copy_if(system, first, last, stencil, passed, test),
            algorithms::remove_copy_if(system, first, last, stencil, failed, test)};
}

template <class System, class In, class Passed, class Failed, class Test>
pair<Passed, Failed> stable_partition_copy(System system, In first, In last, Passed passed, Failed failed, Test test) {
    return algorithms::stable_partition_copy(system, first, last, first, passed, failed, test);
}

template <class System, class In, class Stencil, class Test>
In stable_partition(System system, In first, In last, Stencil stencil, Test test) {
    const Index n = last - first;
    const auto before = algorithms::snapshot(system, first, n);
    const auto passes = algorithms::collect<bool>(system, n, detail::mapped(test, stencil));
    const In middle = system.compact(n, before.get(), detail::elements(passes.get()), first);
    return system.compact(n, before.get(), detail::negated(detail::elements(passes.get())), middle), middle;
}

template <class System, class In, class Test>
In stable_partition(System system, In first, In last, Test test) {
    return algorithms::stable_partition(system, first, last, first, test);
}

template <class... Arguments>
auto partition(Arguments... arguments) { return algorithms::stable_partition(arguments...); }

template <class... Arguments>
auto partition_copy(Arguments... arguments) { return algorithms::stable_partition_copy(arguments...); }

template <class System, class In, class Out, class Equal = equal_to<>>
Out unique_copy(System system, In first, In last, Out out, Equal equal = {}) {
    return system.compact(last - first, first, detail::run_starts(first, equal), out);
}

template <class System, class In, class Equal = equal_to<>>
In unique(System system, In first, In last, Equal equal = {}) {
    return algorithms::unique_copy(system, first, last, first, equal);
}

template <class System, class Keys, class In, class KeysOut, class Out, class Equal = equal_to<>>
pair<KeysOut, Out> unique_by_key_copy(System system, Keys first, Keys last, In in, KeysOut keys_out, Out out,
                                      Equal equal = {}) {
    const Out end = system.compact(last - first, in, detail::run_starts(first, equal), out);
    return {algorithms::unique_copy(system, first, last, keys_out, equal), end};
}

template <class System, class Keys, class In, class Equal = equal_to<>>
pair<Keys, In> unique_by_key(System system, Keys first, Keys last, In in, Equal equal = {}) {
    return algorithms::unique_by_key_copy(system, first, last, in, first, in, equal);
}

// Sorting: every sort is stable.

template <class System, class Out, class Compare = less<ValueOf<Out>>>
void stable_sort(System system, Out first, Out last, Compare order = {}) {
    if constexpr (std::is_pointer_v<Raw<Out>>) {
        system.sort(detail::raw(first), last - first, order);
    } else {
        const auto values = algorithms::snapshot(system, first, last - first);
        system.sort(values.get(), last - first, order);
        algorithms::copy_n(system, values.get(), last - first, first);
    }
}

template <class Entry, class Keys, class Values>
struct Unpack {
    const Entry* entries;
    Keys keys;
    Values values;

    void operator()(Index i) {
        detail::at(keys, i) = entries[i].key;
        detail::at(values, i) = entries[i].value;
    }
};

template <class System, class Keys, class In, class KeysOut, class Out, class Compare>
void sort_pairs(System system, Index n, Keys keys, In in, KeysOut keys_out, Out out, Compare order) {
    using Entry = Keyed<ValueOf<Keys>, ValueOf<In>>;
    const auto entries =
        algorithms::collect<Entry>(system, n, detail::mapped(MakeKeyed<ValueOf<Keys>, ValueOf<In>>(), keys, in));
    system.sort(entries.get(), n, ByKey<Compare>{order});
    system.each(n, Unpack<Entry, Raw<KeysOut>, Raw<Out>>{entries.get(), detail::raw(keys_out), detail::raw(out)});
}

template <class System, class Keys, class Out, class Compare = less<ValueOf<Keys>>>
void stable_sort_by_key(System system, Keys first, Keys last, Out values, Compare order = {}) {
#ifdef DECUDA_THRUST_ON_DEVICE  // where a thread may have no heap
    if constexpr (std::is_same_v<System, Sequential>) {
        for (Index i = 1; i < last - first; ++i)
            for (Index j = i; j > 0 && order(detail::at(first, j), detail::at(first, j - 1)); --j) {
                algorithms::swap_ranges(system, first + (j - 1), first + j, first + j);
                algorithms::swap_ranges(system, values + (j - 1), values + j, values + j);
            }
    } else
#endif
        algorithms::sort_pairs(system, last - first, first, values, first, values, order);
}

template <class... Arguments> void sort(Arguments... arguments) { algorithms::stable_sort(arguments...); }
template <class... Arguments> void sort_by_key(Arguments... arguments) { algorithms::stable_sort_by_key(arguments...); }

// Thrust's shuffle: a Feistel network permutes the indices below a power of two, and those past the end are dropped.
class Feistel {
public:
    template <class Engine>
    Feistel(Index n, Engine& engine) {
        int bits = 4;
        while (Index(1) << bits < n) ++bits;
        left_bits_ = bits / 2;
        right_bits_ = bits - left_bits_;
        for (uint32_t& key : keys_) key = uint32_t(engine());
    }

    Index size() const { return Index(1) << (left_bits_ + right_bits_); }

    Index operator()(Index i) const {
        const uint32_t left_mask = uint32_t((1ull << left_bits_) - 1), right_mask = uint32_t((1ull << right_bits_) - 1);
        uint32_t left = uint32_t(i >> right_bits_), right = uint32_t(i) & right_mask;
        for (const uint32_t key : keys_) {
            const uint64_t product = 0xD2B74407B1CE6E93ull * left;
            left = (uint32_t(product >> 32) ^ key ^ right) & left_mask;
            right = (uint32_t(product) << (right_bits_ - left_bits_) | right >> left_bits_) & right_mask;
        }
        return Index(left) << right_bits_ | right;
    }

private:
    int left_bits_, right_bits_;
    uint32_t keys_[24];
};

template <class System, class In, class Out>
void shuffle_copy(System system, In first, In last, Out out, Feistel network) {
    const auto indices = algorithms::collect<Index>(system, network.size(), network);
    const auto is_inside = detail::call(less<>(), detail::elements(indices.get()), Constant<Index>{last - first});
    system.compact(network.size(), thrust::make_permutation_iterator(first, indices.get()), is_inside, out);
}

template <class System, class Out>
void shuffle(System system, Out first, Out last, Feistel network) {
    const auto before = algorithms::snapshot(system, first, last - first);
    algorithms::shuffle_copy(system, before.get(), before.get() + (last - first), first, network);
}

}  // namespace thrust::detail::algorithms
