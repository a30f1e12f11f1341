// The steps of sequential.hpp on the device.
#pragma once

#include "launch.hpp"
#include "tasks.hpp"

namespace thrust::detail {

// How work is cut up for the current device.
struct Grain {
    bool is_cpu;
    Index processors;

    static Grain here() {
        // DECUDA_LIBRARIES=device treats a CPU as a GPU would be.
        static const char* const wish = getenv("DECUDA_LIBRARIES");
        int device = 0, is_cpu = 0, processors = 1;
        require_success(cudaGetDevice(&device));
        require_success(cudaDeviceGetAttribute(&is_cpu, cudaDevAttrIntegrated, device));
        require_success(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, device));
        return {is_cpu && !(wish && strcmp(wish, "device") == 0), processors};
    }

    // Longer sums of floats would lose much more than a GPU's trees do.
    Chunks chunks(Index n) const { return {n, is_cpu ? 1024 : 16}; }
    Chunks digit_chunks(Index n) const { return {n, is_cpu ? std::max<Index>(1 << 14, n / (4 * processors) + 1) : 64}; }
    int digit_bits() const { return is_cpu ? Digit::most_bits : 4; }
};

struct Parallel {
    cudaStream_t stream = nullptr;

    template <class T>
    class Buffer {
    public:
        explicit Buffer(Index n) : cells_(device_malloc<T>(n).get()) {}
        Buffer(Buffer&& other) : cells_(std::exchange(other.cells_, nullptr)) {}
        ~Buffer() {
            if (cells_) cudaFree(cells_);  // which waits for the kernels that use it
        }

        T* get() const { return cells_; }

    private:
        T* cells_;
    };

    template <class T, class Operation, class Value> using Total = ResultOf<Operation, T, Value>;

    Parallel on(cudaStream_t chosen) const { return {chosen}; }
    // An allocator for temporary storage, which we take from cudaMalloc.
    template <class Allocator> Parallel operator()(Allocator&&) const { return *this; }

    void finish() const { require_success(cudaStreamSynchronize(stream)); }

    template <class Action>
    void each(Index n, Action action) const {
        if (n > 0) detail::launch(stream, n, 256, action);
    }

    // For actions that take long.
    template <class Action>
    void each_task(Index n, Action action) const {
        if (n > 0) detail::launch(stream, n, Grain::here().is_cpu ? 1 : 128, action);
    }

    template <class In, class Out>
    Out copy(In first, In last, Out out) const {
        using T = ValueOf<In>;
        const Index n = last - first;
        if constexpr (std::is_trivially_copyable_v<T> && is_array_of<In, T> && is_array_of<Out, T>) {
            if (n > 0 && detail::raw(first) != detail::raw(out))
                require_success(
                    cudaMemcpyAsync(detail::raw(out), detail::raw(first), n * sizeof(T), cudaMemcpyDefault, stream));
        } else if constexpr (!std::is_same_v<Out, discard_iterator<>>) {
            each(n, detail::store(out, detail::mapped(As<T>(), first)));
        }
        return out + n;
    }

    template <class T, class Read, class Operation>
    T reduce(Index n, Read read, Operation operation, const T* start) const {
        if (n <= 0) return *start;
        const Grain grain = Grain::here();
        if constexpr (std::is_arithmetic_v<T>)
            if (T total = start ? *start : T();
                start && !grain.is_cpu && reduce_natively(stream, n, read, operation, total))
                return total;
        const Buffer<T> totals = chunk_totals(grain.chunks(n), read, operation, start);
        const Index count = grain.chunks(n).count() + (start != nullptr);
        if (count == 1) return detail::fetched(totals.get(), stream);
        return reduce<T>(count, detail::elements(totals.get()), operation, nullptr);
    }

    template <class T, class Read, class Operation, class Write>
    void scan(Index n, Read read, Operation operation, const T* start, Write write) const {
        if (n <= 0) return;
        const Grain grain = Grain::here();
        if (!grain.is_cpu && scan_natively(stream, n, read, operation, start, write)) return;
        // No chunk needs the total of the last.
        const Chunks chunks = grain.chunks(n), earlier = grain.chunks(chunks.begin(chunks.count() - 1));
        const Buffer<T> prefixes = chunk_totals(earlier, read, operation, start);
        T* const cells = prefixes.get();
        if (const Index count = earlier.count() + (start != nullptr); count > 1)
            scan<T>(count, detail::elements(cells), operation, nullptr, StoreAfter<T*>{cells});
        each_task(chunks.count(), ScanChunk<T, Read, Operation, Write>{chunks, read, operation, write, cells, !start});
    }

    template <class In, class Keeps, class Out>
    Out compact(Index n, In in, Keeps keeps, Out out) const {
        if (n <= 0) return out;
        const Buffer<bool> flags(n);
        const Buffer<ValueOf<In>> kept(n);
        const Buffer<Index> count(1);
        const Index zero = 0;
        each(n, detail::store(flags.get(), detail::call(As<bool>(), keeps)));
        scan(n, detail::elements(flags.get()), AddCounts(), &zero,
             Keep<Raw<In>>{detail::raw(in), kept.get(), count.get(), n - 1});
        return copy(kept.get(), kept.get() + detail::fetched(count.get(), stream), out);
    }

    template <class T, class Compare>
    void sort(T* values, Index n, Compare less) const {
        if (n > 1) sort_by(values, n, detail::by_radix_if_possible<T>(less));
    }

    template <class Key, class Value, class Compare>
    void sort(Keyed<Key, Value>* entries, Index n, ByKey<Compare> order) const {
        const auto by_key = detail::by_radix_if_possible<Key>(order.less);
        if (n <= 1) return;
        if constexpr (decuda::is_radix_order<std::decay_t<decltype(by_key)>>) sort_by(entries, n, by_key);
        else sort_by(entries, n, order);
    }

private:
    // The start, if there is one, and then the total of each chunk.
    template <class T, class Read, class Operation>
    Buffer<T> chunk_totals(Chunks chunks, Read read, Operation operation, const T* start) const {
        Buffer<T> totals(chunks.count() + 1);
        if (start) transfer(totals.get(), start, sizeof(T), stream);
        T* const cells = totals.get() + (start != nullptr);
        each_task(chunks.count(), ReduceChunk<T, Read, Operation>{chunks, read, operation, cells});
        return totals;
    }

    template <class T, class Compare>
    void sort_by(T* values, Index n, Compare less) const {
        const Buffer<T> spare(n);
        const Chunks runs = {n, 8};
        T *from = values, *to = spare.get();
        each(runs.count(), SortChunk<T, Compare>{runs, values, less});
        for (Index run = runs.size; run < n; run *= 2, std::swap(from, to)) {
            const Chunks chunks = {n, std::min(2 * run, Grain::here().chunks(n).size)};
            each_task(chunks.count(), MergeChunk<T, Compare>{chunks, run, from, to, less});
        }
        if (from != values) transfer(values, from, n * sizeof(T), stream);
    }

    template <class T, bool Descends>
    void sort_by(T* values, Index n, decuda::RadixOrder<Descends> order) const {
        const Grain grain = Grain::here();
        if (!grain.is_cpu && sort_natively(stream, values, n, order)) return;
        const Chunks chunks = grain.digit_chunks(n);
        const Buffer<T> spare(n);
        const Buffer<Index> counts(chunks.count() << grain.digit_bits());
        const Index zero = 0;
        T *from = values, *to = spare.get();
        for (int shift = order.first_bit; shift < order.end_bit; shift += grain.digit_bits(), std::swap(from, to)) {
            const int bits = std::min(grain.digit_bits(), order.end_bit - shift);
            const Digit digit = {shift, (1u << bits) - 1, Descends ? ~0u : 0};
            Index* const table = counts.get();
            each_task(chunks.count(), CountDigits<T>{chunks, digit, from, table});
            scan(chunks.count() << bits, detail::elements(table), AddCounts(), &zero, StoreBefore<Index*>{table});
            each_task(chunks.count(), MoveByDigit<T>{chunks, digit, from, to, table});
        }
        if (from != values) transfer(values, from, n * sizeof(T), stream);
    }
};

template <class System, class T> using BufferIn = typename System::template Buffer<T>;
template <class T> inline constexpr bool is_system = std::is_same_v<T, Sequential> || std::is_same_v<T, Parallel>;

template <class... Arguments>
using SystemFor = std::conditional_t<place_of<Arguments...>() == Place::host, Sequential, Parallel>;

}  // namespace thrust::detail

namespace thrust {

inline constexpr detail::Sequential seq, host;
inline constexpr detail::Parallel device;

namespace system {
namespace cuda { inline constexpr detail::Parallel par, par_nosync; }
namespace cpp { inline constexpr detail::Sequential par; }
}  // namespace system

namespace cuda = system::cuda;
namespace cpp = system::cpp;

}  // namespace thrust
