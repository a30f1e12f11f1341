// CUDA's host API, written once over the back end that backend.hpp describes.
#pragma once

#include <mutex>
#include <optional>

// Optimising all this would take a third of a SYCL file's compile time, and the driver does the real work.
#ifdef __clang__
#pragma clang optimize off
#endif

#include "copies.hpp"
#include "launches.hpp"
#include "memory.hpp"
#include "symbols.hpp"
#include "texture_api.hpp"

#ifndef DECUDA_LINKED_RUNTIME
#include "devices.hpp"
#include "graph_nodes.hpp"
#include "streams.hpp"
#include "textures.hpp"

#define DECUDA_DEFINES_HOST_API
#if defined(DECUDA_BUILDING_RUNTIME) || defined(__cuda_cuda_h__)
#include "driver_calls.hpp"
#endif
#endif

#ifdef __clang__
#pragma clang optimize on
#endif
