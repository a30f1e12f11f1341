// Integer, SIMD, conversion and rounding intrinsics, CUDA's extra maths, cuComplex, the rarer atomics, cuRAND and NVTX.
#include <cuComplex.h>
#include <curand_kernel.h>
#include <math_constants.h>
#include <nvtx3/nvToolsExt.h>

#include "../check.cuh"

// Each kernel gets a 1 from the host, so that nothing is worked out at compile time.
__global__ void integers(int* failed_line, unsigned one) {
    CHECK(__ffs(one - 1) == 0 && __ffs(one << 31) == 32 && __ffsll(1ull * one << 40) == 41);
    CHECK(__brevll(6ull * one) == 0x6000000000000000ull);
    CHECK(__byte_perm(0x33221100 * one, 0x77665544, 0x1740) == 0x11774400);
    CHECK(__mul24(0x01ffffff * one, 5) == -5 && __umul24(0x01000003 * one, 5) == 15);
    CHECK(__mulhi(-int(one), 5) == -1 && __mul64hi(1ll * one << 62, 8) == 2 && __umul64hi(~0ull * one, 3) == 2);
    CHECK(__hadd(int(0x7fffffff * one), 0x7ffffffc) == 0x7ffffffd && __rhadd(-3 * int(one), 0) == -1);
    CHECK(__uhadd(~0u, one + 1) == 0x80000000 && __urhadd(~0u, one + 1) == 0x80000001);
    CHECK(__sad(-4 * int(one), 3, 10) == 17 && __usad(one, 9, 1) == 9);
    CHECK(__funnelshift_l(0x80000000, one, 33) == 3 && __funnelshift_lc(7, one, 40) == 7);
    CHECK(__funnelshift_r(2, one, 33) == 0x80000001 && __funnelshift_rc(2, 9 * one, 40) == 9);
    CHECK(__fns(0xb4 * one, 3, 2) == 5 && __fns(0xb4 * one, 6, -3) == 2 && __fns(0xb4 * one, 0, 5) == ~0u);

    CHECK(__vadd4(0xff017f80 * one, 0x01010180) == 0x00028000 && __vsub2(one, 0x00010002) == 0xffffffff);
    CHECK(__vaddss4(0xff017f80 * one, 0x01010180) == 0x00027f80);
    CHECK(__vaddus4(0xff017f80 * one, 0x01010180) == 0xff0280ff);
    CHECK(__vsubus2(0x00050001 * one, 0x00010002) == 0x00040000 && __vsubss2(0x8000 * one, 1) == 0x8000);
    CHECK(__vavgs4(0xfd030000 * one, 0x000000ff) == 0xfe0200ff && __vhaddu4(3 * one, 0) == 1);
    CHECK(__vcmplts4(0x80017f00 * one, 0x00010001) == 0xff0000ff && __vsetgtu2(0x80000001 * one, 0x10001) == 0x10000);
    CHECK(__vabs4(0x80ff0100 * one) == 0x80010100 && __vabsss4(0x80ff0100 * one) == 0x7f010100);
    CHECK(__vsadu4(0x0a00ff01 * one, 0x010a0001) == 274 && __vmins2(0x80000005 * one, 0x00010003) == 0x80000003);
    CHECK(__dp4a(int(0xff020304 * one), 0x05060708, 100) == 160 && __dp4a(0xff020304 * one, 0x05060708u, 0u) == 1340);
    CHECK(__dp2a_hi(int(0xffff0002 * one), 0x03040000, 0) == 5);
    CHECK(__vimax3_s32(-int(one), -7, -3) == -1 && __viaddmin_s32_relu(int(one), -5, 3) == 0);
}

__global__ void conversions(int* failed_line, float one) {
    const float tiny = one * 0x1p-30f, above = 1 + 0x1p-23f, below = 1 - 0x1p-24f, huge = one * CUDART_MAX_NORMAL_F;
    CHECK(__float2int_rn(2.5f * one) == 2 && __float2int_rn(3.5f * one) == 4 && __float2int_rd(-0.5f * one) == -1);
    CHECK(__float2int_ru(tiny) == 1 && __float2int_rz(1e20f * one) == 0x7fffffff && __float2uint_rz(-one) == 0);
    CHECK(__float2int_rn(CUDART_NAN_F * one) == 0 && __float2ull_rz(1e30f * one) == ~0ull);
    CHECK(__double2ll_rd(-2.1 * one) == -3 && __double2uint_ru(4.1 * one) == 5);
    const int odd = 0x1000001 * int(one);
    CHECK(__int2float_rn(odd) == 0x1p24f && __int2float_ru(odd) == 0x1.000002p24f && __int2float_rz(-odd) == -0x1p24f);
    CHECK(__ull2float_rd(~0ull * int(one)) == 0x1.fffffep63f && __ll2double_ru((1ll << 60) + int(one)) > 0x1p60);
    CHECK(__double2float_ru(1.0 + tiny) == above && __double2float_rz(1e300 * one) == huge);
    CHECK(__hiloint2double(__double2hiint(0.1 * one), __double2loint(0.1 * one)) == 0.1);

    CHECK(__fadd_rn(one, tiny) == 1 && __fadd_ru(one, tiny) == above && __fsub_rz(one, tiny) == below);
    CHECK(__fadd_rd(-one, -tiny) == -above && __fadd_rz(huge, huge) == huge && signbit(__fsub_rd(one, one)));
    CHECK(__fmul_ru(above * one, above) == 1 + 0x3p-23f && __fmul_rd(above * one, above) == 1 + 0x2p-23f);
    CHECK(__fmul_ru(0x1p-100f * one, 0x1p-100f) == CUDART_MIN_DENORM_F);
    CHECK(__fadd_rn(__fmul_rn(above * one, above), -(1 + 0x2p-23f)) == 0);
    CHECK(__fdiv_ru(one, 3) == 0x1.555556p-2f && __frcp_rd(3 * one) == 0x1.555554p-2f);
    CHECK(__fsqrt_ru(2 * one) == 0x1.6a09e8p0f && __fsqrt_rd(2 * one) == 0x1.6a09e6p0f && __fsqrt_ru(4 * one) == 2);
    CHECK(__fmaf_ru(tiny, tiny, one) == above && __fmaf_rd(tiny, -tiny, one) == below && __fmaf_ru(one, 2, 3) == 5);
    CHECK(__dadd_ru(one, 1e-300) == 1 + 0x1p-52 && __ddiv_rd(one, 10) < 0.1 && __dmul_rz(1e300 * one, 1e300) < CUDART_INF);
    CHECK(__saturatef(3 * one) == 1 && __saturatef(CUDART_NAN_F * one) == 0 && __fdividef(one, 4) == 0.25f);

    // Arithmetic stays as it is written.
    CHECK((one + 1e9f) - 1e9f == 0 && 0x1p-140f * one > 0 && isnan(CUDART_INF_F * (one - 1)));
    CHECK(49 * one / 49 == 1 && 5 * one / 3 == 0x1.aaaaaap0f);
}

__device__ bool near(float got, float wanted) { return fabsf(got - wanted) <= 2e-6f * fabsf(wanted); }
__device__ bool near(double got, double wanted) { return fabs(got - wanted) <= 1e-14 * fabs(wanted); }

__global__ void maths(int* failed_line, float one) {
    const double wide = one;
    CHECK(sinpif(1001 * one) == 0 && cospi(wide / 2) == 0 && near(sinpi(1e6 + wide / 4), CUDART_SQRT_HALF));
    CHECK(near(erfinvf(0.3f * one), 0.27246271f) && near(erfinv(-0.9 * wide), -1.1630871536766743));
    CHECK(near(erfcinv(1e-100 * wide), 15.065574702592646) && near(erfcinvf(1.5f * one), -0.47693628f));
    CHECK(near(erfcxf(20 * one), 0.028174349f) && near(erfcx(wide), 0.427583576155807));
    CHECK(near(normcdf(-20 * wide), 2.7536241186062337e-89) && near(normcdfinv(0.975 * wide), 1.959963984540054));
    CHECK(near(cyl_bessel_i0(wide), 1.2660658777520084) && near(cyl_bessel_i1f(-30 * one), -7.6853204e11f));
    CHECK(near(rsqrtf(4 * one), 0.5f) && near(rcbrt(8 * wide), 0.5) && near(norm3df(2, 3, 6 * one), 7.0f));
    CHECK(near(rhypotf(3, 4 * one), 0.2f) && near(exp10f(2 * one), 100.0f) && near(__expf(one), 2.7182818f));

    float sine, cosine, whole;
    int exponent;
    sincosf(one, &sine, &cosine);
    CHECK(near(sine, 0.84147098f) && near(cosine, 0.54030231f));
    CHECK(lroundf(2.5f * one) == 3 && llrint(2.5 * wide) == 2 && nearbyintf(3.5f * one) == 4 && scalblnf(one, 3) == 8);
    CHECK(modff(2.5f * one, &whole) == 0.5f && whole == 2 && frexpf(8 * one, &exponent) == 0.5f && exponent == 4);
    CHECK(abs(-1.5f * one) == 1.5f && sizeof(sqrt(one)) == 4 && pow(one + 1, 3) == 8 && fminf(CUDART_NAN_F, one) == 1);
    CHECK(isfinite(one) && isinf(one / 0) && copysignf(2, -one) == -2 && truncf(-1.5f * one) == -1 && isnan(nanf("")));

    const cuFloatComplex a = make_cuFloatComplex(3e30f * one, 4e30f), b = cuCdivf(a, cuConjf(a));
    CHECK(near(cuCabsf(a), 5e30f) && near(cuCrealf(b), -0.28f) && near(cuCimagf(b), 0.96f));
}

// Loads and stores of 16 bytes, whatever the elements are.
__global__ void through_vectors(float* data) {
    const uint4 in = reinterpret_cast<const uint4*>(data)[threadIdx.x];
    uint4 out;
    for (int i = 0; i < 4; ++i) reinterpret_cast<float*>(&out)[i] = 2 * reinterpret_cast<const float*>(&in)[i];
    reinterpret_cast<uint4*>(data)[threadIdx.x] = out;
}

struct Cells {
    unsigned wraps, falls, bits;
    unsigned short pair[2];
    long long lowest;
    unsigned long long sum;
    double total;
};

__device__ void update(Cells* cells) {
    const unsigned t = threadIdx.x;
    atomicInc(&cells->wraps, 9);
    atomicDec(&cells->falls, 6);
    atomicXor_block(&cells->bits, t < 33 ? 1u << t % 32 : 0);
    atomicCAS(&cells->pair[t % 2], (unsigned short)0, (unsigned short)(0xbee0 + t % 2));
    atomicMin(&cells->lowest, -(1ll << 40) * t);
    atomicAdd(&cells->sum, 1ull << 33);
    atomicAdd(&cells->total, 0.5);
}

__global__ void atomics(int* failed_line, Cells* global) {
    __shared__ Cells shared;
    if (threadIdx.x == 0) shared = *global = Cells{};
    __syncthreads();
    update(&shared);
    update(global);
    __threadfence();
    __syncthreads();
    for (int i = 0; i < 2; ++i) {
        const Cells cells = i ? shared : *global;
        CHECK(cells.wraps == 4 && cells.falls == 6 && cells.bits == 0xfffffffe && cells.total == 32);
        CHECK(cells.pair[0] == 0xbee0 && cells.pair[1] == 0xbee1);
        CHECK(cells.lowest == -63 * (1ll << 40) && cells.sum == 1ull << 39);
    }
}

// The numbers are those of cuRAND 10.4.
__global__ void random_numbers(int* failed_line, unsigned one) {
    curandState xorwow;
    curand_init(1234, 70000 * one, 7, &xorwow);
    CHECK(curand(&xorwow) == 1377100295 && curand_uniform(&xorwow) == 0x1.8d470ap-5f);
    CHECK(curand_uniform_double(&xorwow) == 0x1.ec64fcdd4bca8p-1 && fabs(curand_normal(&xorwow) - 0.1965) < 1e-4);
    CHECK(fabs(curand_normal_double(&xorwow) + 0.9517726054) < 1e-9);

    curandStatePhilox4_32_10_t philox;
    curand_init(1234, 70000 * one, 7, &philox);
    CHECK(curand(&philox) == 167613419 && curand_uniform(&philox) == 0x1.505d0ep-2f);
    CHECK(curand_uniform_double(&philox) == 0x1.eab71d3p-2 && fabs(curand_normal(&philox) + 0.4250) < 1e-4);
    CHECK(fabs(curand_normal_double(&philox) - 0.8861298225) < 1e-9);
}

int main() {
    int* failed_line = start();
    Cells* cells;
    cudaMalloc(&cells, sizeof(Cells));
    integers<<<1, 1>>>(failed_line, 1);
    conversions<<<1, 1>>>(failed_line, 1);
    maths<<<1, 1>>>(failed_line, 1);
    atomics<<<1, 64>>>(failed_line, cells);
    nvtxRangePushA("random numbers");
    random_numbers<<<1, 1>>>(failed_line, 1);
    nvtxRangePop();

    float* data;
    cudaMallocManaged(&data, 8 * sizeof(float));
    for (int i = 0; i < 8; ++i) data[i] = i;
    through_vectors<<<1, 2>>>(data);
    cudaDeviceSynchronize();
    REQUIRE(data[1] == 2 && data[7] == 14);

    volatile float subnormal = 0x1p-140f, one = 1;
    REQUIRE(subnormal * one > 0 && (one + 1e9f) - 1e9f == 0);
    return finish(failed_line);
}
