// Tiles of several warps. They meet at counters in shared memory, since a barrier would stop the whole block.
#pragma once

#include "lanes.hpp"

namespace decuda {

struct TileMemory {
    unsigned arrivals[32];  // one for each tile of each size, in the order of a binary heap
    struct alignas(8) Cell { unsigned char bytes[32]; } cells[32];  // one for each warp
};

template <unsigned Size>
struct LargeTile {
    static constexpr unsigned warps = Size / 32;

    // The whole block calls it, when it is first cut into large tiles.
    __device__ static void prepare() {
        __syncthreads();
        if (rank_in_block() < 32) block_storage<TileMemory>().arrivals[rank_in_block()] = 0;
        __syncthreads();
    }

    __device__ static void sync() {
        unsigned* arrivals = &block_storage<TileMemory>().arrivals[1024 / Size + rank_in_block() / Size];
        __syncwarp(0xffffffffu);
        if (lane() == 0) {
            __threadfence_block();
            const unsigned round = atomicAdd(arrivals, 1u) / warps;
            while (atomicAdd(arrivals, 0u) / warps == round) {}
            __threadfence_block();
        }
        __syncwarp(0xffffffffu);
    }

    // One lane of each warp gives a value. Returns the total of those from the tile's warp `first` up to `end`.
    template <class T, class Operation>
    __device__ static T combine(T value, unsigned giver, unsigned first, unsigned end, Operation operation) {
        static_assert(sizeof(T) <= sizeof(TileMemory::Cell), "a tile exchanges values of at most 32 bytes");
        TileMemory::Cell* cells = block_storage<TileMemory>().cells + rank_in_block() / Size * warps;
        if (lane() == giver) *(T*)&cells[rank_in_block() % Size / 32] = value;
        sync();
        T total = *(T*)&cells[first];
        for (unsigned warp = first + 1; warp < end; ++warp) total = operation(total, *(T*)&cells[warp]);
        sync();
        return total;
    }
};

}  // namespace decuda
