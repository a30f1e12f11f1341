// How the runtime API is declared: for C or for C++, and as a header or as a library.
//
// By default every source compiles the runtime for itself. A toolkit compiles it once, as libcudart, with
// DECUDA_BUILDING_RUNTIME; the sources that link to that library have DECUDA_LINKED_RUNTIME.
#pragma once

#define DECUDA_EXPORTED __attribute__((visibility("default")))

// DECUDA_API marks a function of CUDA's, and DECUDA_ENTRY one of ours that the library also holds.
#if defined(DECUDA_BUILDING_RUNTIME)
#define DECUDA_ENTRY DECUDA_EXPORTED __attribute__((used)) inline
#define DECUDA_API extern "C" DECUDA_ENTRY
#elif defined(DECUDA_LINKED_RUNTIME) && defined(__cplusplus)
#define DECUDA_ENTRY DECUDA_EXPORTED
#define DECUDA_API extern "C" DECUDA_ENTRY
#elif defined(DECUDA_LINKED_RUNTIME)
#define DECUDA_API DECUDA_EXPORTED
#else
#define DECUDA_ENTRY inline
#define DECUDA_API inline
#endif

#ifdef __cplusplus
#define DECUDA_DEFAULT(value) = value
#define DECUDA_CONSTANTS(...) constexpr int __VA_ARGS__
#define DECUDA_PURE constexpr
#define DECUDA_RETURN(record, ...) return {__VA_ARGS__}
#else
#define DECUDA_DEFAULT(value)
#define DECUDA_CONSTANTS(...) enum { __VA_ARGS__ }
#define DECUDA_PURE static __inline__
#define DECUDA_RETURN(record, ...) return __extension__(struct record){__VA_ARGS__}
#endif

// Each back end has a namespace of its own, so one program can link several.
#ifndef DECUDA_HOST
#define DECUDA_HOST declared_host
#endif
