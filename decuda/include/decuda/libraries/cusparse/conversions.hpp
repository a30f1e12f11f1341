// From one format to another, and sorting.
#pragma once

#include "descriptors.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

// Serves cusparseGather
inline void gather(handle own, cusparseConstDnVecDescr_t from, cusparseSpVecDescr_t to) {
    const sparse x = sparse_of(to);
    valid(x.rows == dense_of(from).rows() && x.type == dense_of(from).stored.type);
    own.submit([=, y = dense_of(from).stored](memory& view) {
        // A program may gather an array into itself.
        const host_matrix source(x.type, y.read(view));
        const matrix values = x.numbers().update(view);
        const indices places = x.inner.read(view, x.size);
        for (count k = 0; k < x.size; ++k) memcpy(values.at(k, 0), source.at(places[k], 0), size_of(x.type));
    });
}

// Serves cusparseScatter
inline void scatter(handle own, cusparseConstSpVecDescr_t from, cusparseDnVecDescr_t to) {
    const sparse x = sparse_of(from);
    valid(x.rows == dense_of(to).rows() && x.type == dense_of(to).stored.type);
    own.submit([=, y = dense_of(to).stored](memory& view) {
        const host_matrix values(x.type, x.numbers().read(view));
        const matrix target = y.update(view);
        const indices places = x.inner.read(view, x.size);
        for (count k = 0; k < x.size; ++k) memcpy(target.at(places[k], 0), values.at(k, 0), size_of(x.type));
    });
}

inline void check_alike(const sparse& a, const dense& b) {
    valid(a.rows == b.rows() && a.columns == b.columns() && a.type == b.stored.type);
}

// Serves cusparseSparseToDense
inline void to_dense(handle own, cusparseConstSpMatDescr_t from, cusparseDnMatDescr_t to, cusparseSparseToDenseAlg_t,
                     void*) {
    check_alike(sparse_of(from), dense_of(to));
    own.submit([a = sparse_of(from), b = dense_of(to)](memory& view) {
        const matrix values = a.numbers().read(view), out = b.stored.update(view);
        for (count column = 0; column < out.columns; ++column) memset(out.at(0, column), 0, out.where().width);
        a.read(view).each_entry(b.is_by_row, [&](count row, count column, count k) {
            memcpy(out.at(row, column), values.at(k, 0), size_of(a.type));
        });
    });
}

// The places are in elements from the start of `seen`, which is on the host.
inline pattern nonzeros(dense seen) {
    pattern found;
    std::vector<complex64> values(seen.columns());
    const count down = seen.is_by_row ? seen.stored.ld : 1, across = seen.is_by_row ? 1 : seen.stored.ld;
    for (count row = 0; row < seen.rows(); ++row) {
        load(values.data(), element(seen.stored.start, seen.stored.type, row * down), seen.stored.type, seen.columns(),
             across);
        for (count column = 0; column < seen.columns(); ++column)
            if (values[column] != 0) found.entries.push_back({column, row * down + column * across});
        found.starts.push_back(count(found.entries.size()));
    }
    return found;
}

inline dense on_host(memory& view, dense given) { return {given.stored.read(view), given.is_by_row}; }

// Serves cusparseDenseToSparse_analysis
inline void count_entries(handle own, cusparseConstDnMatDescr_t from, cusparseSpMatDescr_t to,
                          cusparseDenseToSparseAlg_t, void*) {
    sparse& b = sparse_of(to);
    check_alike(b, dense_of(from));
    own.complete([&](memory& view) {
        const pattern found = nonzeros(on_host(view, dense_of(from)).transposed(b.is_by_column()));
        if (b.format != CUSPARSE_FORMAT_COO && b.outer.start) found.write_offsets(view, b.outer);
        b.size = found.starts.back();
    });
}

// Gives each entry of `to` the value at its place in `from`.
inline void write_values(memory& view, const pattern& order, const void* from, matrix to) {
    to = to.update(view);
    for (count k = 0; k < to.rows; ++k)
        memcpy(to.at(k, 0), element(from, to.type, order.entries[k].place), size_of(to.type));
}

inline void write_rows(memory& view, const pattern& order, indices to) {
    to = to.update(view, order.starts.back());
    for (count row = 0; row < order.rows(); ++row)
        for (count k = order.starts[row]; k < order.starts[row + 1]; ++k) to.set(k, row);
}

// Serves cusparseDenseToSparse_convert
inline void to_sparse(handle own, cusparseConstDnMatDescr_t from, cusparseSpMatDescr_t to, cusparseDenseToSparseAlg_t,
                      void*) {
    const sparse& b = sparse_of(to);
    check_alike(b, dense_of(from));
    own.complete([&](memory& view) {
        const dense a = on_host(view, dense_of(from));
        const pattern found = nonzeros(a.transposed(b.is_by_column()));
        valid(found.starts.back() == b.size);
        if (b.format == CUSPARSE_FORMAT_COO) write_rows(view, found, b.outer);
        else found.write_offsets(view, b.outer);
        found.write_columns(view, b.inner);
        write_values(view, found, a.stored.start, b.numbers());
    });
}

// Serves cusparse<SDCZ>nnz
inline void count_by_line(data_type type, handle own, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t,
                          const void* a, int ld, int* counts, int* total) {
    const dense given = {matrix::checked(a, type, m, n, ld), direction == CUSPARSE_DIRECTION_COLUMN};
    own.complete([&](memory& view) {
        const pattern found = nonzeros(on_host(view, given));
        int* const out = view.update(counts, found.rows());
        for (count line = 0; line < found.rows(); ++line) out[line] = int(found.starts[line + 1] - found.starts[line]);
        own.destination(total, CUDA_R_32I).set(view, double(found.starts.back()));
    });
}

// Serves cusparseCsr2cscEx2
inline void transpose(handle own, int m, int n, int size, const void* values, const int* offsets, const int* columns,
                      void* new_values, int* new_offsets, int* rows, data_type type, cusparseAction_t action,
                      index_base base, cusparseCsr2CscAlg_t, void*) {
    valid(m >= 0 && n >= 0 && size >= 0 && unsigned(base) <= 1);
    const auto list = [=](const int* start) { return indices{start, CUSPARSE_INDEX_32I, base}; };
    const sparse a = {CUSPARSE_FORMAT_CSR, m, n, size, list(offsets), list(columns), values, type};
    own.complete([&](memory& view) {
        const pattern order(a.read(view), true);
        order.write_offsets(view, list(new_offsets));
        order.write_columns(view, list(rows));
        if (action == CUSPARSE_ACTION_NUMERIC)
            write_values(view, order, a.numbers().read(view).start, a.numbers().from(new_values));
    });
}

// Serves cusparseXcoo2csr
inline void compress_rows(handle own, const int* rows, int size, int m, int* offsets, index_base base) {
    valid(m >= 0 && size >= 0 && unsigned(base) <= 1);
    own.submit([=](memory& view) {
        const int* const sorted = view.read(rows, size);
        int* const out = view.update(offsets, m + 1);
        for (int row = 0; row <= m; ++row)
            out[row] = int(std::lower_bound(sorted, sorted + size, row + base) - sorted) + base;
    });
}

// Serves cusparseXcsr2coo
inline void expand_rows(handle own, const int* offsets, int size, int m, int* rows, index_base base) {
    valid(m >= 0 && size >= 0 && unsigned(base) <= 1);
    own.submit([=](memory& view) {
        const int* const starts = view.read(offsets, m + 1);
        int* const out = view.update(rows, size);
        for (int row = 0; row < m && size > 0; ++row)
            std::fill(out + starts[row] - base, out + starts[row + 1] - base, row + base);
    });
}

// Serves cusparseCreateIdentityPermutation
inline void identity(handle own, int size, int* permutation) {
    valid(size >= 0);
    own.submit([=](memory& view) {
        int* const out = view.update(permutation, size);
        for (int i = 0; i < size; ++i) out[i] = i;
    });
}

inline void sort_entries(handle own, const sparse& a, int* permutation) {
    own.complete([&](memory& view) {
        const pattern order(a.read(view), false);
        if (a.format == CUSPARSE_FORMAT_COO) write_rows(view, order, a.outer);
        order.write_columns(view, a.inner);
        if (!permutation) return;
        const matrix places = matrix::packed(permutation, CUDA_R_32I, a.size);
        write_values(view, order, host_matrix(CUDA_R_32I, places.read(view)).start, places);
    });
}

// Serves cusparseXcsrsort
inline void sort_rows(handle own, int m, int n, int size, cusparseMatDescr_t of_a, const int* offsets, int* columns,
                      int* permutation, void*) {
    sort_entries(own, older_csr(of_a, m, n, size, nullptr, CUDA_R_32F, offsets, columns), permutation);
}

// Serves cusparseXcscsort
template <class... Arguments>
void sort_columns(handle own, int m, int n, Arguments... arguments) { sort_rows(own, n, m, arguments...); }

// There is room for one more row, since the indices may be counted from 1.
// Serves cusparseXcoosortByRow
inline void sort_by_row(handle own, int m, int n, int size, int* rows, int* columns, int* permutation, void*) {
    valid(m >= 0 && n >= 0 && size >= 0);
    sort_entries(own, {CUSPARSE_FORMAT_COO, m + 1ll, n, size, {rows}, {columns}, nullptr, CUDA_R_32F}, permutation);
}

// Serves cusparseXcoosortByColumn
inline void sort_by_column(handle own, int m, int n, int size, int* rows, int* columns, int* permutation,
                           void* buffer) {
    sort_by_row(own, n, m, size, columns, rows, permutation, buffer);
}

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
