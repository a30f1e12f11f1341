// CUB's classes that compare each item of a tile with the one before or after it.
#pragma once

#include "groups.hpp"

namespace cub::detail {

template <class T, int Threads>
class Neighbours : public Collective<Cells<T, Threads>> {
public:
    using Neighbours::Collective::Collective;

protected:
    // Calls `visit(item, own, neighbour, has_neighbour)` for each item; `Step` is -1 or 1. `beyond`, if it is
    // given, is the neighbour of the item at the tile's edge. `visit` may change its item in `items`.
    template <int Step, int Count, class Visit, class... Beyond>
    __device__ void each_pair(const T (&items)[Count], Visit visit, Beyond... beyond) {
        const int thread = Block<Threads>::rank();
        const bool is_inner = 0 <= thread + Step && thread + Step < Threads;
        this->storage_[thread] = items[Step < 0 ? Count - 1 : 0];
        __syncthreads();
        T neighbour = this->storage_[is_inner ? thread + Step : thread];
        __syncthreads();
        if (!is_inner) ((neighbour = beyond), ...);
        for (int done = 0; done < Count; ++done) {
            const int item = Step < 0 ? done : Count - 1 - done;
            const T own = items[item];
            visit(item, own, neighbour, done > 0 || is_inner || sizeof...(Beyond) > 0);
            neighbour = own;
        }
    }
};

}  // namespace cub::detail

namespace cub {

template <class T, int X, int Y = 1, int Z = 1, int = 0>
class BlockAdjacentDifference : public detail::Neighbours<T, X * Y * Z> {
    static constexpr int threads = X * Y * Z;

public:
    using BlockAdjacentDifference::Neighbours::Neighbours;

    template <int Count, class Out, class Operation, class... Before>
    __device__ void SubtractLeft(T (&in)[Count], Out (&out)[Count], Operation operation, Before... before) {
        subtract<-1>(in, out, operation, threads * Count, before...);
    }

    template <int Count, class Out, class Operation, class... After>
    __device__ void SubtractRight(T (&in)[Count], Out (&out)[Count], Operation operation, After... after) {
        subtract<1>(in, out, operation, threads * Count, after...);
    }

    template <int Count, class Out, class Operation, class... Before>
    __device__ void SubtractLeftPartialTile(T (&in)[Count], Out (&out)[Count], Operation operation, int valid,
        Before... before) {
        subtract<-1>(in, out, operation, valid, before...);
    }

    template <int Count, class Out, class Operation>
    __device__ void SubtractRightPartialTile(T (&in)[Count], Out (&out)[Count], Operation operation, int valid) {
        subtract<1>(in, out, operation, valid - 1);
    }

private:
    // Items from `end` on are copied, as is one with no neighbour.
    template <int Step, int Count, class Out, class Operation, class... Beyond>
    __device__ void subtract(T (&in)[Count], Out (&out)[Count], Operation operation, int end, Beyond... beyond) {
        const int first = detail::Block<threads>::rank() * Count;
        const auto visit = [&](int item, T own, T neighbour, bool has_neighbour) {
            if (has_neighbour && first + item < end) out[item] = operation(own, neighbour);
            else out[item] = own;
        };
        this->template each_pair<Step>(in, visit, beyond...);
    }
};

// An output with no source stays as it is.
template <class T, int X, int Y = 1, int Z = 1, int = 0>
class BlockShuffle : public detail::Neighbours<T, X * Y * Z> {
    static constexpr int threads = X * Y * Z;

public:
    using BlockShuffle::Neighbours::Neighbours;

    __device__ void Offset(T in, T& out, int distance = 1) { read(in, out, detail::Block<threads>::rank() + distance); }

    __device__ void Rotate(T in, T& out, unsigned distance = 1) {
        read(in, out, int((detail::Block<threads>::rank() + distance) % threads));
    }

    // A last argument may receive the item that leaves the tile.
    template <int Count, class... Last>
    __device__ void Up(T (&in)[Count], T (&out)[Count], Last&... last) {
        (read(in[Count - 1], last, threads - 1), ...);
        shift<-1>(in, out);
    }

    template <int Count, class... First>
    __device__ void Down(T (&in)[Count], T (&out)[Count], First&... first) {
        (read(in[0], first, 0), ...);
        shift<1>(in, out);
    }

private:
    __device__ void read(T in, T& out, int source) {
        this->storage_[detail::Block<threads>::rank()] = in;
        __syncthreads();
        if (0 <= source && source < threads) out = this->storage_[source];
        __syncthreads();
    }

    template <int Step, int Count>
    __device__ void shift(T (&in)[Count], T (&out)[Count]) {
        this->template each_pair<Step>(in, [&](int item, T, T neighbour, bool has_neighbour) {
            if (has_neighbour) out[item] = neighbour;
        });
    }
};

// An item at the tile's edge is flagged, unless what lies beyond is given.
template <class T, int X, int Y = 1, int Z = 1, int = 0>
class BlockDiscontinuity : public detail::Neighbours<T, X * Y * Z> {
public:
    using BlockDiscontinuity::Neighbours::Neighbours;

    template <int Count, class Flag, class Test, class... Before>
    __device__ void FlagHeads(Flag (&heads)[Count], T (&in)[Count], Test test, Before... before) {
        flag<-1>(heads, in, test, before...);
    }

    template <int Count, class Flag, class Test, class... After>
    __device__ void FlagTails(Flag (&tails)[Count], T (&in)[Count], Test test, After... after) {
        flag<1>(tails, in, test, after...);
    }

    template <int Count, class Flag, class Test>
    __device__ void FlagHeadsAndTails(Flag (&heads)[Count], Flag (&tails)[Count], T (&in)[Count], Test test) {
        FlagHeads(heads, in, test);
        FlagTails(tails, in, test);
    }

    template <int Count, class Flag, class Test>
    __device__ void FlagHeadsAndTails(Flag (&heads)[Count], T before, Flag (&tails)[Count], T (&in)[Count], Test test) {
        FlagHeads(heads, in, test, before);
        FlagTails(tails, in, test);
    }

    template <int Count, class Flag, class Test>
    __device__ void FlagHeadsAndTails(Flag (&heads)[Count], Flag (&tails)[Count], T after, T (&in)[Count], Test test) {
        FlagHeads(heads, in, test);
        FlagTails(tails, in, test, after);
    }

    template <int Count, class Flag, class Test>
    __device__ void FlagHeadsAndTails(Flag (&heads)[Count], T before, Flag (&tails)[Count], T after, T (&in)[Count],
        Test test) {
        FlagHeads(heads, in, test, before);
        FlagTails(tails, in, test, after);
    }

private:
    // A test may also take the position in the tile of its second argument.
    template <int Step, int Count, class Flag, class Test, class... Beyond>
    __device__ void flag(Flag (&flags)[Count], T (&in)[Count], Test test, Beyond... beyond) {
        const int first = detail::Block<X * Y * Z>::rank() * Count + (Step > 0);
        const auto visit = [&](int item, T own, T neighbour, bool has_neighbour) {
            const T earlier = Step < 0 ? neighbour : own, later = Step < 0 ? own : neighbour;
            if (!has_neighbour) flags[item] = 1;
            else if constexpr (std::is_invocable_v<Test, T, T, int>) flags[item] = test(earlier, later, first + item);
            else flags[item] = test(earlier, later);
        };
        this->template each_pair<Step>(in, visit, beyond...);
    }
};

}  // namespace cub
