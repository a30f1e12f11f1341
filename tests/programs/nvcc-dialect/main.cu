// What nvcc accepts, at most with a warning, and Clang does not. nvcc needs --extended-lambda.
#include <string>

#include "../check.cuh"
#include "programs.cuh"

#include "code.cuh"
#include "declarations.cuh"

int main() {
    run_programs();
    int* failed_line = start();
    stray_qualifiers::test<<<1, 1>>>(failed_line);
    defaulted_functions::test<<<1, 1>>>(failed_line);
    late_attributes::test<<<1, 1>>>(failed_line);
    redeclarations::test<<<1, 1>>>(failed_line);
    shared_objects::test<<<1, 1>>>(failed_line);
    launch_bounds::test<<<1, 1>>>(failed_line);
    passes::test<<<1, 1>>>(failed_line);
    templates::test<<<1, 1>>>(failed_line);
    statements::test<<<1, 1>>>(failed_line);
    expressions::test<<<1, 1>>>(failed_line);

    int* put;
    cudaMallocManaged(&put, sizeof *put);
    redeclarations::put<<<1, 1>>>(put);
    cudaDeviceSynchronize();
    REQUIRE(*put == 2 && redeclarations::square(2) == 4 && redeclarations::square(2.f) == 4);
    REQUIRE(defaulted_functions::on_host() == 1 && passes::side() == 2 && passes::never_on_device(1) == 1);
    return finish(failed_line);
}
