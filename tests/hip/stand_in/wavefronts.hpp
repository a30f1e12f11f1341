// How the stand-in runs a kernel: each thread of a block is a fibre, which runs until it must wait.
#pragma once

#include <hip/hip_runtime_api.h>

#include <typeinfo>

extern dim3 threadIdx, blockIdx, blockDim, gridDim;

namespace stand_in {

constexpr int wavefront_size = WAVEFRONT_SIZE;
constexpr int max_threads_per_block = 1024;
constexpr size_t max_shared_bytes = 65536;

struct Lanes {
    int values[wavefront_size];
    int operator[](int lane) const { return values[lane]; }
};

int lane();
// The value of each lane that reached this call together with ours. The others give 0.
Lanes exchange(int value);
// Waits for the threads of the block that have not returned, and sums their values.
int wait_for_block(int value = 0);

// Lets the block's other wavefronts run.
void pause();
[[noreturn]] void end_wavefront();

using Entry = void (*)(const void* thread);

// A program whose code depends on the pass is compiled twice, and its device pass, a shared
// library, announces its kernels. They then run in place of the host pass's.
bool announce(const std::type_info& thread_type, Entry entry);
void run_grid(dim3 grid, dim3 block, size_t shared_bytes, const std::type_info& thread_type, Entry, const void* thread);
hipError_t report(hipError_t error);

template <class Thread>
struct Kernel {
    static void enter(const void* thread) { (*static_cast<const Thread*>(thread))(); }
#ifdef __HIP_DEVICE_COMPILE__
    static inline const bool announced = announce(typeid(Thread), enter);
    static_assert(&announced);  // instantiates it
#endif
};

// Takes the arguments once, on the host, and gives each thread its own copy.
template <class Call>
auto launcher(dim3 grid, dim3 block, size_t shared_bytes, Call call) {
    return [=](auto... arguments) {
        const auto thread = [&] { call(arguments...); };
        run_grid(grid, block, shared_bytes, typeid(thread), Kernel<decltype(thread)>::enter, &thread);
    };
}

}  // namespace stand_in
