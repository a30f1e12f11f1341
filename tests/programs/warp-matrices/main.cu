// Two warps each compute A * B + C with WMMA, in every shape and with both layouts.
#include <mma.h>

#include <cstdio>

using namespace nvcuda;

constexpr int K = 16, stride = 32, size = stride * stride, warps = 2;

template <int M, int N, class In, class Out>
__global__ void multiply(const In* a, const In* b, Out* c) {
    const int matrix = threadIdx.x / warpSize * size;
    wmma::fragment<wmma::matrix_a, M, N, K, In, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, M, N, K, In, wmma::col_major> right;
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

template <int M, int N, class In, class Out>
bool multiplies() {
    const In *a = filled<In>(3), *b = filled<In>(5);
    Out *c = filled<Out>(7), *old = filled<Out>(7);
    multiply<M, N><<<1, 32 * warps>>>(a, b, c);
    cudaDeviceSynchronize();
    for (int i = 0; i < warps * M * N; ++i) {
        const int matrix = i / (M * N) * size, row = i / N % M, column = i % N;
        float expected = 1 + 2 * old[matrix + column * stride + row];
        for (int k = 0; k < K; ++k) expected += float(a[matrix + row * stride + k]) * float(b[matrix + column * stride + k]);
        if (c[matrix + row * stride + column] != expected) return false;
    }
    return true;
}

int main() {
    const bool right = multiplies<16, 16, half, float>() && multiplies<32, 8, half, float>() &&
                       multiplies<8, 32, signed char, int>();
    std::puts(right ? "PASS" : "FAIL");
}
