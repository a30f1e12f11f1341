// CUB's loads, stores, reductions and scans within a block. The choice of algorithm changes no result.
// Stands in for <cub/block/block_load.cuh> <cub/block/block_store.cuh>
// Stands in for <cub/block/block_reduce.cuh> <cub/block/block_scan.cuh>
#pragma once

#include <optional>

#include "warp.hpp"

namespace cub::detail {

// A block as a row of warps, the last of which may be short.
template <class T, int Threads>
struct Warps {
    static constexpr int count = (Threads + 31) / 32;

    // In shared memory, or in a union there, so it has no constructor.
    decuda::Bytes<sizeof(T), alignof(T)> cells[count + 1];

    static int thread() { return int(decuda::rank_in_block()); }
    T& total_of(int warp) { return reinterpret_cast<T&>(cells[warp]); }
    T& prefix() { return total_of(count); }

    template <class Operation>
    T total_of_first(int warps, Operation operation) {
        T total = total_of(0);
        for (int warp = 1; warp < warps; ++warp) total = operation(total, total_of(warp));
        return total;
    }
};

// A thread's items: an array, or one value.
template <class T> T* items(T& one) { return &one; }
template <class T, size_t Count> T* items(T (&many)[Count]) { return many; }
template <class Items> inline constexpr int item_count = std::max<int>(std::extent_v<Items>, 1);

template <int Threads, int Count, bool IsStriped>
int position_of(int item) {
    const int thread = int(decuda::rank_in_block());
    return IsStriped ? item * Threads + thread : thread * Count + item;
}

}  // namespace cub::detail

namespace cub {

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockLoadAlgorithm {
    BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
    BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};

template <class T, int X, int Count, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1, int = 0>
struct BlockLoad {
    struct TempStorage {};

    BlockLoad() = default;
    explicit BlockLoad(TempStorage&) {}

    // Items from `valid` on stay as they are, or take the fallback if there is one.
    template <class In, class... Fallback>
    void Load(In in, T (&items)[Count], int valid = X * Y * Z * Count, Fallback... fallback) {
        for (int item = 0; item < Count; ++item) {
            const int position = detail::position_of<X * Y * Z, Count, Algorithm == BLOCK_LOAD_STRIPED>(item);
            if (position < valid) items[item] = in[position];
            else ((items[item] = fallback), ...);
        }
    }
};

template <class T, int X, int Count, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1, int = 0>
struct BlockStore {
    struct TempStorage {};

    BlockStore() = default;
    explicit BlockStore(TempStorage&) {}

    template <class Out>
    void Store(Out out, T (&items)[Count], int valid = X * Y * Z * Count) {
        for (int item = 0; item < Count; ++item) {
            const int position = detail::position_of<X * Y * Z, Count, Algorithm == BLOCK_STORE_STRIPED>(item);
            if (position < valid) out[position] = items[item];
        }
    }
};

// As in CUB, only the first thread gets the result.
template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1, int = 0>
class BlockReduce {
    static constexpr int threads = X * Y * Z;

public:
    using TempStorage = detail::Warps<T, threads>;

    BlockReduce() : warps_(decuda::shared<TempStorage>([] {})) {}
    explicit BlockReduce(TempStorage& storage) : warps_(storage) {}

    template <class Operation>
    T Reduce(T input, Operation operation, int valid = threads) {
        const int thread = warps_.thread(), count = min(valid, threads);
        input = detail::Lanes<32>::reduce(input, operation, count - thread / 32 * 32);
        if (thread % 32 == 0) warps_.total_of(thread / 32) = input;
        __syncthreads();
        if (thread == 0) input = warps_.total_of_first((count + 31) / 32, operation);
        __syncthreads();  // programs reuse the storage without the barrier that CUB asks for
        return input;
    }

    template <int Count, class Operation>
    T Reduce(T (&inputs)[Count], Operation operation) {
        T total = inputs[0];
        for (int item = 1; item < Count; ++item) total = operation(total, inputs[item]);
        return Reduce(total, operation);
    }

    T Sum(T input, int valid = threads) { return Reduce(input, cub::Sum(), valid); }
    template <int Count> T Sum(T (&inputs)[Count]) { return Reduce(inputs, cub::Sum()); }

private:
    TempStorage& warps_;
};

// Inputs and outputs are single values or arrays. A last argument may receive the block's total, or be a
// function that takes the total and returns what precedes the block.
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1, int = 0>
class BlockScan {
    static constexpr int threads = X * Y * Z;
    template <class Operation> using IfOperation = std::enable_if_t<!std::is_convertible_v<Operation, T>>;

public:
    using TempStorage = detail::Warps<T, threads>;

    BlockScan() : warps_(decuda::shared<TempStorage>([] {})) {}
    explicit BlockScan(TempStorage& storage) : warps_(storage) {}

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    void InclusiveScan(const In& in, Out& out, Operation operation, Last&... last) {
        scan<true>(in, out, std::nullopt, operation, last...);
    }

    template <class In, class Out, class Operation, class... Last, class = IfOperation<Operation>>
    void ExclusiveScan(const In& in, Out& out, Operation operation, Last&... last) {
        scan<false>(in, out, std::nullopt, operation, last...);
    }

    template <class In, class Out, class Operation, class... Last>
    void ExclusiveScan(const In& in, Out& out, T start, Operation operation, Last&... last) {
        scan<false>(in, out, start, operation, last...);
    }

    template <class In, class Out, class... Last>
    void InclusiveSum(const In& in, Out& out, Last&... last) { scan<true>(in, out, std::nullopt, Sum(), last...); }

    template <class In, class Out, class... Last>
    void ExclusiveSum(const In& in, Out& out, Last&... last) { scan<false>(in, out, T{}, Sum(), last...); }

private:
    template <bool IsInclusive, class In, class Out, class Operation, class... Last>
    void scan(const In& in, Out& out, std::optional<T> before, Operation operation, Last&... last) {
        const auto append = [&](T value) { before = before ? T(operation(*before, value)) : value; };
        const int thread = warps_.thread();
        T own = detail::items(in)[0];
        for (int item = 1; item < detail::item_count<Out>; ++item) own = operation(own, detail::items(in)[item]);

        own = detail::Lanes<32>::scan(own, operation);
        const T of_lanes_below = detail::Lanes<32>::previous(own);
        if (thread % 32 == 31 || thread == threads - 1) warps_.total_of(thread / 32) = own;
        __syncthreads();
        (hand_over(warps_.total_of_first(warps_.count, operation), last, before), ...);
        if (thread >= 32) append(warps_.total_of_first(thread / 32, operation));
        if (thread % 32 > 0) append(of_lanes_below);
        __syncthreads();

        for (int item = 0; item < detail::item_count<Out>; ++item) {
            const T value = detail::items(in)[item], exclusive = before.value_or(value);
            append(value);
            detail::items(out)[item] = IsInclusive ? *before : exclusive;
        }
    }

    void hand_over(T total, T& wanted, std::optional<T>&) { wanted = total; }

    // As in CUB, the first warp calls it, and the first thread's answer counts.
    template <class Callback>
    void hand_over(T total, Callback& prefix_for, std::optional<T>& before) {
        if (warps_.thread() < 32) total = prefix_for(total);
        if (warps_.thread() == 0) warps_.prefix() = total;
        __syncthreads();
        before = warps_.prefix();
    }

    TempStorage& warps_;
};

}  // namespace cub
