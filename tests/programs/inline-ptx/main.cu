// Single PTX instructions, in two warps.
#include <cstdio>

#define EXPECT(condition) \
    if (!(condition)) atomicMin(first_failure, __LINE__)

#define MAJORITY(result, a, b, c) \
    asm("lop3.b32 %0, %1, %2, %3, 0xe8;" \
        : "=r"(result) : "r"(a), "r"(b), "r"(c))

__global__ void check(int* first_failure) {
    int* const cell = first_failure + 1 + threadIdx.x;
    unsigned lane, r;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    EXPECT(lane == threadIdx.x % 32);
    asm volatile("mov.u32 %0, %lanemask_gt;" : "=r"(r));
    EXPECT(r == 0xfffffffeu << lane);
    asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(__popc(lane & 16) << 9));
    EXPECT(r == (lane & 16 ? 9 : 0xffffffffu));
    asm("bfe.u32 %0, %1, 28, 8;" : "=r"(r) : "r"(0xabcdef12u));
    EXPECT(r == 0xa);
    asm("bfi.b32 %0, %1, %2, %3, %4;\n\t" : "=r"(r) : "r"(0x1234), "r"(0xffffffffu), "r"(4), "r"(8));
    EXPECT(r == 0xfffff34fu);
    asm("prmt.b32 %0, %1, %2, 0x8f41;" : "=r"(r) : "r"(0x33221100), "r"(0x87665544u));
    EXPECT(r == 0x00ff4411u);
    MAJORITY(r, 0xf0, 0xcc, 0xaa);
    EXPECT(r == 0xe8);
    asm("vabsdiff4.u32.u32.u32.add" " %0, %1, %2, %3;" : "=r"(r) : "r"(0x01ff0005), "r"(0x03000002), "r"(100));
    EXPECT(r == 360);
    float x;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(3.0f));
    EXPECT(x > 7.999f && x < 8.001f);
    asm volatile("st.release.gpu.global.u8 [%1], %0;" ::"r"(0x1f0 + lane % 16), "l"(cell) : "memory");
    asm volatile("membar.gl;");
    asm volatile("ld.acquire.gpu.global.s8 %0, [%1];" : "=r"(r) : "l"(cell) : "memory");
    EXPECT(r == 0xfffffff0u + lane % 16);
    asm volatile("st.f32 [%0], %1;" ::"l"((unsigned long long)cell), "f"(-2.5f));
    asm volatile("ld.global.cg.b32 %0, [%1];" : "=f"(x) : "l"(cell));
    EXPECT(x == -2.5f);
    if (lane > 31) asm("trap;");
}

int main() {
    int* first_failure;
    cudaMallocManaged(&first_failure, 65 * sizeof(int));
    *first_failure = 1000;
    check<<<1, 64>>>(first_failure);
    cudaDeviceSynchronize();
    std::printf(*first_failure == 1000 ? "PASS\n" : "FAIL at line %d\n", *first_failure);
}
