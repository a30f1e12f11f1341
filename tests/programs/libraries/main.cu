// The libraries that only SYCL has, in one program because each build is slow.
#include "cub.cuh"
#include "textures.cuh"
#include "thrust.cuh"

int main() {
    int* failed_line = start();
    check_thrust(failed_line);
    check_thrust_on_the_host();
    check_cub(failed_line);
    check_textures(failed_line);
    return finish(failed_line);
}
