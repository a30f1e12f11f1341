// Triangular solves and incomplete factorisations.
#pragma once

#include "descriptors.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

// What an analysis leaves. Steps that are still waiting share it.
using analysis = std::shared_ptr<const pattern>;

// Serves cusparseSpSV_createDescr cusparseSpSM_createDescr
template <class Opaque>
void create_analysis(Opaque** created) { create_handle(created, analysis()); }
// Serves cusparseSpSV_destroyDescr cusparseSpSM_destroyDescr
inline void destroy_analysis(void* descriptor) { delete static_cast<analysis*>(descriptor); }

// Serves cusparseSpSV_analysis
inline void analyse(handle own, operation on_a, const void*, cusparseConstSpMatDescr_t a, const void*, const void*,
                    data_type, int, void* descriptor, void*) {
    valid(sparse_of(a).rows == sparse_of(a).columns);
    own.complete([&](memory& view) {
        described<analysis>(descriptor) = std::make_shared<pattern>(sparse_of(a).read(view), transposes(on_a));
    });
}

// Serves cusparseSpSM_analysis
template <class... Arguments>
void analyse_for_matrix(handle own, operation on_a, operation, Arguments... arguments) {
    analyse(own, on_a, arguments...);
}

// Entries of the other triangle are ignored.
inline void solve(handle own, operation on_a, operation on_b, const void* alpha, sparse a, dense b, dense c,
                  data_type type, analysis order) {
    b = b.transposed(transposes(on_b));
    valid(order && order->rows() == a.rows && b.rows() == a.rows && c.rows() == a.rows && b.columns() == c.columns());
    supported(is_native(type) && a.type == type && b.stored.type == type && c.stored.type == type,
              "a solve with these types");
    const bool is_lower = (a.shape.fill == CUSPARSE_FILL_MODE_LOWER) != transposes(on_a);
    const bool is_unit = a.shape.diagonal == CUSPARSE_DIAG_TYPE_UNIT;
    own.submit([=, alpha = own.number(alpha, type)](memory& view) {
        const operand values(view, {a.numbers()}, type), in(view, b, type), out(view, c, type, true);
        with_type(type, [&](auto zero) {
            using T = decltype(zero);
            const T factor = converted<T>(alpha.get(view));
            for (count j = 0; j < c.columns(); ++j)
                for (count i = 0; i < a.rows; ++i) {
                    const count row = is_lower ? i : a.rows - 1 - i;
                    T rest = factor * under(on_b, in.at<T>(row, j)), pivot = 0;
                    for (const auto [column, k] : order->row(row)) {
                        if (column == row) pivot += under(on_a, values.at<T>(k));
                        else if ((column < row) == is_lower)
                            rest -= under(on_a, values.at<T>(k)) * out.at<T>(column, j);
                    }
                    out.at<T>(row, j) = is_unit ? rest : rest / pivot;
                }
        });
    });
}

// Serves cusparseSpSV_solve
inline void solve_vector(handle own, operation on_a, const void* alpha, cusparseConstSpMatDescr_t a,
                         cusparseConstDnVecDescr_t x, cusparseDnVecDescr_t y, data_type type, cusparseSpSVAlg_t,
                         cusparseSpSVDescr_t descriptor) {
    solve(own, on_a, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, sparse_of(a), dense_of(x), dense_of(y), type,
          described<analysis>(descriptor));
}

// Serves cusparseSpSM_solve
inline void solve_matrix(handle own, operation on_a, operation on_b, const void* alpha, cusparseConstSpMatDescr_t a,
                         cusparseConstDnMatDescr_t b, cusparseDnMatDescr_t c, data_type type, cusparseSpSMAlg_t,
                         cusparseSpSMDescr_t descriptor) {
    solve(own, on_a, on_b, alpha, sparse_of(a), dense_of(b), dense_of(c), type, described<analysis>(descriptor));
}

// Factorisations with no fill-in

struct factors {
    int zero_pivot = -1;  // the first, as the program counts

    void note_zero(const sparse& a, count row) {
        if (zero_pivot < 0 || row + a.inner.base < zero_pivot) zero_pivot = int(row + a.inner.base);
    }
};

// Serves cusparseCreateCsrilu02Info cusparseCreateCsric02Info
template <class Opaque>
void create_factors(Opaque** created) { create_handle(created, factors()); }
// Serves cusparseDestroyCsrilu02Info cusparseDestroyCsric02Info
inline void destroy_factors(void* info) { delete static_cast<factors*>(info); }

// Serves cusparseXcsrilu02_zeroPivot cusparseXcsric02_zeroPivot
inline void zero_pivot(handle own, void* info, int* position) {
    const int found = described<factors>(info).zero_pivot;
    own.complete([&](memory& view) { own.destination(position, CUDA_R_32I).set(view, double(found)); });
    if (found >= 0) throw CUSPARSE_STATUS_ZERO_PIVOT;
}

// The place of each row's entry on the diagonal, or -1.
inline std::vector<count> diagonal_of(const sparse& a, factors& found) {
    std::vector<count> places(a.rows, -1);
    a.each_entry(false, [&](count row, count column, count k) { places[row] = row == column ? k : places[row]; });
    for (count row = 0; row < a.rows; ++row)
        if (places[row] < 0) found.note_zero(a, row);
    return places;
}

// Serves cusparse<SDCZ>csrilu02_analysis cusparse<SDCZ>csric02_analysis
inline void find_missing_pivot(data_type type, handle own, int m, int size, cusparseMatDescr_t of_a, const void* values,
                               const int* offsets, const int* columns, void* info, cusparseSolvePolicy_t, void*) {
    const sparse a = older_csr(of_a, m, m, size, values, type, offsets, columns);
    own.complete([&](memory& view) { diagonal_of(a.read(view), described<factors>(info) = {}); });
}

// Row by row. `in_row` gives the place of the current row's entry in each column, or -1.
template <bool IsCholesky>
void factor(data_type type, handle own, int m, int size, cusparseMatDescr_t of_a, void* numbers, const int* offsets,
            const int* columns, void* info) {
    const sparse given = older_csr(of_a, m, m, size, numbers, type, offsets, columns);
    factors& found = described<factors>(info) = {};
    own.complete([&](memory& view) {
        const sparse a = given.read(view);
        const pattern order(a, false);
        const std::vector<count> diagonal = diagonal_of(a, found);
        std::vector<count> in_row(m, -1);
        with_type(type, [&](auto zero) {
            using T = decltype(zero);
            T* const values = a.numbers().update(view).template column<T>(0);
            for (count row = 0; row < m; ++row) {
                for (const auto [column, k] : order.row(row)) in_row[column] = k;
                for (const auto [column, k] : order.row(row)) {
                    if (column >= row + IsCholesky) break;
                    const T pivot = diagonal[column] < 0 ? T(0) : values[diagonal[column]];
                    if constexpr (IsCholesky) {
                        for (const auto [other, place] : order.row(column))
                            if (other < column && in_row[other] >= 0)
                                values[k] -= values[in_row[other]] * conjugate(values[place]);
                        values[k] = column == row ? T(sqrt(converted<double>(values[k]))) : values[k] / pivot;
                    } else {
                        values[k] /= pivot;
                        for (const auto [other, place] : order.row(column))
                            if (other > column && in_row[other] >= 0)
                                values[in_row[other]] -= values[k] * values[place];
                    }
                }
                if (diagonal[row] >= 0 && !(magnitude(values[diagonal[row]]) > 0)) found.note_zero(a, row);
                for (const auto [column, k] : order.row(row)) in_row[column] = -1;
            }
        });
    });
}

// Serves cusparse<SDCZ>csrilu02
inline void incomplete_lu(data_type type, handle own, int m, int size, cusparseMatDescr_t of_a, void* values,
                          const int* offsets, const int* columns, void* info, cusparseSolvePolicy_t, void*) {
    factor<false>(type, own, m, size, of_a, values, offsets, columns, info);
}

// Serves cusparse<SDCZ>csric02
inline void incomplete_cholesky(data_type type, handle own, int m, int size, cusparseMatDescr_t of_a, void* values,
                                const int* offsets, const int* columns, void* info, cusparseSolvePolicy_t, void*) {
    factor<true>(type, own, m, size, of_a, values, offsets, columns, info);
}

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
