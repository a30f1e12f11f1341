// __device__, __constant__ and __managed__ variables. The host keeps each as the author wrote it; the
// runtime makes the device's copy, and a device_global tells kernels where that is.
#pragma once

#include "host.hpp"
#include "kernel.hpp"

namespace decuda {

template <class T>
using DeviceAddress =
    sycl::ext::oneapi::experimental::device_global<std::remove_all_extents_t<std::remove_reference_t<T>>*>;

template <auto& Address>
void publish_address(sycl::queue& queue, void* address) { queue.memcpy(Address, &address).wait(); }

template <class T>
std::remove_reference_t<T>& at_address(DeviceAddress<T>& address) {
    return *reinterpret_cast<std::remove_reference_t<T>*>(address.get());
}

// The same for an instance of a variable template, which registers itself wherever it is used. It goes by
// a number, because DPC++ must spell out each device_global and cannot spell such an instance.
template <unsigned long long Number>
DeviceAddress<char> instance_address;

template <auto& Variable, unsigned long long Number>
inline const symbol instance_symbol(__builtin_addressof(Variable), sizeof Variable,
    publish_address<instance_address<Number>>);

template <auto& Variable, unsigned long long Compilation = 0>
auto& on_device() {
    constexpr auto number = hash_of(__builtin_sycl_unique_stable_name(Global<Variable>)) ^ Compilation;
#ifdef __SYCL_DEVICE_ONLY__
    return *reinterpret_cast<typename Global<Variable>::type*>(instance_address<number>.get());
#else
    return (void)&instance_symbol<Variable, number>, Variable;
#endif
}

}  // namespace decuda

// Follows the definition of a variable, and takes its `static` or `inline`.
#define DECUDA_DEVICE_VARIABLE(name)                             \
    decuda::DeviceAddress<decltype(name)> name##_device_address; \
    [[maybe_unused]] static const decuda::symbol name##_symbol(  \
        __builtin_addressof(name), sizeof name, decuda::publish_address<name##_device_address>)

// Follows a declaration that is not a definition.
#define DECUDA_EXTERN_VARIABLE(name) extern decuda::DeviceAddress<decltype(name)> name##_device_address

// These follow a definition or a declaration of `name_initial`. The last declares the `name` that both sides share.
#define DECUDA_MANAGED_VARIABLE(name) decuda::DeviceAddress<decltype(name##_initial)> name##_device_address
#define DECUDA_EXTERN_MANAGED_VARIABLE(name) extern DECUDA_MANAGED_VARIABLE(name)
#define DECUDA_MANAGED_NAME(name) \
    [[maybe_unused]] static auto& name = decuda::managed(name##_initial, decuda::publish_address<name##_device_address>)

// The variable, in code that may run on the device. Only a namespace's variable can be a template argument,
// so a local that is mistaken for one does not compile.
#ifdef __SYCL_DEVICE_ONLY__
#define DECUDA_ON_DEVICE(name) decuda::at_address<typename decuda::Global<name>::type>(name##_device_address)
#define DECUDA_MANAGED(name) decuda::at_address<decltype(name)>(name##_device_address)
#else
#define DECUDA_ON_DEVICE(name) name
#define DECUDA_MANAGED(name) name
#endif
