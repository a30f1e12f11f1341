// The driver API for devices, contexts, memory, streams and events, beside the runtime's launches.
#include <cuda.h>

#include <cstring>

#include "../check.cuh"

#define OK(...) REQUIRE((__VA_ARGS__) == CUDA_SUCCESS)

__global__ void verify(int* failed_line, const unsigned* words) {
    const unsigned t = threadIdx.x;
    CHECK(words[t] == (t == 3 || t == 4 ? 0xbeefbeef : t < 21 ? 0x01020304 : 0x07070707));
}

int main() {
    CUdevice device;
    CUcontext own, primary, current;
    char name[256];
    int threads = 0;
    size_t bytes = 0;
    OK(cuInit(0));
    OK(cuDeviceGet(&device, 0));
    OK(cuDeviceGetName(name, sizeof name, device));
    OK(cuDeviceTotalMem(&bytes, device));
    OK(cuDeviceGetAttribute(&threads, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, device));
    REQUIRE(cuCtxGetCurrent(&current) == CUDA_SUCCESS && !current);

    OK(cuDevicePrimaryCtxRetain(&primary, device));
    OK(cuCtxSetCurrent(primary));
#if CUDA_VERSION >= 13000
    OK(cuCtxCreate(&own, nullptr, 0, device));
#else
    OK(cuCtxCreate(&own, 0, device));
#endif
    REQUIRE(cuCtxGetCurrent(&current) == CUDA_SUCCESS && current == own && own != primary);
    REQUIRE(cuCtxPopCurrent(&current) == CUDA_SUCCESS && current == own);
    OK(cuCtxPushCurrent(own));
    OK(cuCtxDestroy(own));
    REQUIRE(cuCtxGetCurrent(&current) == CUDA_SUCCESS && current == primary);
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    REQUIRE(!strcmp(name, properties.name) && bytes == properties.totalGlobalMem);
    REQUIRE(threads == properties.maxThreadsPerBlock);

    int* failed_line = start();
    CUdeviceptr words, base;
    CUstream stream;
    CUevent done;
    OK(cuMemAlloc(&words, 128));
    OK(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
    OK(cuEventCreate(&done, CU_EVENT_DISABLE_TIMING));
    OK(cuMemsetD8(words, 7, 128));
    OK(cuMemsetD32Async(words, 0x01020304, 21, stream));
    OK(cuMemsetD16Async(words + 12, 0xbeef, 4, stream));
    verify<<<1, 32, 0, stream>>>(failed_line, (const unsigned*)words);
    OK(cuEventRecord(done, stream));
    OK(cuEventSynchronize(done));
    REQUIRE(cuMemGetAddressRange(&base, &bytes, words + 9) == CUDA_SUCCESS && base == words && bytes == 128);
    unsigned type = 0;
    OK(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, words));
    REQUIRE(type == CU_MEMORYTYPE_DEVICE);

    char letters[] = "abcdefghijkl", corner[5] = {};
    CUDA_MEMCPY2D copy = {};
    copy.srcMemoryType = CU_MEMORYTYPE_DEVICE, copy.srcDevice = words, copy.srcPitch = 4;
    copy.dstMemoryType = CU_MEMORYTYPE_HOST, copy.dstHost = corner, copy.dstPitch = 2;
    copy.srcXInBytes = copy.srcY = 1, copy.WidthInBytes = copy.Height = 2;
    OK(cuMemcpyHtoD(words, letters, 12));
    OK(cuMemcpy2DUnaligned(&copy));
    REQUIRE(!strcmp(corner, "fgjk"));

    // The runtime's last error, which `finish` reads, does not see this one.
    REQUIRE(cuDeviceGet(&device, 1000) == CUDA_ERROR_INVALID_DEVICE);
#if !DECUDA_TARGET_HIP  // HIP 5.2 lacks it
    const char* error;
    REQUIRE(cuGetErrorName(CUDA_ERROR_INVALID_DEVICE, &error) == CUDA_SUCCESS && strstr(error, "INVALID_DEVICE"));
#endif
    OK(cuMemFree(words));
    OK(cuStreamDestroy(stream));
    OK(cuEventDestroy(done));
    OK(cuCtxSynchronize());
    return finish(failed_line);
}
