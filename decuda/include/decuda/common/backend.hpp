// What the host API asks of a back end, and what the two share.
//
// A back end sets DECUDA_HOST, includes this file, defines the classes below in
// decuda::DECUDA_HOST::backend, and then includes host_api.hpp. It reports errors by throwing.
//
//   device   static std::vector<device> open_chosen();
//            void describe(cudaDeviceProp&) const;     the name, and what differs from CUDA's limits
//            void allocate(allocation&);               given the size and type, sets the base
//            void release(const allocation&);
//            bool owns(const void*) const;             memory that the program got from the back end itself
//            cudaError_t take_fault();                 a failed assertion or trap since the last call
//
//   queue    queue(device&);                           runs its commands in order
//            void copy(place to, place from, size_t bytes);
//            void fill(place to, unsigned char byte, size_t bytes);
//            void call(task);
//            marker mark(bool timed);
//            void wait_for(const marker&);
//            void finish();
//
//   marker   void wait(); bool reached(); long long nanoseconds();
//
//   cudaError_t error_of(const std::exception&);
//
// Calls come one at a time, except for `finish` and `wait`, which other threads' calls may overlap.
#pragma once

#include <stdarg.h>

#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "declarations.hpp"

// A translated file may compile this library for itself, so the optimiser is kept from working hard on it.
#define DECUDA_NO_INLINE __attribute__((noinline))
#define DECUDA_RARE __attribute__((noinline, cold))

// Under SYCL, libcudart and its callers share objects that hold strings and vectors.
#if defined(DECUDA_LINKED_RUNTIME) && defined(__GLIBCXX__) && (defined(_GLIBCXX_DEBUG) || !_GLIBCXX_USE_CXX11_ABI)
#error "decuda's libcudart needs libstdc++'s usual ABI: leave out _GLIBCXX_DEBUG and _GLIBCXX_USE_CXX11_ABI=0"
#endif

namespace decuda::DECUDA_HOST {

struct failure {
    cudaError_t code;
};

[[noreturn]] DECUDA_RARE inline void fail(cudaError_t code) { throw failure{code}; }

inline void require(bool condition, cudaError_t otherwise = cudaErrorInvalidValue) {
    if (!condition) fail(otherwise);
}

// For failures that CUDA would not have had: few programs check for those, so say it aloud.
[[noreturn, gnu::format(printf, 2, 3)]] DECUDA_RARE inline void fail_loudly(cudaError_t code, const char* format, ...) {
    va_list values;
    va_start(values, format);
    fputs("decuda: ", stderr);
    vfprintf(stderr, format, values);
    fputs("\n", stderr);
    va_end(values);
    fail(code);
}

constexpr size_t round_up(size_t size, size_t step) { return (size + step - 1) / step * step; }

// Work for the host to do later. Cheaper to compile than std::function.
template <class... Arguments>
class action {
public:
    action() = default;

    template <class Body, class = std::enable_if_t<!std::is_same_v<Body, action>>>
    explicit action(Body body)
        : body_(std::make_shared<Body>(std::move(body))),
          run_([](void* held, Arguments... arguments) { (*static_cast<Body*>(held))(arguments...); }) {}

    explicit operator bool() const { return run_; }
    void operator()(Arguments... arguments) const { run_(body_.get(), arguments...); }

private:
    std::shared_ptr<void> body_;
    void (*run_)(void*, Arguments...) = nullptr;
};
using task = action<>;

// Where work that runs later leaves its error.
using shared_fault = std::shared_ptr<std::atomic<cudaError_t>>;
inline shared_fault no_fault() { return std::make_shared<std::atomic<cudaError_t>>(cudaSuccess); }

constexpr size_t allocation_alignment = 256;

// CUDA allocates in steps of 512 bytes, so programs get away with straying a little past the end.
constexpr size_t with_slack(size_t bytes) { return round_up(bytes, 512); }

inline char* allocate_on_host(size_t bytes) {
    void* memory = aligned_alloc(allocation_alignment, with_slack(bytes));
    require(memory, cudaErrorMemoryAllocation);
    return static_cast<char*>(memory);
}

struct allocation {
    enum class origin { allocated, registered, variable };

    char* base = nullptr;
    size_t size = 0;
    cudaMemoryType type = cudaMemoryTypeUnregistered;
    origin made = origin::allocated;
    int device_number = 0;
    unsigned flags = 0;
    void* handle = nullptr;  // the back end's own

    // Drivers need not align as strictly as CUDA does, so back ends ask for more and align by hand.
    size_t padded_size() const { return with_slack(size) + allocation_alignment; }
    void align_within(void* padded) {
        require(padded, cudaErrorMemoryAllocation);
        handle = padded;
        base = static_cast<char*>(padded) + -uintptr_t(padded) % allocation_alignment;
    }

    // How far an address is from the nearest byte; 0 inside.
    size_t distance_to(const void* address) const {
        const uintptr_t at = uintptr_t(address), first = uintptr_t(base), last = first + size - 1;
        return at < first ? first - at : at > last ? at - last : 0;
    }
};

// An address, and the allocation that holds it. Ordinary host memory has none.
struct place {
    char* address;
    const allocation* owner;

    size_t offset() const { return uintptr_t(address) - uintptr_t(owner->base); }
    bool on_device() const { return owner && owner->type == cudaMemoryTypeDevice; }
    place operator+(size_t bytes) const { return {address + bytes, owner}; }
};

class allocation_table {
public:
    DECUDA_NO_INLINE void add(const allocation& added) { by_base_.emplace(uintptr_t(added.base), added); }
    void remove(const void* base) { by_base_.erase(uintptr_t(base)); }
    auto begin() const { return by_base_.begin(); }
    auto end() const { return by_base_.end(); }

    DECUDA_NO_INLINE const allocation* nearest(const void* address) const {
        auto next = by_base_.upper_bound(uintptr_t(address));
        const allocation* above = next == by_base_.end() ? nullptr : &next->second;
        if (next == by_base_.begin()) return above;
        const allocation* below = &(--next)->second;
        return above && above->distance_to(address) < below->distance_to(address) ? above : below;
    }

    place find(const void* address) const {
        const allocation* near = nearest(address);
        return {(char*)address, near && near->distance_to(address) == 0 ? near : nullptr};
    }

private:
    std::map<uintptr_t, allocation> by_base_;
};

// A device that a back end could use.
struct device_offer {
    size_t platform;
    std::string label;  // "platform: device"
    bool is_gpu, is_cpu;
};

// The offers that a wish names. They come from one platform, so that they can share memory and events.
DECUDA_RARE inline std::vector<size_t> offers_matching(const std::vector<device_offer>& offers, const char* wish) {
    std::vector<size_t> chosen;
    char* past_number;
    const size_t number = strtoul(wish, &past_number, 10);
    for (size_t index = 0; index < offers.size(); ++index) {
        const device_offer& offer = offers[index];
        const bool matches = *wish && !*past_number         ? index == number
                             : strcasecmp(wish, "gpu") == 0 ? offer.is_gpu
                             : strcasecmp(wish, "cpu") == 0 ? offer.is_cpu
                                                            : strcasestr(offer.label.c_str(), wish) != nullptr;
        if (matches && (chosen.empty() || offers[chosen[0]].platform == offer.platform)) chosen.push_back(index);
    }
    return chosen;
}

// What DECUDA_DEVICE asks for; without it, GPUs before CPUs before anything else.
DECUDA_RARE inline std::vector<size_t> choose_devices(const std::vector<device_offer>& offers) {
    const char* wish = getenv("DECUDA_DEVICE");
    if (!wish || !*wish) {
        for (const char* fallback : {"gpu", "cpu"})
            if (auto chosen = offers_matching(offers, fallback); !chosen.empty()) return chosen;
        return offers_matching(offers, "");
    }
    auto chosen = offers_matching(offers, wish);
    if (chosen.empty()) {
        fprintf(stderr, "decuda: no device matches DECUDA_DEVICE=%s\n", wish);
        for (size_t index = 0; index < offers.size(); ++index)
            fprintf(stderr, "  %zu  %s\n", index, offers[index].label.c_str());
    }
    return chosen;
}

// What SYCL and OpenCL both say of a device.
struct device_limits {
    std::string name;
    size_t compute_units, megahertz, block_threads, block_sizes[3], global_bytes, local_bytes, cache_bytes;
    bool is_cpu;

    // Lowers CUDA's limits to these.
    void apply_to(cudaDeviceProp& properties) const {
        snprintf(properties.name, sizeof properties.name, "%s", name.c_str());
        properties.multiProcessorCount = int(compute_units);
        properties.clockRate = int(megahertz * 1000);
        properties.maxThreadsPerBlock = int(::min(block_threads, size_t(properties.maxThreadsPerBlock)));
        for (int axis = 0; axis < 3; ++axis)
            properties.maxThreadsDim[axis] = int(::min(block_sizes[axis], size_t(properties.maxThreadsDim[axis])));
        properties.totalGlobalMem = global_bytes;
        properties.sharedMemPerBlock = ::min(local_bytes, properties.sharedMemPerBlock);
        properties.sharedMemPerBlockOptin = properties.sharedMemPerMultiprocessor = local_bytes;
        properties.l2CacheSize = int(::min(cache_bytes, size_t(INT_MAX)));
        properties.integrated = is_cpu;
    }
};

}  // namespace decuda::DECUDA_HOST
