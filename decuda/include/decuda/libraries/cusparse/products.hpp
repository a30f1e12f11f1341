// Products and sums in which a matrix or a vector is sparse.
#pragma once

#include "descriptors.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

// With a factor of 0 the old value is not read, so it may be NaN.
template <class T>
T scaled(T factor, const T& old) { return factor == T(0) ? T(0) : factor * old; }

template <class T>
void multiply_add(operation on_a, operation on_b, T alpha, const sparse& a, const operand& values, const operand& b,
                  T beta, const operand& c, count rows, count columns) {
    if (a.format != CUSPARSE_FORMAT_COO && transposes(on_a) == a.is_by_column() && a.size > 0) {
        for (count row = 0; row < rows; ++row)
            for (count j = 0, begin = a.outer[row], end = a.outer[row + 1]; j < columns; ++j) {
                T sum = 0;
                for (count k = begin; k < end; ++k)
                    sum += under(on_a, values.at<T>(k)) * under(on_b, b.at<T>(a.inner[k], j));
                c.at<T>(row, j) = alpha * sum + scaled(beta, c.at<T>(row, j));
            }
        return;
    }
    for (count j = 0; j < columns; ++j)
        for (count row = 0; row < rows; ++row) c.at<T>(row, j) = scaled(beta, c.at<T>(row, j));
    a.each_entry(transposes(on_a), [&](count row, count column, count k) {
        const T factor = alpha * under(on_a, values.at<T>(k));
        for (count j = 0; j < columns; ++j) c.at<T>(row, j) += factor * under(on_b, b.at<T>(column, j));
    });
}

// Real factors of any type are converted to it.
inline data_type product_type(data_type arithmetic, data_type a, data_type b, data_type c) {
    const data_type type = working_type(arithmetic);
    const auto fits = [=](data_type of) { return is_complex(type) ? real_of(of) == real_of(type) : !is_complex(of); };
    supported(fits(a) && fits(b) && fits(c) && is_complex(c) == is_complex(type), "a product of these types");
    return type;
}

inline void multiply(handle own, operation on_a, operation on_b, const void* alpha, sparse a, dense b, const void* beta,
                     dense c, data_type arithmetic) {
    b = b.transposed(transposes(on_b));
    const count rows = transposes(on_a) ? a.columns : a.rows, depth = transposes(on_a) ? a.rows : a.columns;
    valid(rows == c.rows() && depth == b.rows() && b.columns() == c.columns());
    valid((a.batch == 1 || a.batch == c.batch) && (b.batch == 1 || b.batch == c.batch));
    const data_type type = product_type(arithmetic, a.type, b.stored.type, c.stored.type);
    own.submit([=, alpha = own.number(alpha, arithmetic), beta = own.number(beta, arithmetic)](memory& whole) {
        for (count i = 0; i < c.batch; ++i)
            whole.apart([&](memory& view) {
                const operand values(view, {a.item(i).numbers()}, type), in(view, b.item(i), type),
                    out(view, c.item(i), type, true);
                with_type(type, [&](auto zero) {
                    using T = decltype(zero);
                    multiply_add(on_a, on_b, converted<T>(alpha.get(view)), a.item(i).read(view), values, in,
                                 converted<T>(beta.get(view)), out, rows, c.columns());
                });
                out.write_back();
            });
    });
}

// Serves cusparseSpMV
inline void times_vector(handle own, operation on_a, const void* alpha, cusparseConstSpMatDescr_t a,
                         cusparseConstDnVecDescr_t x, const void* beta, cusparseDnVecDescr_t y, data_type arithmetic,
                         cusparseSpMVAlg_t, void*) {
    multiply(own, on_a, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, sparse_of(a), dense_of(x), beta, dense_of(y),
             arithmetic);
}

// Serves cusparseSpMM
inline void times_matrix(handle own, operation on_a, operation on_b, const void* alpha, cusparseConstSpMatDescr_t a,
                         cusparseConstDnMatDescr_t b, const void* beta, cusparseDnMatDescr_t c, data_type arithmetic,
                         cusparseSpMMAlg_t, void*) {
    multiply(own, on_a, on_b, alpha, sparse_of(a), dense_of(b), beta, dense_of(c), arithmetic);
}

// Serves cusparseSDDMM
inline void sample_product(handle own, operation on_a, operation on_b, const void* alpha,
                           cusparseConstDnMatDescr_t first, cusparseConstDnMatDescr_t second, const void* beta,
                           cusparseSpMatDescr_t samples, data_type arithmetic, cusparseSDDMMAlg_t, void*) {
    const dense a = dense_of(first).transposed(transposes(on_a)), b = dense_of(second).transposed(transposes(on_b));
    const sparse c = sparse_of(samples);
    valid(a.rows() == c.rows && a.columns() == b.rows() && b.columns() == c.columns);
    valid((a.batch == 1 || a.batch == c.batch) && (b.batch == 1 || b.batch == c.batch));
    const data_type type = product_type(arithmetic, a.stored.type, b.stored.type, c.type);
    own.submit([=, alpha = own.number(alpha, arithmetic), beta = own.number(beta, arithmetic)](memory& whole) {
        for (count i = 0; i < c.batch; ++i)
            whole.apart([&](memory& view) {
                const operand left(view, a.item(i), type), right(view, b.item(i), type),
                    out(view, {c.item(i).numbers()}, type, true);
                with_type(type, [&](auto zero) {
                    using T = decltype(zero);
                    const T factor = converted<T>(alpha.get(view)), old_factor = converted<T>(beta.get(view));
                    c.item(i).read(view).each_entry(false, [&](count row, count column, count k) {
                        T sum = 0;
                        for (count j = 0; j < b.rows(); ++j)
                            sum += under(on_a, left.at<T>(row, j)) * under(on_b, right.at<T>(j, column));
                        out.at<T>(k) = factor * sum + scaled(old_factor, out.at<T>(k));
                    });
                });
                out.write_back();
            });
    });
}

// A sparse vector and a dense one

// Serves cusparseAxpby
inline void add_vectors(handle own, const void* alpha, cusparseConstSpVecDescr_t first, const void* beta,
                        cusparseDnVecDescr_t second) {
    const sparse x = sparse_of(first);
    const dense y = dense_of(second);
    const data_type type = working_type(x.type);
    valid(x.rows == y.rows() && x.type == y.stored.type);
    own.submit([=, alpha = own.number(alpha, type), beta = own.number(beta, type)](memory& view) {
        const operand values(view, {x.numbers()}, type), out(view, y, type, true);
        const indices places = x.inner.read(view, x.size);
        with_type(type, [&](auto zero) {
            using T = decltype(zero);
            const T factor = converted<T>(alpha.get(view)), old_factor = converted<T>(beta.get(view));
            for (count i = 0; i < x.rows; ++i) out.at<T>(i) = scaled(old_factor, out.at<T>(i));
            for (count k = 0; k < x.size; ++k) out.at<T>(places[k]) += factor * values.at<T>(k);
        });
        out.write_back();
    });
}

// Serves cusparseSpVV
inline void dot(handle own, operation on_x, cusparseConstSpVecDescr_t first, cusparseConstDnVecDescr_t second,
                void* out, data_type arithmetic, void*) {
    const sparse x = sparse_of(first);
    const dense y = dense_of(second);
    valid(x.rows == y.rows());
    own.complete([&, total = own.destination(out, arithmetic)](memory& view) {
        const matrix values = x.numbers().read(view), others = y.stored.read(view);
        const indices places = x.inner.read(view, x.size);
        complex64 sum = 0;
        for (count k = 0; k < x.size; ++k)
            sum += under(on_x, value_at(values.at(k, 0), x.type)) * value_at(others.at(places[k], 0), others.type);
        total.set(view, sum);
    });
}

// Results that are sparse. They have an entry wherever a term does, even if the terms cancel.

struct sparse_sum {
    pattern places;
    std::vector<complex64> values;

    // `terms(row, add)` calls add(column, value) for each term of the row.
    template <class Terms>
    static sparse_sum of(count rows, count columns, Terms terms) {
        sparse_sum sum;
        std::vector<count> slots(columns, -1);
        std::vector<pattern::entry>& entries = sum.places.entries;
        for (count row = 0; row < rows; ++row) {
            const count first = count(entries.size());
            terms(row, [&](count column, complex64 value) {
                valid(column >= 0 && column < columns);
                if (slots[column] < first) {
                    entries.push_back({column, slots[column] = count(entries.size())});
                    sum.values.push_back(0);
                }
                sum.values[slots[column]] += value;
            });
            std::sort(entries.begin() + first, entries.end(), [](auto a, auto b) { return a.column < b.column; });
            sum.places.starts.push_back(count(entries.size()));
        }
        return sum;
    }

    void write(memory& view, sparse to) const {
        to.size = count(values.size());
        places.write_offsets(view, to.outer);
        places.write_columns(view, to.inner);
        const matrix out = to.numbers().update(view);
        for (count k = 0; k < to.size; ++k) store_value(out.at(k, 0), to.type, values[places.entries[k].place]);
    }
};

// A term of a sum. It need not have values, if only the places are wanted.
struct rows_of {
    pattern places;
    std::vector<complex64> values;

    rows_of(memory& view, const sparse& given) : places(given.read(view), false), values(given.size) {
        if (given.values) load(values.data(), given.numbers().read(view).start, given.type, given.size);
    }
};

// Serves cusparseSpGEMM_createDescr
inline void create_product(cusparseSpGEMMDescr_t* created) { create_handle(created, sparse_sum()); }
// Serves cusparseSpGEMM_destroyDescr
inline void destroy_product(cusparseSpGEMMDescr_t product) { delete reinterpret_cast<sparse_sum*>(product); }

// Serves cusparseSpGEMM_workEstimation
inline void estimate_work(handle, operation, operation, const void*, const void*, const void*, const void*, void*,
                          data_type, cusparseSpGEMMAlg_t, void*, size_t* size, void* buffer) {
    if (!buffer) answer(size) = 16;
}

// Serves cusparseSpGEMM_compute
inline void compute_product(handle own, operation on_a, operation on_b, const void* alpha,
                            cusparseConstSpMatDescr_t first, cusparseConstSpMatDescr_t second, const void* beta,
                            cusparseSpMatDescr_t third, data_type arithmetic, cusparseSpGEMMAlg_t,
                            cusparseSpGEMMDescr_t product, size_t* size, void* buffer) {
    const sparse &a = sparse_of(first), &b = sparse_of(second);
    sparse& c = sparse_of(third);
    supported(!transposes(on_a) && !transposes(on_b) && c.format == CUSPARSE_FORMAT_CSR, "this form of SpGEMM");
    valid(a.rows == c.rows && a.columns == b.rows && b.columns == c.columns);
    if (!buffer) return void(answer(size) = 16);
    own.complete([&](memory& view) {
        const complex64 factor = own.number(alpha, arithmetic).get(view),
                        old_factor = own.number(beta, arithmetic).get(view);
        const rows_of left(view, a), right(view, b);
        std::optional<rows_of> old;
        if (old_factor != 0 && c.size > 0) old.emplace(view, c);
        sparse_sum& sum = described<sparse_sum>(product) = sparse_sum::of(c.rows, c.columns, [&](count row, auto add) {
            for (const auto& x : left.places.row(row))
                for (const auto& y : right.places.row(x.column))
                    add(y.column, factor * left.values[x.place] * right.values[y.place]);
            if (old)
                for (const auto& x : old->places.row(row)) add(x.column, old_factor * old->values[x.place]);
        });
        c.size = count(sum.values.size());
    });
}

// Serves cusparseSpGEMM_copy
inline void copy_product(handle own, operation, operation, const void*, const void*, const void*, const void*,
                         cusparseSpMatDescr_t c, data_type, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t product) {
    valid(described<sparse_sum>(product).places.rows() == sparse_of(c).rows);
    own.complete([&](memory& view) { described<sparse_sum>(product).write(view, sparse_of(c)); });
}

inline sparse_sum added(memory& view, complex64 alpha, const sparse& a, complex64 beta, const sparse& b) {
    const rows_of left(view, a), right(view, b);
    return sparse_sum::of(a.rows, a.columns, [&](count row, auto add) {
        for (const auto& x : left.places.row(row)) add(x.column, alpha * left.values[x.place]);
        for (const auto& x : right.places.row(row)) add(x.column, beta * right.values[x.place]);
    });
}

// Serves cusparseXcsrgeam2Nnz
inline void size_of_sum(handle own, int m, int n, cusparseMatDescr_t of_a, int a_size, const int* a_offsets,
                        const int* a_columns, cusparseMatDescr_t of_b, int b_size, const int* b_offsets,
                        const int* b_columns, cusparseMatDescr_t of_c, int* offsets, int* size, void*) {
    const sparse a = older_csr(of_a, m, n, a_size, nullptr, CUDA_R_32F, a_offsets, a_columns);
    const sparse b = older_csr(of_b, m, n, b_size, nullptr, CUDA_R_32F, b_offsets, b_columns);
    own.complete([&](memory& view) {
        const sparse_sum sum = added(view, 0, a, 0, b);
        sum.places.write_offsets(view, {offsets, CUSPARSE_INDEX_32I, properties_of(of_c).base});
        if (size) own.destination(size, CUDA_R_32I).set(view, double(sum.values.size()));
    });
}

// Serves cusparse<SDCZ>csrgeam2
inline void add_matrices(data_type type, handle own, int m, int n, const void* alpha, cusparseMatDescr_t of_a,
                         int a_size, const void* a_values, const int* a_offsets, const int* a_columns, const void* beta,
                         cusparseMatDescr_t of_b, int b_size, const void* b_values, const int* b_offsets,
                         const int* b_columns, cusparseMatDescr_t of_c, void* values, int* offsets, int* columns,
                         void*) {
    const sparse a = older_csr(of_a, m, n, a_size, a_values, type, a_offsets, a_columns);
    const sparse b = older_csr(of_b, m, n, b_size, b_values, type, b_offsets, b_columns);
    const sparse c = older_csr(of_c, m, n, 0, values, type, offsets, columns);
    own.complete([&](memory& view) {
        added(view, own.number(alpha, type).get(view), a, own.number(beta, type).get(view), b).write(view, c);
    });
}

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
