// Prints a digest of what each function of the small formats returns. It compiles against CUDA's
// headers, whose host side is the reference, and against ours.
#include <math.h>

#include <cstdint>
#include <cstdio>
#include <cstring>

#ifdef WITH_CUDA
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <math_constants.h>
#else
#define __host__
#define __device__
#include <decuda/common/vector_types.hpp>
#include <decuda/device/primitives.hpp>

#include <decuda/device/complex.hpp>
#include <decuda/device/fp8.hpp>
#include <decuda/device/math_constants.hpp>
#endif

static uint64_t state;

// Often with few bits set, so that ties and exact results occur.
template <class T>
static T random() {
    state = state * 6364136223846793005 + 1442695040888963407;
    const uint64_t mixed = state ^ state >> 31;
    uint64_t bits = mixed >> (64 - 8 * sizeof(T));
    if (state >> 20 & 1) bits &= ~0ull << (state >> 24 & 63) % (8 * sizeof(T));
    T value;
    memcpy((void*)&value, &bits, sizeof value);
    return value;
}

template <class T>
static uint64_t bits_of(T value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    return value == value ? bits : 1;  // all NaNs are alike
}

#define DIGEST(expression)                                                           \
    {                                                                                \
        uint64_t digest = state = 0;                                                 \
        for (int i = 0; i < 50000; ++i) {                                            \
            [[maybe_unused]] const T a = random<T>(), b = random<T>();               \
            [[maybe_unused]] const float real = random<float>();                     \
            [[maybe_unused]] const long long whole = random<long long>() >> i % 64;  \
            digest = (digest ^ bits_of(expression)) * 1099511628211 + i;             \
        }                                                                            \
        printf("%s %llx\n", #expression, (unsigned long long)digest);                \
    }

#define DIGEST_FORMAT(Type, name)                                                                          \
    {                                                                                                      \
        using T = Type;                                                                                    \
        DIGEST(float(a)) DIGEST(T(real)) DIGEST(T(real * 1.000000001)) DIGEST(T(int(whole)))               \
        DIGEST(__float2##name##_rz(real)) DIGEST(__float2##name##_ru(real)) DIGEST(__float2##name##_rd(real)) \
        DIGEST(__ll2##name##_rn(whole)) DIGEST(__ull2##name##_rn(whole))                                   \
        DIGEST(__##name##2int_rz(a)) DIGEST(__##name##2ushort_rz(a)) DIGEST(__##name##2ll_rz(a))           \
        DIGEST(__##name##2ull_rz(a)) DIGEST(__##name##2char_rz(a))                                         \
        DIGEST(a + b) DIGEST(a - b) DIGEST(a * b) DIGEST(a / b) DIGEST(-a) DIGEST(__habs(a))               \
        DIGEST(__hadd_sat(a, b)) DIGEST(__hmul_sat(a, b)) DIGEST(__hmin(a, b)) DIGEST(__hmax(a, b))        \
        DIGEST(a < b) DIGEST(a != b) DIGEST(__hne(a, b)) DIGEST(__hgeu(a, b)) DIGEST(__hisinf(a))          \
        DIGEST(__hlt2_mask(make_##name##2(a, b), make_##name##2(b, a)))                                    \
    }

int main() {
    DIGEST_FORMAT(__half, half)
    DIGEST_FORMAT(__nv_bfloat16, bfloat16)

    using T = __half;
    DIGEST(float(__nv_fp8_e4m3(a))) DIGEST(float(__nv_fp8_e5m2(real))) DIGEST(__half(__nv_fp8_e5m2(a)))
    DIGEST(float4(__nv_fp8x4_e4m3(__half2(a, b), __half2(b, a))).z)
    DIGEST(__half(__nv_cvt_fp8_to_halfraw(__nv_cvt_halfraw_to_fp8(a, __NV_NOSAT, __NV_E4M3), __NV_E4M3)))

    const cuDoubleComplex quotient = cuCdiv(cuCfma({1, 2}, {3, -4}, {5, 6}), {7e200, 8e200});
    printf("%.14g %.14g\n", cuCreal(quotient), cuCimag(quotient));
    printf("%a %a %a %a %a\n", CUDART_PI, CUDART_PI_LO, CUDART_L2T, CUDART_SQRT_2OPI, CUDART_LN2_X_1075);
    printf("%a %a %a %a\n", CUDART_PI_F, CUDART_3PIO4_F, CUDART_LNPI_F, CUDART_SQRT_HALF_LO_F);
}
