// The runtime API in device code. A launch is appended to a list, and the host runs it once the kernel has finished.
#pragma once

#include <decuda/common/launch_record.hpp>

// Under NDEBUG, <assert.h> leaves it out.
extern "C" __attribute__((noreturn)) void __assert_fail(const char*, const char*, unsigned, const char*) noexcept;

namespace decuda_libc {

using decuda::LaunchList, decuda::LaunchRecord;

// Lowering knows it by the annotation, and has the host read it.
static __device__ __attribute__((annotate("launches"))) LaunchList pending_launches;

inline unsigned long thread_in_grid() {
    const unsigned long block = (1ul * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return block * 1024 + decuda::rank_in_block();
}

inline bool is_valid(dim3 grid, dim3 block) {
    return grid.x - 1 < 0x7fffffffu && grid.y - 1 < 65535 && grid.z - 1 < 65535 && block.z <= 64 &&
           1ul * min(block.x, 2048u) * min(block.y, 2048u) * block.z - 1 < 1024;
}

// Returns where the arguments go.
inline char* append_launch(LaunchRecord record, unsigned long kernel, unsigned argument_bytes) {
    record.kernel = is_valid(record.grid, record.block) ? kernel : LaunchRecord::refused;
    record.size = sizeof record + (argument_bytes + 15) / 16 * 16;
    record.thread = thread_in_grid();
    const unsigned before = atomicAdd(&pending_launches.used, record.size);
    if (before > sizeof pending_launches.records - record.size)
        __assert_fail("there is room for another launch", "", 0, "");
    LaunchRecord* place = (LaunchRecord*)(pending_launches.records + before);
    *place = record;
    if (record.kernel == LaunchRecord::refused)
        decuda::atomic_update(&pending_launches.last_refused, [=](unsigned last) {
            place->previous = last;
            __threadfence();
            return before + 1;
        });
    return (char*)(place + 1);
}

// A thread's last error is its latest launch that was refused. The list is short, and mostly empty.
inline cudaError_t last_error(bool clears) {
    cudaError_t error = cudaSuccess;
    for (unsigned next = pending_launches.last_refused; next;) {
        LaunchRecord* record = (LaunchRecord*)(pending_launches.records + next - 1);
        if (record->thread == thread_in_grid()) {
            error = cudaErrorInvalidConfiguration;
            if (clears) record->thread = ~0ul;
        }
        next = record->previous;
    }
    return error;
}

inline cudaError_t cudaGetLastError() { return last_error(true); }
inline cudaError_t cudaPeekAtLastError() { return last_error(false); }

// What `<<<...>>>` becomes in device code. The name is as long as the text allows.
inline LaunchRecord _K0(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
    return {grid, block, 0, unsigned(shared_bytes), stream == cudaStreamTailLaunch};
}

inline LaunchRecord in_stream(cudaStream_t stream) { return {1, 1, 0, 0, stream == cudaStreamTailLaunch}; }

inline cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind, cudaStream_t stream) {
    *(decuda::CopyArguments*)append_launch(in_stream(stream), LaunchRecord::copy, sizeof(decuda::CopyArguments)) = {
        to, from, bytes};
    return cudaSuccess;
}

inline cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream) {
    *(decuda::CopyArguments*)append_launch(in_stream(stream), LaunchRecord::fill, sizeof(decuda::CopyArguments)) = {
        to, nullptr, bytes, byte};
    return cudaSuccess;
}

inline cudaError_t cudaMalloc(void** pointer, size_t bytes) {
    *pointer = decuda_libc::malloc(bytes);
    return *pointer ? cudaSuccess : cudaErrorMemoryAllocation;
}

inline cudaError_t cudaFree(void* pointer) { return decuda_libc::free(pointer), cudaSuccess; }

// The host runs the launches one at a time and in order, which honours every stream and event.
inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned, int) {
    return *stream = nullptr, cudaSuccess;
}
inline cudaError_t cudaStreamDestroy(cudaStream_t) { return cudaSuccess; }
inline cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned) { return cudaSuccess; }
inline cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) { return *event = nullptr, cudaSuccess; }
inline cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t) { return cudaSuccess; }
inline cudaError_t cudaEventDestroy(cudaEvent_t) { return cudaSuccess; }

}  // namespace decuda_libc

using decuda_libc::_K0;
