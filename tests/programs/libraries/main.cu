// The libraries on SYCL, in one program because each build is slow.
#include "../cub-collectives/collectives.cuh"
#include "../textures/textures.cuh"

int main() {
    int* failed_line = start();
    check_collectives(failed_line);
    check_textures(failed_line);
    return finish(failed_line);
}
