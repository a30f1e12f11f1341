// Streams, events and host callbacks.
#pragma once

#include "state.hpp"

namespace decuda::DECUDA_HOST {

// cudaErrorNotReady is an answer, not a failure: it never becomes the last error.
template <class Question>
cudaError_t query_call(Question is_ready) {
    bool ready = false;
    const cudaError_t result = api_call([&](session& runtime) { ready = is_ready(runtime); });
    return result != cudaSuccess || ready ? result : cudaErrorNotReady;
}

inline void call_host(session& runtime, cudaStream_t stream, cudaHostNodeParams call);
inline void record_event(session& runtime, cudaStream_t stream, cudaEvent_t event, bool is_external);
inline void wait_for_event(session& runtime, cudaStream_t stream, cudaEvent_t event, bool is_external);

inline operation host_operation(cudaHostNodeParams call) {
    require(call.fn);
    return operation::of(cudaGraphNodeTypeHost, call,
                         [=](session& runtime, cudaStream_t stream) { call_host(runtime, stream, call); });
}

inline operation record_operation(cudaEvent_t event) {
    return operation::of(cudaGraphNodeTypeEventRecord, event,
                         [=](session& runtime, cudaStream_t stream) { record_event(runtime, stream, event, true); });
}

inline operation wait_operation(cudaEvent_t event) {
    return operation::of(cudaGraphNodeTypeWaitEvent, event,
                         [=](session& runtime, cudaStream_t stream) { wait_for_event(runtime, stream, event, true); });
}

inline void call_host(session& runtime, cudaStream_t stream, cudaHostNodeParams call) {
    require(call.fn);
    stream_state& target = *runtime.stream(stream);
    if (target.capturing) return target.capturing.record(host_operation(call));
    runtime.next_in(target).call(task([=] { call.fn(call.userData); }));
}

// In a capture, an external event becomes a node. Any other only marks a place, for edges to start from.
inline void record_event(session& runtime, cudaStream_t stream, cudaEvent_t event, bool is_external) {
    event_state& found = runtime.event(event);
    stream_state& target = *runtime.stream(stream);
    require(found.device_number == target.device_number, cudaErrorInvalidResourceHandle);
    if (target.capturing && is_external) return target.capturing.record(record_operation(event));
    found.captured = target.capturing;
    if (target.capturing) found.recorded.reset();
    else found.recorded = runtime.next_in(target).mark(found.is_timed());
}

inline void wait_for_event(session& runtime, cudaStream_t stream, cudaEvent_t event, bool is_external) {
    const event_state& found = runtime.event(event);
    stream_state& target = *runtime.stream(stream);
    if (target.capturing && is_external) return target.capturing.record(wait_operation(event));
    if (found.captured) {
        if (runtime.is_default(target)) found.captured.invalidate(cudaErrorStreamCaptureImplicit);
        if (!target.capturing) target.capturing = {found.captured.within, {}};
        if (target.capturing.within != found.captured.within) target.capturing.invalidate(cudaErrorStreamCaptureMerge);
        target.capturing.follow(found.captured.last);
    } else if (found.recorded) {
        if (target.capturing) target.capturing.invalidate(cudaErrorStreamCaptureIsolation);
        runtime.next_in(target).wait_for(*found.recorded);
    }
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

// There is one priority, and CUDA clamps any other to the range.
inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int) {
    return api_call([&](session& runtime) {
        require(stream && flags <= cudaStreamNonBlocking);
        *stream = runtime.add_stream(flags);
    });
}

inline cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
    return api_call([&](session&) {
        if (least) *least = 0;
        if (greatest) *greatest = 0;
    });
}

inline cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
    return api_call([&](session& runtime) {
        runtime.stream(stream);
        out(priority) = 0;
    });
}

inline cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
    return api_call([&](session& runtime) { out(flags) = runtime.stream(stream)->flags; });
}

inline cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    return releasing_call([&](session& runtime) {
        require(runtime.state.streams.count(stream), cudaErrorInvalidResourceHandle);
        runtime.stream(stream)->destroyed = true;
        runtime.forget_destroyed_streams();
    });
}

// A source compiled for per-thread default streams submits to the legacy one, so a thread's own waits for that.
inline cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    return releasing_call([&](session& runtime) {
        const stream_ptr& target = runtime.stream(stream);
        runtime.refuse_capture(*target);
        if (runtime.is_default(*target) || target->thread) runtime.order(*target);
        runtime.finish(target);
    });
}

inline cudaError_t cudaStreamQuery(cudaStream_t stream) {
    return query_call([&](session& runtime) {
        stream_state& target = *runtime.stream(stream);
        runtime.refuse_capture(target);
        if (runtime.is_default(target) || target.thread) runtime.order(target);
        if (!target.is_idle()) return false;
        runtime.check_faults(target.device_number);
        return true;
    });
}

inline cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
    return api_call([&](session& runtime) {
        require(flags <= cudaEventWaitExternal);
        wait_for_event(runtime, stream, event, flags);
    });
}

inline cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
    return api_call([&](session& runtime) { call_host(runtime, stream, {function, data}); });
}

inline cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                         unsigned flags) {
    return api_call([&](session& runtime) {
        require(callback && flags == 0);
        runtime.next_in(*runtime.stream(stream)).call(task([=] { callback(stream, cudaSuccess, data); }));
    });
}

inline cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return api_call([&](session& runtime) {
        require(event && !(flags & ~unsigned(cudaEventBlockingSync | cudaEventDisableTiming)));
        auto added = std::make_unique<event_state>(event_state{runtime.working_device().number, flags, {}});
        *event = reinterpret_cast<cudaEvent_t>(added.get());
        runtime.state.events.emplace(*event, std::move(added));
    });
}

inline cudaError_t cudaEventDestroy(cudaEvent_t event) {
    return releasing_call([&](session& runtime) {
        require(runtime.state.events.erase(event), cudaErrorInvalidResourceHandle);
    });
}

inline cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
    return api_call([&](session& runtime) {
        require(flags <= cudaEventRecordExternal);
        record_event(runtime, stream, event, flags);
    });
}

inline cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    return cudaEventRecordWithFlags(event, stream);
}

inline cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return releasing_call([&](session& runtime) {
        event_state found = runtime.event(event);  // a copy, since another thread may record it again
        require(!found.captured, cudaErrorCapturedEvent);
        if (found.recorded) runtime.unlocked([&] { found.recorded->wait(); });
        runtime.check_faults(found.device_number);
    });
}

inline cudaError_t cudaEventQuery(cudaEvent_t event) {
    return query_call([&](session& runtime) {
        event_state& found = runtime.event(event);
        require(!found.captured, cudaErrorCapturedEvent);
        if (found.recorded && !found.recorded->reached()) return false;
        runtime.check_faults(found.device_number);
        return true;
    });
}

inline cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
    return query_call([&](session& runtime) {
        event_state &first = runtime.event(start), &last = runtime.event(end);
        require(first.recorded && first.is_timed() && last.recorded && last.is_timed(),
                cudaErrorInvalidResourceHandle);
        if (!first.recorded->reached() || !last.recorded->reached()) return false;
        out(milliseconds) = float(double(last.recorded->nanoseconds() - first.recorded->nanoseconds()) / 1e6);
        return true;
    });
}

}  // namespace decuda::DECUDA_HOST::api
