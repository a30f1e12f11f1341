// L'Ecuyer's MRG32k3a: the difference of two linear recurrences of order three.
#pragma once

namespace decuda {

// x[n] = Oldest * x[n - 3] + Middle * x[n - 2] + Newest * x[n - 1]. As for Xorshift, n steps are the polynomial
// x^n of one step, modulo the characteristic polynomial.
template <unsigned Modulus, unsigned Oldest, unsigned Middle, unsigned Newest>
struct Recurrence {
    unsigned words[3];  // of a state, oldest first; of a polynomial, from the constant term up

    __host__ __device__ static unsigned times_plus(unsigned a, unsigned b, unsigned c) {
        return unsigned((1ull * a * b + c) % Modulus);
    }

    __host__ __device__ unsigned step() {
        const unsigned next =
            times_plus(Oldest, words[0], times_plus(Middle, words[1], times_plus(Newest, words[2], 0)));
        *this = {{words[1], words[2], next}};
        return next;
    }

    // Goes on by `times` * 2^`doublings` steps.
    __host__ __device__ void leap(int doublings, unsigned long long times) {
        Recurrence distance = {{0, 1, 0}};
        for (int power = 0; times > 0; ++power, distance = distance.squared()) {
            if (power < doublings) continue;
            if (times % 2) leap(distance);
            times /= 2;
        }
    }

    // The polynomial of 2^`doublings` steps.
    __host__ __device__ static Recurrence distance(int doublings) {
        Recurrence power = {{0, 1, 0}};
        for (; doublings > 0; --doublings) power = power.squared();
        return power;
    }

    __host__ __device__ void leap(Recurrence distance) {
        Recurrence walker = *this;
        *this = {};
        for (int power = 0; power < 3; ++power, walker.step()) add(distance.words[power], walker);
    }

private:
    __host__ __device__ void add(unsigned factor, Recurrence other) {
        for (int i = 0; i < 3; ++i) words[i] = times_plus(factor, other.words[i], words[i]);
    }

    __host__ __device__ Recurrence squared() const {
        Recurrence sum = {};
        for (int power = 2; power >= 0; --power) {
            const unsigned overflow = sum.words[2];
            sum = {{0, sum.words[0], sum.words[1]}};
            sum.add(overflow, {{Oldest, Middle, Newest}});
            sum.add(words[power], *this);
        }
        return sum;
    }
};

struct Mrg32k3a {
    static constexpr unsigned first_modulus = 4294967087, second_modulus = 4294944443;

    Recurrence<first_modulus, first_modulus - 810728, 1403580, 0> first;
    Recurrence<second_modulus, second_modulus - 1370589, 0, 527612> second;

    // From 1 to the first modulus.
    __host__ __device__ unsigned step() {
        const unsigned a = first.step(), b = second.step();
        return a > b ? a - b : a - b + first_modulus;
    }

    __host__ __device__ void leap(int doublings, unsigned long long times) {
        first.leap(doublings, times);
        second.leap(doublings, times);
    }
};

}  // namespace decuda
