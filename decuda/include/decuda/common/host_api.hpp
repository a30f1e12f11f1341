// CUDA's host API, written once over the back end that backend.hpp describes.
#pragma once

#include "copies.hpp"
#include "devices.hpp"
#include "launches.hpp"
#include "memory.hpp"
#include "streams.hpp"
#include "symbols.hpp"

// What translated code calls.
namespace decuda {
using DECUDA_HOST::configure;
}  // namespace decuda
