// The runtime API's rules, as checks that any implementation must pass. The arguments name the topics to run.
#include <map>
#include <string>

#include "launches.cuh"
#include "memory.cuh"
#include "streams.cuh"

// Uses the device before main starts, and again after it returns.
struct Lifetime {
    int* number = nullptr;

    Lifetime() {
        if (cudaMalloc(&number, sizeof(int)) != cudaSuccess) return;
        cudaMemcpyFromSymbol(number, total, sizeof(int), 0, cudaMemcpyDeviceToDevice);
        append_digit<<<1, 1>>>(number, 2);
    }

    ~Lifetime() { printf("freed after main: %s\n", cudaGetErrorName(cudaFree(number))); }
} lifetime;

void test_lifetime() {
    CHECK(value_at(lifetime.number) == 402);
    static struct Late {
        ~Late() { printf("read after main: %d\n", value_at(lifetime.number)); }
    } late;
    append_digit<<<1, 1>>>(lifetime.number, 3);
}

void test_without_device() {
    int count = -1, *number;
    GIVES(cudaErrorNoDevice, cudaGetDeviceCount(&count));
    GIVES(cudaErrorNoDevice, cudaMalloc(&number, sizeof(int)));
    append_digit<<<1, 1>>>(nullptr, 1);
    CHECK(cudaGetLastError() == cudaErrorNoDevice && count <= 0);
    puts(cudaGetErrorString(cudaErrorNoDevice));
}

void print_device() {
    cudaDeviceProp properties;
    OK(cudaGetDeviceProperties(&properties, 0));
    printf("device: %s\n", properties.name);
}

void test_sycl() {
#if DECUDA_TARGET_SYCL
    int* number = zeroed();
    append_digit<<<1, 1>>>(number, 1);
    OK(decuda::enqueue(0, [&](sycl::queue& queue) { queue.single_task([=] { *number += 4; }); }));
    append_digit<<<1, 1>>>(number, 2);
    CHECK(value_at(number) == 52);

    const std::error_code code = cudaErrorMemoryAllocation;
    CHECK(code == sycl::errc::memory_allocation && cudaSuccess == sycl::errc::success);
    const sycl::range<3> range = dim3(2, 3, 4);
    CHECK(range[0] == 4 && range[2] == 2);
#else
    CHECK(!"this is SYCL");
#endif
}

int main(int count, char** arguments) {
    const std::map<std::string, void (*)()> topics = {
        {"allocation", test_allocation}, {"copies", test_copies},     {"device", print_device},
        {"events", test_events},         {"faults", test_faults},     {"launches", test_launches},
        {"lifetime", test_lifetime},     {"reset", test_reset},       {"streams", test_streams},
        {"symbols", test_symbols},       {"threads", test_threads},   {"without-device", test_without_device},
        {"sycl", test_sycl},
    };
    for (int index = 1; index < count; ++index) topics.at(arguments[index])();
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
