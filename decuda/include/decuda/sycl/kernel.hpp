// Running the body of a kernel.
#pragma once

#include <sycl/sycl.hpp>

#include "item.hpp"
#include "recording.hpp"
#include "shared.hpp"

namespace decuda {

// What a kernel needs. Sub-groups of 32 are not free, and some devices have none, so only some kernels ask.
inline constexpr unsigned warps = 1, extern_shared = 2, repair = 4, shield = 8, seldom = 16;

// A header's kernel template needs what its instances do, which the source that includes it says here.
template <unsigned Kernel>
static constexpr unsigned needs = warps | extern_shared | shield;

// DPC++ names a kernel after its type, and so confuses the static kernels of one name in two files.
// It does give a static device_global a name of its own in each compilation; a hash of that tells them apart.
static sycl::ext::oneapi::experimental::device_global<char> compilation_marker;

constexpr unsigned long long hash_of(const char* text) {
    unsigned long long hash = 0xcbf29ce484222325;
    for (; *text; ++text) hash = (hash ^ (unsigned char)*text) * 0x100000001b3;
    return hash;
}

constexpr unsigned long long this_compilation = hash_of(__builtin_sycl_unique_stable_id(compilation_marker));

// A kernel's body with its arguments. Each work-item runs a copy, since it may assign to its parameters.
// The body is inlined: else the copy stays in memory, and what the kernel assumes of its shape is lost.
template <class Body, bool = std::is_trivially_copyable_v<Body>>
struct Closure {
    Body body;

    explicit Closure(const Body& original) : body(original) {}

    template <class... Arguments>
    [[gnu::always_inline]] auto operator()(Arguments&&... arguments) const {
        Body copy(body);
        [[clang::always_inline]] return copy(arguments...);
    }
};

// SYCL refuses arguments with a copy constructor or a destructor. CUDA sends their bytes and calls neither.
template <class Body>
struct Closure<Body, false> {
    Bytes<sizeof(Body), alignof(Body)> body;

    explicit Closure(const Body& original) { std::memcpy(&body, (const void*)&original, sizeof(Body)); }

    template <class... Arguments>
    [[gnu::always_inline]] auto operator()(Arguments&&... arguments) const {
        auto copy = body;
        [[clang::always_inline]] return reinterpret_cast<Body&>(copy)(arguments...);
    }
};

// Intel's CPU runtime turns a kernel's first branch into the bounds of its loop over work-items, and inverts
// some, such as `if (i > rows || j < 1) return`. This branch, which is never taken, comes first instead.
template <bool IsNeeded>
void shield_first_branch() {
    if (IsNeeded && this_item().get_group_range(0) == 0)
        sycl::atomic_fence(sycl::memory_order::acq_rel, sycl::memory_scope::work_group);
}

template <unsigned long long Compilation, bool IsShielded, class Work>
struct Kernel {
    Work work;

    void operator()(sycl::nd_item<3>) const {
        const bool keeps_its_shape = !is_flattened();
        __builtin_assume(keeps_its_shape);
        shield_first_branch<IsShielded>();
        work();
    }
};

// DPC++ builds together the kernels that need the same of a device. oneDPL has some for sub-groups of 32 that
// take a CPU minutes to build, and few programs run our flattened or careful ones. So each kind of ours also
// needs an aspect that all our devices have.
#ifdef __SYCL_DEVICE_ONLY__
#define DECUDA_USES(name) [[__sycl_detail__::__uses_aspects__(sycl::aspect::name)]]
#else
#define DECUDA_USES(name)
#endif
DECUDA_USES(usm_device_allocations) inline void keep_apart(std::false_type) {}
DECUDA_USES(usm_host_allocations) inline void keep_apart(std::true_type) {}
#undef DECUDA_USES

// A flattened block divides to find its indices, which makes every access a gather. So it has its own kernel.
template <unsigned long long Compilation, bool IsShielded, bool IsFlattened, class Work>
struct WarpKernel {
    Work work;

    [[sycl::reqd_sub_group_size(sub_group_size)]] void operator()(sycl::nd_item<3>) const {
        const bool is_as_launched = is_flattened() == IsFlattened;
        __builtin_assume(is_as_launched);
        keep_apart(std::bool_constant<IsFlattened>());
        shield_first_branch<IsShielded>();
        work();
    }
};

template <class Work>
struct WithDynamicShared {
    Work work;
    sycl::local_accessor<DynamicChunk> memory;

    [[gnu::always_inline]] void operator()() const {
        publish(memory);
        work();
    }
};

// Intel's GPUs take 2,048 bytes of arguments, so a larger closure travels in a buffer.
inline constexpr size_t most_closure_bytes = 1536;

template <class Work>
struct InBuffer {
    using Copy = Bytes<sizeof(Work), alignof(Work)>;
    sycl::accessor<Copy, 1, sycl::access_mode::read> bytes;

    InBuffer(const Work& work, sycl::handler& handler) {
        const Copy* copy = reinterpret_cast<const Copy*>(&work);
        // It must outlive the command group. SYCL then keeps its memory for as long as the kernel needs it.
        thread_local sycl::buffer<Copy>* buffer = nullptr;
        delete std::exchange(buffer, new sycl::buffer<Copy>(copy, copy + 1));
        bytes = decltype(bytes)(*buffer, handler);
    }

    [[gnu::always_inline]] void operator()() const { reinterpret_cast<const Work&>(bytes[0])(); }
};

template <class Work>
auto packed(const Work& work, sycl::handler& handler) {
    if constexpr (sizeof(Work) > most_closure_bytes) return InBuffer<Work>(work, handler);
    else return work;
}

template <unsigned Needed, unsigned long long Compilation, class Work>
void dispatch(sycl::handler& handler, const sycl::nd_range<3>& range, const Work& work) {
    constexpr bool is_shielded = Needed & shield;
    if constexpr (Needed & warps) {
        const sycl::range<3> block = range.get_local_range();
        const bool warps_span_rows = block[2] % 32 != 0 && block.size() > block[2];
        using Flattened = WarpKernel<Compilation, is_shielded, true, Work>;
        if (warps_span_rows) handler.parallel_for(flattened(range), Flattened{work});
        else handler.parallel_for(range, WarpKernel<Compilation, is_shielded, false, Work>{work});
    } else {
        handler.parallel_for(range, Kernel<Compilation, is_shielded, Work>{work});
    }
}

template <unsigned Needed, unsigned long long Compilation, class Work>
void dispatch_bytes(sycl::handler& handler, const sycl::nd_range<3>& range, size_t shared_bytes, const char* bytes) {
    Bytes<sizeof(Work), alignof(Work)> aligned;
    auto work = packed(*static_cast<const Work*>(std::memcpy(&aligned, bytes, sizeof(Work))), handler);
    if constexpr (Needed & extern_shared) {
        const size_t chunks = std::max<size_t>(1, (shared_bytes + sizeof(DynamicChunk) - 1) / sizeof(DynamicChunk));
        dispatch<Needed, Compilation>(handler, range, WithDynamicShared<decltype(work)>{work, {chunks, handler}});
    } else {
        dispatch<Needed, Compilation>(handler, range, work);
    }
}

// handler.parallel_for, with CUDA's rules for arguments and warps, for a kernel that may have `extern __shared__`.
template <unsigned Needed = 0, unsigned long long Compilation = this_compilation, class Body>
void parallel_for(sycl::handler& handler, const sycl::nd_range<3>& range, size_t shared_bytes, const Body& body) {
    constexpr auto dispatch = dispatch_bytes<Needed, Compilation, Closure<Body>>;
    const Closure<Body> closure(body);
    const char* const bytes = reinterpret_cast<const char*>(&closure);
    RecordedKernel* const recorded = std::exchange(RecordedKernel::wanted, nullptr);
    if (recorded) *recorded = {{bytes, bytes + sizeof closure}, dispatch};
    else dispatch(handler, range, shared_bytes, bytes);
}

// The same for one that has none.
template <unsigned Needed = 0, unsigned long long Compilation = this_compilation, class Body>
void parallel_for(sycl::handler& handler, const sycl::nd_range<3>& range, const Body& body) {
    parallel_for<Needed & ~extern_shared, Compilation>(handler, range, 0, body);
}

// The most threads in a block, from the arguments of __launch_bounds__.
constexpr unsigned first_of(unsigned max_threads, unsigned = 0, unsigned = 0) { return max_threads; }

// Makes the host and the device capture the same arguments in the same order, whatever #if hides from either.
template <class... Arguments>
void capture(const Arguments&...) {}

// A program built by icpx starts with subnormal numbers switched off, unless it is told otherwise.
inline void keep_subnormals() {
#if defined(__x86_64__) && !defined(__SYCL_DEVICE_ONLY__)
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() & ~0x8040u);
#endif
}

}  // namespace decuda
