// Routines on a matrix and vectors.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

inline matrix vector(const void* start, data_type type, count size, count increment) {
    valid(size >= 0 && increment != 0);
    return matrix::vector(start, type, size, increment);
}

inline matrix square(const void* start, data_type type, count n, count ld) {
    return matrix::checked(start, type, n, n, ld);
}

inline matrix band(const void* start, data_type type, count below, count above, count columns, count ld) {
    valid(below >= 0 && above >= 0);
    return matrix::checked(start, type, below + above + 1, columns, ld);
}

inline matrix packed_triangle(const void* start, data_type type, count n) {
    return matrix::packed(start, type, n * (n + 1) / 2);
}

inline arguments gemv_arguments(data_type type, handle blas, operation trans, count m, count n, const void* alpha,
                                const void* a, count lda, const void* x, count incx, const void* beta, void* y,
                                count incy) {
    const bool is_plain = trans == CUBLAS_OP_N;
    // Unlike BLAS, cuBLAS 13 takes an `incx` of 0.
    return {letter(trans), m, n, blas.factor(alpha, type), reads(matrix::checked(a, type, m, n, lda)), lda,
            reads_spread(matrix::vector(x, type, is_plain ? n : m, incx)), incx, blas.factor(beta, type),
            updates(vector(y, type, is_plain ? m : n, incy)), incy};
}

// Serves cublas<SDCZ>gemv
inline void gemv(data_type type, handle blas, operation trans, count m, count n, const void* alpha, const void* a,
                 count lda, const void* x, count incx, const void* beta, void* y, count incy) {
    blas.submit(find<blas::gemv>(type), gemv_arguments(type, blas, trans, m, n, alpha, a, lda, x, incx, beta, y, incy));
}

// Serves cublas<SDCZ>gbmv
inline void gbmv(data_type type, handle blas, operation trans, count m, count n, count kl, count ku, const void* alpha,
                 const void* a, count lda, const void* x, count incx, const void* beta, void* y, count incy) {
    const bool is_plain = trans == CUBLAS_OP_N;
    blas.submit(find<blas::gbmv>(type),
                {letter(trans), m, n, kl, ku, blas.factor(alpha, type), reads(band(a, type, kl, ku, n, lda)), lda,
                 reads(vector(x, type, is_plain ? n : m, incx)), incx, blas.factor(beta, type),
                 updates(vector(y, type, is_plain ? m : n, incy)), incy});
}

inline void symmetric_product(routine called, handle blas, triangle uplo, count n, const void* alpha, const void* a,
                              count lda, const void* x, count incx, const void* beta, void* y, count incy) {
    const data_type type = called.type;
    blas.submit(called, {letter(uplo), n, blas.factor(alpha, type), reads(square(a, type, n, lda)), lda,
                         reads(vector(x, type, n, incx)), incx, blas.factor(beta, type),
                         updates(vector(y, type, n, incy)), incy});
}

// Serves cublas<SD>symv cublas<CZ>hemv
template <class... Rest>
void hemv(data_type type, Rest... rest) { symmetric_product(find<blas::hemv>(type), rest...); }

// Serves cublas<CZ>symv
template <class... Rest>
void symv(data_type type, Rest... rest) { symmetric_product(find<blas::symv>(type), rest...); }

// Serves cublas<SD>sbmv cublas<CZ>hbmv
inline void hbmv(data_type type, handle blas, triangle uplo, count n, count k, const void* alpha, const void* a,
                 count lda, const void* x, count incx, const void* beta, void* y, count incy) {
    blas.submit(find<blas::hbmv>(type), {letter(uplo), n, k, blas.factor(alpha, type),
                                         reads(band(a, type, k, 0, n, lda)), lda, reads(vector(x, type, n, incx)), incx,
                                         blas.factor(beta, type), updates(vector(y, type, n, incy)), incy});
}

// Serves cublas<SD>spmv cublas<CZ>hpmv
inline void hpmv(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* a, const void* x,
                 count incx, const void* beta, void* y, count incy) {
    blas.submit(find<blas::hpmv>(type), {letter(uplo), n, blas.factor(alpha, type), reads(packed_triangle(a, type, n)),
                                         reads(vector(x, type, n, incx)), incx, blas.factor(beta, type),
                                         updates(vector(y, type, n, incy)), incy});
}

// Products with a triangular matrix, and solutions: whole, banded and packed.

inline void triangular(routine called, handle blas, triangle uplo, operation trans, diagonal diag, count n,
                       const void* a, count lda, void* x, count incx) {
    blas.submit(called, {letter(uplo), letter(trans), letter(diag), n, reads(square(a, called.type, n, lda)), lda,
                         updates(vector(x, called.type, n, incx)), incx});
}

inline void triangular(routine called, handle blas, triangle uplo, operation trans, diagonal diag, count n, count k,
                       const void* a, count lda, void* x, count incx) {
    blas.submit(called, {letter(uplo), letter(trans), letter(diag), n, k, reads(band(a, called.type, k, 0, n, lda)),
                         lda, updates(vector(x, called.type, n, incx)), incx});
}

inline void triangular(routine called, handle blas, triangle uplo, operation trans, diagonal diag, count n,
                       const void* a, void* x, count incx) {
    blas.submit(called, {letter(uplo), letter(trans), letter(diag), n, reads(packed_triangle(a, called.type, n)),
                         updates(vector(x, called.type, n, incx)), incx});
}

// Serves cublas<SDCZ>trmv
template <class... Rest>
void trmv(data_type type, Rest... rest) { triangular(find<blas::trmv>(type), rest...); }
// Serves cublas<SDCZ>trsv
template <class... Rest>
void trsv(data_type type, Rest... rest) { triangular(find<blas::trsv>(type), rest...); }
// Serves cublas<SDCZ>tbmv
template <class... Rest>
void tbmv(data_type type, Rest... rest) { triangular(find<blas::tbmv>(type), rest...); }
// Serves cublas<SDCZ>tbsv
template <class... Rest>
void tbsv(data_type type, Rest... rest) { triangular(find<blas::tbsv>(type), rest...); }
// Serves cublas<SDCZ>tpmv
template <class... Rest>
void tpmv(data_type type, Rest... rest) { triangular(find<blas::tpmv>(type), rest...); }
// Serves cublas<SDCZ>tpsv
template <class... Rest>
void tpsv(data_type type, Rest... rest) { triangular(find<blas::tpsv>(type), rest...); }

// Updates of rank one and two.

inline void outer_product(routine called, handle blas, count m, count n, const void* alpha, const void* x, count incx,
                          const void* y, count incy, void* a, count lda) {
    const data_type type = called.type;
    blas.submit(called, {m, n, blas.factor(alpha, type), reads(vector(x, type, m, incx)), incx,
                         reads(vector(y, type, n, incy)), incy, updates(matrix::checked(a, type, m, n, lda)), lda});
}

// Serves cublas<SD>ger cublas<CZ>geru
template <class... Rest>
void geru(data_type type, Rest... rest) { outer_product(find<blas::geru>(type), rest...); }
// Serves cublas<CZ>gerc
template <class... Rest>
void gerc(data_type type, Rest... rest) { outer_product(find<blas::gerc>(type), rest...); }

// Serves cublas<SD>syr cublas<CZ>her
inline void her(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* x, count incx,
                void* a, count lda) {
    blas.submit(find<blas::her>(type), {letter(uplo), n, blas.factor(alpha, real_of(type)),
                                        reads(vector(x, type, n, incx)), incx, updates(square(a, type, n, lda)), lda});
}

// Serves cublas<CZ>syr
inline void syr(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* x, count incx,
                void* a, count lda) {
    blas.submit(find<blas::syr>(type), {letter(uplo), n, blas.factor(alpha, type), reads(vector(x, type, n, incx)),
                                        incx, updates(square(a, type, n, lda)), lda});
}

// Serves cublas<SD>spr cublas<CZ>hpr
inline void hpr(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* x, count incx,
                void* a) {
    blas.submit(find<blas::hpr>(type), {letter(uplo), n, blas.factor(alpha, real_of(type)),
                                        reads(vector(x, type, n, incx)), incx, updates(packed_triangle(a, type, n))});
}

// Serves cublas<SD>syr2 cublas<CZ>her2
inline void her2(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* x, count incx,
                 const void* y, count incy, void* a, count lda) {
    blas.submit(find<blas::her2>(type),
                {letter(uplo), n, blas.factor(alpha, type), reads(vector(x, type, n, incx)), incx,
                 reads(vector(y, type, n, incy)), incy, updates(square(a, type, n, lda)), lda});
}

// Serves cublas<SD>spr2 cublas<CZ>hpr2
inline void hpr2(data_type type, handle blas, triangle uplo, count n, const void* alpha, const void* x, count incx,
                 const void* y, count incy, void* a) {
    blas.submit(find<blas::hpr2>(type),
                {letter(uplo), n, blas.factor(alpha, type), reads(vector(x, type, n, incx)), incx,
                 reads(vector(y, type, n, incy)), incy, updates(packed_triangle(a, type, n))});
}

// LAPACK's `info` is the last argument, and the checks have ruled out what it could say.

// Serves cublas<SDCZ>tpttr
inline void tpttr(data_type type, handle blas, triangle uplo, count n, const void* packed, void* a, count lda) {
    blas.submit(find<lapack::tpttr>(type),
                {letter(uplo), n, reads(packed_triangle(packed, type, n)), updates(square(a, type, n, lda)), lda, 0});
}

// Serves cublas<SDCZ>trttp
inline void trttp(data_type type, handle blas, triangle uplo, count n, const void* a, count lda, void* packed) {
    blas.submit(find<lapack::trttp>(type),
                {letter(uplo), n, reads(square(a, type, n, lda)), lda, updates(packed_triangle(packed, type, n)), 0});
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
