// The squares overflow, in the kernel and in the host's check alike.
#include <cstdio>

__global__ void square(unsigned* cells) {
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    cells[index] = index * index;
}

int main() {
    volatile int size = 1 << 17;
    const int count = size;
    int* cells;
    cudaMallocManaged(&cells, count * sizeof(int));
    square<<<count / 256, 256>>>((unsigned*)cells);
    cudaDeviceSynchronize();
    for (int i = 0; i < count; ++i)
        if (cells[i] != i * i) return printf("FAIL at %d\n", i);
    puts("PASS");
    return 0;
}
