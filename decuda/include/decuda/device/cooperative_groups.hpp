// Cooperative groups: grids, blocks, tiles and coalesced groups.
// Stands in for <cooperative_groups.h>
// Stands in for <cooperative_groups/reduce.h>
// Stands in for <cooperative_groups/scan.h>
// Stands in for <cooperative_groups/memcpy_async.h>
#pragma once

#include <type_traits>

#include "large_tiles.hpp"

#ifndef DECUDA_TARGET_HIP
namespace decuda {
__device__ inline unsigned* grid_arrivals() {
    static unsigned arrivals;
    return &arrivals;
}
}  // namespace decuda
#endif

namespace cooperative_groups {

// Any group of one block: the whole block, or some lanes of one warp.
class thread_group {
public:
    __device__ thread_group(unsigned lanes, unsigned rank, unsigned size) : lanes_(lanes), rank_(rank), size_(size) {}

    __device__ unsigned thread_rank() const { return rank_; }
    __device__ unsigned num_threads() const { return size_; }
    __device__ unsigned size() const { return size_; }
    __device__ unsigned lanes() const { return lanes_; }  // none for a block

    __device__ void sync() const {
        if (lanes_) __syncwarp(lanes_);
        else __syncthreads();
    }

private:
    unsigned lanes_, rank_, size_;
};

// A barrier in two steps does all its work in the second.
template <class Group>
struct split_barrier {
    struct arrival_token {};

    __device__ static arrival_token barrier_arrive() { return {}; }
    __device__ static void barrier_wait(arrival_token = {}) { Group::sync(); }
};

class thread_block : public thread_group, public split_barrier<thread_block> {
public:
    __device__ thread_block() : thread_group(0, thread_rank(), size()) {}

    __device__ static void sync() { __syncthreads(); }
    __device__ static unsigned thread_rank() { return decuda::rank_in_block(); }
    __device__ static unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
    __device__ static unsigned size() { return num_threads(); }
    __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    __device__ static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
    __device__ static dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
    __device__ static dim3 group_dim() { return dim_threads(); }
};

class grid_group : public split_barrier<grid_group> {
public:
#ifdef DECUDA_TARGET_HIP
    __device__ static bool is_valid() { return __ockl_grid_is_valid(); }
    __device__ static void sync() { __ockl_grid_sync(); }
#else
    __device__ static bool is_valid() { return true; }  // blocks can wait for each other in any launch
    __device__ static void sync() {
        __syncthreads();
        if (thread_block::thread_rank() == 0) {
            // The steps of all blocks add up to a change of the highest bit alone.
            const unsigned step = block_rank() == 0 ? 0x80000001u - unsigned(num_blocks()) : 1;
            __threadfence();
            const unsigned before = atomicAdd(decuda::grid_arrivals(), step);
            while (int(atomicAdd(decuda::grid_arrivals(), 0u) ^ before) >= 0) {}
            __threadfence();
        }
        __syncthreads();
    }
#endif
    __device__ static dim3 block_index() { return thread_block::group_index(); }
    __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
    __device__ static dim3 group_dim() { return dim_blocks(); }
    __device__ static dim3 dim_threads() {
        return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
    }
    __device__ static dim3 thread_index() {
        return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z);
    }
    __device__ static unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
    __device__ static unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
    __device__ static unsigned long long size() { return num_threads(); }

    __device__ static unsigned long long block_rank() {
        return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    }
    __device__ static unsigned long long thread_rank() {
        return block_rank() * thread_block::size() + thread_block::thread_rank();
    }
};

// Any set of lanes of one warp, ranked in lane order.
class coalesced_group : public thread_group {
public:
    __device__ explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0, unsigned meta_size = 1)
        : thread_group(lanes, __popc(lanes & decuda::lanes_below()), __popc(lanes)),
          meta_rank_(meta_rank),
          meta_size_(meta_size) {}

    __device__ unsigned meta_group_rank() const { return meta_rank_; }
    __device__ unsigned meta_group_size() const { return meta_size_; }
    __device__ void sync() const { __syncwarp(lanes()); }

    __device__ int any(int predicate) const { return __any_sync(lanes(), predicate); }
    __device__ int all(int predicate) const { return __all_sync(lanes(), predicate); }
    __device__ unsigned ballot(int predicate) const { return ranks_of(__ballot_sync(lanes(), predicate)); }

    template <class T>
    __device__ T shfl(T value, unsigned rank) const {
        return decuda::read_lane(lanes(), value, decuda::nth_lane(lanes(), rank));
    }
    template <class T>
    __device__ T shfl_up(T value, unsigned delta) const {
        return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
    }
    template <class T>
    __device__ T shfl_down(T value, unsigned delta) const {
        return shfl(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
    }
    template <class T>
    __device__ unsigned match_any(T value) const { return ranks_of(decuda::matching_lanes(lanes(), value)); }

    template <class T>
    __device__ unsigned match_all(T value, int& all_match) const {
        const unsigned matches = match_any(value);
        all_match = unsigned(__popc(matches)) == size();
        return all_match ? matches : 0;
    }

private:
    // From one bit per lane to one bit per member.
    __device__ unsigned ranks_of(unsigned some_lanes) const {
        unsigned ranks = 0, rank = 0;
        for (int lane = 0; lane < 32; ++lane)
            if (lanes() >> lane & 1) ranks |= (some_lanes >> lane & 1) << rank++;
        return ranks;
    }

    unsigned meta_rank_, meta_size_;
};

// Adjacent lanes, so ranks need no counting of bits.
template <unsigned Size>
class lane_tile : public coalesced_group {
public:
    __device__ lane_tile(unsigned meta_rank, unsigned meta_size)
        : coalesced_group(0xffffffffu >> (32 - Size) << first_lane(), meta_rank, meta_size) {}

    __host__ __device__ static constexpr unsigned num_threads() { return Size; }
    __host__ __device__ static constexpr unsigned size() { return Size; }
    __device__ static unsigned thread_rank() { return decuda::rank_in_block() % Size; }

    __device__ unsigned ballot(int predicate) const { return __ballot_sync(lanes(), predicate) >> first_lane(); }

    template <class T>
    __device__ T shfl(T value, int rank) const {
        return decuda::read_lane(lanes(), value, int(first_lane() + unsigned(rank) % Size));
    }
    template <class T>
    __device__ T shfl_up(T value, unsigned delta) const {
        return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
    }
    template <class T>
    __device__ T shfl_down(T value, unsigned delta) const {
        return shfl(value, delta < Size - thread_rank() ? thread_rank() + delta : thread_rank());
    }
    template <class T>
    __device__ T shfl_xor(T value, unsigned flipped) const { return shfl(value, thread_rank() ^ flipped); }

private:
    __device__ static unsigned first_lane() { return decuda::lane() / Size * Size; }
};

template <unsigned Size>
class warp_tile {
    using Warps = decuda::LargeTile<Size>;

public:
    __device__ warp_tile(unsigned meta_rank, unsigned meta_size) : meta_rank_(meta_rank), meta_size_(meta_size) {}

    __host__ __device__ static constexpr unsigned num_threads() { return Size; }
    __host__ __device__ static constexpr unsigned size() { return Size; }
    __device__ static unsigned thread_rank() { return decuda::rank_in_block() % Size; }
    __device__ unsigned meta_group_rank() const { return meta_rank_; }
    __device__ unsigned meta_group_size() const { return meta_size_; }
    __device__ static void sync() { Warps::sync(); }

    __device__ int any(int predicate) const {
        return Warps::combine(__any_sync(0xffffffffu, predicate), 0, 0, Warps::warps, [](int a, int b) {
            return a | b;
        });
    }
    __device__ int all(int predicate) const { return !any(!predicate); }

    // As in CUDA, all threads must name the same one.
    template <class T>
    __device__ T shfl(T value, unsigned rank) const {
        return Warps::combine(value, rank % 32, rank % Size / 32, 0, [](T only, T) { return only; });
    }

private:
    unsigned meta_rank_, meta_size_;
};

template <unsigned Size>
using tile_of_size = typename std::conditional<Size <= 32, lane_tile<Size>, warp_tile<Size>>::type;

template <unsigned Size, class Parent = void>
class thread_block_tile : public tile_of_size<Size> {
    static_assert(Size >= 1 && Size <= 1024 && (Size & (Size - 1)) == 0, "a tile's size is a power of two");

public:
    __device__ thread_block_tile(unsigned meta_rank, unsigned meta_size) : tile_of_size<Size>(meta_rank, meta_size) {}

    template <class OtherParent>
    __device__ thread_block_tile(const thread_block_tile<Size, OtherParent>& tile) : tile_of_size<Size>(tile) {}
};

// Large tiles bring their own memory.
template <unsigned MostThreads = 1024>
struct block_tile_memory {};

template <unsigned MostThreads>
__device__ inline thread_block this_thread_block(block_tile_memory<MostThreads>&) { return thread_block(); }

__device__ inline thread_block this_thread_block() { return thread_block(); }
__device__ inline grid_group this_grid() { return grid_group(); }
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
__device__ inline thread_block_tile<1> this_thread() { return thread_block_tile<1>(0, 1); }

template <unsigned Size, class Parent>
__device__ inline thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
    if (Size > 32 && std::is_same<Parent, thread_block>::value) decuda::LargeTile<Size>::prepare();
    return thread_block_tile<Size, Parent>(parent.thread_rank() / Size, (parent.size() + Size - 1) / Size);
}

__device__ inline coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
    const unsigned tile = parent.thread_rank() / size, rest = parent.size() - tile * size;
    // The tile starts at this rank among the candidates, which for a block are all lanes of the warp.
    const unsigned candidates = parent.lanes() ? parent.lanes() : 0xffffffffu, first = tile * size % 32;
    const int low = decuda::nth_lane(candidates, first);
    const int high = decuda::nth_lane(candidates, first + (rest < size ? rest : size) - 1);
    return coalesced_group(candidates & 0xffffffffu << low & 0xffffffffu >> (31 - high), tile,
                           (parent.size() + size - 1) / size);
}

__device__ inline coalesced_group binary_partition(const coalesced_group& parent, bool side) {
    const unsigned chosen = __ballot_sync(parent.lanes(), side);
    const bool split = chosen != 0 && chosen != parent.lanes();
    return coalesced_group(side ? chosen : parent.lanes() & ~chosen, split && side, split ? 2 : 1);
}

template <class Label>
__device__ inline coalesced_group labeled_partition(const coalesced_group& parent, Label label) {
    const unsigned peers = decuda::matching_lanes(parent.lanes(), label), leader = peers & (0 - peers);
    const unsigned leaders = __ballot_sync(parent.lanes(), leader == 1u << decuda::lane());
    return coalesced_group(peers, __popc(leaders & (leader - 1)), __popc(leaders));
}

template <class Group> __device__ inline void sync(const Group& group) { group.sync(); }
template <class Group> __device__ inline void synchronize(const Group& group) { group.sync(); }
template <class Group> __device__ inline auto thread_rank(const Group& group) { return group.thread_rank(); }
template <class Group> __device__ inline auto group_size(const Group& group) { return group.size(); }

#define DECUDA_OPERATION(name, expression)                                   \
    template <class T>                                                       \
    struct name {                                                            \
        __device__ T operator()(T a, T b) const { return expression; }       \
    };

DECUDA_OPERATION(plus, a + b)
DECUDA_OPERATION(less, b < a ? b : a)
DECUDA_OPERATION(greater, a < b ? b : a)
DECUDA_OPERATION(bit_and, a & b)
DECUDA_OPERATION(bit_or, a | b)
DECUDA_OPERATION(bit_xor, a ^ b)

#undef DECUDA_OPERATION

template <class T, class Operation>
__device__ inline T reduce(const coalesced_group& group, T value, Operation operation) {
    return decuda::reduce_lanes(group.lanes(), value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline T reduce(const lane_tile<Size>& tile, T value, Operation operation) {
    for (unsigned flipped = Size / 2; flipped > 0; flipped /= 2)
        value = operation(value, tile.shfl_xor(value, flipped));
    return value;
}

template <unsigned Size, class T, class Operation>
__device__ inline T reduce(const warp_tile<Size>&, T value, Operation operation) {
    return decuda::LargeTile<Size>::combine(reduce(lane_tile<32>(0, 1), value, operation), 0, 0, Size / 32, operation);
}

namespace details {

template <class T>
struct scanned {
    T inclusive, exclusive;  // the first thread has no exclusive total
};

template <class Group, class T, class Operation>
__device__ inline scanned<T> scan_lanes(const Group& group, T value, Operation operation) {
    for (unsigned delta = 1; delta < 32; delta *= 2) {
        const T before = group.shfl_up(value, delta);
        if (delta <= group.thread_rank()) value = operation(value, before);
    }
    return {value, group.shfl_up(value, 1)};
}

template <class T, class Operation>
__device__ inline scanned<T> scan(const coalesced_group& group, T value, Operation operation) {
    return scan_lanes(group, value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline scanned<T> scan(const lane_tile<Size>& tile, T value, Operation operation) {
    return scan_lanes(tile, value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline scanned<T> scan(const warp_tile<Size>& tile, T value, Operation operation) {
    const scanned<T> own = scan_lanes(lane_tile<32>(0, 1), value, operation);
    const T before = decuda::LargeTile<Size>::combine(own.inclusive, 31, 0, tile.thread_rank() / 32, operation);
    if (tile.thread_rank() < 32) return own;
    return {operation(before, own.inclusive), decuda::lane() == 0 ? before : T(operation(before, own.exclusive))};
}

// Combines a value with a cuda::atomic or cuda::atomic_ref, and returns the old one.
template <class Atomic, class T, class Operation>
__device__ inline T fetch_and_apply(Atomic& total, T value, Operation operation) {
    T old = total.load();
    while (!total.compare_exchange_strong(old, operation(old, value))) {}
    return old;
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline T start_of_group(const Group& group, Atomic& total, T inclusive, Operation operation) {
    if (group.thread_rank() == group.size() - 1) inclusive = fetch_and_apply(total, inclusive, operation);
    return group.shfl(inclusive, group.size() - 1);
}

}  // namespace details

template <class Group, class T, class Operation = plus<T>>
__device__ inline T inclusive_scan(const Group& group, T value, Operation operation = Operation()) {
    return details::scan(group, value, operation).inclusive;
}

template <class Group, class T, class Operation = plus<T>>
__device__ inline T exclusive_scan(const Group& group, T value, Operation operation = Operation()) {
    const T before = details::scan(group, value, operation).exclusive;
    return group.thread_rank() == 0 ? T() : before;
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ inline T inclusive_scan_update(const Group& group, Atomic&& total, T value,
    Operation operation = Operation()) {
    const T own = inclusive_scan(group, value, operation);
    return operation(details::start_of_group(group, total, own, operation), own);
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ inline T exclusive_scan_update(const Group& group, Atomic&& total, T value,
    Operation operation = Operation()) {
    const details::scanned<T> own = details::scan(group, value, operation);
    const T start = details::start_of_group(group, total, own.inclusive, operation);
    return group.thread_rank() == 0 ? start : T(operation(start, own.exclusive));
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline void reduce_update_async(const Group& group, Atomic&& total, T value, Operation operation) {
    value = reduce(group, value, operation);
    if (group.thread_rank() == 0) details::fetch_and_apply(total, value, operation);
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline void reduce_store_async(const Group& group, Atomic&& total, T value, Operation operation) {
    value = reduce(group, value, operation);
    if (group.thread_rank() == 0) total = value;
}

template <class Group, class Stored, class T, class Operation>
__device__ inline void reduce_store_async(const Group& group, Stored* total, T value, Operation operation) {
    reduce_store_async(group, *total, value, operation);
}

template <class Group, class Function, class... Arguments>
__device__ inline void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
    if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ inline auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) {
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type result{};
    if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
    return group.shfl(result, 0);
}

// The copy is made at once, so waiting for it is only waiting for the other threads.
template <class Group, class T>
__device__ inline void memcpy_async(const Group& group, T* to, const T* from, unsigned long long bytes) {
    for (unsigned long long i = group.thread_rank(); i < bytes; i += group.size())
        ((char*)to)[i] = ((const char*)from)[i];
}

template <class Group, class T>
__device__ inline void memcpy_async(const Group& group, T* to, unsigned long long room, const T* from,
                                    unsigned long long count) {
    memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}

template <class Group> __device__ inline void wait(const Group& group) { group.sync(); }
template <unsigned Stages, class Group> __device__ inline void wait_prior(const Group& group) { group.sync(); }

}  // namespace cooperative_groups
