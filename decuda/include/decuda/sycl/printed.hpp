// Kernels that needed repair. Each is printed at the end of its file as a function of plain values, and its
// old body is a stub that finds it.
#pragma once

#include "host.hpp"
#include "kernel.hpp"

namespace decuda {

inline void require_symbol(const volatile void* variable, size_t size) {
    if (!sycl_host::find_symbol(variable)) sycl_host::add_symbol({variable, size, cudaMemoryTypeDevice});
}

}  // namespace decuda

namespace decuda::sycl_host::backend {

// It takes the addresses of the printed function's arguments.
using entry_point = void (*)(const launch_site&, const void* const* arguments);

class kernel {
public:
    kernel(const char*, entry_point run) : run_(run) {}

    void submit(const launch_site& site, const kernel_signature& signature, const void* const* values) {
        std::vector<void*> hidden;
        for (const auto& [variable, size] : signature.variables) {
            require_symbol(variable, size);  // nothing else registers a function's static
            place_symbols(site.runtime, site.device);
            hidden.push_back(site.device.symbol_addresses[*find_symbol(variable)]);
        }
        if (signature.extras.status) hidden.push_back(site.device.native.status());
        std::vector<const void*> arguments(values, values + signature.parameters.size());
        for (void* const& address : hidden) arguments.push_back(&address);
        run_(site, arguments.data());
    }

private:
    entry_point run_;
};

}  // namespace decuda::sycl_host::backend

#include "../common/stubs.hpp"
#ifndef DECUDA_LINKED_RUNTIME
#include "../common/kernel_list.hpp"
#endif

namespace decuda {

template <class T>
T copied_from(const void* address) {
    T value;
    std::memcpy((void*)&value, address, sizeof value);
    return value;
}

template <auto Function, unsigned Needed, class... Values>
void submit_printed(const sycl_host::launch_site& site, Values... values) {
    site.queue.native().submit([&](sycl::handler& handler) {
        const auto body = [=] {
            if constexpr (Needed & seldom) keep_apart(std::false_type()), keep_apart(std::true_type());
            [[clang::always_inline]] Function(values...);
        };
        parallel_for<Needed>(handler, range_of(site), site.launch.shared_bytes, body);
    });
}

template <auto Function, unsigned Needed, class... Parameters, size_t... Index>
void unpack(void (*)(Parameters...), const sycl_host::launch_site& site, [[maybe_unused]] const void* const* arguments,
            std::index_sequence<Index...>) {
    submit_printed<Function, Needed>(site, copied_from<Parameters>(arguments[Index])...);
}

template <class... Parameters>
std::index_sequence_for<Parameters...> indices_of(void (*)(Parameters...));

// The entry point of a printed kernel.
template <auto Function, unsigned Needed = 0>
void printed(const sycl_host::launch_site& site, const void* const* arguments) {
    unpack<Function, Needed>(Function, site, arguments, decltype(indices_of(Function))());
}

}  // namespace decuda
