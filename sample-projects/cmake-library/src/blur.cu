#include <blur/blur.hpp>
#include <stdexcept>

#include "detail/tile.cuh"

constexpr int block_size = 128;

__global__ void box_kernel(const float* in, float* out, int size) {
    __shared__ float tile[block_size + 2 * BLUR_RADIUS];
    load_tile<BLUR_RADIUS>(tile, in, size);

    float sum = 0;
    for (int k = 0; k <= 2 * BLUR_RADIUS; ++k) sum += tile[threadIdx.x + k];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < size) out[i] = sum / (2 * BLUR_RADIUS + 1);
}

std::vector<float> blur::box(const std::vector<float>& samples) {
    std::vector<float> result(samples.size());
    if (samples.empty()) return result;
    const int size = samples.size();
    const size_t bytes = size * sizeof(float);

    float *in = nullptr, *out = nullptr;
    cudaMalloc(&in, bytes);
    cudaMalloc(&out, bytes);
    cudaMemcpy(in, samples.data(), bytes, cudaMemcpyHostToDevice);
    box_kernel<<<(size + block_size - 1) / block_size, block_size>>>(in, out, size);
    cudaMemcpy(result.data(), out, bytes, cudaMemcpyDeviceToHost);
    cudaFree(in);
    cudaFree(out);
    if (cudaError_t error = cudaGetLastError()) throw std::runtime_error(cudaGetErrorString(error));
    return result;
}
