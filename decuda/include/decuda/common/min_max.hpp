// The global min and max that nvcc gives to host and device code alike.
#pragma once

// A plain C++ file gets these only with a library's header, and may have its own, which beat a template.
#ifdef DECUDA_PLAIN_SOURCE
#define DECUDA_OVERRIDABLE template <class = void>
#else
#define DECUDA_OVERRIDABLE
#endif

// Mixed operands convert as they would in a sum.
#define DECUDA_MIN_MAX(result, left, right)                                                                            \
    DECUDA_OVERRIDABLE constexpr result min(left a, right b) { return (result)b < (result)a ? (result)b : (result)a; } \
    DECUDA_OVERRIDABLE constexpr result max(left a, right b) { return (result)a < (result)b ? (result)b : (result)a; }

#define DECUDA_INTEGER_MIN_MAX(integer)                                  \
    DECUDA_MIN_MAX(integer, integer, integer)                            \
    DECUDA_MIN_MAX(unsigned integer, unsigned integer, unsigned integer) \
    DECUDA_MIN_MAX(unsigned integer, integer, unsigned integer)          \
    DECUDA_MIN_MAX(unsigned integer, unsigned integer, integer)

DECUDA_INTEGER_MIN_MAX(int)
DECUDA_INTEGER_MIN_MAX(long)
DECUDA_INTEGER_MIN_MAX(long long)

#undef DECUDA_INTEGER_MIN_MAX
#undef DECUDA_MIN_MAX

// Unlike std::min and std::max, these prefer a number to a NaN.
DECUDA_OVERRIDABLE inline float min(float a, float b) { return __builtin_fminf(a, b); }
DECUDA_OVERRIDABLE inline float max(float a, float b) { return __builtin_fmaxf(a, b); }
DECUDA_OVERRIDABLE inline double min(double a, double b) { return __builtin_fmin(a, b); }
DECUDA_OVERRIDABLE inline double max(double a, double b) { return __builtin_fmax(a, b); }
DECUDA_OVERRIDABLE inline double min(float a, double b) { return __builtin_fmin(a, b); }
DECUDA_OVERRIDABLE inline double max(float a, double b) { return __builtin_fmax(a, b); }
DECUDA_OVERRIDABLE inline double min(double a, float b) { return __builtin_fmin(a, b); }
DECUDA_OVERRIDABLE inline double max(double a, float b) { return __builtin_fmax(a, b); }

constexpr unsigned int umin(unsigned int a, unsigned int b) { return min(a, b); }
constexpr unsigned int umax(unsigned int a, unsigned int b) { return max(a, b); }
constexpr long long llmin(long long a, long long b) { return min(a, b); }
constexpr long long llmax(long long a, long long b) { return max(a, b); }
constexpr unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }
constexpr unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }
