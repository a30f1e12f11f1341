// libcublas or one of its kin. DECUDA_BACKEND_HEADER names the back end, and DECUDA_FRONT_HEADER the library.
#define DECUDA_BUILDING_LIBRARY
#define DECUDA_LINKED_RUNTIME
#define DECUDA_LIBCUDART
#include DECUDA_BACKEND_HEADER

#include DECUDA_FRONT_HEADER
