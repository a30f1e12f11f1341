// The back end for Rust kernels on the CPU. Device memory is host memory, and a command runs at once
// unless a host function, or a wait for one, is ahead of it in its queue.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "../common/threads.hpp"

#include <sys/sysinfo.h>

namespace decuda::rust_host::backend {

inline cudaError_t error_of(const std::exception&) { return cudaErrorUnknown; }

class device {
public:
    DECUDA_RARE static std::vector<device> open_chosen() {
        return std::vector<device>(choose_devices({{0, std::string("Rust: ") + name, false, true}}).size());
    }

    void describe(cudaDeviceProp& properties) const {
        struct sysinfo machine = {};
        sysinfo(&machine);
        snprintf(properties.name, sizeof properties.name, "%s", name);
        properties.multiProcessorCount = get_nprocs();
        properties.totalGlobalMem = size_t(machine.totalram) * machine.mem_unit;
        properties.sharedMemPerBlockOptin = properties.sharedMemPerMultiprocessor = 96 << 10;
        properties.integrated = properties.concurrentManagedAccess = properties.pageableMemoryAccess = 1;
        properties.concurrentKernels = 0;
    }

    void allocate(allocation& wanted) { wanted.base = allocate_on_host(wanted.size); }
    void release(const allocation& released) { free(released.base); }
    bool owns(const void*) const { return false; }
    cudaError_t take_fault() { return fault->exchange(cudaSuccess); }

    shared_fault fault = no_fault();

private:
    static constexpr const char* name = "CPU";
};

class marker {
public:
    void reach() const {
        const std::lock_guard<std::mutex> hold(state_->mutex);
        state_->time = std::chrono::steady_clock::now();
        state_->is_reached = true;
        state_->changed.notify_all();
    }

    void wait() const {
        std::unique_lock<std::mutex> hold(state_->mutex);
        state_->changed.wait(hold, [&] { return state_->is_reached; });
    }

    bool reached() const {
        const std::lock_guard<std::mutex> hold(state_->mutex);
        return state_->is_reached;
    }

    long long nanoseconds() const { return std::chrono::nanoseconds(state_->time.time_since_epoch()).count(); }

private:
    struct state {
        std::mutex mutex;
        std::condition_variable changed;
        bool is_reached = false;
        std::chrono::steady_clock::time_point time;
    };
    std::shared_ptr<state> state_ = std::make_shared<state>();
};

class queue {
public:
    explicit queue(device&) {}

    void copy(place to, place from, size_t bytes) {
        run([to = to.address, from = from.address, bytes] { memmove(to, from, bytes); });
    }

    void fill(place to, unsigned char byte, size_t bytes) {
        run([to = to.address, byte, bytes] { memset(to, byte, bytes); });
    }

    // A host function may wait for the thread that submits it, so it never runs there.
    DECUDA_NO_INLINE void call(task work) {
        const std::lock_guard<std::mutex> hold(backlog_->mutex);
        if (!backlog_->has_worker) run_in_background(task([backlog = backlog_] { backlog->work_off(); }));
        backlog_->has_worker = true;
        backlog_->tasks.push_back(std::move(work));
    }

    DECUDA_NO_INLINE marker mark(bool) {
        const marker added;
        run([added] { added.reach(); });
        return added;
    }

    void wait_for(const marker& other) {
        if (!other.reached()) call(task([other] { other.wait(); }));
    }

    void finish() { mark(false).wait(); }

    template <class Work>
    void run(Work work) {
        if (backlog_->is_empty()) work();
        else call(task(std::move(work)));
    }

private:
    struct backlog {
        std::mutex mutex;
        std::vector<task> tasks;
        bool has_worker = false;

        bool is_empty() {
            const std::lock_guard<std::mutex> hold(mutex);
            return !has_worker;
        }

        std::vector<task> take_tasks() {
            const std::lock_guard<std::mutex> hold(mutex);
            has_worker = !tasks.empty();
            return std::exchange(tasks, {});
        }

        void work_off() {
            for (std::vector<task> batch = take_tasks(); !batch.empty(); batch = take_tasks())
                for (const task& work : batch) work();
        }
    };
    std::shared_ptr<backlog> backlog_ = std::make_shared<backlog>();
};

}  // namespace decuda::rust_host::backend
