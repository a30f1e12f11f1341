// Counts the letters of its argument.
#include <cstdio>
#include <cstring>

#include "histogram.cuh"

int main(int argc, char** argv) {
    int devices = 0;
    if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) {
        std::puts("no device");
        return 77;
    }

    const char* text = argc > 1 ? argv[1] : "abracadabra";
    const int size = std::strlen(text);
    unsigned counts[bins];

    unsigned char* device_text;
    unsigned* device_counts;
    cudaMalloc(&device_text, size);
    cudaMalloc(&device_counts, sizeof counts);
    cudaMemcpy(device_text, text, size, cudaMemcpyHostToDevice);
    cudaMemset(device_counts, 0, sizeof counts);

    histogram<<<4, 64>>>(device_text, size, device_counts);

    cudaMemcpy(counts, device_counts, sizeof counts, cudaMemcpyDeviceToHost);
    cudaFree(device_text);
    cudaFree(device_counts);
    if (cudaError_t error = cudaGetLastError()) {
        std::printf("error: %s\n", cudaGetErrorString(error));
        return 1;
    }

    std::printf("letters:");
    for (int letter = 'a'; letter <= 'z'; ++letter)
        if (counts[letter] > 0) std::printf(" %c=%u", letter, counts[letter]);
    std::printf("\n");
}
