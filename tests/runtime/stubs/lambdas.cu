#include "common.cuh"

#define DEVICE_LAMBDA [=] __device__
#define EVALUATE(expression) evaluate<<<1, 1>>>(out, [=] __device__ { return expression; })

__global__ void defined_elsewhere(int* result, int value) { *result = value; }
static __global__ void same_name(int* result) { *result = 2; }

template <class First, class Second>
struct Pair {
    First first;
    Second second;
    __device__ int operator()() const { return 10 * first() + second(); }
};

template <class First, class Second>
Pair<First, Second> pair_of(First first, Second second) { return {first, second}; }

template <class T, int Scale>
void scaled(T value) {
    evaluate<<<1, 1>>>(out, [=] __device__ { return int(value * Scale); });
}

template <class Body>
void doubled(Body body) {
    evaluate<<<1, 1>>>(out, [=] __device__ { return 2 * body(); });
}

// In an inline function, compilers number lambdas with different parameters differently.
inline void check_numbering() {
    auto host_only = [](float x) { return int(x); };
    const int seed = host_only(3.5f);
    STORES(4, evaluate<<<1, 1>>>(out, [=] __device__ { return seed + 1; }));
    STORES(5, evaluate<<<1, 1>>>(out, [=] __device__ { return seed + 2; }));
}

struct Scaler {
    int factor;
    void run(int value) { evaluate<<<1, 1>>>(out, [value, *this] __device__ { return value * factor; }); }
};

__device__ int larger(const int& a, const int& b) { return a < b ? b : a; }

void check_lambdas() {
    STORES(2, same_name<<<1, 1>>>(out));
    STORES(1, read_per_file<<<1, 1>>>(out));

    auto one = [] __device__ { return 1; }; auto two = [] __device__ { return 2; };
    STORES(12, evaluate<<<1, 1>>>(out, pair_of(one, two)));
    STORES(21, evaluate<<<1, 1>>>(out, pair_of(two, one)));
    STORES(2, doubled(one));
    STORES(4, doubled(two));
    STORES(6, scaled<int, 3>(2));
    STORES(8, scaled<int, 4>(2));
    STORES(10, scaled<float, 4>(2.5f));
    STORES(42, Scaler{6}.run(7));
    check_numbering();

    int a = 1, b = 2;
    char c = 3;
    double d = 4;
    STORES(2341, evaluate<<<1, 1>>>(out, [=] __device__ { return 1000 * b + 100 * c + int(10 * d) + a + threadIdx.x; }));
    STORES(21, evaluate<<<1, 1>>>(out, DEVICE_LAMBDA { return 10 * b + a; }));
    STORES(12, evaluate<<<1, 1>>>(out, DEVICE_LAMBDA { return 10 * a + b; }));
    EVALUATE(a + b);
    stores(3, __FILE__, __LINE__);
    EVALUATE(a -
             b);
    stores(-1, __FILE__, __LINE__);

    // A constant is captured only where its address is needed, and compilers notice that at different times.
    const int limit = 7;
    STORES(721, evaluate<<<1, 1>>>(out, [=] __device__ { return 100 * larger(limit, b) + 10 * b + a; }));
    STORES(217, evaluate<<<1, 1>>>(out, [=] __device__ { return limit + 100 * b + 10 * a; }));
    STORES(21, evaluate<<<1, 1>>>(out, [=] __device__ { int sum; (&sum)[a - 1] = 10 * b; return sum + a; }));

    auto either_side = [a] __host__ __device__(int x) { return x + a; };
    STORES(either_side(8), evaluate<<<1, 1>>>(out, [=] __device__ { return either_side(8); }));
}
