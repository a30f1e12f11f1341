// Thrust's containers, iterators and algorithms.
// Stands in for <thrust/*>
#pragma once
#pragma GCC system_header

#include "basic.hpp"
#include "sorted.hpp"

namespace thrust {

DECUDA_ALGORITHM(binary_search) DECUDA_ALGORITHM(equal_range) DECUDA_ALGORITHM(is_sorted)
DECUDA_ALGORITHM(is_sorted_until) DECUDA_ALGORITHM(lower_bound) DECUDA_ALGORITHM(merge) DECUDA_ALGORITHM(merge_by_key)
DECUDA_ALGORITHM(set_difference) DECUDA_ALGORITHM(set_difference_by_key) DECUDA_ALGORITHM(set_intersection)
DECUDA_ALGORITHM(set_intersection_by_key) DECUDA_ALGORITHM(set_symmetric_difference)
DECUDA_ALGORITHM(set_symmetric_difference_by_key) DECUDA_ALGORITHM(set_union) DECUDA_ALGORITHM(set_union_by_key)
DECUDA_ALGORITHM(sort) DECUDA_ALGORITHM(sort_by_key) DECUDA_ALGORITHM(stable_sort) DECUDA_ALGORITHM(stable_sort_by_key)
DECUDA_ALGORITHM(upper_bound)

}  // namespace thrust
