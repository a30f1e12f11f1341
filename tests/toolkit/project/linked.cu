// Launches a kernel of another source, which calls into a static library.
#include <cstdio>

#include "shapes.cuh"

__global__ void read_calls(int* out) { *out = calls + scale; }

int main() {
    int *out, ten = 10, counted = 0;
    cudaMallocManaged(&out, 5 * sizeof(int));
    cudaMemcpyToSymbol(scale, &ten, sizeof ten);
    measure<<<1, 64>>>(out);
    read_calls<<<1, 1>>>(out + 4);
    cudaMemcpyFromSymbol(&counted, calls, sizeof counted);
    cudaDeviceSynchronize();
    std::printf("%d %d %d %d %d %d\n", out[0], out[1], out[2], out[3], out[4], counted);
}
