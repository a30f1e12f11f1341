// The routines of BLAS that CLBlast runs on an OpenCL device.
#pragma once

#include "../../libraries/core/fortran.hpp"
#include "buffers.hpp"

#include <clblast_c.h>

#include <tuple>

namespace decuda::opencl_host::libraries::blas {

// Gives CLBlast's parameters their values, one after another. An array is a buffer and an offset.
class cursor {
public:
    cursor(const device_call& call, const arguments& list)
        : next_(list.data()), buffers_(call.runtime, call.device), queue_(call.queue.native()), type_(call.type) {}

    template <class T>
    T take() {
        if constexpr (std::is_same_v<T, CLBlastLayout>) return CLBlastLayoutColMajor;
        else if constexpr (std::is_same_v<T, cl_command_queue*>) return &queue_;
        else if constexpr (std::is_same_v<T, cl_event*>) return nullptr;
        else if constexpr (std::is_same_v<T, cl_mem>) return buffer();
        else if constexpr (std::is_same_v<T, size_t>) return offset_ ? *std::exchange(offset_, std::nullopt) : size();
        else if constexpr (std::is_same_v<T, CLBlastTriangle>)
            return letter() == 'U' ? CLBlastTriangleUpper : CLBlastTriangleLower;
        else if constexpr (std::is_same_v<T, CLBlastSide>) return letter() == 'L' ? CLBlastSideLeft : CLBlastSideRight;
        else if constexpr (std::is_same_v<T, CLBlastTranspose>) return transpose(letter());
        else return *reinterpret_cast<const T*>(next_++->value);
    }

    bool is_possible = true;

private:
    static CLBlastTranspose transpose(count given) {
        return given == 'N' ? CLBlastTransposeNo : given == 'T' ? CLBlastTransposeYes : CLBlastTransposeConjugate;
    }

    count letter() { return next_++->integer; }

    size_t size() {
        is_possible &= next_->integer > 0;
        return size_t(next_++->integer);
    }

    cl_mem buffer() {
        const matrix& array = next_++->array;
        const buffer_list::spot found = buffers_.find(array.start);
        is_possible &= found.buffer && array.type == type_ && found.offset % size_of(type_) == 0;
        offset_ = found.offset / size_of(type_);
        return found.buffer;
    }

    const argument* next_;
    buffer_list buffers_;
    cl_command_queue queue_;
    data_type type_;
    std::optional<size_t> offset_;
};

// CLBlast checks a call before it changes anything, so the host can take over one that fails.
template <class... Parameters>
bool apply(const device_call& call, const arguments& list, CLBlastStatusCode function(Parameters...)) {
    cursor values(call, list);
    const std::tuple<Parameters...> taken{values.take<Parameters>()...};
    if (!values.is_possible || std::apply(function, taken) != CLBlastSuccess) return false;
    clFlush(call.queue.native());
    return true;
}

template <class Single, class Double, class Complex, class DoubleComplex>
bool apply(const device_call& call, const arguments& list, Single s, Double d, Complex c, DoubleComplex z) {
    return call.type == CUDA_R_32F   ? apply(call, list, s)
           : call.type == CUDA_R_64F ? apply(call, list, d)
           : call.type == CUDA_C_32F ? apply(call, list, c)
                                     : apply(call, list, z);
}

#define DECUDA_CLBLAST(real, complex) CLBlastS##real, CLBlastD##real, CLBlastC##complex, CLBlastZ##complex

// A template, so that only callers compile it.
#define DECUDA_BIND(routine, real, complex) \
    template <class Call>                   \
    bool on_device(routine, const Call& call) { return apply(call, call.list, DECUDA_CLBLAST(real, complex)); }

DECUDA_BIND(copy, copy, copy)
DECUDA_BIND(swap, swap, swap)
DECUDA_BIND(scal, scal, scal)
DECUDA_BIND(axpy, axpy, axpy)
DECUDA_BIND(geru, ger, geru)
DECUDA_BIND(gerc, ger, gerc)
DECUDA_BIND(gemm, gemm, gemm)
DECUDA_BIND(gemm_strided, gemmStridedBatched, gemmStridedBatched)

inline arguments with_result_first(const arguments& list) {
    return {list[0], list[5], list[1], list[2], list[3], list[4]};
}

template <class Call>
bool on_device(dotu, const Call& call) { return apply(call, with_result_first(call.list), DECUDA_CLBLAST(dot, dotu)); }
template <class Call>
bool on_device(dotc, const Call& call) { return apply(call, with_result_first(call.list), DECUDA_CLBLAST(dot, dotc)); }

// CLBlast reads y even if beta is zero, where it may hold NaN.
template <class Call>
bool on_device(gemv, const Call& call) {
    const matrix& y = call.list[9].array;
    if (value_at(call.list[8].value, call.type) == 0) {
        if (y.ld != 1) return false;
        call.queue.fill(call.runtime.state.allocations.find(y.start), 0, y.where().bytes());
    }
    return apply(call, call.list, DECUDA_CLBLAST(gemv, gemv));
}

#undef DECUDA_BIND
#undef DECUDA_CLBLAST

}  // namespace decuda::opencl_host::libraries::blas
