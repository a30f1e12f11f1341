// Stands in for <mma.h>
//
// Warp matrix functions, in ordinary arithmetic: the results are CUDA's, but no matrix core speeds them up.
//
// CUDA leaves open which lane holds which element. Here a lane holds one row of A, one column of B,
// and a run of elements in that same row of the accumulator.
#pragma once

#include <decuda/hip/bfloat16.hpp>
#include <decuda/hip/warp.hpp>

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

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
    using element_type = T;
    using storage_element_type = typename std::conditional<std::is_same<T, precision::tf32>::value, float, T>::type;

    static constexpr bool is_accumulator = std::is_same<Use, accumulator>::value;
    static constexpr int num_elements = is_accumulator ? M * N / decuda::warpSize : K;
    static constexpr int num_storage_elements = num_elements;

    storage_element_type x[num_elements];

    __device__ static int row(int i) { return std::is_same<Use, matrix_b>::value ? i : decuda::detail::lane() % M; }

    __device__ static int column(int i) {
        const int lane = decuda::detail::lane();
        return is_accumulator ? lane / M * num_elements + i : std::is_same<Use, matrix_b>::value ? lane % N : i;
    }

    __device__ static size_t offset(int i, size_t stride, layout_t layout) {
        return layout == mem_row_major ? row(i) * stride + column(i) : column(i) * stride + row(i);
    }
};

template <class Fragment, class Value>
__device__ void fill_fragment(Fragment& tile, const Value& value) {
    for (auto& element : tile.x) element = static_cast<typename Fragment::storage_element_type>(value);
}

template <class Fragment, class T>
__device__ void load_matrix_sync(Fragment& tile, const T* matrix, unsigned stride, layout_t layout) {
    decuda::__syncwarp();
    for (int i = 0; i < tile.num_elements; ++i) tile.x[i] = matrix[tile.offset(i, stride, layout)];
    decuda::__syncwarp();
}

template <class Use, int M, int N, int K, class T, class Layout, class Stored>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& tile, const Stored* matrix, unsigned stride) {
    load_matrix_sync(tile, matrix, stride, std::is_same<Layout, row_major>::value ? mem_row_major : mem_col_major);
}

template <class T, class Fragment>
__device__ void store_matrix_sync(T* matrix, const Fragment& tile, unsigned stride, layout_t layout) {
    decuda::__syncwarp();
    for (int i = 0; i < tile.num_elements; ++i) matrix[tile.offset(i, stride, layout)] = tile.x[i];
    decuda::__syncwarp();
}

// d = a * b + c
template <class D, class A, class B, class C>
__device__ void mma_sync(D& d, const A& a, const B& b, const C& c) {
    using Result = typename D::element_type;
    using Sum = typename std::conditional<std::is_arithmetic<Result>::value, Result, float>::type;
    for (int i = 0; i < d.num_elements; ++i) {
        Sum sum = Sum(c.x[i]);
        for (int k = 0; k < a.num_elements; ++k) sum += Sum(a.x[k]) * Sum(decuda::__shfl(b.x[k], d.column(i)));
        d.x[i] = Result(sum);
    }
}

// Keeps ten bits of the fraction, rounding ties away from zero.
__device__ inline float __float_to_tf32(float x) {
    return isfinite(x) ? __uint_as_float((__float_as_uint(x) + 0x1000) & 0xffffe000) : x;
}

}  // namespace wmma
}  // namespace nvcuda
