// A square plate whose edges are held at zero, and over which heat spreads.
#pragma once

#include <cuda_runtime.h>

#include <stdexcept>
#include <vector>

inline void check(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

class Plate {
public:
    Plate(int side, const std::vector<float>& temperatures);
    Plate(const Plate&) = delete;
    ~Plate();

    void advance(int steps, float rate);
    float total_heat();

private:
    int side_;
    float *now_, *next_, *total_;
    cudaStream_t stream_;
};
