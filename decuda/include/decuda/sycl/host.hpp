// CUDA's host API on SYCL, and the ways from CUDA's streams and errors to SYCL's.
#pragma once

#include "backend.hpp"
#include "recording.hpp"

#include "../common/host_api.hpp"

namespace decuda {

using sycl_host::configure;

// Tells one device's kernels where a variable is.
using publisher = void (*)(sycl::queue&, void* address);

struct publishing_listener : sycl_host::symbol_listener {
    publisher publish;

    explicit publishing_listener(publisher function) : publish(function) {}
    void placed(sycl_host::backend::queue& queue, void* address) const override { publish(queue.native(), address); }
};

// Makes a host variable the name, and the initial value, of a device variable.
struct symbol {
    symbol(const volatile void* variable, size_t size, publisher publish) {
        sycl_host::add_symbol(
            {variable, size, cudaMemoryTypeDevice, nullptr, std::make_shared<publishing_listener>(publish)});
    }
};

template <class T>
T& managed(T& initial, publisher publish) {
    const auto listener = std::make_shared<publishing_listener>(publish);
    return *(T*)sycl_host::place_managed(__builtin_addressof(initial), sizeof(T), listener);
}

inline sycl::nd_range<3> range_of(const sycl_host::launch_site& site) {
    const sycl::range<3> grid = site.launch.grid, block = site.launch.block;
    return {grid * block, block};
}

// A kernel's first launch also initialises its device_globals. DPC++ 2025.3 corrupts its list of
// those commands if another launch finds them half done.
inline void finish_first_launch(const sycl_host::launch_site& site, unsigned long long& devices_used) {
    const unsigned long long this_device = 1ull << site.device.number % 64;
    if (!(devices_used & this_device) && !site.device.symbol_addresses.empty()) site.queue.finish();
    devices_used |= this_device;
}

inline sycl_host::submission replay(const RecordedKernel& kernel, unsigned long long& devices_used) {
    return sycl_host::submission([kernel, &devices_used](const sycl_host::launch_site& site) {
        site.queue.native().submit([&](sycl::handler& handler) {
            kernel.dispatch(handler, range_of(site), site.launch.shared_bytes, kernel.closure.data());
        });
        finish_first_launch(site, devices_used);
    });
}

// Runs the pending launch: `submit(queue, nd_range, dynamic_shared_bytes)` is to enqueue the kernel.
template <class Submit>
void enqueue_kernel(Submit submit, unsigned max_threads = 0) {
    static unsigned long long devices_used;
    sycl_host::launch_pending({max_threads}, [&](const sycl_host::launch_site& site) {
        RecordedKernel recorded{};
        RecordedKernel::wanted = site.recording ? &recorded : nullptr;
        submit(site.queue.native(), range_of(site), site.launch.shared_bytes);
        if (site.recording) *site.recording = replay(recorded, devices_used);
        else finish_first_launch(site, devices_used);
    });
}

// Calls `submit(queue)`, so that SYCL code can take its turn in a CUDA stream.
template <class Submit>
cudaError_t enqueue(cudaStream_t stream, Submit submit) {
    return sycl_host::api_call([&](sycl_host::session& runtime) {
        sycl_host::stream_state& target = *runtime.stream(stream);
        sycl_host::prepare_symbols(runtime, runtime.device(target.device_number));
        submit(runtime.next_in(target).native());
        ++target.submitted;  // `submit` may have waited for the stream, and then added more
    });
}

inline sycl::errc to_errc(cudaError_t error) {
    switch (error) {
        case cudaSuccess: return sycl::errc::success;
        case cudaErrorMemoryAllocation: return sycl::errc::memory_allocation;
        case cudaErrorInvalidConfiguration: return sycl::errc::nd_range;
        case cudaErrorInvalidValue: return sycl::errc::invalid;
        case cudaErrorInvalidKernelImage: return sycl::errc::build;
        case cudaErrorNoKernelImageForDevice: return sycl::errc::kernel_not_supported;
        case cudaErrorNotSupported: return sycl::errc::feature_not_supported;
        default: return sycl::errc::runtime;
    }
}

}  // namespace decuda

// A cudaError_t converts to the std::error_code of its sycl::errc, and compares with a sycl::errc.
template <>
struct std::is_error_code_enum<cudaError> : std::true_type {};

inline std::error_code make_error_code(cudaError_t error) { return decuda::to_errc(error); }
inline bool operator==(cudaError_t error, sycl::errc code) { return decuda::to_errc(error) == code; }
inline bool operator==(sycl::errc code, cudaError_t error) { return error == code; }
inline bool operator!=(cudaError_t error, sycl::errc code) { return !(error == code); }
inline bool operator!=(sycl::errc code, cudaError_t error) { return !(error == code); }
