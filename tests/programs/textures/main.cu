// SYCL runs these checks in ../libraries.
#include "textures.cuh"

int main() {
    int* failed_line = start();
    check_textures(failed_line);
    return finish(failed_line);
}
