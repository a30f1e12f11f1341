// Compares the rounding that the device library works out with the processor's own.
#include <cfenv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>

#define __host__
#define __device__
#include <decuda/device/rounding.hpp>

static std::mt19937_64 engine;
static int failures;

// Any bit pattern, or one near 1, so that sums cancel as well as overflow and underflow.
template <class Real>
static Real random_real() {
    const uint64_t bits = engine() & ~0ull << engine() % 32;
    Real value;
    memcpy(&value, &bits, sizeof value);
    int exponent;
    return engine() % 2 ? value : frexp(value, &exponent);
}

#define COMPARE(ours, theirs)                                                                    \
    {                                                                                            \
        const auto got = ours;                                                                   \
        fesetround(processor);                                                                   \
        const volatile auto wanted = theirs;                                                     \
        fesetround(FE_TONEAREST);                                                                \
        const bool agree = got == wanted ? signbit(got) == signbit(wanted) : isnan(got) && isnan(wanted); \
        if (!agree && ++failures < 9) printf("%s, mode %d: %a %a %a\n", #ours, int(mode), a, b, c); \
    }

template <class Real>
static void compare(decuda::Rounding mode, int processor) {
    for (int i = 0; i < 50000; ++i) {
        const volatile Real a = random_real<Real>(), b = random_real<Real>(), c = i % 8 ? random_real<Real>() : -a * b;
        const volatile long long whole = (long long)engine() >> i % 64;
        COMPARE(decuda::add<Real>(mode, a, b), a + b)
        COMPARE(decuda::subtract<Real>(mode, a, a), a - a)
        COMPARE(decuda::multiply<Real>(mode, a, b), a * b)
        COMPARE(decuda::divide<Real>(mode, a, b), a / b)
        COMPARE(decuda::square_root<Real>(mode, a), sqrt(a))
        COMPARE(decuda::multiply_add<Real>(mode, a, b, c), fma(a, b, c))
        COMPARE(decuda::to_real<Real>(mode, +whole), Real(whole))
        COMPARE(decuda::narrow<float>(mode, a), float(a))
    }
}

int main() {
    using decuda::Rounding;
    const std::pair<Rounding, int> modes[] = {
        {Rounding::toward_zero, FE_TOWARDZERO}, {Rounding::up, FE_UPWARD}, {Rounding::down, FE_DOWNWARD}};
    for (const auto& [mode, processor] : modes) {
        compare<float>(mode, processor);
        compare<double>(mode, processor);
    }
    if (failures == 0) puts("PASS");
}
