// Routines on vectors. A size below 1 means that there is nothing to do.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// A vector on the host, taken piece by piece in a native type.
class pieces {
public:
    // A float that sums a whole vector loses much more than a GPU's tree of sums does.
    static constexpr count most = 1 << 14;

    pieces(matrix vector, count increment)
        : vector_(vector), increment_(increment), converted_(is_native(vector.type) ? 0 : most) {}

    // As BLAS takes it: the lowest address, and the increment.
    struct piece {
        void* start;
        count increment;
    };

    piece get(count first, count size) {
        if (is_native(vector_.type)) return {at(increment_ < 0 ? first + size - 1 : first), increment_};
        load<float>(converted_, at(first), vector_.type, size, increment_);
        return {converted_, 1};
    }

    void put_back(count first, count size) {
        if (!is_native(vector_.type)) store<float>(at(first), vector_.type, converted_, size, increment_);
    }

    template <class Visit>
    void each(Visit visit) const {
        for (count first = 0; first < vector_.columns; first += most)
            visit(first, lesser(most, vector_.columns - first));
    }

private:
    char* at(count index) const { return vector_.at(0, increment_ < 0 ? vector_.columns - 1 - index : index); }

    matrix vector_;
    count increment_;
    scratch<float> converted_;
};

inline void check_types(data_type x, data_type other, data_type execution) {
    supported(x == other && (is_native(x) || size_of(x) == 2) && execution == working_type(x), "these types together");
}

// Serves cublas<SDCZ>copy
inline void copy(data_type type, handle blas, count n, const void* x, count incx, void* y, count incy) {
    blas.submit(find<blas::copy>(type),
                {n, reads(matrix::vector(x, type, n, incx)), incx, updates(matrix::vector(y, type, n, incy)), incy});
}

// Serves cublas<SDCZ>swap
inline void swap(data_type type, handle blas, count n, void* x, count incx, void* y, count incy) {
    blas.submit(find<blas::swap>(type),
                {n, updates(matrix::vector(x, type, n, incx)), incx, updates(matrix::vector(y, type, n, incy)), incy});
}

// Serves cublas<SDCZ>scal
inline void scal(data_type type, handle blas, count n, const void* alpha, void* x, count incx) {
    blas.submit(find<blas::scal>(type),
                {n, blas.factor(alpha, type), updates(matrix::vector(x, type, incx > 0 ? n : 0, incx)), incx});
}

// Serves cublas<C>sscal cublas<Z>dscal
inline void real_scal(data_type type, handle blas, count n, const void* alpha, void* x, count incx) {
    blas.submit(find<blas::real_scal>(type),
                {n, blas.factor(alpha, real_of(type)), updates(matrix::vector(x, type, incx > 0 ? n : 0, incx)), incx});
}

// Serves cublas<SDCZ>axpy
inline void axpy(data_type type, handle blas, count n, const void* alpha, const void* x, count incx, void* y,
                 count incy) {
    blas.submit(find<blas::axpy>(type), {n, blas.factor(alpha, type), reads(matrix::vector(x, type, n, incx)), incx,
                                         updates(matrix::vector(y, type, n, incy)), incy});
}

// y = alpha x + y in floats, or with no x, y = alpha y.
inline void update_halves(handle blas, scalar alpha, matrix x, count incx, matrix y, count incy) {
    if (y.is_empty()) return;
    valid(!alpha.is_missing() && y.start);
    blas.submit([=](memory& view) {
        const float factor = float(__real__ alpha.get(view));
        pieces from(x.read(view), incx), to(y.update(view), incy);
        to.each([&](count first, count size) {
            const float* added = x.start ? static_cast<float*>(from.get(first, size).start) : nullptr;
            float* values = static_cast<float*>(to.get(first, size).start);
            for (count i = 0; i < size; ++i) values[i] = added ? factor * added[i] + values[i] : factor * values[i];
            to.put_back(first, size);
        });
    });
}

// Serves cublasAxpyEx
inline void axpy_ex(handle blas, count n, const void* alpha, data_type alpha_type, const void* x, data_type x_type,
                    count incx, void* y, data_type y_type, count incy, data_type execution) {
    check_types(x_type, y_type, execution);
    if (is_native(x_type)) {
        check_types(x_type, alpha_type, execution);
        return axpy(x_type, blas, n, alpha, x, incx, y, incy);
    }
    valid(x || n <= 0);
    update_halves(blas, blas.number(alpha, alpha_type), matrix::vector(x, x_type, n, incx), incx,
                  matrix::vector(y, y_type, n, incy), incy);
}

// Serves cublasScalEx
inline void scal_ex(handle blas, count n, const void* alpha, data_type alpha_type, void* x, data_type x_type,
                    count incx, data_type execution) {
    check_types(x_type, x_type, execution);
    if (is_complex(x_type) && alpha_type == real_of(x_type)) return real_scal(x_type, blas, n, alpha, x, incx);
    if (is_native(x_type)) {
        check_types(x_type, alpha_type, execution);
        return scal(x_type, blas, n, alpha, x, incx);
    }
    update_halves(blas, blas.number(alpha, alpha_type), matrix::vector(nullptr, x_type, 0, 1), 1,
                  matrix::vector(x, x_type, incx > 0 ? n : 0, incx), incx);
}

// Fortran has two ways to return a complex number, and CBLAS has one.
DECUDA_EXPORTED void dotu_of_c(int, const void*, int, const void*, int, void*) asm("cblas_cdotu_sub");
DECUDA_EXPORTED void dotc_of_c(int, const void*, int, const void*, int, void*) asm("cblas_cdotc_sub");
DECUDA_EXPORTED void dotu_of_z(int, const void*, int, const void*, int, void*) asm("cblas_zdotu_sub");
DECUDA_EXPORTED void dotc_of_z(int, const void*, int, const void*, int, void*) asm("cblas_zdotc_sub");

template <class Result>
Result call_function(routine called, count size, pieces::piece x, pieces::piece y = {}) {
    using function = Result(count*, void*, count*, void*, count*);
    return reinterpret_cast<function*>(called.fortran)(&size, x.start, &x.increment, y.start, &y.increment);
}

inline double real_function(routine called, count size, pieces::piece x, pieces::piece y = {}) {
    return is_double(called.type) ? call_function<double>(called, size, x, y)
                                  : call_function<float>(called, size, x, y);
}

// A device library leaves its result on the device, as the last argument.
inline bool try_reduction(memory& view, routine called, arguments list, result to) {
    if (view.is_shared || !is_native(list[1].array.type)) return false;
    void* place = to.start;
    if (!to.is_on_device) succeeded(cudaMalloc(&place, size_of(to.type)));
    const std::unique_ptr<void, cudaError_t (*)(void*)> borrowed(to.is_on_device ? nullptr : place, cudaFree);
    list.push_back(updates(matrix::packed(place, to.type, 1)));
    if (!try_device(view, called, list)) return false;
    if (borrowed) memcpy(to.start, view.read({place, size_of(to.type)}), size_of(to.type));
    return true;
}

inline void dot(routine called, bool conjugates, data_type type, handle blas, count n, const void* x, count incx,
                const void* y, count incy, void* sum) {
    const result to = blas.destination(sum, type);
    const matrix first = matrix::vector(x, type, n, incx), second = matrix::vector(y, type, n, incy);
    check_sizes({incx, incy});
    blas.submit_for_result([=](memory& view) {
        if (try_reduction(view, called, {n, reads(first), incx, reads(second), incy}, to)) return;
        pieces xs(first.read(view), incx), ys(second.read(view), incy);
        complex64 total = 0;
        xs.each([&](count from, count size) {
            const pieces::piece a = xs.get(from, size), b = ys.get(from, size);
            if (!is_complex(type)) return void(total += real_function(called, size, a, b));
            complex64 part;
            (is_double(type) ? conjugates ? dotc_of_z : dotu_of_z : conjugates ? dotc_of_c : dotu_of_c)(
                int(size), a.start, int(a.increment), b.start, int(b.increment), &part);
            total += value_at(&part, type);
        });
        to.set(view, total);
    });
}

// Serves cublas<SD>dot cublas<CZ>dotu
inline void dotu(data_type type, handle blas, count n, const void* x, count incx, const void* y, count incy,
                 void* sum) {
    dot(find<blas::dotu>(working_type(type)), false, type, blas, n, x, incx, y, incy, sum);
}

// Serves cublas<CZ>dotc
inline void dotc(data_type type, handle blas, count n, const void* x, count incx, const void* y, count incy,
                 void* sum) {
    dot(find<blas::dotc>(working_type(type)), true, type, blas, n, x, incx, y, incy, sum);
}

// Serves cublasDotEx
inline void dotu_ex(handle blas, count n, const void* x, data_type x_type, count incx, const void* y, data_type y_type,
                    count incy, void* sum, data_type sum_type, data_type execution) {
    check_types(x_type, y_type, execution);
    check_types(x_type, sum_type, execution);
    dotu(x_type, blas, n, x, incx, y, incy, sum);
}

// Serves cublasDotcEx
inline void dotc_ex(handle blas, count n, const void* x, data_type x_type, count incx, const void* y, data_type y_type,
                    count incy, void* sum, data_type sum_type, data_type execution) {
    check_types(x_type, y_type, execution);
    check_types(x_type, sum_type, execution);
    dotc(x_type, blas, n, x, incx, y, incy, sum);
}

inline void norm(routine called, bool is_euclidean, data_type type, handle blas, count n, const void* x, count incx,
                 void* length) {
    const result to = blas.destination(length, real_of(type));
    const matrix values = matrix::vector(x, type, incx > 0 ? n : 0, incx);
    check_sizes({incx});
    blas.submit_for_result([=](memory& view) {
        if (try_reduction(view, called, {n, reads(values), incx}, to)) return;
        pieces xs(values.read(view), incx);
        double total = 0;
        xs.each([&](count first, count size) {
            const double part = real_function(called, size, xs.get(first, size));
            total = is_euclidean ? hypot(total, part) : total + part;
        });
        to.set(view, total);
    });
}

// Serves cublas<SD>nrm2 cublasS<c>nrm2 cublasD<z>nrm2
inline void nrm2(data_type type, handle blas, count n, const void* x, count incx, void* length) {
    norm(find<blas::nrm2>(working_type(type)), true, type, blas, n, x, incx, length);
}

// Serves cublas<SD>asum cublasS<c>asum cublasD<z>asum
inline void asum(data_type type, handle blas, count n, const void* x, count incx, void* sum) {
    norm(find<blas::asum>(working_type(type)), false, type, blas, n, x, incx, sum);
}

// Serves cublasNrm2Ex
inline void nrm2_ex(handle blas, count n, const void* x, data_type type, count incx, void* length,
                    data_type length_type, data_type execution) {
    check_types(real_of(type), length_type, real_of(execution));
    nrm2(type, blas, n, x, incx, length);
}

// Serves cublasAsumEx
inline void asum_ex(handle blas, count n, const void* x, data_type type, count incx, void* sum, data_type sum_type,
                    data_type execution) {
    check_types(real_of(type), sum_type, real_of(execution));
    asum(type, blas, n, x, incx, sum);
}

// An `int*` or an `int64_t*`.
struct index_pointer {
    void* start;
    size_t bytes;

    template <class Integer>
    index_pointer(Integer* pointer) : start(pointer), bytes(sizeof *pointer) {}
};

// The first of the best, counted from 1.
inline void search(routine called, double sign, data_type type, handle blas, count n, const void* x, count incx,
                   index_pointer index) {
    const bool is_on_device = blas.destination(index.start, type).is_on_device;
    const matrix values = matrix::vector(x, type, incx > 0 ? n : 0, incx);
    check_sizes({incx});
    blas.submit_for_result([=](memory& view) {
        const matrix seen = values.read(view);
        pieces xs(seen, incx);
        count found = 0;
        double best = 0;
        xs.each([&](count first, count size) {
            const count place = first + call_function<int>(called, size, xs.get(first, size));
            const complex64 value = value_at(seen.at(0, place - 1), type);
            const double merit = sign * (fabs(__real__ value) + fabs(__imag__ value));
            if (!found || merit > best) found = place, best = merit;
        });
        memcpy(is_on_device ? view.update({index.start, index.bytes}) : index.start, &found, index.bytes);
    });
}

// Serves cublasI<sdcz>amax
inline void iamax(data_type type, handle blas, count n, const void* x, count incx, index_pointer index) {
    search(find<blas::iamax>(working_type(type)), 1, type, blas, n, x, incx, index);
}

// Serves cublasI<sdcz>amin
inline void iamin(data_type type, handle blas, count n, const void* x, count incx, index_pointer index) {
    search(find<blas::iamin>(working_type(type)), -1, type, blas, n, x, incx, index);
}

// Serves cublasIamaxEx
inline void iamax_ex(handle blas, count n, const void* x, data_type type, count incx, index_pointer index) {
    check_types(type, type, working_type(type));
    iamax(type, blas, n, x, incx, index);
}

// Serves cublasIaminEx
inline void iamin_ex(handle blas, count n, const void* x, data_type type, count incx, index_pointer index) {
    check_types(type, type, working_type(type));
    iamin(type, blas, n, x, incx, index);
}

// Serves cublas<CZ>rot
inline void rot(data_type type, handle blas, count n, void* x, count incx, void* y, count incy, const void* c,
                const void* s) {
    blas.submit(find<blas::rot>(type),
                {n, updates(matrix::vector(x, type, n, incx)), incx, updates(matrix::vector(y, type, n, incy)), incy,
                 blas.factor(c, real_of(type)), blas.factor(s, type)});
}

// Serves cublas<SD>rot cublas<C>srot cublas<Z>drot
inline void real_rot(data_type type, handle blas, count n, void* x, count incx, void* y, count incy, const void* c,
                     const void* s) {
    blas.submit(find<blas::real_rot>(type),
                {n, updates(matrix::vector(x, type, n, incx)), incx, updates(matrix::vector(y, type, n, incy)), incy,
                 blas.factor(c, real_of(type)), blas.factor(s, real_of(type))});
}

// Numbers that are where the pointer mode says.
inline argument changes(handle blas, const void* start, data_type type, count size = 1) {
    valid(start);
    return blas.points_to_device() ? updates(matrix::packed(start, type, size)) : on_host(start);
}

// Serves cublas<SDCZ>rotg
inline void rotg(data_type type, handle blas, void* a, void* b, void* c, void* s) {
    const arguments list = {changes(blas, a, type), changes(blas, b, type), changes(blas, c, real_of(type)),
                            changes(blas, s, type)};
    blas.submit_for_result([=](memory& view) { run(view, find<blas::rotg>(type), list); });
}

// Serves cublas<SD>rotmg
inline void rotmg(data_type type, handle blas, void* d1, void* d2, void* x1, const void* y1, void* parameters) {
    valid(y1);
    const arguments list = {changes(blas, d1, type), changes(blas, d2, type), changes(blas, x1, type),
                            blas.factor(y1, type), changes(blas, parameters, type, 5)};
    blas.submit_for_result([=](memory& view) { run(view, find<blas::rotmg>(type), list); });
}

// Serves cublas<SD>rotm
inline void rotm(data_type type, handle blas, count n, void* x, count incx, void* y, count incy,
                 const void* parameters) {
    const arguments list = {n,    updates(matrix::vector(x, type, n, incx)),
                            incx, updates(matrix::vector(y, type, n, incy)),
                            incy, changes(blas, parameters, type, 5)};
    if (handle::check(list)) blas.submit_for_result([=](memory& view) { run(view, find<blas::rotm>(type), list); });
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
