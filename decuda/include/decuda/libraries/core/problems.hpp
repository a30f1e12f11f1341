// How a routine refuses. It throws, and its entry point turns that into the library's own status.
#pragma once

#include <cstdio>
#include <utility>

namespace decuda::DECUDA_HOST::libraries {

using count = long long;

enum class problem { no_handle, invalid_value, not_supported, no_memory, failed };

[[noreturn, gnu::noinline, gnu::cold]] inline void refuse(problem found) { throw found; }

inline void valid(bool condition) {
    if (!condition) refuse(problem::invalid_value);
}

// NVIDIA's library may have done it, and few programs check, so this is said aloud.
inline void supported(bool condition, const char* what) {
    if (condition) return;
    fprintf(stderr, "decuda: not supported: %s\n", what);
    refuse(problem::not_supported);
}

// For an exception of the back end's that is being handled.
inline problem caught_problem();

// The status for the exception being handled. `statuses` is in the order of `problem`.
template <class Status>
[[gnu::noinline, gnu::cold]] Status caught_as(const Status (&statuses)[5]) {
    try {
        throw;
    } catch (Status own) {
        return own;
    } catch (problem found) {
        return statuses[int(found)];
    } catch (...) {
        return statuses[int(caught_problem())];
    }
}

// Where a routine stores an answer.
template <class T>
T& answer(T* pointer) {
    valid(pointer);
    return *pointer;
}

// What a handle of CUDA's stands for.
template <class State, class Opaque>
State& state_of(Opaque* handle, problem otherwise = problem::no_handle) {
    if (!handle) refuse(otherwise);
    return *static_cast<State*>(const_cast<void*>(static_cast<const void*>(handle)));
}

template <class Opaque, class State>
void create_handle(Opaque** handle, State state) {
    valid(handle);
    *handle = static_cast<Opaque*>(static_cast<void*>(new State(std::move(state))));
}

// oneMKL's threads need TBB, which the loader finds beside it only if the program itself needs it too.
#if DECUDA_BACKEND == DECUDA_SYCL
DECUDA_EXPORTED const char* tbb_version() asm("TBB_runtime_version");
inline void link_threads() { tbb_version(); }
#else
inline void link_threads() {}
#endif

inline void version_part(libraryPropertyType which, int* value, int major, int minor) {
    const int parts[] = {major, minor, 0};
    valid(unsigned(which) < 3);
    answer(value) = parts[which];
}

}  // namespace decuda::DECUDA_HOST::libraries

#ifdef DECUDA_BUILDING_LIBRARY
#define DECUDA_DEFINED_ROUTINE
#else
#define DECUDA_DEFINED_ROUTINE inline
#endif

// The entry points of a *_routines.inc. DECUDA_FRONT is the namespace that implements them.
#define DECUDA_DEFINE_QUERY(Result, name, parameters, call) \
    DECUDA_DEFINED_ROUTINE Result name parameters { return libraries::DECUDA_FRONT::call; }
#define DECUDA_DEFINE_ROUTINE(Status, name, parameters, call)               \
    DECUDA_DEFINED_ROUTINE Status name parameters {                         \
        try {                                                               \
            libraries::DECUDA_FRONT::call;                                  \
            return Status();                                                \
        } catch (...) {                                                     \
            return libraries::caught_as(libraries::DECUDA_FRONT::statuses); \
        }                                                                   \
    }
