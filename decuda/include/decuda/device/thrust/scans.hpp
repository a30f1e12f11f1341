// Running totals, over a whole range or within runs of equal keys.
#pragma once

#include "reductions.hpp"

namespace thrust::detail::algorithms {

template <class T, class System, class Read, class Out, class Operation>
Out totals_after(System system, Index n, Read read, Out out, Operation operation, const T* start = nullptr) {
    return system.scan(n, read, operation, start, StoreAfter<Raw<Out>>{detail::raw(out)}), out + n;
}

template <class T, class System, class Read, class Out, class Operation>
Out totals_before(System system, Index n, Read read, Out out, Operation operation, T start) {
    return system.scan(n, read, operation, &start, StoreBefore<Raw<Out>>{detail::raw(out)}), out + n;
}

template <class System, class In, class Out, class Operation = plus<>>
Out inclusive_scan(System system, In first, In last, Out out, Operation operation = {}) {
    return algorithms::totals_after<ValueOf<In>>(system, last - first, detail::elements(first), out, operation);
}

template <class System, class In, class Out, class T, class Operation>
Out inclusive_scan(System system, In first, In last, Out out, T start, Operation operation) {
    const ResultOf<Operation, T, ValueOf<In>> widened = start;
    return algorithms::totals_after(system, last - first, detail::elements(first), out, operation, &widened);
}

template <class System, class In, class Out, class T = ValueOf<In>, class Operation = plus<>>
Out exclusive_scan(System system, In first, In last, Out out, T start = T(), Operation operation = {}) {
    return algorithms::totals_before(system, last - first, detail::elements(first), out, operation, start);
}

template <class System, class In, class Out, class Function, class... Rest>
Out transform_inclusive_scan(System system, In first, In last, Out out, Function function, Rest... rest) {
    const auto values = thrust::make_transform_iterator(first, function);
    return algorithms::inclusive_scan(system, values, values + (last - first), out, rest...);
}

template <class System, class In, class Out, class Function, class T, class Operation>
Out transform_exclusive_scan(System system, In first, In last, Out out, Function function, T start,
                             Operation operation) {
    return algorithms::totals_before(system, last - first, detail::mapped(function, first), out, operation, start);
}

// Runs of equal keys. A total is keyed by whether a run starts within what it covers.

template <class Operation>
struct WithinRuns {
    Operation operation;

    template <class T>
    Keyed<bool, T> operator()(const Keyed<bool, T>& a, const Keyed<bool, T>& b) {
        return b.key ? b : Keyed<bool, T>{a.key, T(operation(a.value, b.value))};
    }
};

template <class Out>
struct StoreRunAfter {
    Out out;

    template <class T> void operator()(Index i, const T&, const T& after) { detail::at(out, i) = after.value; }
};

template <class Out, class T, class Operation>
struct StoreRunBefore {
    Out out;
    const bool* starts;
    T start;
    Operation operation;

    void operator()(Index i, const Keyed<bool, T>& before, const Keyed<bool, T>&) {
        detail::at(out, i) = starts[i] ? start : T(operation(start, before.value));
    }
};

template <class T, class System, class In, class Operation, class Write>
void scan_runs(System system, Index n, bool* starts, In in, Operation operation, Write write) {
    system.template scan<Keyed<bool, T>>(n, detail::mapped(MakeKeyed<bool, T>(), starts, in),
                                         WithinRuns<Operation>{operation}, nullptr, write);
}

// The starts are found first, since the result may replace the keys.
template <class System, class Keys, class In, class Out, class Equal = equal_to<>, class Operation = plus<>>
Out inclusive_scan_by_key(System system, Keys first, Keys last, In in, Out out, Equal equal = {},
                          Operation operation = {}) {
    const Index n = last - first;
    const auto starts = algorithms::collect<bool>(system, n, detail::run_starts(first, equal));
    algorithms::scan_runs<ValueOf<In>>(system, n, starts.get(), in, operation, StoreRunAfter<Out>{out});
    return out + n;
}

template <class System, class Keys, class In, class Out, class T = ValueOf<In>, class Equal = equal_to<>,
          class Operation = plus<>>
Out exclusive_scan_by_key(System system, Keys first, Keys last, In in, Out out, T start = T(), Equal equal = {},
                          Operation operation = {}) {
    const Index n = last - first;
    const auto starts = algorithms::collect<bool>(system, n, detail::run_starts(first, equal));
    const StoreRunBefore<Out, T, Operation> write = {out, starts.get(), start, operation};
    return algorithms::scan_runs<T>(system, n, starts.get(), in, operation, write), out + n;
}

template <class T, class System, class Keys, class In, class KeysOut, class Out, class Equal, class Operation>
pair<KeysOut, Out> reduce_runs(System system, Keys keys, Index n, In in, KeysOut keys_out, Out out, Equal equal,
                               Operation operation) {
    const BufferIn<System, bool> starts(n + 1);
    const BufferIn<System, T> totals(n);
    algorithms::write(system, starts.get(), n, detail::run_starts(keys, equal));
    // The first starts a run, and so does what follows the last.
    if (n > 0) system.copy(starts.get(), starts.get() + 1, starts.get() + n);
    algorithms::scan_runs<T>(system, n, starts.get(), in, operation, StoreRunAfter<T*>{totals.get()});
    return {system.compact(n, keys, detail::elements(starts.get()), keys_out),
            system.compact(n, totals.get(), detail::elements(starts.get() + 1), out)};
}

template <class System, class Keys, class In, class KeysOut, class Out, class Equal, class Operation>
pair<KeysOut, Out> reduce_by_key(System system, Keys first, Keys last, In in, KeysOut keys_out, Out out, Equal equal,
                                 Operation operation) {
    using Total = typename System::template Total<ValueOf<In>, Operation, ValueOf<In>>;
    return algorithms::reduce_runs<Total>(system, first, last - first, in, keys_out, out, equal, operation);
}

// Plain sums have the result's type.
template <class System, class Keys, class In, class KeysOut, class Out, class Equal = equal_to<>>
pair<KeysOut, Out> reduce_by_key(System system, Keys first, Keys last, In in, KeysOut keys_out, Out out,
                                 Equal equal = {}) {
    using T = std::conditional_t<std::is_arithmetic_v<ValueOf<Out>>, ValueOf<Out>, ValueOf<In>>;
    return algorithms::reduce_by_key(system, first, last, in, keys_out, out, equal, plus<T>());
}

}  // namespace thrust::detail::algorithms
