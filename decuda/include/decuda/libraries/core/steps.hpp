// A routine's work is a step, which takes its turn in a stream.
//
// A CPU shares its memory with the host, so there a step runs a host library on the very arrays. On a GPU it
// calls a device library if one has the routine, and otherwise runs the host's on copies.
#pragma once

#if DECUDA_BACKEND == DECUDA_OPENCL
#include "../../opencl/queue.hpp"
#elif DECUDA_BACKEND == DECUDA_RUST
#include "../../rust/backend.hpp"
#endif

#include "../../common/state.hpp"
#include "problems.hpp"

namespace decuda::DECUDA_HOST::libraries {

inline problem problem_of(cudaError_t error) {
    return error == cudaErrorMemoryAllocation ? problem::no_memory : problem::failed;
}

inline problem caught_problem() { return problem_of(caught_error()); }

inline void succeeded(cudaError_t result) {
    if (result != cudaSuccess) refuse(problem_of(result));
}

inline void need_device() {
    if (api_call([](session& runtime) { runtime.working_device(); }) != cudaSuccess) refuse(problem::no_handle);
}

// Columns of `width` bytes, `pitch` apart.
struct region {
    const void* start = nullptr;
    size_t width = 0, columns = 1, pitch = 0;

    bool is_empty() const { return !width || !columns; }
    size_t bytes() const { return is_empty() ? 0 : (columns - 1) * pitch + width; }
};

// An array on the host that is not initialised.
template <class T>
class scratch {
public:
    explicit scratch(count size) : items_(static_cast<T*>(malloc(size_t(size) * sizeof(T) + 1)), free) {
        if (!items_) refuse(problem::no_memory);
    }
    operator T*() const { return items_.get(); }

private:
    std::unique_ptr<T, void (*)(void*)> items_;
};

// How a step reaches device memory.
class memory {
public:
    memory(cudaStream_t of, bool shared) : stream(of), is_shared(shared) {}

    const void* read(region where) { return is_shared ? where.start : copy_of(where, false); }
    void* update(region where) { return is_shared ? const_cast<void*>(where.start) : copy_of(where, true); }

    template <class T>
    const T* read(const T* start, count size) { return static_cast<const T*>(read({start, size_t(size) * sizeof(T)})); }
    template <class T>
    T* update(T* start, count size) { return static_cast<T*>(update({start, size_t(size) * sizeof(T)})); }

    // A view whose copies end with it, for one part of a step.
    template <class Part>
    void apart(Part part) const {
        memory own(stream, is_shared);
        part(own);
        own.write_back();
    }

    // Leaves the gaps between columns alone: another stream may be writing there.
    DECUDA_NO_INLINE void write_back() {
        for (const copy& held : copies_) {
            const region& where = held.where;
            if (!held.is_updated) continue;
            void* start = const_cast<void*>(where.start);
            succeeded(where.pitch <= where.width
                          ? cudaMemcpyAsync(start, held.bytes, where.bytes(), cudaMemcpyDefault, stream)
                          : cudaMemcpy2DAsync(start, where.pitch, held.bytes, where.pitch, where.width, where.columns,
                                              cudaMemcpyDefault, stream));
            succeeded(cudaStreamSynchronize(stream));
        }
        copies_.clear();
    }

    const cudaStream_t stream;
    const bool is_shared;

private:
    struct copy {
        region where;
        bool is_updated;
        scratch<char> bytes;
    };

    DECUDA_RARE void* copy_of(region where, bool is_updated) {
        if (where.is_empty() || !where.start) return const_cast<void*>(where.start);
        copies_.push_back({where, is_updated, scratch<char>(count(where.bytes()))});
        succeeded(cudaMemcpyAsync(copies_.back().bytes, where.start, where.bytes(), cudaMemcpyDefault, stream));
        succeeded(cudaStreamSynchronize(stream));
        return copies_.back().bytes;
    }

    std::vector<copy> copies_;
};

class step {
public:
    template <class Work>
    step(Work work)
        : work_(static_cast<void*>(new Work(std::move(work))), +[](void* held) { delete static_cast<Work*>(held); }),
          run_([](void* held, memory& view) { (*static_cast<Work*>(held))(view); }) {}

    void operator()(memory view) const {
        run_(work_.get(), view);
        view.write_back();
    }

private:
    std::shared_ptr<void> work_;
    void (*run_)(void*, memory&);
};

// DECUDA_LIBRARIES=device treats a CPU as a GPU would be.
inline bool shares_memory(const device_state& device) {
    static const char* const wish = getenv("DECUDA_LIBRARIES");
#if DECUDA_BACKEND == DECUDA_OPENCL
    if (device.native.shared->model == backend::memory_model::buffers) return false;
#endif
    return device.properties.integrated && !(wish && strcmp(wish, "device") == 0);
}

// For a graph, in which it is a call of the host.
inline operation as_operation(step work) {
    return operation::of(cudaGraphNodeTypeHost, cudaHostNodeParams(), [=](session& runtime, cudaStream_t stream) {
        runtime.next_in(*runtime.stream(stream)).call(task([=]() noexcept { work(memory(stream, true)); }));
    });
}

// The step owns what it needs, since it may run after the routine has returned. With `waits`, it has run by then.
DECUDA_NO_INLINE inline void in_turn(cudaStream_t stream, step work, bool waits = false) {
    // Some back ends keep a thread for each step that is waiting.
    constexpr int most_waiting = 64;
    static std::atomic<int> waiting;
    bool is_shared = false, is_put_off = false;
    succeeded(api_call([&](session& runtime) {
        const stream_ptr target = runtime.stream(stream);
        is_shared = shares_memory(runtime.device(target->device_number));
        if (target->capturing && is_shared && !waits) {
            is_put_off = true;
            return target->capturing.record(as_operation(work));
        }
        runtime.order(*target);
        if (!is_shared || target->is_idle()) return;
        if (waits || waiting >= most_waiting) return runtime.finish(target);
        ++waiting;
        runtime.next_in(*target).call(task([=]() noexcept {
            work(memory(stream, true));
            --waiting;
        }));
        is_put_off = true;
    }));
    if (is_put_off) return;
    work(memory(stream, is_shared));
    if (waits && !is_shared) succeeded(cudaStreamSynchronize(stream));
}

// The host writes an array on the device, in the stream's turn. It has done so on return.
template <class T, class Fill>
void fill_in_turn(cudaStream_t stream, T* out, count size, Fill fill) {
    in_turn(stream, [&](memory& view) { fill(view.update(out, size)); }, true);
}

// Calls `submit(session, device, queue)`, which says whether it has given the work to a device library.
template <class Submit>
bool on_queue(cudaStream_t stream, Submit submit) {
    bool is_taken = false;
    succeeded(api_call([&](session& runtime) {
        stream_state& target = *runtime.stream(stream);
        is_taken = submit(runtime, runtime.device(target.device_number), runtime.next_in(target));
    }));
    return is_taken;
}

}  // namespace decuda::DECUDA_HOST::libraries
