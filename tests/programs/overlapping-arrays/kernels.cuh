#pragma once

__global__ void copy(int* to, const int* from) { to[threadIdx.x] = from[threadIdx.x]; }

template <class T>
__global__ void copy_as(T* to, const T* from) { to[threadIdx.x] = from[threadIdx.x]; }
