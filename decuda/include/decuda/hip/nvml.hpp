// Stands in for <nvml.h>
#pragma once

#include <decuda/hip/runtime.hpp>

#include <decuda/common/nvml.hpp>
