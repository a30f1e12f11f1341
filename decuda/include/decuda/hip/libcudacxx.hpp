// libcu++'s portable parts.
// Stands in for <cuda/atomic> <cuda/std/atomic>
// Stands in for <cuda/barrier> <cuda/latch> <cuda/semaphore> <cuda/std/barrier> <cuda/std/latch> <cuda/std/semaphore>
// Stands in for <cuda/pipeline> <cuda_pipeline.h> <cuda_pipeline_primitives.h>
// Stands in for <cuda/std/array> <cuda/std/bit> <cuda/std/cassert> <cuda/std/cfloat>
// Stands in for <cuda/std/chrono> <cuda/std/climits> <cuda/std/cmath> <cuda/std/complex> <cuda/std/cstddef>
// Stands in for <cuda/std/cstdint> <cuda/std/cstdlib> <cuda/std/cstring> <cuda/std/functional>
// Stands in for <cuda/std/initializer_list> <cuda/std/iterator> <cuda/std/limits> <cuda/std/numeric>
// Stands in for <cuda/std/optional> <cuda/std/ratio> <cuda/std/span> <cuda/std/tuple> <cuda/std/type_traits>
// Stands in for <cuda/std/utility> <cuda/std/variant> <cuda/cmath> <cuda/functional>
#pragma once

#include <decuda/hip/runtime.hpp>

#include <decuda/device/libcudacxx/pipeline.hpp>
