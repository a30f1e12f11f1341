// Launches reach Rust through one C entry point for each kernel instance.
#pragma once

#include "backend.hpp"

#include "../common/host_api.hpp"

namespace decuda::rust_host::backend {

// A launch may wait in its queue for longer than the caller's arguments live.
class argument_copies {
public:
    argument_copies(const std::vector<parameter>& parameters, const void* const* arguments) {
        size_t total = 0;
        for (const parameter& next : parameters) total = round_up(total, next.alignment) + next.size;
        bytes_.reset(allocate_on_host(total + 1));
        size_t offset = 0;
        for (const parameter& next : parameters) {
            offset = round_up(offset, next.alignment);
            addresses.push_back(memcpy(bytes_.get() + offset, *arguments++, next.size));
            offset += next.size;
        }
    }

    std::vector<void*> addresses;

private:
    std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, free};
};

class kernel {
public:
    kernel(const char*, entry_point entry) : entry_(entry) {}

    void submit(const launch_site& site, const kernel_signature& signature, const void* const* arguments) {
        const dim3 grid = site.launch.grid, block = site.launch.block;
        const decuda_rust_launch launch{
            {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, site.launch.shared_bytes};
        site.queue.run([entry = entry_, launch, copies = argument_copies(signature.parameters, arguments),
                        fault = site.device.native.fault]() mutable {
            if (const int error = entry(&launch, copies.addresses.data())) *fault = cudaError_t(error);
        });
    }

private:
    entry_point entry_;
};

}  // namespace decuda::rust_host::backend
