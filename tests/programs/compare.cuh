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

#define CASE(name)                                                            \
    BOTH void name(int n, Output& out);                                       \
    __global__ void name##_kernel(Output* out) { name(threadIdx.x, out[threadIdx.x]); } \
    BOTH void name(int n, Output& out)

#define RUN(name) mismatches(#name, name##_kernel, name)

inline int mismatches(const char* name, void (*kernel)(Output*), void (*on_host)(int, Output&)) {
    constexpr int inputs = 8;
    Output got[inputs] = {}, *on_device;
    cudaMalloc(&on_device, sizeof got);
    cudaMemset(on_device, 0, sizeof got);
    kernel<<<1, inputs>>>(on_device);
    cudaMemcpy(got, on_device, sizeof got, cudaMemcpyDeviceToHost);
    cudaFree(on_device);
    int found = 0;
    for (int n = 0; n < inputs; ++n) {
        Output wanted{};
        on_host(n, wanted);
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
