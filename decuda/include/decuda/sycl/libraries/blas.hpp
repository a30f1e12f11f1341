// The routines of BLAS that oneMKL runs on a SYCL device.
#pragma once

#include <oneapi/mkl/blas.hpp>
#include <oneapi/mkl/exceptions.hpp>

#include "../../libraries/core/fortran.hpp"

namespace decuda::sycl_host::libraries::blas {

namespace mkl = oneapi::mkl;

// An argument as oneMKL's parameter of type T.
template <class T>
T take(const argument& given) {
    const count value = given.integer;
    if constexpr (std::is_pointer_v<T>) return static_cast<T>(const_cast<void*>(given.array.start));
    else if constexpr (std::is_same_v<T, mkl::transpose>) return value == 'N' ? T::N : value == 'T' ? T::T : T::C;
    else if constexpr (std::is_same_v<T, mkl::uplo>) return value == 'U' ? T::U : T::L;
    else if constexpr (std::is_same_v<T, mkl::diag>) return value == 'U' ? T::U : T::N;
    else if constexpr (std::is_same_v<T, mkl::side>) return value == 'L' ? T::L : T::R;
    else if constexpr (std::is_integral_v<T>) return value;
    else return *reinterpret_cast<const T*>(given.value);
}

template <class... Parameters, class Function, size_t... index>
bool apply(const device_call& call, Function function, std::index_sequence<index...>) {
    try {
        function(call.queue.native(), take<Parameters>(call.list[index])...);
        return true;
    } catch (const mkl::unsupported_device&) {
    } catch (const mkl::unimplemented&) {
    } catch (const mkl::invalid_argument&) {
    }
    return false;
}

template <class... Parameters, class Function>
bool apply(const device_call& call, Function function) {
    return apply<Parameters...>(call, function, std::index_sequence_for<Parameters...>());
}

// Calls `visit` with a zero of the type, and one of its real part.
template <class Visit>
bool with_mkl_type(data_type type, Visit visit) {
    return type == CUDA_R_32F   ? visit(float(), float())
           : type == CUDA_R_64F ? visit(double(), double())
           : type == CUDA_C_32F ? visit(std::complex<float>(), float())
                                : visit(std::complex<double>(), double());
}

using Op = mkl::transpose;
using Uplo = mkl::uplo;
using Diag = mkl::diag;
using Side = mkl::side;
using Int = int64_t;

#define DECUDA_MKL(function) [](sycl::queue& queue, auto... values) { mkl::blas::function(queue, values...); }

// Under `Type` and `Real`, the list has the parameters' types. A template, so that only callers compile it.
#define DECUDA_BIND_PAIR(routine, real, complex, ...)                                                    \
    template <class Call>                                                                                \
    bool on_device(routine, const Call& call) {                                                          \
        return with_mkl_type(call.type, [&](auto zero, auto real_zero) {                                 \
            using Type = decltype(zero);                                                                 \
            using Real = decltype(real_zero);                                                            \
            if constexpr (std::is_same_v<Type, Real>) return apply<__VA_ARGS__>(call, DECUDA_MKL(real)); \
            else return apply<__VA_ARGS__>(call, DECUDA_MKL(complex));                                   \
        });                                                                                              \
    }
#define DECUDA_BIND(routine, ...) DECUDA_BIND_PAIR(routine, routine, routine, __VA_ARGS__)

DECUDA_BIND(copy, Int, Type*, Int, Type*, Int)
DECUDA_BIND(swap, Int, Type*, Int, Type*, Int)
DECUDA_BIND(scal, Int, Type, Type*, Int)
DECUDA_BIND(axpy, Int, Type, Type*, Int, Type*, Int)
DECUDA_BIND(nrm2, Int, Type*, Int, Real*)
DECUDA_BIND(asum, Int, Type*, Int, Real*)
DECUDA_BIND_PAIR(dotu, dot, dotu, Int, Type*, Int, Type*, Int, Type*)
DECUDA_BIND_PAIR(dotc, dot, dotc, Int, Type*, Int, Type*, Int, Type*)

DECUDA_BIND(gemv, Op, Int, Int, Type, Type*, Int, Type*, Int, Type, Type*, Int)
DECUDA_BIND(trmv, Uplo, Op, Diag, Int, Type*, Int, Type*, Int)
DECUDA_BIND(trsv, Uplo, Op, Diag, Int, Type*, Int, Type*, Int)
DECUDA_BIND_PAIR(hemv, symv, hemv, Uplo, Int, Type, Type*, Int, Type*, Int, Type, Type*, Int)
DECUDA_BIND_PAIR(geru, ger, geru, Int, Int, Type, Type*, Int, Type*, Int, Type*, Int)
DECUDA_BIND_PAIR(gerc, ger, gerc, Int, Int, Type, Type*, Int, Type*, Int, Type*, Int)

DECUDA_BIND(symm, Side, Uplo, Int, Int, Type, Type*, Int, Type*, Int, Type, Type*, Int)
DECUDA_BIND(syrk, Uplo, Op, Int, Int, Type, Type*, Int, Type, Type*, Int)
DECUDA_BIND(syr2k, Uplo, Op, Int, Int, Type, Type*, Int, Type*, Int, Type, Type*, Int)
DECUDA_BIND(trmm, Side, Uplo, Op, Diag, Int, Int, Type, Type*, Int, Type*, Int)
DECUDA_BIND(trsm, Side, Uplo, Op, Diag, Int, Int, Type, Type*, Int, Type*, Int)
DECUDA_BIND_PAIR(hemm, symm, hemm, Side, Uplo, Int, Int, Type, Type*, Int, Type*, Int, Type, Type*, Int)
DECUDA_BIND_PAIR(herk, syrk, herk, Uplo, Op, Int, Int, Real, Type*, Int, Real, Type*, Int)
DECUDA_BIND_PAIR(her2k, syr2k, her2k, Uplo, Op, Int, Int, Type, Type*, Int, Type*, Int, Real, Type*, Int)
DECUDA_BIND_PAIR(geam, omatadd, omatadd, Op, Op, Int, Int, Type, Type*, Int, Type, Type*, Int, Type*, Int)

// Calls `visit` with zeros of the types of the factors, the result and alpha, if oneMKL sums those in 32 bits or more.
template <class Visit>
bool with_product_types(data_type factors, data_type sums, Visit visit) {
    if (is_native(factors)) return with_mkl_type(factors, [&](auto zero, auto) { return visit(zero, zero, zero); });
    if (factors == CUDA_R_16F) return sums == CUDA_R_32F && visit(sycl::half(), float(), float());
    if (factors != CUDA_R_16BF) return false;
    return sums == CUDA_R_32F ? visit(mkl::bfloat16(), float(), float())
                              : visit(mkl::bfloat16(), mkl::bfloat16(), float());
}

template <class Call>
bool on_device(gemm, const Call& call) {
    return with_product_types(
        call.list[6].array.type, call.list[11].array.type, [&](auto factor, auto sum, auto scale) {
            using Factors = decltype(factor)*;
            using Scale = decltype(scale);
            return apply<Op, Op, Int, Int, Int, Scale, Factors, Int, Factors, Int, Scale, decltype(sum)*, Int>(
                call, DECUDA_MKL(gemm));
        });
}

template <class Call>
bool on_device(gemm_strided, const Call& call) {
    return with_product_types(call.list[6].array.type, call.list[13].array.type,
                              [&](auto factor, auto sum, auto scale) {
                                  using Factors = decltype(factor)*;
                                  using Scale = decltype(scale);
                                  return apply<Op, Op, Int, Int, Int, Scale, Factors, Int, Int, Factors, Int, Int,
                                               Scale, decltype(sum)*, Int, Int, Int>(call, DECUDA_MKL(gemm_batch));
                              });
}

#undef DECUDA_BIND
#undef DECUDA_BIND_PAIR
#undef DECUDA_MKL

}  // namespace decuda::sycl_host::libraries::blas
