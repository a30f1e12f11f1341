// The launches that a kernel has asked for, as it leaves them in device memory.
#pragma once

#include "vector_types.hpp"

namespace decuda {

// The arguments follow, each at the next multiple of its alignment.
struct alignas(16) LaunchRecord {
    enum : unsigned long { refused, copy, fill };  // in place of a kernel

    dim3 grid, block;
    unsigned size, shared_bytes, is_tail;
    unsigned previous;             // one more than the offset of the refused launch before this one
    unsigned long kernel, thread;  // the FNV-1a hash of its symbol, and who launched it
};

struct CopyArguments {
    void* to;
    const void* from;
    unsigned long bytes;
    int byte;
};

struct alignas(16) LaunchList {
    unsigned used, last_refused, unused[2];
    char records[(8 << 20) - 16];
};

// FNV-1a, by which a LaunchRecord names its kernel.
constexpr unsigned long hash_of_symbol(const char* symbol, unsigned long hash = 0xcbf29ce484222325) {
    for (; *symbol; ++symbol) hash = (hash ^ (unsigned char)*symbol) * 0x100000001b3;
    return hash;
}

// Calls `take(record, arguments)` for each of the records, in order, but for tail launches last.
template <class Take>
void for_each_launch(const char* records, unsigned long bytes, Take take) {
    for (unsigned is_tail = 0; is_tail < 2; ++is_tail) {
        LaunchRecord record;
        for (const char* next = records; next < records + bytes; next += record.size) {
            __builtin_memcpy(static_cast<void*>(&record), next, sizeof record);
            if (record.is_tail == is_tail && record.kernel != LaunchRecord::refused) take(record, next + sizeof record);
        }
    }
}

// The host's names for this list and for that of passes/print_on_host.py. Each source has its own.
template <class = void> static LaunchList pending_launches;
template <class = void> static unsigned pending_prints[1 << 20];

}  // namespace decuda
