// Stands in for <cuda/std/array> <cuda/std/cassert> <cuda/std/cfloat> <cuda/std/climits> <cuda/std/cmath>
// Stands in for <cuda/std/cstddef> <cuda/std/cstdint> <cuda/std/functional> <cuda/std/limits>
// Stands in for <cuda/std/tuple> <cuda/std/type_traits> <cuda/std/utility>
//
// hipcc lets device code call any constexpr function, so these parts of libcu++ are the host's own.
#pragma once

#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cuda {
namespace std {

using namespace ::std;

// libcu++ has it before C++20. A temporary comes back by value, since Thrust's iterators would keep a reference.
struct identity {
    template <class T>
    constexpr T operator()(T&& value) const {
        return ::std::forward<T>(value);
    }
};

}  // namespace std
}  // namespace cuda
