#pragma once
#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>
#include <vector>

// Every check runs, so that one run shows every difference from CUDA.
static std::atomic<int> failures;

#define CHECK(condition) \
    ((condition) ? (void)0 : (void)(++failures, printf("FAIL %s:%d: %s\n", __FILE__, __LINE__, #condition)))

// The call gives this error, which is then the last error, once.
#define GIVES(expected, ...) gives(expected, (__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define OK(...) GIVES(cudaSuccess, __VA_ARGS__)

inline void gives(cudaError_t expected, cudaError_t result, const char* call, const char* file, int line) {
    const cudaError_t last = cudaGetLastError();
    if (result == expected && last == (expected == cudaErrorNotReady ? cudaSuccess : expected)) return;
    ++failures;
    printf("FAIL %s:%d: %s gave %s, and the last error is %s\n", file, line, call, cudaGetErrorName(result),
           cudaGetErrorName(last));
}

// The order of two of these shows in the result.
__global__ void append_digit(int* numbers, int digit) {
    int* number = numbers + blockIdx.x * blockDim.x + threadIdx.x;
    *number = *number * 10 + digit;
}

inline int* zeroed(int count = 1) {
    int* numbers;
    OK(cudaMalloc(&numbers, count * sizeof(int)));
    OK(cudaMemset(numbers, 0, count * sizeof(int)));
    append_digit<<<1, 1>>>(numbers, 0);  // CUDA may wait for every stream when it first loads a kernel
    OK(cudaDeviceSynchronize());
    return numbers;
}

inline int value_at(const int* number) {
    int value = -1;
    OK(cudaMemcpy(&value, number, sizeof value, cudaMemcpyDeviceToHost));
    return value;
}

// Holds a stream up until the host opens it.
class Gate {
public:
    explicit Gate(cudaStream_t stream) {
        OK(cudaLaunchHostFunc(stream, [](void* gate) { static_cast<Gate*>(gate)->hold(); }, this));
    }

    // First gives work that wrongly ignores the gate the time to run.
    void open() {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        is_open_ = true;
    }

private:
    void hold() const {
        while (!is_open_) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    std::atomic<bool> is_open_{false};
};
