// Thrust's vectors, iterators and each kind of algorithm, and CUB's algorithms over whole arrays.
#include <cub/cub.cuh>
#include <thrust/adjacent_difference.h>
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
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>
#include <thrust/universal_vector.h>
#include <thrust/zip_function.h>

#include <algorithm>

#include "checks.cuh"

using Ints = std::vector<int>;

template <class Iterator>
Ints fetch(Iterator first, Iterator last) {
    Ints copy(last - first);
    thrust::copy(first, last, copy.begin());
    return copy;
}

template <class Vector>
Ints fetch(const Vector& all) { return fetch(all.begin(), all.end()); }

__constant__ int bias = 100;

struct Weigh {
    template <class Tuple>
    __device__ void operator()(Tuple row) { thrust::get<0>(row) = thrust::get<0>(row) * thrust::get<1>(row) + bias; }
};

struct IsOdd {
    __host__ __device__ bool operator()(int x) const { return x % 2; }
};

__global__ void in_a_kernel(bool* is_right, thrust::device_ptr<int> values) {
    int own[] = {values[2], values[0], values[1]};
    thrust::sort(thrust::seq, own, own + 3);
    *is_right = own[0] == 2 && own[1] == 5 && thrust::reduce(thrust::device, own, own + 3) == 14;
}

void small_vectors() {
    thrust::device_vector<int> keys = Ints{5, 2, 7, 2, 5}, values(5);
    thrust::universal_vector<bool> answer(1);
    in_a_kernel<<<1, 1>>>(answer.data().get(), keys.data());
    CHECK(cudaDeviceSynchronize() == cudaSuccess && answer[0]);
    keys.insert(keys.begin() + 4, 5);
    keys.back() = 2;
    values.resize(6);
    thrust::sequence(values.begin(), values.end(), 1);
    CHECK(keys[5] == 2 && thrust::reduce(values.begin(), values.end()) == 21);
    CHECK(thrust::max_element(keys.begin(), keys.end()) - keys.begin() == 2);

    thrust::stable_sort_by_key(keys.begin(), keys.end(), values.begin());
    CHECK(fetch(keys) == Ints{2, 2, 2, 5, 5, 7} && fetch(values) == Ints{2, 4, 6, 1, 5, 3});

    thrust::device_vector<int> sums(6);
    const auto ends =
        thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), thrust::make_discard_iterator(), sums.begin());
    CHECK(fetch(sums.begin(), ends.second) == Ints{12, 6, 3});

    const auto rows = thrust::make_zip_iterator(thrust::make_tuple(keys.begin(), thrust::make_counting_iterator(0)));
    thrust::for_each(rows, rows + 6, Weigh());
    CHECK(fetch(keys.rbegin(), keys.rend()) == Ints{135, 120, 115, 104, 102, 100});

    int* raw = thrust::raw_pointer_cast(values.data());
    CHECK(thrust::remove_if(thrust::device, raw, raw + 6, IsOdd()) == raw + 3);
    values.erase(values.begin() + 3, values.end());
    thrust::host_vector<int> on_host = values;
    thrust::exclusive_scan(on_host.begin(), on_host.end(), on_host.begin(), 10);
    CHECK(fetch(on_host) == Ints{10, 12, 16});
    CHECK(*thrust::upper_bound(on_host.begin(), on_host.end(), 12) == 16);
}

// Each algorithm is written once for both places, so the host checks these at less cost.
void on_the_host() {
    using namespace thrust::placeholders;
    const Ints a{1, 2, 2, 2, 5}, b{2, 2, 3, 5, 5};
    Ints out(10), other(10);
    const auto up_to = [&](auto end) { return Ints(out.begin(), end); };
#define OF_BOTH(name) up_to(thrust::name(a.begin(), a.end(), b.begin(), b.end(), out.begin()))
    CHECK(OF_BOTH(merge) == Ints{1, 2, 2, 2, 2, 2, 3, 5, 5, 5});
    CHECK(OF_BOTH(set_union) == Ints{1, 2, 2, 2, 3, 5, 5});
    CHECK(OF_BOTH(set_intersection) == Ints{2, 2, 5});
    CHECK(OF_BOTH(set_difference) == Ints{1, 2});
    CHECK(OF_BOTH(set_symmetric_difference) == Ints{1, 2, 3, 5});
    thrust::merge_by_key(a.begin(), a.end(), b.begin(), b.end(), thrust::make_counting_iterator(0),
                         thrust::make_counting_iterator(10), other.begin(), out.begin());
    CHECK(out == Ints{0, 1, 2, 3, 10, 11, 12, 4, 13, 14});

    CHECK(thrust::stable_partition(out.begin(), out.end(), other.begin(), _1 > 2) - out.begin() == 4);
    CHECK(out == Ints{12, 4, 13, 14, 0, 1, 2, 3, 10, 11});
    CHECK(thrust::is_partitioned(a.begin(), a.end(), _1 < 3) && !thrust::is_partitioned(a.begin(), a.end(), IsOdd()));
    CHECK(thrust::unique_count(a.begin(), a.end()) == 3 &&
          thrust::equal_range(a.begin(), a.end(), 2).second == a.end() - 1);
    CHECK(up_to(thrust::replace_copy(a.begin(), a.end(), out.begin(), 2, 0)) == Ints{1, 0, 0, 0, 5});

    const auto rows = thrust::make_zip_iterator(a.begin(), b.begin());
    const auto negated = thrust::make_transform_output_iterator(out.begin(), -_1);
    CHECK(up_to(thrust::transform(rows, rows + 2, negated, thrust::make_zip_function(10 * _1 + _2)).base()) ==
          Ints{-12, -22});

    thrust::default_random_engine engine;
    engine.discard(9999);
    CHECK(engine() == 399268537);
    CHECK(fabs(thrust::normal_distribution<double>(1, 2)(engine) - 2.241546) < 1e-5);

    thrust::shuffle_copy(a.begin(), a.end(), out.begin(), engine);
    CHECK(std::is_permutation(a.begin(), a.end(), out.begin()));
    thrust::exclusive_scan_by_key(a.begin(), a.end(), b.begin(), out.begin(), 10);
    thrust::adjacent_difference(b.begin(), b.end(), out.begin() + 5);
    CHECK(out == Ints{10, 10, 12, 15, 10, 2, 0, 1, 2, 0});
}

// A function of x, so that an operation out of order shows.
struct Line {
    unsigned slope, offset;
};

struct Compose {
    __host__ __device__ Line operator()(Line f, Line g) const {
        return {g.slope * f.slope, g.slope * f.offset + g.offset};
    }
};

// Several levels of chunks, and a last one that is not full.
void large_vectors() {
    constexpr int n = 70001;
    Ints numbers(n), wanted(n);
    for (int i = 0; i < n; ++i) numbers[i] = int(i * 2654435761u) >> 4;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    const auto policy = thrust::cuda::par.on(stream);

    thrust::device_vector<int> values = numbers;
    thrust::sort(policy, values.begin(), values.end(), thrust::greater<int>());
    std::sort((wanted = numbers).begin(), wanted.end(), std::greater<int>());
    CHECK(fetch(values) == wanted);

    const int divisor = 1000;
    const auto by_remainder = [=] __host__ __device__(int a, int b) { return a % divisor < b % divisor; };
    values = numbers;
    thrust::stable_sort(policy, values.begin(), values.end(), by_remainder);
    std::stable_sort((wanted = numbers).begin(), wanted.end(), by_remainder);
    CHECK(fetch(values) == wanted);

    values.erase(thrust::remove_if(policy, values.data().get(), values.data().get() + n, IsOdd()) -
                     values.data().get() + values.begin(),
                 values.end());
    wanted.erase(std::remove_if(wanted.begin(), wanted.end(), IsOdd()), wanted.end());
    CHECK(values == wanted);

    const auto line_of = [] __host__ __device__(int i) { return Line{2u * i + 1, 7u * i}; };
    const auto lines = thrust::make_transform_iterator(thrust::make_counting_iterator(0), line_of);
    thrust::device_vector<Line> totals(n);
    thrust::exclusive_scan(lines, lines + n, totals.begin(), Line{3, 4}, Compose());
    Line total = {3, 4};
    int wrong = 0, i = 0;
    for (Line got : thrust::host_vector<Line>(totals))
        wrong += got.offset != total.offset, total = Compose()(total, line_of(i++));
    CHECK(wrong == 0);

    // One running sum would stop at 2^24.
    const thrust::constant_iterator<float> ones(1);
    CHECK(thrust::reduce(ones, ones + (1 << 25), 2.0f * 4096) == (1 << 25) + 8192);
    CHECK(thrust::reduce(values.end(), values.end(), 7) == 7 &&
          thrust::max_element(values.end(), values.end()) == values.end());
    cudaStreamDestroy(stream);
}

void cub_algorithms() {
    thrust::device_vector<int> in = Ints{5, 5, 0, 3, 3, 3, 9, 2}, out(8, -1), other(8), edges = Ints{0, 3, 3, 7};
    int *const a = in.data().get(), *const b = out.data().get(), *const c = other.data().get(),
               *const e = edges.data().get();
    size_t bytes = 0;
    OK(cub::DeviceReduce::Sum(nullptr, bytes, a, b, 8));
    CHECK(bytes > 0 && out[0] == -1);
    thrust::device_vector<char> room(bytes = 1 << 20);
    void* storage = room.data().get();

    OK(cub::DeviceSegmentedReduce::Sum(storage, bytes, a, b, 3, e, e + 1));
    OK(cub::DeviceReduce::Sum(storage, bytes, a, b + 3, 8));
    OK(cub::DeviceHistogram::HistogramEven(storage, bytes, a, b + 4, 4, 0, 9, 8));
    CHECK(fetch(out) == Ints{10, 0, 18, 30, 2, 5, 0, -1});
    OK(cub::DeviceScan::ExclusiveSum(storage, bytes, a, b, 8));
    CHECK(fetch(out) == Ints{0, 5, 10, 10, 13, 16, 19, 28});
    OK(cub::DeviceRadixSort::SortKeysDescending(storage, bytes, a, b, 8, 1, 3));
    CHECK(fetch(out) == Ints{5, 5, 3, 3, 3, 2, 0, 9});
    out[7] = -1;
    OK(cub::DeviceSegmentedSort::SortKeysDescending(storage, bytes, a, b, 8, 3, e, e + 1));
    CHECK(fetch(out) == Ints{5, 5, 0, 9, 3, 3, 3, -1});
    OK(cub::DeviceRunLengthEncode::Encode(storage, bytes, a, b, c, c + 7, 8));
    CHECK(fetch(out.begin(), out.begin() + 5) == Ints{5, 0, 3, 9, 2} && fetch(other) == Ints{2, 1, 3, 1, 1, 0, 0, 5});
    OK(cub::DeviceSelect::If(storage, bytes, a, b, c, 8, IsOdd()));
    CHECK(other[0] == 6 && out[5] == 9);
}

int main() {
    small_vectors();
    on_the_host();
    large_vectors();
    cub_algorithms();
    return verdict();
}
