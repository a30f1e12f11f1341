// Batches of small problems, besides the general product.
#pragma once

#include "level3.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// The arrays in `list` say where their batches start, and `strides` has one entry for each. None means lists.
inline void repeat(handle blas, routine called, arguments list, count size, std::vector<count> strides = {}) {
    valid(size >= 0);
    if (!size || !handle::check(list)) return;
    blas.submit([=](memory& view) {
        std::vector<batch_of> batches;
        for (const argument& next : list) {
            if (!next.is_array()) continue;
            const void* start = next.array.start;
            batches.push_back(strides.empty() ? batch_of::listed(start).read(view, size)
                                              : batch_of{start, strides[batches.size()]});
        }
        for (count i = 0; i < size; ++i) {
            arguments one = list;
            auto batch = batches.begin();
            for (argument& next : one)
                if (next.is_array()) next.array = batch++->item(next.array, i);
            run(view, called, one);
        }
    });
}

// Serves cublas<SDCZ>gemvBatched
inline void gemv_batched(data_type type, handle blas, operation trans, count m, count n, const void* alpha,
                         const void* as, count lda, const void* xs, count incx, const void* beta, const void* ys,
                         count incy, count size) {
    repeat(blas, find<blas::gemv>(type),
           gemv_arguments(type, blas, trans, m, n, alpha, as, lda, xs, incx, beta, const_cast<void*>(ys), incy), size);
}

// Serves cublas<SDCZ>gemvStridedBatched
inline void gemv_strided(data_type type, handle blas, operation trans, count m, count n, const void* alpha,
                         const void* a, count lda, count a_stride, const void* x, count incx, count x_stride,
                         const void* beta, void* y, count incy, count y_stride, count size) {
    repeat(blas, find<blas::gemv>(type), gemv_arguments(type, blas, trans, m, n, alpha, a, lda, x, incx, beta, y, incy),
           size, {a_stride, x_stride, y_stride});
}

// Serves cublas<SDCZ>trsmBatched
inline void trsm_batched(data_type type, handle blas, side on, triangle uplo, operation trans, diagonal diag, count m,
                         count n, const void* alpha, const void* as, count lda, const void* bs, count ldb, count size) {
    repeat(blas, find<blas::trsm>(type),
           triangular_arguments(type, blas, on, uplo, trans, diag, m, n, alpha, as, lda, bs, ldb), size);
}

// Calls `solve(view, index, first, second)` with the matrices of two lists, which are still on the device. It
// returns LAPACK's `info`, which goes to `infos` if that is given.
template <class Solve>
void for_each_pair(handle blas, matrix firsts, matrix seconds, int* infos, count size, Solve solve) {
    valid(size >= 0);
    if (!size || firsts.is_empty()) return;
    valid(firsts.start);
    blas.submit([=](memory& view) {
        const batch_of as = batch_of::listed(firsts.start).read(view, size),
                       bs = batch_of::listed(seconds.start).read(view, size);
        int* const outcomes = view.update(infos, size);
        for (count i = 0; i < size; ++i) {
            view.apart([&](memory& own) {
                const int info = solve(own, i, as.item(firsts, i), bs.item(seconds, i));
                if (outcomes) outcomes[i] = info;
            });
        }
    });
}

// These report a bad argument by its place too, as LAPACK does.
inline void report_first_bad(int* info, std::initializer_list<std::pair<int, bool>> checks) {
    answer(info) = 0;
    for (const auto& [place, holds] : checks)
        if (!holds) *info = -place, refuse(problem::invalid_value);
}

// Serves cublas<SDCZ>getrfBatched
inline void getrf_batched(data_type type, handle blas, count n, const void* as, count lda, int* pivots, int* infos,
                          count size) {
    for_each_pair(blas, square(as, type, n, lda), {}, infos, size, [=](memory& view, count i, matrix a, matrix) {
        if (!pivots) return factor_without_pivots(view, a.update(view));
        int info = 0;
        run(view, find<lapack::getrf>(type),
            {n, n, updates(a), lda, on_host(view.update(pivots + i * n, n)), on_host(&info)});
        return info;
    });
}

// Serves cublas<SDCZ>getrsBatched
inline void getrs_batched(data_type type, handle blas, operation trans, count n, count width, const void* as, count lda,
                          const int* pivots, const void* bs, count ldb, int* info, count size) {
    report_first_bad(info, {{1, unsigned(trans) <= CUBLAS_OP_C},
                            {2, n >= 0},
                            {3, width >= 0},
                            {5, lda >= ::max(n, 1ll)},
                            {8, ldb >= ::max(n, 1ll)}});
    for_each_pair(blas, square(as, type, n, lda), {bs, type, n, width, ldb}, nullptr, size,
                  [=](memory& view, count i, matrix a, matrix b) {
                      const scratch<int> rows = pivots_or_none(view, pivots ? pivots + i * n : nullptr, n);
                      run(view, find<lapack::getrs>(type),
                          {letter(trans), n, width, reads(a), lda, on_host(rows), updates(b), ldb, 0});
                      return 0;
                  });
}

inline int invert_factors(memory& view, matrix a, const int* pivots) {
    int info = 0;
    run_with_work(view, find<lapack::getri>(a.type), {a.rows, on_host(a.start), a.ld, on_host(pivots)},
                  {on_host(&info)});
    return info;
}

// Serves cublas<SDCZ>getriBatched
inline void getri_batched(data_type type, handle blas, count n, const void* as, count lda, const int* pivots,
                          const void* cs, count ldc, int* infos, count size) {
    for_each_pair(blas, square(as, type, n, lda), square(cs, type, n, ldc), infos, size,
                  [=](memory& view, count i, matrix a, matrix c) {
                      c = c.update(view);
                      convert(c, a.read(view));
                      return invert_factors(view, c, pivots_or_none(view, pivots ? pivots + i * n : nullptr, n));
                  });
}

// Serves cublas<SDCZ>matinvBatched
inline void matinv_batched(data_type type, handle blas, count n, const void* as, count lda, const void* cs, count ldc,
                           int* infos, count size) {
    valid(n <= 32);
    for_each_pair(blas, square(as, type, n, lda), square(cs, type, n, ldc), infos, size,
                  [=](memory& view, count, matrix a, matrix c) {
                      c = c.update(view);
                      convert(c, a.read(view));
                      int pivots[32], info = 0;
                      run(view, find<lapack::getrf>(type),
                          {n, n, on_host(c.start), ldc, on_host(pivots), on_host(&info)});
                      return info ? info : invert_factors(view, c, pivots);
                  });
}

// Serves cublas<SDCZ>geqrfBatched
inline void geqrf_batched(data_type type, handle blas, count m, count n, const void* as, count lda, const void* taus,
                          int* info, count size) {
    report_first_bad(info, {{1, m >= 0}, {2, n >= 0}, {4, lda >= ::max(m, 1ll)}, {7, size >= 0}});
    for_each_pair(blas, {as, type, m, n, lda}, matrix::packed(taus, type, lesser(m, n)), nullptr, size,
                  [=](memory& view, count, matrix a, matrix tau) {
                      run_with_work(view, find<lapack::geqrf>(type), {m, n, updates(a), lda, updates(tau)}, {0});
                      return 0;
                  });
}

// Serves cublas<SDCZ>gelsBatched
inline void gels_batched(data_type type, handle blas, operation trans, count m, count n, count width, const void* as,
                         count lda, const void* cs, count ldc, int* info, int* infos, count size) {
    report_first_bad(info, {{2, m >= 0},
                            {3, n >= 0},
                            {4, width >= 0},
                            {6, lda >= ::max(m, 1ll)},
                            {8, ldc >= ::max(m, 1ll)},
                            {11, size >= 0}});
    if (trans != CUBLAS_OP_N || m < n) refuse(problem::not_supported);  // as in cuBLAS
    for_each_pair(blas, {as, type, m, n, lda}, {cs, type, m, width, ldc}, infos, size,
                  [=](memory& view, count, matrix a, matrix c) {
                      int outcome = 0;
                      run_with_work(view, find<lapack::gels>(type),
                                    {'N', m, n, width, updates(a), lda, updates(c), ldc}, {on_host(&outcome)});
                      return outcome;
                  });
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
