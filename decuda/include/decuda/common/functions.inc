// The functions of CUDA's runtime API that libcudart holds. C reads this at file scope, and C++ in a namespace.

// Errors

DECUDA_API cudaError_t cudaGetLastError(void);
DECUDA_API cudaError_t cudaPeekAtLastError(void);

// Devices

DECUDA_API cudaError_t cudaGetDeviceCount(int* count);
DECUDA_API cudaError_t cudaGetDevice(int* device);
DECUDA_API cudaError_t cudaSetDevice(int device);
DECUDA_API cudaError_t cudaChooseDevice(int* device, const struct cudaDeviceProp* wanted);
DECUDA_API cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp* properties, int device);
DECUDA_API cudaError_t cudaDeviceGetAttribute(int* value, enum cudaDeviceAttr attribute, int device);
DECUDA_API cudaError_t cudaDeviceGetPCIBusId(char* text, int capacity, int device);
DECUDA_API cudaError_t cudaDeviceSynchronize(void);
DECUDA_API cudaError_t cudaDeviceReset(void);
DECUDA_API cudaError_t cudaSetDeviceFlags(unsigned flags);
DECUDA_API cudaError_t cudaGetDeviceFlags(unsigned* flags);
DECUDA_API cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);
DECUDA_API cudaError_t cudaDeviceGetLimit(size_t* value, enum cudaLimit limit);
DECUDA_API cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache preference);
DECUDA_API cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache* preference);
DECUDA_API cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig banks);
DECUDA_API cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig* banks);
DECUDA_API cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer);
DECUDA_API cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags);
DECUDA_API cudaError_t cudaDeviceDisablePeerAccess(int peer);
DECUDA_API cudaError_t cudaDeviceGetP2PAttribute(int* value, enum cudaDeviceP2PAttr attribute, int device, int peer);
DECUDA_API cudaError_t cudaDriverGetVersion(int* version);
DECUDA_API cudaError_t cudaRuntimeGetVersion(int* version);
DECUDA_API cudaError_t cudaProfilerStart(void);
DECUDA_API cudaError_t cudaProfilerStop(void);

// Streams

DECUDA_API cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority);
DECUDA_API cudaError_t cudaStreamDestroy(cudaStream_t stream);
DECUDA_API cudaError_t cudaStreamSynchronize(cudaStream_t stream);
DECUDA_API cudaError_t cudaStreamQuery(cudaStream_t stream);
DECUDA_API cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags DECUDA_DEFAULT(0));
DECUDA_API cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags);
DECUDA_API cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority);
DECUDA_API cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest);
DECUDA_API cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data);
DECUDA_API cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                             unsigned flags);

// Events

DECUDA_API cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
DECUDA_API cudaError_t cudaEventDestroy(cudaEvent_t event);
DECUDA_API cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream DECUDA_DEFAULT(nullptr),
                                                unsigned flags DECUDA_DEFAULT(0));
DECUDA_API cudaError_t cudaEventSynchronize(cudaEvent_t event);
DECUDA_API cudaError_t cudaEventQuery(cudaEvent_t event);
DECUDA_API cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);

// Allocation

DECUDA_API cudaError_t cudaMalloc(void** pointer, size_t bytes);
DECUDA_API cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
DECUDA_API cudaError_t cudaMalloc3D(struct cudaPitchedPtr* pointer, struct cudaExtent extent);
DECUDA_API cudaError_t cudaMallocManaged(void** pointer, size_t bytes,
                                         unsigned flags DECUDA_DEFAULT(cudaMemAttachGlobal));
DECUDA_API cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags);
DECUDA_API cudaError_t cudaFree(void* pointer);
DECUDA_API cudaError_t cudaFreeHost(void* pointer);
DECUDA_API cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags);
DECUDA_API cudaError_t cudaHostUnregister(void* pointer);
DECUDA_API cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags);
DECUDA_API cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer);
DECUDA_API cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes* attributes, const void* pointer);
DECUDA_API cudaError_t cudaMemGetInfo(size_t* available, size_t* total);

// Hints about placement. They check their arguments and change no result.

DECUDA_API cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                            cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, enum cudaMemoryAdvise advice, int device);
DECUDA_API cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes DECUDA_DEFAULT(0),
                                                unsigned flags DECUDA_DEFAULT(cudaMemAttachSingle));
DECUDA_API cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                              const cudaStreamAttrValue* value);
DECUDA_API cudaError_t cudaCtxResetPersistingL2Cache(void);

// Copies and fills

DECUDA_API cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, enum cudaMemcpyKind kind);
DECUDA_API cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, enum cudaMemcpyKind kind,
                                       cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                    size_t height, enum cudaMemcpyKind kind);
DECUDA_API cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                         size_t height, enum cudaMemcpyKind kind,
                                         cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms* copy);
DECUDA_API cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms* copy,
                                         cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes);
DECUDA_API cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t bytes,
                                           cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemset(void* to, int byte, size_t bytes);
DECUDA_API cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height);
DECUDA_API cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                                         cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemset3D(struct cudaPitchedPtr to, int byte, struct cudaExtent extent);
DECUDA_API cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr to, int byte, struct cudaExtent extent,
                                         cudaStream_t stream DECUDA_DEFAULT(nullptr));

// Device variables

DECUDA_API cudaError_t cudaGetSymbolAddress(void** pointer, cudaSymbolArgument symbol);
DECUDA_API cudaError_t cudaGetSymbolSize(size_t* bytes, cudaSymbolArgument symbol);
DECUDA_API cudaError_t cudaMemcpyToSymbol(cudaSymbolArgument symbol, const void* from, size_t bytes,
                                          size_t offset DECUDA_DEFAULT(0),
                                          enum cudaMemcpyKind kind DECUDA_DEFAULT(cudaMemcpyHostToDevice));
DECUDA_API cudaError_t cudaMemcpyToSymbolAsync(cudaSymbolArgument symbol, const void* from, size_t bytes,
                                               size_t offset DECUDA_DEFAULT(0),
                                               enum cudaMemcpyKind kind DECUDA_DEFAULT(cudaMemcpyHostToDevice),
                                               cudaStream_t stream DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaMemcpyFromSymbol(void* to, cudaSymbolArgument symbol, size_t bytes,
                                            size_t offset DECUDA_DEFAULT(0),
                                            enum cudaMemcpyKind kind DECUDA_DEFAULT(cudaMemcpyDeviceToHost));
DECUDA_API cudaError_t cudaMemcpyFromSymbolAsync(void* to, cudaSymbolArgument symbol, size_t bytes,
                                                 size_t offset DECUDA_DEFAULT(0),
                                                 enum cudaMemcpyKind kind DECUDA_DEFAULT(cudaMemcpyDeviceToHost),
                                                 cudaStream_t stream DECUDA_DEFAULT(nullptr));
