// Sobol's quasirandom points, from Joe and Kuo's direction numbers, which Boost has.
#pragma once

#if __has_include(<boost/random/detail/sobol_table.hpp>)
#include <boost/random/detail/sobol_table.hpp>
#define DECUDA_HAS_SOBOL_TABLE
#endif

#include "sequences.hpp"

namespace decuda::drawing {

class sobol {
public:
#ifdef DECUDA_HAS_SOBOL_TABLE
    using table = boost::random::detail::qrng_tables::sobol;
#else
    struct table {  // the second dimension's numbers follow from its polynomial, x + 1
        static constexpr unsigned max_dimension = 2;
        static unsigned polynomial(size_t) { return 3; }
        static unsigned minit(size_t, size_t) { return 1; }
    };
#endif

    explicit sobol(unsigned dimension) {
        const unsigned polynomial = dimension ? table::polynomial(dimension - 1) : 0;
        const int degree = dimension ? 31 - __builtin_clz(polynomial) : 64;
        for (int i = 0; i < 64; ++i) {
            if (i < degree) {
                directions_[i] = (dimension ? 0ull + table::minit(dimension - 1, i) : 1) << (63 - i);
                continue;
            }
            directions_[i] = directions_[i - degree] >> degree;
            for (int back = 1; back <= degree; ++back)
                if (polynomial >> (degree - back) & 1) directions_[i] ^= directions_[i - back];
        }
    }

    // Calls take(i, the 64 bits of point first + i).
    template <class Take>
    void points(unsigned long long first, count size, Take take) const {
        unsigned long long point = 0;
        for (int i = 0; i < 64; ++i)
            if ((first ^ first >> 1) >> i & 1) point ^= directions_[i];
        for (count i = 0; i < size; ++i) {
            take(i, point);
            point ^= directions_[__builtin_ctzll(~(first + i) | 1ull << 63)];
        }
    }

private:
    unsigned long long directions_[64];
};

// A point as each kind of value. A narrow point has only its upper 32 bits.

inline unsigned from_point(bits, unsigned long long point, bool) { return unsigned(point >> 32); }

inline float from_point(uniform<float>, unsigned long long point, bool) {
    return float(unsigned(point >> 32)) * 0x1p-32f + 0x1p-33f;
}

inline double from_point(uniform<double>, unsigned long long point, bool is_wide) {
    return is_wide ? double(point >> 11) * 0x1p-53 + 0x1p-54 : double(point >> 32) * 0x1p-32 + 0x1p-32;
}

// By inverting the distribution on its nearer tail.
template <class Real>
Real from_point(normal<Real> kind, unsigned long long point, bool is_wide) {
    const bool is_upper = point >> 63;
    const unsigned long long tail = is_upper ? ~point : point;
    const double share = is_wide ? double(tail >> 11) * 0x1p-53 + 0x1p-54 : double(tail >> 32) * 0x1p-32 + 0x1p-33;
    return kind.shaped(Real((is_upper ? M_SQRT2 : -M_SQRT2) * erfcinv(2 * share)));
}

}  // namespace decuda::drawing
