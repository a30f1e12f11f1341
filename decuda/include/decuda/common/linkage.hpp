// How the runtime API is declared: for C or for C++, and as a header or as a library.
//
// By default every source compiles the runtime for itself. A build compiles it once, with DECUDA_BUILDING_RUNTIME,
// and gives DECUDA_LINKED_RUNTIME to the sources that link to it. A toolkit adds DECUDA_LIBCUDART to both, for
// CUDA's own names in the library.
#pragma once

#define DECUDA_EXPORTED __attribute__((visibility("default")))

// DECUDA_API marks a function of CUDA's, and DECUDA_ENTRY one of ours that the library also holds.
#if defined(DECUDA_BUILDING_RUNTIME)
#define DECUDA_ENTRY DECUDA_EXPORTED __attribute__((used)) inline
#elif defined(DECUDA_LINKED_RUNTIME)
#define DECUDA_ENTRY DECUDA_EXPORTED
#else
#define DECUDA_ENTRY inline
#endif

#if defined(DECUDA_LIBCUDART) && defined(__cplusplus)
#define DECUDA_API extern "C" DECUDA_ENTRY
#else
#define DECUDA_API DECUDA_ENTRY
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
