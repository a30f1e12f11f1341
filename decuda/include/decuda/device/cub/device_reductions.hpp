// DeviceReduce, DeviceSegmentedReduce and DeviceScan.
#pragma once

#include "device_calls.hpp"

namespace cub::detail {

template <class T>
T extreme(bool is_largest) {
    using Limits = std::numeric_limits<T>;
    if constexpr (Limits::is_specialized) return is_largest ? Limits::max() : Limits::lowest();
    else {
        static_assert(sizeof(T) == 2, "decuda: the limits of this type are unknown; use Reduce");
        return is_largest ? Traits<T>::Max() : Traits<T>::Lowest();
    }
}

template <class In, class Out, class Begins, class Ends, class Operation, class T>
struct ReduceSegment {
    In in;
    Out out;
    Begins begins;
    Ends ends;
    Operation operation;
    T start;

    // In pieces, so that a long sum of floats stays exact enough.
    void operator()(Index segment) {
        using thrust::detail::at;
        using Total = ResultOf<Operation, T, ValueOf<In>>;
        Total total = Total(start);
        for (Index i = at(begins, segment), end = at(ends, segment); i < end;) {
            const Index piece_end = std::min(i + 256, end);
            Total piece = Total(at(in, i));
            while (++i < piece_end) piece = operation(piece, at(in, i));
            total = operation(total, piece);
        }
        at(out, segment) = total;
    }
};

template <class In, class Out, class Begins, class Ends, class Compare>
struct FindInSegment {
    In in;
    Out out;
    Begins begins;
    Ends ends;
    Compare precedes;
    ValueOf<In> none;

    void operator()(Index segment) {
        using thrust::detail::at;
        const Index begin = at(begins, segment), end = at(ends, segment);
        Index best = begin;
        for (Index i = begin + 1; i < end; ++i)
            if (precedes(at(in, i), at(in, best))) best = i;
        at(out, segment) = begin < end ? ValueOf<Out>(int(best - begin), at(in, best)) : ValueOf<Out>(1, none);
    }
};

}  // namespace cub::detail

namespace cub {

struct DeviceReduce {
    template <class In, class Out, class Operation, class T>
    static cudaError_t Reduce(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, Operation operation, T start,
                              DECUDA_CUB_STREAM) {
        using Total = detail::ResultOf<Operation, T, detail::ValueOf<In>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::deliver(system, out, detail::algorithms::reduce(system, in, in + n, Total(start), operation));
        });
    }

    template <class In, class Out, class Operation, class Function, class T>
    static cudaError_t TransformReduce(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, Operation operation,
                                       Function function, T start, DECUDA_CUB_STREAM) {
        return Reduce(storage, bytes, thrust::make_transform_iterator(in, function), out, n, operation, start, stream);
    }

    template <class In, class Out>
    static cudaError_t Sum(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, DECUDA_CUB_STREAM) {
        return Reduce(storage, bytes, in, out, n, thrust::plus<>(), detail::OutputOr<Out, detail::ValueOf<In>>{},
                      stream);
    }

#define DECUDA_EXTREME(Name, Compare, is_least)                                                                        \
    template <class In, class Out>                                                                                     \
    static cudaError_t Name(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, DECUDA_CUB_STREAM) {                  \
        const auto start = detail::extreme<detail::ValueOf<In>>(is_least);                                             \
        return Reduce(storage, bytes, in, out, n, cub::Name(), start, stream);                                         \
    }                                                                                                                  \
    template <class In, class Out>                                                                                     \
    static cudaError_t Arg##Name(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, DECUDA_CUB_STREAM) {             \
        return detail::run(storage, bytes, stream, [&](auto system) {                                                  \
            const auto [value, index] = find(system, in, n, Compare(), is_least);                                      \
            detail::deliver(system, out, detail::ValueOf<Out>(index, value));                                          \
        });                                                                                                            \
    }                                                                                                                  \
    template <class In, class Out, class IndexOut>                                                                     \
    static detail::IfIterator<IndexOut> Arg##Name(DECUDA_CUB_STORAGE, In in, Out out, IndexOut index_out,              \
                                                  detail::Index n, DECUDA_CUB_STREAM) {                                \
        return detail::run(storage, bytes, stream, [&](auto system) {                                                  \
            const auto [value, index] = find(system, in, n, Compare(), is_least);                                      \
            detail::deliver(system, out, value), detail::deliver(system, index_out, index);                            \
        });                                                                                                            \
    }
    DECUDA_EXTREME(Min, thrust::less<>, true)
    DECUDA_EXTREME(Max, thrust::greater<>, false)
#undef DECUDA_EXTREME

    template <class Keys, class KeysOut, class In, class Out, class Count, class Operation>
    static cudaError_t ReduceByKey(DECUDA_CUB_STORAGE, Keys keys, KeysOut keys_out, In in, Out out, Count count,
                                   Operation operation, detail::Index n, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            const auto ends =
                detail::algorithms::reduce_by_key(system, keys, keys + n, in, keys_out, out, Equality(), operation);
            detail::deliver(system, count, ends.second - out);
        });
    }

private:
    template <class In, class Compare, class T = detail::ValueOf<In>>
    static thrust::detail::Keyed<T, detail::Index> find(detail::Parallel system, In in, detail::Index n, Compare order,
                                                        bool is_least) {
        if (n <= 0) return {detail::extreme<T>(is_least), 1};
        return detail::algorithms::least(system, in, n, order);
    }
};

struct DeviceSegmentedReduce {
    template <class In, class Out, class Begins, class Ends, class Operation, class T>
    static cudaError_t Reduce(DECUDA_CUB_STORAGE, In in, Out out, detail::Index segments, Begins begins, Ends ends,
                              Operation operation, T start, DECUDA_CUB_STREAM) {
        const detail::ReduceSegment<In, Out, Begins, Ends, Operation, T> task = {in,   out,       begins,
                                                                                 ends, operation, start};
        return detail::run(storage, bytes, stream, [&](auto system) { system.each_task(segments, task); });
    }

#define DECUDA_SEGMENTED(Name)                               \
    template <class In, class Out, class Begins, class Ends> \
    static cudaError_t Name(DECUDA_CUB_STORAGE, In in, Out out, detail::Index segments, Begins begins, Ends ends, \
                            DECUDA_CUB_STREAM)
#define DECUDA_EXTREME(Name, Compare, is_least)                                                              \
    DECUDA_SEGMENTED(Name) {                                                                                 \
        const auto start = detail::extreme<detail::ValueOf<In>>(is_least);                                   \
        return Reduce(storage, bytes, in, out, segments, begins, ends, cub::Name(), start, stream);          \
    }                                                                                                        \
    DECUDA_SEGMENTED(Arg##Name) {                                                                            \
        const auto none = detail::extreme<detail::ValueOf<In>>(is_least);                                    \
        const detail::FindInSegment<In, Out, Begins, Ends, Compare> task = {in, out, begins, ends, {}, none}; \
        return detail::run(storage, bytes, stream, [&](auto system) { system.each_task(segments, task); });  \
    }
    DECUDA_SEGMENTED(Sum) {
        const detail::OutputOr<Out, detail::ValueOf<In>> zero{};
        return Reduce(storage, bytes, in, out, segments, begins, ends, cub::Sum(), zero, stream);
    }
    DECUDA_EXTREME(Min, thrust::less<>, true)
    DECUDA_EXTREME(Max, thrust::greater<>, false)
#undef DECUDA_EXTREME
#undef DECUDA_SEGMENTED
};

// The forms without an output work in place.
struct DeviceScan {
    template <class In, class Out, class Operation>
    static cudaError_t InclusiveScan(DECUDA_CUB_STORAGE, In in, Out out, Operation operation, detail::Index n,
                                     DECUDA_CUB_STREAM) {
        using Total = detail::ResultOf<Operation, detail::ValueOf<In>, detail::ValueOf<In>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::totals_after<Total>(system, n, thrust::detail::elements(in), out, operation);
        });
    }

    template <class In, class Out, class Operation, class T>
    static cudaError_t InclusiveScanInit(DECUDA_CUB_STORAGE, In in, Out out, Operation operation, T start,
                                         detail::Index n, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::inclusive_scan(system, in, in + n, out, start, operation);
        });
    }

    template <class In, class Out, class Operation, class T>
    static detail::IfIterator<Out> ExclusiveScan(DECUDA_CUB_STORAGE, In in, Out out, Operation operation, T start,
                                                 detail::Index n, DECUDA_CUB_STREAM) {
        using Total = detail::ResultOf<Operation, T, detail::ValueOf<In>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::exclusive_scan(system, in, in + n, out, Total(start), operation);
        });
    }

    template <class In, class Out>
    static detail::IfIterator<Out> InclusiveSum(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n,
                                                DECUDA_CUB_STREAM) {
        return InclusiveScan(storage, bytes, in, out, thrust::plus<>(), n, stream);
    }

    template <class In, class Out>
    static detail::IfIterator<Out> ExclusiveSum(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n,
                                                DECUDA_CUB_STREAM) {
        return ExclusiveScan(storage, bytes, in, out, thrust::plus<>(), detail::ValueOf<In>{}, n, stream);
    }

    template <class Data, class Operation, class Count>
    static detail::IfCount<Count> InclusiveScan(DECUDA_CUB_STORAGE, Data data, Operation operation, Count n,
                                                cudaStream_t stream = nullptr) {
        return InclusiveScan(storage, bytes, data, data, operation, n, stream);
    }

    template <class Data, class Operation, class T, class Count>
    static detail::IfCount<std::enable_if_t<!thrust::detail::is_iterator<Operation>, Count>> ExclusiveScan(
        DECUDA_CUB_STORAGE, Data data, Operation operation, T start, Count n, cudaStream_t stream = nullptr) {
        return ExclusiveScan(storage, bytes, data, data, operation, start, n, stream);
    }

    template <class Data, class Count>
    static detail::IfCount<Count> InclusiveSum(DECUDA_CUB_STORAGE, Data data, Count n, cudaStream_t stream = nullptr) {
        return InclusiveSum(storage, bytes, data, data, n, stream);
    }

    template <class Data, class Count>
    static detail::IfCount<Count> ExclusiveSum(DECUDA_CUB_STORAGE, Data data, Count n, cudaStream_t stream = nullptr) {
        return ExclusiveSum(storage, bytes, data, data, n, stream);
    }

    template <class Keys, class In, class Out, class Operation, class Equal = Equality>
    static cudaError_t InclusiveScanByKey(DECUDA_CUB_STORAGE, Keys keys, In in, Out out, Operation operation,
                                          detail::Index n, Equal equal = {}, DECUDA_CUB_STREAM) {
        using Total = detail::ResultOf<Operation, detail::ValueOf<In>, detail::ValueOf<In>>;
        const auto widened = thrust::make_transform_iterator(in, thrust::detail::As<Total>());
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::inclusive_scan_by_key(system, keys, keys + n, widened, out, equal, operation);
        });
    }

    template <class Keys, class In, class Out, class Operation, class T, class Equal = Equality>
    static cudaError_t ExclusiveScanByKey(DECUDA_CUB_STORAGE, Keys keys, In in, Out out, Operation operation, T start,
                                          detail::Index n, Equal equal = {}, DECUDA_CUB_STREAM) {
        using Total = detail::ResultOf<Operation, T, detail::ValueOf<In>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::exclusive_scan_by_key(system, keys, keys + n, in, out, Total(start), equal, operation);
        });
    }

    template <class Keys, class In, class Out, class Equal = Equality>
    static cudaError_t InclusiveSumByKey(DECUDA_CUB_STORAGE, Keys keys, In in, Out out, detail::Index n,
                                         Equal equal = {}, DECUDA_CUB_STREAM) {
        return InclusiveScanByKey(storage, bytes, keys, in, out, Sum(), n, equal, stream);
    }

    template <class Keys, class In, class Out, class Equal = Equality>
    static cudaError_t ExclusiveSumByKey(DECUDA_CUB_STORAGE, Keys keys, In in, Out out, detail::Index n,
                                         Equal equal = {}, DECUDA_CUB_STREAM) {
        return ExclusiveScanByKey(storage, bytes, keys, in, out, Sum(), detail::ValueOf<In>{}, n, equal, stream);
    }
};

}  // namespace cub
