// DeviceHistogram, DeviceFor, DeviceTransform and DeviceAdjacentDifference, which handle each element alone.
#pragma once

#include "device_calls.hpp"

namespace cub::detail {

// Each gives a sample's bin, or -1.

template <class Level>
struct EvenBins {
    int count;
    Level lowest, end;

    template <class Sample>
    Index operator()(Sample given) const {
        using T = std::common_type_t<Level, Sample>;
        const T sample = T(given), low = T(lowest), high = T(end);
        if (!(sample >= low && sample < high)) return -1;
        if constexpr (std::is_integral_v<T>) {
            using Wide = std::conditional_t<(sizeof(T) < 8), unsigned long long, unsigned __int128>;
            return Index(Wide(0ull + sample - low) * Wide(count) / Wide(0ull + high - low));
        } else {
            return std::min<Index>(Index((sample - low) * (T(count) / (high - low))), count - 1);
        }
    }
};

template <class Level>
struct ListedBins {
    int count;
    const Level* levels;

    template <class Sample>
    Index operator()(Sample sample) const {
        thrust::less<Level> order;
        const Index above =
            algorithms::bisect<algorithms::Sought::upper_bound>(levels, count + 1, Level(sample), order);
        return above > count ? -1 : above - 1;
    }
};

template <class Counter>
struct CountIn {
    Counter* counters;

    void operator()(Index bin) const {
        if (bin >= 0) atomicAdd(counters + bin, Counter(1));
    }
};

template <class In, class Counter, class Bins>
cudaError_t histogram(DECUDA_CUB_STORAGE, In in, Index n, Counter* counters, Bins bins, cudaStream_t stream) {
    return detail::run(storage, bytes, stream, [&](Parallel system) {
        thrust::detail::require_success(cudaMemsetAsync(counters, 0, bins.count * sizeof(Counter), stream));
        system.each(n, thrust::detail::call(CountIn<Counter>{counters}, thrust::detail::mapped(bins, in)));
    });
}

}  // namespace cub::detail

namespace cub {

struct DeviceHistogram {
    template <class In, class Counter, class Level>
    static cudaError_t HistogramEven(DECUDA_CUB_STORAGE, In in, Counter* counters, int levels, Level lowest, Level end,
                                     detail::Index n, DECUDA_CUB_STREAM) {
        const detail::EvenBins<Level> bins = {levels - 1, lowest, end};
        return detail::histogram(storage, bytes, in, n, counters, bins, stream);
    }

    template <class In, class Counter, class Level>
    static cudaError_t HistogramRange(DECUDA_CUB_STORAGE, In in, Counter* counters, int count, const Level* levels,
                                      detail::Index n, DECUDA_CUB_STREAM) {
        return detail::histogram(storage, bytes, in, n, counters, detail::ListedBins<Level>{count - 1, levels}, stream);
    }
};

// Each of these may also be given storage, which it does not need.
#define DECUDA_WITH_STORAGE(Name)                                         \
    template <class... Arguments>                                         \
    static cudaError_t Name(DECUDA_CUB_STORAGE, Arguments... arguments) { \
        return storage ? Name(arguments...) : (bytes = 1, cudaSuccess);   \
    }

struct DeviceFor {
    template <class In, class Function, class Count>
    static detail::IfCount<std::enable_if_t<!std::is_void_v<std::remove_pointer_t<In>>, Count>> ForEachN(
        In in, Count n, Function function, cudaStream_t stream = nullptr) {
        return detail::run(stream, [&](auto system) { detail::algorithms::for_each_n(system, in, n, function); });
    }

    template <class In, class Function>
    static cudaError_t ForEach(In first, In last, Function function, cudaStream_t stream = nullptr) {
        return ForEachN(first, last - first, function, stream);
    }

    template <class Count, class Function>
    static detail::IfCount<Count> Bulk(Count n, Function function, cudaStream_t stream = nullptr) {
        return ForEachN(thrust::counting_iterator<Count>(0), n, function, stream);
    }

    DECUDA_WITH_STORAGE(ForEachN)
    DECUDA_WITH_STORAGE(ForEach)
    DECUDA_WITH_STORAGE(Bulk)
};

struct DeviceTransform {
    template <class In, class Out, class Function>
    static detail::IfIterator<In> Transform(In in, Out out, detail::Index n, Function function,
                                            cudaStream_t stream = nullptr) {
        return detail::run(stream,
                           [&](auto system) { detail::algorithms::transform(system, in, in + n, out, function); });
    }

    template <class... Ins, class Out, class Function>
    static cudaError_t Transform(std::tuple<Ins...> ins, Out out, detail::Index n, Function function,
                                 cudaStream_t stream = nullptr) {
        return Transform(thrust::make_zip_iterator(ins), out, n, thrust::make_zip_function(function), stream);
    }
};

#undef DECUDA_WITH_STORAGE

struct DeviceAdjacentDifference {
    template <class In, class Out, class Operation = Difference>
    static cudaError_t SubtractLeftCopy(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, Operation operation = {},
                                        DECUDA_CUB_STREAM) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            detail::algorithms::adjacent_difference(system, in, in + n, out, operation);
        });
    }

    template <class In, class Out, class Operation = Difference>
    static cudaError_t SubtractRightCopy(DECUDA_CUB_STORAGE, In in, Out out, detail::Index n, Operation operation = {},
                                         DECUDA_CUB_STREAM) {
        return SubtractLeftCopy(storage, bytes, thrust::make_reverse_iterator(in + n),
                                thrust::make_reverse_iterator(out + n), n, operation, stream);
    }

    template <class Data, class Operation = Difference>
    static cudaError_t SubtractLeft(DECUDA_CUB_STORAGE, Data data, detail::Index n, Operation operation = {},
                                    DECUDA_CUB_STREAM) {
        return SubtractLeftCopy(storage, bytes, data, data, n, operation, stream);
    }

    template <class Data, class Operation = Difference>
    static cudaError_t SubtractRight(DECUDA_CUB_STORAGE, Data data, detail::Index n, Operation operation = {},
                                     DECUDA_CUB_STREAM) {
        return SubtractRightCopy(storage, bytes, data, data, n, operation, stream);
    }
};

}  // namespace cub
