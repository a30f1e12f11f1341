#include <cublas_v2.h>
#include <cuda_runtime.h>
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
    return cublasDestroy(blas);
}
