// The two groups of threads that CUB's classes serve. Each has a size, a rank and a barrier.
#pragma once

#include "../lanes.hpp"
#include "operators.hpp"

namespace cub::detail {

template <int Threads>
struct Block {
    static constexpr int size = Threads;

    __device__ static int rank() { return int(decuda::rank_in_block()); }
    __device__ static void sync() { __syncthreads(); }
};

// A logical warp. A warp holds several if their width is a power of two, and otherwise one.
template <int Width>
struct Lanes {
    static_assert(0 < Width && Width <= 32, "a logical warp has 1 to 32 threads");
    static constexpr int size = Width, stride = Width & (Width - 1) ? 32 : Width;

    __device__ static int rank() { return int(decuda::lane() % stride); }
    __device__ static int first() { return int(decuda::lane() / stride * stride); }
    __device__ static unsigned mask() { return Width == 32 ? ~0u : ~0u >> (32 - Width) << first(); }
    __device__ static void sync() { __syncwarp(mask()); }

    template <class T>
    __device__ static T read(T value, int source) { return decuda::read_lane(mask(), value, first() + source); }

    template <class T>
    __device__ static T previous(T value) { return read(value, max(rank() - 1, 0)); }

    // Each lane gets the total of the lanes from itself up to `end`.
    template <class T, class Operation>
    __device__ static T reduce(T value, Operation operation, int end) {
        for (int distance = 1; distance < Width; distance *= 2) {
            const bool has_partner = rank() + distance < min(end, Width);
            const T other = read(value, has_partner ? rank() + distance : rank());
            if (has_partner) value = operation(value, other);
        }
        return value;
    }

    template <class T, class Operation>
    __device__ static T scan(T value, Operation operation) {
        for (int distance = 1; distance < Width; distance *= 2) {
            const T other = read(value, max(rank() - distance, 0));
            if (rank() >= distance) value = operation(other, value);
        }
        return value;
    }
};

// The base of the classes that need shared memory. One that is given none has its own, which
// other classes may share, so every method ends its use of the memory with a barrier.
template <class Storage>
class Collective {
public:
    using TempStorage = Storage;

    __device__ Collective() : storage_(decuda::block_storage<Storage>()) {}
    __device__ explicit Collective(Storage& storage) : storage_(storage) {}

protected:
    Storage& storage_;
};

// The base of those that need none.
struct Storageless {
    struct TempStorage {};

    Storageless() = default;
    __device__ explicit Storageless(TempStorage&) {}
};

template <class T, int Count>
struct Cells {
    Uninitialized<T> cells[Count];

    __device__ T& operator[](int index) { return cells[index].Alias(); }
};

}  // namespace cub::detail
