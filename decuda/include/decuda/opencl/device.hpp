// OpenCL devices and their memory.
#pragma once

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 200
#endif
#ifndef CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>

#include "../common/threads.hpp"

namespace decuda::opencl_host::backend {

inline cudaError_t error_of(const std::exception&) { return cudaErrorUnknown; }

inline cudaError_t error_of(cl_int status) {
    switch (status) {
        case CL_MEM_OBJECT_ALLOCATION_FAILURE:
        case CL_OUT_OF_HOST_MEMORY:
        case CL_INVALID_BUFFER_SIZE: return cudaErrorMemoryAllocation;
        case CL_OUT_OF_RESOURCES:
        case CL_INVALID_WORK_GROUP_SIZE: return cudaErrorLaunchOutOfResources;
        case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: return cudaErrorLaunchFailure;
        case CL_INVALID_VALUE:
        case CL_MEM_COPY_OVERLAP: return cudaErrorInvalidValue;
        default: return cudaErrorUnknown;
    }
}

inline void check(cl_int status, const char* action) {
    if (status == CL_SUCCESS) return;
    fail_loudly(error_of(status), "OpenCL error %d while %s", status, action);
}

// Calls one of the functions that return an object and report through their last argument.
template <class Create, class... Arguments>
auto checked(const char* action, Create create, Arguments... arguments) {
    cl_int status;
    const auto object = create(arguments..., &status);
    check(status, action);
    return object;
}

// Calls one of the clGet...Info functions. What an older driver does not know is zero.
template <class T, class Query, class... Keys>
T info(Query query, Keys... keys) {
    T value{};
    query(keys..., sizeof value, &value, nullptr);
    return value;
}

template <class Query, class... Keys>
DECUDA_RARE std::string text_info(Query query, Keys... keys) {
    size_t size = 0;
    query(keys..., 0, nullptr, &size);
    std::string text(size, '\0');
    query(keys..., size, text.data(), nullptr);
    return text.c_str();
}

template <class T, class Query, class... Keys>
std::vector<T> list_of(Query query, Keys... keys) {
    cl_uint count = 0;
    if (query(keys..., 0, nullptr, &count) != CL_SUCCESS) return {};
    std::vector<T> items(count);
    if (count > 0) query(keys..., count, items.data(), nullptr);
    return items;
}

// The best that all the devices in use can do.
enum class memory_model { buffers, coarse_svm, fine_svm };

enum class storage {
    svm,
    mapped_svm,  // managed memory with coarse-grained SVM: the host's, except during a launch
    buffer,      // behind a range of addresses that is reserved but inaccessible
    host,        // lent to each launch that is given a pointer into it
};

// One for the whole program, so that devices share allocations, events and built programs.
struct context {
    std::vector<cl_device_id> devices;
    cl_context native;
    memory_model model = memory_model::fine_svm;

    DECUDA_RARE explicit context(std::vector<cl_device_id> chosen) : devices(std::move(chosen)) {
        native = checked("opening the device", clCreateContext, nullptr, cl_uint(devices.size()), devices.data(),
                         nullptr, nullptr);
        const char* setting = getenv("DECUDA_OPENCL_MEMORY");
        const std::string_view wish = setting ? setting : "";
        if (wish != "" && wish != "buffers" && wish != "coarse")
            fail_loudly(cudaErrorInitializationError, "DECUDA_OPENCL_MEMORY must be 'buffers' or 'coarse'");
        if (wish == "coarse" || !all_have(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_FINE_GRAIN_BUFFER))
            model = memory_model::coarse_svm;
        if (wish == "buffers" || !all_have(CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER))
            model = memory_model::buffers;
    }

    bool all_have(cl_device_info flags, cl_bitfield flag) const {
        for (cl_device_id id : devices)
            if (!(info<cl_bitfield>(clGetDeviceInfo, id, flags) & flag)) return false;
        return true;
    }

    // Whether Intel's sub-groups of 32 can serve as warps.
    DECUDA_RARE bool offers_warps() const {
        for (cl_device_id id : devices) {
            const auto sizes = info<std::array<size_t, 8>>(clGetDeviceInfo, id, CL_DEVICE_SUB_GROUP_SIZES_INTEL);
            if (std::find(sizes.begin(), sizes.end(), 32) == sizes.end()) return false;
        }
        return true;
    }

    storage storage_of(const allocation& memory) const {
        if (memory.made == allocation::origin::registered) return storage::host;
        if (memory.type == cudaMemoryTypeDevice) return model == memory_model::buffers ? storage::buffer : storage::svm;
        if (model == memory_model::fine_svm) return storage::svm;
        const bool can_map = model == memory_model::coarse_svm && memory.type == cudaMemoryTypeManaged;
        return can_map ? storage::mapped_svm : storage::host;
    }
};

// Addresses this far either side of a buffer still mean that buffer: programs pass `end` and `base - 1`.
inline size_t margin_of(const allocation& memory) { return round_up(memory.size, 1 << 20); }

// PoCL keeps the variables of a whole block on the stack of one of its threads, which it starts with the default
// size. While this object lives, that is enough for 1,024 threads with 256 KiB each.
class large_stacks {
public:
    large_stacks() : usual_(exchange_default(256 << 20)) {}
    ~large_stacks() { exchange_default(usual_); }

private:
    static size_t exchange_default(size_t bytes) {
        pthread_attr_t defaults;
        size_t before = 0;
        if (pthread_getattr_default_np(&defaults) != 0) return 0;
        pthread_attr_getstacksize(&defaults, &before);
        if (pthread_attr_setstacksize(&defaults, bytes) == 0) pthread_setattr_default_np(&defaults);
        pthread_attr_destroy(&defaults);
        return before;
    }

    size_t usual_;
};

class device {
public:
    DECUDA_RARE static std::vector<device> open_chosen() {
        const large_stacks for_the_driver;
        std::vector<cl_device_id> found, chosen;
        std::vector<device_offer> offers;
        const auto platforms = list_of<cl_platform_id>(clGetPlatformIDs);
        for (size_t index = 0; index < platforms.size(); ++index) {
            const std::string platform = text_info(clGetPlatformInfo, platforms[index], CL_PLATFORM_NAME);
            for (cl_device_id id : list_of<cl_device_id>(clGetDeviceIDs, platforms[index], CL_DEVICE_TYPE_ALL)) {
                const auto type = info<cl_device_type>(clGetDeviceInfo, id, CL_DEVICE_TYPE);
                offers.push_back({index, platform + ": " + text_info(clGetDeviceInfo, id, CL_DEVICE_NAME),
                                  bool(type & CL_DEVICE_TYPE_GPU), bool(type & CL_DEVICE_TYPE_CPU)});
                found.push_back(id);
            }
        }
        for (size_t index : choose_devices(offers)) chosen.push_back(found[index]);
        if (chosen.empty()) return {};
        const auto common = std::make_shared<context>(chosen);
        std::vector<device> opened;
        for (cl_device_id id : chosen) opened.push_back(device(common, id));
        return opened;
    }

    DECUDA_RARE void describe(cudaDeviceProp& properties) const {
        struct three_sizes { size_t x, y, z; };
        const auto sizes = ask<three_sizes>(CL_DEVICE_MAX_WORK_ITEM_SIZES);
        // AMD answers the standard question with the size that it prefers.
        const auto largest_on_amd = ask<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD);
        device_limits{text_info(clGetDeviceInfo, id, CL_DEVICE_NAME),
                      ask<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS),
                      ask<cl_uint>(CL_DEVICE_MAX_CLOCK_FREQUENCY),
                      ::max(ask<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE), largest_on_amd),
                      {sizes.x, sizes.y, sizes.z},
                      ask<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE),
                      ask<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE),
                      ask<cl_ulong>(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE),
                      bool(ask<cl_device_type>(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU)}
            .apply_to(properties);
        properties.concurrentManagedAccess = shared->model == memory_model::fine_svm;
    }

    void allocate(allocation& wanted) {
        const storage kind = shared->storage_of(wanted);
        if (kind == storage::host) {
            wanted.base = allocate_on_host(wanted.size);
            return;
        }
        if (const cl_ulong limit = ask<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE); wanted.size > limit)
            fail_loudly(cudaErrorMemoryAllocation, "this device allocates at most %zu bytes at once", size_t(limit));
        if (kind == storage::buffer) allocate_buffer(wanted);
        else allocate_svm(wanted, kind);
    }

    void release(const allocation& released) {
        switch (shared->storage_of(released)) {
            case storage::host: return free(released.base);
            case storage::buffer:
                clReleaseMemObject(cl_mem(released.handle));
                munmap(released.base - margin_of(released), 3 * margin_of(released));
                return;
            case storage::mapped_svm:
                unmap(service_queue(), released);
                clFinish(service_queue());
                [[fallthrough]];
            case storage::svm: return clSVMFree(shared->native, released.handle);
        }
    }

    bool owns(const void*) const { return false; }

    cudaError_t take_fault() {
        if (!status_) return cudaSuccess;
        cl_int fault = 0;
        check(clEnqueueReadBuffer(service_queue(), status_, CL_TRUE, 0, sizeof fault, &fault, 0, nullptr, nullptr),
              "checking for failed assertions");
        if (fault) clReleaseMemObject(std::exchange(status_, nullptr));
        return cudaError_t(fault);
    }

    // Where a kernel stores an error code if an assertion fails.
    cl_mem status() {
        cl_int zero = 0;
        if (!status_)
            status_ = checked("allocating", clCreateBuffer, shared->native, CL_MEM_COPY_HOST_PTR, sizeof zero, &zero);
        return status_;
    }

    cl_command_queue new_queue(cl_command_queue_properties properties) const {
        return checked("creating a queue", clCreateCommandQueue, shared->native, id, properties);
    }

    static void map(cl_command_queue queue, const allocation& memory) {
        check(
            clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, memory.base, memory.size, 0, nullptr, nullptr),
            "mapping managed memory");
    }

    static void unmap(cl_command_queue queue, const allocation& memory) {
        check(clEnqueueSVMUnmap(queue, memory.base, 0, nullptr, nullptr), "unmapping managed memory");
    }

    std::shared_ptr<context> shared;
    cl_device_id id;

private:
    device(std::shared_ptr<context> common, cl_device_id chosen) : shared(std::move(common)), id(chosen) {}

    template <class T>
    T ask(cl_device_info name) const { return info<T>(clGetDeviceInfo, id, name); }

    cl_command_queue service_queue() { return service_queue_ ? service_queue_ : service_queue_ = new_queue(0); }

    void allocate_svm(allocation& wanted, storage kind) {
        const bool is_fine = kind == storage::svm && wanted.type != cudaMemoryTypeDevice;
        const cl_svm_mem_flags flags = CL_MEM_READ_WRITE | (is_fine ? CL_MEM_SVM_FINE_GRAIN_BUFFER : 0);
        wanted.align_within(clSVMAlloc(shared->native, flags, wanted.padded_size(), 0));
        if (kind == storage::mapped_svm) map(service_queue(), wanted);
    }

    void allocate_buffer(allocation& wanted) {
        const cl_mem buffer =
            checked("allocating", clCreateBuffer, shared->native, CL_MEM_READ_WRITE, wanted.size, nullptr);
        void* range =
            mmap(nullptr, 3 * margin_of(wanted), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (range == MAP_FAILED) {
            clReleaseMemObject(buffer);
            fail(cudaErrorMemoryAllocation);
        }
        wanted.base = static_cast<char*>(range) + margin_of(wanted);
        wanted.handle = buffer;
    }

    cl_command_queue service_queue_ = nullptr;
    cl_mem status_ = nullptr;
};

}  // namespace decuda::opencl_host::backend
