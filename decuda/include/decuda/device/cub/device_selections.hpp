// DeviceSelect, DevicePartition and DeviceRunLengthEncode.
#pragma once

#include "device_calls.hpp"

namespace cub {

// The forms without an output work in place.
struct DeviceSelect {
    template <class In, class Flags, class Out, class Count, class Test>
    static cudaError_t FlaggedIf(DECUDA_CUB_STORAGE, In in, Flags flags, Out out, Count count, detail::Index n,
                                 Test test, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::deliver(system, count, detail::algorithms::copy_if(system, in, in + n, flags, out, test) - out);
        });
    }

    template <class In, class Flags, class Out, class Count>
    static detail::IfIterator<Count> Flagged(DECUDA_CUB_STORAGE, In in, Flags flags, Out out, Count count,
                                             detail::Index n, DECUDA_CUB_STREAM) {
        return FlaggedIf(storage, bytes, in, flags, out, count, n, thrust::detail::As<bool>(), stream);
    }

    template <class Data, class Flags, class Count>
    static cudaError_t Flagged(DECUDA_CUB_STORAGE, Data data, Flags flags, Count count, detail::Index n,
                               DECUDA_CUB_STREAM) {
        return Flagged(storage, bytes, data, flags, data, count, n, stream);
    }

    template <class In, class Out, class Count, class Test>
    static detail::IfIterator<Count> If(DECUDA_CUB_STORAGE, In in, Out out, Count count, detail::Index n, Test test,
                                        DECUDA_CUB_STREAM) {
        return FlaggedIf(storage, bytes, in, in, out, count, n, test, stream);
    }

    template <class Data, class Count, class Test>
    static cudaError_t If(DECUDA_CUB_STORAGE, Data data, Count count, detail::Index n, Test test, DECUDA_CUB_STREAM) {
        return If(storage, bytes, data, data, count, n, test, stream);
    }

    template <class In, class Out, class Count>
    static cudaError_t Unique(DECUDA_CUB_STORAGE, In in, Out out, Count count, detail::Index n, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::deliver(system, count, detail::algorithms::unique_copy(system, in, in + n, out) - out);
        });
    }

    template <class Keys, class In, class KeysOut, class Out, class Count>
    static cudaError_t UniqueByKey(DECUDA_CUB_STORAGE, Keys keys, In in, KeysOut keys_out, Out out, Count count,
                                   detail::Index n, DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            const auto ends = detail::algorithms::unique_by_key_copy(system, keys, keys + n, in, keys_out, out);
            detail::deliver(system, count, ends.second - out);
        });
    }
};

// Those that are not chosen fill the output from its end backwards.
struct DevicePartition {
    template <class In, class Flags, class Out, class Count>
    static cudaError_t Flagged(DECUDA_CUB_STORAGE, In in, Flags flags, Out out, Count count, detail::Index n,
                               DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            const auto ends = detail::algorithms::stable_partition_copy(
                system, in, in + n, flags, out, thrust::make_reverse_iterator(out + n), thrust::detail::As<bool>());
            detail::deliver(system, count, ends.first - out);
        });
    }

    template <class In, class Out, class Count, class Test>
    static cudaError_t If(DECUDA_CUB_STORAGE, In in, Out out, Count count, detail::Index n, Test test,
                          DECUDA_CUB_STREAM) {
        return Flagged(storage, bytes, in, thrust::make_transform_iterator(in, test), out, count, n, stream);
    }
};

struct DeviceRunLengthEncode {
    template <class In, class Out, class Lengths, class Count>
    static cudaError_t Encode(DECUDA_CUB_STORAGE, In in, Out out, Lengths lengths, Count count, detail::Index n,
                              DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            const thrust::constant_iterator<detail::OutputOr<Lengths, int>> ones(1);
            const auto ends = detail::algorithms::reduce_by_key(system, in, in + n, ones, out, lengths);
            detail::deliver(system, count, ends.first - out);
        });
    }

    template <class In, class Offsets, class Lengths, class Count>
    static cudaError_t NonTrivialRuns(DECUDA_CUB_STORAGE, In in, Offsets offsets, Lengths lengths, Count count,
                                      detail::Index n, DECUDA_CUB_STREAM) {
        using namespace thrust::detail;
        return detail::run(storage, bytes, stream, [&](Parallel system) {
            const Parallel::Buffer<Index> edges(n + 1);
            Index *const begins = edges.get(), *const ends = begins + 1;
            const thrust::counting_iterator<Index> positions(0);
            const Index runs = system.compact(n, positions, run_starts(in, Equality()), begins) - begins;
            detail::deliver(system, begins + runs, n);
            const auto sizes = algorithms::collect<Index>(system, runs, mapped(Difference(), ends, begins));
            const auto is_long = negated(mapped(equals(1), sizes.get()));
            system.compact(runs, sizes.get(), is_long, lengths);
            detail::deliver(system, count, system.compact(runs, begins, is_long, offsets) - offsets);
        });
    }
};

}  // namespace cub
