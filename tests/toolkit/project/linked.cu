// Launches a kernel of another source, which calls into a static library.
#include <cstdio>

#include "shapes.cuh"
#include "zoo.cuh"

__global__ void read_calls(int* out) { *out = calls + scale; }

struct Bird : Animal {
    __device__ int legs() const override { return 2; }
};

__global__ void visit(int* out) {
    long long room[2];
    Bird bird;
    const Animal* animals[] = {make_spider(room), &bird};
    Tally<int> tally{6};
    out[0] = 10 * animals[threadIdx.x]->legs() + animals[threadIdx.x + 1]->legs();
    out[1] = chosen(secret()(3)) * (chosen == negated);
    out[2] = area_of(hire(&weights[2])) + tally.next();
    out[3] = ticket();
    add_to(out[3], 10 * ticket_there());
    visitors += 2;
}

int main() {
    int *out, ten = 10, counted = 0;
    cudaMallocManaged(&out, 5 * sizeof(int));
    cudaMemcpyToSymbol(scale, &ten, sizeof ten);
    measure<<<1, 64>>>(out);
    read_calls<<<1, 1>>>(out + 4);
    cudaMemcpyFromSymbol(&counted, calls, sizeof counted);
    cudaDeviceSynchronize();
    std::printf("%d %d %d %d %d %d\n", out[0], out[1], out[2], out[3], out[4], counted);
    ++visitors;
    visit<<<1, 1>>>(out);
    cudaDeviceSynchronize();
    std::printf("%d %d %d %d %d\n", out[0], out[1], out[2], out[3], visitors);
}
