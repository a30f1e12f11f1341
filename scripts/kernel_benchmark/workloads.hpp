// The inputs, the checks and the clock, which the CUDA kernels and their direct SYCL ports share.
// The includer defines Buffer<T>, finish() and one function for each workload.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <random>
#include <vector>

inline const char* only = nullptr;

inline std::vector<float> reals(size_t count, float low = 0, float high = 1) {
    static std::minstd_rand engine;
    std::vector<float> values(count);
    for (float& value : values) value = low + (high - low) * float(engine() % 4096) / 4096;
    return values;
}

inline std::vector<int> integers(size_t count, int bound) {
    static std::minstd_rand engine;
    std::vector<int> values(count);
    for (int& value : values) value = int(engine() % bound);
    return values;
}

// Compares a sample, since the host's own loops would take longer than the benchmark.
template <class T, class Expected>
bool agrees(const std::vector<T>& results, Expected expected, double tolerance = 1e-4) {
    const size_t step = results.size() / 509 + 1;
    for (size_t i = 0; i < results.size(); i += i + 1 < results.size() && i + step >= results.size() ? 1 : step) {
        const double wanted = expected(i);
        if (!(std::abs(results[i] - wanted) <= tolerance * (1 + std::abs(wanted)))) return false;
    }
    return true;
}

// Prints the best time. The first run compiles the kernel, and is the one that is checked.
template <class Run, class Check>
void measure(const char* name, Run run, Check check) {
    using clock = std::chrono::steady_clock;
    run(), finish();
    const bool is_right = check();
    std::chrono::duration<double> best{1e9}, total{};
    for (int runs = 0; runs < 5 || (total.count() < 0.25 && runs < 200); runs++) {
        const auto start = clock::now();
        run(), finish();
        const std::chrono::duration<double> taken = clock::now() - start;
        best = std::min(best, taken), total += taken;
    }
    printf("%s %.9f %s\n", name, best.count(), is_right ? "right" : "WRONG");
}

inline bool wanted(const char* name) { return !only || !strcmp(only, name); }

inline void element_wise() {
    const int n = 1 << 22;
    const auto x = reals(n), y = reals(n, 1, 2);
    Buffer<float> a(x), b(y), c(x);
    if (wanted("saxpy"))
        measure("saxpy", [&] { saxpy(a, b, c, 3, n); },
                [&] { return agrees(c.read(), [&](size_t i) { return 3 * x[i] + y[i]; }); });
    if (wanted("vectors"))
        measure("vectors", [&] { scale_vectors(a, c, 3, n / 4); },
                [&] { return agrees(c.read(), [&](size_t i) { return 3 * x[i] + i % 4; }); });
    if (wanted("maths"))
        measure("maths", [&] { maths(a, b, c, n); }, [&] {
            return agrees(c.read(), [&](size_t i) { return exp(-x[i]) * log(y[i]) + sin(x[i]) / sqrt(y[i]); });
        });
}

inline void grids() {
    const int n = 2048;
    const auto v = reals(n * n);
    Buffer<float> in(v), out(v);
    if (wanted("stencil"))
        measure("stencil", [&] { stencil(in, out, n); }, [&] {
            return agrees(out.read(), [&](size_t i) {
                const int x = i % n, y = i / n;
                const bool is_edge = x == 0 || y == 0 || x == n - 1 || y == n - 1;
                return is_edge ? v[i] : 0.2f * (v[i] + v[i - 1] + v[i + 1] + v[i - n] + v[i + n]);
            });
        });
    if (wanted("transpose"))
        measure("transpose", [&] { transpose(in, out, n); },
                [&] { return agrees(out.read(), [&](size_t i) { return v[i % n * n + i / n]; }); });
}

inline void products() {
    const int n = 512;
    const auto x = reals(n * n), y = reals(n * n);
    Buffer<float> a(x), b(y), c(x), d(x);
    const auto product = [&](size_t i) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += x[i / n * n + k] * y[k * n + i % n];
        return sum;
    };
    if (wanted("product"))
        measure("product", [&] { plain_product(a, b, c, n); }, [&] { return agrees(c.read(), product); });
    if (wanted("tiled-product"))
        measure("tiled-product", [&] { tiled_product(a, b, d, n); }, [&] { return agrees(d.read(), product); });
}

inline void blocks() {
    const int n = 1 << 22;
    const auto v = integers(n, 256);
    Buffer<int> in(v), out(v), bins(std::vector<int>(256));
    Buffer<int> sums(std::vector<int>(n / 256)), more(std::vector<int>(n / 256));
    const auto sum_up_to = [&](size_t last) { return std::accumulate(&v[last / 256 * 256], &v[last] + 1, 0); };
    const auto block_sum = [&](size_t i) { return sum_up_to(256 * i + 255); };
    if (wanted("tree-sum"))
        measure("tree-sum", [&] { tree_sum(in, sums, n); }, [&] { return agrees(sums.read(), block_sum, 0); });
    if (wanted("shuffle-sum"))
        measure("shuffle-sum", [&] { shuffle_sum(in, more, n); }, [&] { return agrees(more.read(), block_sum, 0); });
    if (wanted("scan")) measure("scan", [&] { scan(in, out, n); }, [&] { return agrees(out.read(), sum_up_to, 0); });
    if (wanted("histogram"))
        measure("histogram", [&] { histogram(in, bins, n); }, [&] {
            std::vector<int> counts(256);
            for (const int value : v) counts[value]++;
            return bins.read() == counts;
        });
    if (wanted("sort"))
        measure("sort", [&] { bitonic_sort(in, out, n / 8); }, [&] {
            std::vector<int> sorted(v.begin(), v.begin() + n / 8);
            for (int start = 0; start < n / 8; start += 256) std::sort(&sorted[start], &sorted[start] + 256);
            return std::equal(sorted.begin(), sorted.end(), out.read().begin());
        });
}

inline void bodies() {
    const int n = 4096;
    const auto p = reals(4 * n);
    Buffer<float> positions(p), pulls{std::vector<float>(n)};
    measure("n-body", [&] { n_body(positions, pulls, n); }, [&] {
        return agrees(pulls.read(), [&](size_t i) {
            double sum = 0;
            for (int j = 0; j < n; j++) {
                const double x = p[4 * j] - p[4 * i], y = p[4 * j + 1] - p[4 * i + 1], z = p[4 * j + 2] - p[4 * i + 2];
                sum += (x + y + z) * p[4 * j + 3] * pow(x * x + y * y + z * z + 0.01, -1.5);
            }
            return sum;
        }, 1e-2);
    });
}

inline void sparse() {
    const int n = 1 << 17;
    std::vector<int> starts = integers(n + 1, 32);
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    const auto columns = integers(starts[n], n);
    const auto values = reals(starts[n]), x = reals(n);
    Buffer<int> row_starts(starts), column_indices(columns);
    Buffer<float> entries(values), in(x), out(x);
    measure("sparse", [&] { sparse_product(row_starts, column_indices, entries, in, out, n); }, [&] {
        return agrees(out.read(), [&](size_t row) {
            double sum = 0;
            for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
            return sum;
        });
    });
}

inline void divergent() {
    const int n = 1 << 18;
    Buffer<int> steps{std::vector<int>(n)};
    measure("divergent", [&] { collatz(steps, n); }, [&] {
        return agrees(steps.read(), [](size_t i) {
            int count = 0;
            for (unsigned value = i + 1; value > 1 && count < 200; count++)
                value = value % 2 ? 3 * value + 1 : value / 2;
            return count;
        }, 0);
    });
}

inline void launches() {
    Buffer<int> count{std::vector<int>(1)};
    measure("launches", [&] { for (int i = 0; i < 10000; i++) nothing(count, i); },
            [&] { return count.read()[0] == 1; });
}

int main(int count, char** words) {
    only = count > 1 ? words[1] : nullptr;
    element_wise(), grids(), products(), blocks();
    if (wanted("n-body")) bodies();
    if (wanted("sparse")) sparse();
    if (wanted("divergent")) divergent();
    if (wanted("launches")) launches();
}
