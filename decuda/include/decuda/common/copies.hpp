// Copies and fills in one, two and three dimensions. All of them move a box of bytes.
#pragma once

#include "state.hpp"

namespace decuda::DECUDA_HOST {

// One side of a copy: where the box starts, and the bytes from row to row and from slice to slice.
struct strided {
    const void* start;
    size_t pitch, slice;

    static strided linear(const void* start, size_t bytes) { return {start, bytes, 0}; }

    static strided within(const cudaPitchedPtr& volume, cudaPos corner = {}) {
        const size_t slice = volume.pitch * volume.ysize;
        const size_t offset = corner.z * slice + corner.y * volume.pitch + corner.x;
        return {static_cast<char*>(volume.ptr) + offset, volume.pitch, slice};
    }

    size_t offset_of(size_t row, size_t layer) const { return layer * slice + row * pitch; }
};

// The stream to use, and whether the caller asked not to wait.
struct timing {
    cudaStream_t stream;
    bool asynchronous;
};
constexpr timing blocking{nullptr, false};

inline bool is_empty(cudaExtent box) { return !box.width || !box.height || !box.depth; }

// Checks one side. Ordinary host memory has no known size, and cannot stand for device memory.
DECUDA_NO_INLINE inline place checked_side(session& runtime, strided side, cudaExtent box, bool needs_device) {
    require(box.width <= side.pitch || (box.height == 1 && box.depth == 1), cudaErrorInvalidPitchValue);
    require(side.start);
    const place start = runtime.state.allocations.find(side.start);
    if (start.owner) {
        const size_t room = start.owner->size - start.offset(),
                     last_row = side.offset_of(box.height - 1, box.depth - 1);
        require(last_row <= room && box.width <= room - last_row);
    } else if (needs_device) {
        require(runtime.working_device().native.owns(side.start));
    }
    return start;
}

// Calls `move_row(row, layer, bytes)` once for each stretch of the box that has no gap.
template <class MoveRow>
void for_each_row(cudaExtent box, bool rows_adjoin, MoveRow move_row) {
    if (rows_adjoin) box = {box.width * box.height, 1, box.depth};
    for (size_t layer = 0; layer < box.depth; ++layer)
        for (size_t row = 0; row < box.height; ++row) move_row(row, layer, box.width);
}

inline operation copy_operation(strided to, strided from, cudaExtent box, cudaMemcpyKind kind);

DECUDA_NO_INLINE inline void copy_box(session& runtime, strided to, strided from, cudaExtent box, cudaMemcpyKind kind,
                                      timing when) {
    require(unsigned(kind) <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection);
    const stream_ptr& stream = runtime.stream(when.stream);
    if (is_empty(box)) return;
    const bool between_devices = kind == cudaMemcpyDeviceToDevice;
    const place target = checked_side(runtime, to, box, between_devices || kind == cudaMemcpyHostToDevice);
    const place source = checked_side(runtime, from, box, between_devices || kind == cudaMemcpyDeviceToHost);
    if (stream->capturing) return stream->capturing.record(copy_operation(to, from, box, kind));

    // The caller may reuse ordinary host memory as soon as we return, even from an asynchronous call.
    const bool may_return = when.asynchronous ? target.owner && source.owner : target.on_device() && source.on_device();
    backend::queue& queue = runtime.next_in(*stream);
    for_each_row(box, to.pitch == box.width && from.pitch == box.width, [&](size_t row, size_t layer, size_t bytes) {
        const place row_to = target + to.offset_of(row, layer), row_from = source + from.offset_of(row, layer);
        if (row_to.address != row_from.address) queue.copy(row_to, row_from, bytes);
    });
    if (!may_return) runtime.finish(stream);
}

inline cudaError_t copy_call(strided to, strided from, cudaExtent box, cudaMemcpyKind kind, timing when) {
    return api_call([&](session& runtime) { copy_box(runtime, to, from, box, kind, when); });
}

inline operation copy_operation(strided to, strided from, cudaExtent box, cudaMemcpyKind kind) {
    const auto volume = [&](strided side) {
        const size_t rows = side.slice && side.pitch ? side.slice / side.pitch : box.height;
        return cudaPitchedPtr{const_cast<void*>(side.start), side.pitch, box.width, rows};
    };
    const cudaMemcpy3DParms copy{nullptr, {}, volume(from), nullptr, {}, volume(to), box, kind};
    return operation::of(cudaGraphNodeTypeMemcpy, copy, [=](session& runtime, cudaStream_t stream) {
        copy_box(runtime, to, from, box, kind, {stream, true});
    });
}

// An array's positions count its elements, and so does the width of any copy that involves one.
inline void copy_box(session& runtime, const cudaMemcpy3DParms& copy, timing when) {
    const auto side = [](const array_memory* array, const cudaPitchedPtr& volume, cudaPos at) {
        if (array) at.x *= array->element_bytes;
        return strided::within(array ? array->memory : volume, at);
    };
    cudaExtent box = copy.extent;
    if (const array_memory* array = copy.srcArray ? copy.srcArray : copy.dstArray) box.width *= array->element_bytes;
    copy_box(runtime, side(copy.dstArray, copy.dstPtr, copy.dstPos), side(copy.srcArray, copy.srcPtr, copy.srcPos), box,
             copy.kind, when);
}

inline operation copy_operation(const cudaMemcpy3DParms& copy) {
    return operation::of(cudaGraphNodeTypeMemcpy, copy,
                         [=](session& runtime, cudaStream_t stream) { copy_box(runtime, copy, {stream, true}); });
}

inline cudaError_t copy_call(const cudaMemcpy3DParms* copy, timing when) {
    return api_call([&](session& runtime) { copy_box(runtime, out(copy), when); });
}

inline cudaError_t copy_call(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, timing when) {
    return copy_call(strided::linear(to, bytes), strided::linear(from, bytes), {bytes, 1, 1}, kind, when);
}

inline cudaError_t peer_copy_call(void* to, int to_device, const void* from, int from_device, size_t bytes,
                                  timing when) {
    return api_call([&](session& runtime) {
        for (int device : {to_device, from_device})
            if (runtime.device(device); !when.asynchronous) runtime.finish_device(device);
        copy_box(runtime, strided::linear(to, bytes), strided::linear(from, bytes), {bytes, 1, 1},
                 cudaMemcpyDeviceToDevice, when);
        if (!when.asynchronous) runtime.finish(runtime.stream(when.stream));
    });
}

// What a fill repeats: one, two or four bytes.
struct pattern {
    unsigned value, size;

    unsigned char byte(unsigned index) const { return static_cast<unsigned char>(value >> 8 * (index % size)); }
    bool is_one_byte() const { return byte(0) == byte(1) && byte(0) == byte(2) && byte(0) == byte(3); }

    // Back ends fill with bytes, so the first element is written that way, and then doubled by copies.
    void write(backend::queue& queue, place row, size_t bytes) const {
        if (is_one_byte()) return queue.fill(row, byte(0), bytes);
        for (unsigned index = 0; index < size; ++index) queue.fill(row + index, byte(index), 1);
        for (size_t done = size; done < bytes; done *= 2) queue.copy(row + done, row, ::min(done, bytes - done));
    }
};

inline operation fill_operation(strided to, pattern with, cudaExtent box);

DECUDA_NO_INLINE inline void fill_box(session& runtime, strided to, pattern with, cudaExtent box, timing when) {
    const stream_ptr& stream = runtime.stream(when.stream);
    if (is_empty(box)) return;
    require(box.width <= to.pitch || box.height * box.depth == 1);
    const place target = checked_side(runtime, to, box, true);
    if (stream->capturing) return stream->capturing.record(fill_operation(to, with, box));
    const bool may_return = when.asynchronous || target.on_device();
    backend::queue& queue = runtime.next_in(*stream);
    for_each_row(box, to.pitch == box.width, [&](size_t row, size_t layer, size_t bytes) {
        with.write(queue, target + to.offset_of(row, layer), bytes);
    });
    if (!may_return) runtime.finish(stream);
}

inline operation fill_operation(strided to, pattern with, cudaExtent box) {
    require(with.size == 1 || with.size == 2 || with.size == 4);
    const cudaMemsetParams fill{const_cast<void*>(to.start), to.pitch, with.value, with.size, box.width / with.size,
                                box.height * box.depth};
    return operation::of(cudaGraphNodeTypeMemset, fill, [=](session& runtime, cudaStream_t stream) {
        fill_box(runtime, to, with, box, {stream, true});
    });
}

inline operation fill_operation(const cudaMemsetParams& fill) {
    const cudaExtent box{fill.width * fill.elementSize, fill.height, 1};
    return fill_operation({fill.dst, fill.pitch, 0}, {fill.value, fill.elementSize}, box);
}

inline cudaError_t fill_call(strided to, int byte, cudaExtent box, timing when) {
    return api_call([&](session& runtime) { fill_box(runtime, to, {unsigned(byte) & 0xff, 1}, box, when); });
}

}  // namespace decuda::DECUDA_HOST

#ifndef DECUDA_LINKED_RUNTIME
namespace decuda::DECUDA_HOST::api {

inline cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
    return copy_call(to, from, bytes, kind, blocking);
}

inline cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                                   cudaStream_t stream) {
    return copy_call(to, from, bytes, kind, {stream, true});
}

inline cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                size_t height, cudaMemcpyKind kind) {
    return copy_call({to, to_pitch, 0}, {from, from_pitch, 0}, {width, height, 1}, kind, blocking);
}

inline cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                                     size_t height, cudaMemcpyKind kind, cudaStream_t stream) {
    return copy_call({to, to_pitch, 0}, {from, from_pitch, 0}, {width, height, 1}, kind, {stream, true});
}

inline cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) { return copy_call(copy, blocking); }

inline cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream) {
    return copy_call(copy, {stream, true});
}

inline cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes) {
    return peer_copy_call(to, to_device, from, from_device, bytes, blocking);
}

inline cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t bytes,
                                       cudaStream_t stream) {
    return peer_copy_call(to, to_device, from, from_device, bytes, {stream, true});
}

inline cudaError_t cudaMemset(void* to, int byte, size_t bytes) {
    return fill_call(strided::linear(to, bytes), byte, {bytes, 1, 1}, blocking);
}

inline cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream) {
    return fill_call(strided::linear(to, bytes), byte, {bytes, 1, 1}, {stream, true});
}

inline cudaError_t cudaMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height) {
    return fill_call({to, pitch, 0}, byte, {width, height, 1}, blocking);
}

inline cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                                     cudaStream_t stream) {
    return fill_call({to, pitch, 0}, byte, {width, height, 1}, {stream, true});
}

inline cudaError_t cudaMemset3D(cudaPitchedPtr to, int byte, cudaExtent extent) {
    return fill_call(strided::within(to), byte, extent, blocking);
}

inline cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int byte, cudaExtent extent, cudaStream_t stream) {
    return fill_call(strided::within(to), byte, extent, {stream, true});
}

}  // namespace decuda::DECUDA_HOST::api
#endif
