#include <cublasLt.h>
#include <cuda_fp8.h>

#include "checks.cuh"

static cublasLtHandle_t light;
constexpr int m = 16, n = 3, k = 16;

struct Layout {
    cublasLtMatrixLayout_t handle;

    Layout(cudaDataType type, int rows, int columns, int ld) {
        OK(cublasLtMatrixLayoutCreate(&handle, type, rows, columns, ld));
    }
    ~Layout() { OK(cublasLtMatrixLayoutDestroy(handle)); }
    template <class T>
    void set(cublasLtMatrixLayoutAttribute_t attribute, T value) {
        OK(cublasLtMatrixLayoutSetAttribute(handle, attribute, &value, sizeof value));
    }
};

// A is transposed, which suits every type.
struct Product {
    cublasLtMatmulDescOpaque_t options;
    Layout a, b, c, d;
    float alpha = 0.125f, beta = 0.5f;

    explicit Product(cudaDataType in = CUDA_R_32F, cudaDataType added = CUDA_R_32F, cudaDataType out = CUDA_R_32F)
        : a(in, k, m, k), b(in, k, n, k), c(added, m, n, m), d(out, m, n, m) {
        OK(cublasLtMatmulDescInit(&options, CUBLAS_COMPUTE_32F, CUDA_R_32F));
        set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
    }
    template <class T>
    void set(cublasLtMatmulDescAttributes_t attribute, T value) {
        OK(cublasLtMatmulDescSetAttribute(&options, attribute, &value, sizeof value));
    }

    void run(const void* first, const void* second, const void* added, void* result, const float* alphas = nullptr) {
        cublasLtMatmulPreference_t preference;
        cublasLtMatmulHeuristicResult_t choice;
        int found = 0;
        OK(cublasLtMatmulPreferenceCreate(&preference));
        OK(cublasLtMatmulAlgoGetHeuristic(light, &options, a.handle, b.handle, c.handle, d.handle, preference, 1,
                                          &choice, &found));
        CHECK(found == 1);
        OK(cublasLtMatmul(light, &options, alphas ? alphas : &alpha, first, a.handle, second, b.handle, &beta, added,
                          c.handle, result, d.handle, &choice.algo, nullptr, 0, nullptr));
        OK(cublasLtMatmulPreferenceDestroy(preference));
    }
};

double gelu(double x) { return 0.5 * x * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))); }

template <class Change>
Numbers each(Numbers values, Change change) {
    for (int i = 0; i < int(values.size()); ++i) values[i] = change(values[i].real(), i);
    return values;
}

Numbers row_sums(View matrix, int rows, int columns) {
    return multiplied(rows, 1, columns, 1, matrix, {Numbers(columns, 1), columns}, 0, Numbers(rows), rows);
}

void epilogues() {
    const Array<float> a(k * m), b(k * n), c(m * n), d(m * n), bias(m), kept(m * n), slopes(m), mask(4 * n);
    const Numbers plain = multiplied(m, n, k, 0.125, {a.initial, k, 1}, {b.initial, k}, 0.5, c.initial, m);
    const Numbers biased = each(plain, [&](double x, int i) { return x + bias.initial[i % m]; });
    const auto with = [&](cublasLtEpilogue_t epilogue, float* vector, float* aux = nullptr, int64_t ld = 0) {
        Product product;
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
        product.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, vector);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, ld);
        product.run(a, b, c, d);
        return d.now();
    };
    CHECK(close(with(CUBLASLT_EPILOGUE_DEFAULT, nullptr), plain));
    CHECK(close(with(CUBLASLT_EPILOGUE_BIAS, bias), biased));
    CHECK(close(with(CUBLASLT_EPILOGUE_RELU_AUX_BIAS, bias, mask, 128),
                each(biased, [](double x, int) { return fmax(x, 0); })));
    const Numbers masked = each(plain, [&](double x, int i) { return biased[i].real() > 0 ? x : 0; });
    CHECK(close(with(CUBLASLT_EPILOGUE_DRELU_BGRAD, slopes, mask, 128), masked) &&
          close(slopes.now(), row_sums({masked, m}, m, n)));
    CHECK(close(with(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, bias, kept, m),
                each(biased, [](double x, int) { return gelu(x); })));
    CHECK(close(kept.now(), biased));
    const auto slope = [&](double x, int i) {
        return x * (gelu(biased[i].real() + 1e-6) - gelu(biased[i].real() - 1e-6)) / 2e-6;
    };
    CHECK(close(with(CUBLASLT_EPILOGUE_DGELU, nullptr, kept, m), each(plain, slope)));
    CHECK(close(with(CUBLASLT_EPILOGUE_BGRADA, slopes), plain) &&
          close(slopes.now(), row_sums({a.initial, k, 1}, m, k)));
    const Array<float> short_slopes(n);
    CHECK(close(with(CUBLASLT_EPILOGUE_BGRADB, short_slopes), plain) &&
          close(short_slopes.now(), row_sums({b.initial, k, 1}, n, k)));

    Product by_rows;
    by_rows.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO);
    by_rows.run(a, b, d, d, bias);
    CHECK(close(d.now(),
                each(plain, [&](double x, int i) { return (x - 0.5 * c.initial[i]) * 8.0 * bias.initial[i % m]; })));
}

void rows_and_batches() {
    const Array<__half> a(2 * k * m), b(k * n), c(2 * m * n), d(2 * m * n);
    Product product(CUDA_R_16F, CUDA_R_16F, CUDA_R_16F);
    for (Layout* layout : {&product.a, &product.b, &product.c, &product.d})
        layout->set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2);
    product.a.set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, int64_t(k * m));
    for (Layout* layout : {&product.c, &product.d}) {
        layout->set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, int64_t(m * n));
        layout->set(CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_ORDER_ROW);
        layout->set(CUBLASLT_MATRIX_LAYOUT_LD, int64_t(n));
    }
    Numbers wanted = c.initial;
    for (int i = 0; i < 2; ++i)
        wanted = multiplied(n, m, k, 0.125, {b.initial, k, 1}, {a.initial, k, 0, i * k * m}, 0.5, wanted, n, i * m * n);
    product.run(a, b, c, d);
    product.run(a, b, c, c);
    CHECK(close(d.now(), wanted) && close(c.now(), wanted));
}

void eight_bits() {
    const Array<__nv_fp8_e4m3> a(k * m), b(k * n), d(m * n);
    const Array<__nv_bfloat16> c(m * n);
    const Array<float> scales({2, 4, 0.5, 99});
    Product product(CUDA_R_8F_E4M3, CUDA_R_16BF, CUDA_R_8F_E4M3);
    product.set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, scales + 0);
    product.set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, scales + 1);
    product.set(CUBLASLT_MATMUL_DESC_D_SCALE_POINTER, scales + 2);
    product.set(CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, scales + 3);
    product.run(a, b, c, d);
    double largest = 0;
    const Numbers exact = multiplied(m, n, k, 1, {a.initial, k, 1}, {b.initial, k}, 0.5, c.initial, m);
    const auto rounded = [&](double x, int) { return largest = fmax(largest, fabs(x)), float(__nv_fp8_e4m3(x / 2)); };
    CHECK(close(d.now(), each(exact, rounded)) && scales.now()[3] == largest);
}

void transforms_and_refusals() {
    const Array<float> a({1, 2, 3, 4, 5, 6});
    const Array<__half> c(6);
    Layout from(CUDA_R_32F, 2, 3, 2), to(CUDA_R_16F, 2, 3, 3);
    to.set(CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_ORDER_ROW);
    cublasLtMatrixTransformDesc_t transform;
    const float two = 2, zero = 0;
    OK(cublasLtMatrixTransformDescCreate(&transform, CUDA_R_32F));
    OK(cublasLtMatrixTransform(light, transform, &two, a, from.handle, &zero, nullptr, nullptr, c, to.handle, nullptr));
    CHECK(close(c.now(), {2, 6, 10, 4, 8, 12}));
    OK(cublasLtMatrixTransformDescDestroy(transform));

    Product product;
    size_t written = 0;
    cudaDataType type = CUDA_R_8I;
    OK(cublasLtMatmulDescGetAttribute(&product.options, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, sizeof type, &written));
    CHECK(type == CUDA_R_32F && written == sizeof type);
    CHECK(cublasLtMatmulDescSetAttribute(&product.options, CUBLASLT_MATMUL_DESC_TRANSA, &type, 1) ==
          CUBLAS_STATUS_INVALID_VALUE);
    CHECK(cublasLtMatmul(light, &product.options, &two, a, from.handle, a, product.b.handle, &zero, a, product.c.handle,
                         a, product.d.handle, nullptr, nullptr, 0, nullptr) == CUBLAS_STATUS_INVALID_VALUE);
}

int main() {
    OK(cublasLtCreate(&light));
    epilogues();
    rows_and_batches();
    eight_bits();
    transforms_and_refusals();
    OK(cublasLtDestroy(light));
    return verdict();
}
