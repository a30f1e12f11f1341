// Templates, statements and expressions that nvcc takes and Clang does not.
#pragma once

namespace templates {
struct Policy { using Element = short; static constexpr int size = 3; };
template <class T, int N> __device__ int bytes() { return N * sizeof(T); }

template <class P>
__device__ int without_typename() {
    return bytes<P::Element, P::size>() + sizeof(P::Element) + P::Element(3.5f);
}

template <class T> struct Scaler { template <int N> __device__ static T times(T x) { return N * x; } };
template <class T, int N> __device__ T without_template(T x) { return Scaler<T>::times<N>(x); }

template <class T> struct Base { T value = 3; __device__ T fetch(T extra) { return value + extra; } };
template <class T> struct Derived : Base<T> { __device__ T more() { return fetch(T(1)); } };

template <int N>
__device__ int hiding() {
    int sum = N;
    for (int N = 0; N < 3; ++N) sum += N;
    return sum + N;
}

__global__ void test(int* failed_line) {
    CHECK(without_typename<Policy>() == 11 && Derived<int>().more() == 4 && hiding<10>() == 23);
    CHECK((without_template<int, 4>(5) == 20));
}
}

namespace statements {
#define UNROLLED _Pragma("unroll")
#define DECIMAL "d"

__device__ int leaves_early(int* out) { *out += 1; return; }
__device__ float never_returns(int* out) { *out += 1; }
__device__ int sometimes_returns(int* out) { if (*out < 0) return 1; *out += 1; }

__global__ void test(int* failed_line) {
    int count = 0;
#pragma unroll
    count += 1;
    UNROLLED if (count) ++count;
#pragma unroll 0
    for (int i = 0; i < 2; ++i) ++count;
#pragma unroll -1
    for (int i = 0; i < 2; ++i) ++count;
#pragma unroll
#pragma unroll (1) * 2
    for (int i = 0; i < 2; ++i) ++count;
    leaves_early(&count), never_returns(&count), sometimes_returns(&count);
    CHECK(count == 11);

    switch (blockDim.x) {
        case 0: const int unused = 1; count = unused; break;
        case 2: int later = 5; count = later; break;
        case 1: later = 7; count = later; break;
        default:
    }
    CHECK(count == 7);
#ifndef UNSET
    unsigned int;
#endif
    if (threadIdx.x) printf("%"DECIMAL"\n", count);
    if (count) goto end;
    CHECK(false);
end:
}
}

namespace expressions {
const float half_turn = 3.f;
#define SPARE __attribute__((unused))
__constant__ float turn SPARE = 2 * half_turn;
enum Small { zero, one };
struct Cell { int a; };
__device__ Cell made() { return {1}; }
__device__ int peek(const Cell* cell) { return cell->a; }
__device__ unsigned first_of(const uint3& index) { return index.x; }

__global__ void test(int* failed_line) {
    CHECK(failed_line > 0 && (unsigned)failed_line % 4 == 0 && ((int)(failed_line) & 3) == 0);
    int pair[2] = {6, 7};
    void* bytes = pair;
    CHECK(*static_cast<int*>(bytes + 4) == 7);
    bytes += sizeof(int);
    CHECK(*(int*)bytes == 7);

    const double factor = 2.5;
    constexpr double product = factor * 2;
    constexpr int mask = ~0 << 4;
    constexpr Small beyond = static_cast<Small>(-1);
    CHECK(product == 5 && mask == -16 && turn == 6 && int(beyond) == -1);

    register long double wide = 1.5L;
    float narrowed[] = {pair[0]};
    bool flag = false;
    flag++;
    CHECK(double(wide) == 1.5 && narrowed[0] == 6 && flag && peek(&made()) == 1);

    auto [x, y] = make_int2(1, 2);
    CHECK([&] { return x + y; }() == 3 && [=] { return x; }() == 1 && [y] { return y; }() == 2);

    uint3 index = threadIdx;
    dim3 shape = blockDim;
    auto block = blockIdx;
    block.x += 1;
    CHECK(index.x + shape.x + block.x + first_of(threadIdx) == 2);

    struct { __half2 halves[2]; } packed;
    packed.halves[1] = {__float2half(1), __float2half(2)};
    if (flag) *packed.halves = {__float2half(3), __float2half(4)};
    CHECK(__high2float(packed.halves[1]) + __low2float(packed.halves[0]) == 5);
}
}
