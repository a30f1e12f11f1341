// What inline PTX becomes: plain C++ over the device functions that every target has.
#pragma once

#include "ptx/barriers.hpp"
#include "ptx/integers.hpp"
#include "ptx/matrices.hpp"
#include "ptx/memory.hpp"
#include "ptx/reals.hpp"
#include "ptx/registers.hpp"
#include "ptx/warps.hpp"
