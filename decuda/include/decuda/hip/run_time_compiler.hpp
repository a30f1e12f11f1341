// Stands in for <nvrtc.h>
#pragma once

#include <decuda/hip/runtime.hpp>
#include <hip/hiprtc.h>

namespace decuda {

// hipRTC only reads these lists of strings, but does not say so.

inline hiprtcResult hiprtcCreateProgram(hiprtcProgram* program, const char* source, const char* name, int count,
                                        const char* const* headers, const char* const* header_names) {
    return ::hiprtcCreateProgram(program, source, name, count, const_cast<const char**>(headers),
                                 const_cast<const char**>(header_names));
}

inline hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int count, const char* const* options) {
    return ::hiprtcCompileProgram(program, count, const_cast<const char**>(options));
}

}  // namespace decuda
