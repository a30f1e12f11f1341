// Addresses as integers. One in shared memory is the low half of the pointer, so it keeps its alignment.
#pragma once

#include <stddef.h>

#include "lanes.hpp"

namespace decuda {

// Lies within 2 GB of all shared memory. The analysis takes a pointer made from it to lead into any of that.
struct SharedOrigin {
    int unused;
};

template <class = void>
__device__ char* shared_pointer(unsigned address) {
#ifdef __AMDGCN__
    return (char*)(__attribute__((address_space(3))) char*)size_t(address);
#else
    const size_t origin = (size_t)&block_storage<SharedOrigin>();
    return (char*)(origin + size_t(int(address - unsigned(origin))));
#endif
}

}  // namespace decuda

__device__ inline size_t __cvta_generic_to_shared(const void* pointer) { return unsigned((size_t)pointer); }
__device__ inline size_t __cvta_generic_to_global(const void* pointer) { return (size_t)pointer; }
__device__ inline size_t __cvta_generic_to_constant(const void* pointer) { return (size_t)pointer; }

template <class = void>
__device__ void* __cvta_shared_to_generic(size_t address) { return decuda::shared_pointer(unsigned(address)); }

// The null pointer says that this leads into global memory, where OpenCL could not tell otherwise.
__device__ inline void* __cvta_global_to_generic(size_t address) {
    char* start = nullptr;
    return (void*)((size_t)start + address);
}
__device__ inline void* __cvta_constant_to_generic(size_t address) { return __cvta_global_to_generic(address); }
