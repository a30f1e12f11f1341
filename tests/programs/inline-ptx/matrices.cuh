// Matrix instructions, against products that are worked out element by element.
#pragma once

__device__ int left_at(int row, int k) { return (row * 5 + k * 3) % 7 - 3; }
__device__ int right_at(int k, int column) { return (k * 2 + column * 7) % 5 - 2; }

__device__ int product_at(int row, int column, int depth) {
    int sum = 0;
    for (int k = 0; k < depth; ++k) sum += left_at(row, k) * right_at(k, column);
    return sum;
}

__device__ uint32_t halves(float low, float high) {
    uint32_t pair;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    return pair;
}

__global__ void matrices(int* failed_line) {
    __shared__ __align__(16) uint32_t left[2][16][8], right[2][16][4];
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32, group = lane / 4, member = lane % 4;
    for (int i = lane; i < 128; i += 32) left[warp][i / 8][i % 8] = halves(left_at(i / 8, i % 8 * 2), left_at(i / 8, i % 8 * 2 + 1));
    for (int i = lane; i < 64; i += 32) right[warp][i / 4][i % 4] = halves(right_at(i / 4, i % 4 * 2), right_at(i / 4, i % 4 * 2 + 1));
    __syncthreads();

    uint32_t a[4], b[2];
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(a[0]), "=r"(a[1]), "=r"(a[2]), "=r"(a[3])
                 : "r"(uint32_t(__cvta_generic_to_shared(&left[warp][lane % 16][lane / 16 * 4]))));
    asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.b16 {%0, %1}, [%2];" : "=r"(b[0]), "=r"(b[1]) : "l"(right[warp][lane % 16]));
    float sums[4] = {1, 1, 1, 1};
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                 : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
    for (int i = 0; i < 4; ++i) CHECK(sums[i] == 1 + product_at(group + i / 2 * 8, 2 * member + i % 2, 16));

    uint32_t d[4];
    asm volatile("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0,%1}, {%2,%3}, {%4}, {%5,%5};"
                 : "=r"(d[0]), "=r"(d[1]) : "r"(a[0]), "r"(a[1]), "r"(b[0]), "r"(0));
    __syncthreads();
    asm volatile("stmatrix.sync.aligned.m8n8.x2.shared.b16 [%0], {%1, %2};"
                 ::"r"(address_of(right[warp][lane % 16])), "r"(d[0]), "r"(d[1]) : "memory");
    __syncthreads();
    CHECK(right[warp][lane / 2][lane % 2] == halves(product_at(lane / 2, lane % 2 * 2, 8), product_at(lane / 2, lane % 2 * 2 + 1, 8)));

    asm volatile("mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%7,%7,%7,%7};"
                 : "=f"(sums[0]), "=f"(sums[1]), "=f"(sums[2]), "=f"(sums[3])
                 : "r"(__float_as_uint(left_at(group, member))), "r"(__float_as_uint(left_at(group + 8, member))),
                   "r"(__float_as_uint(right_at(member, group))), "f"(0.f));
    for (int i = 0; i < 4; ++i) CHECK(sums[i] == product_at(group + i / 2 * 8, 2 * member + i % 2, 4));

    uint32_t row = 0, column = 0;
    for (int i = 0; i < 8; ++i) {
        row |= (left_at(group, 8 * member + i) & 15) << 4 * i;
        column |= (right_at(8 * member + i, group) & 15) << 4 * i;
    }
    asm volatile("mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32 {%0,%1}, {%2}, {%3}, {%4,%5};"
                 : "=r"(d[0]), "=r"(d[1]) : "r"(row), "r"(column), "r"(0), "r"(0x7fffffff));
    CHECK(int(d[0]) == product_at(group, 2 * member, 32));
    CHECK(int(d[1]) == 0x7fffffff + min(0, product_at(group, 2 * member + 1, 32)));

    // Volta's shape, in which a lane holds a row of A and a column of B.
    const int own = lane / 16 * 4 + lane % 4;
    float all[8] = {};
    asm volatile("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%0,%1,%2,%3,%4,%5,%6,%7}, {%8,%9}, {%10,%11}, {%0,%1,%2,%3,%4,%5,%6,%7};"
                 : "+f"(all[0]), "+f"(all[1]), "+f"(all[2]), "+f"(all[3]), "+f"(all[4]), "+f"(all[5]), "+f"(all[6]), "+f"(all[7])
                 : "r"(halves(left_at(own, 0), left_at(own, 1))), "r"(halves(left_at(own, 2), left_at(own, 3))),
                   "r"(halves(right_at(0, own), right_at(1, own))), "r"(halves(right_at(2, own), right_at(3, own))));
    for (int i = 0; i < 8; ++i)
        CHECK(all[i] == product_at(lane / 16 * 4 + (lane & 1) + (i & 2), (i & 4) + (lane & 2) + (i & 1), 4));
}
