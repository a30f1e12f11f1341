// CUB's algorithms over whole arrays, on our Thrust, and its classes for warps and blocks.
// Stands in for <cub/*>
#pragma once

#include "../thrust/all.hpp"
#include "../../device/cub/all.hpp"

namespace cub::detail {

using thrust::detail::Index, thrust::detail::Parallel, thrust::detail::ValueOf;

// A call with no storage only asks how much it needs. Ours allocate their own.
template <class Work>
cudaError_t run(void* storage, size_t& bytes, cudaStream_t stream, Work work) {
    if (!storage) return bytes = 1, cudaSuccess;
    try {
        return work(Parallel{stream}), cudaSuccess;
    } catch (const std::bad_alloc&) {
        return cudaErrorMemoryAllocation;
    } catch (const std::system_error&) {
        return cudaPeekAtLastError();
    }
}

}  // namespace cub::detail

namespace cub {

template <class T, class = void> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class = void> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class, class Function, class In, class = void> using TransformInputIterator = thrust::transform_iterator<Function, In>;

struct DeviceReduce {
    template <class In, class Out, class Operation, class T>
    static cudaError_t Reduce(void* storage, size_t& bytes, In in, Out out, detail::Index n, Operation operation, T start,
                              cudaStream_t stream = nullptr) {
        using Total = std::decay_t<std::invoke_result_t<Operation&, T, detail::ValueOf<In>>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            thrust::fill_n(system, out, 1, thrust::reduce(system, in, in + n, Total(start), operation));
        });
    }

    template <class In, class Out>
    static cudaError_t Sum(void* storage, size_t& bytes, In in, Out out, detail::Index n, cudaStream_t stream = nullptr) {
        return Reduce(storage, bytes, in, out, n, cub::Sum(), detail::ValueOf<Out>{}, stream);
    }

    template <class In, class Out>
    static cudaError_t Min(void* storage, size_t& bytes, In in, Out out, detail::Index n, cudaStream_t stream = nullptr) {
        return Reduce(storage, bytes, in, out, n, cub::Min(), limits<In>::max(), stream);
    }

    template <class In, class Out>
    static cudaError_t Max(void* storage, size_t& bytes, In in, Out out, detail::Index n, cudaStream_t stream = nullptr) {
        return Reduce(storage, bytes, in, out, n, cub::Max(), limits<In>::lowest(), stream);
    }

private:
    template <class In>
    struct limits : std::numeric_limits<detail::ValueOf<In>> {
        static_assert(limits::is_specialized, "decuda: the limits of this type are unknown; use DeviceReduce::Reduce");
    };
};

struct DeviceScan {
    template <class In, class Out, class Operation>
    static cudaError_t InclusiveScan(void* storage, size_t& bytes, In in, Out out, Operation operation, detail::Index n,
                                     cudaStream_t stream = nullptr) {
        using T = detail::ValueOf<In>;
        const auto widen = [](T value) -> std::decay_t<std::invoke_result_t<Operation&, T, T>> { return value; };
        return detail::run(storage, bytes, stream, [&](auto system) {
            thrust::transform_inclusive_scan(system, in, in + n, out, widen, operation);
        });
    }

    template <class In, class Out, class Operation, class T>
    static cudaError_t ExclusiveScan(void* storage, size_t& bytes, In in, Out out, Operation operation, T start,
                                     detail::Index n, cudaStream_t stream = nullptr) {
        using Total = std::decay_t<std::invoke_result_t<Operation&, T, detail::ValueOf<In>>>;
        return detail::run(storage, bytes, stream, [&](auto system) {
            thrust::exclusive_scan(system, in, in + n, out, Total(start), operation);
        });
    }

    template <class In, class Out>
    static cudaError_t InclusiveSum(void* storage, size_t& bytes, In in, Out out, detail::Index n,
                                    cudaStream_t stream = nullptr) {
        return InclusiveScan(storage, bytes, in, out, Sum(), n, stream);
    }

    template <class In, class Out>
    static cudaError_t ExclusiveSum(void* storage, size_t& bytes, In in, Out out, detail::Index n,
                                    cudaStream_t stream = nullptr) {
        return ExclusiveScan(storage, bytes, in, out, Sum(), detail::ValueOf<In>{}, n, stream);
    }
};

struct DeviceSelect {
    template <class In, class Flags, class Out, class Count>
    static cudaError_t Flagged(void* storage, size_t& bytes, In in, Flags flags, Out out, Count count, detail::Index n,
                               cudaStream_t stream = nullptr) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            thrust::fill_n(system, count, 1, thrust::copy_if(system, in, in + n, flags, out, thrust::identity<>()) - out);
        });
    }

    template <class In, class Out, class Count, class Test>
    static cudaError_t If(void* storage, size_t& bytes, In in, Out out, Count count, detail::Index n, Test test,
                          cudaStream_t stream = nullptr) {
        return Flagged(storage, bytes, in, thrust::make_transform_iterator(in, test), out, count, n, stream);
    }

    template <class In, class Out, class Count>
    static cudaError_t Unique(void* storage, size_t& bytes, In in, Out out, Count count, detail::Index n,
                              cudaStream_t stream = nullptr) {
        return detail::run(storage, bytes, stream, [&](auto system) {
            thrust::fill_n(system, count, 1, thrust::unique_copy(system, in, in + n, out) - out);
        });
    }
};

#define DECUDA_RADIX_SORTS(direction, descends)                                                                      \
    template <class Key>                                                                                             \
    static cudaError_t SortKeys##direction(void* storage, size_t& bytes, const Key* in, Key* out, detail::Index n,   \
                                           int first_bit = 0, int end_bit = 8 * sizeof(Key),                         \
                                           cudaStream_t stream = nullptr) {                                          \
        return detail::run(storage, bytes, stream, [&](auto system) {                                                \
            thrust::copy_n(system, in, n, out);                                                                      \
            thrust::stable_sort(system, out, out + n, detail::RadixOrder<descends>{first_bit, end_bit});             \
        });                                                                                                          \
    }                                                                                                                \
    template <class Key, class Value>                                                                                \
    static cudaError_t SortPairs##direction(void* storage, size_t& bytes, const Key* in, Key* out,                   \
                                            const Value* values_in, Value* values, detail::Index n, int first_bit = 0, \
                                            int end_bit = 8 * sizeof(Key), cudaStream_t stream = nullptr) {          \
        return detail::run(storage, bytes, stream, [&](auto system) {                                                \
            thrust::copy_n(system, in, n, out);                                                                      \
            thrust::copy_n(system, values_in, n, values);                                                            \
            thrust::stable_sort_by_key(system, out, out + n, values, detail::RadixOrder<descends>{first_bit, end_bit}); \
        });                                                                                                          \
    }

struct DeviceRadixSort {
    DECUDA_RADIX_SORTS(, false)
    DECUDA_RADIX_SORTS(Descending, true)
};

#undef DECUDA_RADIX_SORTS

}  // namespace cub
