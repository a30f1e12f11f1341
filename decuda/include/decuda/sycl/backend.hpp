// The SYCL back end: unified shared memory and in-order queues, in each platform's default context.
#pragma once

#include <sycl/sycl.hpp>

#define DECUDA_HOST sycl_host
#include "../common/backend.hpp"

namespace decuda::sycl_host::backend {

inline cudaError_t error_of(const std::exception& exception) {
    const auto* from_sycl = dynamic_cast<const sycl::exception*>(&exception);
    if (!from_sycl) return cudaErrorUnknown;
    switch (static_cast<sycl::errc>(from_sycl->code().value())) {
        case sycl::errc::memory_allocation: return cudaErrorMemoryAllocation;
        case sycl::errc::nd_range: return cudaErrorInvalidConfiguration;
        case sycl::errc::invalid:
        case sycl::errc::kernel_argument: return cudaErrorInvalidValue;
        case sycl::errc::build: return cudaErrorInvalidKernelImage;
        case sycl::errc::kernel_not_supported: return cudaErrorNoKernelImageForDevice;
        case sycl::errc::feature_not_supported: return cudaErrorNotSupported;
        case sycl::errc::kernel:
        case sycl::errc::runtime: return cudaErrorLaunchFailure;
        default: return cudaErrorUnknown;
    }
}

class device {
public:
    DECUDA_RARE static std::vector<device> open_chosen() {
        std::vector<sycl::device> found;
        std::vector<device_offer> offers;
        const std::vector<sycl::platform> platforms = sycl::platform::get_platforms();
        for (size_t index = 0; index < platforms.size(); ++index) {
            for (const sycl::device& candidate : platforms[index].get_devices()) {
                if (!candidate.has(sycl::aspect::usm_device_allocations)) continue;
                const std::string label = platforms[index].get_info<sycl::info::platform::name>() + ": " +
                                          candidate.get_info<sycl::info::device::name>();
                offers.push_back({index, label, candidate.is_gpu(), candidate.is_cpu()});
                found.push_back(candidate);
            }
        }
        std::vector<device> opened;
        for (size_t index : choose_devices(offers)) opened.push_back(device(found[index]));
        return opened;
    }

    DECUDA_RARE void describe(cudaDeviceProp& properties) const {
        namespace info = sycl::info::device;
        const sycl::id<3> sizes = native.get_info<info::max_work_item_sizes<3>>();
        device_limits{native.get_info<info::name>(),
                      native.get_info<info::max_compute_units>(),
                      native.get_info<info::max_clock_frequency>(),
                      native.get_info<info::max_work_group_size>(),
                      {sizes[2], sizes[1], sizes[0]},
                      native.get_info<info::global_mem_size>(),
                      native.get_info<info::local_mem_size>(),
                      native.get_info<info::global_mem_cache_size>(),
                      native.is_cpu()}
            .apply_to(properties);
        properties.managedMemory = native.has(sycl::aspect::usm_shared_allocations);
        properties.concurrentManagedAccess = native.has(sycl::aspect::usm_atomic_shared_allocations);
        properties.pageableMemoryAccess = properties.canUseHostPointerForRegisteredMem =
            native.has(sycl::aspect::usm_system_allocations);
    }

    void allocate(allocation& wanted) {
        const sycl::usm::alloc kind = wanted.type == cudaMemoryTypeDevice    ? sycl::usm::alloc::device
                                      : wanted.type == cudaMemoryTypeManaged ? sycl::usm::alloc::shared
                                                                             : sycl::usm::alloc::host;
        wanted.align_within(sycl::malloc(wanted.padded_size(), native, context, kind));
    }

    void release(const allocation& released) { sycl::free(released.handle, context); }

    bool owns(const void* pointer) const {
        return sycl::get_pointer_type(pointer, context) != sycl::usm::alloc::unknown;
    }

    DECUDA_NO_INLINE cudaError_t take_fault() {
        int failure = 0;
        if (status_) status_queue_->memcpy(&failure, status_, sizeof failure).wait();
        if (failure) status_queue_->memset(status_, 0, sizeof failure).wait();
        return failure ? cudaError_t(failure) : fault->exchange(cudaSuccess);
    }

    // Where a kernel leaves the error code of a failed assertion or a trap.
    DECUDA_RARE int* status() {
        if (status_) return status_;
        status_queue_.emplace(context, native);
        status_ = sycl::malloc_device<int>(1, *status_queue_);
        require(status_, cudaErrorMemoryAllocation);
        status_queue_->memset(status_, 0, sizeof *status_).wait();
        return status_;
    }

    sycl::device native;
    sycl::context context;
    shared_fault fault = no_fault();

private:
    explicit device(const sycl::device& chosen) : native(chosen), context(sycl::queue(chosen).get_context()) {}

    int* status_ = nullptr;
    std::optional<sycl::queue> status_queue_;
};

inline bool is_complete(const sycl::event& event) {
    return event.get_info<sycl::info::event::command_execution_status>() == sycl::info::event_command_status::complete;
}

struct marker {
    sycl::event native;
    bool follows_host_task;

    void wait() { native.wait_and_throw(); }

    bool reached() const { return is_complete(native); }

    long long nanoseconds() const {
        return static_cast<long long>(native.get_profiling_info<sycl::info::event_profiling::command_end>());
    }
};

class queue {
public:
    explicit queue(device& owner) : owner_(owner), plain_(new_queue({sycl::property::queue::in_order()})) {}

    sycl::queue& native() { return *current_; }

    void copy(place to, place from, size_t bytes) { native().memcpy(to.address, from.address, bytes); }
    void fill(place to, unsigned char byte, size_t bytes) { native().memset(to.address, byte, bytes); }
    void call(task work) { add_host_task(native(), work, {}); }
    void wait_for(const marker& other) { hold_up(native(), other); }
    void finish() { native().wait_and_throw(); }

    marker mark(bool timed) {
        if (timed && !profiled_ && !owner_.native.has(sycl::aspect::ext_oneapi_queue_profiling_tag)) start_profiling();
        if (last_host_task_ && is_complete(*last_host_task_)) last_host_task_.reset();
        namespace experimental = sycl::ext::oneapi::experimental;
        return {timed ? experimental::submit_profiling_tag(native()) : native().ext_oneapi_submit_barrier(),
                last_host_task_.has_value()};
    }

private:
    DECUDA_RARE sycl::queue new_queue(const sycl::property_list& properties) const {
        const auto keep_fault = [fault = owner_.fault](sycl::exception_list errors) {
            for (const std::exception_ptr& error : errors) {
                try {
                    std::rethrow_exception(error);
                } catch (const std::exception& exception) {
                    fprintf(stderr, "decuda: %s\n", exception.what());
                    *fault = error_of(exception);
                }
            }
        };
        return {owner_.context, owner_.native, keep_fault, properties};
    }

    // Profiling slows every command, so a stream does without until it is first timed.
    DECUDA_RARE void start_profiling() {
        profiled_ = new_queue({sycl::property::queue::in_order(), sycl::property::queue::enable_profiling()});
        hold_up(*profiled_, mark(false));
        current_ = &*profiled_;
    }

    // DPC++ would block this thread until a barrier's events have left the host; a host task waits in peace.
    void hold_up(sycl::queue& held, const marker& until) {
        if (until.follows_host_task) add_host_task(held, task([] {}), {until.native});
        else held.ext_oneapi_submit_barrier({until.native});
    }

    void add_host_task(sycl::queue& target, task work, const std::vector<sycl::event>& earlier) {
        last_host_task_ = target.submit([&](sycl::handler& handler) {
            handler.depends_on(earlier);
            handler.host_task(work);
        });
    }

    const device& owner_;
    sycl::queue plain_;
    std::optional<sycl::queue> profiled_;
    std::atomic<sycl::queue*> current_{&plain_};
    std::optional<sycl::event> last_host_task_;
};

}  // namespace decuda::sycl_host::backend
