// Jumps, loops and the order of side effects: each case must give on the device what it gives on the host.
#include <cstdio>

#include "../compare.cuh"

BOTH int next(int& state) { return state = state * 3 % 17 + 1; }

CASE(loops_with_effects) {
    int state = n, rounds = 0;
    for (int i = 0; i < 40; i += next(state)) {
        if (state & 1) continue;
        ++rounds;
    }
    while (int rest = ++state % 4) rounds += rest;
    int left = 4;
    do {
        if (left == 2) continue;
        rounds *= 2;
    } while (left-- > 0);
    for (int i = 0, j = 9; i < j; ++i, j -= 2) rounds += j;
    out << rounds << state << left;
}

struct Countdown {
    int from;
    BOTH Countdown begin() const { return *this; }
    BOTH Countdown end() const { return {0}; }
    BOTH bool operator!=(Countdown other) const { return from != other.from; }
    BOTH void operator++() { --from; }
    BOTH int operator*() const { return from; }
};

CASE(ranges_and_initialisers) {
    int grid[2][2] = {{1, 2}, {3, n}}, total = 0;
    for (auto& row : grid)
        for (int& cell : row) cell *= 2;
    for (int step : Countdown{n}) total += step;
    for (int step : {n, 4}) total += step;
    if (int state = n; next(state) > 5) total += state;
    switch (int state = n; next(state) % 2) { case 0: total += state; }
    out << total << grid[1][1] << ({ int twice = 2 * n; twice + 1; });
}

CASE(switches) {
    int total = 0;
    for (int i = 0; i < 3; ++i) {
        switch (char(n + i)) {
            int shared;
        default: total += 100;
        case 1: shared = 5; total += shared;
        case 2: case 3: if (i) continue; break;
            int late;
        case 5: case 6: late = 7; total += late; break;
        }
        total *= 2;
    }
    out << total;
}

// Lowering merges scopes and adds variables of its own, and no name may then capture another.
CASE(shadowing) {
    int value = 1, result = 2, index = 3, state = n, cells[2] = {5, 6};
    if (int value = next(state); value > 4) result += value;
    for (int i = 0; i < 9; i += next(state) + value) { int value = 50, state = 2; result += value + state; }
    for (int cell : cells) result += cell * index;
    out << next(state) + result + value << (cells[0] = result) + value << ({ int index = 7; index; }) + index;
}

CASE(gotos) {
    int total = 0, tries = 0;
again:
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) {
            if (i * j == n + 3) goto found;
            switch (j) { case 2: if (i == n) goto next_row; }
            total += j;
        }
        total += 100;
    next_row:;
    }
    total = -total;
    if (n == 7) goto done;
found:
    if (++tries < 2) goto again;
    total += 1000;
done:
    for (int i = 0; i < 6; ++i) {
    retry:
        switch (++tries % 5) { case 0: continue; case 1: break; default: total += i; }
        if (tries > n + 7) break;
        if (tries % 3) goto retry;
        total *= 2;
    }
    out << total << tries;
}

BOTH float halve(float x) { return x / 2; }
BOTH float negate(float x) { return -x; }
BOTH float twice_over(float (*f)(float), float x) { return f(f(x)); }
template <float (*F)(float)> BOTH float fixed(float x) { return F(x); }

CASE(function_pointers) {
    float (*table[])(float) = {halve, &negate, [](float x) { return x + 1; }};
    out << table[n % 3](3) << twice_over(halve, n) << fixed<negate>(n) << (table[0] == halve);
    const auto square = [](auto x) { return x * x; };
    int (*whole)(int) = square;
    out << twice_over(square, n + .5f) << whole(n + .5f);
}

struct Pair { int first, second; };

CASE(order_of_evaluation) {
    int state = n, cells[4] = {}, at = 0;
    const Pair pair{next(state), next(state)};
    const int listed[3] = {state, state++, state};
    cells[at++] = at;
    cells[next(state) & 3] += next(state);
    cells[cells[3] & 3] = cells[2] = 3;
    const bool skipped = n > 2 && next(state) > 4;
    out << pair.first << pair.second << listed[0] << listed[2] << cells[0] << cells[1] << cells[3] << skipped;
    out << state << next(state) << state;
}

CASE(c_library) {
    int exponent, quotient;
    float whole, sine, cosine;
    out << frexpf(n * 3.f, &exponent) << exponent << modff(n * -1.25f, &whole) << whole;
    out << remquo(n * 7., 3., &quotient) << (quotient & 7) << lroundf(n + .5f) << lrint(n + .5) << fdimf(n, 2);
    sincosf(0 * n, &sine, &cosine);
    out << sine << cosine << signbit(-0.f * n) << isnan(nanf("")) << abs(n - 4) << logb(n + 1.);
}

// Addresses in shared memory have 32 bits, so an unsigned index that wraps round counts backwards.
__global__ void look_behind(int step, int* wrong) {
    __shared__ int cells[10];
    int* inner = cells + 1;
    const unsigned t = threadIdx.x;
    inner[t] = t + 1;
    if (t == 0) cells[0] = 0;
    __syncthreads();
    if (inner[t - 1] != t || *(inner + (t + step)) != t || (inner + 8)[~t] != 8 - t) *wrong = 1;
}

int wrapping_indices() {
    int wrong = 0, *on_device;
    cudaMalloc(&on_device, sizeof wrong);
    cudaMemset(on_device, 0, sizeof wrong);
    look_behind<<<1, 8>>>(-1, on_device);
    return cudaMemcpy(&wrong, on_device, sizeof wrong, cudaMemcpyDeviceToHost) != cudaSuccess || wrong;
}

int main() {
    return report(RUN(loops_with_effects) + RUN(ranges_and_initialisers) + RUN(switches) + RUN(gotos) + RUN(shadowing) +
                  RUN(function_pointers) + RUN(order_of_evaluation) + RUN(c_library) + wrapping_indices());
}
