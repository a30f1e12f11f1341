// Qualifiers and attributes where nvcc takes them and Clang does not.
#pragma once

namespace stray_qualifiers {
__device__ struct Before { int a; };
struct __device__ After { int a; };
__device__ typedef int Whole;
__device__ enum Colour { red, green };
struct Members { __device__ int a; __shared__ int* p; };
__host__ __device__ int both = 3;
__host__ __device__ constexpr int fixed = 4;
__device__ int read(__shared__ int* p, __device__ const int* q) { return *p + *q; }

__global__ void test(__device__ int* failed_line) {
    __device__ __shared__ int cell;
    cell = Before{1}.a + After{2}.a + Whole(green);
    const Members members{5, &cell};
    CHECK(read(members.p, &members.a) == 9 && both + fixed == 7);
}
}

namespace defaulted_functions {
struct OnHost { int a; __host__ OnHost() = default; __host__ OnHost(const OnHost&) = default; };
struct OnDevice { int a; __device__ OnDevice() = default; };
int on_host() { OnDevice made; made.a = 1; return made.a; }

__global__ void test(int* failed_line) {
    OnHost first;
    first.a = 1;
    CHECK(OnHost(first).a == 1);
}
}

namespace late_attributes {
#define MUST_USE [[nodiscard]]
#define ON_BOTH __host__ __device__
ON_BOTH MUST_USE int one() { return 1; }
__device__ alignas(64) int aligned[4] = {2};
__constant__ [[maybe_unused]] alignas(16) int table[4] = {3};

__global__ [[gnu::used]] void test(int* failed_line) {
    __shared__ alignas(32) int cells[4];
    cells[0] = one() + aligned[0];
    CHECK(cells[0] == table[0]);
}
}

namespace redeclarations {
struct Counter {
    __device__ Counter();
    __device__ unsigned next(unsigned int step);
    __host__ __device__ int twice(int) const;
    __device__ int operator[](int) const;
    int late();
    unsigned count;
private:
    int secret = 7;
    friend int reveal(const Counter&);
};
__device__ unsigned first_count() { return threadIdx.x; }
Counter::Counter() : count(first_count()) {}
unsigned Counter::next(unsigned step) { return count += step; }
int Counter::twice(int x) const { return 2 * x; }
int Counter::operator[](int x) const { return x + secret; }
__host__ __device__ int Counter::late() { return 5; }
__device__ int reveal(const Counter& counter) { return counter.secret; }

int square(int);
__host__ __device__ int square(int x) { return x * x; }
float square(float x) { return std::stof("1") * x * x; }  // another function, for the host alone
__device__ int cube(int x);
__host__ __device__ int cube(int x) { return x * x * x; }

template <class T> struct Box { __device__ T get(); __device__ static int kind() { return 0; } T value; };
template <class T> T Box<T>::get() { return value + threadIdx.x; }
template <> int Box<char>::kind() { return threadIdx.x + 1; }

template <class T> __host__ __device__ T same(T x) { return x; }
template long same<long>(long);
template <class T> __global__ void put(T* out) { *out = 1; }
template <> void put<int>(int* out) { *out = 2 + threadIdx.x; }

__global__ void test(int* failed_line) {
    Counter counter;
    CHECK(counter.next(2) == 2 && counter.twice(2) == 4 && counter[1] == 8 && counter.late() == 5);
    CHECK(reveal(counter) == 7 && square(3) == 9 && cube(2) == 8 && same(6l) == 6);
    CHECK(Box<int>{3}.get() == 3 && Box<char>::kind() == 1 && Box<int>::kind() == 0);
}
}

namespace shared_objects {
struct Preset { int a = 5; };
struct Destroyed { int a; __device__ ~Destroyed() { a = 0; } };
struct ForHost { int a; ForHost() {} };
struct Holder { Preset inner; };
typedef Holder Alias;

template <class T> __device__ int through_template() {
    __shared__ T grid[2][3];
    grid[1][2] = T();
    return grid[1][2].a + sizeof grid;
}

__global__ void test(int* failed_line) {
    __shared__ Preset several[4], one;
    static __shared__ __align__(16) Destroyed destroyed;
    __shared__ ForHost for_host;
    __shared__ Alias alias;
    __shared__ dim3 shape;
    extern __shared__ int bounded[4];  // these two are definitions, and so apart
    extern __shared__ int scalar;
    several[3].a = one.a = destroyed.a = for_host.a = alias.inner.a = shape.y = bounded[0] = 1;
    scalar = 2;
    [=] { one.a = 3; }();
    CHECK(several[3].a + one.a + destroyed.a + for_host.a + alias.inner.a + shape.y == 8);
    CHECK(bounded[0] == 1 && scalar == 2 && through_template<Preset>() == 29);
}
}

namespace launch_bounds {
template <int A, int B> struct Product { static constexpr int value = A * B; };
__global__ void __launch_bounds__(Product<2, 32>::value, Product<1, 2>::value) test(int* failed_line) {
    CHECK(blockDim.x == 1);
}
}

namespace passes {
#ifdef __CUDA_ARCH__
__device__ int side() { return 1; }
constexpr int architecture = __CUDA_ARCH__;
#else
int side() { return 2; }
constexpr int architecture = 0;
#endif

#ifdef __CUDA_ARCH__
__host__ __device__
#endif
inline int anywhere() { return 3; }

struct Gadget {
#ifdef __CUDA_ARCH__
    __device__ int get() const { return 4; }
#endif
};
template <class T> __device__ int ask(T gadget) { return gadget.get(); }

template <class T>
__global__ void test(T* failed_line) {
    static_assert(architecture >= 300 * (sizeof(T) > 0), "only the device pass looks");
    CHECK(ask(Gadget()) == 4 && side() == 1 && anywhere() == 3);
}

int host_only(int x) { return x; }
__host__ __device__ int never_on_device(int x) { return host_only(x); }
}

#if !defined(__CUDACC_EXTENDED_LAMBDA__) || !defined(__CUDACC_VER_BUILD__)
#error nvcc defines these
#endif
static_assert(!__nv_is_extended_device_lambda_closure_type(int), "");
