#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <stdio.h>

int main(void) {
    const float values[] = {3, 4};
    float *x, length = 0;
    cublasHandle_t blas;
    cudaMalloc((void**)&x, sizeof values);
    cublasCreate(&blas);
    cublasSetVector(2, sizeof(float), values, 1, x, 1);
    cublasSnrm2(blas, 2, x, 1, &length);
    printf("%g\n", length);
#ifdef WITH_THE_OTHERS
    cufftHandle plan;
    curandGenerator_t generator;
    cusparseHandle_t sparse;
    cusolverDnHandle_t solver;
    if (cufftPlan1d(&plan, 1, CUFFT_C2C, 1) || cufftExecC2C(plan, (cufftComplex*)x, (cufftComplex*)x, CUFFT_FORWARD) ||
        curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT) || curandGenerateUniform(generator, x, 1) ||
        cusolverDnCreate(&solver) || cusolverDnSpotrf(solver, CUBLAS_FILL_MODE_LOWER, 1, x, 1, 0, 0, 0) ||
        cusparseCreate(&sparse))
        return 1;
#endif
    return cublasDestroy(blas);
}
