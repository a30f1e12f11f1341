// Inline PTX, in two warps. The expected values follow from NVIDIA's description of each instruction.
// nvcc needs -arch=sm_90.
#include <cstdint>

#include "../check.cuh"

#include "arithmetic.cuh"
#include "forms.cuh"
#include "memory.cuh"
#include "threads.cuh"

#include "matrices.cuh"

int main() {
    int* failed_line = start();
    uint32_t* cells;
    cudaMalloc(&cells, 1024 * sizeof *cells);
    const auto run = [&](const char* name, auto launch) {
        cudaMemset(cells, 0, 1024 * sizeof *cells);
        launch();
        int line = 0;
        cudaMemcpy(&line, failed_line, sizeof line, cudaMemcpyDeviceToHost);
        if (line != no_line) host_failures += printf("FAIL in %s, line %d\n", name, line);
        cudaMemcpy(failed_line, &no_line, sizeof no_line, cudaMemcpyHostToDevice);
    };
    run("integers", [&] { integers<<<1, 1>>>(failed_line); });
    run("reals", [&] { reals<<<1, 1>>>(failed_line); });
    run("forms", [&] { forms<<<1, 64>>>(failed_line, cells); });
    run("accesses", [&] { accesses<<<1, 64>>>(failed_line, cells); });
    run("shared_addresses", [&] { shared_addresses<<<1, 64, 1024>>>(failed_line, cells); });
    run("lanes", [&] { lanes<<<1, dim3(8, 8)>>>(failed_line); });
    run("matrices", [&] { matrices<<<1, 64>>>(failed_line); });
    return finish(failed_line);
}
