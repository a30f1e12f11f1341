// Loads, stores, atomics and copies.
#pragma once

__global__ void accesses(int* failed_line, uint32_t* cells) {
    const uint32_t t = threadIdx.x;
    uint32_t* const own = cells + 4 * t;
    uint32_t r;
    uint4 v;
    float x;
    asm volatile("st.release.gpu.global.u8 [%1], %0;" ::"r"(0x1f0 + t % 16), "l"(own) : "memory");
    asm volatile("membar.gl; fence.acq_rel.cta;");
    asm volatile("ld.acquire.gpu.global.s8 %0, [%1];" : "=r"(r) : "l"(own) : "memory");
    CHECK(r == 0xfffffff0 + t % 16);
    asm volatile("st.f32 [%0], %1;" ::"l"((unsigned long long)own), "f"(-2.5f) : "memory");
    asm volatile("ld.global.cg.b32 %0, [%1];" : "=f"(x) : "l"(own) : "memory");
    CHECK(x == -2.5f);
    asm volatile("st.volatile.global.v4.b32 [%0], {%1, 2, 3, 4};" ::"l"(own), "r"(t) : "memory");
    asm volatile("{ .reg .v4 .b32 all; ld.global.L1::no_allocate.L2::128B.v4.b32 all, [%4];"
                 "mov.v4.b32 {%3, %2, %1, %0}, all; add.u32 %0, %0, all.y; }"
                 : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w) : "l"(own) : "memory");
    CHECK(v.x == 6 && v.y == 3 && v.z == 2 && v.w == t);
    uint32_t* next = own + 2;
    *(uint32_t**)next = own;
    asm volatile("ld.global.b64 %0, [%0];" : "+l"(next) : : "memory");
    CHECK(next == own);

    uint32_t* const totals = cells + 512;
    asm volatile("red.relaxed.gpu.global.add.u32 [%0], %1;" ::"l"(totals), "r"(t) : "memory");
    asm volatile("red.global.min.s32 [%0+4], %1;" ::"l"(totals), "r"(-t) : "memory");
    asm volatile("red.global.add.noftz.f16x2 [%0+8], %1;" ::"l"(totals), "r"(0x3c004000) : "memory");
    asm volatile("red.global.add.f32 [%0+12], 0.5;" ::"l"(totals) : "memory");
    asm volatile("red.global.add.u64 [%0+16], 0x80000000;" ::"l"(totals) : "memory");
    asm volatile("atom.inc.u32 %0, [%1+24], 9;" : "=r"(r) : "l"(totals) : "memory");
    asm volatile("atom.acq_rel.sys.global.cas.b32 %0, [%1+4], 2, 77;" : "=r"(r) : "l"(own) : "memory");
    asm volatile("bar.sync 0;" ::: "memory");
    CHECK(totals[0] == 2016 && totals[1] == uint32_t(-63) && totals[2] == 0x54005800 && totals[3] == 0x42000000);
    CHECK(totals[5] == 32 && totals[6] == 4 && r == 2 && own[1] == 77);
}

__device__ uint32_t address_of(const void* shared) {
    uint32_t address;
    asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }" : "=r"(address) : "l"(shared));
    return address;
}

__global__ void shared_addresses(int* failed_line, uint32_t* cells) {
    extern __shared__ uint4 staged[];
    __shared__ __align__(16) uint32_t tile[64];
    __shared__ uint32_t places[64];
    const uint32_t t = threadIdx.x;
    uint32_t r;

    // Neighbours hand each other a value with no barrier, through an address that has been in memory.
    places[t] = address_of(tile + t);
    __syncthreads();
    asm volatile("st.shared.u32 [%0], %1;" ::"r"(places[t] ^ 4), "r"(t) : "memory");
    CHECK(((volatile uint32_t*)tile)[t] == (t ^ 1));
    __syncthreads();
    asm volatile("atom.shared::cta.add.u32 %0, [%1 + -4], 100;" : "=r"(r) : "r"(places[t] + 4) : "memory");
    CHECK(r == (t ^ 1) && *(uint32_t*)__cvta_shared_to_generic(places[t]) == r + 100);

    for (int i = 0; i < 4; ++i) cells[4 * t + i] = 0x01010101 * (t + i);
    const uint32_t target = uint32_t(__cvta_generic_to_shared(staged + t));
    asm volatile("cp.async.cg.shared.global [%0], [%1], %2, %3;"
                 ::"r"(target), "l"(__cvta_generic_to_global(cells + 4 * t)), "n"(16), "r"(t % 2 ? 16 : 6) : "memory");
    asm volatile("cp.async.commit_group; cp.async.wait_group 0;" ::: "memory");
    __syncthreads();
    const uint32_t u = 63 - t;
    CHECK(staged[u].x == 0x01010101 * u && staged[u].y == (u % 2 ? 0x01010101 : 0x0101) * (u + 1));
    CHECK(staged[u].w == (u % 2 ? 0x01010101 * (u + 3) : 0));
}
