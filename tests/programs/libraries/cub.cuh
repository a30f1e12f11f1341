// CUB's algorithms over whole arrays.
#pragma once

#include <cub/cub.cuh>

#include "../check.cuh"

void check_cub() {
    int* cells;
    cudaMallocManaged(&cells, 160 * sizeof(int));
    for (int i = 0; i < 160; ++i) cells[i] = i;

    size_t bytes = 0;
    void* storage = nullptr;
    cub::DeviceReduce::Sum(storage, bytes, cells, cells + 159, 100);
    cudaMalloc(&storage, bytes = 1 << 20);
    cub::DeviceReduce::Sum(storage, bytes, cells, cells + 159, 100);
    cub::DeviceRadixSort::SortKeysDescending(storage, bytes, cells, cells + 100, 6, 1, 3);
    cudaDeviceSynchronize();
    REQUIRE(cells[159] == 4950 && cells[100] == 4 && cells[101] == 5 && cells[102] == 2 && cells[105] == 1);
}
