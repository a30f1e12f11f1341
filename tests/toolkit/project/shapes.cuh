#pragma once

struct Box {
    __device__ Box(int width, int height);
    __device__ int area() const;
    __device__ void grow(const int& by);

    int width, height;
};

extern __constant__ int scale;
extern __device__ int calls;
extern __device__ int primes[4];

__device__ Box doubled(Box box);
__device__ int warp_sum(int value);
__device__ int block_reverse(int value);
template <class T> __device__ T cube(T value);

__global__ void measure(int* out);
