// Special registers, shuffles and votes.
#pragma once

__global__ void lanes(int* failed_line) {
    const uint32_t t = threadIdx.y * 8 + threadIdx.x;
    uint32_t lane, r, is_valid;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    asm volatile("mov.u32 %0, %lanemask_gt;" : "=r"(r));
    CHECK(lane == t % 32 && r == 0xfffffffe << lane);
    asm("{ .reg .u32 y, n; mov.u32 y, %tid.y; mov.u32 n, %ntid.x; mad.lo.u32 %0, y, n, WARP_SZ; }" : "=r"(r));
    CHECK(r == threadIdx.y * 8 + 32);

    asm volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %2, 3, 0x1800, -1; selp.u32 %1, 1, 0, p; }"
                 : "=r"(r), "=r"(is_valid) : "r"(t));
    CHECK(is_valid == (t % 8 >= 3) && r == t - 3 * is_valid);
    asm volatile("shfl.sync.down.b32 %0, %1, 5, 0x101f, 0xffffffff;" : "=r"(r) : "r"(t));
    CHECK(r == (t % 16 < 11 ? t + 5 : t));
    asm volatile("shfl.sync.idx.b32 %0, %1, 6, 0x1c1f, 0xffffffff;" : "=r"(r) : "r"(t));
    CHECK(r == t / 4 * 4 + 2);
    float x;
    asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 0x1f, 0xffffffff;" : "=f"(x) : "f"(t + 0.5f), "r"(9));
    CHECK(x == (t ^ 9) + 0.5f);

    asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 36; vote.sync.ballot.b32 %0, !p, -1; }" : "=r"(r) : "r"(t));
    CHECK(r == (t < 32 ? 0 : 0xfffffff0));
    asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(r) : "r"(t % 2));
    CHECK(r == 0x55555555u << t % 2);
    asm volatile("redux.sync.min.s32 %0, %1, -1; bar.warp.sync -1;" : "=r"(r) : "r"(-t));
    CHECK(r == -(t | 31));
    asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 40; bar.red.popc.u32 %0, 0, p; }" : "=r"(r) : "r"(t));
    CHECK(r == 40);
}
