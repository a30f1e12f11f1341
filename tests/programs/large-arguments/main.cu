// CUDA allows 4 KB of arguments, and Intel's GPUs half that. Each launch must keep the values that it was given.
#include <cmath>
#include <cstdio>

struct Table {
    int values[900];
    int* out;
};

__global__ void look_up(Table table, int row) { table.out[32 * row + threadIdx.x] = table.values[29 * threadIdx.x]; }

// This one needs repair, and changes its own copy.
__global__ void look_up_in_step(Table table, int row) {
    __shared__ int seen[32];
    table.values[threadIdx.x] += table.values[29 * threadIdx.x];
    seen[threadIdx.x] = table.values[threadIdx.x];
    table.out[32 * row + threadIdx.x] = seen[31 - threadIdx.x];
}

__global__ void inverse_roots(float* values) { values[threadIdx.x] = __frsqrt_rn(values[threadIdx.x]); }

float sample(int i) { return i == 0 ? 0 : i == 1 ? INFINITY : ldexpf(1 + i / 277.0f, i - 140); }

int main() {
    Table table;
    float* roots;
    cudaMallocManaged(&table.out, 128 * sizeof(int));
    cudaMallocManaged(&roots, 256 * sizeof(float));
    for (int i = 0; i < 256; i++) roots[i] = sample(i);
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 900; i++) table.values[i] = 1000 * row + i;
        if (row < 3) look_up<<<1, 32>>>(table, row);
        else look_up_in_step<<<1, 32>>>(table, row);
    }
    inverse_roots<<<1, 256>>>(roots);
    bool is_right = cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 96; i++) is_right &= table.out[i] == 1000 * (i / 32) + 29 * (i % 32);
    for (int i = 0; i < 32; i++) is_right &= table.out[96 + i] == 6000 + 30 * (31 - i);
    for (int i = 0; i < 256; i++) is_right &= roots[i] == float(1 / sqrtl(sample(i)));
    puts(is_right ? "PASS" : "FAIL");
    return !is_right;
}
