// Thrust without sorting and the algorithms on sorted ranges, which NVIDIA's headers for these do not bring either.
// Stands in for <thrust/copy.h> <thrust/fill.h> <thrust/for_each.h> <thrust/generate.h> <thrust/sequence.h>
// Stands in for <thrust/tabulate.h> <thrust/transform.h> <thrust/uninitialized_*>
#pragma once
#pragma GCC system_header

#include <iostream>  // programs rely on Thrust to bring it

#include "random.hpp"
#include "vectors.hpp"

#define THRUST_VERSION 200800
#define THRUST_MAJOR_VERSION 2
#define THRUST_MINOR_VERSION 8
#define THRUST_SUBMINOR_VERSION 0
