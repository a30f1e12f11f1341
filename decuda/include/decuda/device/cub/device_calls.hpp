// What CUB's algorithms over whole arrays share: their storage, their iterators and how they report an error.
#pragma once

#include "../thrust/all.hpp"
#include "all.hpp"

// The first and last parameters of most of them.
#define DECUDA_CUB_STORAGE void *storage, size_t &bytes
#define DECUDA_CUB_STREAM cudaStream_t stream = nullptr, bool = false

namespace cub::detail {

using thrust::detail::Index, thrust::detail::Parallel, thrust::detail::ResultOf, thrust::detail::ValueOf;
namespace algorithms = thrust::detail::algorithms;

template <class Work>
cudaError_t run(cudaStream_t stream, Work work) {
    try {
        const Parallel system = {stream};
        return work(system), system.finish(), cudaSuccess;
    } catch (const std::bad_alloc&) {
        return cudaErrorMemoryAllocation;
    } catch (const std::system_error& error) {
        return cudaError_t(error.code().value());
    }
}

// A call with no storage only asks how much it needs. Ours allocate their own.
template <class Work>
cudaError_t run(DECUDA_CUB_STORAGE, cudaStream_t stream, Work work) {
    return storage ? detail::run(stream, work) : (bytes = 1, cudaSuccess);
}

template <class Out, class T>
void deliver(Parallel system, Out out, T value) {
    if constexpr (std::is_pointer_v<thrust::detail::Raw<Out>>) {
        const ValueOf<Out> converted = ValueOf<Out>(value);
        thrust::detail::transfer(thrust::detail::raw(out), &converted, sizeof converted, system.stream);
    } else {
        algorithms::fill_n(system, out, 1, value);
    }
}

// The type of an output's elements, if it has one.
template <class Out, class Otherwise>
using OutputOr =
    std::conditional_t<std::is_void_v<ValueOf<Out>> || std::is_same_v<ValueOf<Out>, thrust::detail::Discarded>,
                       Otherwise, ValueOf<Out>>;

template <class Key, class Value>
struct MakePair {
    KeyValuePair<Key, Value> operator()(const Key& key, const Value& value) const { return {key, value}; }
};

template <class T> using IfCount = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, cudaError_t>;
template <class T> using IfIterator = std::enable_if_t<thrust::detail::is_iterator<T>, cudaError_t>;

}  // namespace cub::detail

namespace cub {

template <class T, class = void> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class = void> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class = void> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class T, class Function, class In, class = void>
using TransformInputIterator = thrust::transform_iterator<Function, In, T>;

template <class In, class Offset = ptrdiff_t, class T = detail::ValueOf<In>>
class ArgIndexInputIterator : public thrust::detail::Iterator<ArgIndexInputIterator<In, Offset, T>,
                                                              KeyValuePair<Offset, T>, thrust::detail::Place::device> {
public:
    ArgIndexInputIterator(In in, ptrdiff_t offset = 0) : in_(in), offset_(offset) {}

    KeyValuePair<Offset, T> operator*() const { return element(0); }
    KeyValuePair<Offset, T> element(ptrdiff_t index) const {
        return {Offset(offset_ + index), T(thrust::detail::at(in_, offset_ + index))};
    }
    ptrdiff_t base() const { return offset_; }
    void move_by(ptrdiff_t count) { offset_ += count; }

private:
    In in_;
    ptrdiff_t offset_;
};

template <class T>
struct DoubleBuffer {
    T* d_buffers[2];
    int selector = 0;

    DoubleBuffer(T* current = nullptr, T* alternate = nullptr) : d_buffers{current, alternate} {}
    T* Current() const { return d_buffers[selector]; }
    T* Alternate() const { return d_buffers[selector ^ 1]; }
};

// It keeps nothing back.
struct CachingDeviceAllocator {
    template <class... Settings> CachingDeviceAllocator(Settings...) {}

    cudaError_t DeviceAllocate(void** address, size_t bytes, cudaStream_t = nullptr) {
        return cudaMalloc(address, bytes);
    }
    cudaError_t DeviceAllocate(int device, void** address, size_t bytes, cudaStream_t = nullptr) {
        int current = 0;
        cudaGetDevice(&current);
        const cudaError_t error = device < 0 ? cudaSuccess : cudaSetDevice(device);
        const cudaError_t result = error ? error : cudaMalloc(address, bytes);
        return cudaSetDevice(current), result;
    }
    cudaError_t DeviceFree(void* address) { return cudaFree(address); }
    cudaError_t DeviceFree(int, void* address) { return cudaFree(address); }
    cudaError_t SetMaxCachedBytes(size_t) { return cudaSuccess; }
    cudaError_t FreeAllCached() { return cudaSuccess; }
};

}  // namespace cub
