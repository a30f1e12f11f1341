// The start of the memory that serves malloc in device code. A bit for each granule follows, then the granules.
#pragma once

#include <stddef.h>

namespace decuda {

struct Heap {
    static constexpr size_t granule = 16, granules_in_step = 8 * granule;  // the bits fill whole granules

    unsigned granules, cursor, unused[2];

    unsigned* taken() { return reinterpret_cast<unsigned*>(this + 1); }
    char* memory() { return reinterpret_cast<char*>(this + 1) + granules / 8; }
};

}  // namespace decuda
