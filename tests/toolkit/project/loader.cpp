// Plain C++ with the static runtime. It opens a library that has another copy of it, and closes that too soon.
#include <cuda_runtime.h>
#include <dlfcn.h>

#include <cstdio>

int main() {
    void* library = dlopen("./libcounter.so", RTLD_NOW | RTLD_LOCAL);
    if (!library) return std::puts(dlerror());
    const auto count = reinterpret_cast<cudaError_t (*)(int*, cudaStream_t)>(dlsym(library, "count"));
    cudaStream_t stream;
    int2 *on_device, values = make_int2(0, 0);
    cudaStreamCreate(&stream);
    cudaMalloc(&on_device, sizeof values);
    const cudaError_t launched = count(reinterpret_cast<int*>(on_device), stream);
    dlclose(library);
    cudaMemcpy(&values, on_device, sizeof values, cudaMemcpyDeviceToHost);
    std::printf("%d %s %s\n", values.x, cudaGetErrorName(launched), cudaGetErrorName(cudaDeviceReset()));
}
