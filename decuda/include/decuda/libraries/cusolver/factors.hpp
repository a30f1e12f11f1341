// LU, Cholesky and QR.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cusolver {

// Without pivots, no rows are exchanged.
// Serves cusolverDn<SDCZ>getrf
template <class Pivot>
void lu(data_type type, handle own, count m, count n, void* start, count ld, void*, Pivot* pivots, int* infos) {
    const matrix a = checked(start, type, m, n, ld);
    own.submit(infos, 1, [=](memory& view, count, int& info) {
        if (!pivots) return void(info = factor_without_pivots(view, a.update(view)));
        const scratch<int> chosen(lesser(m, n));
        run(view, find<lapack::getrf>(type), {m, n, updates(a), ld, on_host(chosen), on_host(&info)});
        std::copy_n(+chosen, lesser(m, n), view.update(pivots, lesser(m, n)));
    });
}

// Serves cusolverDnXgetrf
inline void typed_lu(handle own, void*, count m, count n, data_type type, void* a, count ld, int64_t* pivots, data_type,
                     void*, size_t, void*, size_t, int* info) {
    lu(type, own, m, n, a, ld, nullptr, pivots, info);
}

// Serves cusolverDn<SDCZ>getrs
template <class Pivot>
void solve_by_lu(data_type type, handle own, cublasOperation_t operation, count n, count sides, const void* factors,
                 count lda, const Pivot* pivots, void* right, count ldb, int* infos) {
    const matrix a = checked(factors, type, n, n, lda), b = checked(right, type, n, sides, ldb);
    own.submit(infos, 1, [=, how = letter(operation)](memory& view, count, int& info) {
        const scratch<int> chosen(n);
        const Pivot* const given = pivots ? view.read(pivots, n) : nullptr;
        for (count i = 0; i < n; ++i) chosen[i] = int(given ? given[i] : i + 1);
        run(view, find<lapack::getrs>(type),
            {how, n, sides, reads(a), lda, on_host(chosen), updates(b), ldb, on_host(&info)});
    });
}

// Serves cusolverDnXgetrs
inline void typed_solve_by_lu(handle own, void*, cublasOperation_t operation, count n, count sides, data_type type,
                              const void* a, count lda, const int64_t* pivots, data_type b_type, void* b, count ldb,
                              int* info) {
    valid(b_type == type);
    solve_by_lu(type, own, operation, n, sides, a, lda, pivots, b, ldb, info);
}

// Serves cusolverDn<SDCZ>potrf
inline void cholesky(data_type type, handle own, triangle half, count n, void* a, count ld, void*, int, int* info) {
    own.submit(info, find<lapack::potrf>(type), {letter(half), n, updates(checked(a, type, n, n, ld)), ld});
}

// Serves cusolverDnXpotrf
inline void typed_cholesky(handle own, void*, triangle half, count n, data_type type, void* a, count ld, data_type,
                           void*, size_t, void*, size_t, int* info) {
    cholesky(type, own, half, n, a, ld, nullptr, 0, info);
}

// Serves cusolverDn<SDCZ>potrs
inline void solve_by_cholesky(data_type type, handle own, triangle half, count n, count sides, const void* a, count lda,
                              void* b, count ldb, int* info) {
    own.submit(info, find<lapack::potrs>(type),
               {letter(half), n, sides, reads(checked(a, type, n, n, lda)), lda,
                updates(checked(b, type, n, sides, ldb)), ldb});
}

// Serves cusolverDnXpotrs
inline void typed_solve_by_cholesky(handle own, void*, triangle half, count n, count sides, data_type type,
                                    const void* a, count lda, data_type b_type, void* b, count ldb, int* info) {
    valid(b_type == type);
    solve_by_cholesky(type, own, half, n, sides, a, lda, b, ldb, info);
}

// Serves cusolverDn<SDCZ>potri
inline void invert_by_cholesky(data_type type, handle own, triangle half, count n, void* a, count ld, void*, int,
                               int* info) {
    own.submit(info, find<lapack::potri>(type), {letter(half), n, updates(checked(a, type, n, n, ld)), ld});
}

// Serves cusolverDn<SDCZ>potrfBatched
template <class T>
void cholesky_of_each(data_type type, handle own, triangle half, count n, T** list, count ld, int* infos, count batch) {
    own.submit(infos, batch,
               [=, a = checked(nullptr, type, n, n, ld), which = letter(half)](memory& view, count i, int& info) {
                   run(view, find<lapack::potrf>(type),
                       {which, n, updates(a.from(*view.read(list + i, 1))), ld, on_host(&info)});
               });
}

// It has one info for the whole batch.
// Serves cusolverDn<SDCZ>potrsBatched
template <class T>
void solve_each_by_cholesky(data_type type, handle own, triangle half, count n, count sides, T** as, count lda, T** bs,
                            count ldb, int* infos, count batch) {
    const matrix a = checked(nullptr, type, n, n, lda), b = checked(nullptr, type, n, sides, ldb);
    valid(batch >= 0);
    own.submit(infos, 1, [=, which = letter(half)](memory& view, count, int& info) {
        for (count i = 0; i < batch; ++i)
            run(view, find<lapack::potrs>(type), {which, n, sides, reads(a.from(*view.read(as + i, 1))), lda,
                                                  updates(b.from(*view.read(bs + i, 1))), ldb, on_host(&info)});
    });
}

// Serves cusolverDn<SDCZ>geqrf
inline void qr(data_type type, handle own, count m, count n, void* a, count ld, void* scales, void*, int, int* info) {
    own.submit(info, find<lapack::geqrf>(type),
               {m, n, updates(checked(a, type, m, n, ld)), ld, updates(matrix::packed(scales, type, lesser(m, n)))},
               true);
}

// Serves cusolverDnXgeqrf
inline void typed_qr(handle own, void*, count m, count n, data_type type, void* a, count ld, data_type scale_type,
                     void* scales, data_type, void*, size_t, void*, size_t, int* info) {
    valid(scale_type == type);
    qr(type, own, m, n, a, ld, scales, nullptr, 0, info);
}

// Serves cusolverDn<SD>ormqr cusolverDn<CZ>unmqr
inline void apply_q(data_type type, handle own, cublasSideMode_t side, cublasOperation_t operation, count m, count n,
                    count k, const void* a, count lda, const void* scales, void* c, count ldc, void*, int, int* info) {
    const count order = side == CUBLAS_SIDE_LEFT ? m : n;
    valid(k <= order && !(is_complex(type) && operation == CUBLAS_OP_T));
    const count how = letter(!is_complex(type) && operation == CUBLAS_OP_C ? CUBLAS_OP_T : operation);
    own.submit(info, find<lapack::unmqr>(type),
               {letter(side), how, m, n, k, reads(checked(a, type, order, k, lda)), lda,
                reads(matrix::packed(scales, type, k)), updates(checked(c, type, m, n, ldc)), ldc},
               true);
}

// Serves cusolverDn<SD>orgqr cusolverDn<CZ>ungqr
inline void form_q(data_type type, handle own, count m, count n, count k, void* a, count ld, const void* scales, void*,
                   int, int* info) {
    valid(k >= 0 && k <= n && n <= m);
    own.submit(info, find<lapack::ungqr>(type),
               {m, n, k, updates(checked(a, type, m, n, ld)), ld, reads(matrix::packed(scales, type, k))}, true);
}

}  // namespace decuda::DECUDA_HOST::libraries::cusolver
