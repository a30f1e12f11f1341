// The global min and max that nvcc gives to host and device code alike.
#pragma once

// Mixed operands convert as they would in a sum.
#define DECUDA_MIN_MAX(result, left, right)                                                    \
    constexpr result min(left a, right b) { return (result)b < (result)a ? (result)b : (result)a; } \
    constexpr result max(left a, right b) { return (result)a < (result)b ? (result)b : (result)a; }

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
inline float min(float a, float b) { return __builtin_fminf(a, b); }
inline float max(float a, float b) { return __builtin_fmaxf(a, b); }
inline double min(double a, double b) { return __builtin_fmin(a, b); }
inline double max(double a, double b) { return __builtin_fmax(a, b); }
inline double min(float a, double b) { return __builtin_fmin(a, b); }
inline double max(float a, double b) { return __builtin_fmax(a, b); }
inline double min(double a, float b) { return __builtin_fmin(a, b); }
inline double max(double a, float b) { return __builtin_fmax(a, b); }

constexpr unsigned int umin(unsigned int a, unsigned int b) { return min(a, b); }
constexpr unsigned int umax(unsigned int a, unsigned int b) { return max(a, b); }
constexpr long long llmin(long long a, long long b) { return min(a, b); }
constexpr long long llmax(long long a, long long b) { return max(a, b); }
constexpr unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }
constexpr unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }
