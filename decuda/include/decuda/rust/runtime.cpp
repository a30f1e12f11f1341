// The host library, compiled once for the sources that define DECUDA_LINKED_RUNTIME.
#undef DECUDA_LINKED_RUNTIME
#define DECUDA_BUILDING_RUNTIME
#include "runtime.hpp"
