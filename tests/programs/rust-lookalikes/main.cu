// C++ that looks like Rust but means something else there. The host runs the same function as a reference.
#include <stdio.h>
#include <string.h>

#define BOTH __host__ __device__

struct Option { int type, match; const int *ref; };
struct Launch { unsigned char u8; long long i64; };
union Self { float f32; unsigned bits; };
struct Node { Node *next; int value; };
enum { None = 3, Some = 4 };

BOTH int trap(int fn, int let) { return fn * 3 - let; }
BOTH const int *larger(const int *a, int *b) { return *a > *b ? a : b; }
BOTH void advance(const int **cursor) { ++*cursor; }

BOTH int falls_through(int value)
{
    int total = 0;
    for (int round = 0; round != 3; round += 1 + (value & 0)) {
        switch ((value + round) % 7) {
        case 0: total += 1;
        default: total *= 3;
        case None: if (total > 4) break; total += 10;
        case -1: case Some: { total += 100; break; }
        case 5:
            switch (round) {
            case 0: continue;
            case 1: total -= 7;
            }
            do { if (total < 0) break; total++; if (total & 1) continue; total *= 2; } while (0);
        }
        total += round;
    }
    return total;
}

BOTH void compute(int in, unsigned big, long long *out)
{
    int loop = in, impl = -in, self = trap(loop, impl), _ = 2;
    Option option = {self, _, &loop};
    Launch launch = {(unsigned char)(big + 250), -1};
    Self bits = {1.5f};
    Node ring = {&ring, in};
    *out++ = option.type + option.match + *option.ref + launch.u8 + launch.i64 + bits.bits + ring.next->next->value;

    // Precedence, and literals whose type Rust would infer otherwise.
    *out++ = (in & 3) == 1 | ((in ^ 5) & 255) << 1 + (in & 1);
    *out++ = (long long)(1 << (in & 15)) - (unsigned)in < big;
    *out++ = (in > 2 ? 4000000000u : 7u) + big;
    *out++ = (double)(in > 2 ? 0.1f : 0.7f) * 1e12;
    big >>= (1ull << (32 + (in & 7))) >> 38 & 3;
    big = big;
    *out++ = - -in + ~big + -big + !in;
    *out++ = (unsigned long long)(short)(big * 40503u) >> 7;
    *out++ = (signed char)(in * 50) / 3 + in % -4 + (big - 9) / 5;

    // A bound or a counter that changes inside its loop.
    int end = 6, steps = 0;
    for (int i = 0; i < end; i++) { end -= i == 2; steps++; }
    for (int i = 0; i < 9; i++) { i += i == in; steps += 10; }
    for (int i = 0, *limit = &end; i < end; i++) { --*limit; steps += 100; }
    *out++ = steps;

    // Constness comes and goes, and pointers reach one past the end.
    int table[3][4] = {{1, 2}, {in}, {5, 6, 7, 8}};
    const int *cursor = table[0];
    advance(&cursor);
    *const_cast<int *>(larger(cursor, &table[1][0])) += 20;
    int sum = 0;
    for (const int *p = table[2]; p != &table[2][4]; p++) sum = sum * 2 + *p;
    *out++ = sum + table[0][1] * 1000 + table[1][in & 1] + (&table[2][4] - &table[2][1]);

    alignas(16) float lanes[4] = {1, 2, 3, (float)in};
    *out++ = reinterpret_cast<float4 *>(lanes)->w;
    *out++ = falls_through(in);
}

const int RESULTS = 12, THREADS = 24;

__device__ int math;

__global__ void launch(long long *out, int launch)
{
    math = launch;
    compute(threadIdx.x - 8, 0xfffffff0u + threadIdx.x, out + threadIdx.x * RESULTS);
}

int main()
{
    long long *device, actual[THREADS][RESULTS], expected[RESULTS];
    cudaMalloc(&device, sizeof actual);
    launch<<<1, THREADS>>>(device, 1);
    cudaMemcpy(actual, device, sizeof actual, cudaMemcpyDeviceToHost);
    for (int t = 0; t < THREADS; t++) {
        compute(t - 8, 0xfffffff0u + t, expected);
        for (int i = 0; i < RESULTS; i++)
            if (actual[t][i] != expected[i]) {
                printf("FAIL thread %d, result %d: %lld, expected %lld\n", t, i, actual[t][i], expected[i]);
                return 1;
            }
    }
    printf("PASS\n");
    return 0;
}
