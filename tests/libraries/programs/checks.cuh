// What the programs that test the libraries share. Their arrays are complex doubles on the host, whatever the type.
#pragma once

#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <complex>
#include <cstdio>
#include <cstring>
#include <vector>

using Number = std::complex<double>;
using Numbers = std::vector<Number>;

// For checks of what NVIDIA's libraries leave undefined.
#define TRANSLATED (DECUDA_TARGET_HIP || DECUDA_TARGET_SYCL || DECUDA_TARGET_OPENCL || DECUDA_TARGET_RUST)

static int failures;

#define CHECK(...) \
    ((__VA_ARGS__) ? 0 : (++failures, printf("%s:%d: %s\n", __PRETTY_FUNCTION__, __LINE__, #__VA_ARGS__)))
#define OK(...) CHECK(int(__VA_ARGS__) == 0)

inline int verdict() {
    OK(cudaDeviceSynchronize());
    OK(cudaGetLastError());
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}

template <class T> T narrow(Number z) { return T(z.real()); }
template <> inline cuComplex narrow(Number z) { return make_cuComplex(float(z.real()), float(z.imag())); }
template <> inline cuDoubleComplex narrow(Number z) { return make_cuDoubleComplex(z.real(), z.imag()); }
template <class T> Number widen(T x) { return float(x); }
inline Number widen(int x) { return x; }
inline Number widen(double x) { return x; }
inline Number widen(cuComplex z) { return {z.x, z.y}; }
inline Number widen(cuDoubleComplex z) { return {z.x, z.y}; }

// Small whole numbers, whose sums and products are exact in every type.
inline Numbers sample(int size) {
    static unsigned state = 1;
    const auto next = [] { return double((state = state * 1664525 + 1013904223) >> 29) - 3; };
    Numbers values(size);
    for (Number& value : values) value.real(next()), value.imag(next());
    return values;
}

// An array on the device, and the values that it started with.
template <class T>
struct Array {
    T* data = nullptr;
    Numbers initial;

    explicit Array(int size) : Array(sample(size)) {}
    Array(const Numbers& values) {
        std::vector<T> stored;
        for (Number value : values) stored.push_back(narrow<T>(value)), initial.push_back(widen(stored.back()));
        cudaMalloc(&data, stored.size() * sizeof(T));
        cudaMemcpy(data, stored.data(), stored.size() * sizeof(T), cudaMemcpyHostToDevice);
    }
    Array(const Array&) = delete;
    ~Array() { cudaFree(data); }

    operator T*() const { return data; }

    Numbers now() const {
        std::vector<T> stored(initial.size());
        cudaMemcpy(stored.data(), data, stored.size() * sizeof(T), cudaMemcpyDeviceToHost);
        Numbers values;
        for (T value : stored) values.push_back(widen(value));
        return values;
    }
};

inline bool close(const Numbers& got, const Numbers& wanted, double tolerance = 1e-4) {
    for (size_t i = 0; i < wanted.size() && i < got.size(); ++i) {
        if (abs(got[i] - wanted[i]) <= tolerance * (1 + abs(wanted[i]))) continue;
        printf("[%zu] is (%g, %g), not (%g, %g)\n", i, got[i].real(), got[i].imag(), wanted[i].real(),
               wanted[i].imag());
        return false;
    }
    return got.size() == wanted.size();
}

// A column-major matrix. The operation is 0, 1 to transpose, or 2 to conjugate too.
struct View {
    const Numbers& values;
    int ld, operation = 0, offset = 0;

    Number operator()(int row, int column) const {
        if (operation == 0) return values[offset + row + column * ld];
        return operation == 1 ? values[offset + column + row * ld] : conj(values[offset + column + row * ld]);
    }
};

// alpha a b + beta c, where c starts at `offset`.
inline Numbers multiplied(int m, int n, int k, Number alpha, View a, View b, Number beta, Numbers c, int ldc,
                          int offset = 0) {
    for (int row = 0; row < m; ++row)
        for (int column = 0; column < n; ++column) {
            Number sum = 0, &place = c[offset + row + column * ldc];
            for (int i = 0; i < k; ++i) sum += a(row, i) * b(i, column);
            place = alpha * sum + (beta == 0.0 ? 0 : beta * place);
        }
    return c;
}

// Holds a stream up until the host says so, which shows that calls behind it neither run early nor block.
struct Gate {
    volatile bool is_open = false;

    explicit Gate(cudaStream_t stream) {
        cudaLaunchHostFunc(stream, [](void* gate) { while (!static_cast<Gate*>(gate)->is_open) {} }, this);
    }
};

static __global__ void add_to(float* values, float amount) { values[threadIdx.x] += amount; }
