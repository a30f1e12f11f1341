// CUB's reductions and scans within a warp, or within each run of `Width` lanes.
// Stands in for <cub/warp/warp_reduce.cuh> <cub/warp/warp_scan.cuh>
#pragma once

#include "../runtime.hpp"
#include "operators.hpp"

namespace cub::detail {

template <int Width>
struct Lanes {
    static_assert(Width <= 32 && (Width & (Width - 1)) == 0, "decuda: a logical warp has 1, 2, 4, 8, 16 or 32 threads");

    static int rank() { return int(decuda::lane() % Width); }

    template <class T>
    static T read(T value, int source) { return decuda::read_lane(~0u, value, int(decuda::lane()) - rank() + source); }

    // The first lane gets the total of the first `count`.
    template <class T, class Operation>
    static T reduce(T value, Operation operation, int count) {
        for (int distance = 1; distance < Width; distance *= 2) {
            const bool has_partner = rank() + distance < min(count, Width);
            const T other = read(value, has_partner ? rank() + distance : rank());
            if (has_partner) value = operation(value, other);
        }
        return value;
    }

    template <class T, class Operation>
    static T scan(T value, Operation operation) {
        for (int distance = 1; distance < Width; distance *= 2) {
            const T other = read(value, max(rank() - distance, 0));
            if (rank() >= distance) value = operation(other, value);
        }
        return value;
    }

    template <class T>
    static T previous(T value) { return read(value, max(rank() - 1, 0)); }
};

}  // namespace cub::detail

namespace cub {

template <class T, int Width = 32, int = 0>
struct WarpReduce {
    struct TempStorage {};

    explicit WarpReduce(TempStorage&) {}

    T Sum(T input, int count = Width) { return Reduce(input, cub::Sum(), count); }

    template <class Operation>
    T Reduce(T input, Operation operation, int count = Width) { return detail::Lanes<Width>::reduce(input, operation, count); }
};

template <class T, int Width = 32, int = 0>
class WarpScan {
    using Lanes = detail::Lanes<Width>;

public:
    struct TempStorage {};

    explicit WarpScan(TempStorage&) {}

    T Broadcast(T input, unsigned source) { return Lanes::read(input, int(source)); }

    // `total`, if it is given, receives that of the whole warp.
    template <class Operation, class... Total>
    void InclusiveScan(T input, T& output, Operation operation, Total&... total) {
        output = Lanes::scan(input, operation);
        ((total = Lanes::read(output, Width - 1)), ...);
    }

    template <class Operation, class... Total>
    void ExclusiveScan(T input, T& output, T start, Operation operation, Total&... total) {
        InclusiveScan(input, input, operation, total...);
        const T before = Lanes::previous(input);
        output = Lanes::rank() == 0 ? start : T(operation(start, before));
    }

    template <class... Total>
    void InclusiveSum(T input, T& output, Total&... total) { InclusiveScan(input, output, Sum(), total...); }

    template <class... Total>
    void ExclusiveSum(T input, T& output, Total&... total) { ExclusiveScan(input, output, T{}, Sum(), total...); }
};

}  // namespace cub
