// The forms of surface access that HIP lacks: reads that return their value, and a boundary mode.
// HIP has one behaviour out of range, so the mode is not passed on.
#pragma once

#include <decuda/hip/runtime.hpp>

#define DECUDA_UNPACK(...) __VA_ARGS__
#define DECUDA_SURFACE_ACCESS(shape, parameters, position)                                                       \
    template <class T>                                                                                           \
    __device__ T shape##read(hipSurfaceObject_t surface, DECUDA_UNPACK parameters,                               \
                             hipSurfaceBoundaryMode = hipBoundaryModeTrap) {                                     \
        T value;                                                                                                 \
        shape##read(&value, surface, DECUDA_UNPACK position);                                                    \
        return value;                                                                                            \
    }                                                                                                            \
    template <class T>                                                                                           \
    __device__ void shape##read(T* value, hipSurfaceObject_t surface, DECUDA_UNPACK parameters,                  \
                                hipSurfaceBoundaryMode) {                                                        \
        shape##read(value, surface, DECUDA_UNPACK position);                                                     \
    }                                                                                                            \
    template <class T>                                                                                           \
    __device__ void shape##write(T value, hipSurfaceObject_t surface, DECUDA_UNPACK parameters,                  \
                                 hipSurfaceBoundaryMode) {                                                       \
        shape##write(value, surface, DECUDA_UNPACK position);                                                    \
    }

DECUDA_SURFACE_ACCESS(surf1D, (int x), (x))
DECUDA_SURFACE_ACCESS(surf2D, (int x, int y), (x, y))
DECUDA_SURFACE_ACCESS(surf3D, (int x, int y, int z), (x, y, z))
DECUDA_SURFACE_ACCESS(surf1DLayered, (int x, int layer), (x, layer))
DECUDA_SURFACE_ACCESS(surf2DLayered, (int x, int y, int layer), (x, y, layer))

#undef DECUDA_SURFACE_ACCESS
#undef DECUDA_UNPACK
