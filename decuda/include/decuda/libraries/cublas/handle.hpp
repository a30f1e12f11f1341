// A handle's settings, and the arguments that depend on them.
//
// A line that starts with "Serves" lists the routines that the next function implements. In those, <SDCZ> stands
// for one of these letters, whose type is then the first argument. scripts/api_tables writes the entry points.
#pragma once

#include "../core/fortran.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

constexpr cublasStatus_t statuses[] = {CUBLAS_STATUS_NOT_INITIALIZED, CUBLAS_STATUS_INVALID_VALUE,
                                       CUBLAS_STATUS_NOT_SUPPORTED, CUBLAS_STATUS_ALLOC_FAILED,
                                       CUBLAS_STATUS_EXECUTION_FAILED};

using operation = cublasOperation_t;
using triangle = cublasFillMode_t;
using diagonal = cublasDiagType_t;
using side = cublasSideMode_t;

struct context {
    cudaStream_t stream = nullptr;
    cublasPointerMode_t pointer_mode = CUBLAS_POINTER_MODE_HOST;
    // These allow what is faster and less exact, and change nothing here.
    cublasAtomicsMode_t atomics = CUBLAS_ATOMICS_NOT_ALLOWED;
    cublasMath_t math = CUBLAS_DEFAULT_MATH;
    int multiprocessors = 0, block_size = 1024;
};

class handle {
public:
    handle(cublasHandle_t given) : context_(state_of<context>(given)) {}
    handle(cublasXtHandle_t given) : context_(state_of<context>(given)), waits_(true) {}

    context* operator->() const { return &context_; }
    bool points_to_device() const { return context_.pointer_mode == CUBLAS_POINTER_MODE_DEVICE; }
    scalar number(const void* pointer, data_type type) const { return {pointer, type, points_to_device()}; }
    argument factor(const void* pointer, data_type type) const { return {number(pointer, type), type}; }

    result destination(void* pointer, data_type type) const {
        valid(pointer);
        return {pointer, type, points_to_device()};
    }

    void submit(step work) const { in_turn(context_.stream, std::move(work), waits_); }

    // For a step that leaves a result, which the host may read once the routine returns.
    void submit_for_result(step work) const { in_turn(context_.stream, std::move(work), !points_to_device()); }

    // Whether there is anything to do.
    DECUDA_NO_INLINE static bool check(const arguments& list) {
        check_sizes(list);
        for (const argument& next : list)
            if (next.is == argument::role::updated && next.array.is_empty()) return false;
        for (const argument& next : list) {
            valid(!next.source.is_missing());
            valid(next.is != argument::role::updated || next.array.start);
        }
        return true;
    }

    DECUDA_NO_INLINE void submit(routine called, arguments list) const {
        if (check(list)) submit([=](memory& view) { run(view, called, list); });
    }

private:
    context& context_;
    bool waits_ = false;
};

// Serves cublasCreate
inline void create(cublasHandle_t* created) {
    need_device();
    create_handle(created, context());
}

// Serves cublasXtCreate
inline void create(cublasXtHandle_t* created) {
    need_device();
    create_handle(created, context());
}

// Serves cublasDestroy cublasXtDestroy
inline void destroy(handle destroyed) {
    delete destroyed.operator->();
    cudaDeviceSynchronize();
}

// Serves cublasSetStream
inline void set_stream(handle blas, cudaStream_t stream) { blas->stream = stream; }
// Serves cublasGetStream
inline void get_stream(handle blas, cudaStream_t* stream) { answer(stream) = blas->stream; }

// Serves cublasSetPointerMode
inline void set_pointer_mode(handle blas, cublasPointerMode_t mode) {
    valid(unsigned(mode) <= CUBLAS_POINTER_MODE_DEVICE);
    blas->pointer_mode = mode;
}
// Serves cublasGetPointerMode
inline void get_pointer_mode(handle blas, cublasPointerMode_t* mode) { answer(mode) = blas->pointer_mode; }

// Serves cublasSetAtomicsMode
inline void set_atomics_mode(handle blas, cublasAtomicsMode_t mode) {
    valid(unsigned(mode) <= CUBLAS_ATOMICS_ALLOWED);
    blas->atomics = mode;
}
// Serves cublasGetAtomicsMode
inline void get_atomics_mode(handle blas, cublasAtomicsMode_t* mode) { answer(mode) = blas->atomics; }

// Serves cublasSetMathMode
inline void set_math_mode(handle blas, cublasMath_t mode) {
    valid(unsigned(mode) < 2 * CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
    blas->math = mode;
}
// Serves cublasGetMathMode
inline void get_math_mode(handle blas, cublasMath_t* mode) { answer(mode) = blas->math; }

// Serves cublasSetSmCountTarget
inline void set_multiprocessors(handle blas, int target) {
    valid(target >= 0);
    blas->multiprocessors = target;
}
// Serves cublasGetSmCountTarget
inline void get_multiprocessors(handle blas, int* target) { answer(target) = blas->multiprocessors; }

// Serves cublasSetWorkspace
inline void set_workspace(handle, void* workspace, size_t) { valid(uintptr_t(workspace) % allocation_alignment == 0); }

// Serves cublasXtDeviceSelect
inline void select_devices(handle, int number, const int* devices) { valid(number > 0 && devices); }
// Serves cublasXtSetBlockDim
inline void set_block_size(handle blas, int size) {
    valid(size > 0);
    blas->block_size = size;
}
// Serves cublasXtGetBlockDim
inline void get_block_size(handle blas, int* size) { answer(size) = blas->block_size; }
// Serves cublasXtSetPinningMemMode
inline void set_pinning(handle, cublasXtPinnedMemMode_t mode) { valid(unsigned(mode) <= CUBLASXT_PINNING_ENABLED); }

// Serves cublasLoggerConfigure
inline void configure_logger(int, int, int, const char*) {}

// Serves cublasGetVersion
inline void get_version(cublasHandle_t, int* version) { answer(version) = CUBLAS_VERSION; }
// Serves cublasGetProperty cublasLtGetProperty
inline void get_property(libraryPropertyType which, int* value) {
    version_part(which, value, CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR);
}
// Serves cublasLtGetVersion
inline size_t version() { return CUBLAS_VERSION; }
// Serves cublasGetCudartVersion cublasLtGetCudartVersion
inline size_t runtime_version() {
    int version = 0;
    cudaRuntimeGetVersion(&version);
    return size_t(version);
}

struct status_text {
    const char *name, *meaning;
};

inline status_text text_of(cublasStatus_t status) {
    switch (status) {
        case CUBLAS_STATUS_SUCCESS: return {"CUBLAS_STATUS_SUCCESS", "success"};
        case CUBLAS_STATUS_NOT_INITIALIZED: return {"CUBLAS_STATUS_NOT_INITIALIZED", "the library was not initialized"};
        case CUBLAS_STATUS_ALLOC_FAILED: return {"CUBLAS_STATUS_ALLOC_FAILED", "there is not enough memory"};
        case CUBLAS_STATUS_INVALID_VALUE: return {"CUBLAS_STATUS_INVALID_VALUE", "an argument has an invalid value"};
        case CUBLAS_STATUS_ARCH_MISMATCH: return {"CUBLAS_STATUS_ARCH_MISMATCH", "the device lacks a feature"};
        case CUBLAS_STATUS_MAPPING_ERROR: return {"CUBLAS_STATUS_MAPPING_ERROR", "device memory could not be reached"};
        case CUBLAS_STATUS_EXECUTION_FAILED: return {"CUBLAS_STATUS_EXECUTION_FAILED", "the routine failed to run"};
        case CUBLAS_STATUS_INTERNAL_ERROR: return {"CUBLAS_STATUS_INTERNAL_ERROR", "an internal operation failed"};
        case CUBLAS_STATUS_NOT_SUPPORTED: return {"CUBLAS_STATUS_NOT_SUPPORTED", "the request is not supported"};
        case CUBLAS_STATUS_LICENSE_ERROR: return {"CUBLAS_STATUS_LICENSE_ERROR", "a license is missing"};
        default: return {"<unknown>", "<unknown>"};
    }
}

// Serves cublasGetStatusName cublasLtGetStatusName
inline const char* status_name(cublasStatus_t status) { return text_of(status).name; }
// Serves cublasGetStatusString cublasLtGetStatusString
inline const char* status_string(cublasStatus_t status) { return text_of(status).meaning; }

}  // namespace decuda::DECUDA_HOST::libraries::cublas
