// Device variables. The host keeps each as the author wrote it: its address names the variable, and
// its value is the initial one.
#pragma once

#include "copies.hpp"
#include "heap_layout.hpp"
#include "memory.hpp"

namespace decuda::DECUDA_HOST {

// Starts no device, so a program that never uses one never needs one.
DECUDA_NO_INLINE inline void add_symbol(symbol_state added) {
    keep_loaded(added.host_address);
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    const char *first = (const char*)added.host_address, *end = first + added.size;
    while (end > first && end[-1] == 0) --end;
    const auto given = program().initial_values.find(added.host_address);
    if (given != program().initial_values.end())
        added.initial.assign(given->second.begin(), given->second.end());
    else
        added.initial.assign(first, end);
    program().symbols.push_back(std::move(added));
}

DECUDA_NO_INLINE inline std::optional<size_t> find_symbol(const volatile void* variable) {
    const std::vector<symbol_state>& symbols = program().symbols;
    for (size_t index = symbols.size(); index-- > 0;)
        if (symbols[index].host_address == variable || symbols[index].managed_address == variable) return index;
    return std::nullopt;
}

DECUDA_RARE inline void write_initial_value(session& runtime, backend::queue& queue, const symbol_state& symbol,
                                            char* address) {
    const place target = runtime.state.allocations.find(address);
    const size_t given = symbol.initial.size();
    if (given > 0) queue.copy(target, {(char*)symbol.initial.data(), nullptr}, given);
    if (given < symbol.size) queue.fill(target + given, 0, symbol.size - given);
    queue.finish();
}

DECUDA_RARE inline char* place_symbol(session& runtime, device_state& device, backend::queue& queue,
                                      symbol_state& symbol) {
    if (symbol.managed_address) return symbol.managed_address;
    allocation storage{nullptr, symbol.size, symbol.type, allocation::origin::variable, device.number};
    if (symbol.own_storage) {
        storage.base = static_cast<char*>(symbol.own_storage);
        runtime.state.allocations.add(storage);
    } else {
        storage.base = allocate(runtime, device, storage);
        write_initial_value(runtime, queue, symbol, storage.base);
    }
    if (symbol.type == cudaMemoryTypeManaged) symbol.managed_address = storage.base;
    return storage.base;
}

DECUDA_RARE inline void place_new_symbols(session& runtime, device_state& device) {
    std::vector<char*>& addresses = device.symbol_addresses;
    backend::queue& queue = runtime.service_queue(device);
    while (addresses.size() < runtime.state.symbols.size()) {
        symbol_state& symbol = runtime.state.symbols[addresses.size()];
        // Under SYCL, kernels that were printed and kernels that kept their text may each register it.
        size_t first = 0;
        while (runtime.state.symbols[first].host_address != symbol.host_address) ++first;
        addresses.push_back(first < addresses.size() ? addresses[first] : place_symbol(runtime, device, queue, symbol));
    }
    queue.finish();
}

// Null if the variable is not registered yet.
inline char* address_on(const device_state& device, const volatile void* variable) {
    const std::optional<size_t> index = find_symbol(variable);
    return index ? device.symbol_addresses[*index] : nullptr;
}

DECUDA_RARE inline void store_now(session& runtime, device_state& device, char* to, const void* from, size_t bytes) {
    backend::queue& queue = runtime.service_queue(device);
    queue.copy(runtime.state.allocations.find(to), {(char*)from, nullptr}, bytes);
    queue.finish();
}

DECUDA_RARE inline void make_links(session& runtime, device_state& device) {
    for (; device.links_made < runtime.state.links.size(); ++device.links_made) {
        const symbol_link& link = runtime.state.links[device.links_made];
        char *variable = address_on(device, link.variable), *target = address_on(device, link.target);
        if (!variable || !target) return;
        target += link.distance;
        store_now(runtime, device, variable + link.offset, &target, sizeof target);
    }
}

// After a change of the limit the old heap stays, for what was allocated there.
DECUDA_RARE inline void provide_heap(session& runtime, device_state& device) {
    const size_t wanted = device.settings.limit(cudaLimitMallocHeapSize);
    if (!device.heap || device.heap_bytes != wanted) {
        const size_t granules = round_up(::min(wanted / Heap::granule + 1, size_t(1) << 30), Heap::granules_in_step);
        const size_t head = sizeof(Heap) + granules / 8;
        device.heap = allocate(runtime, device, {nullptr, head + granules * Heap::granule, cudaMemoryTypeDevice});
        runtime.service_queue(device).fill(runtime.state.allocations.find(device.heap), 0, head);
        const Heap empty{unsigned(granules), 0, {}};
        store_now(runtime, device, device.heap, &empty, sizeof empty);
        device.heap_bytes = wanted;
        device.heap_users_told = 0;
    }
    for (; device.heap_users_told < runtime.state.heap_users.size(); ++device.heap_users_told) {
        char* user = address_on(device, runtime.state.heap_users[device.heap_users_told]);
        if (!user) return;
        store_now(runtime, device, user, &device.heap, sizeof device.heap);
    }
}

// A launch sees each texture reference as it is at that time, so earlier kernels must be over before one changes.
DECUDA_RARE inline void update_bindings(session& runtime, device_state& device) {
    for (auto& [reference, image] : runtime.state.bindings) {
        cudaTextureDesc& how = image.sampling;
        memcpy(how.addressMode, reference->addressMode, sizeof how.addressMode);
        how.filterMode = reference->filterMode, how.readMode = reference->read_mode,
        how.normalizedCoords = reference->normalized;
        if (reference->sRGB) fail_loudly(cudaErrorNotSupported, "textures in sRGB are not supported");
        if (memcmp(&device.bindings[reference], &image, sizeof image) == 0) continue;
        runtime.finish_device(device.number);
        store_now(runtime, device, address_on(device, reference) + offsetof(textureReference, bound), &image,
                  sizeof image);
        memcpy(&device.bindings[reference], &image, sizeof image);
    }
}

// Gives a device the variables that it lacks. Any kernel may use them.
inline void place_symbols(session& runtime, device_state& device) {
    if (device.symbol_addresses.size() < runtime.state.symbols.size()) place_new_symbols(runtime, device);
    if (device.links_made < runtime.state.links.size()) make_links(runtime, device);
    if (!runtime.state.heap_users.empty()) provide_heap(runtime, device);
    if (!runtime.state.bindings.empty()) update_bindings(runtime, device);
}

// Not before a launch: during static construction, another source's listener may not be ready to be told.
inline void prepare_symbols(session& runtime, device_state& device) {
    place_symbols(runtime, device);
    for (size_t& next = device.symbols_announced; next < device.symbol_addresses.size(); ++next)
        if (const auto& listener = runtime.state.symbols[next].listener)
            listener->placed(runtime.service_queue(device), device.symbol_addresses[next]);
}

inline void restore_symbols(session& runtime, device_state& device) {
    device.links_made = 0;
    device.heap = nullptr;
    device.workspaces.clear();
    device.bindings.clear();
    if (device.symbol_addresses.empty()) return;
    backend::queue& queue = runtime.service_queue(device);
    for (size_t index = 0; index < device.symbol_addresses.size(); ++index)
        write_initial_value(runtime, queue, runtime.state.symbols[index], device.symbol_addresses[index]);
}

struct symbol_storage {
    char* address;
    size_t size;

    strided range(size_t offset, size_t bytes) const {
        require(offset <= size && bytes <= size - offset);
        return strided::linear(address + offset, bytes);
    }
};

inline symbol_storage storage_of(session& runtime, const void* variable) {
    const std::optional<size_t> index = variable ? find_symbol(variable) : std::nullopt;
    require(index.has_value(), cudaErrorInvalidSymbol);
    device_state& device = runtime.working_device();
    place_symbols(runtime, device);
    return {device.symbol_addresses[*index], runtime.state.symbols[*index].size};
}

inline cudaError_t copy_to_symbol(const void* variable, const void* from, size_t bytes, size_t offset,
                                  cudaMemcpyKind kind, timing when) {
    return api_call([&](session& runtime) {
        require(kind != cudaMemcpyHostToHost && kind != cudaMemcpyDeviceToHost, cudaErrorInvalidMemcpyDirection);
        const strided to = storage_of(runtime, variable).range(offset, bytes);
        copy_box(runtime, to, strided::linear(from, bytes), {bytes, 1, 1}, kind, when);
    });
}

inline cudaError_t copy_from_symbol(void* to, const void* variable, size_t bytes, size_t offset, cudaMemcpyKind kind,
                                    timing when) {
    return api_call([&](session& runtime) {
        require(kind != cudaMemcpyHostToHost && kind != cudaMemcpyHostToDevice, cudaErrorInvalidMemcpyDirection);
        const strided from = storage_of(runtime, variable).range(offset, bytes);
        copy_box(runtime, strided::linear(to, bytes), from, {bytes, 1, 1}, kind, when);
    });
}

inline void* place_managed(const volatile void* initial, size_t size, std::shared_ptr<const symbol_listener> listener) {
    void* storage = const_cast<void*>(initial);
    const cudaError_t earlier = this_thread().last_error;
    api_call([&](session& runtime) {
        if (!find_symbol(storage)) add_symbol({storage, size, cudaMemoryTypeManaged, nullptr, listener});
        storage = storage_of(runtime, storage).address;
    });
    this_thread().last_error = earlier;
    return storage;
}

}  // namespace decuda::DECUDA_HOST

#ifndef DECUDA_LINKED_RUNTIME
namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaGetSymbolAddress(void** pointer, cudaSymbolArgument symbol) {
    return api_call([&](session& runtime) { out(pointer) = storage_of(runtime, symbol.address).address; });
}

inline cudaError_t cudaGetSymbolSize(size_t* bytes, cudaSymbolArgument symbol) {
    return api_call([&](session& runtime) { out(bytes) = storage_of(runtime, symbol.address).size; });
}

inline cudaError_t cudaMemcpyToSymbol(cudaSymbolArgument symbol, const void* from, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind) {
    return copy_to_symbol(symbol.address, from, bytes, offset, kind, blocking);
}

inline cudaError_t cudaMemcpyToSymbolAsync(cudaSymbolArgument symbol, const void* from, size_t bytes, size_t offset,
                                           cudaMemcpyKind kind, cudaStream_t stream) {
    return copy_to_symbol(symbol.address, from, bytes, offset, kind, {stream, true});
}

inline cudaError_t cudaMemcpyFromSymbol(void* to, cudaSymbolArgument symbol, size_t bytes, size_t offset,
                                        cudaMemcpyKind kind) {
    return copy_from_symbol(to, symbol.address, bytes, offset, kind, blocking);
}

inline cudaError_t cudaMemcpyFromSymbolAsync(void* to, cudaSymbolArgument symbol, size_t bytes, size_t offset,
                                             cudaMemcpyKind kind, cudaStream_t stream) {
    return copy_from_symbol(to, symbol.address, bytes, offset, kind, {stream, true});
}

}  // namespace decuda::DECUDA_HOST::api
#endif
