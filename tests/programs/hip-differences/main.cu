// Where HIP on its own would give another answer than CUDA.
#include <cassert>
#include <cstddef>
#include <sstream>
#include <type_traits>

#include "../check.cuh"
#include "bits.h"

static_assert(alignof(double4) == 16 && alignof(longlong4) == 16 && sizeof(float3) == 12 && alignof(short3) == 2);
static_assert(std::is_aggregate<uchar4>::value && std::is_same<decltype(char2::x), signed char>::value);

struct Fields { unsigned low : 5, high : 27; };
struct Limits { static const int bits = 32; };
enum Flag { first_flag = 1 };
enum Rotating : unsigned {};
__device__ unsigned operator<<(Rotating bits, int count) { return unsigned(bits) << count % 32; }

struct Tally {
    int total;
    template <class T> __host__ __device__ Tally& operator<<(const T& value) { return total += value, *this; }
    template <class T> __host__ __device__ Tally& operator>>=(T value) { return total -= value, *this; }
};

template <int N> struct Number { static constexpr int value = N; };
template <class T> struct Box { T held; };
template <class... T> __device__ int folded(T... counts) { return (1 << ... << counts); }

__global__ void shifts(int* failed_line, int width) {
    const unsigned ones = ~0u;
    CHECK((1u << width) - 1 == ones && ones >> width == 0 && -8 >> width + 1 == -1 && 8 >> width == 0);
    CHECK(1ull << width == 0x100000000 && 1ull << 2 * width == 0 && 1u<<width-33 == 0);
    CHECK(LOW_BITS(width) == ones && LOW_BITS(3) == 7 && first_flag << width == 0);
    CHECK(threadIdx.x + 1 << Limits::bits - width == 1 && (unsigned char)255 << width / 4 == 0xff00);
    unsigned left = 5, right = 5;
    volatile short narrow = -4;
    left <<= width, right >>= width ? width : 1, narrow >>= width;
    CHECK(left == 0 && right == 0 && narrow == -1);

    Fields fields{1, 2};
    fields.high <<= width / 16;
    CHECK(fields.high == 8 && (fields.low << width / 32) - 3 < 0);
    CHECK(Rotating(3) << width == 3 && folded(1, 2) == 8);
    Tally tally{0};
    (tally << width << width) >>= width;
    CHECK(tally.total == 32);

    constexpr int four = 4;
    Box<Box<Number<1 << four>>> boxes;
    Box<Box<int>> nested{{[] { return 1 << four; }()}};
    static_assert(decltype(boxes.held.held)::value == 256 >> four);
    switch (nested.held.held) {
        case 1 << four: break;
        default: CHECK(false);
    }
}

__device__ float2 __shfl_down_sync(unsigned mask, float2 pair, unsigned distance) {
    return {__shfl_down_sync(mask, pair.x, distance), -1};
}

__global__ void others(int* failed_line, int capability) {
    CHECK(printf("%s%s", "", "") == 2 && std::printf("") == 0);
    CHECK(__shfl_down_sync(~0u, float2{1}, 1u).y == -1);
#ifdef __CUDA_ARCH__
    CHECK(capability == __CUDA_ARCH__);
#endif
}

__global__ void fail(int limit) { assert(threadIdx.x < limit); }

int main() {
    int* failed_line = start();
    cudaDeviceProp properties;
    int major, version;
    cudaGetDeviceProperties(&properties, 0);
    cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
    cudaRuntimeGetVersion(&version);
    REQUIRE(major == properties.major && version == CUDART_VERSION);
    shifts<<<1, 1>>>(failed_line, 32);
    others<<<1, make_uint3(32, 1, 1)>>>(failed_line, 100 * properties.major + 10 * properties.minor);

    std::ostringstream text;
    APPEND(text, 12);
    REQUIRE(text.str() == "12\n");

    fail<<<1, 4096>>>(4096);
    fail<<<1, 8>>>(8);
    REQUIRE(::cudaDeviceSynchronize() == cudaSuccess && cudaGetLastError() != cudaSuccess);

    int line;
    cudaMemcpy(&line, failed_line, sizeof line, cudaMemcpyDeviceToHost);
    fail<<<1, 8>>>(5);
    REQUIRE(cudaDeviceSynchronize() == cudaErrorAssert);
    REQUIRE(cudaGetLastError() == cudaErrorAssert && cudaGetLastError() == cudaSuccess);
    fail<<<1, 8>>>(8);
    REQUIRE(cudaGetLastError() == cudaErrorAssert);
#if !DECUDA_TARGET_HIP  // NVIDIA's driver serves this process no more, even after a reset
    return line != no_line || host_failures || puts("PASS") < 0;
#endif
    REQUIRE(cudaDeviceReset() == cudaSuccess);

    failed_line = start();
    cudaMemcpy(failed_line, &line, sizeof line, cudaMemcpyHostToDevice);
    return finish(failed_line);
}
