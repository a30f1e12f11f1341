// half, half2 and bfloat16: rounding, arithmetic, comparisons, shuffles and atomics, on device and host.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include "../check.cuh"

__host__ __device__ unsigned bits(half x) { return __half_as_ushort(x); }
__host__ __device__ unsigned bits(__nv_bfloat16 x) { return __bfloat16_as_ushort(x); }

__global__ void every_half(int* failed_line) {
    const unsigned pattern = blockIdx.x * blockDim.x + threadIdx.x;
    const float value = __half2float(__ushort_as_half(pattern)), next = __half2float(__ushort_as_half(pattern + 1));
    CHECK(bits(__float2half(value)) == pattern && bits(__float2half(-value)) == (pattern | 0x8000));
    if (pattern < 0x7bff) {
        const float middle = (value + next) / 2;
        CHECK(value < next && bits(__float2half_rn(middle)) == pattern + pattern % 2);
        CHECK(bits(__float2half_rz(middle)) == pattern && bits(__float2half_rd(-middle)) == 0x8001 + pattern);
        CHECK(bits(__double2half(middle * (1 + 1e-12))) == pattern + 1);
    }
}

__global__ void arithmetic(int* failed_line, half one, half2 pair, __nv_bfloat16 brain) {
    const half nan = __ushort_as_half(0x7fff), above = __ushort_as_half(bits(one) + 1);
    CHECK(bits(one) == 0x3c00 && bits(__float2half(65520.0f * float(one))) == 0x7c00 && __hisinf(-one / half(0.0f)) == -1);
    CHECK(one + half(2048.0f) == half(2048.0f) && __half2int_rd(-above) == -2 && __int2half_ru(2049) == half(2050.0f));
    CHECK(bits(__hfma(above, above, __hneg(__hmul_rn(above, above)))) == 0x0010);
    CHECK(__hadd_sat(one, one) == one && __hmax(nan, one) == one && __hisnan(__hmax_nan(nan, one)));
    CHECK(!__hne(nan, one) && __hneu(nan, one) && nan != one && __hlt(one, above));
    CHECK(__nv_cvt_float2_to_fp8x2(make_float2(one, 1000), __NV_SATFINITE, __NV_E4M3) == 0x7e38);
    CHECK(hsqrt(half(9.0f) * one) == half(3.0f) && fabsf(float(hexp(one)) - 2.71828f) < 2e-3f);

    const float2 sum = __half22float2(__hfma2(pair, __lowhigh2highlow(pair), __float2half2_rn(0.5f)));
    CHECK(sum.x == -5.5f && sum.y == -5.5f && __high2float(pair * pair) == 9 && sizeof pair == 4);
    CHECK(__hgt2_mask(pair, __half2half2(one)) == 0xffff && __low2half(__hlt2(pair, __half2half2(one))) == half(0.0f));

    CHECK(bits(brain) == 0x3fc0 && bits(__float2bfloat16(257 * float(one))) == 0x4380);
    CHECK(__bfloat162float(brain * brain) == 2.25f && __bfloat1622float2(__floats2bfloat162_rn(one, 3)).y == 3);
}

__global__ void together(int* failed_line, half* totals) {
    const half mine = __int2half_rn(threadIdx.x);
    CHECK(__half2int_rn(__shfl_xor_sync(0xffffffff, mine, 1)) == int(threadIdx.x ^ 1));
    atomicAdd(&totals[threadIdx.x % 2], mine);
    atomicAdd((half2*)totals + 1, __floats2half2_rn(1, 2));
}

int main() {
    int* failed_line = start();
    half totals[4], *device_totals;
    cudaMalloc(&device_totals, sizeof totals);
    cudaMemset(device_totals, 0, sizeof totals);

    every_half<<<0x7c00 / 128, 128>>>(failed_line);
    arithmetic<<<1, 1>>>(failed_line, 1.0f, __floats2half2_rn(2, -3), __float2bfloat16(1.5f));
    together<<<1, 64>>>(failed_line, device_totals);

    cudaMemcpy(totals, device_totals, sizeof totals, cudaMemcpyDeviceToHost);
    REQUIRE(float(totals[0]) == 992 && float(totals[1]) == 1024 && float(totals[2]) == 64 && float(totals[3]) == 128);
    return finish(failed_line);
}
