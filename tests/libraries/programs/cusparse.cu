#include <cusparse.h>

#include "checks.cuh"

#ifndef CUSPARSEAPI
#error the helpers of the CUDA samples look for this macro
#endif

static cusparseHandle_t sparse;
constexpr cusparseIndexType_t I32 = CUSPARSE_INDEX_32I;
constexpr cusparseOperation_t PLAIN = CUSPARSE_OPERATION_NON_TRANSPOSE;

//  4 0 1
//  0 2 0    by column. Its arrays count from 1.
//  2 0 3
const Numbers square = {4, 0, 2, 0, 2, 0, 1, 0, 3};

struct Csr {
    Array<int> offsets{{1, 3, 4, 6}}, columns{{1, 3, 2, 1, 3}};
    Array<double> values{{4, 1, 2, 2, 3}};
    cusparseSpMatDescr_t handle;

    Csr() {
        OK(cusparseCreateCsr(&handle, 3, 3, 5, offsets, columns, values, I32, I32, CUSPARSE_INDEX_BASE_ONE,
                             CUDA_R_64F));
    }
    ~Csr() { OK(cusparseDestroySpMat(handle)); }
};

cusparseDnVecDescr_t vector_of(const Array<double>& values) {
    cusparseDnVecDescr_t made;
    OK(cusparseCreateDnVec(&made, values.initial.size(), values, CUDA_R_64F));
    return made;
}

cusparseDnMatDescr_t matrix_of(void* values, int rows, int columns, int ld, cudaDataType type = CUDA_R_64F,
                               cusparseOrder_t order = CUSPARSE_ORDER_COL) {
    cusparseDnMatDescr_t made;
    OK(cusparseCreateDnMat(&made, rows, columns, ld, values, type, order));
    return made;
}

const double one = 1, two = 2, zero = 0;

// A complex matrix of 3 x 4 in each format and under each operation, times a matrix that lies row by row.
void formats(void* buffer) {
    Numbers values = sample(12);
    values[1] = values[3] = values[4] = values[5] = values[10] = 0;
    const Array<cuComplex> full(values), back(12), b(20);
    const cusparseDnMatDescr_t dense = matrix_of(full, 3, 4, 3, CUDA_C_32F);
    const cuComplex alpha = {1, 2}, beta = {-1, 0};
    for (int format = 0; format < 3; ++format) {
        const Array<int> outer(12), inner(12);
        const Array<cuComplex> entries(12);
        cusparseSpMatDescr_t a;
        constexpr cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
        OK(format == 2 ? cusparseCreateCoo(&a, 3, 4, 0, outer, inner, entries, I32, base, CUDA_C_32F)
                       : (format ? cusparseCreateCsc : cusparseCreateCsr)(&a, 3, 4, 0, outer, inner, entries, I32, I32,
                                                                          base, CUDA_C_32F));
        OK(cusparseDenseToSparse_analysis(sparse, dense, a, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
        OK(cusparseDenseToSparse_convert(sparse, dense, a, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, buffer));
        OK(cusparseSparseToDense(sparse, a, matrix_of(back, 3, 4, 3, CUDA_C_32F), CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
                                 buffer));
        CHECK(close(back.now(), values));
        for (int operation = 0; operation < 3; ++operation) {
            const int m = operation ? 4 : 3, k = 7 - m;
            const Array<cuComplex> c(10);
            OK(cusparseSpMM(sparse, cusparseOperation_t(operation), PLAIN, &alpha, a,
                            matrix_of(b, k, 2, 5, CUDA_C_32F, CUSPARSE_ORDER_ROW), &beta,
                            matrix_of(c, m, 2, 5, CUDA_C_32F), CUDA_C_32F, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
            CHECK(close(c.now(), multiplied(m, 2, k, widen(alpha), {values, 3, operation}, {b.initial, 5, 1}, -1,
                                            c.initial, 5)));
        }
    }
}

void products(void* buffer) {
    const Csr a, samples;
    const Array<double> x({1, 2, 3}), y(Numbers(3, NAN)), short_one(2), left({1, 2, 3}), right({1, 0, -1});
    OK(cusparseSpMV(sparse, PLAIN, &two, a.handle, vector_of(x), &zero, vector_of(y), CUDA_R_64F,
                    CUSPARSE_SPMV_ALG_DEFAULT, buffer));
    CHECK(close(y.now(), {14, 8, 22}));
    CHECK(cusparseSpMV(sparse, PLAIN, &two, a.handle, vector_of(short_one), &zero, vector_of(y), CUDA_R_64F,
                       CUSPARSE_SPMV_ALG_DEFAULT, buffer) == CUSPARSE_STATUS_INVALID_VALUE);
    OK(cusparseSDDMM(sparse, PLAIN, PLAIN, &one, matrix_of(left, 3, 1, 3), matrix_of(right, 1, 3, 1), &two,
                     samples.handle, CUDA_R_64F, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
    CHECK(close(samples.values.now(), {9, 1, 4, 7, 3}));

    const Array<int> offsets(4), columns(5);
    const Array<double> values(5);
    cusparseSpMatDescr_t c;
    cusparseSpGEMMDescr_t product;
    size_t bytes = 0;
    int64_t rows, width, size;
    OK(cusparseCreateCsr(&c, 3, 3, 0, offsets, nullptr, nullptr, I32, I32, CUSPARSE_INDEX_BASE_ONE, CUDA_R_64F));
    OK(cusparseSpGEMM_createDescr(&product));
    for (const auto phase : {cusparseSpGEMM_workEstimation, cusparseSpGEMM_compute})
        for (void* room : {(void*)nullptr, buffer})
            OK(phase(sparse, PLAIN, PLAIN, &one, a.handle, a.handle, &zero, c, CUDA_R_64F, CUSPARSE_SPGEMM_DEFAULT,
                     product, &bytes, room));
    CHECK(!cusparseSpMatGetSize(c, &rows, &width, &size) && size == 5);
    OK(cusparseCsrSetPointers(c, offsets, columns, values));
    OK(cusparseSpGEMM_copy(sparse, PLAIN, PLAIN, &one, a.handle, a.handle, &zero, c, CUDA_R_64F,
                           CUSPARSE_SPGEMM_DEFAULT, product));
    CHECK(close(values.now(), {18, 7, 4, 14, 11}) && offsets.now() == a.offsets.initial &&
          columns.now() == a.columns.initial);

    OK(cusparseCsr2cscEx2(sparse, 3, 3, 5, a.values, a.offsets, a.columns, values, offsets, columns, CUDA_R_64F,
                          CUSPARSE_ACTION_NUMERIC, CUSPARSE_INDEX_BASE_ONE, CUSPARSE_CSR2CSC_ALG1, buffer));
    CHECK(close(values.now(), {4, 2, 2, 1, 3}) && columns.now() == a.columns.initial);
    OK(cusparseXcsr2coo(sparse, a.offsets, 5, 3, columns, CUSPARSE_INDEX_BASE_ONE));
    cudaMemset(offsets, 0, 16);
    OK(cusparseXcoo2csr(sparse, columns, 5, 3, offsets, CUSPARSE_INDEX_BASE_ONE));
    CHECK(close(columns.now(), {1, 1, 2, 3, 3}) && offsets.now() == a.offsets.initial);
}

// This matrix has no fill-in, so its incomplete factors solve it exactly.
void solves(void* buffer) {
    const Csr a, cholesky;
    cusparseMatDescr_t older;
    csrilu02Info_t info;
    csric02Info_t other;
    int pivot;
    cusparseCreateMatDescr(&older), cusparseCreateCsrilu02Info(&info), cusparseCreateCsric02Info(&other);
    cusparseSetMatIndexBase(older, CUSPARSE_INDEX_BASE_ONE);
    constexpr cusparseSolvePolicy_t policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
    OK(cusparseDcsrilu02_analysis(sparse, 3, 5, older, a.values, a.offsets, a.columns, info, policy, buffer));
    OK(cusparseDcsrilu02(sparse, 3, 5, older, a.values, a.offsets, a.columns, info, policy, buffer));
    CHECK(!cusparseXcsrilu02_zeroPivot(sparse, info, &pivot) && pivot == -1);
    OK(cusparseDcsric02_analysis(sparse, 3, 5, older, cholesky.values, a.offsets, a.columns, other, policy, buffer));
    OK(cusparseDcsric02(sparse, 3, 5, older, cholesky.values, a.offsets, a.columns, other, policy, buffer));
    CHECK(close(cholesky.values.now(), {2, 1, sqrt(2), 1, sqrt(2)}));
    const auto solve = [&](int operation, int is_upper, const Array<double>& x, const Array<double>& y) {
        int is_unit = !is_upper;
        cusparseSpSVDescr_t analysis;
        cusparseSpSV_createDescr(&analysis);
        OK(cusparseSpMatSetAttribute(a.handle, CUSPARSE_SPMAT_FILL_MODE, &is_upper, sizeof(int)));
        OK(cusparseSpMatSetAttribute(a.handle, CUSPARSE_SPMAT_DIAG_TYPE, &is_unit, sizeof(int)));
        const auto how = cusparseOperation_t(operation);
        OK(cusparseSpSV_analysis(sparse, how, &one, a.handle, vector_of(x), vector_of(y), CUDA_R_64F,
                                 CUSPARSE_SPSV_ALG_DEFAULT, analysis, buffer));
        OK(cusparseSpSV_solve(sparse, how, &one, a.handle, vector_of(x), vector_of(y), CUDA_R_64F,
                              CUSPARSE_SPSV_ALG_DEFAULT, analysis));
        cusparseSpSV_destroyDescr(analysis);
    };
    for (int operation = 0; operation < 2; ++operation) {
        const Numbers wanted = {1, 2, 3};
        const Array<double> b(multiplied(3, 1, 3, 1, {square, 3, operation}, {wanted, 3}, 0, wanted, 3)), middle(3),
            x(3);
        solve(operation, operation, b, middle);
        solve(operation, !operation, middle, x);
        CHECK(close(x.now(), wanted));
    }
    const Array<int> rows({2, 0, 2, 0}), columns({1, 2, 0, 0}), order(4);
    OK(cusparseCreateIdentityPermutation(sparse, 4, order));
    OK(cusparseXcoosortByRow(sparse, 3, 3, 4, rows, columns, order, buffer));
    CHECK(close(rows.now(), {0, 0, 2, 2}) && close(columns.now(), {0, 2, 0, 1}) && close(order.now(), {3, 1, 2, 0}));
}

void between_kernels() {
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    OK(cusparseSetStream(sparse, stream));
    OK(cusparseSetPointerMode(sparse, CUSPARSE_POINTER_MODE_DEVICE));
    const Array<float> factors({0, 0}), values(Numbers{10}), y({1, 2});
    const Array<int> places(Numbers{1});
    cusparseSpVecDescr_t x;
    cusparseDnVecDescr_t sum;
    OK(cusparseCreateSpVec(&x, 2, 1, places, values, I32, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
    OK(cusparseCreateDnVec(&sum, 2, y, CUDA_R_32F));
    for (int i = 0; i < 3; ++i) {
        add_to<<<1, 2, 0, stream>>>(factors, 1);
        OK(cusparseAxpby(sparse, factors, x, factors + 1, sum));
    }
    cudaStreamSynchronize(stream);
    CHECK(close(y.now(), {6, 162}));
}

int main() {
    OK(cusparseCreate(&sparse));
    const Array<float> buffer(1 << 16);
    formats(buffer);
    products(buffer);
    solves(buffer);
    between_kernels();
    OK(cusparseDestroy(sparse));
    return verdict();
}
