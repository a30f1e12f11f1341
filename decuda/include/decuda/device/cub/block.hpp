// CUB's reductions, scans and histograms within a block. The choice of algorithm changes no result.
#pragma once

#include "warp.hpp"

namespace cub::detail {

// A block as a row of warps, the last of which may be short. A cell for each holds its total.
template <class T, int Threads>
class Warps : public Collective<Cells<T, (Threads + 31) / 32 + 1>> {
public:
    using Warps::Collective::Collective;

protected:
    static constexpr int count = (Threads + 31) / 32;

    __device__ T& total_of(int warp) { return this->storage_[warp]; }
    __device__ T& spare() { return total_of(count); }

    template <class Operation>
    __device__ T total_of_first(int warps, Operation operation) {
        T total = total_of(0);
        for (int warp = 1; warp < warps; ++warp) total = operation(total, total_of(warp));
        return total;
    }
};

// A thread's items: an array, or one value.
template <class T> __device__ T& item_of(T& one, int) { return one; }
template <class T, size_t Count> __device__ T& item_of(T (&many)[Count], int index) { return many[index]; }
template <class Items> inline constexpr int item_count = std::is_array_v<Items> ? std::extent_v<Items> : 1;

template <class T, class Items, class Operation>
__device__ T total_of_items(const Items& items, Operation operation) {
    T total = item_of(items, 0);
    for (int item = 1; item < item_count<Items>; ++item) total = operation(total, item_of(items, item));
    return total;
}

}  // namespace cub::detail

namespace cub {

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS,
                            BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

// As in CUB, only the first thread gets the result.
template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1, int = 0>
class BlockReduce : public detail::Warps<T, X * Y * Z> {
    static constexpr int threads = X * Y * Z;

public:
    using BlockReduce::Warps::Warps;

    template <class Operation>
    __device__ T Reduce(T input, Operation operation, int valid = threads) {
        const int thread = detail::Block<threads>::rank(), count = min(valid, threads);
        input = detail::Lanes<32>::reduce(input, operation, count - thread / 32 * 32);
        if (thread % 32 == 0) this->total_of(thread / 32) = input;
        __syncthreads();
        if (thread == 0) input = this->total_of_first((count + 31) / 32, operation);
        __syncthreads();  // programs also reuse the storage without the barrier that CUB asks for
        return input;
    }

    template <int Count, class Operation>
    __device__ T Reduce(T (&inputs)[Count], Operation operation) {
        return Reduce(detail::total_of_items<T>(inputs, operation), operation);
    }

    __device__ T Sum(T input, int valid = threads) { return Reduce(input, cub::Sum(), valid); }
    template <int Count> __device__ T Sum(T (&inputs)[Count]) { return Reduce(inputs, cub::Sum()); }
};

// Inputs and outputs are single values or arrays. A last argument may receive the block's total, or be a
// function that takes the total and returns what precedes the block.
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1, int = 0>
class BlockScan : public detail::Warps<T, X * Y * Z> {
    static constexpr int threads = X * Y * Z;
    template <class Operation> using IfOperation = std::enable_if_t<!std::is_convertible_v<Operation, T>>;

public:
    using BlockScan::Warps::Warps;

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    __device__ void InclusiveScan(const In& in, Out& out, Operation operation, Last&... last) {
        scan<true>(in, out, {T(detail::item_of(in, 0)), false}, operation, last...);
    }

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    __device__ void InclusiveScan(const In& in, Out& out, T start, Operation operation, Last&... last) {
        scan<true>(in, out, {start, true}, operation, last...);
    }

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    __device__ void ExclusiveScan(const In& in, Out& out, Operation operation, Last&... last) {
        scan<false>(in, out, {T(detail::item_of(in, 0)), false}, operation, last...);
    }

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    __device__ void ExclusiveScan(const In& in, Out& out, T start, Operation operation, Last&... last) {
        scan<false>(in, out, {start, true}, operation, last...);
    }

    template <class In, class Out, class... Last>
    __device__ void InclusiveSum(const In& in, Out& out, Last&... last) { InclusiveScan(in, out, Sum(), last...); }

    template <class In, class Out, class... Last>
    __device__ void ExclusiveSum(const In& in, Out& out, Last&... last) { ExclusiveScan(in, out, T{}, Sum(), last...); }

private:
    // The total of what precedes an item.
    struct Prefix {
        T value;
        bool exists;

        template <class Operation>
        __device__ void append(T next, Operation operation) {
            if (exists) next = operation(value, next);
            value = next;
            exists = true;
        }
    };

    template <bool IsInclusive, class In, class Out, class Operation, class... Last>
    __device__ void scan(const In& in, Out& out, Prefix prefix, Operation operation, Last&... last) {
        const int thread = detail::Block<threads>::rank();
        const T of_warp = detail::Lanes<32>::scan(detail::total_of_items<T>(in, operation), operation);
        const T of_lanes_below = detail::Lanes<32>::previous(of_warp);
        if (thread % 32 == 31 || thread == threads - 1) this->total_of(thread / 32) = of_warp;
        __syncthreads();
        (hand_over(this->total_of_first(this->count, operation), last, prefix), ...);
        if (thread >= 32) prefix.append(this->total_of_first(thread / 32, operation), operation);
        if (thread % 32 > 0) prefix.append(of_lanes_below, operation);
        __syncthreads();

        for (int item = 0; item < detail::item_count<Out>; ++item) {
            const T exclusive = prefix.value;
            prefix.append(detail::item_of(in, item), operation);
            detail::item_of(out, item) = IsInclusive ? prefix.value : exclusive;
        }
    }

    __device__ void hand_over(T total, T& wanted, Prefix&) { wanted = total; }

    // As in CUB, the first warp calls it, and the first thread's answer counts.
    template <class Callback>
    __device__ void hand_over(T total, Callback& prefix_for, Prefix& prefix) {
        const int thread = detail::Block<threads>::rank();
        if (thread < 32) total = prefix_for(total);
        if (thread == 0) this->spare() = total;
        __syncthreads();
        prefix = {this->spare(), true};
    }
};

template <class T, int X, int Count, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT, int Y = 1, int Z = 1,
    int = 0>
struct BlockHistogram : detail::Storageless {
    using Storageless::Storageless;

    template <class Counter>
    __device__ void InitHistogram(Counter* counts) {
        for (int bin = detail::Block<X * Y * Z>::rank(); bin < Bins; bin += X * Y * Z) counts[bin] = 0;
    }

    template <class Counter>
    __device__ void Composite(T (&items)[Count], Counter* counts) {
        __syncthreads();
        for (int item = 0; item < Count; ++item) atomicAdd(&counts[items[item]], Counter(1));
        __syncthreads();
    }

    template <class Counter>
    __device__ void Histogram(T (&items)[Count], Counter* counts) {
        InitHistogram(counts);
        Composite(items, counts);
    }
};

}  // namespace cub
