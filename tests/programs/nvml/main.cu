// NVML answers what the runtime knows, and says "not supported" of the rest.
#include <nvml.h>

#include <cstring>

#include "../check.cuh"

__global__ void runs_on(unsigned count, int* failed_line) { CHECK(count > 0); }

int main() {
    int devices = 0;
    unsigned count = 0, milliwatts;
    nvmlDevice_t device;
    char name[NVML_DEVICE_NAME_BUFFER_SIZE];
    cudaDeviceProp properties;
    cudaGetDeviceCount(&devices);
    cudaGetDeviceProperties(&properties, 0);
    REQUIRE(nvmlInit() == NVML_SUCCESS);
    REQUIRE(nvmlDeviceGetCount(&count) == NVML_SUCCESS && int(count) == devices);
    REQUIRE(nvmlDeviceGetHandleByIndex(count, &device) == NVML_ERROR_INVALID_ARGUMENT);
    REQUIRE(nvmlDeviceGetHandleByIndex(0, &device) == NVML_SUCCESS);
    REQUIRE(nvmlDeviceGetName(device, name, sizeof name) == NVML_SUCCESS);
    REQUIRE(name[0] && !strncmp(name, properties.name, sizeof name - 1));
    REQUIRE(nvmlDeviceGetName(device, name, 1) == NVML_ERROR_INSUFFICIENT_SIZE);
    const nvmlReturn_t power = nvmlDeviceGetPowerUsage(device, &milliwatts);
    REQUIRE(power == NVML_SUCCESS || !strcmp(nvmlErrorString(power), "Not Supported"));
    REQUIRE(nvmlShutdown() == NVML_SUCCESS);
    int* failed_line = start();
    runs_on<<<1, 1>>>(count, failed_line);
    return finish(failed_line);
}
