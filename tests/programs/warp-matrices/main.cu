// Two warps each compute A * B + C with WMMA, in several shapes and types and with both layouts.
#include <cuda_bf16.h>
#include <mma.h>

#include <cstdio>

using namespace nvcuda;

constexpr int stride = 32, size = stride * stride, warps = 2;

template <int M, int N, int K, class Factor, class In, class Out>
__global__ void multiply(const In* a, const In* b, Out* c) {
    const int matrix = threadIdx.x / warpSize * size;
    wmma::fragment<wmma::matrix_a, M, N, K, Factor, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, M, N, K, Factor, wmma::col_major> right;
    wmma::fragment<wmma::accumulator, M, N, K, Out> product, old;
    wmma::load_matrix_sync(left, a + matrix, stride);
    wmma::load_matrix_sync(right, b + matrix, stride);
    wmma::load_matrix_sync(old, c + matrix, stride, wmma::mem_col_major);
    wmma::fill_fragment(product, 1);
    wmma::mma_sync(product, left, right, product);
    for (int i = 0; i < product.num_elements; ++i) product.x[i] += 2 * old.x[i];
    wmma::store_matrix_sync(c + matrix, product, stride, wmma::mem_row_major);
}

template <class T>
T* filled(int seed) {
    T* values;
    cudaMallocManaged(&values, warps * size * sizeof(T));
    for (int i = 0; i < warps * size; ++i) values[i] = T(float(i * seed % 13 - 6));
    return values;
}

template <int M, int N, int K, class In, class Out, class Factor = In>
bool multiplies() {
    const In *a = filled<In>(3), *b = filled<In>(5);
    Out *c = filled<Out>(7), *old = filled<Out>(7);
    multiply<M, N, K, Factor><<<1, 32 * warps>>>(a, b, c);
    cudaDeviceSynchronize();
    for (int i = 0; i < warps * M * N; ++i) {
        const int matrix = i / (M * N) * size, row = i / N % M, column = i % N;
        float expected = 1 + 2 * old[matrix + column * stride + row];
        for (int k = 0; k < K; ++k) expected += float(a[matrix + row * stride + k]) * float(b[matrix + column * stride + k]);
        if (c[matrix + row * stride + column] != expected) return false;
    }
    return true;
}

// The figure for mma.m16n8k16's accumulator in the PTX manual, twice across.
__global__ void number_cells(float* cells) {
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> tile;
    const int row = threadIdx.x / 4, column = threadIdx.x % 4 * 2;
    for (int i = 0; i < 8; ++i) tile.x[i] = (row + i / 2 % 2 * 8) * 16 + column + i % 2 + i / 4 * 8;
    wmma::store_matrix_sync(cells, tile, 16, wmma::mem_row_major);
}

bool has_the_usual_layout() {
    float* cells = filled<float>(1);
    number_cells<<<1, 32>>>(cells);
    cudaDeviceSynchronize();
    for (int i = 0; i < 256; ++i)
        if (cells[i] != i) return false;
    return true;
}

int main() {
    const bool right = multiplies<16, 16, 16, half, float>() && multiplies<32, 8, 16, __nv_bfloat16, float>() &&
                       multiplies<8, 32, 16, signed char, int>() && multiplies<8, 8, 4, double, double>() &&
                       multiplies<16, 16, 8, float, float, wmma::precision::tf32>() && has_the_usual_layout();
    std::puts(right ? "PASS" : "FAIL");
}
