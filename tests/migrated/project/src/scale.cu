#include <stats/stats.h>

// Each thread has one value.
__global__ void multiply(int* values, int count) {
    if (threadIdx.x < count) values[threadIdx.x] *= FACTOR;
}

void scale(int* values, int count) { multiply<<<1, 32>>>(values, count); }
