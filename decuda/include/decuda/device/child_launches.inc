// The runtime API in device code. A launch is appended to DECUDA_LAUNCH_LIST, and the host runs it once the kernel
// has finished. The includer gives the namespace.

using decuda::CopyArguments, decuda::LaunchList, decuda::LaunchRecord;

__device__ inline unsigned long thread_in_grid() {
    const unsigned long block = (1ul * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return block * 1024 + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline bool is_valid(dim3 grid, dim3 block) {
    return grid.x - 1 < 0x7fffffffu && grid.y - 1 < 65535 && grid.z - 1 < 65535 && block.z <= 64 &&
           1ul * min(block.x, 2048u) * min(block.y, 2048u) * block.z - 1 < 1024;
}

// Returns where the arguments go.
__device__ inline char* append_launch(LaunchRecord record, unsigned long kernel, unsigned argument_bytes) {
    record.kernel = is_valid(record.grid, record.block) ? kernel : LaunchRecord::refused;
    record.size = sizeof record + (argument_bytes + 15) / 16 * 16;
    record.thread = thread_in_grid();
    const unsigned before = atomicAdd(&DECUDA_LAUNCH_LIST.used, record.size);
    if (before > sizeof(LaunchList::records) - record.size)
        __assert_fail("there is room for another launch", "", 0, "");
    LaunchRecord* place = (LaunchRecord*)(DECUDA_LAUNCH_LIST.records + before);
    *place = record;
    if (record.kernel == LaunchRecord::refused)
        decuda::atomic_update(&DECUDA_LAUNCH_LIST.last_refused, [=](unsigned last) {
            place->previous = last;
            __threadfence();
            return before + 1;
        });
    return (char*)(place + 1);
}

// A thread's last error is its latest launch that was refused. The list is short, and mostly empty.
__device__ inline cudaError_t last_error(bool clears) {
    cudaError_t error = cudaSuccess;
    for (unsigned next = DECUDA_LAUNCH_LIST.last_refused; next;) {
        LaunchRecord* record = (LaunchRecord*)(DECUDA_LAUNCH_LIST.records + next - 1);
        if (record->thread == thread_in_grid()) {
            error = cudaErrorInvalidConfiguration;
            if (clears) record->thread = ~0ul;
        }
        next = record->previous;
    }
    return error;
}

__device__ inline cudaError_t cudaGetLastError() { return last_error(true); }
__device__ inline cudaError_t cudaPeekAtLastError() { return last_error(false); }

__device__ inline LaunchRecord configured(dim3 grid, dim3 block, size_t shared_bytes, cudaStream_t stream) {
    return {grid, block, 0, unsigned(shared_bytes), stream == cudaStreamTailLaunch, 0, 0, 0};
}

__device__ inline LaunchRecord in_stream(cudaStream_t stream) { return configured(1, 1, 0, stream); }

__device__ inline cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind,
                                              cudaStream_t stream = nullptr) {
    *(CopyArguments*)append_launch(in_stream(stream), LaunchRecord::copy, sizeof(CopyArguments)) = {to, from, bytes, 0};
    return cudaSuccess;
}

__device__ inline cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream = nullptr) {
    *(CopyArguments*)append_launch(in_stream(stream), LaunchRecord::fill, sizeof(CopyArguments)) = {to, 0, bytes, byte};
    return cudaSuccess;
}

__device__ inline cudaError_t cudaMalloc(void** pointer, size_t bytes) {
    *pointer = malloc(bytes);
    return *pointer ? cudaSuccess : cudaErrorMemoryAllocation;
}

__device__ inline cudaError_t cudaFree(void* pointer) { return free(pointer), cudaSuccess; }

// The host runs the launches one at a time and in order, which honours every stream and event.
__device__ inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned, int) {
    return *stream = nullptr, cudaSuccess;
}
__device__ inline cudaError_t cudaStreamDestroy(cudaStream_t) { return cudaSuccess; }
__device__ inline cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) { return cudaSuccess; }
__device__ inline cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) {
    return *event = nullptr, cudaSuccess;
}
__device__ inline cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = nullptr) { return cudaSuccess; }
__device__ inline cudaError_t cudaEventDestroy(cudaEvent_t) { return cudaSuccess; }
