// Routines on matrices, besides the general product.
#pragma once

#include "gemm.hpp"
#include "level2.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// The square matrix on one side of an m by n one.
inline matrix beside(side on, const void* start, data_type type, count m, count n, count ld) {
    return square(start, type, letter(on) == 'L' ? m : n, ld);
}

inline void symmetric_product(routine called, handle blas, side on, triangle uplo, count m, count n, const void* alpha,
                              const void* a, count lda, const void* b, count ldb, const void* beta, void* c,
                              count ldc) {
    const data_type type = called.type;
    blas.submit(called, {letter(on), letter(uplo), m, n, blas.factor(alpha, type),
                         reads(beside(on, a, type, m, n, lda)), lda, reads(matrix::checked(b, type, m, n, ldb)), ldb,
                         blas.factor(beta, type), updates(matrix::checked(c, type, m, n, ldc)), ldc});
}

// Serves cublas<SDCZ>symm cublasXt<SDCZ>symm
template <class... Rest>
void symm(data_type type, Rest... rest) { symmetric_product(find<blas::symm>(type), rest...); }
// Serves cublas<CZ>hemm cublasXt<CZ>hemm
template <class... Rest>
void hemm(data_type type, Rest... rest) { symmetric_product(find<blas::hemm>(type), rest...); }

// A complex matrix is transposed in only one way, which depends on the kind of symmetry.
inline operation mirroring(operation trans, data_type type, bool is_hermitian) {
    const operation mirror = is_hermitian ? CUBLAS_OP_C : CUBLAS_OP_T;
    valid(letter(trans) == 'N' || trans == mirror || !is_complex(type));
    return mirror;
}

inline count rank_letter(operation trans, data_type type, bool is_hermitian) {
    const operation mirror = mirroring(trans, type, is_hermitian);
    return letter(trans == CUBLAS_OP_N ? trans : mirror);
}

inline void rank_k(routine called, bool is_hermitian, handle blas, triangle uplo, operation trans, count n, count k,
                   const void* alpha, const void* a, count lda, const void* beta, void* c, count ldc) {
    const data_type type = called.type, factors = is_hermitian ? real_of(type) : type;
    blas.submit(called, {letter(uplo), rank_letter(trans, type, is_hermitian), n, k, blas.factor(alpha, factors),
                         reads(operand(trans, a, type, n, k, lda)), lda, blas.factor(beta, factors),
                         updates(square(c, type, n, ldc)), ldc});
}

inline void rank_2k(routine called, bool is_hermitian, handle blas, triangle uplo, operation trans, count n, count k,
                    const void* alpha, const void* a, count lda, const void* b, count ldb, const void* beta, void* c,
                    count ldc) {
    const data_type type = called.type;
    blas.submit(called,
                {letter(uplo), rank_letter(trans, type, is_hermitian), n, k, blas.factor(alpha, type),
                 reads(operand(trans, a, type, n, k, lda)), lda, reads(operand(trans, b, type, n, k, ldb)), ldb,
                 blas.factor(beta, is_hermitian ? real_of(type) : type), updates(square(c, type, n, ldc)), ldc});
}

// One triangle of a general product.
inline void rank_kx(data_type type, bool is_hermitian, handle blas, triangle uplo, operation trans, count n, count k,
                    const void* alpha, const void* a, count lda, const void* b, count ldb, const void* beta, void* c,
                    count ldc) {
    const operation mirror = mirroring(trans, type, is_hermitian);
    const product shape = {trans == CUBLAS_OP_N ? trans : mirror, trans == CUBLAS_OP_N ? mirror : CUBLAS_OP_N,
                           operand(trans, a, type, n, k, lda), operand(trans, b, type, n, k, ldb),
                           square(c, type, n, ldc)};
    const bool is_upper = letter(uplo) == 'U';
    const scalar first = blas.number(alpha, type), second = blas.number(beta, is_hermitian ? real_of(type) : type);
    if (!handle::check({n, k, lda, ldb, {first, type}, {second, type}, updates(shape.c)})) return;
    blas.submit([=](memory& view) {
        const matrix to = shape.c.update(view);
        const host_matrix all(type, to);
        product{shape.transa, shape.transb, shape.a.read(view), shape.b.read(view), all}.run_on_host(
            view, first.get(view), second.get(view));
        for (count column = 0; column < n; ++column) {
            if (is_hermitian)
                store_value(all.at(column, column), type, __real__ value_at(all.at(column, column), type));
            const count top = is_upper ? 0 : column, size = is_upper ? column + 1 : n - column;
            memcpy(to.at(top, column), all.at(top, column), size_t(size) * size_of(type));
        }
    });
}

// Serves cublas<SDCZ>syrk cublasXt<SDCZ>syrk
template <class... Rest>
void syrk(data_type type, Rest... rest) { rank_k(find<blas::syrk>(type), false, rest...); }
// Serves cublas<CZ>herk cublasXt<CZ>herk
template <class... Rest>
void herk(data_type type, Rest... rest) { rank_k(find<blas::herk>(type), true, rest...); }
// Serves cublas<SDCZ>syr2k cublasXt<SDCZ>syr2k
template <class... Rest>
void syr2k(data_type type, Rest... rest) { rank_2k(find<blas::syr2k>(type), false, rest...); }
// Serves cublas<CZ>her2k cublasXt<CZ>her2k
template <class... Rest>
void her2k(data_type type, Rest... rest) { rank_2k(find<blas::her2k>(type), true, rest...); }
// Serves cublas<SDCZ>syrkx cublasXt<SDCZ>syrkx
template <class... Rest>
void syrkx(data_type type, Rest... rest) { rank_kx(type, false, rest...); }
// Serves cublas<CZ>herkx cublasXt<CZ>herkx
template <class... Rest>
void herkx(data_type type, Rest... rest) { rank_kx(type, true, rest...); }

inline arguments triangular_arguments(data_type type, handle blas, side on, triangle uplo, operation trans,
                                      diagonal diag, count m, count n, const void* alpha, const void* a, count lda,
                                      const void* b, count ldb) {
    return {letter(on), letter(uplo), letter(trans), letter(diag), m, n, blas.factor(alpha, type),
            reads(beside(on, a, type, m, n, lda)), lda, updates(matrix::checked(b, type, m, n, ldb)), ldb};
}

// Serves cublas<SDCZ>trsm cublasXt<SDCZ>trsm
template <class... Rest>
void trsm(data_type type, handle blas, Rest... rest) {
    blas.submit(find<blas::trsm>(type), triangular_arguments(type, blas, rest...));
}

// cuBLAS's has a place of its own for the result.
// Serves cublas<SDCZ>trmm cublasXt<SDCZ>trmm
inline void trmm(data_type type, handle blas, side on, triangle uplo, operation trans, diagonal diag, count m, count n,
                 const void* alpha, const void* a, count lda, const void* b, count ldb, void* c, count ldc) {
    const region from = matrix::checked(b, type, m, n, ldb).where();
    const arguments list = triangular_arguments(type, blas, on, uplo, trans, diag, m, n, alpha, a, lda, c, ldc);
    if (!handle::check(list)) return;
    if (b && b != c)
        succeeded(cudaMemcpy2DAsync(c, size_t(ldc) * size_of(type), b, from.pitch, from.width, from.columns,
                                    cudaMemcpyDefault, blas->stream));
    blas.submit(find<blas::trmm>(type), list);
}

// to = factor op(from), or with `adds`, that is added. Square tiles keep a transposition within the cache.
template <class T>
void add_scaled(matrix to, bool adds, T factor, operation trans, matrix from) {
    const count tile = trans == CUBLAS_OP_N ? to.rows : 32;
    const count down = trans == CUBLAS_OP_N ? 1 : from.ld, across = trans == CUBLAS_OP_N ? from.ld : 1;
    for (count left = 0; left < to.columns; left += 32)
        for (count top = 0; top < to.rows; top += tile)
            for (count column = left; column < lesser(left + 32, to.columns); ++column) {
                T* sums = to.column<T>(column);
                const T* values = from.column<T>(0) + column * across;
                for (count row = top, end = lesser(top + tile, to.rows); row < end; ++row) {
                    const T term = factor == T() ? T()
                                                 : factor * (trans == CUBLAS_OP_C ? conjugate(values[row * down])
                                                                                  : values[row * down]);
                    sums[row] = adds ? sums[row] + term : term;
                }
            }
}

// Serves cublas<SDCZ>geam
inline void geam(data_type type, handle blas, operation transa, operation transb, count m, count n, const void* alpha,
                 const void* a, count lda, const void* beta, const void* b, count ldb, void* c, count ldc) {
    const matrix first = operand(transa, a, type, m, n, lda), second = operand(transb, b, type, m, n, ldb);
    const matrix sum = matrix::checked(c, type, m, n, ldc);
    const arguments list = {letter(transa), letter(transb), m, n, blas.factor(alpha, type), reads(first), lda,
                            blas.factor(beta, type), reads(second), ldb, updates(sum), ldc};
    if (!handle::check(list)) return;
    valid((a != c || (lda == ldc && transa == CUBLAS_OP_N)) && (b != c || (ldb == ldc && transb == CUBLAS_OP_N)));
    blas.submit([=, list = list](memory& view) mutable {
        struct term { complex64 factor; operation trans; matrix values; };
        term one = {list[4].source.get(view), transa, first}, other = {list[7].source.get(view), transb, second};
        if (a != c && b != c && one.factor != 0 && other.factor != 0 && try_device(view, find<blas::geam>(type), list))
            return;
        // The term that is overwritten goes first.
        if (a == c && b == c) one.factor += std::exchange(other.factor, 0);
        else if (b == c || (a != c && one.factor == 0)) std::swap(one, other);
        const matrix to = sum.update(view);
        with_type(type, [&](auto zero) {
            using T = decltype(zero);
            add_scaled(to, false, converted<T>(one.factor), one.trans,
                       one.factor != 0 ? one.values.read(view) : one.values);
            if (other.factor != 0)
                add_scaled(to, true, converted<T>(other.factor), other.trans, other.values.read(view));
        });
    });
}

// Serves cublas<SDCZ>dgmm
inline void dgmm(data_type type, handle blas, side on, count m, count n, const void* a, count lda, const void* x,
                 count incx, void* c, count ldc) {
    const bool scales_rows = letter(on) == 'L';
    const matrix values = matrix::checked(a, type, m, n, lda), scaled = matrix::checked(c, type, m, n, ldc);
    const matrix factors = matrix::vector(x, type, scales_rows ? m : n, incx);
    if (scaled.is_empty()) return;
    valid(a && x && c);
    blas.submit([=](memory& view) {
        const matrix from = values.read(view), by = factors.read(view), to = scaled.update(view);
        with_type(type, [&](auto zero) {
            using T = decltype(zero);
            const T* factor = by.column<T>(incx < 0 ? by.columns - 1 : 0);
            for (count column = 0; column < n; ++column)
                for (count row = 0; row < m; ++row)
                    to.column<T>(column)[row] =
                        from.column<T>(column)[row] * factor[(scales_rows ? row : column) * incx];
        });
    });
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
