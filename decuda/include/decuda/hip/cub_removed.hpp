// What hipCUB 5 removed, as CUB 3 did. Its iterators were rocPRIM's under other names.
#pragma once

#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>

namespace cub {

template <class T, class Offset = std::ptrdiff_t>
using ConstantInputIterator = rocprim::constant_iterator<T, Offset>;

template <class T, class Offset = std::ptrdiff_t>
using CountingInputIterator = rocprim::counting_iterator<T, Offset>;

template <class T, class Conversion, class Input, class Offset = std::ptrdiff_t>
using TransformInputIterator = rocprim::transform_iterator<Input, Conversion, T>;

template <class Offset = std::ptrdiff_t>
using DiscardOutputIterator = rocprim::discard_iterator;

struct __attribute__((unavailable("decuda: hipCUB 5 has none; use this_grid().sync() [decuda-library]"))) GridBarrier;
struct __attribute__((unavailable("decuda: hipCUB 5 has none; use cusparseSpMV [decuda-library]"))) DeviceSpmv;

}  // namespace cub
