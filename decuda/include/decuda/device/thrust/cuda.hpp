// What Thrust needs of CUDA. The source has included its target's runtime, or lowering its prelude.
#pragma once

#include <cstddef>
#include <new>
#include <string>
#include <system_error>

#if defined(__SYCL_DEVICE_ONLY__) || defined(DECUDA_LOWERING)
#define DECUDA_THRUST_ON_DEVICE
#endif

#define THRUST_HOST_SYSTEM_CPP 1
#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#ifndef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#endif

namespace thrust {
namespace system {

using std::error_category, std::error_code, std::system_error;

inline const error_category& cuda_category() {
    static const struct : error_category {
        const char* name() const noexcept override { return "cuda"; }
        std::string message(int code) const override { return cudaGetErrorString(cudaError_t(code)); }
    } category;
    return category;
}

}  // namespace system

using system::cuda_category, system::error_category, system::error_code, system::system_error;

namespace detail {

using Index = std::ptrdiff_t;

inline void require_success(cudaError_t error) {
    if (error == cudaErrorMemoryAllocation) throw std::bad_alloc();
    if (error) throw system_error(int(error), cuda_category());
}

inline void transfer(void* to, const void* from, size_t bytes, cudaStream_t stream = nullptr) {
    if (bytes == 0) return;
    require_success(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream));
    require_success(cudaStreamSynchronize(stream));
}

// T need not have a default constructor, nor one that the host may call.
template <class T>
T fetched(const T* address, cudaStream_t stream = nullptr) {
    alignas(T) unsigned char bytes[sizeof(T)];
    transfer(bytes, address, sizeof(T), stream);
    return reinterpret_cast<T&>(bytes);
}

}  // namespace detail
}  // namespace thrust
