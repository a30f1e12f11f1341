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

// The host's names for this list and for that of passes/print_on_host.py. Each source has its own.
template <class = void> static LaunchList pending_launches;
template <class = void> static unsigned pending_prints[1 << 20];

}  // namespace decuda
