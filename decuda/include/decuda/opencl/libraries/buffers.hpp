// OpenCL's libraries take buffers, where CUDA's take pointers.
#pragma once

#include "../../libraries/core/steps.hpp"

namespace decuda::opencl_host::libraries {

// The buffers of one call. OpenCL keeps each until its commands are done.
class buffer_list {
public:
    struct spot {
        cl_mem buffer;  // null if the device's kernels cannot reach the memory as it is
        size_t offset;
    };

    buffer_list(session& runtime, device_state& device)
        : allocations_(runtime.state.allocations), shared_(*device.native.shared) {}

    ~buffer_list() {
        for (const auto& [owner, buffer] : made_)
            if (buffer) clReleaseMemObject(buffer);
    }

    spot find(const void* pointer) {
        const place found = allocations_.find(pointer);
        if (!found.owner) return {};
        const allocation& owner = *found.owner;
        const backend::storage kind = shared_.storage_of(owner);
        if (kind == backend::storage::buffer) return {cl_mem(owner.handle), found.offset()};
        if (kind != backend::storage::svm) return {};
        // A buffer over what clSVMAlloc returned is that very memory.
        cl_mem& buffer = made_[&owner];
        if (!buffer)
            buffer = clCreateBuffer(shared_.native, CL_MEM_USE_HOST_PTR, owner.padded_size(), owner.handle, nullptr);
        return {buffer, size_t(found.address - static_cast<char*>(owner.handle))};
    }

private:
    const allocation_table& allocations_;
    const backend::context& shared_;
    std::map<const allocation*, cl_mem> made_;
};

}  // namespace decuda::opencl_host::libraries
