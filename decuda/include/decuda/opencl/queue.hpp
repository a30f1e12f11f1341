// OpenCL command queues and events.
#pragma once

#include "device.hpp"

namespace decuda::opencl_host::backend {

class marker {
public:
    explicit marker(cl_event event) : event_(event, clReleaseEvent) {}

    cl_event native() const { return event_.get(); }

    void wait() const {
        const cl_event event = native();
        check(clWaitForEvents(1, &event), "waiting for an event");
    }

    void hold_up(cl_command_queue queue) const {
        const cl_event event = native();
        check(clEnqueueBarrierWithWaitList(queue, 1, &event, nullptr), "ordering streams");
    }

    bool reached() const {
        const cl_int status = info<cl_int>(clGetEventInfo, native(), CL_EVENT_COMMAND_EXECUTION_STATUS);
        require(status >= CL_COMPLETE, cudaErrorLaunchFailure);
        return status == CL_COMPLETE;
    }

    long long nanoseconds() const { return info<cl_long>(clGetEventProfilingInfo, native(), CL_PROFILING_COMMAND_END); }

private:
    std::shared_ptr<_cl_event> event_;
};

class queue {
public:
    explicit queue(device& owner) : owner_(owner), shared_(*owner.shared), plain_(owner.new_queue(0)) {}

    ~queue() {
        if (native() != plain_) clReleaseCommandQueue(native());
        clReleaseCommandQueue(plain_);
    }

    cl_command_queue native() const { return current_; }

    void copy(place to, place from, size_t bytes) {
        if (is_mapped(to) || is_mapped(from)) {
            copy_through_host(to, from, bytes);
        } else if (shared_.model != memory_model::buffers) {
            submitted(clEnqueueSVMMemcpy(native(), CL_FALSE, to.address, from.address, bytes, 0, nullptr, nullptr));
        } else if (to.on_device() && from.on_device()) {
            submitted(clEnqueueCopyBuffer(native(), buffer_of(from), buffer_of(to), from.offset(), to.offset(), bytes,
                                          0, nullptr, nullptr));
        } else if (to.on_device()) {
            submitted(clEnqueueWriteBuffer(native(), buffer_of(to), CL_FALSE, to.offset(), bytes, from.address, 0,
                                           nullptr, nullptr));
        } else if (from.on_device()) {
            submitted(clEnqueueReadBuffer(native(), buffer_of(from), CL_FALSE, from.offset(), bytes, to.address, 0,
                                          nullptr, nullptr));
        } else {
            finish();
            memmove(to.address, from.address, bytes);
        }
    }

    void fill(place to, unsigned char byte, size_t bytes) {
        const storage kind = shared_.storage_of(*to.owner);
        if (kind == storage::svm) {
            submitted(clEnqueueSVMMemFill(native(), to.address, &byte, 1, bytes, 0, nullptr, nullptr));
        } else if (kind == storage::buffer) {
            submitted(clEnqueueFillBuffer(native(), buffer_of(to), &byte, 1, to.offset(), bytes, 0, nullptr, nullptr));
        } else {
            finish();
            memset(to.address, byte, bytes);
        }
    }

    // On a thread of its own: a host function may block, which OpenCL's own callbacks must not.
    void call(task work) {
        const marker before = mark(false), after(checked("creating an event", clCreateUserEvent, shared_.native));
        wait_for(after);
        run_in_background(task([=] {
            const cl_event earlier = before.native();
            if (clWaitForEvents(1, &earlier) == CL_SUCCESS) work();
            clSetUserEventStatus(after.native(), CL_COMPLETE);
        }));
    }

    marker mark(bool timed) {
        if (timed && native() == plain_) start_profiling();
        cl_event event;
        submitted(clEnqueueMarkerWithWaitList(native(), 0, nullptr, &event));
        return marker(event);
    }

    void wait_for(const marker& other) { other.hold_up(native()); }
    void finish() { check(clFinish(native()), "waiting for the device"); }

private:
    static cl_mem buffer_of(place at) { return cl_mem(at.owner->handle); }

    bool is_mapped(place at) const { return at.owner && shared_.storage_of(*at.owner) == storage::mapped_svm; }

    // No command may touch SVM while it is mapped.
    DECUDA_RARE void copy_through_host(place to, place from, size_t bytes) {
        const std::unique_ptr<char[]> staged(new char[bytes]);
        const auto move = [&](void* target, const void* source, bool by_device) {
            if (by_device) submitted(clEnqueueSVMMemcpy(native(), CL_TRUE, target, source, bytes, 0, nullptr, nullptr));
            else memcpy(target, source, bytes);
        };
        finish();
        move(staged.get(), from.address, from.on_device());
        move(to.address, staged.get(), to.on_device());
    }

    // Profiling slows every command, so a stream does without until it is first timed.
    DECUDA_RARE void start_profiling() {
        const marker earlier = mark(false);
        const cl_command_queue profiled = owner_.new_queue(CL_QUEUE_PROFILING_ENABLE);
        earlier.hold_up(profiled);
        current_ = profiled;
    }

    // OpenCL may hold a command back until a flush; CUDA starts it.
    void submitted(cl_int status) {
        check(status, "enqueueing a command");
        clFlush(native());
    }

    const device& owner_;
    const context& shared_;
    const cl_command_queue plain_;
    std::atomic<cl_command_queue> current_{plain_};
};

}  // namespace decuda::opencl_host::backend
