// A handle's settings, and what the dense routines share. They are LAPACK's, on the host.
#pragma once

#include <algorithm>

#include "../core/fortran.hpp"

namespace decuda::DECUDA_HOST::libraries {

namespace lapack {
DECUDA_FORTRAN(potrf) DECUDA_FORTRAN(potrs) DECUDA_FORTRAN(potri) DECUDA_FORTRAN(gesvd)
DECUDA_FORTRAN_PAIR(ormqr, unmqr) DECUDA_FORTRAN_PAIR(orgqr, ungqr)
DECUDA_FORTRAN_PAIR(syevd, heevd) DECUDA_FORTRAN_PAIR(sygvd, hegvd)
}  // namespace lapack

namespace cusolver {

constexpr cusolverStatus_t statuses[] = {CUSOLVER_STATUS_NOT_INITIALIZED, CUSOLVER_STATUS_INVALID_VALUE,
                                         CUSOLVER_STATUS_NOT_SUPPORTED, CUSOLVER_STATUS_ALLOC_FAILED,
                                         CUSOLVER_STATUS_EXECUTION_FAILED};

using triangle = cublasFillMode_t;

struct context {
    cudaStream_t stream = nullptr;
};

class handle {
public:
    handle(cusolverDnHandle_t given) : context_(state_of<context>(given)) {}

    context* operator->() const { return &context_; }

    // Runs work(view, item, LAPACK's info) for each item of a batch, and leaves the infos on the device.
    template <class Work>
    void submit(int* infos, count batch, Work work) const {
        valid(batch >= 0);
        in_turn(context_.stream, [=](memory& whole) {
            int* const out = infos ? whole.update(infos, batch) : nullptr;
            for (count item = 0; item < batch; ++item) {
                int info = 0;
                whole.apart([&](memory& view) { work(view, item, info); });
                if (out) out[item] = info;
            }
        });
    }

    // For a routine whose last argument is the info.
    DECUDA_NO_INLINE void submit(int* info, routine called, arguments list, bool takes_work = false) const {
        check_sizes(list);
        submit(info, 1, [=](memory& view, count, int& own) {
            if (takes_work) return run_with_work(view, called, list, {on_host(&own)});
            arguments whole = list;
            whole.push_back(on_host(&own));
            run(view, called, whole);
        });
    }

private:
    context& context_;
};

inline matrix checked(const void* start, data_type type, count rows, count columns, count ld) {
    valid(is_native(type));
    check_sizes({rows, columns, ld});
    return matrix::checked(start, type, rows, columns, ld);
}

// Serves cusolverDnCreate
inline void create(cusolverDnHandle_t* created) {
    need_device();
    create_handle(created, context());
}

// Serves cusolverDnDestroy
inline void destroy(handle destroyed) { delete destroyed.operator->(); }
// Serves cusolverDnSetStream
inline void set_stream(handle own, cudaStream_t stream) { own->stream = stream; }
// Serves cusolverDnGetStream
inline void get_stream(handle own, cudaStream_t* stream) { answer(stream) = own->stream; }
// Serves cusolverGetVersion
inline void get_version(int* version) { answer(version) = CUSOLVER_VERSION; }
// Serves cusolverGetProperty
inline void get_property(libraryPropertyType which, int* value) {
    version_part(which, value, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR);
}

// These choose among algorithms, or stop one early. Ours always run to full precision.
// Serves cusolverDnCreateParams cusolverDnCreateSyevjInfo cusolverDnCreateGesvdjInfo
template <class Opaque>
void create_settings(Opaque** created) { create_handle(created, char()); }
// Serves cusolverDnDestroyParams cusolverDnDestroySyevjInfo cusolverDnDestroyGesvdjInfo
inline void destroy_settings(void* settings) { delete static_cast<char*>(settings); }
// Serves cusolverDnSetAdvOptions cusolverDnXsyevjSetTolerance cusolverDnXsyevjSetMaxSweeps cusolverDnXsyevjSetSortEig
// Serves cusolverDnXgesvdjSetTolerance cusolverDnXgesvdjSetMaxSweeps cusolverDnXgesvdjSetSortEig
template <class... Values>
void set(void* settings, Values...) { valid(settings); }

// There are no sweeps, and so nothing that they leave off the diagonal.
// Serves cusolverDnXsyevjGetSweeps cusolverDnXsyevjGetResidual cusolverDnXgesvdjGetSweeps cusolverDnXgesvdjGetResidual
template <class T>
void get_progress(handle, void* settings, T* value) { valid(settings), answer(value) = 0; }

// No routine uses the caller's workspace. Its size is not 0, since programs allocate it and check the pointer.
// Serves cusolverDn<SDCZ>getrf_bufferSize cusolverDn<SDCZ>potrf_bufferSize cusolverDn<SDCZ>potri_bufferSize
// Serves cusolverDn<SDCZ>geqrf_bufferSize cusolverDn<SD>ormqr_bufferSize cusolverDn<CZ>unmqr_bufferSize
// Serves cusolverDn<SD>orgqr_bufferSize cusolverDn<CZ>ungqr_bufferSize cusolverDn<SDCZ>gesvd_bufferSize
// Serves cusolverDn<SD>syevd_bufferSize cusolverDn<CZ>heevd_bufferSize
// Serves cusolverDn<SD>sygvd_bufferSize cusolverDn<CZ>hegvd_bufferSize
template <class... Arguments>
void work_size(data_type, handle, Arguments... arguments) { answer((arguments, ...)) = 16; }

// Here the size comes just before the settings.
// Serves cusolverDn<SD>syevj_bufferSize cusolverDn<CZ>heevj_bufferSize cusolverDn<SDCZ>gesvdj_bufferSize
// Serves cusolverDn<SD>syevjBatched_bufferSize cusolverDn<CZ>heevjBatched_bufferSize
// Serves cusolverDn<SDCZ>gesvdjBatched_bufferSize
template <class... Arguments>
void jacobi_work_size(data_type, handle, Arguments... arguments) {
    const auto report = [](auto argument) {
        if constexpr (std::is_same_v<decltype(argument), int*>) answer(argument) = 16;
    };
    (report(arguments), ...);
}

// Serves cusolverDnXgetrf_bufferSize cusolverDnXpotrf_bufferSize cusolverDnXgeqrf_bufferSize
// Serves cusolverDnXsyevd_bufferSize cusolverDnXgesvd_bufferSize
template <class... Arguments>
void work_sizes(handle, Arguments... arguments) {
    const auto report = [](auto argument) {
        if constexpr (std::is_same_v<decltype(argument), size_t*>) answer(argument) = 16;
    };
    (report(arguments), ...);
}

}  // namespace cusolver
}  // namespace decuda::DECUDA_HOST::libraries
