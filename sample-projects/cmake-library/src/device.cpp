#include <blur/blur.hpp>
#include <cuda_runtime.h>

bool blur::has_device() {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}
