// CUB's shuffles, reductions and scans within a logical warp.
#pragma once

#include "utilities.hpp"

namespace cub {

template <int Width, class T>
__device__ T ShuffleIndex(T input, int source, unsigned mask) {
    return decuda::read_lane(mask, input, detail::Lanes<Width>::first() + source % Width);
}

template <int Width, class T>
__device__ T ShuffleUp(T input, int distance, int first, unsigned mask) {
    const int rank = detail::Lanes<Width>::rank();
    return ShuffleIndex<Width>(input, rank - distance < first % Width ? rank : rank - distance, mask);
}

template <int Width, class T>
__device__ T ShuffleDown(T input, int distance, int last, unsigned mask) {
    const int rank = detail::Lanes<Width>::rank();
    return ShuffleIndex<Width>(input, rank + distance > last % Width ? rank : rank + distance, mask);
}

// As in CUB, only the first lane of a logical warp, or of a segment, gets the result.
template <class T, int Width = 32, int = 0>
class WarpReduce : public detail::Storageless {
    using Lanes = detail::Lanes<Width>;

public:
    using Storageless::Storageless;

    template <class Operation>
    __device__ T Reduce(T input, Operation operation, int count = Width) {
        return Lanes::reduce(input, operation, count);
    }

    template <class Flag, class Operation>
    __device__ T HeadSegmentedReduce(T input, Flag is_head, Operation operation) {
        return Reduce(input, operation, end_of_segment(flags_of(is_head) >> 1));
    }

    template <class Flag, class Operation>
    __device__ T TailSegmentedReduce(T input, Flag is_tail, Operation operation) {
        return Reduce(input, operation, end_of_segment(flags_of(is_tail)));
    }

    __device__ T Sum(T input, int count = Width) { return Reduce(input, cub::Sum(), count); }
    __device__ T Min(T input, int count = Width) { return Reduce(input, cub::Min(), count); }
    __device__ T Max(T input, int count = Width) { return Reduce(input, cub::Max(), count); }
    template <class Flag> __device__ T HeadSegmentedSum(T input, Flag flag) {
        return HeadSegmentedReduce(input, flag, cub::Sum());
    }
    template <class Flag> __device__ T TailSegmentedSum(T input, Flag flag) {
        return TailSegmentedReduce(input, flag, cub::Sum());
    }

private:
    __device__ static unsigned flags_of(bool flag) { return __ballot_sync(Lanes::mask(), flag) >> Lanes::first(); }

    __device__ static int end_of_segment(unsigned tails) {
        const unsigned ahead = tails >> Lanes::rank();
        return ahead ? Lanes::rank() + __ffs(int(ahead)) : Width;
    }
};

// `total`, where it is given, receives that of the whole logical warp, without the initial value.
template <class T, int Width = 32, int = 0>
class WarpScan : public detail::Storageless {
    using Lanes = detail::Lanes<Width>;
    template <class Operation> using IfOperation = std::enable_if_t<!std::is_convertible_v<Operation, T>>;

public:
    using Storageless::Storageless;

    __device__ T Broadcast(T input, unsigned source) { return Lanes::read(input, int(source)); }

    template <class Operation, class... Total, class = IfOperation<Operation>>
    __device__ void InclusiveScan(T input, T& output, Operation operation, Total&... total) {
        output = Lanes::scan(input, operation);
        ((total = Lanes::read(output, Width - 1)), ...);
    }

    template <class Operation, class... Total, class = IfOperation<Operation>>
    __device__ void InclusiveScan(T input, T& output, T start, Operation operation, Total&... total) {
        InclusiveScan(input, input, operation, total...);
        output = operation(start, input);
    }

    template <class Operation, class... Total, class = IfOperation<Operation>>
    __device__ void ExclusiveScan(T input, T& output, Operation operation, Total&... total) {
        InclusiveScan(input, input, operation, total...);
        output = Lanes::previous(input);
    }

    template <class Operation, class... Total, class = IfOperation<Operation>>
    __device__ void ExclusiveScan(T input, T& output, T start, Operation operation, Total&... total) {
        ExclusiveScan(input, input, operation, total...);
        output = Lanes::rank() == 0 ? start : T(operation(start, input));
    }

    template <class Operation>
    __device__ void Scan(T input, T& inclusive, T& exclusive, Operation operation) {
        InclusiveScan(input, inclusive, operation);
        exclusive = Lanes::previous(inclusive);
    }

    template <class Operation>
    __device__ void Scan(T input, T& inclusive, T& exclusive, T start, Operation operation) {
        InclusiveScan(input, inclusive, start, operation);
        exclusive = Lanes::previous(inclusive);
        if (Lanes::rank() == 0) exclusive = start;
    }

    template <class... Total>
    __device__ void InclusiveSum(T input, T& output, Total&... total) { InclusiveScan(input, output, Sum(), total...); }

    template <class... Total>
    __device__ void ExclusiveSum(T input, T& output, Total&... total) {
        ExclusiveScan(input, output, T{}, Sum(), total...);
    }
};

}  // namespace cub
