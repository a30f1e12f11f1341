// What the routines' parameters need. C, and C++ before 17, can only point to the 16-bit types.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "../../device/complex.hpp"
#include "../data_types.hpp"
#include "backing.h"

typedef struct __half __half;
typedef struct __nv_bfloat16 __nv_bfloat16;
