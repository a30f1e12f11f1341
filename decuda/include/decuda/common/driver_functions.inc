// The driver API's functions, as DECUDA_DRIVER(name, (parameters), what it does in terms of the runtime API).

// Errors and devices

DECUDA_DRIVER(cuGetErrorName, (CUresult error, const char** name), name_error(error, name))
DECUDA_DRIVER(cuGetErrorString, (CUresult error, const char** text), explain_error(error, text))
DECUDA_DRIVER(cuInit, (unsigned flags), api_call([&](session&) { require(flags == 0); }))
DECUDA_DRIVER(cuDriverGetVersion, (int* version), cudaDriverGetVersion(version))
DECUDA_DRIVER(cuDeviceGetCount, (int* count), cudaGetDeviceCount(count))
DECUDA_DRIVER(cuDeviceGet, (CUdevice* device, int number), about(number, [&](auto&) { out(device) = number; }))
DECUDA_DRIVER(cuDeviceGetName, (char* name, int capacity, CUdevice device),
              about(device, [&](auto& known) { snprintf(&out(name), size_t(::max(capacity, 0)), "%s", known.name); }))
DECUDA_DRIVER(cuDeviceGetUuid, (CUuuid* uuid, CUdevice device),
              about(device, [&](auto& known) { out(uuid) = known.uuid; }))
DECUDA_DRIVER(cuDeviceTotalMem, (size_t* bytes, CUdevice device),
              about(device, [&](auto& known) { out(bytes) = known.totalGlobalMem; }))
DECUDA_DRIVER(cuDeviceComputeCapability, (int* major, int* minor, CUdevice device),
              about(device, [&](auto& known) { out(major) = known.major, out(minor) = known.minor; }))
DECUDA_DRIVER(cuDeviceGetAttribute, (int* value, CUdevice_attribute attribute, CUdevice device),
              device_attribute(value, attribute, device))
DECUDA_DRIVER(cuDeviceGetPCIBusId, (char* text, int capacity, CUdevice device),
              cudaDeviceGetPCIBusId(text, capacity, device))
DECUDA_DRIVER(cuDeviceCanAccessPeer, (int* can_access, CUdevice device, CUdevice peer),
              cudaDeviceCanAccessPeer(can_access, device, peer))

// Contexts

DECUDA_DRIVER(cuDevicePrimaryCtxRetain, (CUcontext* context, CUdevice device),
              api_call([&](session& runtime) { out(context) = primary_context(runtime.device(device)); }))
DECUDA_DRIVER(cuDevicePrimaryCtxRelease, (CUdevice device), about(device, [](auto&) {}))
DECUDA_DRIVER(cuDevicePrimaryCtxReset, (CUdevice device), on_device(device, cudaDeviceReset))
DECUDA_DRIVER(cuDevicePrimaryCtxSetFlags, (CUdevice device, unsigned flags),
              on_device(device, [&] { return cudaSetDeviceFlags(flags); }))
DECUDA_DRIVER(cuCtxCreate, (CUcontext* context, unsigned flags, CUdevice device),
              create_context(context, flags, device))
DECUDA_DRIVER(cuCtxDestroy, (CUcontext context), destroy_context(context))
DECUDA_DRIVER(cuCtxPushCurrent, (CUcontext context),
              api_call([&](session& runtime) { push_context(runtime, context); }))
DECUDA_DRIVER(cuCtxPopCurrent, (CUcontext* context), api_call([&](session& runtime) { pop_context(runtime, context); }))
DECUDA_DRIVER(cuCtxSetCurrent, (CUcontext context), set_context(context))
DECUDA_DRIVER(cuCtxGetCurrent, (CUcontext* context),
              api_call([&](session& runtime) { out(context) = current_context(runtime); }))
DECUDA_DRIVER(cuCtxGetDevice, (CUdevice* device), cudaGetDevice(device))
DECUDA_DRIVER(cuCtxGetFlags, (unsigned* flags), cudaGetDeviceFlags(flags))
DECUDA_DRIVER(cuCtxSynchronize, (void), cudaDeviceSynchronize())
DECUDA_DRIVER(cuCtxSetLimit, (CUlimit limit, size_t value), cudaDeviceSetLimit(cudaLimit(limit), value))
DECUDA_DRIVER(cuCtxGetLimit, (size_t* value, CUlimit limit), cudaDeviceGetLimit(value, cudaLimit(limit)))
DECUDA_DRIVER(cuCtxGetStreamPriorityRange, (int* least, int* greatest),
              cudaDeviceGetStreamPriorityRange(least, greatest))

// Allocation

DECUDA_DRIVER(cuMemAlloc, (CUdeviceptr* pointer, size_t bytes),
              into(pointer, [&](void** made) { return bytes ? cudaMalloc(made, bytes) : cudaErrorInvalidValue; }))
DECUDA_DRIVER(cuMemAllocPitch,
              (CUdeviceptr* pointer, size_t* pitch, size_t width, size_t height, unsigned element_bytes),
              into(pointer,
                   [&](void** made) { return (void)element_bytes, cudaMallocPitch(made, pitch, width, height); }))
DECUDA_DRIVER(cuMemAllocManaged, (CUdeviceptr* pointer, size_t bytes, unsigned flags),
              into(pointer, [&](void** made) { return cudaMallocManaged(made, bytes, flags); }))
DECUDA_DRIVER(cuMemAllocAsync, (CUdeviceptr* pointer, size_t bytes, CUstream stream),
              into(pointer, [&](void** made) { return cudaMallocAsync(made, bytes, stream); }))
DECUDA_DRIVER(cuMemAllocHost, (void** pointer, size_t bytes), cudaMallocHost(pointer, bytes))
DECUDA_DRIVER(cuMemHostAlloc, (void** pointer, size_t bytes, unsigned flags), cudaHostAlloc(pointer, bytes, flags))
DECUDA_DRIVER(cuMemHostRegister, (void* pointer, size_t bytes, unsigned flags), cudaHostRegister(pointer, bytes, flags))
DECUDA_DRIVER(cuMemHostUnregister, (void* pointer), cudaHostUnregister(pointer))
DECUDA_DRIVER(cuMemHostGetDevicePointer, (CUdeviceptr* pointer, void* on_host, unsigned flags),
              into(pointer, [&](void** found) { return cudaHostGetDevicePointer(found, on_host, flags); }))
DECUDA_DRIVER(cuMemHostGetFlags, (unsigned* flags, void* pointer), cudaHostGetFlags(flags, pointer))
DECUDA_DRIVER(cuMemFree, (CUdeviceptr pointer), cudaFree((void*)pointer))
DECUDA_DRIVER(cuMemFreeAsync, (CUdeviceptr pointer, CUstream stream), cudaFreeAsync((void*)pointer, stream))
DECUDA_DRIVER(cuMemFreeHost, (void* pointer), cudaFreeHost(pointer))
DECUDA_DRIVER(cuMemGetInfo, (size_t* available, size_t* total), cudaMemGetInfo(available, total))
DECUDA_DRIVER(cuMemGetAddressRange, (CUdeviceptr* base, size_t* bytes, CUdeviceptr pointer),
              address_range(base, bytes, pointer))
DECUDA_DRIVER(cuMemPrefetchAsync, (CUdeviceptr pointer, size_t bytes, CUdevice device, CUstream stream),
              cudaMemPrefetchAsync((void*)pointer, bytes, device, stream))
DECUDA_DRIVER(cuPointerGetAttribute, (void* value, CUpointer_attribute attribute, CUdeviceptr pointer),
              pointer_attribute(value, attribute, pointer))

// Copies and fills

#define DECUDA_COPY(name, To, From, kind)                                                                       \
    DECUDA_DRIVER(name, (To to, From from, size_t bytes), cudaMemcpy((void*)to, (const void*)from, bytes, kind)) \
    DECUDA_DRIVER(name##Async, (To to, From from, size_t bytes, CUstream stream),                               \
                  cudaMemcpyAsync((void*)to, (const void*)from, bytes, kind, stream))

DECUDA_COPY(cuMemcpy, CUdeviceptr, CUdeviceptr, cudaMemcpyDefault)
DECUDA_COPY(cuMemcpyHtoD, CUdeviceptr, const void*, cudaMemcpyHostToDevice)
DECUDA_COPY(cuMemcpyDtoH, void*, CUdeviceptr, cudaMemcpyDeviceToHost)
DECUDA_COPY(cuMemcpyDtoD, CUdeviceptr, CUdeviceptr, cudaMemcpyDeviceToDevice)
DECUDA_DRIVER(cuMemcpy2D, (const CUDA_MEMCPY2D* copy), copy_rectangle(copy, blocking))
DECUDA_DRIVER(cuMemcpy2DUnaligned, (const CUDA_MEMCPY2D* copy), copy_rectangle(copy, blocking))
DECUDA_DRIVER(cuMemcpy2DAsync, (const CUDA_MEMCPY2D* copy, CUstream stream), copy_rectangle(copy, {stream, true}))

#define DECUDA_FILL(bits, T)                                                                               \
    DECUDA_DRIVER(cuMemsetD##bits, (CUdeviceptr to, T value, size_t count),                                \
                  fill_with(value, to, 0, count, 1, blocking))                                             \
    DECUDA_DRIVER(cuMemsetD##bits##Async, (CUdeviceptr to, T value, size_t count, CUstream stream),        \
                  fill_with(value, to, 0, count, 1, {stream, true}))                                       \
    DECUDA_DRIVER(cuMemsetD2D##bits, (CUdeviceptr to, size_t pitch, T value, size_t width, size_t height), \
                  fill_with(value, to, pitch, width, height, blocking))                                    \
    DECUDA_DRIVER(cuMemsetD2D##bits##Async,                                                                \
                  (CUdeviceptr to, size_t pitch, T value, size_t width, size_t height, CUstream stream),   \
                  fill_with(value, to, pitch, width, height, {stream, true}))

DECUDA_FILL(8, unsigned char)
DECUDA_FILL(16, unsigned short)
DECUDA_FILL(32, unsigned)

#undef DECUDA_FILL
#undef DECUDA_COPY

// Streams and events

DECUDA_DRIVER(cuStreamCreate, (CUstream* stream, unsigned flags), cudaStreamCreateWithFlags(stream, flags))
DECUDA_DRIVER(cuStreamCreateWithPriority, (CUstream* stream, unsigned flags, int priority),
              cudaStreamCreateWithPriority(stream, flags, priority))
DECUDA_DRIVER(cuStreamDestroy, (CUstream stream), cudaStreamDestroy(stream))
DECUDA_DRIVER(cuStreamSynchronize, (CUstream stream), cudaStreamSynchronize(stream))
DECUDA_DRIVER(cuStreamQuery, (CUstream stream), cudaStreamQuery(stream))
DECUDA_DRIVER(cuStreamGetFlags, (CUstream stream, unsigned* flags), cudaStreamGetFlags(stream, flags))
DECUDA_DRIVER(cuStreamGetPriority, (CUstream stream, int* priority), cudaStreamGetPriority(stream, priority))
DECUDA_DRIVER(cuStreamWaitEvent, (CUstream stream, CUevent event, unsigned flags),
              cudaStreamWaitEvent(stream, event, flags))
DECUDA_DRIVER(cuLaunchHostFunc, (CUstream stream, CUhostFn function, void* data),
              cudaLaunchHostFunc(stream, function, data))
DECUDA_DRIVER(cuEventCreate, (CUevent* event, unsigned flags), cudaEventCreateWithFlags(event, flags))
DECUDA_DRIVER(cuEventDestroy, (CUevent event), cudaEventDestroy(event))
DECUDA_DRIVER(cuEventRecord, (CUevent event, CUstream stream), cudaEventRecord(event, stream))
DECUDA_DRIVER(cuEventSynchronize, (CUevent event), cudaEventSynchronize(event))
DECUDA_DRIVER(cuEventQuery, (CUevent event), cudaEventQuery(event))
DECUDA_DRIVER(cuEventElapsedTime, (float* milliseconds, CUevent start, CUevent end),
              cudaEventElapsedTime(milliseconds, start, end))
