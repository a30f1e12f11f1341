// Calls of BLAS and LAPACK, as data: a routine, and a list of arguments in Fortran's order.
#pragma once

#include <initializer_list>

#include "numbers.hpp"

namespace decuda::DECUDA_HOST::libraries {

struct argument {
    enum class role { integer, scalar, host, read, updated } is;
    union {
        count integer;  // or a letter. Fortran reads its first bytes
        alignas(16) char value[16];
    };
    scalar source = {};
    matrix array = {};  // a scalar has only its type here
    bool is_spread = false;

    argument(count number) : is(role::integer), integer(number) {}
    argument(scalar number, data_type type) : is(role::scalar), source(number) { array.type = type; }
    argument(role kind, matrix where) : is(kind), array(where) {}

    bool is_array() const { return is == role::read || is == role::updated; }
};
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

inline argument reads(matrix array) { return {argument::role::read, array}; }
// For a routine that refuses an increment of 0, which repeats one element. The increment must follow in the list.
inline argument reads_spread(matrix vector) {
    argument given = reads(vector);
    given.is_spread = vector.ld == 0 && !vector.is_empty();
    return given;
}
inline argument updates(matrix array) { return {argument::role::updated, array}; }
inline argument on_host(const void* array) { return {argument::role::host, {array, CUDA_R_8U, 0, 0, 0}}; }

using arguments = std::vector<argument>;

// What a device library is given. Its scalars have been read.
struct device_call {
    data_type type;
    const arguments& list;
    session& runtime;
    device_state& device;
    backend::queue& queue;
};

// Unless a back end binds the routine.
template <class Routine, class Call>
bool on_device(Routine, const Call&) { return false; }

struct routine {
    void (*fortran)();
    bool (*device)(const device_call&);
    data_type type;
};

template <class Routine>
routine find(data_type type) {
    return {Routine::symbol(type), [](const device_call& call) { return on_device(Routine(), call); }, type};
}

DECUDA_NO_INLINE inline void read_scalars(memory& view, arguments& list) {
    for (argument& next : list)
        if (next.is == argument::role::scalar) store_value(next.value, next.array.type, next.source.get(view));
}

// The host libraries count with `int`.
DECUDA_NO_INLINE inline void check_sizes(const arguments& list) {
    for (const argument& next : list)
        supported(next.is != argument::role::integer || next.integer == int(next.integer), "a size of 2^31 or more");
}

// Every argument is a pointer, and the lengths of the letters follow. A callee ignores those beyond its own.
DECUDA_NO_INLINE inline void call_fortran(memory& view, void (*function)(), arguments& list) {
    link_threads();
    using slot = const void*;
    slot at[24];
    for (slot& length : at) length = reinterpret_cast<slot>(1);
    slot* next = at;
    for (const argument& given : list) {
        *next++ = given.is == argument::role::read      ? view.read(given.array.where())
                  : given.is == argument::role::updated ? view.update(given.array.where())
                  : given.is == argument::role::host    ? given.array.start
                                                        : given.value;
    }
    using widest = void(slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot, slot,
                        slot, slot, slot, slot, slot, slot, slot, slot);
    reinterpret_cast<widest*>(function)(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9], at[10],
                                        at[11], at[12], at[13], at[14], at[15], at[16], at[17], at[18], at[19], at[20],
                                        at[21], at[22], at[23]);
}

// Device libraries take only arrays of the runtime's, and no empty ones.
DECUDA_NO_INLINE inline bool try_device(memory& view, routine called, arguments& list) {
    if (view.is_shared) return false;
    read_scalars(view, list);
    return on_queue(view.stream, [&](session& runtime, device_state& device, backend::queue& queue) {
        for (const argument& next : list) {
            if (next.is == argument::role::host) return false;
            if (!next.is_array()) continue;
            const allocation* owner = runtime.state.allocations.find(next.array.start).owner;
            if (next.array.is_empty() || !owner || owner->made == allocation::origin::registered) return false;
        }
        return called.device({called.type, list, runtime, device, queue});
    });
}

DECUDA_NO_INLINE inline std::vector<scratch<char>> spread_constants(memory& view, arguments& list) {
    std::vector<scratch<char>> spread;
    for (auto next = list.begin(); next != list.end(); ++next) {
        if (!next->is_spread) continue;
        const matrix array = next->array;
        const size_t size = size_of(array.type);
        const void* element = view.read({array.start, size});
        char* copies = spread.emplace_back(array.columns * count(size));
        for (count i = 0; i < array.columns; ++i) memcpy(copies + i * size, element, size);
        next[0] = on_host(copies);
        next[1] = 1;
    }
    return spread;
}

DECUDA_NO_INLINE inline void run(memory& view, routine called, arguments list) {
    view.apart([&](memory& own) {
        const auto spread = spread_constants(own, list);
        if (try_device(own, called, list)) return;
        read_scalars(own, list);
        call_fortran(own, called.fortran, list);
    });
}

// For a LAPACK routine whose arguments go on with `work, lwork` after `before`: it is first asked how much it wants.
DECUDA_NO_INLINE inline void run_with_work(memory& view, routine called, const arguments& before,
                                           const arguments& after) {
    const auto with = [&](void* work, count size) {
        arguments list = before;
        list.insert(list.end(), {on_host(work), size});
        list.insert(list.end(), after.begin(), after.end());
        return list;
    };
    complex64 wanted = 0;
    arguments question = with(&wanted, -1);
    memory untouched(view.stream, true);
    call_fortran(untouched, called.fortran, question);
    // A float rounds a large size, perhaps down.
    const count size = count(__real__ value_at(&wanted, called.type) * (1 + 0x1p-22)) + 1;
    run(view, called, with(scratch<char>(size * count(size_of(called.type))), size));
}

inline void (*symbol_for(data_type type, void s(), void d(), void c(), void z()))() {
    return type == CUDA_R_32F ? s : type == CUDA_R_64F ? d : type == CUDA_C_32F ? c : z;
}

// The symbols get names of our own, since the program may declare them too.
#define DECUDA_FORTRAN_NAMED(name, s, d, c, z)                                                         \
    DECUDA_EXPORTED void name##_s() asm(#s "_");                                                       \
    DECUDA_EXPORTED void name##_d() asm(#d "_");                                                       \
    DECUDA_EXPORTED void name##_c() asm(#c "_");                                                       \
    DECUDA_EXPORTED void name##_z() asm(#z "_");                                                       \
    struct name {                                                                                      \
        static auto symbol(data_type type) { return symbol_for(type, name##_s, name##_d, name##_c, name##_z); } \
    };
#define DECUDA_FORTRAN_PAIR(real, complex) DECUDA_FORTRAN_NAMED(complex, s##real, d##real, c##complex, z##complex)
#define DECUDA_FORTRAN(name) DECUDA_FORTRAN_NAMED(name, s##name, d##name, c##name, z##name)

// The Hermitian routines are the symmetric ones for real types.
namespace blas {
DECUDA_FORTRAN(axpy) DECUDA_FORTRAN(copy) DECUDA_FORTRAN(swap) DECUDA_FORTRAN(scal) DECUDA_FORTRAN(rot)
DECUDA_FORTRAN(rotg)
DECUDA_FORTRAN_NAMED(real_scal, sscal, dscal, csscal, zdscal) DECUDA_FORTRAN_NAMED(real_rot, srot, drot, csrot, zdrot)
DECUDA_FORTRAN_NAMED(rotm, srotm, drotm, srotm, drotm) DECUDA_FORTRAN_NAMED(rotmg, srotmg, drotmg, srotmg, drotmg)
DECUDA_FORTRAN_NAMED(nrm2, snrm2, dnrm2, scnrm2, dznrm2) DECUDA_FORTRAN_NAMED(asum, sasum, dasum, scasum, dzasum)
DECUDA_FORTRAN_NAMED(iamax, isamax, idamax, icamax, izamax) DECUDA_FORTRAN_NAMED(iamin, isamin, idamin, icamin, izamin)
DECUDA_FORTRAN_NAMED(dotu, sdot, ddot, sdot, ddot) DECUDA_FORTRAN_NAMED(dotc, sdot, ddot, sdot, ddot)

DECUDA_FORTRAN(gemv) DECUDA_FORTRAN(gbmv) DECUDA_FORTRAN(symv) DECUDA_FORTRAN(syr)
DECUDA_FORTRAN(trmv) DECUDA_FORTRAN(tbmv) DECUDA_FORTRAN(tpmv) DECUDA_FORTRAN(trsv) DECUDA_FORTRAN(tbsv)
DECUDA_FORTRAN(tpsv)
DECUDA_FORTRAN_PAIR(symv, hemv) DECUDA_FORTRAN_PAIR(sbmv, hbmv) DECUDA_FORTRAN_PAIR(spmv, hpmv)
DECUDA_FORTRAN_PAIR(ger, geru) DECUDA_FORTRAN_PAIR(ger, gerc) DECUDA_FORTRAN_PAIR(syr, her)
DECUDA_FORTRAN_PAIR(spr, hpr)
DECUDA_FORTRAN_PAIR(syr2, her2) DECUDA_FORTRAN_PAIR(spr2, hpr2)

DECUDA_FORTRAN(gemm) DECUDA_FORTRAN(symm) DECUDA_FORTRAN(syrk) DECUDA_FORTRAN(syr2k) DECUDA_FORTRAN(trmm)
DECUDA_FORTRAN(trsm)
DECUDA_FORTRAN_PAIR(symm, hemm) DECUDA_FORTRAN_PAIR(syrk, herk) DECUDA_FORTRAN_PAIR(syr2k, her2k)

// Only device libraries have these.
struct only_on_devices {
    static auto symbol(data_type) -> void (*)() { return nullptr; }
};
struct gemm_strided : only_on_devices {};
struct geam : only_on_devices {};
}  // namespace blas

namespace lapack {
DECUDA_FORTRAN(getrf) DECUDA_FORTRAN(getrs) DECUDA_FORTRAN(getri) DECUDA_FORTRAN(geqrf) DECUDA_FORTRAN(gels)
DECUDA_FORTRAN(tpttr) DECUDA_FORTRAN(trttp)
}  // namespace lapack

inline count letter(cublasOperation_t operation) {
    valid(unsigned(operation) <= CUBLAS_OP_C);
    return "NTC"[operation];
}

inline count letter(cublasFillMode_t triangle) {
    valid(unsigned(triangle) <= CUBLAS_FILL_MODE_UPPER);
    return "LU"[triangle];
}

inline count letter(cublasDiagType_t diagonal) {
    valid(unsigned(diagonal) <= CUBLAS_DIAG_UNIT);
    return "NU"[diagonal];
}

inline count letter(cublasSideMode_t side) {
    valid(unsigned(side) <= CUBLAS_SIDE_RIGHT);
    return "LR"[side];
}

// Without pivoting, which LAPACK lacks. Returns the place of the first zero on the diagonal, counted from 1.
inline int factor_without_pivots(memory& view, matrix a) {
    int first_zero = 0;
    for (count k = 0; k < lesser(a.rows, a.columns); ++k) {
        const complex64 pivot = value_at(a.at(k, k), a.type);
        if (pivot == 0) {
            if (!first_zero) first_zero = int(k + 1);
            continue;
        }
        const count below = a.rows - k - 1, beside = a.columns - k - 1;
        run(view, find<blas::scal>(a.type), {below, {1 / pivot, a.type}, on_host(a.at(k + 1, k)), 1});
        run(view, find<blas::geru>(a.type), {below, beside, {scalar(-1), a.type}, on_host(a.at(k + 1, k)), 1,
                                             on_host(a.at(k, k + 1)), a.ld, on_host(a.at(k + 1, k + 1)), a.ld});
    }
    return first_zero;
}

// A copy of the pivots on the host. If there are none, no row was exchanged.
inline scratch<int> pivots_or_none(memory& view, const int* pivots, count size) {
    scratch<int> copy(size);
    const int* given = pivots ? view.read(pivots, size) : nullptr;
    for (count i = 0; i < size; ++i) copy[i] = given ? given[i] : int(i + 1);
    return copy;
}

}  // namespace decuda::DECUDA_HOST::libraries
