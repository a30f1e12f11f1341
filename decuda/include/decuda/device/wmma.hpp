// Warp matrix functions, in ordinary arithmetic: the results are CUDA's, but no matrix core speeds them up.
// Stands in for <mma.h>
//
// CUDA leaves open which lane holds which element, but programs count on the layout of sm_75 and later.
// A matrix is cut into tiles of 8 x 8, four lanes share a row of each, and each holds two neighbours there.
// B is held as its transpose.
#pragma once

#include <type_traits>

#ifndef DECUDA_TARGET_HIP
#include "bf16.hpp"
#endif

#include "lanes.hpp"

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

}  // namespace wmma
}  // namespace nvcuda

namespace decuda {

// A lane's share of a matrix. `GoesDown` says whether the second tile lies below the first, or beside it.
template <int Rows, int Columns, bool GoesDown>
struct Tiling {
    static constexpr int run = Columns < 8 ? 1 : 2, down = Rows / 8, across = Columns / (4 * run);
    static constexpr int count = down * across * run;

    __device__ static int element(int tile_down, int tile_across, int neighbour) {
        return (GoesDown ? tile_across * down + tile_down : tile_down * across + tile_across) * run + neighbour;
    }
    __device__ static int tile_down(int element) { return GoesDown ? element / run % down : element / run / across; }
    __device__ static int tile_across(int element) { return GoesDown ? element / run / down : element / run % across; }
    __device__ static int row(int element) { return 8 * tile_down(element) + lane() / 4; }
    __device__ static int column(int element) { return (4 * tile_across(element) + lane() % 4) * run + element % run; }
};

__device__ inline void sync_whole_warp() { __syncwarp(0xffffffffu); }

template <class T, int Count>
struct Elements {
    T x[Count];
};

// Another lane's elements of a fragment.
template <class Fragment>
__device__ Elements<typename Fragment::storage_element_type,
    Fragment::Tiles::count> share_of(const Fragment& tile, int source) {
    Elements<typename Fragment::storage_element_type, Fragment::Tiles::count> own;
    for (int i = 0; i < Fragment::Tiles::count; ++i) own.x[i] = tile.x[i];
    return decuda::read_lane(0xffffffffu, own, source);
}

// The hardware ignores the low 13 bits of a tf32.
template <class Sum, class T>
__device__ Sum factor(T value) { return Sum(value); }
template <>
__device__ inline float factor<float, float>(float value) {
    return __uint_as_float(__float_as_uint(value) & 0xffffe000);
}

template <class Sum> struct Accumulated { using type = Sum; };
template <> struct Accumulated<int> { using type = long long; };  // so that it can saturate
template <> struct Accumulated<__half> { using type = float; };

template <class Result, class Sum>
__device__ Result saturated(Sum sum) {
    const Sum largest = Sum(std::is_same<Result, __half>::value ? 65504.0 : 3.4028234663852886e38);
    return Result(sum != sum ? Sum(0) : sum > largest ? largest : sum < -largest ? -largest : sum);
}
template <>
__device__ inline int saturated<int, long long>(long long sum) {
    return int(sum > 0x7fffffff ? 0x7fffffff : sum < -0x80000000ll ? -0x80000000ll : sum);
}

}  // namespace decuda

namespace nvcuda {
namespace wmma {

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
    using element_type = T;
    using storage_element_type = typename std::conditional<std::is_same<T, precision::tf32>::value, float, T>::type;

    static constexpr bool is_b = std::is_same<Use, matrix_b>::value, is_accumulator = std::is_same<Use,
        accumulator>::value;
    using Tiles = decuda::Tiling<is_b ? N : M, is_accumulator ? N : K, !is_b>;

    // As in CUDA, factors in half precision have 16 elements, and repeat themselves to fill them.
    static constexpr int num_elements = std::is_same<T, __half>::value && !is_accumulator ? 16 : Tiles::count;
    static constexpr int num_storage_elements = num_elements;

    storage_element_type x[num_elements];

    __device__ static size_t offset(int i, size_t stride, layout_t layout) {
        const int row = Tiles::row(i % Tiles::count), column = Tiles::column(i % Tiles::count);
        return (layout == mem_row_major) != is_b ? row * stride + column : column * stride + row;
    }
};

template <class Fragment, class Value>
__device__ void fill_fragment(Fragment& tile, const Value& value) {
    for (auto& element : tile.x) element = static_cast<typename Fragment::storage_element_type>(value);
}

template <class Fragment, class T>
__device__ void load_matrix_sync(Fragment& tile, const T* matrix, unsigned stride, layout_t layout) {
    decuda::sync_whole_warp();
    for (int i = 0; i < tile.num_elements; ++i) tile.x[i] = matrix[tile.offset(i, stride, layout)];
    decuda::sync_whole_warp();
}

template <class Use, int M, int N, int K, class T, class Layout, class Stored>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& tile, const Stored* matrix, unsigned stride) {
    load_matrix_sync(tile, matrix, stride, std::is_same<Layout, row_major>::value ? mem_row_major : mem_col_major);
}

template <class T, class Fragment>
__device__ void store_matrix_sync(T* matrix, const Fragment& tile, unsigned stride, layout_t layout) {
    decuda::sync_whole_warp();
    for (int i = 0; i < tile.num_elements; ++i) matrix[tile.offset(i, stride, layout)] = tile.x[i];
    decuda::sync_whole_warp();
}

// d = a * b + c. Each round takes the part of the inner dimension that one lane in four holds.
template <class D, class A, class B, class C>
__device__ void mma_sync(D& d, const A& a, const B& b, const C& c, bool saturates = false) {
    using Result = typename D::element_type;
    using Sum = typename decuda::Accumulated<Result>::type;
    using Left = typename A::Tiles;
    using Right = typename B::Tiles;
    const int lane = decuda::lane();
    Sum sums[D::num_elements];
    for (int i = 0; i < D::num_elements; ++i) sums[i] = Sum(c.x[i]);
    for (int round = 0; round < 4; ++round) {
        const auto rows = decuda::share_of(a, lane / 4 * 4 + round);
        for (int neighbour = 0; neighbour < 2; ++neighbour) {
            const auto columns = decuda::share_of(b, (lane % 4 * 2 + neighbour) * 4 + round);
            for (int i = neighbour; i < D::num_elements; i += 2)
                for (int k = 0; k < Left::across * Left::run; ++k) {
                    const int left = Left::element(D::Tiles::tile_down(i), k / Left::run, k % Left::run);
                    const int right = Right::element(D::Tiles::tile_across(i), k / Left::run, k % Left::run);
                    sums[i] += decuda::factor<Sum>(rows.x[left]) * decuda::factor<Sum>(columns.x[right]);
                }
        }
    }
    for (int i = 0; i < D::num_elements; ++i) d.x[i] = saturates ? decuda::saturated<Result>(sums[i]) : Result(sums[i]);
}

// Keeps ten bits of the fraction, rounding ties away from zero.
__device__ inline float __float_to_tf32(float x) {
    return isfinite(x) ? __uint_as_float((__float_as_uint(x) + 0x1000) & 0xffffe000) : x;
}

}  // namespace wmma
}  // namespace nvcuda
