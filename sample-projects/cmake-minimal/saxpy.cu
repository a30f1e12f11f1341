#include <cstdio>
#include <vector>

__global__ void saxpy(int n, float a, const float* x, float* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

int main() {
    int devices = 0;
    if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) {
        std::puts("no device");
        return 77;  // test runners read this as "skipped"
    }

    const int n = 10000;
    const size_t bytes = n * sizeof(float);
    std::vector<float> x(n), y(n, 1.0f);
    for (int i = 0; i < n; ++i) x[i] = i;

    float *device_x, *device_y;
    cudaMalloc(&device_x, bytes);
    cudaMalloc(&device_y, bytes);
    cudaMemcpy(device_x, x.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(device_y, y.data(), bytes, cudaMemcpyHostToDevice);

    saxpy<<<(n + 255) / 256, 256>>>(n, 2.0f, device_x, device_y);

    cudaMemcpy(y.data(), device_y, bytes, cudaMemcpyDeviceToHost);
    cudaFree(device_x);
    cudaFree(device_y);
    if (cudaError_t error = cudaGetLastError()) {
        std::printf("error: %s\n", cudaGetErrorString(error));
        return 1;
    }

    int right = 0;
    for (int i = 0; i < n; ++i) right += y[i] == 2.0f * i + 1.0f;
    std::printf("%d of %d results are right\n", right, n);
    return right != n;
}
