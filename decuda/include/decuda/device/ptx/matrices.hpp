// mma, ldmatrix and their kin, by shuffles and ordinary arithmetic.
//
// A register holds a part of a tile of 8 rows: four lanes share a row, and each has some neighbours in it.
#pragma once

#include "../addresses.hpp"
#include "integers.hpp"
#include "reals.hpp"

namespace decuda::ptx {

template <class T>
__device__ T from_lane(T value, unsigned source) { return __shfl_sync(0xffffffffu, value, int(source)); }

__device__ inline uint32_t transposed(uint32_t pair) {
    const unsigned source = lane() % 4 * 8 + lane() / 8, shift = lane() / 4 % 2 * 16;
    const uint32_t low = from_lane(pair, source), high = from_lane(pair, source + 4);
    return (low >> shift & 0xffff) | high >> shift << 16;
}

// Lanes 8i to 8i + 7 give the rows of matrix i.
__device__ inline uint32_t* pair_in_matrix(char* row, int matrix) {
    return (uint32_t*)shared_pointer(from_lane(as<uint32_t>(row), 8 * matrix + lane() / 4) + lane() % 4 * 4);
}

template <bool Transposes, int Count>
__device__ Vector<uint32_t, Count> load_matrices(char* row) {
    Vector<uint32_t, Count> pairs;
    __syncwarp(0xffffffffu);
    for (int i = 0; i < Count; ++i) {
        pairs.items[i] = *pair_in_matrix(row, i);
        if constexpr (Transposes) pairs.items[i] = transposed(pairs.items[i]);
    }
    __syncwarp(0xffffffffu);
    return pairs;
}

template <bool Transposes, int Count>
__device__ void store_matrices(char* row, Vector<uint32_t, Count> pairs) {
    __syncwarp(0xffffffffu);
    for (int i = 0; i < Count; ++i) {
        if constexpr (Transposes) pairs.items[i] = transposed(pairs.items[i]);
        *pair_in_matrix(row, i) = pairs.items[i];
    }
    __syncwarp(0xffffffffu);
}

// The kinds of factor. Each adds the products of two registers to a sum.

template <class Own, class Total, int Count>
struct Elementwise {
    using Sum = Total;
    template <class Right, class Register>
    __device__ static Sum add_products(Sum sum, Register left, Register right) {
        for (int i = 0; i < Count; ++i) sum += Own::element(left, i) * Right::element(right, i);
        return sum;
    }
};

template <class Format>
struct Factors : Elementwise<Factors<Format>, float, 32 / format_width<Format>> {
    __device__ static float element(uint32_t bits, int i) { return widened<Format>(bits, i); }
};

struct TensorFloats : Elementwise<TensorFloats, float, 1> {
    __device__ static float element(uint32_t bits, int) { return bit_cast<float>(bits & 0xffffe000); }
};

template <int Bits, bool IsSigned>
struct Integers : Elementwise<Integers<Bits, IsSigned>, int64_t, 32 / Bits> {
    __device__ static int element(uint32_t bits, int i) {
        return IsSigned ? bit_field(int32_t(bits), Bits * i, Bits) : int(bit_field(bits, Bits * i, Bits));
    }
};

struct Doubles {
    using Sum = double;
    template <class> __device__ static Sum add_products(Sum sum, double left, double right) {
        return fma(left, right, sum);
    }
};

struct Bits {
    using Sum = int64_t;
};
struct BitsXor : Bits {
    template <class> __device__ static Sum add_products(Sum sum, uint32_t left, uint32_t right) {
        return sum + __popc(left ^ right);
    }
};
struct BitsAnd : Bits {
    template <class> __device__ static Sum add_products(Sum sum, uint32_t left, uint32_t right) {
        return sum + __popc(left & right);
    }
};

// An accumulator that is held as uint32_t is a pair of halves.
template <class Held> constexpr int sums_in = __is_same(Held, uint32_t) ? 2 : 1;

template <class Held, int Count>
__device__ auto sum_at(const Vector<Held, Count>& sums, unsigned i) {
    if constexpr (sums_in<Held> == 2) return widened<Half>(sums.items[i / 2], i % 2);
    else return sums.items[i];
}

template <class Held, bool Saturates, class Sum, int Count>
__device__ Vector<Held, Count / sums_in<Held>> accumulators(const Vector<Sum, Count>& sums) {
    Vector<Held, Count / sums_in<Held>> held;
    for (int i = 0; i < Count / sums_in<Held>; ++i) {
        if constexpr (sums_in<Held> == 2)
            held.items[i] = packed<Half>(narrowed<Half>(rn, sums.items[2 * i]),
                narrowed<Half>(rn, sums.items[2 * i + 1]));
        else if constexpr (Saturates && !is_real<Held>) held.items[i] = clamped<Held>(sums.items[i]);
        else held.items[i] = Held(sums.items[i]);
    }
    return held;
}

// The registers of `a` go down the tiles first, and then along the inner dimension, as those of `b` do.
template <class Left, class Right, bool Saturates, class Result, class Register, int InA, int InB, class Addends>
__device__ auto mma(Vector<Register, InA> a, Vector<Register, InB> b, Addends c) {
    constexpr int tiles = InA / InB;
    Vector<typename Left::Sum, 2 * tiles> sums;
    for (int i = 0; i < 2 * tiles; ++i) sums.items[i] = sum_at(c, i);
    for (int chunk = 0; chunk < InB; ++chunk) {
        for (unsigned part = 0; part < 4; ++part) {
            const Register even = from_lane(b.items[chunk], lane() % 4 * 8 + part);
            const Register odd = from_lane(b.items[chunk], lane() % 4 * 8 + 4 + part);
            for (int tile = 0; tile < tiles; ++tile) {
                const Register row = from_lane(a.items[chunk * tiles + tile], lane() / 4 * 4 + part);
                sums.items[2 * tile] = Left::template add_products<Right>(sums.items[2 * tile], row, even);
                sums.items[2 * tile + 1] = Left::template add_products<Right>(sums.items[2 * tile + 1], row, odd);
            }
        }
    }
    return accumulators<Result, Saturates>(sums);
}

// Volta's m8n8k4. Lanes 4n to 4n + 3 and those 16 further on multiply matrices of their own.

__device__ inline unsigned lane_of_quads(unsigned row) { return (lane() & 12) + row % 4 + row / 4 * 16; }

template <int Count>
__device__ float half_in_lane(Vector<uint32_t, Count> halves, unsigned source, unsigned i) {
    for (uint32_t& pair : halves.items) pair = from_lane(pair, source);
    return sum_at(halves, i);
}

// `outer` is a row of A or a column of B, which one lane either holds whole or shares with three others.
template <bool IsWhole>
__device__ float factor_of_quads(Vector<uint32_t, 2> halves, unsigned outer, unsigned inner) {
    return IsWhole ? half_in_lane(halves, lane_of_quads(outer), inner)
                   : half_in_lane(halves, lane_of_quads(outer / 4 * 4 + inner), outer % 4);
}

template <bool AByRows, bool BByRows, class Result, class Addend, int Count>
__device__ auto mma_of_quads(Vector<uint32_t, 2> a, Vector<uint32_t, 2> b, Vector<Addend, Count> c) {
    Vector<float, 8> sums;
    for (unsigned i = 0; i < 8; ++i) {
        const unsigned row = lane() / 16 * 4 + (sums_in<Result> == 2 ? lane() % 4 : (lane() & 1) + (i & 2));
        const unsigned column = sums_in<Result> == 2 ? i : (i & 5) + (lane() & 2);
        if constexpr (sums_in<Addend> == sums_in<Result>) sums.items[i] = sum_at(c, i);
        else sums.items[i] = half_in_lane(c, lane_of_quads(row), column);
        for (unsigned k = 0; k < 4; ++k) {
            const float left = factor_of_quads<AByRows>(a, row, k);
            sums.items[i] += left * factor_of_quads<!BByRows>(b, column, k);
        }
    }
    return accumulators<Result, false>(sums);
}

}  // namespace decuda::ptx
