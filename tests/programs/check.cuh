// For programs whose kernels check themselves: CHECK(condition) on the device, finish() in main.
#pragma once
#include <cstdio>

#define CHECK(...) ((__VA_ARGS__) ? 0 : atomicMin(failed_line, __LINE__))
#define REQUIRE(...) ((__VA_ARGS__) ? 0 : host_failures += printf("FAIL on the host, line %d\n", __LINE__))

static int host_failures = 0;
static const int no_line = 1 << 30;

static int* start() {
    int* failed_line;
    cudaMalloc(&failed_line, sizeof(int));
    cudaMemcpy(failed_line, &no_line, sizeof(int), cudaMemcpyHostToDevice);
    return failed_line;
}

static int finish(int* failed_line) {
    int line = 0;
    REQUIRE(cudaMemcpy(&line, failed_line, sizeof line, cudaMemcpyDeviceToHost) == cudaSuccess);
    REQUIRE(cudaGetLastError() == cudaSuccess);
    if (line != no_line) printf("FAIL on the device, line %d\n", line);
    else if (!host_failures) printf("PASS\n");
    return line != no_line || host_failures;
}
