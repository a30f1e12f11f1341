// Eigenvalues and singular values. Jacobi's routines get the same methods as the others.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cusolver {

inline matrix nth(matrix first, count index) { return first.from(first.at(0, index * first.columns)); }
inline matrix reals(void* start, data_type type, count size) { return {start, real_of(type), size, 1, size}; }

inline count letter(cusolverEigMode_t mode) {
    valid(unsigned(mode) <= CUSOLVER_EIG_MODE_VECTOR);
    return "NV"[mode];
}
using libraries::letter;

// The workspaces have the sizes that LAPACK's manual asks for, and room for blocks.
inline void run_divided(memory& view, routine called, arguments list, count n, bool wants_vectors, int& info) {
    const count size = 1 + 70 * n + (wants_vectors ? 2 * n * n : 0), integers = 3 + 5 * n;
    check_sizes({size});
    const scratch<char> work(size * count(size_of(called.type))), parts(is_complex(called.type) ? 8 * size : 0);
    const scratch<int> places(integers);
    list.insert(list.end(), {on_host(work), size});
    if (is_complex(called.type)) list.insert(list.end(), {on_host(parts), size});
    list.insert(list.end(), {on_host(places), integers, on_host(&info)});
    run(view, called, list);
}

// Serves cusolverDn<SD>syevd cusolverDn<CZ>heevd cusolverDn<SD>syevj cusolverDn<CZ>heevj
// Serves cusolverDn<SD>syevjBatched cusolverDn<CZ>heevjBatched
inline void eigen(data_type type, handle own, cusolverEigMode_t mode, triangle half, count n, void* start, count ld,
                  void* values, void*, int, int* infos, void* = nullptr, count batch = 1) {
    const matrix a = checked(start, type, n, n, ld), w = reals(values, type, n);
    own.submit(infos, batch, [=, job = letter(mode), which = letter(half)](memory& view, count i, int& info) {
        run_divided(view, find<lapack::heevd>(type), {job, which, n, updates(nth(a, i)), ld, updates(nth(w, i))}, n,
                    job == 'V', info);
    });
}

// Serves cusolverDnXsyevd
inline void typed_eigen(handle own, void*, cusolverEigMode_t mode, triangle half, count n, data_type type, void* a,
                        count ld, data_type value_type, void* values, data_type, void*, size_t, void*, size_t,
                        int* info) {
    valid(value_type == real_of(type));
    eigen(type, own, mode, half, n, a, ld, values, nullptr, 0, info);
}

// Serves cusolverDn<SD>sygvd cusolverDn<CZ>hegvd
inline void eigen_of_pair(data_type type, handle own, cusolverEigType_t form, cusolverEigMode_t mode, triangle half,
                          count n, void* first, count lda, void* second, count ldb, void* values, void*, int,
                          int* infos) {
    const matrix a = checked(first, type, n, n, lda), b = checked(second, type, n, n, ldb);
    valid(form >= CUSOLVER_EIG_TYPE_1 && form <= CUSOLVER_EIG_TYPE_3);
    own.submit(infos, 1, [=, job = letter(mode), which = letter(half)](memory& view, count, int& info) {
        run_divided(view, find<lapack::hegvd>(type),
                    {count(form), job, which, n, updates(a), lda, updates(b), ldb, updates(reals(values, type, n))}, n,
                    job == 'V', info);
    });
}

inline void run_svd(memory& view, count left_job, count right_job, matrix a, matrix s, argument u, count ldu,
                    argument v, count ldv, int& info) {
    const scratch<double> parts(5 * s.rows);
    arguments after = {on_host(parts), on_host(&info)};
    if (!is_complex(a.type)) after.erase(after.begin());
    run_with_work(view, find<lapack::gesvd>(a.type),
                  {left_job, right_job, a.rows, a.columns, updates(a), a.ld, updates(s), u, ldu, v, ldv}, after);
}

// Serves cusolverDn<SDCZ>gesvd
inline void svd(data_type type, handle own, signed char left_job, signed char right_job, count m, count n, void* start,
                count ld, void* values, void* left, count ldu, void* right, count ldv, void*, int, void*, int* infos) {
    const count rank = lesser(m, n);
    const auto extent = [=](char job, count all) {
        valid(job && strchr("ASON", job));
        return job == 'A' ? all : job == 'S' ? rank : 0;
    };
    valid(left_job != 'O' || right_job != 'O');
    const matrix a = checked(start, type, m, n, ld);
    const matrix u = checked(left, type, extent(left_job, m) ? m : 0, extent(left_job, m), ldu);
    const matrix v = checked(right, type, extent(right_job, n), n, ldv);
    own.submit(infos, 1, [=](memory& view, count, int& info) {
        run_svd(view, left_job, right_job, a, reals(values, type, rank), updates(u), ldu, updates(v), ldv, info);
    });
}

// Serves cusolverDnXgesvd
inline void typed_svd(handle own, void*, signed char left_job, signed char right_job, count m, count n, data_type type,
                      void* a, count ld, data_type value_type, void* values, data_type u_type, void* u, count ldu,
                      data_type v_type, void* v, count ldv, data_type, void*, size_t, void*, size_t, int* info) {
    valid(value_type == real_of(type) && u_type == type && v_type == type);
    svd(type, own, left_job, right_job, m, n, a, ld, values, u, ldu, v, ldv, nullptr, 0, nullptr, info);
}

// It gives V itself, where LAPACK gives the conjugate transpose.
// Serves cusolverDn<SDCZ>gesvdj
inline void jacobi_svd(data_type type, handle own, cusolverEigMode_t mode, int is_thin, count m, count n, void* start,
                       count ld, void* values, void* left, count ldu, void* right, count ldv, void*, int, int* infos,
                       void*, count batch = 1) {
    const count rank = lesser(m, n), job = letter(mode) == 'N' ? 'N' : is_thin ? 'S' : 'A';
    const matrix a = checked(start, type, m, n, ld), s = reals(values, type, rank);
    const matrix u = job == 'N' ? matrix::packed(left, type, 0, 0) : checked(left, type, m, is_thin ? rank : m, ldu);
    const matrix v = job == 'N' ? matrix::packed(right, type, 0, 0) : checked(right, type, n, is_thin ? rank : n, ldv);
    own.submit(infos, batch, [=](memory& view, count i, int& info) {
        const host_matrix adjoint(type, v.columns, v.rows);
        run_svd(view, job, job, nth(a, i), nth(s, i), updates(nth(u, i)), u.ld, on_host(adjoint.start), adjoint.ld,
                info);
        const matrix out = nth(v, i).update(view);
        for (count column = 0; column < v.columns; ++column)
            for (count row = 0; row < v.rows; ++row)
                store_value(out.at(row, column), type, conjugate(value_at(adjoint.at(column, row), type)));
    });
}

// Serves cusolverDn<SDCZ>gesvdjBatched
template <class... Arguments>
void jacobi_svd_of_each(data_type type, handle own, cusolverEigMode_t mode, Arguments... arguments) {
    jacobi_svd(type, own, mode, false, arguments...);
}

}  // namespace decuda::DECUDA_HOST::libraries::cusolver
