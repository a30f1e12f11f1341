// Arithmetic on __int128, which lowering turns into calls of these. Each takes and gives the two halves.
#pragma once

namespace decuda_libc {

struct alignas(16) Wide {
    unsigned long low, high;
};

inline bool is_negative(Wide a, bool is_signed) { return is_signed && long(a.high) < 0; }

inline Wide wide_add(Wide a, Wide b, bool) { return {a.low + b.low, a.high + b.high + (a.low + b.low < a.low)}; }
inline Wide wide_sub(Wide a, Wide b, bool) { return {a.low - b.low, a.high - b.high - (a.low < b.low)}; }
inline Wide wide_and(Wide a, Wide b, bool) { return {a.low & b.low, a.high & b.high}; }
inline Wide wide_or(Wide a, Wide b, bool) { return {a.low | b.low, a.high | b.high}; }
inline Wide wide_xor(Wide a, Wide b, bool) { return {a.low ^ b.low, a.high ^ b.high}; }
inline Wide negated_if(bool wanted, Wide a) { return wanted ? wide_sub({}, a, false) : a; }

inline Wide wide_mul(Wide a, Wide b, bool) {
    return {a.low * b.low, __umul64hi(a.low, b.low) + a.low * b.high + a.high * b.low};
}

inline Wide wide_shl(Wide a, Wide distance, bool) {
    const unsigned count = distance.low % 128;
    if (count >= 64) return {0, a.low << count % 64};
    return {a.low << count, a.high << count | a.low >> 1 >> (63 - count)};
}

inline Wide wide_shr(Wide a, Wide distance, bool is_signed) {
    const unsigned count = distance.low % 128;
    const unsigned long fill = is_negative(a, is_signed) ? ~0ul : 0, high = (a.high ^ fill) >> count % 64 ^ fill;
    if (count >= 64) return {high, fill};
    return {a.low >> count | a.high << 1 << (63 - count), high};
}

// Below, at or above zero, as `a` is to `b`.
inline int wide_compare(Wide a, Wide b, bool is_signed) {
    if (a.high == b.high) return (a.low > b.low) - (a.low < b.low);
    return (is_signed ? long(a.high) < long(b.high) : a.high < b.high) ? -1 : 1;
}

inline int width_of(Wide a) { return a.high ? 128 - __clzll(a.high) : 64 - __clzll(a.low); }

// Leaves the remainder in `rest`.
inline Wide divide(Wide& rest, Wide divisor) {
    Wide quotient = {};
    for (int bit = width_of(rest) - width_of(divisor); bit >= 0; --bit) {
        const Wide part = wide_shl(divisor, {unsigned(bit), 0}, false);
        const bool fits = wide_compare(rest, part, false) >= 0;
        if (fits) rest = wide_sub(rest, part, false);
        quotient = wide_or(wide_add(quotient, quotient, false), {fits, 0}, false);
    }
    return quotient;
}

inline Wide wide_div(Wide a, Wide b, bool is_signed) {
    Wide rest = negated_if(is_negative(a, is_signed), a);
    const Wide quotient = divide(rest, negated_if(is_negative(b, is_signed), b));
    return negated_if(is_negative(a, is_signed) != is_negative(b, is_signed), quotient);
}

inline Wide wide_rem(Wide a, Wide b, bool is_signed) {
    Wide rest = negated_if(is_negative(a, is_signed), a);
    divide(rest, negated_if(is_negative(b, is_signed), b));
    return negated_if(is_negative(a, is_signed), rest);
}

// It rounds once: the bits that do not fit in 64 leave a trace in the lowest.
template <class Real>
Real real_of(Wide a, bool is_signed) {
    const Wide size = negated_if(is_negative(a, is_signed), a), excess = {unsigned(max(width_of(size) - 64, 0)), 0};
    const Wide top = wide_shr(size, excess, false);
    const bool is_inexact = wide_compare(wide_shl(top, excess, false), size, false) != 0;
    const Real result = std::ldexp(Real(top.low | is_inexact), int(excess.low));
    return is_negative(a, is_signed) ? -result : result;
}

inline float wide_to_float(Wide a, bool is_signed) { return real_of<float>(a, is_signed); }
inline double wide_to_double(Wide a, bool is_signed) { return real_of<double>(a, is_signed); }

inline Wide wide_from_double(double x) {
    const double high = trunc(fabs(x) * 0x1p-64);
    return negated_if(x < 0, {(unsigned long)(fabs(x) - high * 0x1p64), (unsigned long)high});
}

}  // namespace decuda_libc
