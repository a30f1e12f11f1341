// Launches from kernels, which HIP lacks. The kernel appends each to a list, and parents.hpp runs them afterwards.
#pragma once

#include <decuda/hip/maths.hpp>
#include <decuda/hip/parents.hpp>
#include <decuda/hip/traps.hpp>

#include <decuda/device/atomics.hpp>

#include <tuple>

#define hipStreamTailLaunch ((hipStream_t)3)
#define hipStreamFireAndForget ((hipStream_t)4)

// Each source has its own, since device code is linked source by source.
static __device__ decuda::LaunchList* decuda_launch_list;

namespace decuda::in_kernel {
namespace {

[[maybe_unused]] const bool is_lent_a_list = Parent::add([](LaunchList* list) {
    return (::hipMemcpyToSymbol)(decuda_launch_list, &list, sizeof list);
});

__device__ inline LaunchList& launch_list() {
    if (!decuda_launch_list) __assert_fail("a kernel that launches others was launched by <<<...>>>", "", 0, "");
    return *decuda_launch_list;
}

using cudaError_t = ::hipError_t;
using cudaEvent_t = ::hipEvent_t;
using cudaMemcpyKind = ::hipMemcpyKind;
using cudaStream_t = ::hipStream_t;
constexpr auto cudaSuccess = ::hipSuccess, cudaErrorInvalidConfiguration = ::hipErrorInvalidConfiguration,
               cudaErrorMemoryAllocation = ::hipErrorOutOfMemory;

#define cudaStreamTailLaunch hipStreamTailLaunch
#define DECUDA_LAUNCH_LIST launch_list()
#include <decuda/device/child_launches.inc>
#undef cudaStreamTailLaunch

template <class T>
__device__ cudaError_t cudaMalloc(T** pointer, size_t bytes) { return cudaMalloc((void**)pointer, bytes); }

__device__ inline cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return cudaStreamCreateWithPriority(stream, flags, 0);
}

__device__ inline const char* cudaGetErrorString(cudaError_t error) {
    return error == cudaSuccess                 ? "no error"
           : error == cudaErrorMemoryAllocation ? "out of memory"
                                                : "invalid configuration argument";
}

// `Launcher` is a lambda without captures, which launches the kernel from the host. The arguments lie end to end.
template <unsigned long Site, class Launcher, class... Arguments>
struct Child {
    // This instantiates the kernel in the device's pass too.
    using Result = decltype(std::declval<Launcher>()(LaunchRecord(), std::declval<Arguments&>()...));

    template <class T>
    struct Bytes {
        alignas(T) char bytes[sizeof(T)];

        explicit Bytes(const char*& next) { std::memcpy(bytes, next, sizeof(T)), next += sizeof(T); }
        T& value() { return reinterpret_cast<T&>(bytes); }
    };

    static void run(const LaunchRecord& record, [[maybe_unused]] const char* next) {
        char empty[sizeof(Launcher)];
        std::tuple<Bytes<Arguments>...> arguments{Bytes<Arguments>(next)...};
        std::apply([&](auto&... each) { reinterpret_cast<Launcher&>(empty)(record, each.value()...); }, arguments);
    }

#ifndef __HIP_DEVICE_COMPILE__
    static inline const bool is_known = Parent::add(Site, run);
#endif
};

template <unsigned long Site, class Launcher, class... Arguments>
__device__ void launch_later(Launcher, const LaunchRecord& record, Arguments... arguments) {
    (void)sizeof(Child<Site, Launcher, Arguments...>);
#ifndef __HIP_DEVICE_COMPILE__
    (void)&Child<Site, Launcher, Arguments...>::is_known;
#endif
    [[maybe_unused]] char* next = append_launch(record, Site, (0 + ... + sizeof(Arguments)));
    ((__builtin_memcpy(next, (const void*)&arguments, sizeof arguments), next += sizeof arguments), ...);
}

}  // namespace
}  // namespace decuda::in_kernel

// As hipLaunchKernelGGL. `number` tells the launches of one function apart.
#define DECUDA_LAUNCH_LATER(number, child, blocks, threads, bytes, stream, ...)                                \
    decuda::in_kernel::launch_later<decuda::hash_of_symbol(__PRETTY_FUNCTION__,                                \
                                                           decuda::hash_of_symbol(__BASE_FILE__ #number))>(    \
        [] __host__(const decuda::LaunchRecord& decuda_record, auto&... decuda_arguments) {                    \
            hipLaunchKernelGGL(child, decuda_record.grid, decuda_record.block, decuda_record.shared_bytes, 0,  \
                               decuda_arguments...);                                                           \
        },                                                                                                     \
        decuda::in_kernel::configured(blocks, threads, bytes, stream), ##__VA_ARGS__)
