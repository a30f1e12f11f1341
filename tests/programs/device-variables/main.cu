// __device__, __constant__, __managed__ and __shared__ variables in every place that they may be declared.
#include "../check.cuh"

struct Settings {
    int gain;
    float offsets[2];
};

__constant__ Settings settings = {3, {0.5f, 1.5f}};
static __device__ int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, *cursor;
__device__ const int primes[] = {2, 3, 5};
__managed__ int rounds = 10;
__constant__ int width = 8;

template <class T>
__constant__ T weights[2] = {1, 2};

namespace tuning {
__device__ float scale = 2;
}

namespace {
__device__ unsigned visits;
}

#define AT(row, column) ((row) * width + (column))

__device__ int with_own_width(int width) { return AT(1, 1); }

struct Holder {
    int visits;
    __device__ int twice() const;
};

__device__ int Holder::twice() const { return 2 * visits; }

__global__ void variables(int* failed_line) {
    CHECK(settings.gain == 3 && settings.offsets[1] == 9 && sizeof grid / sizeof grid[0] == 2 && primes[threadIdx.x] == 2);
    CHECK(tuning::scale == 2 && ::grid[1][2] == 6 && Holder{4}.twice() == 8);
    CHECK(AT(1, 1) == 101 && with_own_width(5) == 6 && rounds == 11);
    CHECK(weights<int>[1] == 2 && weights<float>[0] == 9);
    cursor = &grid[1][0];
    *cursor += 40;
    atomicAdd(&visits, 1);
    ++rounds;
    for (int rounds = 0; rounds < 2; ++rounds) ++visits;
}

__shared__ int of_the_file[32];
extern __shared__ float sized_at_launch[];

template <class T>
struct Scratch {
    __device__ operator T*() const {
        extern __shared__ __align__(16) unsigned char bytes[];
        return reinterpret_cast<T*>(bytes);
    }
};

// One array per declaration, whoever calls: no more and no fewer.
__device__ __forceinline__ int* first_array() {
    __shared__ int cells[32];
    return cells;
}

__device__ __forceinline__ int* second_array() {
    static __shared__ int cells[32];
    return cells;
}

#define DECLARE_TILE(name) __shared__ int name[32]

struct Counted {
    int value;
    __device__ Counted() {}
};

__global__ void shared(int* failed_line) {
    const int t = threadIdx.x, other = 31 - t;
    __shared__ int a[32], b[32], *chosen;
    volatile __shared__ short rows[2][32];
    __shared__ union {
        float real[32];
        int whole[32];
    } either;
    __shared__ __align__(64) Counted counted[32];
    DECLARE_TILE(c);
    DECLARE_TILE(d);
    double* scratch = Scratch<double>();
    auto read = [=](int i) { return a[i] + b[i]; };

    a[t] = 1, b[t] = 20, c[t] = 3, d[t] = 4, rows[1][t] = t, either.real[t] = 1, counted[t].value = t;
    first_array()[t] = 5, second_array()[t] = 6, of_the_file[t] = 7, scratch[t] = 1;
    if (t == 0) chosen = d;
    __syncthreads();
    CHECK(read(other) == 21 && c[other] == 3 && chosen[other] == 4 && rows[1][other] == other && sizeof rows == 128);
    CHECK(first_array()[other] == 5 && second_array()[other] == 6 && of_the_file[other] == 7);
    CHECK(either.whole[other] == 0x3f800000 && counted[other].value == other);
    CHECK(sized_at_launch[2 * other + 1] == 1.875f);
}

int main() {
    int* failed_line = start();
    const float offset = 9;
    const int wide = 100;
    cudaMemcpyToSymbol(settings, &offset, sizeof offset, 8);
    cudaMemcpyToSymbol(width, &wide, sizeof wide);
    cudaMemcpyToSymbol(weights<float>, &offset, sizeof offset);
    rounds += 1;
    variables<<<1, 1>>>(failed_line);
    shared<<<3, 32, 32 * sizeof(double)>>>(failed_line);
    cudaDeviceSynchronize();

    int copy[2][3], last_prime, *pointer, *address;
    unsigned count;
    cudaMemcpyFromSymbol(copy, grid, sizeof grid);
    cudaMemcpyFromSymbol(&pointer, cursor, sizeof pointer);
    cudaMemcpyFromSymbol(&count, visits, sizeof count);
    cudaMemcpyFromSymbol(&last_prime, primes, sizeof(int), 2 * sizeof(int));
    cudaGetSymbolAddress((void**)&address, grid);
    REQUIRE(copy[1][0] == 44 && pointer == address + 3 && count == 3 && last_prime == 5 && rounds == 12);
    return finish(failed_line);
}
