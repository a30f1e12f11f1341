/* C, with the shared runtime. The library that it calls has the static one. */
#include <stdio.h>

#include "counter.h"

int main(void) {
    struct cudaDeviceProp device;
    cudaStream_t stream;
    int *on_device, values[2] = {0, 0};
    cudaGetDeviceProperties(&device, 0);
    cudaStreamCreate(&stream);
    cudaMalloc((void**)&on_device, sizeof values);
    count(on_device, stream);
    count(on_device, stream);
    cudaMemcpy(values, on_device, sizeof values, cudaMemcpyDeviceToHost);
    printf("%d %d %d %s\n", values[0], values[1], device.warpSize, cudaGetErrorName(cudaGetLastError()));
    return 0;
}
