// Integer intrinsics.
#pragma once

__device__ inline int __ffs(int x) { return 32 - __clz(int(unsigned(x) & (0u - unsigned(x)))); }

__device__ inline int __ffsll(long long x) {
    const unsigned long long bits = x;
    return 64 - __clzll((long long)(bits & (0 - bits)));
}

__device__ inline unsigned __brev(unsigned x) {
    x = (x & 0x55555555u) << 1 | (x >> 1 & 0x55555555u);
    x = (x & 0x33333333u) << 2 | (x >> 2 & 0x33333333u);
    x = (x & 0x0f0f0f0fu) << 4 | (x >> 4 & 0x0f0f0f0fu);
    x = (x & 0x00ff00ffu) << 8 | (x >> 8 & 0x00ff00ffu);
    return x << 16 | x >> 16;
}

__device__ inline unsigned long long __brevll(unsigned long long x) {
    return (unsigned long long)__brev(unsigned(x)) << 32 | __brev(unsigned(x >> 32));
}

// Each of the selector's four low nibbles picks one of the eight bytes.
__device__ inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
    const unsigned long long bytes = (unsigned long long)high << 32 | low;
    unsigned result = 0;
    for (int i = 0; i < 4; ++i) result |= unsigned(bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
    return result;
}

__device__ inline unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }

__device__ inline int __mul24(int a, int b) {
    return int(unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8));
}

// Averages that cannot overflow; the r forms round up.
__device__ inline int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
__device__ inline int __rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
__device__ inline unsigned __uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
__device__ inline unsigned __urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }

__device__ inline unsigned __usad(unsigned a, unsigned b, unsigned sum) { return sum + (a < b ? b - a : a - b); }

__device__ inline unsigned __sad(int a, int b, unsigned sum) {
    return sum + (a < b ? unsigned(b) - unsigned(a) : unsigned(a) - unsigned(b));
}

// The c forms clamp the shift to 32; the others wrap it.
__device__ inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
    return unsigned(((unsigned long long)high << 32 | low) << (shift < 32 ? shift : 32) >> 32);
}

__device__ inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
    return unsigned(((unsigned long long)high << 32 | low) >> (shift < 32 ? shift : 32));
}

__device__ inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
    return __funnelshift_lc(low, high, shift & 31);
}

__device__ inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
    return __funnelshift_rc(low, high, shift & 31);
}

// The position of the |offset|-th set bit, counting up or down from `base`.
__device__ inline unsigned __fns(unsigned mask, unsigned base, int offset) {
    if (offset == 0) return mask >> (base & 31) & 1 ? base : 0xffffffffu;
    const int step = offset > 0 ? 1 : -1;
    for (int position = int(base); position >= 0 && position < 32; position += step) {
        if (mask >> position & 1) offset -= step;
        if (offset == 0) return unsigned(position);
    }
    return 0xffffffffu;
}

__host__ __device__ inline unsigned short __nv_bswap16(unsigned short x) {
    return (unsigned short)(x << 8 | x >> 8);
}

__host__ __device__ inline unsigned __nv_bswap32(unsigned x) {
    return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

__host__ __device__ inline unsigned long long __nv_bswap64(unsigned long long x) {
    return (unsigned long long)__nv_bswap32(unsigned(x)) << 32 | __nv_bswap32(unsigned(x >> 32));
}
