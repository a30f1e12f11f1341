// Stands in for <cuda_gl_interop.h>
#pragma once

#include <decuda/hip/runtime.hpp>

// CUDA's header brings OpenGL's with it.
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#if HIP_VERSION_MAJOR >= 6
#include <hip/hip_gl_interop.h>
#endif
