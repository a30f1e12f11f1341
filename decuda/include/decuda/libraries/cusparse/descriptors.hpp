// The generic API's descriptors of vectors and matrices.
#pragma once

#include "matrices.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

using index_type = cusparseIndexType_t;
using index_base = cusparseIndexBase_t;

inline sparse& sparse_of(cusparseConstSpMatDescr_t descriptor) { return described<sparse>(descriptor); }
// Its entries are given by `inner`.
inline sparse& sparse_of(cusparseConstSpVecDescr_t descriptor) { return described<sparse>(descriptor); }
inline dense& dense_of(cusparseConstDnMatDescr_t descriptor) { return described<dense>(descriptor); }
inline dense& dense_of(cusparseConstDnVecDescr_t descriptor) { return described<dense>(descriptor); }

template <class Opaque>
void create_sparse(Opaque** created, cusparseFormat_t format, count rows, count columns, count size, const void* outer,
                   const void* inner, const void* values, index_type outer_type, index_type inner_type, index_base base,
                   data_type type) {
    valid(rows >= 0 && columns >= 0 && size >= 0 && unsigned(base) <= 1 && size_of(type));
    supported(outer_type != CUSPARSE_INDEX_16U && inner_type != CUSPARSE_INDEX_16U, "indices of 16 bits");
    create_handle(
        const_cast<std::remove_const_t<Opaque>**>(created),
        sparse{format, rows, columns, size, {outer, outer_type, base}, {inner, inner_type, base}, values, type});
}

// Serves cusparseCreateCsr cusparseCreateConstCsr
template <class Opaque, class... Arguments>
void create_csr(Opaque** created, Arguments... arguments) { create_sparse(created, CUSPARSE_FORMAT_CSR, arguments...); }

// Serves cusparseCreateCsc cusparseCreateConstCsc
template <class Opaque, class... Arguments>
void create_csc(Opaque** created, Arguments... arguments) { create_sparse(created, CUSPARSE_FORMAT_CSC, arguments...); }

// Serves cusparseCreateCoo cusparseCreateConstCoo
template <class Opaque>
void create_coo(Opaque** created, count rows, count columns, count size, const void* outer, const void* inner,
                const void* values, index_type index, index_base base, data_type type) {
    create_sparse(created, CUSPARSE_FORMAT_COO, rows, columns, size, outer, inner, values, index, index, base, type);
}

// Serves cusparseCreateSpVec cusparseCreateConstSpVec
template <class Opaque>
void create_sparse_vector(Opaque** created, count rows, count size, const void* places, const void* values,
                          index_type index, index_base base, data_type type) {
    valid(size <= rows);
    create_coo(created, rows, 1, size, nullptr, places, values, index, base, type);
}

// Serves cusparseCreateDnMat cusparseCreateConstDnMat
template <class Opaque>
void create_dense(Opaque** created, count rows, count columns, count ld, const void* values, data_type type,
                  cusparseOrder_t order) {
    const bool is_by_row = order == CUSPARSE_ORDER_ROW;
    if (is_by_row) std::swap(rows, columns);
    valid((is_by_row || order == CUSPARSE_ORDER_COL) && rows >= 0 && columns >= 0 && ld >= rows && size_of(type));
    create_handle(const_cast<std::remove_const_t<Opaque>**>(created),
                  dense{{values, type, rows, columns, ld}, is_by_row});
}

// Serves cusparseCreateDnVec cusparseCreateConstDnVec
template <class Opaque>
void create_dense_vector(Opaque** created, count size, const void* values, data_type type) {
    create_dense(created, size, 1, size, values, type, CUSPARSE_ORDER_COL);
}

// Serves cusparseDestroySpMat cusparseDestroySpVec
inline void destroy_sparse(const void* descriptor) { delete static_cast<const sparse*>(descriptor); }
// Serves cusparseDestroyDnMat cusparseDestroyDnVec
inline void destroy_dense(const void* descriptor) { delete static_cast<const dense*>(descriptor); }

// Serves cusparseCsrSetPointers cusparseCscSetPointers cusparseCooSetPointers
inline void set_pointers(cusparseSpMatDescr_t descriptor, void* outer, void* inner, void* values) {
    sparse& own = sparse_of(descriptor);
    own.outer.start = outer, own.inner.start = inner, own.values = values;
}

// Serves cusparseSpMatSetValues cusparseSpVecSetValues
inline void set_sparse_values(void* descriptor, void* values) { described<sparse>(descriptor).values = values; }
// Serves cusparseDnMatSetValues cusparseDnVecSetValues
inline void set_dense_values(void* descriptor, void* values) { described<dense>(descriptor).stored.start = values; }

template <class Pointer>
void give(Pointer** to, const void* pointer) { answer(to) = const_cast<void*>(pointer); }

// Serves cusparseSpMatGetValues cusparseConstSpMatGetValues cusparseSpVecGetValues cusparseConstSpVecGetValues
template <class Pointer>
void get_sparse_values(const void* descriptor, Pointer** values) { give(values, described<sparse>(descriptor).values); }

// Serves cusparseDnMatGetValues cusparseConstDnMatGetValues cusparseDnVecGetValues cusparseConstDnVecGetValues
template <class Pointer>
void get_dense_values(const void* descriptor, Pointer** values) {
    give(values, described<dense>(descriptor).stored.start);
}

// Serves cusparseSpMatGetSize
inline void get_size(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* size) {
    const sparse& own = sparse_of(descriptor);
    answer(rows) = own.rows, answer(columns) = own.columns, answer(size) = own.size;
}

// Serves cusparseCsrGet cusparseConstCsrGet cusparseCscGet cusparseConstCscGet
template <class Pointer>
void get_compressed(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* size,
                    Pointer** outer, Pointer** inner, Pointer** values, index_type* outer_type, index_type* inner_type,
                    index_base* base, data_type* type) {
    const sparse& own = sparse_of(descriptor);
    get_size(descriptor, rows, columns, size);
    give(outer, own.outer.start), give(inner, own.inner.start), give(values, own.values);
    answer(outer_type) = own.outer.type, answer(inner_type) = own.inner.type;
    answer(base) = index_base(own.inner.base), answer(type) = own.type;
}

// Serves cusparseCooGet cusparseConstCooGet
template <class Pointer>
void get_coo(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* size, Pointer** outer,
             Pointer** inner, Pointer** values, index_type* index, index_base* base, data_type* type) {
    get_compressed(descriptor, rows, columns, size, outer, inner, values, index, index, base, type);
}

// Serves cusparseDnVecGet cusparseConstDnVecGet
template <class Pointer>
void get_dense_vector(cusparseConstDnVecDescr_t descriptor, int64_t* size, Pointer** values, data_type* type) {
    const matrix& own = dense_of(descriptor).stored;
    answer(size) = own.rows, give(values, own.start), answer(type) = own.type;
}

// Serves cusparseDnMatGet cusparseConstDnMatGet
template <class Pointer>
void get_dense(cusparseConstDnMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* ld, Pointer** values,
               data_type* type, cusparseOrder_t* order) {
    const dense& own = dense_of(descriptor);
    answer(rows) = own.rows(), answer(columns) = own.columns(), answer(ld) = own.stored.ld;
    give(values, own.stored.start), answer(type) = own.stored.type;
    answer(order) = own.is_by_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
}

// Serves cusparseSpMatGetFormat
inline void get_format(cusparseConstSpMatDescr_t own, cusparseFormat_t* format) {
    answer(format) = sparse_of(own).format;
}
// Serves cusparseSpMatGetIndexBase cusparseSpVecGetIndexBase
inline void get_index_base(const void* own, index_base* base) {
    answer(base) = index_base(described<sparse>(own).inner.base);
}

// Serves cusparseSpMatSetAttribute
inline void set_attribute(cusparseSpMatDescr_t descriptor, cusparseSpMatAttribute_t which, const void* value,
                          size_t size) {
    valid(unsigned(which) <= CUSPARSE_SPMAT_DIAG_TYPE && value && size == sizeof(int));
    properties& shape = sparse_of(descriptor).shape;
    if (which == CUSPARSE_SPMAT_FILL_MODE) choose(shape.fill, *static_cast<const cusparseFillMode_t*>(value));
    else choose(shape.diagonal, *static_cast<const cusparseDiagType_t*>(value));
}

// Serves cusparseCsrSetStridedBatch
inline void set_csr_batch(cusparseSpMatDescr_t descriptor, int batch, count offsets_stride, count values_stride) {
    valid(batch >= 1 && offsets_stride >= 0 && values_stride >= 0);
    sparse& own = sparse_of(descriptor);
    own.batch = batch, own.offsets_stride = offsets_stride, own.values_stride = values_stride;
}

// Serves cusparseCooSetStridedBatch
inline void set_coo_batch(cusparseSpMatDescr_t own, int batch, count stride) {
    set_csr_batch(own, batch, stride, stride);
}

// Serves cusparseDnMatSetStridedBatch
inline void set_dense_batch(cusparseDnMatDescr_t descriptor, int batch, count stride) {
    valid(batch >= 1 && stride >= 0);
    dense_of(descriptor).batch = batch, dense_of(descriptor).stride = stride;
}

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
