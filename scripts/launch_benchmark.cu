// Times an empty launch through decuda's library against the same launch written in SYCL or OpenCL.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

__global__ void empty(int*) {}

#if DECUDA_TARGET_SYCL
struct Direct {
    sycl::queue queue{sycl::property::queue::in_order()};
    int* data = sycl::malloc_device<int>(1, queue);

    void launch() {
        queue.parallel_for(sycl::nd_range<3>({1, 1, 1}, {1, 1, 1}), [data = data](sycl::nd_item<3>) { (void)data; });
    }
    void finish() { queue.wait(); }
};
#else
struct Direct {
    cl_command_queue queue;
    cl_kernel kernel;
    void* data;

    Direct() {
        cl_platform_id platform;
        cl_device_id device;
        const char* source = "kernel void empty(global int* data) {}";
        clGetPlatformIDs(1, &platform, nullptr);
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
        const cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
        const cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        clBuildProgram(program, 0, nullptr, "", nullptr, nullptr);
        queue = clCreateCommandQueue(context, device, 0, nullptr);
        kernel = clCreateKernel(program, "empty", nullptr);
        data = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof(int), 0);
    }

    void launch() {
        const size_t one[] = {1, 1, 1};
        clSetKernelArgSVMPointer(kernel, 0, data);
        if (clEnqueueNDRangeKernel(queue, kernel, 3, nullptr, one, one, 0, nullptr, nullptr) != CL_SUCCESS) abort();
    }
    void finish() { clFinish(queue); }
};
#endif

struct Translated {
    int* data;

    Translated() { cudaMalloc(&data, sizeof(int)); }
    void launch() { empty<<<1, 1>>>(data); }
    void finish() {
        if (cudaDeviceSynchronize() != cudaSuccess || cudaGetLastError() != cudaSuccess) abort();
    }
};

template <class Way>
double microseconds_per_launch(Way& way, int launches_per_wait) {
    const int launches = 200;
    const auto start = std::chrono::steady_clock::now();
    for (int launch = 1; launch <= launches; ++launch) {
        way.launch();
        if (launch % launches_per_wait == 0) way.finish();
    }
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / launches;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

int main() {
    Direct direct;
    Translated translated;
    for (int launches_per_wait : {200, 1}) {
        std::vector<double> direct_times, ratios;
        for (int round = 0; round < 201; ++round) {  // in turns, so that both meet the same noise
            direct_times.push_back(microseconds_per_launch(direct, launches_per_wait));
            ratios.push_back(microseconds_per_launch(translated, launches_per_wait) / direct_times.back());
        }
        printf("%3d launches per wait: %.2f times a direct launch of %.1f us\n", launches_per_wait, median(ratios),
               median(direct_times));
    }
}
