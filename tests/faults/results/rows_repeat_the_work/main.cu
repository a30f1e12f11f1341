// The kernel is written for one row of threads, and launched with eight. On a GPU they run side by side.
#include <cstdio>

__global__ void add_rows(const int* matrix, int* sums, int size) {
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < size)
        for (int column = 0; column < size; ++column) sums[row] += matrix[row * size + column];
}

// Here every thread counts.
__global__ void count_threads(int* counts) {
    counts[threadIdx.x + 32] = counts[(threadIdx.x ^ 1) + 32];
    atomicAdd(&counts[threadIdx.x], 1);
}

int main() {
    const int size = 50;
    int *matrix, *sums, *counts, wrong = 0;
    cudaMallocManaged(&matrix, size * size * sizeof(int));
    cudaMallocManaged(&sums, size * sizeof(int));
    cudaMallocManaged(&counts, 64 * sizeof(int));
    for (int i = 0; i < size * size; ++i) matrix[i] = i / size;
    for (int i = 0; i < size; ++i) sums[i] = 7;
    for (int i = 0; i < 64; ++i) counts[i] = 0;
    add_rows<<<2, dim3(32, 8)>>>(matrix, sums, size);
    count_threads<<<1, dim3(32, 8)>>>(counts);
    cudaDeviceSynchronize();
    for (int i = 0; i < size; ++i) wrong += sums[i] != 7 + i * size;
    for (int i = 0; i < 32; ++i) wrong += counts[i] != 8;
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
