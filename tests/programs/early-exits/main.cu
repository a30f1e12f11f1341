// Barriers that only some threads reach, because the others have left the kernel or are about to.
#include "../check.cuh"

#define WIDTH 64

__global__ void returns_early(int* failed_line, const int* in, int* out, int n) {
    __shared__ int tile[WIDTH];
    const int t = threadIdx.x, i = blockIdx.x * WIDTH + t;
    if (i >= n) return;
    const int count = min(WIDTH, n - int(blockIdx.x) * WIDTH), mine = in[i];
    const int spare = 2 * WIDTH;
    __shared__ int more[spare];
    tile[t] = more[WIDTH + t] = mine;
    __syncthreads();
#pragma unroll
    for (int gap = 1; gap < count; gap *= 2) {
        int sum = tile[t];
        if (t >= gap) sum += tile[t - gap];
        __syncthreads();
        tile[t] = sum;
        __syncthreads();
    }
    CHECK(more[WIDTH + count - 1] == 1);
    out[i] = tile[t];
}

__global__ void inside_a_branch(int* failed_line, int* out, int n) {
    __shared__ int total;
    const int t = threadIdx.x;
    int seen = -1;
    if (t < n) {
        if (t == 0) total = 0;
        __syncthreads();
        atomicAdd(&total, 1);
        __syncthreads();
        seen = total;
    } else
        seen -= 1;
    CHECK(seen == (t < n ? n : -2));
    atomicAdd(out, 1);
}

__global__ void leaves_a_loop(int* failed_line, int* out) {
    __shared__ int present[WIDTH];
    const int t = threadIdx.x;
    int rounds = 0;
    for (int limit = WIDTH; t < limit; limit /= 2) {
        if (limit == 4) break;
        present[t] = limit;
        __syncthreads();
        CHECK(present[limit - 1] == limit);
        __syncthreads();
        if (t == 1 && limit == 8) {
            atomicAdd(out, 1000);
            return;
        }
        ++rounds;
    }
    atomicAdd(out, rounds);
}

int main() {
    int* failed_line = start();
    int *in, *out;
    cudaMallocManaged(&in, 2 * WIDTH * sizeof(int));
    cudaMallocManaged(&out, 2 * WIDTH * sizeof(int));
    for (int i = 0; i < 2 * WIDTH; ++i) in[i] = 1, out[i] = 0;

    returns_early<<<2, WIDTH>>>(failed_line, in, out, 105);
    cudaDeviceSynchronize();
    for (int i = 0; i < 2 * WIDTH; ++i) REQUIRE(out[i] == (i < 105 ? i % WIDTH + 1 : 0));

    out[0] = out[1] = 0;
    inside_a_branch<<<1, WIDTH>>>(failed_line, out, 41);
    leaves_a_loop<<<1, WIDTH>>>(failed_line, out + 1);
    cudaDeviceSynchronize();
    REQUIRE(out[0] == WIDTH && out[1] == 1000 + 64 + 32 + 16 + 8 - 4);
    return finish(failed_line);
}
