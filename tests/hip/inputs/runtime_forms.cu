// Forms of runtime and driver calls that CUDA 13 accepts, and HIP's own declarations do not.
#include <cuda.h>

static_assert(sizeof sqrt(1.0f) == sizeof(float), "the host has the overloads of <math.h> unasked");

__constant__ float weights[4];

template <class T>
__global__ void scale(T* values, const __grid_constant__ T factor) { values[threadIdx.x] *= factor; }

void CUDART_CB on_completion(cudaStream_t, cudaError_t, void*) {}

void memory(cudaStream_t stream) {
    float *pitched, *mapped, host[4] = {};
    size_t pitch;
    cudaMallocPitch(&pitched, &pitch, 64, 4);
    cudaMallocHost(&mapped, 64);
    cudaHostGetDevicePointer(&pitched, mapped, 0);
    cudaMemcpyToSymbolAsync(weights, host, sizeof host);
    cudaMemcpyFromSymbolAsync(host, weights, sizeof host);
    cudaMemPrefetchAsync(mapped, 64, cudaMemLocation{cudaMemLocationTypeHost, 0}, 0, stream);
    cudaMemAdvise(mapped, 64, cudaMemAdviseSetReadMostly, cudaMemLocation{cudaMemLocationTypeDevice, 0});
    cudaStreamAddCallback(stream, on_completion, nullptr, 0);
}

void kernels(void** arguments) {
    cudaFuncAttributes attributes;
    cudaFuncGetAttributes(&attributes, scale<float>);
    cudaFuncSetCacheConfig(&scale<double>, cudaFuncCachePreferShared);
    cudaFuncSetAttribute(scale<int>, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
    cudaLaunchKernel(scale<float>, 1, 32, arguments);
    cudaLaunchCooperativeKernel((void*)scale<float>, 1, 32, arguments);
}

void attributes(cudaStream_t stream, double* values) {
    cudaStreamAttrValue window = {};
    cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, window.accessPolicyWindow.num_bytes);
    cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &window);
    cudaCtxResetPersistingL2Cache();

    cudaLaunchAttribute early;
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    cudaDeviceGetAttribute(&early.val.programmaticStreamSerializationAllowed, cudaDevAttrClusterLaunch, 0);
    const cudaLaunchConfig_t launch = {dim3(1), dim3(32), 0, stream, &early, 1};
    cudaLaunchKernelEx(&launch, scale<double>, values, 2);
}

size_t queries(const void* pointer) {
    struct cudaDeviceProp properties;
    cudaPointerAttributes attributes;
    cudaGetDeviceProperties(&properties, 0);
    if (cudaPointerGetAttributes(&attributes, pointer) == cudaErrorMisalignedAddress) return 0;
    return attributes.type == cudaMemoryTypeHost ? properties.sharedMemPerMultiprocessor : properties.asyncEngineCount;
}

void graphs(cudaGraph_t graph, cudaGraphNode_t* nodes, cudaStream_t stream, cudaEvent_t event) {
    cudaGraphExec_t executable;
    cudaGraphExecUpdateResultInfo update;
    cudaStreamCaptureStatus status;
    cudaGraphAddDependencies(graph, nodes, nodes + 1, nullptr, 1);
    cudaGraphInstantiate(&executable, graph);
    cudaGraphInstantiate(&executable, graph, NULL, NULL, 0);
    cudaGraphExecUpdate(executable, graph, &update);
    cudaStreamGetCaptureInfo(stream, &status);
    cudaStreamWaitEvent(stream, event);
}

bool failed(cudaError_t status) { return status != cudaSuccess; }
bool failed(CUresult status) { return status != CUDA_SUCCESS; }

CUresult driver(CUfunction kernel, void** arguments) {
    CUdevice device;
    CUcontext context;
    CUctxCreateParams parameters = {};
    CUdeviceptr memory;
    CUstream stream;
    cuDeviceGet(&device, 0);
    cuCtxCreate(&context, &parameters, 0, device);
    cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING);
    cuMemAlloc(&memory, 64);
    size_t far = 1 << 20;
    CUdeviceptr fixed = far;
    *(CUdeviceptr*)arguments[0] = 4096;
    cuMemsetD8(fixed, 0, 1);
    cuMemsetD8(memory + 16, 0, 48);
    cuMemGetAddressRange(&memory, nullptr, memory + 1);
    int blocks, threads;
    cuOccupancyMaxPotentialBlockSize(&blocks, &threads, kernel, 0, 0, 0);
    cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, arguments, nullptr);
    return failed(cuMemFree(memory)) ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}
