#include <cuda_runtime.h>

#ifdef __cplusplus
extern "C"
#endif
/* Adds to a count on the device, and stores that and __CUDA_ARCH__ at `out`. */
__attribute__((visibility("default"))) cudaError_t count(int* out, cudaStream_t stream);
