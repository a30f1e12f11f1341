// malloc and free in device code. The host library makes the heap, of cudaLimitMallocHeapSize bytes.
//
// A bit for each granule says whether it is taken. No thread ever waits for another: it claims the bits that
// it wants, and if some were taken it gives back the others and tries again further on.
#pragma once

#include <decuda/common/heap_layout.hpp>

namespace decuda_libc {

using decuda::Heap;

// Lowering knows it by the annotation, and has the host point it at the heap.
static __device__ __attribute__((annotate("heap"))) Heap* heap;

// The granule before each allocation. A new limit makes a new heap, so it says which.
struct Allocation {
    Heap* owner;
    size_t bytes;
};

inline unsigned granules_for(size_t bytes) { return unsigned((bytes + Heap::granule - 1) / Heap::granule) + 1; }

// The bits of a word that lie from `first` up to `end`.
inline unsigned bits_of(unsigned word, unsigned first, unsigned end) {
    const unsigned low = max(first, 32 * word) - 32 * word, high = min(end - 32 * word, 32u);
    return ~0u >> (32 - (high - low)) << low;
}

inline void give_back(Heap* owner, unsigned first, unsigned end) {
    for (unsigned word = first / 32; first < end && 32 * word < end; ++word)
        atomicAnd(&owner->taken()[word], ~bits_of(word, first, end));
}

// Returns `first` if it got them all, and otherwise the next granule that may be free.
inline unsigned claim(Heap* owner, unsigned first, unsigned end) {
    for (unsigned word = first / 32; 32 * word < end; ++word) {
        const unsigned wanted = bits_of(word, first, end), before = atomicOr(&owner->taken()[word], wanted);
        if (before & wanted) {
            atomicAnd(&owner->taken()[word], ~wanted | before);
            give_back(owner, first, 32 * word);
            const unsigned last_conflict = 31 - __clz(int(before & wanted));
            return 32 * word + last_conflict + __ffsll((long long)(~(unsigned long long)before >> last_conflict)) - 1;
        }
    }
    return first;
}

inline void* malloc(size_t bytes) {
    Heap* owner = heap;
    const unsigned total = owner->granules, count = granules_for(bytes);
    if (bytes / Heap::granule >= total || count > total) return nullptr;
    const unsigned start = atomicAdd(&owner->cursor, count) % total;
    bool has_wrapped = false;
    for (unsigned first = start; !has_wrapped || (first < start && first + count <= total);) {
        if (first + count > total) {
            has_wrapped = true, first = 0;
        } else if (const unsigned next = claim(owner, first, first + count); next != first) {
            first = next;
        } else {
            if (first != start) atomicExch(&owner->cursor, first + count);
            __threadfence();
            Allocation* header = (Allocation*)owner->memory() + first;
            *header = {owner, bytes};
            return header + 1;
        }
    }
    return nullptr;
}

inline size_t allocated_bytes(const void* memory) { return ((const Allocation*)memory)[-1].bytes; }

inline void free(void* memory) {
    if (!memory) return;
    const Allocation* header = (Allocation*)memory - 1;
    Heap* owner = header->owner;
    const unsigned first = unsigned(header - (Allocation*)owner->memory()), end = first + granules_for(header->bytes);
    __threadfence();
    give_back(owner, first, end);
}

}  // namespace decuda_libc
