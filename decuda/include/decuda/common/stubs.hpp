// The host side of kernels that were printed from the IR. Each kernel's body is
// `decuda::launch<struct this_kernel>(parameters...)`, and the end of the file lists its device code.
//
// Every translated source compiles this, so it stays clear of the standard containers; kernel_list.hpp has the
// definitions. The back end has declared `backend::entry_point`.
#pragma once

#include <initializer_list>
#include <typeinfo>

#include "declarations.hpp"
#include "kernel_api.hpp"
#include "launch_record.hpp"

namespace decuda::DECUDA_HOST {

// The generated file describes each instance of a kernel with these calls.
struct kernel_description {
    DECUDA_ENTRY kernel_description& closure_between(unsigned first_id, unsigned last_id);
    kernel_description& closure(unsigned id) { return closure_between(id, id); }
    inline kernel_description& closure_from_macro(unsigned first_line, unsigned last_line);

    DECUDA_ENTRY kernel_description& value(size_t size, size_t alignment);
    DECUDA_ENTRY kernel_description& pointer();
    DECUDA_ENTRY kernel_description& in_buffer();
    DECUDA_ENTRY kernel_description& holding_pointer(size_t offset);

    kernel_description& max_threads(unsigned threads) { return limits.max_threads = threads, *this; }
    kernel_description& shared_bytes(size_t bytes) { return limits.shared_bytes = bytes, *this; }
    // With no bytes to park, each waiting block has an OS thread, and each of its threads a stack.
    kernel_description& waits_for_blocks(unsigned parked_for_thread, unsigned parked_for_block) {
        extras.parked_for_thread = parked_for_thread, extras.parked_for_block = parked_for_block;
        return limits.resident_threads = parked_for_thread ? 1 << 19 : 24 << 10, *this;
    }
    DECUDA_ENTRY kernel_description& prints(const volatile void* list, std::initializer_list<const char*> formats);
    DECUDA_ENTRY kernel_description& launches(const volatile void* list);
    DECUDA_ENTRY kernel_description& entry(backend::entry_point point);

    // What the printed function takes after the kernel's parameters.
    DECUDA_ENTRY kernel_description& variable(const volatile void* host_variable, size_t size);
    kernel_description& dynamic_shared() { return extras.dynamic_shared = true, *this; }
    kernel_description& warp_scratch() { return extras.warp_scratch = true, *this; }
    kernel_description& status() { return extras.status = true, *this; }
    kernel_description& follows_stored_pointers() { return extras.follows_stored_pointers = true, *this; }
    kernel_description& has_warps() { return extras.has_warps = true, *this; }

    // The premise of a launch: the axes along which its blocks may be wide, and the pointers that must lead to
    // allocations of their own, if one of two is written. Those of one group may also be equal.
    DECUDA_ENTRY kernel_description& for_axes(const char* names);
    DECUDA_ENTRY kernel_description& reads(size_t parameter, size_t offset, unsigned group);
    DECUDA_ENTRY kernel_description& writes(size_t parameter, size_t offset, unsigned group);
    // The calls after this one describe the form for the other launches.
    DECUDA_ENTRY kernel_description& otherwise();

    kernel_limits limits = {};
    kernel_extras extras = {};
};

// The device code of one source file.
class device_code {
public:
    // The text that the driver compiles. Files that were linked together give the same one, and share the result.
    DECUDA_ENTRY void source(const char* text);
    DECUDA_ENTRY kernel_description& kernel(const char* symbol, const char* source_place);
    DECUDA_ENTRY void variable(const volatile void* host_variable, size_t size, cudaMemoryType type,
                               void* own_storage = nullptr);

    // `known` remembers the instance, so that only a stub's first launch searches for it.
    DECUDA_ENTRY void launch(kernel_description*& known, const std::type_info& tag,
                             std::initializer_list<argument_layout> layouts, const void* const* arguments);
    // For a kernel that runs as its author wrote it: takes the launch only if that misses its premise.
    DECUDA_ENTRY bool divert(kernel_description*& known, const std::type_info& tag,
                             std::initializer_list<argument_layout> layouts, const void* const* arguments);

private:
    inline struct kernel_list& kernels();

    struct kernel_list* kernels_ = nullptr;
};

// The bytes that a device variable starts with, in place of the host's. The rest are zero.
DECUDA_ENTRY void set_initial_value(const volatile void* variable, std::initializer_list<unsigned char> bytes);

// At `offset`, a device variable starts with the address of another, plus `distance`.
DECUDA_ENTRY void set_pointer(const volatile void* variable, size_t offset, const volatile void* target,
                              ptrdiff_t distance);
DECUDA_ENTRY void point_to_heap(const volatile void* variable);

// The storage of a __managed__ variable, which host code uses directly. With no device, that is `initial`.
DECUDA_ENTRY void* managed_storage(const volatile void* initial, size_t size);

}  // namespace decuda::DECUDA_HOST

namespace decuda {

using DECUDA_HOST::configure, DECUDA_HOST::point_to_heap, DECUDA_HOST::set_initial_value, DECUDA_HOST::set_pointer;

// Static, here and below, because two files may each have a kernel of one name, or another back end.
static inline DECUDA_HOST::device_code& this_file() {
    static DECUDA_HOST::device_code code;
    return code;
}

template <class Tag, class... Arguments>
static void launch(const Arguments&... arguments) {
    static DECUDA_HOST::kernel_description* known;
    const void* const addresses[] = {(const void*)__builtin_addressof(arguments)..., nullptr};
    this_file().launch(known, typeid(Tag*), {{sizeof(Arguments), alignof(Arguments)}...}, addresses);
}

template <class Tag, class... Arguments>
static bool diverted(const Arguments&... arguments) {
    static DECUDA_HOST::kernel_description* known;
    const void* const addresses[] = {(const void*)__builtin_addressof(arguments)..., nullptr};
    return this_file().divert(known, typeid(Tag*), {{sizeof(Arguments), alignof(Arguments)}...}, addresses);
}

template <class T>
static T& managed(T& initial) {
    return *(T*)DECUDA_HOST::managed_storage(__builtin_addressof(initial), sizeof(T));
}

// Where a relocatable source keeps the address of a variable. The table is null if the linker left the source out.
struct variable_slot {
    const volatile void* const* table;
    size_t index;
};

// For the device link. Kernels may use a variable of an archive's member that no host code needs.
inline void* host_variable(size_t size, std::initializer_list<variable_slot> slots,
                           std::initializer_list<unsigned char> initial) {
    for (const variable_slot& slot : slots)
        if (slot.table) return const_cast<void*>(slot.table[slot.index]);
    void* own = calloc(1, size);
    return initial.size() ? memcpy(own, initial.begin(), initial.size()) : own;
}

// The body of a function that only kernels may call.
[[noreturn]] inline void device_only() {
    fputs("decuda: host code called a __device__ function\n", stderr);
    abort();
}

// A device lambda, marked with its place in the source. It has the lambda's layout.
template <unsigned id, class Lambda>
struct closure : Lambda {
    using Lambda::operator();
};

template <unsigned id>
struct closure_at {
    template <class Lambda>
    constexpr closure<id, Lambda> operator*(Lambda lambda) const { return {lambda}; }
};

// A lambda in a macro is a new one at each use, so the line of the use tells them apart.
constexpr unsigned macro_used_at(unsigned line) { return line | 1u << 30; }

inline auto DECUDA_HOST::kernel_description::closure_from_macro(unsigned first_line, unsigned last_line)
    -> kernel_description& {
    return closure_between(macro_used_at(first_line), macro_used_at(last_line));
}

}  // namespace decuda

// The list of device code is read before any constructor of the program's own, which may launch.
#define DECUDA_DEVICE_CODE __attribute__((constructor(101), unused)) static void decuda_list_device_code()

// Between a relocatable source and the device link. Each program or shared library has a link of its own.
#define DECUDA_DEVICE_LINK_OF(source)                     \
    extern "C" __attribute__((visibility("hidden"))) void \
        decuda_device_link_of_##source([[maybe_unused]] decuda::DECUDA_HOST::device_code& decuda_file)
#define DECUDA_VARIABLES_OF(source) \
    extern "C" __attribute__((weak, visibility("hidden"))) const volatile void* const decuda_variables_of_##source[]
#define DECUDA_LINKED_VARIABLE(function, size, ...)                             \
    [[maybe_unused]] static auto& function {                                    \
        static void* const address = decuda::host_variable(size, __VA_ARGS__);  \
        return *static_cast<unsigned char (*)[size]>(address);                  \
    }
