#include <utility>

#include "plate.hpp"

constexpr int tile = 16, warp = 32;

__global__ void spread(const float* __restrict__ now, float* __restrict__ next, int side, float rate) {
    __shared__ float cells[tile + 2][tile + 2];
    for (int i = threadIdx.y * tile + threadIdx.x; i < (tile + 2) * (tile + 2); i += tile * tile) {
        const int x = blockIdx.x * tile + i % (tile + 2) - 1, y = blockIdx.y * tile + i / (tile + 2) - 1;
        const bool is_inside = x >= 0 && y >= 0 && x < side && y < side;
        cells[i / (tile + 2)][i % (tile + 2)] = is_inside ? now[y * side + x] : 0;
    }
    __syncthreads();

    const int x = blockIdx.x * tile + threadIdx.x, y = blockIdx.y * tile + threadIdx.y;
    if (x >= side || y >= side) return;
    const int row = threadIdx.y + 1, column = threadIdx.x + 1;
    const float around =
        cells[row - 1][column] + cells[row + 1][column] + cells[row][column - 1] + cells[row][column + 1];
    next[y * side + x] = cells[row][column] + rate * (around - 4 * cells[row][column]);
}

__global__ void add_up(const float* values, int count, float* total) {
    float sum = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) sum += values[i];
    for (int distance = warp / 2; distance > 0; distance /= 2) sum += __shfl_down_sync(~0u, sum, distance);
    if (threadIdx.x % warp == 0) atomicAdd(total, sum);
}

Plate::Plate(int side, const std::vector<float>& temperatures) : side_(side) {
    const size_t bytes = temperatures.size() * sizeof(float);
    check(cudaStreamCreate(&stream_));
    check(cudaMalloc(&now_, bytes));
    check(cudaMalloc(&next_, bytes));
    check(cudaMalloc(&total_, sizeof(float)));
    check(cudaMemcpy(now_, temperatures.data(), bytes, cudaMemcpyHostToDevice));
}

Plate::~Plate() {
    for (float* memory : {now_, next_, total_}) (void)cudaFree(memory);
    (void)cudaStreamDestroy(stream_);
}

void Plate::advance(int steps, float rate) {
    const int tiles = (side_ + tile - 1) / tile;
    for (int step = 0; step < steps; ++step) {
        spread<<<dim3(tiles, tiles), dim3(tile, tile), 0, stream_>>>(now_, next_, side_, rate);
        std::swap(now_, next_);
    }
    check(cudaGetLastError());
}

float Plate::total_heat() {
    float total = 0;
    check(cudaMemsetAsync(total_, 0, sizeof total, stream_));
    add_up<<<8, 128, 0, stream_>>>(now_, side_ * side_, total_);
    check(cudaMemcpyAsync(&total, total_, sizeof total, cudaMemcpyDeviceToHost, stream_));
    check(cudaStreamSynchronize(stream_));
    return total;
}
