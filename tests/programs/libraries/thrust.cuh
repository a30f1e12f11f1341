// Thrust's vectors, iterators and each kind of algorithm, on the device and on the host.
#pragma once

#include <thrust/binary_search.h>
#include <thrust/detail/type_traits.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>
#include <thrust/zip_function.h>

#include <vector>

#include "../check.cuh"

using Numbers = std::vector<int>;

template <class Iterator>
Numbers fetch(Iterator first, Iterator last) {
    Numbers copy(last - first);
    thrust::copy(first, last, copy.begin());
    return copy;
}

template <class Vector>
Numbers fetch(const Vector& all) { return fetch(all.begin(), all.end()); }

__constant__ int bias = 100;

struct Weigh {
    template <class Tuple>
    __device__ void operator()(Tuple row) { thrust::get<0>(row) = thrust::get<0>(row) * thrust::get<1>(row) + bias; }
};

struct IsOdd {
    __host__ __device__ bool operator()(int x) const { return x % 2; }
};

__global__ void in_a_kernel(int* failed_line, thrust::device_ptr<int> values) {
    int own[] = {values[2], values[0], values[1]};
    thrust::sort(thrust::seq, own, own + 3);
    CHECK(own[0] == 2 && own[1] == 5 && thrust::reduce(thrust::seq, own, own + 3) == 14);
}

void check_thrust(int* failed_line) {
    thrust::device_vector<int> keys = Numbers{5, 2, 7, 2, 5}, values(5);
    in_a_kernel<<<1, 1>>>(failed_line, keys.data());
    keys.insert(keys.begin() + 4, 5);
    keys.back() = 2;
    values.resize(6);
    thrust::sequence(values.begin(), values.end(), 1);
    REQUIRE(keys[5] == 2 && thrust::reduce(values.begin(), values.end()) == 21);
    REQUIRE(thrust::max_element(keys.begin(), keys.end()) - keys.begin() == 2);

    thrust::stable_sort_by_key(keys.begin(), keys.end(), values.begin());
    REQUIRE(fetch(keys) == Numbers{2, 2, 2, 5, 5, 7} && fetch(values) == Numbers{2, 4, 6, 1, 5, 3});

    thrust::device_vector<int> sums(6);
    const auto ends = thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), thrust::make_discard_iterator(), sums.begin());
    REQUIRE(fetch(sums.begin(), ends.second) == Numbers{12, 6, 3});

    const auto rows = thrust::make_zip_iterator(thrust::make_tuple(keys.begin(), thrust::make_counting_iterator(0)));
    thrust::for_each(rows, rows + 6, Weigh());
    REQUIRE(fetch(keys.rbegin(), keys.rend()) == Numbers{135, 120, 115, 104, 102, 100});

    int* raw = thrust::raw_pointer_cast(values.data());
    REQUIRE(thrust::remove_if(thrust::device, raw, raw + 6, IsOdd()) == raw + 3);
    values.erase(values.begin() + 3, values.end());
    thrust::host_vector<int> on_host = values;
    thrust::exclusive_scan(on_host.begin(), on_host.end(), on_host.begin(), 10);
    REQUIRE(fetch(on_host) == Numbers{10, 12, 16});
    REQUIRE(*thrust::upper_bound(on_host.begin(), on_host.end(), 12) == 16);
}

// Each algorithm is written once for both places, so the host checks these at less cost.
void check_thrust_on_the_host() {
    using namespace thrust::placeholders;
    const Numbers a{1, 2, 2, 2, 5}, b{2, 2, 3, 5, 5};
    Numbers out(10), other(10);
    const auto up_to = [&](auto end) { return Numbers(out.begin(), end); };
#define OF_BOTH(name) up_to(thrust::name(a.begin(), a.end(), b.begin(), b.end(), out.begin()))
    REQUIRE(OF_BOTH(merge) == Numbers{1, 2, 2, 2, 2, 2, 3, 5, 5, 5});
    REQUIRE(OF_BOTH(set_union) == Numbers{1, 2, 2, 2, 3, 5, 5});
    REQUIRE(OF_BOTH(set_intersection) == Numbers{2, 2, 5});
    REQUIRE(OF_BOTH(set_difference) == Numbers{1, 2});
    REQUIRE(OF_BOTH(set_symmetric_difference) == Numbers{1, 2, 3, 5});
    thrust::merge_by_key(a.begin(), a.end(), b.begin(), b.end(), thrust::make_counting_iterator(0),
                         thrust::make_counting_iterator(10), other.begin(), out.begin());
    REQUIRE(out == Numbers{0, 1, 2, 3, 10, 11, 12, 4, 13, 14});

    REQUIRE(thrust::stable_partition(out.begin(), out.end(), other.begin(), _1 > 2) - out.begin() == 4);
    REQUIRE(out == Numbers{12, 4, 13, 14, 0, 1, 2, 3, 10, 11});
    REQUIRE(thrust::is_partitioned(a.begin(), a.end(), _1 < 3) && !thrust::is_partitioned(a.begin(), a.end(), IsOdd()));
    REQUIRE(thrust::unique_count(a.begin(), a.end()) == 3 && thrust::equal_range(a.begin(), a.end(), 2).second == a.end() - 1);
    REQUIRE(up_to(thrust::replace_copy(a.begin(), a.end(), out.begin(), 2, 0)) == Numbers{1, 0, 0, 0, 5});

    const auto rows = thrust::make_zip_iterator(a.begin(), b.begin());
    const auto negated = thrust::make_transform_output_iterator(out.begin(), -_1);
    REQUIRE(up_to(thrust::transform(rows, rows + 2, negated, thrust::make_zip_function(10 * _1 + _2)).base()) == Numbers{-12, -22});

    thrust::default_random_engine engine;
    engine.discard(9999);
    REQUIRE(engine() == 399268537);
    REQUIRE(fabs(thrust::normal_distribution<double>(1, 2)(engine) - 2.241546) < 1e-5);
}
