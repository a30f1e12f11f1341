// The general product of matrices, in any of cuBLAS's types, alone or in batches.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// A matrix that is `rows` by `columns` after the operation.
inline matrix operand(operation trans, const void* start, data_type type, count rows, count columns, count ld) {
    return letter(trans) == 'N' ? matrix::checked(start, type, rows, columns, ld)
                                : matrix::checked(start, type, columns, rows, ld);
}

// c = alpha op(a) op(b) + beta c
struct product {
    operation transa, transb;
    matrix a, b, c;

    count depth() const { return transa == CUBLAS_OP_N ? a.columns : a.rows; }

    // Sums of 8-bit products are exact in doubles.
    data_type working() const { return a.type == CUDA_R_8I ? CUDA_R_64F : working_type(a.type); }

    arguments list(complex64 alpha, argument first, argument second, complex64 beta, argument third) const {
        return {letter(transa), letter(transb),    c.rows, c.columns, depth(), {alpha, working()}, first, a.ld, second,
                b.ld,           {beta, working()}, third,  c.ld};
    }

    // All three are on the host, and `c` has the working type.
    void run_on_host(memory& view, complex64 alpha, complex64 beta) const {
        const data_type type = working();
        if (a.type != type) {
            const bool is_read = alpha != 0;
            const host_matrix wide_a = is_read ? host_matrix(type, a) : host_matrix(type, a.rows, a.columns);
            const host_matrix wide_b = is_read ? host_matrix(type, b) : host_matrix(type, b.rows, b.columns);
            return product{transa, transb, wide_a, wide_b, c}.run_on_host(view, alpha, beta);
        }
        libraries::run(view, find<blas::gemm>(type),
                       list(alpha, on_host(a.start), on_host(b.start), beta, on_host(c.start)));
    }

    void run(memory& view, complex64 alpha, complex64 beta) const {
        if (!view.is_shared) {
            arguments given = list(alpha, reads(a), reads(b), beta, updates(c));
            if (alpha != 0 && try_device(view, find<blas::gemm>(working()), given)) return;
        }
        view.apart([&](memory& own) {
            product seen = {transa, transb, alpha != 0 ? a.read(own) : a, alpha != 0 ? b.read(own) : b, c.update(own)};
            if (c.type == working()) return seen.run_on_host(own, alpha, beta);
            const matrix narrow = seen.c;
            const host_matrix wide =
                beta != 0 ? host_matrix(working(), narrow) : host_matrix(working(), c.rows, c.columns);
            seen.c = wide;
            seen.run_on_host(own, alpha, beta);
            convert(narrow, wide);
        });
    }
};

// Where the matrices of a batch are: a stride apart, or in a list on the device.
struct batch_of {
    const void* start;
    count stride = 0;
    bool is_list = false;

    static batch_of listed(const void* pointers) { return {pointers, 0, true}; }

    batch_of read(memory& view, count size) const {
        return is_list && start ? listed(view.read(static_cast<void* const*>(start), size)) : *this;
    }

    matrix item(matrix shape, count index) const {
        if (!start) return shape.from(nullptr);
        return shape.from(is_list ? static_cast<void* const*>(start)[index]
                                  : element(start, shape.type, index * stride));
    }
};

// The matrices of a strided batch as one array, for a device library.
inline matrix whole(matrix first, count stride, count size) {
    const count extent = first.is_empty() ? 0 : (size - 1) * stride + (first.columns - 1) * first.ld + first.rows;
    return matrix::packed(first.start, first.type, extent);
}

inline void run_batch(memory& view, const product& shape, complex64 alpha, batch_of as, batch_of bs, complex64 beta,
                      batch_of cs, count size) {
    if (!view.is_shared && size > 1 && !cs.is_list && alpha != 0 && as.stride >= 0 && bs.stride >= 0 && cs.stride > 0) {
        const data_type type = shape.working();
        arguments list = {letter(shape.transa),
                          letter(shape.transb),
                          shape.c.rows,
                          shape.c.columns,
                          shape.depth(),
                          {alpha, type},
                          reads(whole(as.item(shape.a, 0), as.stride, size)),
                          shape.a.ld,
                          as.stride,
                          reads(whole(bs.item(shape.b, 0), bs.stride, size)),
                          shape.b.ld,
                          bs.stride,
                          {beta, type},
                          updates(whole(cs.item(shape.c, 0), cs.stride, size)),
                          shape.c.ld,
                          cs.stride,
                          size};
        if (try_device(view, find<blas::gemm_strided>(type), list)) return;
    }
    as = as.read(view, size), bs = bs.read(view, size), cs = cs.read(view, size);
    for (count i = 0; i < size; ++i)
        product{shape.transa, shape.transb, as.item(shape.a, i), bs.item(shape.b, i), cs.item(shape.c, i)}.run(
            view, alpha, beta);
}

// The type of alpha and beta. Sums are never kept in fewer than 32 bits.
inline data_type scale_type(cublasComputeType_t compute, data_type a, data_type b, data_type c) {
    const auto only_if = [&](bool allowed, data_type type) {
        supported(allowed && a == b, "a product of matrices of these types");
        return type;
    };
    switch (compute) {
        case CUBLAS_COMPUTE_16F:
        case CUBLAS_COMPUTE_16F_PEDANTIC: return only_if(a == CUDA_R_16F && c == a, CUDA_R_16F);
        case CUBLAS_COMPUTE_32I:
        case CUBLAS_COMPUTE_32I_PEDANTIC: return only_if(a == CUDA_R_8I && c == CUDA_R_32I, CUDA_R_32I);
        case CUBLAS_COMPUTE_64F:
        case CUBLAS_COMPUTE_64F_PEDANTIC:
        case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: return only_if(is_double(a) && c == a, a);
        case CUBLAS_COMPUTE_32F:
        case CUBLAS_COMPUTE_32F_PEDANTIC:
        case CUBLAS_COMPUTE_32F_FAST_16F:
        case CUBLAS_COMPUTE_32F_FAST_16BF:
        case CUBLAS_COMPUTE_32F_FAST_TF32:
        case CUBLAS_COMPUTE_32F_EMULATED_16BFX9:
            if (real_of(a) == CUDA_R_32F) return only_if(c == a, a);
            return only_if(size_of(a) == 2 ? c == a || c == CUDA_R_32F : a == CUDA_R_8I && c == CUDA_R_32F, CUDA_R_32F);
        default: return only_if(false, a);
    }
}

DECUDA_NO_INLINE inline void multiply(handle blas, operation transa, operation transb, count m, count n, count k,
                                      const void* alpha, batch_of as, data_type a_type, count lda, batch_of bs,
                                      data_type b_type, count ldb, const void* beta, batch_of cs, data_type c_type,
                                      count ldc, count size, cublasComputeType_t compute) {
    const product shape = {transa, transb, operand(transa, nullptr, a_type, m, k, lda),
                           operand(transb, nullptr, b_type, k, n, ldb), matrix::checked(nullptr, c_type, m, n, ldc)};
    valid(size >= 0);
    const data_type type = scale_type(compute, a_type, b_type, c_type);
    check_sizes({m, n, k, lda, ldb, ldc});
    if (!size || shape.c.is_empty()) return;
    valid(alpha && beta && cs.start);
    blas.submit([=, first = blas.number(alpha, type), second = blas.number(beta, type)](memory& view) {
        run_batch(view, shape, k ? first.get(view) : 0, as, bs, second.get(view), cs, size);
    });
}

// Serves cublasGemmStridedBatchedEx
inline void gemm_strided_ex(handle blas, operation transa, operation transb, count m, count n, count k,
                            const void* alpha, const void* a, data_type a_type, count lda, count a_stride,
                            const void* b, data_type b_type, count ldb, count b_stride, const void* beta, void* c,
                            data_type c_type, count ldc, count c_stride, count size, cublasComputeType_t compute,
                            cublasGemmAlgo_t = CUBLAS_GEMM_DEFAULT) {
    multiply(blas, transa, transb, m, n, k, alpha, {a, a_stride}, a_type, lda, {b, b_stride}, b_type, ldb, beta,
             {c, c_stride}, c_type, ldc, size, compute);
}

// Serves cublasGemmBatchedEx
inline void gemm_batched_ex(handle blas, operation transa, operation transb, count m, count n, count k,
                            const void* alpha, const void* as, data_type a_type, count lda, const void* bs,
                            data_type b_type, count ldb, const void* beta, const void* cs, data_type c_type, count ldc,
                            count size, cublasComputeType_t compute, cublasGemmAlgo_t = CUBLAS_GEMM_DEFAULT) {
    multiply(blas, transa, transb, m, n, k, alpha, batch_of::listed(as), a_type, lda, batch_of::listed(bs), b_type, ldb,
             beta, batch_of::listed(cs), c_type, ldc, size, compute);
}

// Serves cublasGemmEx cublasSgemmEx cublasCgemmEx cublasCgemm3mEx
inline void gemm_ex(handle blas, operation transa, operation transb, count m, count n, count k, const void* alpha,
                    const void* a, data_type a_type, count lda, const void* b, data_type b_type, count ldb,
                    const void* beta, void* c, data_type c_type, count ldc,
                    cublasComputeType_t compute = CUBLAS_COMPUTE_32F, cublasGemmAlgo_t = CUBLAS_GEMM_DEFAULT) {
    multiply(blas, transa, transb, m, n, k, alpha, {a}, a_type, lda, {b}, b_type, ldb, beta, {c}, c_type, ldc, 1,
             compute);
}

// Serves cublas<HSDCZ>gemm cublas<CZ>gemm3m cublasXt<SDCZ>gemm
inline void gemm(data_type type, handle blas, operation transa, operation transb, count m, count n, count k,
                 const void* alpha, const void* a, count lda, const void* b, count ldb, const void* beta, void* c,
                 count ldc) {
    gemm_ex(blas, transa, transb, m, n, k, alpha, a, type, lda, b, type, ldb, beta, c, type, ldc, compute_type(type));
}

// Serves cublas<HSDCZ>gemmBatched cublas<C>gemm3mBatched
inline void gemm_batched(data_type type, handle blas, operation transa, operation transb, count m, count n, count k,
                         const void* alpha, const void* as, count lda, const void* bs, count ldb, const void* beta,
                         const void* cs, count ldc, count size) {
    gemm_batched_ex(blas, transa, transb, m, n, k, alpha, as, type, lda, bs, type, ldb, beta, cs, type, ldc, size,
                    compute_type(type));
}

// Serves cublas<HSDCZ>gemmStridedBatched cublas<C>gemm3mStridedBatched
inline void gemm_strided(data_type type, handle blas, operation transa, operation transb, count m, count n, count k,
                         const void* alpha, const void* a, count lda, count a_stride, const void* b, count ldb,
                         count b_stride, const void* beta, void* c, count ldc, count c_stride, count size) {
    gemm_strided_ex(blas, transa, transb, m, n, k, alpha, a, type, lda, a_stride, b, type, ldb, b_stride, beta, c, type,
                    ldc, c_stride, size, compute_type(type));
}

// Serves cublasGemmGroupedBatchedEx
template <class Integer>
void gemm_grouped_ex(handle blas, const operation* transa, const operation* transb, const Integer* m, const Integer* n,
                     const Integer* k, const void* alpha, const void* as, data_type a_type, const Integer* lda,
                     const void* bs, data_type b_type, const Integer* ldb, const void* beta, const void* cs,
                     data_type c_type, const Integer* ldc, count groups, const Integer* sizes,
                     cublasComputeType_t compute) {
    valid(groups >= 0 && (!groups || (transa && transb && m && n && k && alpha && lda && ldb && beta && ldc && sizes)));
    const data_type type = scale_type(compute, a_type, b_type, c_type);
    for (count i = 0, first = 0; i < groups; first += sizes[i++]) {
        const auto rest = [&](const void* list) { return static_cast<void* const*>(list) + first; };
        gemm_batched_ex(blas, transa[i], transb[i], m[i], n[i], k[i], element(alpha, type, i), rest(as), a_type, lda[i],
                        rest(bs), b_type, ldb[i], element(beta, type, i), rest(cs), c_type, ldc[i], sizes[i], compute);
    }
}

// Serves cublas<SD>gemmGroupedBatched
template <class Integer>
void gemm_grouped(data_type type, handle blas, const operation* transa, const operation* transb, const Integer* m,
                  const Integer* n, const Integer* k, const void* alpha, const void* as, const Integer* lda,
                  const void* bs, const Integer* ldb, const void* beta, const void* cs, const Integer* ldc,
                  count groups, const Integer* sizes) {
    gemm_grouped_ex(blas, transa, transb, m, n, k, alpha, as, type, lda, bs, type, ldb, beta, cs, type, ldc, groups,
                    sizes, compute_type(type));
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
