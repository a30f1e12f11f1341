// cuBLASLt's descriptors. A program may keep them in memory of its own, so each fits in its opaque type.
#pragma once

#include "handle.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

struct field {
    void* start;
    size_t bytes;

    template <class T>
    field(T& member) : start(&member), bytes(sizeof member) {}
};

struct layout {
    data_type type;
    cublasLtOrder_t order = CUBLASLT_ORDER_COL;
    count rows, columns, ld, stride = 0, plane = 0;
    int batch = 1;
    cublasLtBatchMode_t batch_mode = CUBLASLT_BATCH_MODE_STRIDED;

    layout(data_type of, count height, count width, count pitch) : type(of), rows(height), columns(width), ld(pitch) {}

    field member(cublasLtMatrixLayoutAttribute_t attribute) {
        const field fields[] = {type, order, rows, columns, ld, batch, stride, plane, batch_mode};
        valid(size_t(attribute) < std::size(fields));
        return fields[attribute];
    }
};

struct matmul_options {
    cublasComputeType_t compute;
    data_type scale_type;
    cublasLtPointerMode_t pointer_mode = CUBLASLT_POINTER_MODE_HOST;
    operation transa = CUBLAS_OP_N, transb = CUBLAS_OP_N, transc = CUBLAS_OP_N;
    triangle fill = CUBLAS_FILL_MODE_FULL;
    unsigned epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    void *bias = nullptr, *aux = nullptr;
    count bias_stride = 0, aux_ld = 0, aux_stride = 0, alpha_stride = 0;
    const float *scales[4] = {}, *aux_scale = nullptr, *out_scale = nullptr;  // of A to D
    float *largest = nullptr, *aux_largest = nullptr;
    int aux_type = -1, bias_type = -1, multiprocessors = 0, scale_modes[6] = {};
    char fast_sums = 0;

    matmul_options(cublasComputeType_t arithmetic, data_type factors) : compute(arithmetic), scale_type(factors) {}

    field member(cublasLtMatmulDescAttributes_t attribute) {
        switch (attribute) {
            case CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: return compute;
            case CUBLASLT_MATMUL_DESC_SCALE_TYPE: return scale_type;
            case CUBLASLT_MATMUL_DESC_POINTER_MODE: return pointer_mode;
            case CUBLASLT_MATMUL_DESC_TRANSA: return transa;
            case CUBLASLT_MATMUL_DESC_TRANSB: return transb;
            case CUBLASLT_MATMUL_DESC_TRANSC: return transc;
            case CUBLASLT_MATMUL_DESC_FILL_MODE: return fill;
            case CUBLASLT_MATMUL_DESC_EPILOGUE: return epilogue;
            case CUBLASLT_MATMUL_DESC_BIAS_POINTER: return bias;
            case CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: return bias_stride;
            case CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: return bias_type;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: return aux;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: return aux_ld;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: return aux_stride;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: return aux_type;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: return aux_scale;
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: return aux_largest;
            case CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: return alpha_stride;
            case CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: return multiprocessors;
            case CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: return scales[0];
            case CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: return scales[1];
            case CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: return scales[2];
            case CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: return scales[3];
            case CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: return largest;
            case CUBLASLT_MATMUL_DESC_FAST_ACCUM: return fast_sums;
            case CUBLASLT_MATMUL_DESC_A_SCALE_MODE: return scale_modes[0];
            case CUBLASLT_MATMUL_DESC_B_SCALE_MODE: return scale_modes[1];
            case CUBLASLT_MATMUL_DESC_C_SCALE_MODE: return scale_modes[2];
            case CUBLASLT_MATMUL_DESC_D_SCALE_MODE: return scale_modes[3];
            case CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: return scale_modes[4];
            case CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: return scale_modes[5];
            case CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: return out_scale;
            default: refuse(problem::invalid_value);
        }
    }
};

struct transform_options {
    data_type scale_type;
    cublasLtPointerMode_t pointer_mode = CUBLASLT_POINTER_MODE_HOST;
    operation transa = CUBLAS_OP_N, transb = CUBLAS_OP_N;

    explicit transform_options(data_type factors) : scale_type(factors) {}

    field member(cublasLtMatrixTransformDescAttributes_t attribute) {
        const field fields[] = {scale_type, pointer_mode, transa, transb};
        valid(size_t(attribute) < std::size(fields));
        return fields[attribute];
    }
};

// There is one algorithm, so these are only remembered.
struct preference {
    uint64_t workspace = 0, implementations = ~0ull;
    unsigned search_mode = 0, reductions = CUBLASLT_REDUCTION_SCHEME_MASK, alignments[4] = {256, 256, 256, 256};
    float waves = 0;

    field member(cublasLtMatmulPreferenceAttributes_t attribute) {
        switch (attribute) {
            case CUBLASLT_MATMUL_PREF_SEARCH_MODE: return search_mode;
            case CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: return workspace;
            case CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: return reductions;
            case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: return alignments[0];
            case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: return alignments[1];
            case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: return alignments[2];
            case CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: return alignments[3];
            case CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: return waves;
            case CUBLASLT_MATMUL_PREF_IMPL_MASK: return implementations;
            default: refuse(problem::invalid_value);
        }
    }
};

inline layout& contents(cublasLtMatrixLayout_t opaque) { return state_of<layout>(opaque, problem::invalid_value); }
inline matmul_options& contents(cublasLtMatmulDesc_t opaque) {
    return state_of<matmul_options>(opaque, problem::invalid_value);
}
inline preference& contents(cublasLtMatmulPreference_t opaque) {
    return state_of<preference>(opaque, problem::invalid_value);
}
inline transform_options& contents(cublasLtMatrixTransformDesc_t opaque) {
    return state_of<transform_options>(opaque, problem::invalid_value);
}

// Serves cublasLtMatrixLayoutInit cublasLtMatmulDescInit cublasLtMatmulPreferenceInit cublasLtMatrixTransformDescInit
template <class Opaque, class... Settings>
void initialise(Opaque* opaque, Settings... settings) {
    using Contents = std::remove_reference_t<decltype(contents(opaque))>;
    static_assert(sizeof(Contents) <= sizeof(Opaque));
    new (&contents(opaque)) Contents(settings...);
}

// Serves cublasLtMatrixLayoutCreate cublasLtMatmulDescCreate cublasLtMatmulPreferenceCreate
// Serves cublasLtMatrixTransformDescCreate
template <class Opaque, class... Settings>
void create_descriptor(Opaque** created, Settings... settings) {
    valid(created);
    initialise(*created = new Opaque, settings...);
}

// Serves cublasLtMatrixLayoutDestroy cublasLtMatmulDescDestroy cublasLtMatmulPreferenceDestroy
// Serves cublasLtMatrixTransformDescDestroy
template <class Opaque>
void destroy_descriptor(Opaque* opaque) { delete opaque; }

// Serves cublasLtMatrixLayoutSetAttribute cublasLtMatmulDescSetAttribute cublasLtMatmulPreferenceSetAttribute
// Serves cublasLtMatrixTransformDescSetAttribute
template <class Opaque, class Attribute>
void set_attribute(Opaque* opaque, Attribute attribute, const void* value, size_t bytes) {
    const field found = contents(opaque).member(attribute);
    valid(value && bytes == found.bytes);
    memcpy(found.start, value, bytes);
}

// Serves cublasLtMatrixLayoutGetAttribute cublasLtMatmulDescGetAttribute cublasLtMatmulPreferenceGetAttribute
// Serves cublasLtMatrixTransformDescGetAttribute
template <class Opaque, class Attribute>
void get_attribute(Opaque* opaque, Attribute attribute, void* value, size_t bytes, size_t* written) {
    const field found = contents(opaque).member(attribute);
    valid(bytes ? value && bytes == found.bytes : written != nullptr);
    if (bytes) memcpy(value, found.start, bytes);
    if (written) *written = found.bytes;
}

// A handle of cuBLAS's is one of these too.
// Serves cublasLtCreate
inline void create(cublasLtHandle_t* created) {
    need_device();
    create_handle(created, context());
}

// Serves cublasLtDestroy
inline void destroy_light(cublasLtHandle_t destroyed) { destroy(reinterpret_cast<cublasHandle_t>(destroyed)); }

}  // namespace decuda::DECUDA_HOST::libraries::cublas
