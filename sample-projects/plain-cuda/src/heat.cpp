// A plate that starts as half a sine wave keeps that shape, and cools by a known factor at each step.
#include <cmath>
#include <cstdio>

#include "plate.hpp"

int main() {
    const int side = 100, steps = 500;
    const double rate = 0.2, angle = M_PI / (side + 1);
    std::vector<float> temperatures;
    for (int y = 1; y <= side; ++y)
        for (int x = 1; x <= side; ++x) temperatures.push_back(std::sin(x * angle) * std::sin(y * angle));

    cudaDeviceProp device;
    check(cudaGetDeviceProperties(&device, 0));
    std::printf("Running on %s\n", device.name);

    Plate plate(side, temperatures);
    const double before = plate.total_heat();
    plate.advance(steps, rate);
    const double left = plate.total_heat() / before, theory = std::pow(1 - 4 * rate * (1 - std::cos(angle)), steps);
    std::printf("%.1f%% of the heat is left; theory says %.1f%%\n", 100 * left, 100 * theory);
    return std::abs(left - theory) > 1e-4;
}
