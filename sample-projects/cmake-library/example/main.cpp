#include <blur/blur.hpp>
#include <cstdio>

int main() {
    if (!blur::has_device()) {
        std::puts("no device");
        return 77;
    }
    std::printf("blurred:");
    for (float sample : blur::box({0, 0, 0, 15, 0, 0, 0})) std::printf(" %g", sample);
    std::printf("\n");
}
