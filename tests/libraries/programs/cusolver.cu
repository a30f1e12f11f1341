// Each factorisation is multiplied out again.
#include <cusolverDn.h>

#include "checks.cuh"

#ifndef CUSOLVER_COMMON_H_
#error the helpers of the CUDA samples look for this macro
#endif

static cusolverDnHandle_t solver;
constexpr int n = 3, ld = 4, room = 1 << 20;
const Numbers positive = {4, 2, 0, 99, 2, 5, 1, 99, 0, 1, 3, 99};

Numbers product(int rows, int columns, int depth, View a, View b) {
    return multiplied(rows, columns, depth, 1, a, b, 0, Numbers(rows * columns), rows);
}

Numbers packed(int rows, int columns, View a) {
    Numbers values;
    for (int i = 0; i < rows * columns; ++i) values.push_back(a(i % rows, i / rows));
    return values;
}

Numbers scaled_columns(int rows, int columns, View a, const Numbers& factors) {
    Numbers values = packed(rows, columns, a);
    for (int i = 0; i < rows * columns; ++i) values[i] *= factors[i / rows];
    return values;
}

void systems() {
    const Numbers general = {0, 1, 2, 99, 1, 1, 0, 99, 3, 0, 1, 99}, x = {1, 2, 3};
    const Array<double> a(general), b(product(n, 1, n, {general, ld, 1}, {x, n})), work(room);
    const Array<int> pivots(n), info(Numbers{7});
    int size = 0;
    CHECK(!cusolverDnDgetrf_bufferSize(solver, n, n, a, ld, &size) && size > 0);
    OK(cusolverDnDgetrf(solver, n, n, a, ld, work, pivots, info));
    OK(cusolverDnDgetrs(solver, CUBLAS_OP_T, n, 1, a, ld, pivots, b, n, info));
    CHECK(close(b.now(), x) && pivots.now()[0] == 3.0 && close(info.now(), {0}) && a.now()[3] == 99.0);
    const Array<double> singular({1, 2, 2, 4}), factor(positive), c(product(n, 1, n, {positive, ld}, {x, n}));
    OK(cusolverDnDgetrf(solver, 2, 2, singular, 2, work, nullptr, info));
    CHECK(close(singular.now(), {1, 2, 2, 0}) && close(info.now(), {2}));
    OK(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_UPPER, n, factor, ld, work, room, info));
    OK(cusolverDnDpotrs(solver, CUBLAS_FILL_MODE_UPPER, n, 1, factor, ld, c, n, info));
    CHECK(close(c.now(), x) && factor.now()[0] == 2.0 && factor.now()[1] == 2.0);
    CHECK(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_UPPER, n, factor, 2, work, room, info) ==
          CUSOLVER_STATUS_INVALID_VALUE);
    CHECK(cusolverDnDgetrf(nullptr, n, n, a, ld, work, pivots, info) == CUSOLVER_STATUS_NOT_INITIALIZED);
    OK(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_UPPER, 0, factor, 1, work, room, info));
}

void qr() {
    const Array<cuComplex> a(ld * 2), scales(2), work(room), again(a.initial);
    const Array<int> info(1);
    OK(cusolverDnCgeqrf(solver, n, 2, a, ld, scales, work, room, info));
    Numbers r = a.now();
    r[1] = r[2] = r[ld + 2] = 0;
    OK(cusolverDnCunmqr(solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_C, n, 2, 2, a, ld, scales, again, ld, work, room, info));
    CHECK(close(again.now(), r));
    OK(cusolverDnCungqr(solver, n, 2, 2, a, ld, scales, work, room, info));
    CHECK(close(product(n, 2, 2, {a.now(), ld}, {r, ld}), packed(n, 2, {a.initial, ld})));
}

void spectra() {
    const Array<int> info(2);
    const Array<float> a(positive), values(n), work(room);
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    OK(cusolverDnSetStream(solver, stream));
    add_to<<<1, 1, 0, stream>>>(a, 5);
    OK(cusolverDnSsyevd(solver, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, n, a, ld, values, work, room, info));
    cudaStreamSynchronize(stream);
    OK(cusolverDnSetStream(solver, nullptr));
    Numbers changed = positive;
    changed[0] += 5;
    CHECK(close(product(n, n, n, {scaled_columns(n, n, {a.now(), ld}, values.now()), n}, {a.now(), ld, 1}),
                packed(n, n, {changed, ld})));

    syevjInfo_t settings;
    OK(cusolverDnCreateSyevjInfo(&settings));
    const Array<cuDoubleComplex> pair({2, {0, 1}, 0, 2, 5, 0, 0, -1}), complex_work(room);
    const Array<double> pairs_values(4), singular_values(2);
    OK(cusolverDnZheevjBatched(solver, CUSOLVER_EIG_MODE_NOVECTOR, CUBLAS_FILL_MODE_LOWER, 2, pair, 2, pairs_values,
                               complex_work, room, info, settings, 2));
    CHECK(close(pairs_values.now(), {1, 3, -1, 5}) && close(info.now(), {0, 0}));

    const Array<float> tall(ld * 2), u(n * n), vt(4);
    OK(cusolverDnSgesvd(solver, 'A', 'A', n, 2, tall, ld, values, u, n, vt, 2, work, room, nullptr, info));
    CHECK(close(product(n, 2, 2, {scaled_columns(n, 2, {u.now(), n}, values.now()), n}, {vt.now(), 2}),
                packed(n, 2, {tall.initial, ld})));
    gesvdjInfo_t jacobi;
    OK(cusolverDnCreateGesvdjInfo(&jacobi));
    const Array<cuDoubleComplex> wide(2 * n), left(4), v(ld * 2);
    OK(cusolverDnZgesvdj(solver, CUSOLVER_EIG_MODE_VECTOR, 1, 2, n, wide, 2, singular_values, left, 2, v, ld,
                         complex_work, room, info, jacobi));
    CHECK(close(product(2, n, 2, {scaled_columns(2, 2, {left.now(), 2}, singular_values.now()), 2}, {v.now(), ld, 2}),
                wide.initial));
}

int main() {
    OK(cusolverDnCreate(&solver));
    systems();
    qr();
    spectra();
    OK(cusolverDnDestroy(solver));
    return verdict();
}
