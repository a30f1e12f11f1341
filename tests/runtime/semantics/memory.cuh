#pragma once
#include <numeric>

#include "check.cuh"

__global__ void count_up(int* one_based, const int* end, int* absent) {
    const int i = threadIdx.x + 1;
    one_based[i] = absent ? -1 : i + end[-1];
}

inline cudaMemoryType type_of(const void* pointer) {
    cudaPointerAttributes attributes;
    OK(cudaPointerGetAttributes(&attributes, pointer));
    return attributes.type;
}

inline void check_host_visible(int* numbers, int* on_device) {
    numbers[0] = numbers[1] = 1;
    append_digit<<<1, 1>>>(on_device + 1, 2);
    OK(cudaDeviceSynchronize());
    numbers[1] += 1;
    append_digit<<<1, 2>>>(on_device, 4);
    OK(cudaDeviceSynchronize());
    CHECK(numbers[0] == 14 && numbers[1] == 134);
    OK(cudaMemset(on_device, 0, sizeof(int)));
    OK(cudaDeviceSynchronize());
    CHECK(numbers[0] == 0 && value_at(on_device + 1) == 134);
    int* elsewhere = zeroed();
    OK(cudaMemcpy(elsewhere, numbers + 1, sizeof(int), cudaMemcpyDefault));
    OK(cudaMemcpy(numbers, elsewhere, sizeof(int), cudaMemcpyDefault));
    OK(cudaDeviceSynchronize());
    CHECK(numbers[0] == 134);
}

inline void test_allocation() {
    int *numbers = zeroed(4), *addend = zeroed(), on_stack = 0;
    CHECK((size_t)numbers % 256 == 0 && type_of(numbers + 3) == cudaMemoryTypeDevice);
    CHECK(type_of(&on_stack) == cudaMemoryTypeUnregistered);
    append_digit<<<1, 1>>>(addend, 5);
    count_up<<<1, 4>>>(numbers - 1, addend + 1, nullptr);
    CHECK(value_at(numbers) == 6 && value_at(numbers + 3) == 9);

    int *managed, *pinned, *mapped;
    OK(cudaMallocManaged(&managed, 2 * sizeof(int)));
    CHECK(type_of(managed) == cudaMemoryTypeManaged);
    check_host_visible(managed, managed);
    OK(cudaHostAlloc(&pinned, 2 * sizeof(int), cudaHostAllocMapped));
    OK(cudaHostGetDevicePointer(&mapped, pinned, 0));
    CHECK(type_of(pinned) == cudaMemoryTypeHost);
    check_host_visible(pinned, mapped);

    alignas(4096) static int registered[1024];
    OK(cudaHostRegister(registered, sizeof registered, cudaHostRegisterMapped));
    GIVES(cudaErrorHostMemoryAlreadyRegistered, cudaHostRegister(registered, sizeof registered, 0));
    OK(cudaHostGetDevicePointer(&mapped, registered, 0));
    check_host_visible(registered, mapped);
    OK(cudaHostUnregister(registered));
    GIVES(cudaErrorHostMemoryNotRegistered, cudaHostUnregister(registered));

    GIVES(cudaErrorInvalidValue, cudaFree(numbers + 1));
    GIVES(cudaErrorInvalidValue, cudaFree(&on_stack));
    GIVES(cudaErrorInvalidValue, cudaFreeHost(numbers));
    OK(cudaFree(numbers));
    GIVES(cudaErrorInvalidValue, cudaFree(numbers));
    OK(cudaFree(managed));
    OK(cudaFreeHost(pinned));
    GIVES(cudaErrorMemoryAllocation, cudaMalloc(&numbers, size_t(1) << 50));
    OK(cudaMalloc(&numbers, 0));
    CHECK(numbers == nullptr);

    OK(cudaMallocAsync(&numbers, sizeof(int), 0));
    OK(cudaMemsetAsync(numbers, 1, sizeof(int)));
    CHECK(value_at(numbers) == 0x01010101);
    OK(cudaFreeAsync(numbers, 0));

    size_t available, total;
    OK(cudaMemGetInfo(&available, &total));
    CHECK(0 < available && available < total);
}

inline void check_box_copy() {
    unsigned char source[3][4][5], target[3][4][5] = {};
    std::iota(&source[0][0][0], &source[0][0][0] + sizeof source, 1);
    cudaPitchedPtr volume;
    OK(cudaMalloc3D(&volume, make_cudaExtent(6, 5, 4)));
    OK(cudaMemset3D(volume, 200, make_cudaExtent(6, 5, 4)));

    cudaMemcpy3DParms copy = {0};
    copy.srcPtr = make_cudaPitchedPtr(source, 5, 5, 4);
    copy.srcPos = make_cudaPos(2, 1, 1);
    copy.dstPtr = volume;
    copy.dstPos = make_cudaPos(1, 2, 0);
    copy.extent = make_cudaExtent(3, 2, 2);
    copy.kind = cudaMemcpyHostToDevice;
    OK(cudaMemcpy3D(&copy));

    copy = {0};
    copy.srcPtr = volume;
    copy.dstPtr = make_cudaPitchedPtr(target, 5, 5, 4);
    copy.extent = make_cudaExtent(5, 4, 3);
    copy.kind = cudaMemcpyDefault;
    OK(cudaMemcpy3D(&copy));
    for (int z = 0; z < 3; ++z)
        for (int y = 0; y < 4; ++y)
            for (int x = 0; x < 5; ++x) {
                const bool was_copied = z < 2 && y >= 2 && x >= 1 && x < 4;
                CHECK(target[z][y][x] == (was_copied ? source[z + 1][y - 1][x + 1] : 200));
            }
}

inline void test_copies() {
    int host[4] = {1, 2, 3, 4}, other[4] = {}, *first = zeroed(4), *second = zeroed(4);
    cudaStream_t stream;
    OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));

    // Ordinary host memory is free again, or filled, when even an asynchronous copy returns.
    OK(cudaMemcpyAsync(first, host, sizeof host, cudaMemcpyHostToDevice, stream));
    host[2] = -1;
    OK(cudaMemcpyAsync(second + 1, first, 3 * sizeof(int), cudaMemcpyDefault, stream));
    OK(cudaMemsetAsync((char*)second + 1, 0x107, 1, stream));
    OK(cudaMemcpyAsync(other, second, sizeof other, cudaMemcpyDeviceToHost, stream));
    CHECK(other[0] == 0x700 && other[1] == 1 && other[3] == 3);

    OK(cudaMemcpy(other, host, sizeof host, cudaMemcpyHostToHost));
    CHECK(other[2] == -1);
    OK(cudaMemcpyPeer(second, 0, first + 3, 0, sizeof(int)));
    CHECK(value_at(second) == 4);
    OK(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
    check_box_copy();

    GIVES(cudaErrorInvalidValue, cudaMemcpy(first + 1, host, sizeof host, cudaMemcpyHostToDevice));
    GIVES(cudaErrorInvalidValue, cudaMemcpy(nullptr, host, sizeof host, cudaMemcpyHostToDevice));
    GIVES(cudaErrorInvalidValue, cudaMemcpy(other, host, sizeof host, cudaMemcpyHostToDevice));
    GIVES(cudaErrorInvalidValue, cudaMemcpy(host, first, sizeof host, cudaMemcpyHostToDevice));
    GIVES(cudaErrorInvalidValue, cudaMemset(first, 0, sizeof host + 1));
    GIVES(cudaErrorInvalidValue, cudaMemset(host, 0, sizeof host));
    GIVES(cudaErrorInvalidMemcpyDirection, cudaMemcpy(first, host, sizeof host, cudaMemcpyKind(7)));
    GIVES(cudaErrorInvalidPitchValue, cudaMemcpy2D(first, 4, host, 8, 8, 2, cudaMemcpyHostToDevice));
}

__device__ int total = 40;
__managed__ int tallies[2] = {1};
namespace filter {
__constant__ short weights[3] = {7, 8}, never_read;
}

__global__ void weigh(int* last_tally) {
    total += filter::weights[0] + filter::weights[2];
    tallies[0] += 1;
    *last_tally += tallies[0];
}

inline void test_symbols() {
    const short weight = 100;
    int result = 0, *address;
    size_t size;
    OK(cudaMemcpyToSymbol(filter::weights, &weight, sizeof weight, 2 * sizeof(short)));
    OK(cudaMemcpyToSymbolAsync(filter::never_read, &weight, sizeof weight));
    tallies[1] = 10;
    weigh<<<1, 1>>>(&tallies[1]);
    OK(cudaMemcpyFromSymbol(&result, (const void*)&total, sizeof result));
    CHECK(result == 147 && tallies[0] == 2 && tallies[1] == 12);
    OK(cudaMemcpyFromSymbol(&result, tallies, sizeof result));
    CHECK(result == 2);

    OK(cudaGetSymbolAddress((void**)&address, total));
    OK(cudaGetSymbolSize(&size, filter::weights));
    append_digit<<<1, 1>>>(address, 3);
    CHECK(value_at(address) == 1473 && size == 3 * sizeof(short));

    GIVES(cudaErrorInvalidValue, cudaFree(address));
    GIVES(cudaErrorInvalidValue, cudaMemcpyToSymbol(total, &result, sizeof result, 1));
    GIVES(cudaErrorInvalidSymbol, cudaMemcpyToSymbol(result, &result, sizeof result));
    GIVES(cudaErrorInvalidSymbol, cudaMemcpyToSymbol(&total, &result, sizeof result));
    GIVES(cudaErrorInvalidMemcpyDirection, cudaMemcpyToSymbol(total, &result, sizeof result, 0, cudaMemcpyDeviceToHost));
}

inline void test_reset() {
    const int changed = 5;
    int result = 0, *number = zeroed();
    OK(cudaMemcpyToSymbol(total, &changed, sizeof changed));
    OK(cudaDeviceReset());
    CHECK(type_of(number) == cudaMemoryTypeUnregistered);
    OK(cudaMemcpyFromSymbol(&result, total, sizeof result));
    CHECK(result == 40 && value_at(zeroed()) == 0);
}
