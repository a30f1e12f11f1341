#include <cuda_runtime.h>
#include <stats/stats.h>

#include <cstdio>

int main() {
    int values[] = {1, 2, 3, 4};
    int* on_device = upload(values, 4);
    scale(on_device, 4);
    cudaMemcpy(values, on_device, sizeof values, cudaMemcpyDeviceToHost);
    std::printf("%s %d\n", LABEL, checksum(values, 4));
}
