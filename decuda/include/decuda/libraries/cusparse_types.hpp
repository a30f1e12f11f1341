// Written by scripts/api_tables: a library's types and constants, without its functions.
#pragma once

#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(DECUDA_TARGET_HIP)
#include "../device/complex.hpp"
#include "../device/bf16.hpp"
#endif

typedef struct cusparseContext* cusparseHandle_t;
typedef struct cusparseMatDescr* cusparseMatDescr_t;
typedef struct bsrsv2Info* bsrsv2Info_t;
typedef struct bsrsm2Info* bsrsm2Info_t;
typedef struct csric02Info* csric02Info_t;
typedef struct bsric02Info* bsric02Info_t;
typedef struct csrilu02Info* csrilu02Info_t;
typedef struct bsrilu02Info* bsrilu02Info_t;
typedef struct csru2csrInfo* csru2csrInfo_t;
typedef struct cusparseColorInfo* cusparseColorInfo_t;
typedef struct pruneInfo* pruneInfo_t;
typedef enum cusparseStatus_t {
    CUSPARSE_STATUS_SUCCESS = 0, CUSPARSE_STATUS_NOT_INITIALIZED = 1, CUSPARSE_STATUS_ALLOC_FAILED = 2,
    CUSPARSE_STATUS_INVALID_VALUE = 3, CUSPARSE_STATUS_ARCH_MISMATCH = 4, CUSPARSE_STATUS_MAPPING_ERROR = 5,
    CUSPARSE_STATUS_EXECUTION_FAILED = 6, CUSPARSE_STATUS_INTERNAL_ERROR = 7,
    CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8, CUSPARSE_STATUS_ZERO_PIVOT = 9, CUSPARSE_STATUS_NOT_SUPPORTED = 10,
    CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} cusparseStatus_t;
typedef enum cusparsePointerMode_t {
    CUSPARSE_POINTER_MODE_HOST = 0, CUSPARSE_POINTER_MODE_DEVICE = 1
} cusparsePointerMode_t;
typedef enum cusparseAction_t {
    CUSPARSE_ACTION_SYMBOLIC = 0, CUSPARSE_ACTION_NUMERIC = 1
} cusparseAction_t;
typedef enum cusparseMatrixType_t {
    CUSPARSE_MATRIX_TYPE_GENERAL = 0, CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1, CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
    CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} cusparseMatrixType_t;
typedef enum cusparseFillMode_t {
    CUSPARSE_FILL_MODE_LOWER = 0, CUSPARSE_FILL_MODE_UPPER = 1
} cusparseFillMode_t;
typedef enum cusparseDiagType_t {
    CUSPARSE_DIAG_TYPE_NON_UNIT = 0, CUSPARSE_DIAG_TYPE_UNIT = 1
} cusparseDiagType_t;
typedef enum cusparseIndexBase_t {
    CUSPARSE_INDEX_BASE_ZERO = 0, CUSPARSE_INDEX_BASE_ONE = 1
} cusparseIndexBase_t;
typedef enum cusparseOperation_t {
    CUSPARSE_OPERATION_NON_TRANSPOSE = 0, CUSPARSE_OPERATION_TRANSPOSE = 1, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} cusparseOperation_t;
typedef enum cusparseDirection_t {
    CUSPARSE_DIRECTION_ROW = 0, CUSPARSE_DIRECTION_COLUMN = 1
} cusparseDirection_t;
typedef enum cusparseSolvePolicy_t {
    CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0, CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} cusparseSolvePolicy_t;
typedef enum cusparseColorAlg_t {
    CUSPARSE_COLOR_ALG0 = 0, CUSPARSE_COLOR_ALG1 = 1
} cusparseColorAlg_t;
typedef enum cusparseCsr2CscAlg_t {
    CUSPARSE_CSR2CSC_ALG_DEFAULT = 1, CUSPARSE_CSR2CSC_ALG1 = 1
} cusparseCsr2CscAlg_t;
typedef enum cusparseFormat_t {
    CUSPARSE_FORMAT_CSR = 1, CUSPARSE_FORMAT_CSC = 2, CUSPARSE_FORMAT_COO = 3, CUSPARSE_FORMAT_BLOCKED_ELL = 5,
    CUSPARSE_FORMAT_BSR = 6, CUSPARSE_FORMAT_SLICED_ELLPACK = 7
} cusparseFormat_t;
typedef enum cusparseOrder_t {
    CUSPARSE_ORDER_COL = 1, CUSPARSE_ORDER_ROW = 2
} cusparseOrder_t;
typedef enum cusparseIndexType_t {
    CUSPARSE_INDEX_16U = 1, CUSPARSE_INDEX_32I = 2, CUSPARSE_INDEX_64I = 3
} cusparseIndexType_t;
typedef struct cusparseSpVecDescr* cusparseSpVecDescr_t;
typedef struct cusparseDnVecDescr* cusparseDnVecDescr_t;
typedef struct cusparseSpMatDescr* cusparseSpMatDescr_t;
typedef struct cusparseDnMatDescr* cusparseDnMatDescr_t;
typedef const struct cusparseSpVecDescr* cusparseConstSpVecDescr_t;
typedef const struct cusparseDnVecDescr* cusparseConstDnVecDescr_t;
typedef const struct cusparseSpMatDescr* cusparseConstSpMatDescr_t;
typedef const struct cusparseDnMatDescr* cusparseConstDnMatDescr_t;
typedef enum cusparseSpMatAttribute_t {
    CUSPARSE_SPMAT_FILL_MODE = 0, CUSPARSE_SPMAT_DIAG_TYPE = 1
} cusparseSpMatAttribute_t;
typedef enum cusparseSparseToDenseAlg_t {
    CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} cusparseSparseToDenseAlg_t;
typedef enum cusparseDenseToSparseAlg_t {
    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} cusparseDenseToSparseAlg_t;
typedef enum cusparseSpMVAlg_t {
    CUSPARSE_SPMV_ALG_DEFAULT = 0, CUSPARSE_SPMV_CSR_ALG1 = 2, CUSPARSE_SPMV_CSR_ALG2 = 3, CUSPARSE_SPMV_COO_ALG1 = 1,
    CUSPARSE_SPMV_COO_ALG2 = 4, CUSPARSE_SPMV_SELL_ALG1 = 5, CUSPARSE_SPMV_BSR_ALG1 = 6
} cusparseSpMVAlg_t;
typedef enum cusparseSpSVAlg_t {
    CUSPARSE_SPSV_ALG_DEFAULT = 0
} cusparseSpSVAlg_t;
typedef enum cusparseSpSVUpdate_t {
    CUSPARSE_SPSV_UPDATE_GENERAL = 0, CUSPARSE_SPSV_UPDATE_DIAGONAL = 1
} cusparseSpSVUpdate_t;
typedef struct cusparseSpSVDescr* cusparseSpSVDescr_t;
typedef enum cusparseSpSMAlg_t {
    CUSPARSE_SPSM_ALG_DEFAULT = 0
} cusparseSpSMAlg_t;
typedef enum cusparseSpSMUpdate_t {
    CUSPARSE_SPSM_UPDATE_GENERAL = 0, CUSPARSE_SPSM_UPDATE_DIAGONAL = 1
} cusparseSpSMUpdate_t;
typedef struct cusparseSpSMDescr* cusparseSpSMDescr_t;
typedef enum cusparseSpMMAlg_t {
    CUSPARSE_SPMM_ALG_DEFAULT = 0, CUSPARSE_SPMM_COO_ALG1 = 1, CUSPARSE_SPMM_COO_ALG2 = 2, CUSPARSE_SPMM_COO_ALG3 = 3,
    CUSPARSE_SPMM_COO_ALG4 = 5, CUSPARSE_SPMM_CSR_ALG1 = 4, CUSPARSE_SPMM_CSR_ALG2 = 6, CUSPARSE_SPMM_CSR_ALG3 = 12,
    CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13, CUSPARSE_SPMM_BSR_ALG1 = 14
} cusparseSpMMAlg_t;
typedef enum cusparseSpGEMMAlg_t {
    CUSPARSE_SPGEMM_DEFAULT = 0, CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1, CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
    CUSPARSE_SPGEMM_ALG1 = 3, CUSPARSE_SPGEMM_ALG2 = 4, CUSPARSE_SPGEMM_ALG3 = 5
} cusparseSpGEMMAlg_t;
typedef struct cusparseSpGEMMDescr* cusparseSpGEMMDescr_t;
typedef enum cusparseSDDMMAlg_t {
    CUSPARSE_SDDMM_ALG_DEFAULT = 0
} cusparseSDDMMAlg_t;
typedef struct cusparseSpMMOpPlan* cusparseSpMMOpPlan_t;
typedef enum cusparseSpMMOpAlg_t {
    CUSPARSE_SPMM_OP_ALG_DEFAULT = 0
} cusparseSpMMOpAlg_t;

// Where ROCm's library is not installed.
#ifdef DECUDA_TARGET_HIP
#define HIPSPARSE_ACTION_NUMERIC CUSPARSE_ACTION_NUMERIC
#define HIPSPARSE_ACTION_SYMBOLIC CUSPARSE_ACTION_SYMBOLIC
#define HIPSPARSE_CSR2CSC_ALG1 CUSPARSE_CSR2CSC_ALG1
#define HIPSPARSE_CSR2CSC_ALG_DEFAULT CUSPARSE_CSR2CSC_ALG_DEFAULT
#define HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT CUSPARSE_DENSETOSPARSE_ALG_DEFAULT
#define HIPSPARSE_DIAG_TYPE_NON_UNIT CUSPARSE_DIAG_TYPE_NON_UNIT
#define HIPSPARSE_DIAG_TYPE_UNIT CUSPARSE_DIAG_TYPE_UNIT
#define HIPSPARSE_DIRECTION_COLUMN CUSPARSE_DIRECTION_COLUMN
#define HIPSPARSE_DIRECTION_ROW CUSPARSE_DIRECTION_ROW
#define HIPSPARSE_FILL_MODE_LOWER CUSPARSE_FILL_MODE_LOWER
#define HIPSPARSE_FILL_MODE_UPPER CUSPARSE_FILL_MODE_UPPER
#define HIPSPARSE_FORMAT_BLOCKED_ELL CUSPARSE_FORMAT_BLOCKED_ELL
#define HIPSPARSE_FORMAT_COO CUSPARSE_FORMAT_COO
#define HIPSPARSE_FORMAT_CSC CUSPARSE_FORMAT_CSC
#define HIPSPARSE_FORMAT_CSR CUSPARSE_FORMAT_CSR
#define HIPSPARSE_INDEX_16U CUSPARSE_INDEX_16U
#define HIPSPARSE_INDEX_32I CUSPARSE_INDEX_32I
#define HIPSPARSE_INDEX_64I CUSPARSE_INDEX_64I
#define HIPSPARSE_INDEX_BASE_ONE CUSPARSE_INDEX_BASE_ONE
#define HIPSPARSE_INDEX_BASE_ZERO CUSPARSE_INDEX_BASE_ZERO
#define HIPSPARSE_MATRIX_TYPE_GENERAL CUSPARSE_MATRIX_TYPE_GENERAL
#define HIPSPARSE_MATRIX_TYPE_HERMITIAN CUSPARSE_MATRIX_TYPE_HERMITIAN
#define HIPSPARSE_MATRIX_TYPE_SYMMETRIC CUSPARSE_MATRIX_TYPE_SYMMETRIC
#define HIPSPARSE_MATRIX_TYPE_TRIANGULAR CUSPARSE_MATRIX_TYPE_TRIANGULAR
#define HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE
#define HIPSPARSE_OPERATION_NON_TRANSPOSE CUSPARSE_OPERATION_NON_TRANSPOSE
#define HIPSPARSE_OPERATION_TRANSPOSE CUSPARSE_OPERATION_TRANSPOSE
#define HIPSPARSE_ORDER_COL CUSPARSE_ORDER_COL
#define HIPSPARSE_ORDER_ROW CUSPARSE_ORDER_ROW
#define HIPSPARSE_POINTER_MODE_DEVICE CUSPARSE_POINTER_MODE_DEVICE
#define HIPSPARSE_POINTER_MODE_HOST CUSPARSE_POINTER_MODE_HOST
#define HIPSPARSE_SDDMM_ALG_DEFAULT CUSPARSE_SDDMM_ALG_DEFAULT
#define HIPSPARSE_SOLVE_POLICY_NO_LEVEL CUSPARSE_SOLVE_POLICY_NO_LEVEL
#define HIPSPARSE_SOLVE_POLICY_USE_LEVEL CUSPARSE_SOLVE_POLICY_USE_LEVEL
#define HIPSPARSE_SPARSETODENSE_ALG_DEFAULT CUSPARSE_SPARSETODENSE_ALG_DEFAULT
#define HIPSPARSE_SPGEMM_ALG1 CUSPARSE_SPGEMM_ALG1
#define HIPSPARSE_SPGEMM_ALG2 CUSPARSE_SPGEMM_ALG2
#define HIPSPARSE_SPGEMM_ALG3 CUSPARSE_SPGEMM_ALG3
#define HIPSPARSE_SPGEMM_DEFAULT CUSPARSE_SPGEMM_DEFAULT
#define HIPSPARSE_SPMAT_DIAG_TYPE CUSPARSE_SPMAT_DIAG_TYPE
#define HIPSPARSE_SPMAT_FILL_MODE CUSPARSE_SPMAT_FILL_MODE
#define HIPSPARSE_SPMM_ALG_DEFAULT CUSPARSE_SPMM_ALG_DEFAULT
#define HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 CUSPARSE_SPMM_BLOCKED_ELL_ALG1
#define HIPSPARSE_SPMM_COO_ALG1 CUSPARSE_SPMM_COO_ALG1
#define HIPSPARSE_SPMM_COO_ALG2 CUSPARSE_SPMM_COO_ALG2
#define HIPSPARSE_SPMM_COO_ALG3 CUSPARSE_SPMM_COO_ALG3
#define HIPSPARSE_SPMM_COO_ALG4 CUSPARSE_SPMM_COO_ALG4
#define HIPSPARSE_SPMM_CSR_ALG1 CUSPARSE_SPMM_CSR_ALG1
#define HIPSPARSE_SPMM_CSR_ALG2 CUSPARSE_SPMM_CSR_ALG2
#define HIPSPARSE_SPMM_CSR_ALG3 CUSPARSE_SPMM_CSR_ALG3
#define HIPSPARSE_SPMV_ALG_DEFAULT CUSPARSE_SPMV_ALG_DEFAULT
#define HIPSPARSE_SPMV_COO_ALG1 CUSPARSE_SPMV_COO_ALG1
#define HIPSPARSE_SPMV_COO_ALG2 CUSPARSE_SPMV_COO_ALG2
#define HIPSPARSE_SPMV_CSR_ALG1 CUSPARSE_SPMV_CSR_ALG1
#define HIPSPARSE_SPMV_CSR_ALG2 CUSPARSE_SPMV_CSR_ALG2
#define HIPSPARSE_SPSM_ALG_DEFAULT CUSPARSE_SPSM_ALG_DEFAULT
#define HIPSPARSE_SPSV_ALG_DEFAULT CUSPARSE_SPSV_ALG_DEFAULT
#define HIPSPARSE_STATUS_ALLOC_FAILED CUSPARSE_STATUS_ALLOC_FAILED
#define HIPSPARSE_STATUS_ARCH_MISMATCH CUSPARSE_STATUS_ARCH_MISMATCH
#define HIPSPARSE_STATUS_EXECUTION_FAILED CUSPARSE_STATUS_EXECUTION_FAILED
#define HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES CUSPARSE_STATUS_INSUFFICIENT_RESOURCES
#define HIPSPARSE_STATUS_INTERNAL_ERROR CUSPARSE_STATUS_INTERNAL_ERROR
#define HIPSPARSE_STATUS_INVALID_VALUE CUSPARSE_STATUS_INVALID_VALUE
#define HIPSPARSE_STATUS_MAPPING_ERROR CUSPARSE_STATUS_MAPPING_ERROR
#define HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
#define HIPSPARSE_STATUS_NOT_INITIALIZED CUSPARSE_STATUS_NOT_INITIALIZED
#define HIPSPARSE_STATUS_NOT_SUPPORTED CUSPARSE_STATUS_NOT_SUPPORTED
#define HIPSPARSE_STATUS_SUCCESS CUSPARSE_STATUS_SUCCESS
#define HIPSPARSE_STATUS_ZERO_PIVOT CUSPARSE_STATUS_ZERO_PIVOT
#define hipsparseAction_t cusparseAction_t
#define hipsparseColorInfo_t cusparseColorInfo_t
#define hipsparseConstDnMatDescr_t cusparseConstDnMatDescr_t
#define hipsparseConstDnVecDescr_t cusparseConstDnVecDescr_t
#define hipsparseConstSpMatDescr_t cusparseConstSpMatDescr_t
#define hipsparseConstSpVecDescr_t cusparseConstSpVecDescr_t
#define hipsparseCsr2CscAlg_t cusparseCsr2CscAlg_t
#define hipsparseDenseToSparseAlg_t cusparseDenseToSparseAlg_t
#define hipsparseDiagType_t cusparseDiagType_t
#define hipsparseDirection_t cusparseDirection_t
#define hipsparseDnMatDescr_t cusparseDnMatDescr_t
#define hipsparseDnVecDescr_t cusparseDnVecDescr_t
#define hipsparseFillMode_t cusparseFillMode_t
#define hipsparseFormat_t cusparseFormat_t
#define hipsparseHandle_t cusparseHandle_t
#define hipsparseIndexBase_t cusparseIndexBase_t
#define hipsparseIndexType_t cusparseIndexType_t
#define hipsparseMatDescr_t cusparseMatDescr_t
#define hipsparseMatrixType_t cusparseMatrixType_t
#define hipsparseOperation_t cusparseOperation_t
#define hipsparseOrder_t cusparseOrder_t
#define hipsparsePointerMode_t cusparsePointerMode_t
#define hipsparseSDDMMAlg_t cusparseSDDMMAlg_t
#define hipsparseSolvePolicy_t cusparseSolvePolicy_t
#define hipsparseSpGEMMAlg_t cusparseSpGEMMAlg_t
#define hipsparseSpGEMMDescr_t cusparseSpGEMMDescr_t
#define hipsparseSpMMAlg_t cusparseSpMMAlg_t
#define hipsparseSpMVAlg_t cusparseSpMVAlg_t
#define hipsparseSpMatAttribute_t cusparseSpMatAttribute_t
#define hipsparseSpMatDescr_t cusparseSpMatDescr_t
#define hipsparseSpSMAlg_t cusparseSpSMAlg_t
#define hipsparseSpSMDescr_t cusparseSpSMDescr_t
#define hipsparseSpSVAlg_t cusparseSpSVAlg_t
#define hipsparseSpSVDescr_t cusparseSpSVDescr_t
#define hipsparseSpVecDescr_t cusparseSpVecDescr_t
#define hipsparseSparseToDenseAlg_t cusparseSparseToDenseAlg_t
#define hipsparseStatus_t cusparseStatus_t
#endif
