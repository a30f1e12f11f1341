// SYCL runs these checks in ../libraries.
#include "collectives.cuh"

int main() {
    int* failed_line = start();
    check_collectives(failed_line);
    return finish(failed_line);
}
