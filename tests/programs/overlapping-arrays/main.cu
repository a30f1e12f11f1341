// Lanes that hand each other values through two pointers to one array, or in a block of an unexpected shape,
// where no launch shows it.
#include <algorithm>
#include <numeric>
#include <vector>

#include "../check.cuh"
#include "kernels.cuh"

struct Pair {
    int n;
    int *to, *from;
};

__device__ int table[64];
__device__ Pair stored_pair;

__global__ void reverse(int* to, const int* __restrict__ from) { to[threadIdx.x] = from[31 - threadIdx.x]; }
__global__ void copy_members(Pair pair) { pair.to[threadIdx.x] = pair.from[threadIdx.x]; }
__global__ void copy_stored(const Pair* pair) { pair->to[threadIdx.x] = pair->from[threadIdx.x]; }
__global__ void copy_by_variable() { stored_pair.to[threadIdx.x] = stored_pair.from[threadIdx.x]; }
__global__ void copy_to_table(const int* from) { table[threadIdx.x + 1] = from[threadIdx.x]; }
__global__ void add_one(int* v) { v[threadIdx.x] += 1; }

// The two loads of `distance` give different values.
__global__ void read_twice(int* v, int* change, const int* distance) {
    __shared__ int s[64];
    const int before = *distance;
    s[threadIdx.x] = s[threadIdx.x + 32] = 0;
    __syncthreads();
    if (threadIdx.x == 0) *change = 1;
    __syncthreads();
    s[threadIdx.x + before] = threadIdx.x;
    v[threadIdx.x] = s[threadIdx.x + *distance];
}

template <class Body>
__global__ void for_each(Body body) { body(threadIdx.x); }

int* after(int* pointer, int count) { return pointer + count; }
dim3 rows(unsigned width, unsigned height) { return dim3(width, height); }

// Whether an array that counts up from zero has `expected(i)` at each place after the launch.
template <class Launch, class Expected>
bool gives(int* array, Launch launch, Expected expected) {
    std::vector<int> values(64);
    std::iota(values.begin(), values.end(), 0);
    cudaMemcpy(array, values.data(), 256, cudaMemcpyHostToDevice);
    launch();
    cudaMemcpy(values.data(), array, 256, cudaMemcpyDeviceToHost);
    return std::all_of(values.begin(), values.end(), [&, i = 0](int value) mutable { return value == expected(i++); });
}

void copy_by_lambda(int* to, const int* from) {
    for_each<<<1, 32>>>([=] __device__(int i) { to[i] = from[i]; });
}

void copy_by_graph(int* to, const int* from) {
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t ready;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    copy<<<1, 32, 0, stream>>>(to, from);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&ready, graph, nullptr, nullptr, 0);
    cudaGraphLaunch(ready, stream);
    cudaStreamSynchronize(stream);
}

int main() {
    int *failed_line = start(), *v, *in_table;
    Pair* on_device;
    cudaMalloc(&v, 256);
    cudaMalloc(&on_device, sizeof(Pair));
    cudaGetSymbolAddress((void**)&in_table, table);
    const Pair pair{32, after(v, 1), v};
    cudaMemcpy(on_device, &pair, sizeof pair, cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(stored_pair, &pair, sizeof pair);

    const auto shifted = [](int i) { return i - (i >= 1 && i <= 32); };
    REQUIRE(gives(v, [&] { copy<<<1, 32>>>(after(v, 1), v); }, shifted));
    REQUIRE(gives(v, [&] { copy_as<int><<<1, 32>>>(after(v, 1), v); }, shifted));
    REQUIRE(gives(v, [&] { copy_members<<<1, 32>>>(pair); }, shifted));
    REQUIRE(gives(v, [&] { copy_stored<<<1, 32>>>(on_device); }, shifted));
    REQUIRE(gives(v, [&] { copy_by_variable<<<1, 32>>>(); }, shifted));
    REQUIRE(gives(v, [&] { copy_by_lambda(pair.to, pair.from); }, shifted));
    REQUIRE(gives(v, [&] { copy_by_graph(pair.to, pair.from); }, shifted));
    REQUIRE(gives(in_table, [&] { copy_to_table<<<1, 32>>>(in_table); }, shifted));

    REQUIRE(gives(v, [&] { copy<<<1, 64>>>(v, after(v, 0)); }, [](int i) { return i; }));
    REQUIRE(gives(v, [&] { reverse<<<1, 32>>>(v, after(v, 0)); }, [](int i) { return i < 32 ? 31 - i : i; }));
    REQUIRE(gives(v, [&] { add_one<<<1, rows(8, 4)>>>(v); }, [](int i) { return i + (i < 8); }));
    REQUIRE(gives(v, [&] { read_twice<<<1, 32>>>(after(v, 32), v, v); },
                  [](int i) { return i == 0 ? 1 : i < 32 ? i : i < 63 ? i - 31 : 0; }));
    return finish(failed_line);
}
