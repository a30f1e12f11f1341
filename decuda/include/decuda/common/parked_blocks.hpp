// The workspace of a kernel whose blocks wait for each other. passes/switch_blocks.py says how it is used.
#pragma once

#include "launches.hpp"

namespace decuda::DECUDA_HOST {

// One that no other stream may be using.
DECUDA_RARE inline workspace& idle_workspace(const launch_site& site, size_t bytes) {
    std::vector<workspace>& all = site.device.workspaces;
    for (workspace& each : all)
        if (each.bytes >= bytes && (each.user == &site.queue || each.last_use.reached())) return each;
    size_t rounded = 1 << 16;
    while (rounded < bytes) rounded *= 2;
    char* memory = allocate(site.runtime, site.device, {nullptr, rounded, cudaMemoryTypeDevice});
    return all.push_back({memory, rounded, &site.queue, site.queue.mark(false)}), all.back();
}

// Adds the kernel's last three arguments.
template <class Kernel>
DECUDA_RARE void submit_with_workspace(Kernel& kernel, const launch_site& site, kernel_signature signature,
                                       const void* const* given, kernel_limits limits) {
    const configuration& launch = site.launch;
    if (launch.blocks() > INT_MAX)
        fail_loudly(cudaErrorInvalidConfiguration, "too many blocks for a kernel that waits");
    const unsigned dynamic_bytes = unsigned(launch.shared_bytes), head = 8;
    const size_t slot_bytes = head + signature.extras.parked_for_block + dynamic_bytes +
                              launch.block_threads() * signature.extras.parked_for_thread;
    const size_t affordable = ::min(site.device.properties.totalGlobalMem / 16, size_t(1) << 28) / slot_bytes;
    const unsigned slots =
        unsigned(::min(::min(launch.blocks(), limits.most_resident(launch.block_threads())), affordable));
    if (launch.is_cooperative && slots + 1 < launch.blocks())
        fail_loudly(cudaErrorCooperativeLaunchTooLarge, "there is memory for only %u blocks of this kernel at once",
                    slots);

    workspace& memory = idle_workspace(site, head + slots * slot_bytes);
    site.queue.fill(site.runtime.state.allocations.find(memory.base), 0, head);
    std::vector<const void*> arguments(given, given + signature.parameters.size());
    arguments.insert(arguments.end(), {&memory.base, &slots, &dynamic_bytes});
    signature.parameters.insert(signature.parameters.end(), {{8, 8, true}, {4, 4}, {4, 4}});
    kernel.submit(site, signature, arguments.data());
    memory.user = &site.queue;
    memory.last_use = site.queue.mark(false);
}

}  // namespace decuda::DECUDA_HOST
