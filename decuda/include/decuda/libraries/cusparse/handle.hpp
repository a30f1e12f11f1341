// A handle's settings, and those of the older matrix descriptor.
#pragma once

#include "../core/numbers.hpp"

namespace decuda::DECUDA_HOST::libraries::cusparse {

constexpr cusparseStatus_t statuses[] = {CUSPARSE_STATUS_NOT_INITIALIZED, CUSPARSE_STATUS_INVALID_VALUE,
                                         CUSPARSE_STATUS_NOT_SUPPORTED, CUSPARSE_STATUS_ALLOC_FAILED,
                                         CUSPARSE_STATUS_EXECUTION_FAILED};

using operation = cusparseOperation_t;

struct context {
    cudaStream_t stream = nullptr;
    cusparsePointerMode_t pointer_mode = CUSPARSE_POINTER_MODE_HOST;
};

class handle {
public:
    handle(cusparseHandle_t given) : context_(state_of<context>(given)) {}

    context* operator->() const { return &context_; }
    bool points_to_device() const { return context_.pointer_mode == CUSPARSE_POINTER_MODE_DEVICE; }

    scalar number(const void* pointer, data_type type) const {
        return valid(pointer), scalar(pointer, type, points_to_device());
    }
    result destination(void* pointer, data_type type) const {
        return valid(pointer), result{pointer, type, points_to_device()};
    }

    void submit(step work) const { in_turn(context_.stream, std::move(work)); }
    // For a step that leaves something on the host, or that may refuse.
    void complete(step work) const { in_turn(context_.stream, std::move(work), true); }

private:
    context& context_;
};

template <class State, class Opaque>
State& described(Opaque* descriptor) { return state_of<State>(descriptor, problem::invalid_value); }

// Serves cusparseCreate
inline void create(cusparseHandle_t* created) {
    need_device();
    create_handle(created, context());
}

// Serves cusparseDestroy
inline void destroy(handle destroyed) { delete destroyed.operator->(); }
// Serves cusparseSetStream
inline void set_stream(handle own, cudaStream_t stream) { own->stream = stream; }
// Serves cusparseGetStream
inline void get_stream(handle own, cudaStream_t* stream) { answer(stream) = own->stream; }

// Serves cusparseSetPointerMode
inline void set_pointer_mode(handle own, cusparsePointerMode_t mode) {
    valid(unsigned(mode) <= CUSPARSE_POINTER_MODE_DEVICE);
    own->pointer_mode = mode;
}
// Serves cusparseGetPointerMode
inline void get_pointer_mode(handle own, cusparsePointerMode_t* mode) { answer(mode) = own->pointer_mode; }

// Serves cusparseGetVersion
inline void get_version(cusparseHandle_t, int* version) { answer(version) = CUSPARSE_VERSION; }
// Serves cusparseGetProperty
inline void get_property(libraryPropertyType which, int* value) {
    version_part(which, value, CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR);
}

// Serves cusparseGetErrorName cusparseGetErrorString
inline const char* status_name(cusparseStatus_t status) {
    static const char* const names[] = {"CUSPARSE_STATUS_SUCCESS",
                                        "CUSPARSE_STATUS_NOT_INITIALIZED",
                                        "CUSPARSE_STATUS_ALLOC_FAILED",
                                        "CUSPARSE_STATUS_INVALID_VALUE",
                                        "CUSPARSE_STATUS_ARCH_MISMATCH",
                                        "CUSPARSE_STATUS_MAPPING_ERROR",
                                        "CUSPARSE_STATUS_EXECUTION_FAILED",
                                        "CUSPARSE_STATUS_INTERNAL_ERROR",
                                        "CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED",
                                        "CUSPARSE_STATUS_ZERO_PIVOT",
                                        "CUSPARSE_STATUS_NOT_SUPPORTED",
                                        "CUSPARSE_STATUS_INSUFFICIENT_RESOURCES"};
    return unsigned(status) <= CUSPARSE_STATUS_INSUFFICIENT_RESOURCES ? names[status] : "unrecognized error code";
}

// No routine uses the caller's buffer. Its size is not 0, since programs allocate it and check the pointer.
// Serves cusparseSpMV_bufferSize cusparseSpMM_bufferSize cusparseSDDMM_bufferSize cusparseSpVV_bufferSize
// Serves cusparseSpSV_bufferSize cusparseSpSM_bufferSize cusparseCsr2cscEx2_bufferSize
// Serves cusparseSparseToDense_bufferSize cusparseDenseToSparse_bufferSize
// Serves cusparseXcsrsort_bufferSizeExt cusparseXcscsort_bufferSizeExt cusparseXcoosort_bufferSizeExt
template <class... Arguments>
void buffer_size(handle, Arguments... arguments) { answer((arguments, ...)) = 16; }

// Serves cusparse<SDCZ>csrgeam2_bufferSizeExt cusparse<SDCZ>csrilu02_bufferSize cusparse<SDCZ>csric02_bufferSize
template <class... Arguments>
void typed_buffer_size(data_type, Arguments... arguments) { buffer_size(arguments...); }

// Serves cusparseSpMV_preprocess cusparseSpMM_preprocess cusparseSDDMM_preprocess
template <class... Arguments>
void preprocess(handle, Arguments...) {}

struct properties {
    cusparseMatrixType_t type = CUSPARSE_MATRIX_TYPE_GENERAL;
    cusparseFillMode_t fill = CUSPARSE_FILL_MODE_LOWER;
    cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
    cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
};

inline properties& properties_of(cusparseMatDescr_t descriptor) { return described<properties>(descriptor); }

template <class Setting>
void choose(Setting& setting, Setting value, unsigned highest = 1) {
    valid(unsigned(value) <= highest);
    setting = value;
}

// Serves cusparseCreateMatDescr
inline void create_properties(cusparseMatDescr_t* created) { create_handle(created, properties()); }
// Serves cusparseDestroyMatDescr
inline void destroy_properties(cusparseMatDescr_t own) { delete reinterpret_cast<properties*>(own); }
// Serves cusparseSetMatType
inline void set_type(cusparseMatDescr_t own, cusparseMatrixType_t type) { choose(properties_of(own).type, type, 3); }
// Serves cusparseSetMatFillMode
inline void set_fill(cusparseMatDescr_t own, cusparseFillMode_t fill) { choose(properties_of(own).fill, fill); }
// Serves cusparseSetMatDiagType
inline void set_diagonal(cusparseMatDescr_t own, cusparseDiagType_t kind) { choose(properties_of(own).diagonal, kind); }
// Serves cusparseSetMatIndexBase
inline void set_base(cusparseMatDescr_t own, cusparseIndexBase_t base) { choose(properties_of(own).base, base); }
// Serves cusparseGetMatType
inline cusparseMatrixType_t get_type(cusparseMatDescr_t own) { return properties_of(own).type; }
// Serves cusparseGetMatFillMode
inline cusparseFillMode_t get_fill(cusparseMatDescr_t own) { return properties_of(own).fill; }
// Serves cusparseGetMatDiagType
inline cusparseDiagType_t get_diagonal(cusparseMatDescr_t own) { return properties_of(own).diagonal; }
// Serves cusparseGetMatIndexBase
inline cusparseIndexBase_t get_base(cusparseMatDescr_t own) { return properties_of(own).base; }

}  // namespace decuda::DECUDA_HOST::libraries::cusparse
