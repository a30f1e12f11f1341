// Thrust's vectors, iterators and each kind of algorithm, on the device and on the host.
#include <thrust/binary_search.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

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

int main() {
    int* failed_line = start();
    thrust::device_vector<int> keys = Numbers{5, 2, 7, 2, 5}, values(5);
    in_a_kernel<<<1, 1>>>(failed_line, keys.data());
    keys.push_back(2);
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

    thrust::default_random_engine engine;
    engine.discard(9999);
    REQUIRE(engine() == 399268537);
    return finish(failed_line);
}
