// The part of HIP's host API that the tests call. Device memory is the heap, and every call
// finishes before it returns, so streams and events have nothing to do.
#define __HIP_PLATFORM_AMD__
#include <cstdlib>
#include <cstring>
#include <utility>

#include "wavefronts.hpp"

using stand_in::report;

struct ihipStream_t {};
struct ihipEvent_t {};

// Errors

// As in HIP before 7.0, a call that succeeds clears it.
static thread_local hipError_t last_error = hipSuccess;

hipError_t stand_in::report(hipError_t error) { return last_error = error; }
hipError_t hipPeekAtLastError() { return last_error; }
hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }
const char* hipGetErrorName(hipError_t error) { return error == hipSuccess ? "hipSuccess" : "hipError"; }
const char* hipGetErrorString(hipError_t error) { return hipGetErrorName(error); }

// The device

hipError_t hipGetDeviceCount(int* count) { return *count = 1, report(hipSuccess); }
hipError_t hipGetDevice(int* device) { return *device = 0, report(hipSuccess); }
hipError_t hipSetDevice(int device) { return device == 0 ? report(hipSuccess) : report(hipErrorInvalidDevice); }
hipError_t hipDeviceSynchronize() { return report(hipSuccess); }
hipError_t hipDeviceReset() { return report(hipSuccess); }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
    *properties = {};
    std::strcpy(properties->name, "CPU stand-in");
    properties->totalGlobalMem = 1 << 30;
    properties->sharedMemPerBlock = properties->maxSharedMemoryPerMultiProcessor = stand_in::max_shared_bytes;
    properties->warpSize = stand_in::wavefront_size;
    properties->major = 9;
    properties->multiProcessorCount = 1;
    properties->maxThreadsPerBlock = properties->maxThreadsPerMultiProcessor = stand_in::max_threads_per_block;
    for (int& threads : properties->maxThreadsDim) threads = stand_in::max_threads_per_block;
    for (int& blocks : properties->maxGridSize) blocks = 0x7fffffff;
    return hipSetDevice(device);
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    switch (attribute) {
        case hipDeviceAttributeWarpSize: *value = stand_in::wavefront_size; break;
        case hipDeviceAttributeMaxThreadsPerBlock: *value = stand_in::max_threads_per_block; break;
        case hipDeviceAttributeComputeCapabilityMajor: *value = 9; break;
        default: return report(hipErrorInvalidValue);
    }
    return hipSetDevice(device);
}

// Memory

constexpr size_t alignment = 256;
static size_t aligned(size_t bytes) { return (bytes + alignment - 1) / alignment * alignment; }

hipError_t hipMalloc(void** memory, size_t bytes) {
    *memory = std::aligned_alloc(alignment, aligned(bytes));
    std::memset(*memory, 0xcd, bytes);  // new memory is not zero
    return report(hipSuccess);
}
hipError_t hipHostMalloc(void** memory, size_t bytes, unsigned) { return hipMalloc(memory, bytes); }
hipError_t hipMallocManaged(void** memory, size_t bytes, unsigned) { return hipMalloc(memory, bytes); }
hipError_t hipMallocPitch(void** memory, size_t* pitch, size_t width, size_t height) {
    *pitch = aligned(width);
    return hipMalloc(memory, *pitch * height);
}
hipError_t hipFree(void* memory) { return std::free(memory), report(hipSuccess); }
hipError_t hipHostFree(void* memory) { return hipFree(memory); }

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind) {
    std::memcpy(to, from, bytes);
    return report(hipSuccess);
}
hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind, hipStream_t) {
    return hipMemcpy(to, from, bytes, kind);
}
hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset, hipMemcpyKind kind) {
    return hipMemcpy(static_cast<char*>(const_cast<void*>(symbol)) + offset, from, bytes, kind);
}
hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset, hipMemcpyKind kind) {
    return hipMemcpy(to, static_cast<const char*>(symbol) + offset, bytes, kind);
}
hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height,
                       hipMemcpyKind) {
    for (size_t row = 0; row < height; ++row) {
        std::memcpy(static_cast<char*>(to) + row * to_pitch, static_cast<const char*>(from) + row * from_pitch, width);
    }
    return report(hipSuccess);
}

hipError_t hipMemset(void* to, int byte, size_t bytes) { return std::memset(to, byte, bytes), report(hipSuccess); }
hipError_t hipMemsetAsync(void* to, int byte, size_t bytes, hipStream_t) { return hipMemset(to, byte, bytes); }
hipError_t hipMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height) {
    for (size_t row = 0; row < height; ++row) std::memset(static_cast<char*>(to) + row * pitch, byte, width);
    return report(hipSuccess);
}

// Streams and events

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned) { return *stream = new ihipStream_t, report(hipSuccess); }
hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }
hipError_t hipStreamDestroy(hipStream_t stream) { return delete stream, report(hipSuccess); }
hipError_t hipStreamSynchronize(hipStream_t) { return report(hipSuccess); }
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned) { return report(hipSuccess); }

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned) { return *event = new ihipEvent_t, report(hipSuccess); }
hipError_t hipEventCreate(hipEvent_t* event) { return hipEventCreateWithFlags(event, hipEventDefault); }
hipError_t hipEventDestroy(hipEvent_t event) { return delete event, report(hipSuccess); }
hipError_t hipEventRecord(hipEvent_t, hipStream_t) { return report(hipSuccess); }
hipError_t hipEventQuery(hipEvent_t) { return report(hipSuccess); }
hipError_t hipEventSynchronize(hipEvent_t) { return report(hipSuccess); }
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t, hipEvent_t) { return *milliseconds = 0, report(hipSuccess); }
