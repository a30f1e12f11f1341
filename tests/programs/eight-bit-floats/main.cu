// The two 8-bit formats, against their definitions: E4M3 has a bias of 7 and ends at 448; E5M2 is a half's top byte.
#include <cuda_fp8.h>

#include <cstdio>

#define CHECK(condition) \
    if (!(condition)) *failed_line = __LINE__

__global__ void every_value(int* failed_line) {
    const int bits = threadIdx.x, exponent = bits >> 3, fraction = bits & 7;
    const float value = exponent ? (8 + fraction) * float(1 << exponent) / 1024 : fraction / 512.0f;
    __nv_fp8_e4m3 narrow;
    narrow.__x = bits;
    CHECK(float(narrow) == value && __nv_fp8_e4m3(-value).__x == (bits | 0x80));
    CHECK(__nv_fp8_e4m3(value * 1.02f).__x == bits);
    CHECK(__nv_fp8_e4m3(1000.0f + bits).__x == 0x7e && __nv_cvt_float_to_fp8(1e6f, __NV_NOSAT, __NV_E5M2) == 0x7c);
    const __half_raw widened = __nv_cvt_fp8_to_halfraw(bits % 0x7c, __NV_E5M2);
    CHECK(widened.x == bits % 0x7c << 8 && __nv_fp8_e5m2(__half(widened)).__x == bits % 0x7c);
    CHECK(__nv_cvt_halfraw2_to_fp8x2(__nv_cvt_fp8x2_to_halfraw2(0x4000 + bits, __NV_E4M3), __NV_NOSAT, __NV_E4M3) ==
          0x4000 + bits);
    const float2 pair = float2(__nv_fp8x2_e4m3(make_float2(value, 3)));
    CHECK(pair.x == value && pair.y == 3 && __nv_fp8x4_e5m2(make_float4(1, 2, -1, 0)).__x == 0x00bc403c);
}

int main() {
    int* failed_line;
    cudaMallocManaged(&failed_line, sizeof(int));
    *failed_line = 0;
    every_value<<<1, 127>>>(failed_line);
    if (cudaDeviceSynchronize() != cudaSuccess || *failed_line) return printf("FAIL at line %d\n", *failed_line), 1;
    puts("PASS");
}
