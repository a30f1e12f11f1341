// What nvcc gives every file, for the C++ host of Rust kernels.
#pragma once

#include "kernels.hpp"

#include "../common/host_intrinsics.hpp"
#include "../common/stubs.hpp"
