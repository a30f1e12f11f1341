// CUB's loads, stores and exchanges: which thread holds which items of a tile.
#pragma once

#include <limits.h>

#include "groups.hpp"

namespace cub::detail {

// Each gives the position in the tile of a thread's item.
struct Blocked {
    __device__ static int at(int thread, int item, int count, int) { return thread * count + item; }
};

struct Striped {
    __device__ static int at(int thread, int item, int, int threads) { return item * threads + thread; }
};

struct WarpStriped {
    __device__ static int at(int thread, int item, int count, int threads) {
        return thread / 32 * 32 * count + item * min(threads, 32) + thread % 32;
    }
};

// Items from `valid` on stay as they are, or take the fallback if there is one.
template <class Arrangement, class In, class T, int Count, class... Fallback>
__device__ void load(int thread, int threads, In in, T (&items)[Count], int valid = INT_MAX, Fallback... fallback) {
    for (int item = 0; item < Count; ++item) {
        const int position = Arrangement::at(thread, item, Count, threads);
        if (position < valid) items[item] = in[position];
        else ((items[item] = fallback), ...);
    }
}

template <class Arrangement, class Out, class T, int Count>
__device__ void store(int thread, int threads, Out out, T (&items)[Count], int valid = INT_MAX) {
    for (int item = 0; item < Count; ++item) {
        const int position = Arrangement::at(thread, item, Count, threads);
        if (position < valid) out[position] = items[item];
    }
}

// `Transposes` is for the algorithms that go through shared memory in CUB. They touch memory in stripes, and
// hold a barrier, so a program may count on an order between its own accesses and theirs.
template <class Group, bool IsStriped, bool Transposes>
struct Transfer : Storageless {
    using Storageless::Storageless;
    using Arrangement = std::conditional_t<IsStriped, Striped, Blocked>;

    template <class In, class T, int Count, class... Limit>
    __device__ void Load(In in, T (&items)[Count], Limit... limit) {
        if (Transposes) Group::sync();
        load<Arrangement>(Group::rank(), Group::size, in, items, limit...);
        if (Transposes) Group::sync();
    }

    template <class Out, class T, int Count, class... Limit>
    __device__ void Store(Out out, T (&items)[Count], Limit... limit) {
        if (Transposes) Group::sync();
        store<Arrangement>(Group::rank(), Group::size, out, items, limit...);
        if (Transposes) Group::sync();
    }
};

// Sends each item to `position_of(item)` in the tile, unless that is negative, and takes the tile apart again.
template <class Group, class Arrangement, class In, class Out, int Count, class Tile, class Position>
__device__ void exchange(const In (&in)[Count], Out (&out)[Count], Tile& tile, Position position_of) {
    for (int item = 0; item < Count; ++item)
        if (const int position = position_of(item); position >= 0) tile[position] = in[item];
    Group::sync();
    for (int item = 0; item < Count; ++item) out[item] = tile[Arrangement::at(Group::rank(), item, Count, Group::size)];
    Group::sync();
}

template <class Group, class T, int Count>
class Exchange : public Collective<Cells<T, Group::size * Count>> {
public:
    using Exchange::Collective::Collective;

#define DECUDA_REARRANGE(name, From, Into)                                                                    \
    template <class Out>                                                                                      \
    __device__ void name(const T (&in)[Count], Out (&out)[Count]) {                                           \
        const auto position_of = [](int item) { return From::at(Group::rank(), item, Count, Group::size); };  \
        exchange<Group, Into>(in, out, this->storage_, position_of);                                          \
    }                                                                                                         \
    __device__ void name(T (&items)[Count]) { name(items, items); }

#define DECUDA_SCATTER(name, Into)                                                                  \
    template <class Out, class Rank>                                                                \
    __device__ void name(const T (&in)[Count], Out (&out)[Count], Rank (&ranks)[Count]) {           \
        exchange<Group, Into>(in, out, this->storage_, [&](int item) { return int(ranks[item]); }); \
    }                                                                                               \
    template <class Rank>                                                                           \
    __device__ void name(T (&items)[Count], Rank (&ranks)[Count]) { name(items, items, ranks); }

    DECUDA_REARRANGE(BlockedToStriped, Blocked, Striped)
    DECUDA_REARRANGE(StripedToBlocked, Striped, Blocked)
    DECUDA_REARRANGE(BlockedToWarpStriped, Blocked, WarpStriped)
    DECUDA_REARRANGE(WarpStripedToBlocked, WarpStriped, Blocked)
    DECUDA_SCATTER(ScatterToBlocked, Blocked)
    DECUDA_SCATTER(ScatterToStriped, Striped)
    DECUDA_SCATTER(ScatterToStripedGuarded, Striped)

#undef DECUDA_SCATTER
#undef DECUDA_REARRANGE
};

}  // namespace cub::detail

namespace cub {

#define DECUDA_DIRECT(Arrangement, threads, ...)                                                               \
    template <__VA_ARGS__ class In, class T, int Count, class... Limit>                                        \
    __device__ void LoadDirect##Arrangement(int thread, In in, T (&items)[Count], Limit... limit) {            \
        detail::load<detail::Arrangement>(thread, threads, in, items, limit...);                               \
    }                                                                                                          \
    template <__VA_ARGS__ class Out, class T, int Count, class... Limit>                                       \
    __device__ void StoreDirect##Arrangement(int thread, Out out, T (&items)[Count], Limit... limit) {         \
        detail::store<detail::Arrangement>(thread, threads, out, items, limit...);                             \
    }

DECUDA_DIRECT(Blocked, 0, )
DECUDA_DIRECT(Striped, Threads, int Threads, )
DECUDA_DIRECT(WarpStriped, 32, )

#undef DECUDA_DIRECT

enum BlockLoadAlgorithm {
    BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
    BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };
enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };
enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

template <class T, int X, int Count, BlockLoadAlgorithm How = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1, int = 0>
using BlockLoad = detail::Transfer<detail::Block<X * Y * Z>, How == BLOCK_LOAD_STRIPED, How >= BLOCK_LOAD_TRANSPOSE>;

template <class T, int X, int Count, BlockStoreAlgorithm How = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1, int = 0>
using BlockStore = detail::Transfer<detail::Block<X * Y * Z>, How == BLOCK_STORE_STRIPED, How >= BLOCK_STORE_TRANSPOSE>;

template <class T, int Count, WarpLoadAlgorithm How = WARP_LOAD_DIRECT, int Width = 32, int = 0>
using WarpLoad = detail::Transfer<detail::Lanes<Width>, How == WARP_LOAD_STRIPED, How == WARP_LOAD_TRANSPOSE>;

template <class T, int Count, WarpStoreAlgorithm How = WARP_STORE_DIRECT, int Width = 32, int = 0>
using WarpStore = detail::Transfer<detail::Lanes<Width>, How == WARP_STORE_STRIPED, How == WARP_STORE_TRANSPOSE>;

template <class T, int X, int Count, bool IsTimeSliced = false, int Y = 1, int Z = 1, int = 0>
using BlockExchange = detail::Exchange<detail::Block<X * Y * Z>, T, Count>;

// CUB 3 has dropped the architecture that came before the algorithm.
template <class T, int Count, int Width = 32, int = 0, int = 0>
using WarpExchange = detail::Exchange<detail::Lanes<Width>, T, Count>;

}  // namespace cub
