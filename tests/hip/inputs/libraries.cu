// One call into each library. Only scripts/test-hip-6.4 has their headers.
#include <cub/cub.cuh>
#include <cublas_v2.h>
#include <cublasLt.h>
#include <cufft.h>
#include <curand_kernel.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nvrtc.h>
#include <cuda/std/functional>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>

#include <type_traits>

using namespace cub;

static_assert(std::is_same<WarpReduce<int>, cub::WarpReduce<int, 32>>::value, "a warp has 32 threads");

__global__ void total(float* sum, __nv_bfloat16* declared_by_cub) {
    __shared__ cub::WarpReduce<float>::TempStorage storage;
    __shared__ cub::BlockLoad<int, 32, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>::TempStorage one_warp;
    __shared__ cub::BlockExchange<int, 128, 4>::TempStorage exchange;
    int items[4];
    cub::LoadDirectWarpStriped(threadIdx.x, sum, items, 100, 0);
    cub::BlockExchange<int, 128, 4>(exchange).WarpStripedToBlocked(items);
    StoreDirectWarpStriped(threadIdx.x, sum, items);
    curandState state;
    curand_init(1, threadIdx.x, 0, &state);
    *sum = cub::WarpReduce<float>(storage).Sum(curand_uniform(&state));
}

__global__ void draw_points(curandDirectionVectors32_t* directions, curandStateMtgp32* twister, float* out) {
    curandStateSobol32 narrow;
    curandStateScrambledSobol64 wide;
    curand_init(directions[0], 0, &narrow);
    curand_init((unsigned long long*)directions, 5, 0, &wide);
    *out = curand_uniform(&narrow) + curand_normal(twister) + curand(&wide);
}

curandStatus_t find(curandDirectionVectors32_t** directions) {
    return curandGetDirectionVectors32(directions, CURAND_DIRECTION_VECTORS_32_JOEKUO6);
}

void describe(cublasLtMatmulDesc_t* description, cudaDataType_t scale) {
    cublasLtMatmulDescCreate(description, CUBLAS_COMPUTE_32F, scale);
    cublasLtMatmulDescSetAttribute(*description, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale);
}

__global__ void copy(cudaSurfaceObject_t surface) {
    surf2Dwrite(surf2Dread<float>(surface, 0, 0), surface, 4, 0, cudaBoundaryModeTrap);
}

nvrtcResult compile(nvrtcProgram program, char** options) { return nvrtcCompileProgram(program, 1, options); }

void calls(cublasHandle_t blas, cusolverDnHandle_t solver, cudaStream_t stream, __half* h, cuComplex* c, float* f) {
    cublasHgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, h, h, 2, h, 2, h, h, 2);
    cublasCscal(blas, 4, c, c, 1);
    cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, f, h, CUDA_R_16F, 2, h, CUDA_R_16F, 2, f, f, CUDA_R_32F, 2,
                 CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);

    cufftHandle plan;
    cufftPlan1d(&plan, 16, CUFFT_C2C, 1);
    cufftExecC2C(plan, c, c, CUFFT_INVERSE);

    int size;
    cusolverDnSpotrf_bufferSize(solver, CUBLAS_FILL_MODE_LOWER, 2, f, 2, &size);

    cusparseDnVecDescr_t vector;
    cusparseCreateDnVec(&vector, 4, f, CUDA_R_32F);

    thrust::device_vector<int> values(4);
    thrust::copy_if(values.begin(), values.end(), values.begin(), values.begin(), cuda::std::identity());
    thrust::fill(thrust::cuda::par.on(stream), values.begin(), values.end(), 1);
}
