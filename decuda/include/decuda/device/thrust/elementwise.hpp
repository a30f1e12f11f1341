// The algorithms in which each element is handled alone.
#pragma once

#include "parallel.hpp"

namespace thrust::detail::algorithms {

// Sets out[i] to make(i).
template <class System, class Out, class Make>
Out write(System system, Out out, Index n, Make make) {
    if constexpr (std::is_void_v<ValueOf<Out>>) {  // such as a back_insert_iterator
        for (Index i = 0; i < n; ++i, ++out) *out = make(i);
        return out;
    } else {
        return system.each(n, detail::store(out, make)), out + n;
    }
}

// A new buffer that holds make(i) at each i.
template <class T, class System, class Make>
BufferIn<System, T> collect(System system, Index n, Make make) {
    BufferIn<System, T> buffer(n);
    algorithms::write(system, buffer.get(), n, make);
    return buffer;
}

template <class System, class In>
BufferIn<System, ValueOf<In>> snapshot(System system, In first, Index n) {
    BufferIn<System, ValueOf<In>> buffer(n);
    system.copy(first, first + n, buffer.get());
    return buffer;
}

template <class System, class In, class Function>
In for_each_n(System system, In first, Index n, Function function) {
    return system.each(n, detail::mapped(function, first)), first + n;
}

template <class System, class In, class Function>
In for_each(System system, In first, In last, Function function) {
    return algorithms::for_each_n(system, first, last - first, function);
}

template <class System, class In, class Out>
Out copy(System system, In first, In last, Out out) { return system.copy(first, last, out); }

template <class System, class In, class Out>
Out copy_n(System system, In first, Index n, Out out) { return system.copy(first, std::next(first, n), out); }

template <class System, class In, class Out, class Function>
Out transform(System system, In first, In last, Out out, Function function) {
    return algorithms::write(system, out, last - first, detail::mapped(function, first));
}

template <class System, class In, class Second, class Out, class Function>
Out transform(System system, In first, In last, Second second, Out out, Function function) {
    return algorithms::write(system, out, last - first, detail::mapped(function, first, second));
}

template <class System, class Out, class Make, class Test>
Out write_if(System system, Out out, Index n, Make make, Test test) {
    return system.each(n, detail::when(test, detail::store(out, make))), out + n;
}

template <class System, class In, class Second, class Stencil, class Out, class Function, class Test>
Out transform_if(System system, In first, In last, Second second, Stencil stencil, Out out, Function function,
                 Test test) {
    return algorithms::write_if(system, out, last - first, detail::mapped(function, first, second),
                                detail::mapped(test, stencil));
}

template <class System, class In, class Stencil, class Out, class Function, class Test>
Out transform_if(System system, In first, In last, Stencil stencil, Out out, Function function, Test test) {
    return algorithms::write_if(system, out, last - first, detail::mapped(function, first),
                                detail::mapped(test, stencil));
}

template <class System, class In, class Out, class Function, class Test>
Out transform_if(System system, In first, In last, Out out, Function function, Test test) {
    return algorithms::transform_if(system, first, last, first, out, function, test);
}

template <class System, class Out, class Function>
void tabulate(System system, Out first, Out last, Function function) {
    algorithms::write(system, first, last - first, detail::call(function, Position()));
}

template <class System, class Out, class T>
Out fill_n(System system, Out first, Index n, T value) {
    return algorithms::write(system, first, n, Constant<T>{value});
}

template <class System, class Out, class T>
void fill(System system, Out first, Out last, T value) { algorithms::fill_n(system, first, last - first, value); }

template <class System, class Out, class Generator>
Out generate_n(System system, Out first, Index n, Generator generator) {
    return algorithms::write(system, first, n, detail::call(generator));
}

template <class System, class Out, class Generator>
void generate(System system, Out first, Out last, Generator generator) {
    algorithms::generate_n(system, first, last - first, generator);
}

template <class T>
struct Progression {
    T start, step;

    T operator()(Index i) const {
        if constexpr (std::is_arithmetic_v<T>) return T(start + step * T(i));
        else return start + step * size_t(i);
    }
};

template <class System, class Out, class T = ValueOf<Out>>
void sequence(System system, Out first, Out last, T start = T(0), T step = T(1)) {
    algorithms::write(system, first, last - first, Progression<T>{start, step});
}

template <class System, class Map, class In, class Out>
Out gather(System system, Map first, Map last, In in, Out out) {
    return algorithms::copy_n(system, thrust::make_permutation_iterator(in, first), last - first, out);
}

template <class System, class Map, class Stencil, class In, class Out, class Test = identity<>>
Out gather_if(System system, Map first, Map last, Stencil stencil, In in, Out out, Test test = {}) {
    const auto source = thrust::make_permutation_iterator(in, first);
    return algorithms::write_if(system, out, last - first, detail::elements(source), detail::mapped(test, stencil));
}

template <class System, class In, class Map, class Out>
void scatter(System system, In first, In last, Map map, Out out) {
    system.copy(first, last, thrust::make_permutation_iterator(out, map));
}

template <class System, class In, class Map, class Stencil, class Out, class Test = identity<>>
void scatter_if(System system, In first, In last, Map map, Stencil stencil, Out out, Test test = {}) {
    algorithms::write_if(system, thrust::make_permutation_iterator(out, map), last - first, detail::elements(first),
                         detail::mapped(test, stencil));
}

template <class System, class Out, class Stencil, class Test, class T>
void replace_if(System system, Out first, Out last, Stencil stencil, Test test, T value) {
    algorithms::write_if(system, first, last - first, Constant<T>{value}, detail::mapped(test, stencil));
}

template <class System, class Out, class Test, class T>
void replace_if(System system, Out first, Out last, Test test, T value) {
    algorithms::replace_if(system, first, last, first, test, value);
}

template <class System, class Out, class T>
void replace(System system, Out first, Out last, T old_value, T new_value) {
    algorithms::replace_if(system, first, last, detail::equals(old_value), new_value);
}

template <class System, class In, class Stencil, class Out, class Test, class T>
Out replace_copy_if(System system, In first, In last, Stencil stencil, Out out, Test test, T value) {
    const auto replaced = detail::mapped(test, stencil);
    return algorithms::write(system, out, last - first,
                             detail::choice<ValueOf<Out>>(replaced, Constant<T>{value}, detail::elements(first)));
}

template <class System, class In, class Out, class Test, class T>
Out replace_copy_if(System system, In first, In last, Out out, Test test, T value) {
    return algorithms::replace_copy_if(system, first, last, first, out, test, value);
}

template <class System, class In, class Out, class T>
Out replace_copy(System system, In first, In last, Out out, T old_value, T new_value) {
    return algorithms::replace_copy_if(system, first, last, out, detail::equals(old_value), new_value);
}

struct Construct {
    template <class T, class Value>
    void operator()(T& place, const Value& value) const { new (static_cast<void*>(&place)) T(value); }
};

template <class System, class In, class Out>
Out uninitialized_copy_n(System system, In first, Index n, Out out) {
    return system.each(n, detail::mapped(Construct(), out, first)), out + n;
}

template <class System, class In, class Out>
Out uninitialized_copy(System system, In first, In last, Out out) {
    return algorithms::uninitialized_copy_n(system, first, last - first, out);
}

template <class System, class Out, class T>
Out uninitialized_fill_n(System system, Out first, Index n, T value) {
    return algorithms::uninitialized_copy_n(system, constant_iterator<T>(value), n, first);
}

template <class System, class Out, class T>
void uninitialized_fill(System system, Out first, Out last, T value) {
    algorithms::uninitialized_fill_n(system, first, last - first, value);
}

template <class T>
struct Exchange {
    template <class A, class B>
    void operator()(A& a, B& b) const {
        const T old = a;
        a = b;
        b = old;
    }
};

template <class System, class A, class B>
B swap_ranges(System system, A first, A last, B other) {
    return system.each(last - first, detail::mapped(Exchange<ValueOf<A>>(), first, other)), other + (last - first);
}

template <class System, class Out>
void reverse(System system, Out first, Out last) {
    algorithms::swap_ranges(system, first, first + (last - first) / 2, thrust::make_reverse_iterator(last));
}

template <class System, class In, class Out>
Out reverse_copy(System system, In first, In last, Out out) {
    return system.copy(thrust::make_reverse_iterator(last), thrust::make_reverse_iterator(first), out);
}

template <class System, class In, class Out, class Operation = minus<ValueOf<In>>>
Out adjacent_difference(System system, In first, In last, Out out, Operation operation = {}) {
    if (first == last) return out;
    const auto before = algorithms::snapshot(system, first, last - first);
    system.copy(before.get(), before.get() + 1, out);
    const auto differences = detail::mapped(operation, before.get() + 1, before.get());
    return algorithms::write(system, out + 1, last - first - 1, differences);
}

}  // namespace thrust::detail::algorithms
