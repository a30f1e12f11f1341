// The runtime's state, one per program, and the rules that every call follows.
#pragma once

#include <mutex>
#include <optional>

#include "graph_model.hpp"
#include "kernel_api.hpp"
#include "texture_api.hpp"

// Shared libraries built with -fvisibility=hidden must still share one runtime.
#define DECUDA_PROGRAM_WIDE __attribute__((visibility("default"))) inline

namespace decuda::DECUDA_HOST {

struct stream_state {
    backend::queue queue;
    int device_number;
    unsigned flags;
    const void* thread = nullptr;  // for a thread's own default stream
    bool destroyed = false;        // but its work may go on
    capture_point capturing;

    // Counts of commands.
    size_t submitted = 0;
    size_t finished = 0;             // at least
    size_t followed_by_default = 0;  // of this stream's, those that the default stream waits for
    size_t follows_default = 0;      // of the default stream's, those that this one waits for

    stream_state(backend::device& device, int number, unsigned stream_flags)
        : queue(device), device_number(number), flags(stream_flags) {}

    // A marker behind all that has been submitted.
    backend::marker& tail() {
        if (marked_ != submitted) tail_ = queue.mark(false);
        marked_ = submitted;
        return *tail_;
    }

    bool is_idle() { return finished == submitted || tail().reached(); }

private:
    std::optional<backend::marker> tail_;
    size_t marked_ = 0;
};
using stream_ptr = std::shared_ptr<stream_state>;

struct event_state {
    int device_number;
    unsigned flags;
    std::optional<backend::marker> recorded;
    capture_point captured = {};

    bool is_timed() const { return !(flags & cudaEventDisableTiming); }
};

// For a back end whose kernels must be told where a device variable is.
struct symbol_listener {
    virtual ~symbol_listener() = default;
    virtual void placed(backend::queue& queue, void* address) const = 0;
};

struct symbol_state {
    const volatile void* host_address;
    size_t size;
    cudaMemoryType type;
    void* own_storage = nullptr;  // if the device code has it; otherwise the runtime allocates
    std::shared_ptr<const symbol_listener> listener = nullptr;
    std::vector<char> initial = {};  // without its trailing zeros
    char* managed_address = nullptr;
};

// A pointer in the initial value of a device variable. Variables go by their addresses on the host.
struct symbol_link {
    const volatile void *variable, *target;
    size_t offset;
    ptrdiff_t distance;
};

// The settings that CUDA remembers. Only the heap's size changes a result here.
struct device_settings {
    unsigned flags = 0;
    cudaFuncCache cache = cudaFuncCachePreferNone;
    cudaSharedMemConfig banks = cudaSharedMemBankSizeFourByte;
    size_t limits[cudaLimitPersistingL2CacheSize + 1] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};

    size_t& limit(cudaLimit which) {
        require(size_t(which) < sizeof limits / sizeof *limits, cudaErrorUnsupportedLimit);
        return limits[which];
    }
};

// Device memory in which a kernel parks blocks.
struct workspace {
    char* base;
    size_t bytes;
    const backend::queue* user;
    backend::marker last_use;
};

struct usage {
    size_t current = 0, highest = 0;
};

struct pool_state : usage {
    explicit pool_state(int number) : device_number(number) {}

    int device_number, reuse[3] = {1, 1, 1};
    size_t threshold = 0, limit = 0;
};

struct device_state {
    backend::device native;
    int number;
    cudaDeviceProp properties;
    device_settings settings = {};
    cudaError_t fault = cudaSuccess;  // sticks until the device is reset
    stream_ptr default_stream = nullptr, service_stream = nullptr;
    std::vector<char*> symbol_addresses = {};  // in step with `program_state::symbols`
    size_t symbols_announced = 0, links_made = 0, heap_users_told = 0, heap_bytes = 0;
    char* heap = nullptr;  // for malloc in device code
    std::vector<workspace> workspaces = {};
    std::optional<backend::marker> last_cooperative_launch = {};
    std::map<const textureReference*, Image> bindings = {};  // as its kernels see them
    cudaMemPool_t default_pool = nullptr, chosen_pool = nullptr;
    std::shared_ptr<usage> graph_usage = std::make_shared<usage>();
};

struct program_state {
    std::recursive_mutex mutex;
    bool opened = false, exiting = false;
    std::vector<device_state> devices;
    allocation_table allocations;
    std::map<cudaStream_t, stream_ptr> streams;
    std::map<cudaEvent_t, std::unique_ptr<event_state>> events;
    std::vector<symbol_state> symbols;
    // Device code has numbers for functions, so the host's copy of a pointer to one is no initial value.
    std::map<const volatile void*, std::vector<unsigned char>> initial_values;
    std::vector<symbol_link> links;
    std::map<const textureReference*, Image> bindings;  // but for the sampling, which a program sets when it likes
    std::vector<const volatile void*> heap_users;  // the variables that point to the heap
    std::map<const void*, untyped_kernel> untyped_kernels;
    std::map<const void*, std::shared_ptr<graph>> graphs;
    std::map<cudaMemPool_t, std::shared_ptr<pool_state>> pools;
    std::map<const void*, std::shared_ptr<usage>> counted;      // the allocations of pools and graphs
    std::map<const void*, std::shared_ptr<bool>> graph_memory;  // whether it is in use; its nodes share this
    unsigned long long captures_begun = 0;
    std::map<const void*, std::unique_ptr<int>> contexts;  // the devices of those that the driver API has made
};

#ifdef DECUDA_LIBCUDART
DECUDA_EXPORTED program_state& program();
DECUDA_EXPORTED void keep_loaded(const volatile void* address);  // the library that holds it
#else
// Made on first use and never destroyed, so static constructors and destructors may call us.
DECUDA_PROGRAM_WIDE program_state& program() {
    static program_state& state = *new program_state;
    return state;
}

DECUDA_PROGRAM_WIDE thread_state& this_thread() {
    static thread_local thread_state state{};
    return state;
}

inline void keep_loaded(const volatile void*) {}
#endif

// Those of NVIDIA's GPUs, before the back end lowers them.
DECUDA_RARE inline cudaDeviceProp cuda_properties() {
    cudaDeviceProp properties{};
    properties.major = major_capability();
    properties.minor = minor_capability();
    properties.warpSize = 32;
    properties.maxThreadsPerBlock = properties.maxThreadsDim[0] = properties.maxThreadsDim[1] = 1024;
    properties.maxThreadsDim[2] = 64;
    properties.maxGridSize[0] = INT_MAX;
    properties.maxGridSize[1] = properties.maxGridSize[2] = 65535;
    properties.maxThreadsPerMultiProcessor = 2048;
    properties.maxBlocksPerMultiProcessor = 32;
    properties.regsPerBlock = properties.regsPerMultiprocessor = 65536;
    properties.sharedMemPerBlock = 48 << 10;
    properties.totalConstMem = 64 << 10;
    properties.memPitch = INT_MAX;
    properties.textureAlignment = properties.surfaceAlignment = allocation_alignment;
    properties.texturePitchAlignment = 32;
    // Textures are plain memory, so only CUDA's own limits apply.
    properties.maxTexture1DLinear = 1 << 27;
    properties.maxTexture1D = properties.maxTexture2D[0] = properties.maxSurface2D[0] = 131072;
    properties.maxTexture2D[1] = properties.maxSurface2D[1] = 65536;
    for (int& size : properties.maxTexture3D) size = 16384;
    properties.maxTexture1DLayered[0] = properties.maxTexture2DLayered[0] = properties.maxTexture2DLayered[1] = 32768;
    properties.maxTexture1DLayered[1] = properties.maxTexture2DLayered[2] = 2048;
    properties.singleToDoublePrecisionPerfRatio = 2;
    properties.deviceOverlap = properties.asyncEngineCount = properties.concurrentKernels = 1;
    properties.unifiedAddressing = properties.canMapHostMemory = properties.managedMemory = 1;
    properties.hostRegisterSupported = properties.canUseHostPointerForRegisteredMem = 1;
    properties.memoryPoolsSupported = properties.cooperativeLaunch = 1;
    return properties;
}

// The code for the exception being handled.
DECUDA_RARE inline cudaError_t caught_error() {
    try {
        throw;
    } catch (const failure& failed) {
        return failed.code;
    } catch (const std::bad_alloc&) {
        return cudaErrorMemoryAllocation;
    } catch (const std::exception& exception) {
        fprintf(stderr, "decuda: %s\n", exception.what());
        return backend::error_of(exception);
    }
}

template <class Handles, class Test>
void erase_where(Handles& handles, Test test) {
    for (auto next = handles.begin(); next != handles.end();)
        next = test(*next->second) ? handles.erase(next) : std::next(next);
}

inline void finish_before_exit();

// One API call's hold on the runtime. It lets go only while it waits for a device.
class session {
public:
    DECUDA_NO_INLINE session() : state(program()), lock_(state.mutex) {
        require(!state.exiting, cudaErrorCudartUnloading);
        if (!state.opened) open_devices();
        require(!state.devices.empty(), cudaErrorNoDevice);
    }

    program_state& state;

    device_state& device(int number) {
        require(number >= 0 && size_t(number) < state.devices.size(), cudaErrorInvalidDevice);
        return state.devices[size_t(number)];
    }

    device_state& working_device(int number = this_thread().device_number) {
        device_state& found = device(number);
        this_thread().has_primary_context = true;
        require(found.fault == cudaSuccess, found.fault);
        return found;
    }

    const stream_ptr& default_stream(device_state& of) {
        if (!of.default_stream) of.default_stream = new_stream(of, cudaStreamDefault);
        return of.default_stream;
    }

    // For the runtime's own commands, which must not wait for the program's.
    backend::queue& service_queue(device_state& of) {
        if (!of.service_stream) of.service_stream = new_stream(of, cudaStreamNonBlocking);
        return of.service_stream->queue;
    }

    DECUDA_NO_INLINE cudaStream_t add_stream(unsigned flags) {
        stream_ptr added = new_stream(working_device(), flags);
        const auto handle = reinterpret_cast<cudaStream_t>(added.get());
        state.streams.emplace(handle, std::move(added));
        return handle;
    }

    DECUDA_NO_INLINE const stream_ptr& stream(cudaStream_t handle) {
        if (!handle || handle == cudaStreamLegacy) return default_stream(working_device());
        const auto found = state.streams.find(handle == cudaStreamPerThread ? own_stream() : handle);
        require(found != state.streams.end() && !found->second->destroyed, cudaErrorInvalidResourceHandle);
        working_device(found->second->device_number);
        return found->second;
    }

    event_state& event(cudaEvent_t handle) {
        const auto found = state.events.find(handle);
        require(found != state.events.end(), cudaErrorInvalidResourceHandle);
        return *found->second;
    }

    bool is_default(const stream_state& target) { return &target == device(target.device_number).default_stream.get(); }

    static void refuse_capture(const stream_state& target) {
        if (target.capturing) target.capturing.invalidate(cudaErrorStreamCaptureUnsupported);
    }

    // The default stream and the blocking streams of a device wait for each other.
    DECUDA_NO_INLINE void order(stream_state& target) {
        refuse_capture(target);
        stream_state* legacy = device(target.device_number).default_stream.get();
        if (&target == legacy) {
            for (auto& [handle, other] : state.streams) {
                if (other->device_number != target.device_number || other->flags & cudaStreamNonBlocking) continue;
                if (other->capturing) other->capturing.invalidate(cudaErrorStreamCaptureImplicit);
                follow(target, *other, other->followed_by_default);
            }
        } else if (legacy && !(target.flags & cudaStreamNonBlocking)) {
            follow(target, *legacy, target.follows_default);
        }
    }

    // The queue for a stream's next command.
    backend::queue& next_in(stream_state& target) {
        order(target);
        ++target.submitted;
        return target.queue;
    }

    // Takes a share of the stream, which another thread may destroy meanwhile.
    DECUDA_NO_INLINE void drain(stream_ptr target) {
        const size_t submitted = target->submitted;
        if (target->finished == submitted) return;
        unlocked([&] { target->queue.finish(); });
        target->finished = ::max(target->finished, submitted);
    }

    DECUDA_NO_INLINE void finish(stream_ptr target) {
        drain(target);
        check_faults(target->device_number);
    }

    DECUDA_NO_INLINE void finish_device(int number) {
        std::vector<stream_ptr> others;
        for (auto& [handle, other] : state.streams)
            if (other->device_number == number) others.push_back(other);
        for (const stream_ptr& other : others) drain(other);
        if (const stream_ptr& legacy = device(number).default_stream) drain(legacy);
    }

    // A destroyed stream is kept until its work is done.
    void forget_destroyed_streams() {
        erase_where(state.streams, [](stream_state& stream) { return stream.destroyed && stream.is_idle(); });
    }

    DECUDA_NO_INLINE void check_faults(int number) {
        device_state& checked = device(number);
        if (checked.fault == cudaSuccess) checked.fault = checked.native.take_fault();
        working_device(number);
    }

    template <class Wait>
    void unlocked(Wait wait) {
        lock_.unlock();
        try {
            wait();
        } catch (...) {
            lock_.lock();
            throw;
        }
        lock_.lock();
    }

private:
    DECUDA_RARE void open_devices() {
        state.opened = true;
        for (backend::device& opened : backend::device::open_chosen()) {
            cudaDeviceProp properties = cuda_properties();
            opened.describe(properties);
            state.devices.push_back({std::move(opened), int(state.devices.size()), properties});
        }
        // Registered after the driver has started, so it runs before the driver stops.
        atexit([] {
            finish_before_exit();
            const std::lock_guard<std::recursive_mutex> hold(program().mutex);
            program().exiting = true;
        });
    }

    DECUDA_RARE static stream_ptr new_stream(device_state& device, unsigned flags) {
        return std::make_shared<stream_state>(device.native, device.number, flags);
    }

    DECUDA_RARE cudaStream_t own_stream() {
        for (auto& [handle, other] : state.streams)
            if (other->thread == &this_thread() && other->device_number == this_thread().device_number) return handle;
        const cudaStream_t handle = add_stream(cudaStreamDefault);
        state.streams[handle]->thread = &this_thread();
        return handle;
    }

    DECUDA_NO_INLINE static void follow(stream_state& follower, stream_state& leader, size_t& followed) {
        if (followed == leader.submitted || leader.finished == leader.submitted) return;
        follower.queue.wait_for(leader.tail());
        ++follower.submitted;
        followed = leader.submitted;
    }

    std::unique_lock<std::recursive_mutex> lock_;
};

// Runs the body of an API call, and turns what it throws into the result and the thread's last error.
template <class Body>
DECUDA_NO_INLINE cudaError_t api_call(Body body) {
    try {
        session runtime;
        body(runtime);
        return cudaSuccess;
    } catch (...) {
        return remember(caught_error());
    }
}

// For calls that give something up. Once the runtime has shut down, there is nothing left to do.
template <class Body>
cudaError_t releasing_call(Body body) {
    const cudaError_t earlier = this_thread().last_error, result = api_call(body);
    if (result != cudaErrorCudartUnloading) return result;
    this_thread().last_error = earlier;
    return cudaSuccess;
}

inline void finish_before_exit() {
    releasing_call([](session& runtime) {
        for (device_state& device : runtime.state.devices) runtime.finish_device(device.number);
    });
}

// Where a call stores a result.
template <class T>
T& out(T* pointer) {
    require(pointer);
    return *pointer;
}

}  // namespace decuda::DECUDA_HOST
