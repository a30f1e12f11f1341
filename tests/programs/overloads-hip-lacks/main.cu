// Calls that compile under HIP by their plain names, but would then mean something else.
#include <cstdio>

#define EXPECT(condition) \
    if (!(condition)) *first_failure = *first_failure ? *first_failure : __LINE__

typedef float2 Complex;

// HIP has its own of both, which work member by member.
__host__ __device__ void operator*=(Complex& a, Complex b) {
    a = make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
__host__ __device__ float4& operator+=(float4& a, const float4& b);
__host__ __device__ float4& operator+=(float4& a, const float4& b) { return a.w += b.x, a; }

// So has it of this one, which here compares sizes.
__device__ float atomicMax(float* address, float value) {
    const float old = *address;
    if (fabsf(value) > fabsf(old)) *address = value;
    return old;
}

template <class T>
__device__ T __shfl_sync(unsigned mask, T* pointer) { return __shfl_sync(mask, *pointer, 0); }

__host__ __device__ void check_on_either_side(int* first_failure) {
    EXPECT(min(0.5f, 2.5f) == 0.5f && max(0.25, 0.75f) == 0.75);
    EXPECT(max(1, 3000000000u) == 3000000000u && min(1ull << 40, 1ull << 41) == 1ull << 40);

    Complex product = {0, 1};
    product *= product;
    EXPECT(product.x == -1 && product.y == 0);

    float4 one{1}, named = {.y = 2, .w = 4}, table[2] = {{5}, {6, 7}};
    one += table[0];
    EXPECT(one.x == 1 && one.y == 0 && one.w == 5);
    EXPECT(named.x == 0 && named.y == 2 && named.z == 0 && named.w == 4 && table[1].z == 0);
}

__global__ void check_on_device(int* first_failure, float* largest) {
    check_on_either_side(first_failure);
    EXPECT(__popc(1) - __popc(7) < 0 && __ffs(0) - 1 < 0);
    EXPECT(__hadd(10, 21) == 15 && __rhadd(10, 21) == 16 && __uhadd(0xffffffffu, 1u) == 0x80000000u);
    EXPECT(__int2float_rd(0x01000003) == 0x01000002 && __float2uint_rn(-5.0f) == 0);
    EXPECT(__vaddus4(0x01ff0203, 0x01020304) == 0x02ff0507);

    int seven = 7;
    EXPECT(__shfl_sync(1, &seven) == 7);
    *largest = 1;
    atomicMax(largest, -2.0f);
    EXPECT(*largest == -2);
}

int main() {
    int* first_failure;
    float* largest;
    cudaMallocManaged(&first_failure, sizeof(int));
    cudaMallocManaged(&largest, sizeof(float));
    *first_failure = 0;
    check_on_either_side(first_failure);
    check_on_device<<<1, 1>>>(first_failure, largest);
    cudaDeviceSynchronize();
    std::printf(*first_failure ? "FAIL at line %d\n" : "PASS\n", *first_failure);
}
