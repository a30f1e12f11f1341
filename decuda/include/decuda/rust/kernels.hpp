// Launches reach Rust through one C entry point for each kernel instance.
#pragma once

#include "backend.hpp"

#include "../common/host_api.hpp"

namespace decuda::rust_host::backend {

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
