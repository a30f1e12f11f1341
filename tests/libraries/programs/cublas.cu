#include <cublasXt.h>
#include <cublas_v2.h>

#include "checks.cuh"

#ifndef CUBLAS_API_H_
#error the helpers of the CUDA samples look for this macro
#endif

static cublasHandle_t blas;
constexpr cublasOperation_t N_ = CUBLAS_OP_N, T_ = CUBLAS_OP_T, C_ = CUBLAS_OP_C;
constexpr cublasFillMode_t LOWER = CUBLAS_FILL_MODE_LOWER, UPPER = CUBLAS_FILL_MODE_UPPER;
const float one = 1, zero = 0, two = 2;

template <class T>
struct Pointers {
    T** list;

    Pointers(T* first, int stride, int size) {
        std::vector<T*> all;
        for (int i = 0; i < size; ++i) all.push_back(first + i * stride);
        cudaMalloc(&list, size * sizeof(T*));
        cudaMemcpy(list, all.data(), size * sizeof(T*), cudaMemcpyHostToDevice);
    }
    ~Pointers() { cudaFree(list); }
};

template <class T, class Gemm, class Strided, class Batched>
void products(Gemm gemm, Strided strided, Batched batched) {
    const int m = 5, n = 3, k = 4, lda = 7, ldb = 6, ldc = 8, stride = 50, size = 3;
    const T alpha = narrow<T>({2, 1}), beta = narrow<T>({-1, 2}), none = narrow<T>(0);
    for (cublasOperation_t ta : {N_, T_, C_})
        for (cublasOperation_t tb : {N_, T_, C_}) {
            const Array<T> a(size * stride), b(size * stride), c(size * stride), d(c.initial), e(c.initial);
            const auto wanted = [&](int count, int b_stride) {
                Numbers sums = c.initial;
                for (int i = 0; i < count; ++i)
                    sums = multiplied(m, n, k, widen(alpha), {a.initial, lda, ta, 1 + i * stride},
                                      {b.initial, ldb, tb, i * b_stride}, widen(beta), sums, ldc, i * stride);
                return sums;
            };
            OK(gemm(blas, ta, tb, m, n, k, &alpha, a + 1, lda, b, ldb, &beta, c, ldc));
            CHECK(close(c.now(), wanted(1, 0)));
            OK(strided(blas, ta, tb, m, n, k, &alpha, a + 1, lda, stride, b, ldb, 0, &beta, d, ldc, stride, size));
            CHECK(close(d.now(), wanted(size, 0)));
            const Pointers<T> as(a + 1, stride, size), bs(b, stride, size), es(e, stride, size);
            OK(batched(blas, ta, tb, m, n, k, &alpha, as.list, lda, bs.list, ldb, &beta, es.list, ldc, size));
            CHECK(close(e.now(), wanted(size, stride)));
        }
    // With beta zero the result is not read, and with no depth it is only scaled.
    const Array<T> a(m * k), b(k * n), c(Numbers(m * n, NAN)), d(m * n);
    OK(gemm(blas, N_, N_, m, n, k, &alpha, a, m, b, k, &none, c, m));
    CHECK(close(c.now(), multiplied(m, n, k, widen(alpha), {a.initial, m}, {b.initial, k}, 0, c.initial, m)));
    OK(gemm(blas, N_, N_, m, n, 0, &alpha, nullptr, m, nullptr, 1, &beta, d, m));
    CHECK(close(d.now(), multiplied(m, n, 0, 0, {a.initial, m}, {b.initial, k}, widen(beta), d.initial, m)));
}

template <class In, class Out, class Scale, class Compute>
void mixed_product(cudaDataType in, cudaDataType out, Compute compute) {
    const int m = 4, n = 3, k = 8;
    const Scale alpha = narrow<Scale>(2), beta = narrow<Scale>(-1);
    const Array<In> a(2 * m * k), b(2 * k * n);
    const Array<Out> c(2 * m * n), d(c.initial);
    const auto wanted = [&](Numbers sums, int i) {
        return multiplied(m, n, k, 2, {a.initial, k, 1, i * m * k}, {b.initial, k, 0, i * k * n}, -1, sums, m,
                          i * m * n);
    };
    OK(cublasGemmEx(blas, T_, N_, m, n, k, &alpha, a, in, k, b, in, k, &beta, c, out, m, compute, CUBLAS_GEMM_DEFAULT));
    CHECK(close(c.now(), wanted(c.initial, 0)));
    OK(cublasGemmStridedBatchedEx(blas, T_, N_, m, n, k, &alpha, a, in, k, m * k, b, in, k, k * n, &beta, d, out, m,
                                  m * n, 2, compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
    CHECK(close(d.now(), wanted(wanted(c.initial, 0), 1)));
}

void sums_are_wide() {
    const int k = 4096;
    const Array<__half> ones(Numbers(k, 1)), sum(1);
    OK(cublasGemmEx(blas, N_, N_, 1, 1, k, &one, ones, CUDA_R_16F, 1, ones, CUDA_R_16F, k, &zero, sum, CUDA_R_16F, 1,
                    CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    CHECK(sum.now()[0] == double(k));
    const Array<signed char> large(Numbers(k + 4, 127));
    const Array<int> exact(1);
    const int unit = 1, none = 0;
    OK(cublasGemmEx(blas, T_, N_, 1, 1, k + 1, &unit, large, CUDA_R_8I, k + 4, large, CUDA_R_8I, k + 4, &none, exact,
                    CUDA_R_32I, 1, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT));
    CHECK(exact.now()[0] == 127.0 * 127 * (k + 1));
    __half dot;
    OK(cublasDotEx(blas, k, ones, CUDA_R_16F, 1, ones, CUDA_R_16F, 1, &dot, CUDA_R_16F, CUDA_R_32F));
    CHECK(float(dot) == k);
    OK(cublasAxpyEx(blas, 2, &two, CUDA_R_32F, ones, CUDA_R_16F, 1, ones + 2, CUDA_R_16F, 2, CUDA_R_32F));
    OK(cublasScalEx(blas, 1, &two, CUDA_R_32F, ones, CUDA_R_16F, 1, CUDA_R_32F));
    const Numbers changed = ones.now();
    CHECK(close({changed.begin(), changed.begin() + 6}, {2, 1, 3, 1, 3, 1}));
}

void vectors() {
    const int n = 40000;  // several pieces
    const Array<float> x(2 * n), y(n);
    const Array<cuComplex> u(n), v(n);
    double dot = 0, squares = 0, sum = 0;
    Number plain = 0, conjugated = 0;
    for (int i = 0; i < n; ++i) {
        dot += (x.initial[2 * i] * y.initial[n - 1 - i]).real();
        squares += norm(u.initial[i]), sum += abs(x.initial[2 * i]);
        plain += u.initial[i] * v.initial[i], conjugated += conj(u.initial[i]) * v.initial[i];
    }
    float found;
    cuComplex both[2];
    CHECK(!cublasSdot(blas, n, x, 2, y, -1, &found) && found == dot);
    CHECK(!cublasSasum(blas, n, x, 2, &found) && found == sum);
    CHECK(!cublasScnrm2(blas, n, u, 1, &found) && close({found}, {sqrt(squares)}));
    OK(cublasCdotu(blas, n, u, 1, v, 1, both));
    OK(cublasCdotc(blas, n, u, 1, v, 1, both + 1));
    CHECK(close({widen(both[0]), widen(both[1])}, {plain, conjugated}));
    CHECK(!cublasSdot(blas, 0, nullptr, 1, nullptr, 1, &found) && found == 0);
    CHECK(!cublasSnrm2(blas, n, x, -1, &found) && found == 0);
    const Array<float> huge({3e30, 4e30});
    CHECK(!cublasSnrm2(blas, 2, huge, 1, &found) && close({found}, {5e30}));

    Numbers peaks(n, 2);
    peaks[20000] = peaks[20002] = peaks[39000] = -7, peaks[17000] = peaks[17002] = 1;
    const Array<double> searched(peaks);
    int index;
    int64_t wide = -1;
    CHECK(!cublasIdamax(blas, n, searched, 1, &index) && index == 20001);
    CHECK(!cublasIdamin_64(blas, n / 2, searched, 2, &wide) && wide == 8501);
    CHECK(!cublasIdamax(blas, 0, searched, 1, &index) && index == 0);

    const Array<float> a({1, 2, 3, 4}), b({10, 20, 30, 40});
    OK(cublasSaxpy(blas, 2, &two, a, -2, b, 1));
    OK(cublasSscal(blas, 2, &two, a + 1, 2));
    OK(cublasSswap(blas, 1, a, 1, b + 3, 1));
    OK(cublasScopy(blas, 2, b, 1, a + 1, 1));
    OK(cublasSrot(blas, 1, a, 1, b, 1, &zero, &one));
    OK(cublasSscal(blas, -1, &two, a, 1));
    CHECK(close(a.now(), {16, 16, 22, 8}) && close(b.now(), {-40, 22, 30, 1}));
    const float swap_them[5] = {-1, 0, 1, 1, 0};
    OK(cublasSrotm(blas, 1, a, 1, b, 1, swap_them));
    CHECK(a.now()[0] == -40.0);
    const Array<cuComplex> z({Number(1, 2)});
    OK(cublasCsscal(blas, 1, &two, z, 1));
    CHECK(close(z.now(), {{2, 4}}));
    double givens[4] = {3, 4};
    OK(cublasDrotg(blas, givens, givens + 1, givens + 2, givens + 3));
    CHECK(close({givens[0], givens[2], givens[3]}, {5, 0.6, 0.8}));
}

void matrices_and_vectors() {
    const int m = 4, n = 3, ld = 5;
    for (cublasOperation_t trans : {N_, T_}) {
        const int rows = trans ? n : m, columns = trans ? m : n;
        const Array<float> a(ld * n), x(2 * m), y(Numbers(rows, NAN));
        OK(cublasSgemv(blas, trans, m, n, &two, a, ld, x, 2, &zero, y, 1));
        CHECK(close(y.now(),
                    multiplied(rows, 1, columns, 2, {a.initial, ld, trans}, {x.initial, 2, 1}, 0, y.initial, 1)));
        const Array<float> as(40), xs(8), ys(8);
        OK(cublasSgemvStridedBatched(blas, trans, m, n, &two, as, ld, 20, xs, 1, 4, &one, ys, 1, 4, 2));
        Numbers wanted = ys.initial;
        for (int i = 0; i < 2; ++i)
            wanted = multiplied(rows, 1, columns, 2, {as.initial, ld, trans, 20 * i}, {xs.initial, 1, 0, 4 * i}, 1,
                                wanted, 1, 4 * i);
        CHECK(close(ys.now(), wanted));
    }
    const Array<float> a(ld * n), x(m), y(n);
    OK(cublasSger(blas, m, n, &two, x, 1, y, 1, a, ld));
    CHECK(close(a.now(), multiplied(m, n, 1, 2, {x.initial, m}, {y.initial, 1}, 1, a.initial, ld)));

    // [2 0; 1 4] and [2 1; 1 4], whole, banded and packed. 99 is never read.
    const Array<float> whole({2, 1, 99, 4}), band({2, 1, 4, 99}), packed({2, 1, 4}), v({1, 2}), w(Numbers(6, 0));
    OK(cublasSsymv(blas, LOWER, 2, &one, whole, 2, v, 1, &zero, w, 1));
    OK(cublasSsbmv(blas, LOWER, 2, 1, &one, band, 2, v, 1, &zero, w + 2, 1));
    OK(cublasSspmv(blas, LOWER, 2, &one, packed, v, 1, &zero, w + 4, 1));
    CHECK(close(w.now(), {4, 9, 4, 9, 4, 9}));
    OK(cublasStrmv(blas, LOWER, N_, CUBLAS_DIAG_NON_UNIT, 2, whole, 2, w, 1));
    OK(cublasStbmv(blas, LOWER, T_, CUBLAS_DIAG_NON_UNIT, 2, 1, band, 2, w + 2, 1));
    OK(cublasStpmv(blas, LOWER, N_, CUBLAS_DIAG_UNIT, 2, packed, w + 4, 1));
    CHECK(close(w.now(), {8, 40, 17, 36, 4, 13}));
    OK(cublasStpsv(blas, LOWER, N_, CUBLAS_DIAG_NON_UNIT, 2, packed, w, 1));
    OK(cublasStrsv(blas, LOWER, T_, CUBLAS_DIAG_NON_UNIT, 2, whole, 2, w + 2, 1));
    OK(cublasStbsv(blas, LOWER, N_, CUBLAS_DIAG_UNIT, 2, 1, band, 2, w + 4, 1));
    CHECK(close(w.now(), {4, 9, 4, 9, 4, 9}));
    OK(cublasSgbmv(blas, N_, 2, 2, 1, 0, &one, band, 2, v, 1, &zero, w, 1));
    CHECK(w.now()[1] == 9.0);
    OK(cublasSsyr(blas, LOWER, 2, &one, v, 1, whole, 2));
    OK(cublasSspr2(blas, LOWER, 2, &one, v, 1, v, 1, packed));
    CHECK(close(whole.now(), {3, 3, 99, 8}) && close(packed.now(), {4, 5, 12}));
    OK(cublasStpttr(blas, LOWER, 2, packed, whole, 2));
    CHECK(close(whole.now(), {4, 5, 99, 12}));
}

// `wanted` where the triangle is, and `before` elsewhere.
Numbers in_triangle(cublasFillMode_t uplo, Numbers before, const Numbers& wanted, int n, int ld) {
    for (int column = 0; column < n; ++column)
        for (int row = uplo == UPPER ? 0 : column; row <= (uplo == UPPER ? column : n - 1); ++row)
            before[row + column * ld] = wanted[row + column * ld];
    return before;
}

void repeated_element() {
    const Array<float> a({1, 2, 3, 4, 5, 6}), x({2, 99, 99}), y({10, 20});
    OK(cublasSgemv(blas, N_, 2, 3, &one, a, 2, x, 0, &one, y, 1));
    OK(cublasSaxpy(blas, 2, &one, x, 0, y, 1));
    CHECK(close(y.now(), {30, 46}));
}

void special_matrices() {
    using Z = cuDoubleComplex;
    const int n = 3, k = 2, ld = 4;
    const Z alpha = {2, 1}, none = {0, 0};
    const double real = 2, nothing = 0;
    for (cublasFillMode_t uplo : {LOWER, UPPER}) {
        const Array<Z> a(ld * n), b(ld * n), c(ld * n), d(ld * n), e(ld * n), f(ld * n);
        OK(cublasZherk(blas, uplo, C_, n, k, &real, a, ld, &nothing, c, ld));
        CHECK(close(c.now(),
                    in_triangle(uplo, c.initial,
                                multiplied(n, n, k, 2, {a.initial, ld, 2}, {a.initial, ld}, 0, c.initial, ld), n, ld)));
        OK(cublasZsyrkx(blas, uplo, N_, n, k, &alpha, a, ld, b, ld, &alpha, d, ld));
        const Numbers general =
            multiplied(n, n, k, widen(alpha), {a.initial, ld}, {b.initial, ld, 1}, widen(alpha), d.initial, ld);
        CHECK(close(d.now(), in_triangle(uplo, d.initial, general, n, ld)));
        OK(cublasZhemm(blas, CUBLAS_SIDE_RIGHT, uplo, k, n, &alpha, c, ld, b, ld, &none, e, ld));
        const Numbers full = multiplied(n, n, k, 2, {a.initial, ld, 2}, {a.initial, ld}, 0, c.initial, ld);
        CHECK(close(e.now(), multiplied(k, n, n, widen(alpha), {b.initial, ld}, {full, ld}, 0, e.initial, ld)));

        Numbers values = sample(ld * n);
        for (int i = 0; i < n; ++i) values[i + i * ld] = 5;
        const Array<Z> triangular(values);
        const Z inverse = narrow<Z>(1.0 / widen(alpha));
        OK(cublasZtrmm(blas, CUBLAS_SIDE_LEFT, uplo, C_, CUBLAS_DIAG_NON_UNIT, n, k, &alpha, triangular, ld, b, ld, f,
                       ld));
        const Numbers cut = in_triangle(uplo, Numbers(ld * n), values, n, ld);
        CHECK(close(f.now(), multiplied(n, k, n, widen(alpha), {cut, ld, 2}, {b.initial, ld}, 0, f.initial, ld)));
        OK(cublasZtrsm(blas, CUBLAS_SIDE_LEFT, uplo, C_, CUBLAS_DIAG_NON_UNIT, n, k, &inverse, triangular, ld, f, ld));
        CHECK(close({f.now()[ld + 2]}, {b.initial[ld + 2]}));
    }
    const Array<float> a({1, 2, 3, 4, 5, 6}), b({10, 20, 30, 40, 50, 60}), c(Numbers(6, NAN));
    OK(cublasSgeam(blas, T_, N_, 3, 2, &one, a, 2, &zero, nullptr, 3, c, 3));
    CHECK(close(c.now(), {1, 3, 5, 2, 4, 6}));
    OK(cublasSgeam(blas, T_, N_, 3, 2, &one, a, 2, &two, b, 3, c, 3));
    OK(cublasSgeam(blas, N_, N_, 3, 2, &two, a, 3, &one, c, 3, c, 3));
    CHECK(close(c.now(), {23, 47, 71, 90, 114, 138}));
    OK(cublasSdgmm(blas, CUBLAS_SIDE_RIGHT, 3, 2, a, 3, b, -1, c, 3));
    CHECK(close(c.now(), {20, 40, 60, 40, 50, 60}));
}

void factorisations() {
    const Numbers values = {1, 2, 4, 4, 2, 0, 0, 0};  // the second is singular
    const Array<double> a(values), plain(values), inverse(8), b({9, 10, 0, 0}), again(values);
    const Array<int> pivots(4), infos(2);
    const Pointers<double> as(a, 4, 2), plains(plain, 4, 2), inverses(inverse, 4, 2), bs(b, 2, 2), agains(again, 4, 2);
    int info = 1;
    OK(cublasDgetrfBatched(blas, 2, as.list, 2, pivots, infos, 2));
    CHECK(close(a.now(), {2, 0.5, 4, 2, 2, 0, 0, 0}) && close(pivots.now(), {2, 2, 1, 2}) &&
          close(infos.now(), {0, 2}));
    OK(cublasDgetrfBatched(blas, 2, plains.list, 2, nullptr, infos, 2));
    CHECK(close(plain.now(), {1, 2, 4, -4, 2, 0, 0, 0}) && close(infos.now(), {0, 2}));
    OK(cublasDgetrsBatched(blas, N_, 2, 1, as.list, 2, pivots, bs.list, 2, &info, 1));
    CHECK(info == 0 && close(b.now(), {1, 2, 0, 0}));
    OK(cublasDgetriBatched(blas, 2, as.list, 2, pivots, inverses.list, 2, infos, 1));
    OK(cublasDmatinvBatched(blas, 2, agains.list, 2, inverses.list + 1, 2, infos, 1));
    CHECK(close(inverse.now(), {-1, 0.5, 1, -0.25, -1, 0.5, 1, -0.25}));
    const Array<double> tall({1, 1, 1}), points({1, 2, 6});
    const Pointers<double> talls(tall, 0, 1), pointss(points, 0, 1);
    OK(cublasDgelsBatched(blas, N_, 3, 1, 1, talls.list, 3, pointss.list, 3, &info, infos, 1));
    CHECK(close({points.now()[0]}, {3}));
    CHECK(cublasDgetrsBatched(blas, N_, -1, 1, as.list, 2, pivots, bs.list, 2, &info, 1) ==
              CUBLAS_STATUS_INVALID_VALUE &&
          info == -2);
}

void bad_arguments() {
    const Array<float> a(16);
    const auto gemm = [&](cublasHandle_t handle, int operation, int m, int lda) {
        return cublasSgemm(handle, cublasOperation_t(operation), N_, m, 2, 2, &one, a, lda, a, 2, &one, a, 4);
    };
    CHECK(gemm(nullptr, 0, 2, 2) == CUBLAS_STATUS_NOT_INITIALIZED);
    CHECK(gemm(blas, 7, 2, 2) == CUBLAS_STATUS_INVALID_VALUE);
    CHECK(gemm(blas, 0, -1, 2) == CUBLAS_STATUS_INVALID_VALUE);
    CHECK(gemm(blas, 0, 3, 2) == CUBLAS_STATUS_INVALID_VALUE);
    CHECK(gemm(blas, 0, 0, 1) == CUBLAS_STATUS_SUCCESS);
    CHECK(cublasSgemv(blas, N_, 2, 2, &one, a, 2, a, 1, &one, a, 0) == CUBLAS_STATUS_INVALID_VALUE);
    CHECK(cublasSgemmStridedBatched(blas, N_, N_, 2, 2, 2, &one, a, 2, 4, a, 2, 4, &one, a, 2, 4, -1) ==
          CUBLAS_STATUS_INVALID_VALUE);
    CHECK(cublasGemmEx(blas, N_, N_, 2, 2, 2, &one, a, CUDA_R_16F, 2, a, CUDA_R_32F, 2, &one, a, CUDA_R_32F, 2,
                       CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_NOT_SUPPORTED);
    CHECK(close(a.now(), a.initial));
    CHECK(!strcmp(cublasGetStatusName(CUBLAS_STATUS_INVALID_VALUE), "CUBLAS_STATUS_INVALID_VALUE"));
}

void streams_and_pointer_modes() {
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    OK(cublasSetStream(blas, stream));
    const Array<float> x({1, 2}), factor(Numbers{0});
    for (int i = 0; i < 100; ++i) {
        const float changing = i % 2 ? 0.5f : 2;  // gone before the call runs
        add_to<<<1, 2, 0, stream>>>(x, 1);
        OK(cublasSscal(blas, 2, &changing, x, 1));
    }
    float sum;
    CHECK(!cublasSasum(blas, 2, x, 1, &sum) && sum == 153);

    OK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE));
    OK(cublasSdot(blas, 1, x, 1, x + 1, 1, factor));
    add_to<<<1, 1, 0, stream>>>(factor, 3 - 76 * 77);
    OK(cublasSscal(blas, 2, factor, x, 1));
    cudaStreamSynchronize(stream);
    CHECK(close(x.now(), {228, 231}));
    OK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST));

    Gate gate(stream);
    if (getenv("DECUDA_LIBRARIES") || getenv("DECUDA_OPENCL_MEMORY")) gate.is_open = true;  // there a call may wait
    OK(cublasSscal(blas, 1, &two, x, 1));
    CHECK(gate.is_open || x.now()[0] == 228.0);
    gate.is_open = true;
    cudaStreamSynchronize(stream);
    CHECK(x.now()[0] == 456.0);

    if (!getenv("DECUDA_LIBRARIES") && !getenv("DECUDA_OPENCL_MEMORY")) {
        cudaGraph_t graph;
        cudaGraphExec_t ready;
        OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
        add_to<<<1, 1, 0, stream>>>(x, 1);
        OK(cublasSscal(blas, 1, &two, x, 1));
        OK(cudaStreamEndCapture(stream, &graph) || cudaGraphInstantiateWithFlags(&ready, graph, 0));
        OK(cudaGraphLaunch(ready, stream) || cudaGraphLaunch(ready, stream) || cudaStreamSynchronize(stream));
        CHECK(x.now()[0] == 1830.0);
    }
    OK(cublasSetStream(blas, nullptr));
    cudaStreamDestroy(stream);
}

void host_arrays() {
    const float values[] = {1, 2, 3, 4, 5, 6};
    float back[4] = {};
    const Array<float> a(Numbers(6, 0));
    OK(cublasSetMatrix(2, 2, sizeof(float), values, 3, a, 2));
    OK(cublasSetVector(2, sizeof(float), values, 5, a + 4, 1));
    OK(cublasGetVector(2, sizeof(float), a + 2, 1, back, 3));
    CHECK(close(a.now(), {1, 2, 4, 5, 1, 6}) && back[0] == 4 && back[3] == 5);
    cublasXtHandle_t extended;
    int device = 0;
    OK(cublasXtCreate(&extended));
    OK(cublasXtDeviceSelect(extended, 1, &device));
    OK(cublasXtSgemm(extended, N_, N_, 2, 2, 2, &one, values, 2, values, 2, &zero, back, 2));
    CHECK(back[0] == 7 && back[3] == 22);
    OK(cublasXtDestroy(extended));
}

int main() {
    OK(cublasCreate(&blas));
    products<float>(cublasSgemm, cublasSgemmStridedBatched, cublasSgemmBatched);
    if (!getenv("DECUDA_LIBRARIES")) {  // a device library would compile its kernels for each type
        products<double>(cublasDgemm, cublasDgemmStridedBatched, cublasDgemmBatched);
        products<cuComplex>(cublasCgemm, cublasCgemmStridedBatched, cublasCgemmBatched);
        products<cuDoubleComplex>(cublasZgemm, cublasZgemmStridedBatched, cublasZgemmBatched);
        vectors();
    }
    streams_and_pointer_modes();
    products<__half>(cublasHgemm, cublasHgemmStridedBatched, cublasHgemmBatched);
    mixed_product<__half, float, float>(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    mixed_product<__nv_bfloat16, __nv_bfloat16, float>(CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F);
    mixed_product<signed char, int, int>(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
    mixed_product<signed char, float, float>(CUDA_R_8I, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    sums_are_wide();
    matrices_and_vectors();
    repeated_element();
    special_matrices();
    factorisations();
    bad_arguments();
    host_arrays();
    OK(cublasDestroy(blas));
    return verdict();
}
