// The libraries on SYCL, in one program because each build is slow.
#include "../cub-collectives/collectives.cuh"
#include "../textures/textures.cuh"
#include "cub.cuh"
#include "thrust.cuh"

int main() {
    int* failed_line = start();
    check_thrust(failed_line);
    check_thrust_on_the_host();
    check_cub();
    check_collectives(failed_line);
    check_textures(failed_line);
    return finish(failed_line);
}
