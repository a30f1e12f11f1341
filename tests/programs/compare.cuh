// Runs a function on the device and on the host, for several inputs, and compares what it writes to `out`.
#pragma once

#include <cstdio>

#define BOTH __host__ __device__

struct Output {
    double values[24];
    int count;

    BOTH Output& operator<<(double value) {
        values[count++] = value;
        return *this;
    }
};

#define CASE(name) BOTH void name(int n, Output& out)
#define RUN(name) mismatches<name>(#name)

template <void (*Case)(int, Output&)>
__global__ void kernel(Output* out) { Case(threadIdx.x, out[threadIdx.x]); }

template <void (*Case)(int, Output&)>
int mismatches(const char* name) {
    constexpr int inputs = 8;
    Output got[inputs] = {}, *on_device;
    cudaMalloc(&on_device, sizeof got);
    cudaMemset(on_device, 0, sizeof got);
    kernel<Case><<<1, inputs>>>(on_device);
    cudaMemcpy(got, on_device, sizeof got, cudaMemcpyDeviceToHost);
    cudaFree(on_device);
    int found = 0;
    for (int n = 0; n < inputs; ++n) {
        Output wanted{};
        Case(n, wanted);
        found += wanted.count == 0;
        for (int i = 0; i < wanted.count; ++i) {
            if (got[n].count == wanted.count && got[n].values[i] == wanted.values[i]) continue;
            std::printf("FAIL %s(%d), value %d: %g, expected %g\n", name, n, i, got[n].values[i], wanted.values[i]);
            ++found;
        }
    }
    return found;
}

inline int report(int mismatches) {
    if (mismatches == 0) std::printf("PASS\n");
    return mismatches != 0;
}
