// Ways to write and to instantiate a kernel that its stub in the host file must survive.
#include <type_traits>

#include "common.cuh"

int* out;
int failures;

static __global__ void same_name(int* result) { *result = 1; }
extern "C" __global__ void unmangled(int* result) { *result = 3; }
__global__ void overloaded(int* result, int) { *result = 4; }
__global__ void overloaded(int* result, float, const int[4]) { *result = 5; }
__global__ void shadowed(int* shadowed) { *shadowed = 6; }

namespace outer {
namespace {
__device__ int hidden = 30, steps[] = {1, 7};
__global__ void anonymous(int* __restrict__ const result) { *result = hidden + steps[1]; }
}  // namespace
}  // namespace outer

enum class Mode { plain, negated };
template <class T> struct Box { T value; };

template <Mode mode, bool flag, char letter, long long big>
__global__ void by_value(int* result) { *result = (mode == Mode::negated ? -1 : 1) * (letter + flag + (big < 0)); }

template <template <class> class Holder, class T>
__global__ void by_template(int* result, Holder<T> holder) { *result = holder.value; }

template <class... Terms>
__global__ void variadic(int* result, Terms... terms) { *result = (0 + ... + terms); }

template <class T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
__global__ void constrained(int* result, T) { *result = 8; }
template <class T, typename std::enable_if<!std::is_integral<T>::value, int>::type = 0>
__global__ void constrained(int* result, T) { *result = 9; }

template <class T>
__global__ typename std::enable_if<sizeof(T) == 8 && std::is_signed<T>::value>::type dependent(int* result, T) { *result = 10; }

template <class T> __global__ void specialised(int* result) { *result = sizeof(T); }
template <> __global__ void specialised<char>(int* result) { *result = 11; }

#define OPERANDS int* result, int left, int right
#define KERNEL(name, ...) __global__ void name(__VA_ARGS__)
#define DEFINE_ADDER(name, type) \
    __global__ void add_##name(int* result, type name##_term) { *result = name##_term + 1; }

__global__ void subtract(OPERANDS) { *result = left - right; }
KERNEL(multiply, int* result, int factor) { *result = 6 * factor; }
DEFINE_ADDER(small, short)

__global__ void conditional(int* result,
#ifdef NEVER_DEFINED
                            int absent,
#endif
                            int present) {
#define DEFINED_IN_A_BODY 13
#pragma unroll
    for (int i = 0; i < 2; ++i) *result += present;
}

#ifdef NEVER_DEFINED
__global__ void two_heads(int* result, float single) {
    const int value = single;
#else
__global__ void two_heads(int* result, double value) {
#endif
    *result = value;
}

// The host needs these bodies, though it never runs them.
__device__ constexpr int width() { return 3; }
__device__ auto lane() { return __shfl_sync(1, threadIdx.x, 0); }
struct Operand {
    int values[width()];
    __device__ auto last() const { return values[width() - 1] + lane(); }
};
__global__ void deduced(int* result, Operand operand) { *result = operand.last(); }

int main() {
    cudaMalloc(&out, sizeof(int));
    const int five = 5;
    cudaMemcpyToSymbol(per_file, &five, sizeof five);
    STORES(5, read_per_file<<<1, 1>>>(out));
    STORES(1, same_name<<<1, 1>>>(out));
    STORES(77, defined_elsewhere<<<1, 1>>>(out));
    STORES(3, unmangled<<<1, 1>>>(out));
    STORES(4, overloaded<<<1, 1>>>(out, 0));
    STORES(5, overloaded<<<1, 1>>>(out, 0, nullptr));
    STORES(37, outer::anonymous<<<1, 1>>>(out));
    void (*pointer)(int*) = shadowed;
    STORES(6, pointer<<<1, 1>>>(out));

    STORES(-99, by_value<Mode::negated, true, 'a', -(1ll << 40)><<<1, 1>>>(out));
    STORES(97, by_value<Mode::plain, false, 'a', 0><<<1, 1>>>(out));
    STORES(7, by_template<<<1, 1>>>(out, Box<short>{7}));
    STORES(6, variadic<<<1, 1>>>(out, 1, 2.0, '\3'));
    STORES(8, constrained<<<1, 1>>>(out, 1));
    STORES(9, constrained<<<1, 1>>>(out, 1.f));
    STORES(10, dependent<<<1, 1>>>(out, 1.0));
    STORES(11, specialised<char><<<1, 1>>>(out));
    STORES(12, specialised<float3><<<1, 1>>>(out));

    STORES(2, subtract<<<1, 1>>>(out, 5, 3));
    STORES(42, multiply<<<1, 1>>>(out, 7));
    STORES(9, add_small<<<1, 1>>>(out, 8));
    STORES(26, conditional<<<1, 1>>>(out, DEFINED_IN_A_BODY));
    STORES(14, two_heads<<<1, 1>>>(out, 14));
    STORES(3, deduced<<<1, 1>>>(out, Operand{{1, 2, 3}}));
    check_lambdas();
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
