// Background work for back ends whose queues cannot run host functions themselves.
#pragma once

#include <pthread.h>

#include "backend.hpp"

namespace decuda::DECUDA_HOST {

// Not std::thread: a program that says `using namespace std` may have a `thread` of its own.
inline void run_in_background(task work) {
    const auto run = [](void* held) -> void* {
        (*std::unique_ptr<task>(static_cast<task*>(held)))();
        return nullptr;
    };
    auto held = std::make_unique<task>(std::move(work));
    pthread_t worker;
    require(pthread_create(&worker, nullptr, run, held.get()) == 0, cudaErrorMemoryAllocation);
    held.release();
    pthread_detach(worker);
}

}  // namespace decuda::DECUDA_HOST
