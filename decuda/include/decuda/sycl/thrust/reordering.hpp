// Scans, and the algorithms that move elements: compaction and sorting.
#pragma once

#include "elementwise.hpp"

namespace thrust::detail {

template <class T>
struct InRun {
    T value;
    bool has_start;
};

template <class Key, class Value>
struct Keyed {
    Key key;
    Value value;
};

}  // namespace thrust::detail

namespace thrust::detail::algorithms {

// A new buffer that holds the running totals of make(i).
template <class T, class System, class Make, class Operation>
auto running_totals(System system, Index n, Make make, Operation operation) {
    auto totals = collect<T>(system, n, make);
    system.scan(totals.get(), n, operation);
    return totals;
}

template <class System, class In, class Out, class Operation = std::plus<>>
Out inclusive_scan(System system, In first, In last, Out out, Operation operation = {}) {
    const Index n = last - first;
    const auto totals = snapshot(system, first, n);
    system.scan(totals.get(), n, operation);
    return algorithms::copy_n(system, totals.get(), n, out);
}

template <class System, class In, class Out, class T = ValueOf<In>, class Operation = std::plus<>>
Out exclusive_scan(System system, In first, In last, Out out, T start = T(), Operation operation = {}) {
    const auto shifted = [=](Index i) { return i == 0 ? start : T(at(first, i - 1)); };
    return algorithms::copy_n(system, running_totals<T>(system, last - first, shifted, operation).get(), last - first, out);
}

template <class System, class In, class Out, class Function, class Operation>
Out transform_inclusive_scan(System system, In first, In last, Out out, Function function, Operation operation) {
    const auto mapped = thrust::make_transform_iterator(first, function);
    return algorithms::inclusive_scan(system, mapped, mapped + (last - first), out, operation);
}

template <class System, class In, class Out, class Function, class T, class Operation>
Out transform_exclusive_scan(System system, In first, In last, Out out, Function function, T start, Operation operation) {
    const auto mapped = thrust::make_transform_iterator(first, function);
    return algorithms::exclusive_scan(system, mapped, mapped + (last - first), out, start, operation);
}

// Runs of equal keys

template <class Keys, class Equal>
auto run_starts(Keys keys, Equal equal) {
    return [=](Index i) mutable { return i == 0 || !equal(at(keys, i - 1), at(keys, i)); };
}

// Writes running totals of make(i) that begin anew wherever starts(i) holds.
template <class T, class System, class Starts, class Make, class Out, class Operation>
Out scan_runs(System system, Index n, Starts starts, Make make, Out out, Operation operation) {
    const auto totals = running_totals<InRun<T>>(
        system, n, [=](Index i) mutable { return InRun<T>{T(make(i)), starts(i)}; },
        [=](const InRun<T>& a, const InRun<T>& b) mutable {
            return b.has_start ? b : InRun<T>{T(operation(a.value, b.value)), a.has_start};
        });
    return algorithms::write(system, out, n, [cells = totals.get()](Index i) { return cells[i].value; });
}

template <class System, class Keys, class In, class Out, class Equal = std::equal_to<>, class Operation = std::plus<>>
Out inclusive_scan_by_key(System system, Keys first, Keys last, In in, Out out, Equal equal = {}, Operation operation = {}) {
    const auto read = [=](Index i) -> ValueOf<In> { return at(in, i); };
    return scan_runs<ValueOf<In>>(system, last - first, run_starts(first, equal), read, out, operation);
}

template <class System, class Keys, class In, class Out, class T = ValueOf<In>, class Equal = std::equal_to<>,
          class Operation = std::plus<>>
Out exclusive_scan_by_key(System system, Keys first, Keys last, In in, Out out, T start = T(), Equal equal = {},
                          Operation operation = {}) {
    auto starts = run_starts(first, equal);
    const auto shifted = [=](Index i) mutable { return starts(i) ? start : T(at(in, i - 1)); };
    return scan_runs<T>(system, last - first, starts, shifted, out, operation);
}

// Compaction

// Copies the elements whose index `keeps` accepts. `out` may be `in`.
template <class System, class In, class Out, class Keeps>
Out compact(System system, In in, Index n, Out out, Keeps keeps) {
    if (n == 0) return out;
    const auto one_if_kept = [=](Index i) mutable { return keeps(i) ? 1 : 0; };
    const auto totals = running_totals<Index>(system, n, one_if_kept, std::plus<Index>());
    const auto before = snapshot(system, in, n);
    system.each(n, [out, kept = totals.get(), values = before.get()](Index i) {
        const Index position = i == 0 ? 0 : kept[i - 1];
        if (kept[i] > position) at(out, position) = values[i];
    });
    return out + system.fetch(totals.get() + n - 1);
}

template <class System, class In, class Stencil, class Out, class Test>
Out copy_if(System system, In first, In last, Stencil stencil, Out out, Test test) {
    return compact(system, first, last - first, out, [=](Index i) mutable { return bool(test(at(stencil, i))); });
}

template <class System, class In, class Out, class Test>
Out copy_if(System system, In first, In last, Out out, Test test) {
    return algorithms::copy_if(system, first, last, first, out, test);
}

template <class System, class In, class Out, class Test>
Out remove_copy_if(System system, In first, In last, Out out, Test test) {
    return algorithms::copy_if(system, first, last, out, std::not_fn(test));
}

template <class System, class In, class Stencil, class Out, class Test>
Out remove_copy_if(System system, In first, In last, Stencil stencil, Out out, Test test) {
    return algorithms::copy_if(system, first, last, stencil, out, std::not_fn(test));
}

template <class System, class In, class Stencil, class Test>
In remove_if(System system, In first, In last, Stencil stencil, Test test) {
    return algorithms::copy_if(system, first, last, stencil, first, std::not_fn(test));
}

template <class System, class In, class Test>
In remove_if(System system, In first, In last, Test test) { return algorithms::remove_if(system, first, last, first, test); }

template <class System, class In, class T>
In remove(System system, In first, In last, T value) { return algorithms::remove_if(system, first, last, equals(value)); }

template <class System, class In, class Out, class T>
Out remove_copy(System system, In first, In last, Out out, T value) {
    return algorithms::remove_copy_if(system, first, last, out, equals(value));
}

template <class System, class In, class Stencil, class Test>
In stable_partition(System system, In first, In last, Stencil stencil, Test test) {
    const Index n = last - first;
    const auto before = snapshot(system, first, n);
    const auto passes = collect<bool>(system, n, [=](Index i) mutable { return bool(test(at(stencil, i))); });
    const In middle = algorithms::copy_if(system, first, last, passes.get(), first, identity<bool>());
    algorithms::copy_if(system, before.get(), before.get() + n, passes.get(), middle, std::logical_not<bool>());
    return middle;
}

template <class System, class In, class Test>
In stable_partition(System system, In first, In last, Test test) {
    return algorithms::stable_partition(system, first, last, first, test);
}

template <class System, class In, class Passed, class Failed, class Test>
pair<Passed, Failed> stable_partition_copy(System system, In first, In last, Passed passed, Failed failed, Test test) {
    return {algorithms::copy_if(system, first, last, passed, test),
            algorithms::remove_copy_if(system, first, last, failed, test)};
}

template <class... Arguments>
auto partition(Arguments... arguments) { return algorithms::stable_partition(arguments...); }

template <class... Arguments>
auto partition_copy(Arguments... arguments) { return algorithms::stable_partition_copy(arguments...); }

template <class System, class In, class Equal = std::equal_to<>>
Index unique_count(System system, In first, In last, Equal equal = {}) {
    return system.reduce(last - first, run_starts(first, equal), Index(0), std::plus<Index>());
}

template <class System, class In, class Out, class Equal = std::equal_to<>>
Out unique_copy(System system, In first, In last, Out out, Equal equal = {}) {
    return compact(system, first, last - first, out, run_starts(first, equal));
}

template <class System, class In, class Equal = std::equal_to<>>
In unique(System system, In first, In last, Equal equal = {}) {
    return algorithms::unique_copy(system, first, last, first, equal);
}

template <class System, class Keys, class In, class KeysOut, class Out, class Equal = std::equal_to<>>
pair<KeysOut, Out> unique_by_key_copy(System system, Keys first, Keys last, In in, KeysOut keys_out, Out out,
                                      Equal equal = {}) {
    const Out end = compact(system, in, last - first, out, run_starts(first, equal));
    return {algorithms::unique_copy(system, first, last, keys_out, equal), end};
}

template <class System, class Keys, class In, class Equal = std::equal_to<>>
pair<Keys, In> unique_by_key(System system, Keys first, Keys last, In in, Equal equal = {}) {
    return algorithms::unique_by_key_copy(system, first, last, in, first, in, equal);
}

template <class System, class Keys, class In, class KeysOut, class Out, class Equal = std::equal_to<>,
          class Operation = std::plus<>>
pair<KeysOut, Out> reduce_by_key(System system, Keys first, Keys last, In in, KeysOut keys_out, Out out, Equal equal = {},
                                 Operation operation = {}) {
    const Index n = last - first;
    const auto totals = system.template buffer<ValueOf<In>>(n);
    algorithms::inclusive_scan_by_key(system, first, last, in, totals.get(), equal, operation);
    const auto ends_run = [n, starts = run_starts(first, equal)](Index i) mutable { return i == n - 1 || starts(i + 1); };
    const Out end = compact(system, totals.get(), n, out, ends_run);
    return {algorithms::unique_copy(system, first, last, keys_out, equal), end};
}

// Sorting: every sort is stable.

template <class System, class Out, class Compare = std::less<ValueOf<Out>>>
void stable_sort(System system, Out first, Out last, Compare less = {}) {
    if constexpr (std::is_pointer_v<Out>) {
        system.sort(first, last - first, less);
    } else if constexpr (std::is_same_v<Out, device_ptr<ValueOf<Out>>>) {
        system.sort(first.get(), last - first, less);
    } else {
        const auto values = snapshot(system, first, last - first);
        system.sort(values.get(), last - first, less);
        algorithms::copy_n(system, values.get(), last - first, first);
    }
}

template <class System, class Keys, class Out, class Compare = std::less<ValueOf<Keys>>>
void stable_sort_by_key(System system, Keys first, Keys last, Out values, Compare less = {}) {
    using Entry = Keyed<ValueOf<Keys>, ValueOf<Out>>;
    const Index n = last - first;
    const auto entries = collect<Entry>(system, n, [=](Index i) { return Entry{at(first, i), at(values, i)}; });
    system.sort(entries.get(), n, [=](const Entry& a, const Entry& b) mutable { return less(a.key, b.key); });
    system.each(n, [=, sorted = entries.get()](Index i) {
        at(first, i) = sorted[i].key;
        at(values, i) = sorted[i].value;
    });
}

template <class... Arguments> void sort(Arguments... arguments) { algorithms::stable_sort(arguments...); }
template <class... Arguments> void sort_by_key(Arguments... arguments) { algorithms::stable_sort_by_key(arguments...); }

}  // namespace thrust::detail::algorithms
