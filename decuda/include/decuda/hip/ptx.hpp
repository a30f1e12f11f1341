// The PTX instructions that programs most often write inline. Each function is named after an
// opcode, or after the special register that a `mov` reads, and takes the operands in order.
#pragma once

#include <stdint.h>

#include <decuda/hip/traps.hpp>
#include <decuda/hip/warp.hpp>

namespace decuda {
namespace ptx {

#define DECUDA_INSTRUCTION(name, result, ...) \
    template <class T>                        \
    __device__ void name(T& destination, ##__VA_ARGS__) { destination = static_cast<T>(result); }

__device__ inline unsigned low_bits_(unsigned count) { return count < 32 ? (1u << count) - 1 : ~0u; }
__device__ inline unsigned shifted_left_(unsigned bits, unsigned count) { return count < 32 ? bits << count : 0; }

DECUDA_INSTRUCTION(laneid, detail::lane())
DECUDA_INSTRUCTION(lanemask_eq, 1u << detail::lane())
DECUDA_INSTRUCTION(lanemask_lt, low_bits_(detail::lane()))
DECUDA_INSTRUCTION(lanemask_le, low_bits_(detail::lane() + 1))
DECUDA_INSTRUCTION(lanemask_gt, ~low_bits_(detail::lane() + 1))
DECUDA_INSTRUCTION(lanemask_ge, ~low_bits_(detail::lane()))

DECUDA_INSTRUCTION(clock, ::clock64())
DECUDA_INSTRUCTION(clock64, ::clock64())
#ifdef __HIP_DEVICE_COMPILE__
DECUDA_INSTRUCTION(globaltimer, 10 * wall_clock64())
#else
DECUDA_INSTRUCTION(globaltimer, 0)  // HIP 5.2 hides that clock from the host's pass, where this never runs
#endif

DECUDA_INSTRUCTION(bfind_u32, 31 - __clz(a), unsigned a)
DECUDA_INSTRUCTION(bfe_u32, (first & 255) < 32 ? a >> (first & 255) & low_bits_(count & 255) : 0,
                   unsigned a, unsigned first, unsigned count)

template <class T>
__device__ void bfi_b32(T& destination, unsigned field, unsigned base, unsigned first, unsigned count) {
    const unsigned place = shifted_left_(low_bits_(count & 255), first & 255);
    destination = (base & ~place) | (shifted_left_(field, first & 255) & place);
}

// Bit i of the table is the result where the bits of a, b and c spell i.
template <class T>
__device__ void lop3_b32(T& destination, unsigned a, unsigned b, unsigned c, unsigned table) {
    unsigned result = 0;
    for (int i = 0; i < 8; ++i) {
        if (table >> i & 1) result |= (i & 4 ? a : ~a) & (i & 2 ? b : ~b) & (i & 1 ? c : ~c);
    }
    destination = result;
}

// Each nibble of the selector picks a byte; its top bit asks for that byte's sign instead.
template <class T>
__device__ void prmt_b32(T& destination, unsigned low, unsigned high, unsigned selector) {
    unsigned result = 0;
    for (int i = 0; i < 4; ++i, selector >>= 4) {
        const unsigned byte = (selector & 4 ? high : low) >> 8 * (selector & 3) & 255;
        result |= (selector & 8 ? (byte >> 7) * 255 : byte) << 8 * i;
    }
    destination = result;
}

template <class T>
__device__ void vabsdiff4_u32_u32_u32_add(T& destination, unsigned a, unsigned b, unsigned sum) {
    for (int shift = 0; shift < 32; shift += 8) sum += abs(int(a >> shift & 255) - int(b >> shift & 255));
    destination = sum;
}

// These are at least as accurate as NVIDIA's approximations.
DECUDA_INSTRUCTION(ex2_approx_f32, exp2f(x), float x)
DECUDA_INSTRUCTION(lg2_approx_f32, log2f(x), float x)
DECUDA_INSTRUCTION(rcp_approx_f32, 1 / x, float x)
DECUDA_INSTRUCTION(rsqrt_approx_f32, rsqrtf(x), float x)
DECUDA_INSTRUCTION(sqrt_approx_f32, sqrtf(x), float x)
DECUDA_INSTRUCTION(tanh_approx_f32, tanhf(x), float x)

#undef DECUDA_INSTRUCTION

__device__ static inline void trap() { __trap(); }
__device__ inline void fence() { __threadfence_system(); }

// A register of the same width takes the bits as they are, and any other converts the number.
template <class To, class From>
__device__ To moved_(From value) {
    if constexpr (sizeof(To) == sizeof(From)) return __builtin_bit_cast(To, value);
    else return static_cast<To>(value);
}

// An address is a pointer or an integer.
template <class Stored, class T, class Address>
__device__ void ld(T& destination, Address address, int order) {
    destination = moved_<T>(__atomic_load_n((const Stored*)address, order));
}
template <class Stored, class Address, class T>
__device__ void st(Address address, T value, int order) {
    __atomic_store_n((Stored*)address, moved_<Stored>(value), order);
}
template <class Stored, class T, class Address>
__device__ void st_reversed(T value, Address address, int order) { st<Stored>(address, value, order); }

}  // namespace ptx
}  // namespace decuda
