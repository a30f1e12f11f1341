#pragma once
#include <cstdio>

// Each launch stores one number, which tells which instance ran and what it was given.
extern int* out;
extern int failures;

#define STORES(expected, ...) ((__VA_ARGS__), stores(expected, __FILE__, __LINE__))

inline void stores(int expected, const char* file, int line) {
    int found = -1;
    cudaMemcpy(&found, out, sizeof found, cudaMemcpyDeviceToHost);
    cudaMemset(out, 0, sizeof found);
    if (cudaGetLastError() == cudaSuccess && found == expected) return;
    printf("FAIL %s:%d: %d, not %d\n", file, line, found, expected);
    ++failures;
}

template <class Body>
__global__ void evaluate(int* result, Body body) { *result = body(); }

// Each file that includes this has its own.
__constant__ int per_file = 1;
static __global__ void read_per_file(int* result) { *result = per_file; }

__global__ void defined_elsewhere(int* result, int value = 77);
void check_lambdas();
