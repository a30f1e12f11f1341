// Thrust's containers, iterators and algorithms.
// Stands in for <thrust/*>
#pragma once
#pragma GCC system_header

#include <iostream>  // programs rely on Thrust to bring it

#include "random.hpp"
#include "vectors.hpp"

#define THRUST_VERSION 200800
#define THRUST_MAJOR_VERSION 2
#define THRUST_MINOR_VERSION 8
#define THRUST_SUBMINOR_VERSION 0
