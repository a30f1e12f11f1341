// Launches from kernels, and printf with strings and widths that only the kernel knows. nvcc needs -rdc=true.
#include "../check.cuh"

struct Range { int* first; short count; };

template <int Step>
__global__ void add(char tag, Range range, double scale) {
    extern __shared__ int copy[];
    copy[threadIdx.x] = range.first[threadIdx.x];
    __syncthreads();
    range.first[threadIdx.x] = copy[range.count - 1 - threadIdx.x] * int(scale) + Step + (tag - 'a');
}

// A launch is over only when its own children are.
__global__ void halve(int* cells, int count) {
    if (count == 1) return void(*cells += 1);
    halve<<<1, 1>>>(cells, count / 2);
    halve<<<1, 1>>>(cells + count / 2, count - count / 2);
}

__global__ void verify(int* failed_line, const int* cells) {
    const int t = threadIdx.x;
    CHECK(cells[t] == 2 * (t / 4 * 4 + 3 - t % 4 + 1) + 10 && cells[t + 8] == cells[t] && cells[t + 16] == -1);
}

__global__ void parent(int* failed_line, int* cells) {
    if (threadIdx.x == 0) verify<<<1, 8, 0, cudaStreamTailLaunch>>>(failed_line, cells);
    const Range own = {cells + 4 * threadIdx.x, 4};
    for (int i = 0; i < 4; ++i) own.first[i] = 4 * threadIdx.x + i;
    cudaStream_t stream;
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) == cudaSuccess);
    halve<<<1, 1, 0, stream>>>(own.first, 4);
    add<10><<<1,
              own.count, 4 * sizeof(int), stream>>>('a', own, 2.0);
    cudaMemcpyAsync(own.first + 8, own.first, 4 * sizeof(int), cudaMemcpyDeviceToDevice, stream);
    cudaMemsetAsync(own.first + 16, 255, 4 * sizeof(int), stream);
    CHECK(cudaGetLastError() == cudaSuccess);
    cudaStreamDestroy(stream);

    if (threadIdx.x == 1) halve<<<0, 1>>>(cells, 1);
    CHECK((cudaGetLastError() != cudaSuccess) == (threadIdx.x == 1));
    CHECK(cudaGetLastError() == cudaSuccess);
}

// Each instance launches another kernel, with arguments of the same types.
template <int Value> __global__ void put(int* cell, unsigned index) { cell[index] = Value; }
template <int Value> __device__ void have_put(int* cell) { put<Value><<<1, 1>>>(cell, threadIdx.x); }
__global__ void put_both(int* cells) { have_put<3>(cells), have_put<4>(cells + 1); }
__global__ void verify_both(int* failed_line, const int* cells) { CHECK(cells[0] == 3 && cells[1] == 4); }

__global__ void greet(const char* names, int width) {
    char own[] = {'t', char('0' + threadIdx.x), 0};
    printf("%s: [%-*s] [%.*s] %5.1f%% %lld %c\n", own, width, names + 4 * (threadIdx.x % 2), 2, names, 1.5f, -(1ll << 40), 'x');
    printf("plain %d\n", int(threadIdx.x));
}

int main() {
    int *failed_line = start(), *cells;
    cudaMalloc(&cells, 24 * sizeof(int));
    parent<<<1, 2>>>(failed_line, cells);
    cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096);
    put_both<<<1, 1>>>(cells);
    verify_both<<<1, 1>>>(failed_line, cells);
    cudaMemcpy(cells, "one\0three", 10, cudaMemcpyHostToDevice);
    greet<<<1, 8>>>((const char*)cells, 6);
    return finish(failed_line);
}
