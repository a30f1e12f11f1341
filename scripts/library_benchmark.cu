// Times the libraries' fronts, beside direct calls of what backs them. Under SYCL it also times oneDPL.
#include <cublas_v2.h>
#include <cufft.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <chrono>
#include <cstdio>

#if DECUDA_TARGET_SYCL
#include <mkl_dfti.h>
#else
#include <kissfft/kissfft.hh>
#endif

extern "C" void sgemm_(const char*, const char*, const int*, const int*, const int*, const float*, const float*,
                       const int*, const float*, const int*, const float*, float*, const int*);

template <class Work>
double milliseconds(Work& work) {
    cudaDeviceSynchronize();
    const auto start = std::chrono::steady_clock::now();
    work();
    cudaDeviceSynchronize();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// The best of several turns each, so that a busy machine slows both alike.
template <class... Works>
void report(const char* name, Works... works) {
    double best[] = {milliseconds(works)...};
    for (int turn = 0; turn < 9; ++turn) {
        double* next = best;
        ((*next = std::min(*next, milliseconds(works)), ++next), ...);
    }
    printf("%-8s %8.2f ms", name, best[0]);
    if (sizeof...(works) > 1) printf("   direct %8.2f ms   ratio %.2f", std::end(best)[-1], best[0] / std::end(best)[-1]);
    puts("");
}

void gemm() {
    const int n = 1536;
    const float one = 1, zero = 0;
    thrust::device_vector<float> factors(n * n, 1), product(n * n);
    std::vector<float> own_factors(n * n, 1), own_product(n * n);
    const float *a = factors.data().get(), *b = own_factors.data();
    cublasHandle_t blas;
    cublasCreate(&blas);
    report(
        "sgemm",
        [&] { cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, a, n, &zero, product.data().get(), n); },
        [&] { sgemm_("N", "N", &n, &n, &n, &one, b, &n, b, &n, &zero, own_product.data(), &n); });
}

void fft() {
    const int n = 1 << 20;
    thrust::device_vector<cufftComplex> signal(n, cufftComplex{1, 2}), spectrum(n);
    std::vector<std::complex<float>> in(n, {1, 2}), out(n);
    cufftHandle plan;
    cufftPlan1d(&plan, n, CUFFT_C2C, 1);
#if DECUDA_TARGET_SYCL
    DFTI_DESCRIPTOR_HANDLE own;
    DftiCreateDescriptor(&own, DFTI_SINGLE, DFTI_COMPLEX, 1, long(n));
    DftiSetValue(own, DFTI_PLACEMENT, DFTI_NOT_INPLACE);
    DftiCommitDescriptor(own);
    const auto direct = [&] { DftiComputeForward(own, in.data(), out.data()); };
#else
    const kissfft<float> own(n, false);
    const auto direct = [&] { own.transform(in.data(), out.data()); };
#endif
    report("fft", [&] { cufftExecC2C(plan, signal.data().get(), spectrum.data().get(), CUFFT_FORWARD); }, direct);
}

#if DECUDA_TARGET_SYCL
#define BESIDE(call) , [&] { decuda::enqueue(nullptr, [&](sycl::queue& queue) { oneapi::dpl::call; }); }
#define POLICY oneapi::dpl::execution::make_device_policy(queue)
#else
#define BESIDE(call)
#endif

void algorithms() {
    const int n = 1 << 22;
    std::vector<int> numbers(n);
    for (int i = 0; i < n; ++i) numbers[i] = int(i * 2654435761u) % 400;
    thrust::device_vector<int> given = numbers, result(n);
    int *in = given.data().get(), *out = result.data().get();
    report("reduce", [&] { thrust::reduce(thrust::device, in, in + n); } BESIDE(reduce(POLICY, in, in + n)));
    report("scan", [&] { thrust::inclusive_scan(thrust::device, in, in + n, out); }
           BESIDE(inclusive_scan(POLICY, in, in + n, out)));
    for (int i = 0; i < n; ++i) numbers[i] = int(i * 2654435761u);
    given = numbers;
    report("sort", [&] { result = given, thrust::sort(thrust::device, out, out + n); }
           BESIDE(sort((queue.copy(in, out, n), POLICY), out, out + n)));
}

int main() {
    gemm();
    fft();
    algorithms();
}
