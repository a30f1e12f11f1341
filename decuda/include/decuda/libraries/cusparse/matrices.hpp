// Sparse and dense matrices as a step sees them. A vector is a matrix of one column.
#pragma once

#include <algorithm>

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

// Counted from 0, whatever the program counts from.
struct indices {
    const void* start;
    cusparseIndexType_t type = CUSPARSE_INDEX_32I;
    int base = 0;

    bool is_wide() const { return type == CUSPARSE_INDEX_64I; }
    count operator[](count i) const {
        return (is_wide() ? static_cast<const int64_t*>(start)[i] : static_cast<const int*>(start)[i]) - base;
    }
    void set(count i, count value) const {
        if (is_wide()) static_cast<int64_t*>(const_cast<void*>(start))[i] = value + base;
        else static_cast<int*>(const_cast<void*>(start))[i] = int(value + base);
    }

    region where(count size) const { return {start, size_t(size) * (is_wide() ? 8 : 4)}; }
    indices from(count first) const { return {static_cast<const char*>(start) + where(first).width, type, base}; }
    indices read(memory& view, count size) const { return {view.read(where(size)), type, base}; }
    indices update(memory& view, count size) const { return {view.update(where(size)), type, base}; }
};

struct sparse {
    cusparseFormat_t format;
    count rows, columns, size;
    indices outer, inner;  // offsets and indices, or for COO rows and columns
    const void* values;
    data_type type;
    properties shape = {};
    count batch = 1, offsets_stride = 0, values_stride = 0;

    bool is_by_column() const { return format == CUSPARSE_FORMAT_CSC; }
    count lines() const { return is_by_column() ? columns : rows; }
    count outer_size() const { return format == CUSPARSE_FORMAT_COO ? size : lines() + 1; }
    matrix numbers() const { return matrix::packed(values, type, size); }

    sparse item(count index) const {
        sparse one = *this;
        if (batch == 1) return one;
        one.outer = outer.from(index * offsets_stride);
        one.inner = inner.from(index * values_stride);
        one.values = element(values, type, index * values_stride);
        return one;
    }

    // With its indices on the host.
    sparse read(memory& view) const {
        sparse seen = *this;
        seen.outer = outer.read(view, outer_size());
        seen.inner = inner.read(view, size);
        return seen;
    }

    // Calls visit(row, column, the place of the value).
    template <class Visit>
    void each_entry(bool is_transposed, Visit visit) const {
        const bool swaps = is_transposed != is_by_column();
        const auto entry = [&](count line, count k) { visit(swaps ? inner[k] : line, swaps ? line : inner[k], k); };
        if (format == CUSPARSE_FORMAT_COO) {
            for (count k = 0; k < size; ++k) entry(outer[k], k);
        } else if (size > 0) {
            for (count line = 0; line < lines(); ++line)
                for (count k = outer[line], end = outer[line + 1]; k < end; ++k) entry(line, k);
        }
    }
};

inline sparse older_csr(cusparseMatDescr_t descriptor, int rows, int columns, int size, const void* values,
                        data_type type, const int* offsets, const int* inner) {
    const properties shape = properties_of(descriptor);
    valid(rows >= 0 && columns >= 0 && size >= 0);
    if (shape.type != CUSPARSE_MATRIX_TYPE_GENERAL) throw CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
    return {CUSPARSE_FORMAT_CSR, rows, columns, size, {offsets, CUSPARSE_INDEX_32I, shape.base},
            {inner, CUSPARSE_INDEX_32I, shape.base}, values, type, shape};
}

// Where a matrix has entries, row after row and in order within each.
struct pattern {
    struct entry {
        count column, place;
    };
    std::vector<count> starts = {0};
    std::vector<entry> entries;

    pattern() = default;
    DECUDA_NO_INLINE pattern(const sparse& of, bool is_transposed)
        : starts((is_transposed ? of.columns : of.rows) + 1), entries(of.size) {
        of.each_entry(is_transposed,
                      [&](count row, count, count) { valid(row >= 0 && row < rows()), ++starts[row + 1]; });
        for (count row = 0; row < rows(); ++row) starts[row + 1] += starts[row];
        std::vector<count> next = starts;
        of.each_entry(is_transposed, [&](count row, count column, count k) { entries[next[row]++] = {column, k}; });
        for (count row = 0; row < rows(); ++row)
            std::sort(entries.begin() + starts[row], entries.begin() + starts[row + 1], [](entry a, entry b) {
                return a.column != b.column ? a.column < b.column : a.place < b.place;
            });
    }

    count rows() const { return count(starts.size()) - 1; }

    struct range {
        const entry *first, *last;

        const entry* begin() const { return first; }
        const entry* end() const { return last; }
    };
    range row(count index) const { return {entries.data() + starts[index], entries.data() + starts[index + 1]}; }

    void write_offsets(memory& view, indices to) const {
        to = to.update(view, rows() + 1);
        for (count i = 0; i <= rows(); ++i) to.set(i, starts[i]);
    }

    void write_columns(memory& view, indices to) const {
        to = to.update(view, starts.back());
        for (count k = 0; k < starts.back(); ++k) to.set(k, entries[k].column);
    }
};

struct dense {
    matrix stored;  // the transpose, if it lies row by row
    bool is_by_row = false;
    count batch = 1, stride = 0;

    count rows() const { return is_by_row ? stored.columns : stored.rows; }
    count columns() const { return is_by_row ? stored.rows : stored.columns; }
    dense transposed(bool is_wanted = true) const { return {stored, is_by_row != is_wanted, batch, stride}; }
    dense item(count index) const {
        return {stored.from(element(stored.start, stored.type, batch == 1 ? 0 : index * stride)), is_by_row};
    }
};

// A dense matrix on the host, with the type of the arithmetic.
class operand {
public:
    DECUDA_NO_INLINE operand(memory& view, dense given, data_type type, bool is_updated = false)
        : original_(is_updated ? given.stored.update(view) : given.stored.read(view)) {
        if (original_.type != type) copy_.emplace(type, original_);
        const matrix own = copy_ ? *copy_ : original_;
        start_ = const_cast<void*>(own.start);
        down_ = given.is_by_row ? own.ld : 1;
        across_ = given.is_by_row ? 1 : own.ld;
    }

    template <class T>
    T& at(count row, count column = 0) const { return static_cast<T*>(start_)[row * down_ + column * across_]; }

    void write_back() const {
        if (copy_) convert(original_, *copy_);
    }

private:
    matrix original_;
    std::optional<host_matrix> copy_;
    void* start_;
    count down_, across_;
};

inline bool transposes(operation what) {
    valid(unsigned(what) <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
    return what != CUSPARSE_OPERATION_NON_TRANSPOSE;
}

template <class T>
T under(operation what, T value) { return what == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? conjugate(value) : value; }

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
