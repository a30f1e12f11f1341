// Ordinary kernels of different kinds. port.cpp has each in SYCL, line for line.
#include <cstdlib>
#include <utility>
#include <vector>

// With POOLED set, all arrays share one allocation, so that the kernels run in their careful forms.
struct Pool {
    char *start = nullptr, *next = nullptr;
    int users = 0;

    Pool() {
        if (getenv("POOLED")) cudaMalloc(&start, 512 << 20);
    }

    void* take(size_t bytes) {
        void* own;
        if (!start) return cudaMalloc(&own, bytes), own;
        if (users++ == 0) next = start;
        return std::exchange(next, next + (bytes / 4096 + 2) * 4096 + 256);
    }

    void give_back(void* array) {
        if (start) --users;
        else cudaFree(array);
    }
} pool;

template <class T>
struct Buffer {
    T* data;
    size_t count;

    explicit Buffer(const std::vector<T>& values) : count(values.size()) {
        data = static_cast<T*>(pool.take(count * sizeof(T)));
        cudaMemcpy(data, values.data(), count * sizeof(T), cudaMemcpyHostToDevice);
    }
    Buffer(const Buffer&) = delete;
    ~Buffer() { pool.give_back(data); }
    operator T*() const { return data; }

    std::vector<T> read() const {
        std::vector<T> values(count);
        cudaMemcpy(values.data(), data, count * sizeof(T), cudaMemcpyDeviceToHost);
        return values;
    }
};

void finish() { cudaDeviceSynchronize(); }

__global__ void saxpy_kernel(const float* x, const float* y, float* out, float a, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = a * x[i] + y[i];
}
void saxpy(float* x, float* y, float* out, float a, int n) { saxpy_kernel<<<n / 256, 256>>>(x, y, out, a, n); }

__global__ void vectors_kernel(const float4* in, float4* out, float a, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
        float4 v = in[i];
        out[i] = make_float4(a * v.x, a * v.y + 1, a * v.z + 2, a * v.w + 3);
    }
}
void scale_vectors(float* in, float* out, float a, int n) {
    vectors_kernel<<<n / 1024, 256>>>((float4*)in, (float4*)out, a, n);
}

__global__ void maths_kernel(const float* x, const float* y, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    out[i] = expf(-x[i]) * logf(y[i]) + sinf(x[i]) / sqrtf(y[i]);
}
void maths(float* x, float* y, float* out, int n) { maths_kernel<<<n / 256, 256>>>(x, y, out, n); }

__global__ void stencil_kernel(const float* __restrict__ in, float* __restrict__ out, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x > 0 && y > 0 && x < n - 1 && y < n - 1) {
        int i = y * n + x;
        out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - n] + in[i + n]);
    }
}
void stencil(float* in, float* out, int n) { stencil_kernel<<<dim3(n / 32, n / 8), dim3(32, 8)>>>(in, out, n); }

__global__ void transpose_kernel(const float* in, float* out, int n) {
    __shared__ float tile[32][33];
    int x = threadIdx.x, y = threadIdx.y, left = blockIdx.x * 32, top = blockIdx.y * 32;
    for (int j = 0; j < 32; j += 8) tile[y + j][x] = in[(top + y + j) * n + left + x];
    __syncthreads();
    for (int j = 0; j < 32; j += 8) out[(left + y + j) * n + top + x] = tile[x][y + j];
}
void transpose(float* in, float* out, int n) { transpose_kernel<<<dim3(n / 32, n / 32), dim3(32, 8)>>>(in, out, n); }

__global__ void product_kernel(const float* a, const float* b, float* c, int n) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[y * n + k] * b[k * n + x];
    c[y * n + x] = sum;
}
void plain_product(float* a, float* b, float* c, int n) {
    product_kernel<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(a, b, c, n);
}

__global__ void tiled_kernel(const float* a, const float* b, float* c, int n) {
    __shared__ float left[16][16], right[16][16];
    int tx = threadIdx.x, ty = threadIdx.y, x = blockIdx.x * 16 + tx, y = blockIdx.y * 16 + ty;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        left[ty][tx] = a[y * n + start + tx];
        right[ty][tx] = b[(start + ty) * n + x];
        __syncthreads();
        for (int k = 0; k < 16; k++) sum += left[ty][k] * right[k][tx];
        __syncthreads();
    }
    c[y * n + x] = sum;
}
void tiled_product(float* a, float* b, float* c, int n) {
    tiled_kernel<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(a, b, c, n);
}

__global__ void tree_kernel(const int* in, int* sums) {
    __shared__ int partial[256];
    unsigned t = threadIdx.x;
    partial[t] = in[blockIdx.x * blockDim.x + t];
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half >>= 1) {
        if (t < half) partial[t] += partial[t + half];
        __syncthreads();
    }
    if (t == 0) sums[blockIdx.x] = partial[0];
}
void tree_sum(int* in, int* sums, int n) { tree_kernel<<<n / 256, 256>>>(in, sums); }

__device__ int warp_sum(int value) {
    for (int distance = 16; distance > 0; distance /= 2) value += __shfl_down_sync(~0u, value, distance);
    return value;
}
__global__ void shuffle_kernel(const int* in, int* sums) {
    __shared__ int partial[8];
    int t = threadIdx.x, sum = warp_sum(in[blockIdx.x * blockDim.x + t]);
    if (t % 32 == 0) partial[t / 32] = sum;
    __syncthreads();
    if (t < 32) {
        sum = warp_sum(t < 8 ? partial[t] : 0);
        if (t == 0) sums[blockIdx.x] = sum;
    }
}
void shuffle_sum(int* in, int* sums, int n) { shuffle_kernel<<<n / 256, 256>>>(in, sums); }

__global__ void scan_kernel(const int* in, int* out) {
    __shared__ int partial[256];
    int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    partial[t] = in[i];
    __syncthreads();
    for (int distance = 1; distance < 256; distance *= 2) {
        int before = t >= distance ? partial[t - distance] : 0;
        __syncthreads();
        partial[t] += before;
        __syncthreads();
    }
    out[i] = partial[t];
}
void scan(int* in, int* out, int n) { scan_kernel<<<n / 256, 256>>>(in, out); }

__global__ void histogram_kernel(const int* in, int* bins, int n) {
    __shared__ int counts[256];
    counts[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
        atomicAdd(&counts[in[i]], 1);
    __syncthreads();
    atomicAdd(&bins[threadIdx.x], counts[threadIdx.x]);
}
void histogram(int* in, int* bins, int n) { histogram_kernel<<<n / 4096, 256>>>(in, bins, n); }

__global__ void sort_kernel(const int* in, int* out) {
    __shared__ int keys[256];
    int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    keys[t] = in[i];
    __syncthreads();
    for (int run = 2; run <= 256; run *= 2) {
        for (int distance = run / 2; distance > 0; distance /= 2) {
            int other = t ^ distance;
            if (other > t) {
                int low = keys[t], high = keys[other];
                if ((low > high) == ((t & run) == 0)) keys[t] = high, keys[other] = low;
            }
            __syncthreads();
        }
    }
    out[i] = keys[t];
}
void bitonic_sort(int* in, int* out, int n) { sort_kernel<<<n / 256, 256>>>(in, out); }

__device__ float pull(const float4& on, const float4& by) {
    float x = by.x - on.x, y = by.y - on.y, z = by.z - on.z, inverse = rsqrtf(x * x + y * y + z * z + 0.01f);
    return (x + y + z) * by.w * inverse * inverse * inverse;
}
__global__ void body_kernel(const float4* bodies, float* pulls, int n) {
    __shared__ float4 tile[128];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float4 own = bodies[i];
    float sum = 0;
    for (int start = 0; start < n; start += 128) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < 128; j++) sum += pull(own, tile[j]);
        __syncthreads();
    }
    pulls[i] = sum;
}
void n_body(float* bodies, float* pulls, int n) { body_kernel<<<n / 128, 128>>>((float4*)bodies, pulls, n); }

__global__ void sparse_kernel(const int* starts, const int* columns, const float* values, const float* in, float* out) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * in[columns[k]];
    out[row] = sum;
}
void sparse_product(int* starts, int* columns, float* values, float* in, float* out, int n) {
    sparse_kernel<<<n / 128, 128>>>(starts, columns, values, in, out);
}

__global__ void collatz_kernel(int* steps) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, value = i + 1;
    int count = 0;
    for (; value > 1 && count < 200; count++) value = value % 2 ? 3 * value + 1 : value / 2;
    steps[i] = count;
}
void collatz(int* steps, int n) { collatz_kernel<<<n / 256, 256>>>(steps); }

__global__ void empty_kernel(int* count, int launch) {
    if (launch == 9999 && threadIdx.x == 0) ++*count;
}
void nothing(int* count, int launch) { empty_kernel<<<1, 32>>>(count, launch); }

#include "workloads.hpp"
