// The ways in which programs write an asm statement.
#pragma once

#define MAJORITY(result, a, b, c) \
    asm("lop3.b32 %0, %1, %2, %3, 0xe8;" \
        : "=r"(result) : "r"(a), "r"(b), "r"(c))
#define TEXT_(x) #x
#define TEXT(x) TEXT_(x)
#define STEP 5
#define POINTER(p) "l"(p)
#define DEFINE_EXTREME(name, Type, suffix, letter)                                            \
    __device__ Type name##_of(Type a, Type b) {                                               \
        asm(#name "." #suffix " %0, %0, %1;" : "+" #letter(a) : #letter(b));                  \
        return a;                                                                             \
    }
DEFINE_EXTREME(min, int, s32, r)
DEFINE_EXTREME(max, double, f64, d)

#define ADD_LOW(sum, x) asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(sum) : "r"(x))
#define ADD_HIGH(sum, x) asm volatile("addc.u32 %0, %0, %1;" : "+r"(sum) : "r"(x))

template <int Distance>
__device__ uint32_t word_at(const uint32_t* words) {
    uint32_t word;
    asm volatile("ld.u32 %0, [%1 + %2];" : "=r"(word) : POINTER(words), "n"(4 * Distance) : "memory");
    return word;
}

__global__ void forms(int* failed_line, uint32_t* cells) {
    const uint32_t t = threadIdx.x;
    uint32_t r, low = 0xffffffe0, high = 7;
    MAJORITY(r, 0xf0, 0xcc, 0xaa);
    CHECK(r == 0xe8 && min_of(-1, 2) == -1 && max_of(0.5, 0.25) == 0.5);
    asm("add.u32 %0, %1, " TEXT(STEP) ";" : "=r"(r) : "r"(t));
    CHECK(r == t + 5);
    asm(
#if STEP > 4
        "add.u32 %0, %0, 1;\n\t"
#else
        "sub.u32 %0, %0, 1;\n\t"
#endif
        "// twice\n\t"
        R"(shl.b32 %0, %0, 1;)"
        : "+r"(r));
    CHECK(r == 2 * t + 12);

    ADD_LOW(low, t);
    ADD_HIGH(high, 1);
    CHECK(high == 8 + (t >= 32));

    // The sum of the odd numbers up to t.
    asm("{ .reg .pred %%p<2>; .reg .u32 i, odd;"
        "  mov.u32 %0, 0; mov.u32 i, %1;"
        "AGAIN%=: setp.eq.u32 %%p0, i, 0; @%%p0 bra.uni DONE%=;"
        "  and.b32 odd, i, 1; setp.eq.u32 %%p1, odd, 0;"
        "  { .reg .u32 odd; mov.u32 odd, i; @!%%p1 add.u32 %0, %0, odd; }"
        "  sub.u32 i, i, 1; bra AGAIN%=;"
        "DONE%=: }"
        : "=&r"(r) : "r"(t));
    CHECK(r == (t + 1) / 2 * ((t + 1) / 2));

    asm volatile("{ .reg .u32 kept;");
    asm volatile("mul.lo.u32 kept, %0, 3;" ::"r"(t));
    asm volatile("mov.u32 %0, kept; }" : "=r"(r));
    CHECK(r == 3 * t);

    uint32_t pair[2] = {t, 100};
    asm volatile("ld.u32 %0, [%2]; ld.u32 %1, [%2+4];" : "=r"(pair[1]), "=r"(pair[0]) : "l"(pair) : "memory");
    CHECK(word_at<0>(pair) == 100 && word_at<1>(pair) == t);

    float kept = 1.5f;
    asm volatile("" : "+f"(kept));
    if (t > 63) asm("trap;");
    else asm volatile("prefetch.global.L2 [%0];" ::"l"(cells));
    asm volatile("{ .reg .pred p; setp.ge.u32 p, %0, 10; @p exit; }" ::"r"(t));
    CHECK(t < 10 && kept == 1.5f);
}
