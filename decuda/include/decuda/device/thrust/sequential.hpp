// A system is a place where algorithms run. Each offers the same few steps over the indices 0 to n - 1, and every
// algorithm is written once, in those. This one runs them in the calling thread, on the host or in a kernel.
#pragma once

#include "actions.hpp"

namespace thrust::detail {

struct Sequential {
    template <class T>
    class Buffer {
        // Elements come to life by assignment, which those that own something cannot take unless constructed.
        static constexpr bool constructs = !std::is_trivially_destructible_v<T> && std::is_default_constructible_v<T>;

    public:
        explicit Buffer(Index n) {
            if constexpr (constructs) cells_ = new T[n];
            else cells_ = static_cast<T*>(malloc(n * sizeof(T) + 1));
#ifndef DECUDA_THRUST_ON_DEVICE
            if (!cells_) throw std::bad_alloc();
#endif
        }
        Buffer(Buffer&& other) : cells_(other.cells_) { other.cells_ = nullptr; }
        ~Buffer() {
            if constexpr (constructs) delete[] cells_;
            else free(cells_);
        }

        T* get() const { return cells_; }

    private:
        T* cells_;
    };

    // The type in which a reduction adds up.
    template <class T, class Operation, class Value> using Total = T;

    template <class Allocator> Sequential operator()(Allocator&&) const { return {}; }

    void finish() const {}

    template <class Action>
    void each(Index n, Action action) const {
        for (Index i = 0; i < n; ++i) action(i);
    }

    template <class In, class Out>
    Out copy(In first, In last, Out out) const {
        for (; first != last; ++first, ++out) *out = *first;
        return out;
    }

    // Without a start, n must not be 0.
    template <class T, class Read, class Operation>
    T reduce(Index n, Read read, Operation operation, const T* start) const {
        T total = start ? *start : T(read(0));
        for (Index i = start ? 0 : 1; i < n; ++i) total = operation(total, read(i));
        return total;
    }

    // Calls write(i, the total before i, the total with i), after read(i).
    template <class T, class Read, class Operation, class Write>
    void scan(Index n, Read read, Operation operation, const T* start, Write write) const {
        if (n <= 0) return;
        T total = start ? *start : T(read(0));
        if (!start) write(0, total, total);
        for (Index i = start ? 0 : 1; i < n; ++i) {
            const T before = total, own = T(read(i));
            total = operation(before, own);
            write(i, before, total);
        }
    }

    // Copies the elements whose index `keeps` accepts. `out` may be `in`.
    template <class In, class Keeps, class Out>
    Out compact(Index n, In in, Keeps keeps, Out out) const {
        for (Index i = 0; i < n; ++i)
            if (keeps(i)) *out = detail::at(in, i), ++out;
        return out;
    }

    // Stable.
    template <class T, class Compare>
    void sort(T* values, Index n, Compare less) const {
#ifdef DECUDA_THRUST_ON_DEVICE  // a thread sorts on its own, with no heap and no recursion
        insertion_sort(values, n, less);
#else
        std::stable_sort(values, values + n, less);
#endif
    }

    template <class T, class Compare>
    static void insertion_sort(T* values, Index n, Compare& less) {
        for (Index i = 1; i < n; ++i) {
            T moving = values[i];
            Index j = i;
            for (; j > 0 && less(moving, values[j - 1]); --j) values[j] = values[j - 1];
            values[j] = moving;
        }
    }
};

}  // namespace thrust::detail
