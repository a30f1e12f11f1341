// Device code that CUDA accepts, and HIP's own headers do not.
#include <cooperative_groups.h>
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/limits>
#include <math_constants.h>

template <class T>
__device__ T max(T a, T b) { return a < b ? b : a; }

namespace own {
template <class A, class B>
__device__ A min(A a, B b) { return b < a ? A(b) : a; }
}  // namespace own

__device__ int smaller(int a, long b) {
    using namespace own;
    return min(a, b);
}

__host__ __device__ cuComplex operator*(cuComplex a, cuComplex b) { return cuCmulf(a, b); }

__global__ void sixteen_bits(half* one, half2* pair, nv_bfloat16* brain, __nv_bfloat162* brains) {
    half2 cleared;
    cleared = {};
    pair[3] = cleared;
    atomicAdd(one, __hmax(__hadd(one[1], one[2]), __shfl_xor_sync(~0u, one[3], 1)));
    atomicAdd(pair, __hmin2(__ldg(pair + 1), __shfl_down_sync(~0u, pair[2], 1)));
    atomicAdd(brain, __hadd(__float2bfloat16_rn(CUDART_PI_F), __int2bfloat16_rz(threadIdx.x)));
    brains[threadIdx.x] = __shfl_sync(~0u, __floats2bfloat162_rn(1, 2), 0);
}

__global__ void atomics(long long* wide, unsigned* counter, unsigned short* narrow) {
    atomicMin(wide, -1ll);
    atomicOr(wide, 4ll);
    atomicAdd_block(counter, 1);
    atomicInc_system(counter, 7);
    atomicCAS(narrow, (unsigned short)0, (unsigned short)1);
    cooperative_groups::this_grid().sync();
}

__global__ void maths(float* values, cuComplex* numbers) {
    const int MASK1 = __dp4a(1, 2, 3);
    sincos(rsqrt(values[MASK1]), values, values + 1);
    __stcs(values + 2, __fadd_rd(__ldcg(values + 3), cuda::std::numeric_limits<float>::min()));
    numbers[0] = numbers[1] * numbers[2];
    if (max<char>(values[4], 1) > umin(2, threadIdx.x)) __trap();
}

template <class T>
__device__ void takes_a_number(T) { static_assert(sizeof(T) == sizeof(unsigned), "an index is an unsigned"); }

__global__ void indices(unsigned* out) {
    auto i = threadIdx.x;
    i += *out ? blockDim.x : gridDim.y;
    takes_a_number(blockIdx.z);
    out[i] = min(threadIdx.y, 2u);
    out[min(-1, threadIdx.x + 1) % 2] = max(sizeof i, 2l) >> 1;  // integers, even of mixed types
}

__global__ void libcudacxx(cuda::std::atomic<int>* count, float* values) {
    __shared__ float staged[32];
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    if (threadIdx.x == 0) init(&barrier, blockDim.x);
    __syncthreads();
    barrier.wait(barrier.arrive());
    auto pipeline = cuda::make_pipeline();
    cuda::memcpy_async(staged + threadIdx.x, values, cuda::aligned_size_t<4>(sizeof(float)), pipeline);
    cuda::pipeline_consumer_wait_prior<0>(pipeline);
    cuda::atomic_ref<float, cuda::thread_scope_device>(*values).fetch_add(staged[0], cuda::memory_order_relaxed);
    *count = count->fetch_or(++*count, cuda::std::memory_order_acquire);
}

__global__ void stages(float* values, unsigned long long* time) {
    __shared__ float staged[2][64];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const auto block = cooperative_groups::this_thread_block();
    const auto role = threadIdx.x < 64 ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer;
    auto pipeline = cuda::make_pipeline(block, &state, role);
    for (int i = 0; i < 8; ++i) {
        if (role == cuda::pipeline_role::producer) {
            pipeline.producer_acquire();
            cuda::memcpy_async(staged[i % 2] + threadIdx.x, values + i, sizeof(float), pipeline);
            pipeline.producer_commit();
        } else {
            pipeline.consumer_wait();
            values[threadIdx.x] += staged[i % 2][0];
            pipeline.consumer_release();
        }
    }
    asm volatile("mov.u64 %0, %globaltimer;" : "=l"(*time));
}

dim3 narrowed(int blocks) {
    register dim3 grid{blocks};
    grid = make_uint3(grid.x, 2, 1);
    return grid;
}

float on_the_host(float x) { return isnan(x) ? rsqrtf(x) : normcdf(x) + erfinv(0.5); }
