// __shared__ variables, in work-group local memory.
#pragma once

#include <sycl/ext/oneapi/work_group_static.hpp>
#include <sycl/sycl.hpp>

#include "item.hpp"

namespace decuda {

// CUDA runs no constructor in shared memory, so bytes stand in for the variable.
template <size_t Size, size_t Alignment>
struct alignas(Alignment) Bytes {
    unsigned char bytes[Size];
};

template <class Storage, class Place>
sycl::ext::oneapi::experimental::work_group_static<Storage> shared_storage;

// Programs read shared arrays through vector types without asking for the alignment that those need.
template <class T>
inline constexpr size_t shared_alignment = sizeof(T) >= 16 && alignof(T) < 16 ? 16 : alignof(T);

// One variable per declaration: every `[] {}` in a source has a type of its own.
template <class T, size_t Alignment = 1, class Place>
T& shared(Place) {
    using Storage = Bytes<sizeof(T), std::max(Alignment, shared_alignment<T>)>;
    return *reinterpret_cast<T*>(&shared_storage<Storage, Place>);
}

template <auto& Variable>
struct Global {
    using type = std::remove_reference_t<decltype(Variable)>;
};

// The same for one declared outside any function.
template <auto& Variable>
auto& shared() { return shared<typename Global<Variable>::type>(Global<Variable>()); }

// The memory that a launch sizes belongs to an accessor, which only the kernel holds. The kernel leaves
// its address here for every `extern __shared__`.
using DynamicChunk = Bytes<128, 128>;
using DynamicAddress = sycl::decorated_local_ptr<DynamicChunk>::pointer;
inline sycl::ext::oneapi::experimental::work_group_static<DynamicAddress> dynamic_shared_address;

inline void publish(const sycl::local_accessor<DynamicChunk>& memory) {
    if (this_item().get_local_linear_id() == 0)
        dynamic_shared_address = memory.get_multi_ptr<sycl::access::decorated::yes>().get();
    item.barrier();
}

template <class T>
T& dynamic_shared() { return *(T*)*&dynamic_shared_address; }

}  // namespace decuda
