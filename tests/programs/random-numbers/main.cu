// cuRAND's generators for kernels.
#include <curand_kernel.h>

#include "../check.cuh"

constexpr int counts_each = 8, reals_each = 4;

struct Draws {
    unsigned counts[counts_each];
    double reals[reals_each];
};

template <class State>
__device__ Draws draw(unsigned long long seed) {
    State state;
    curand_init(seed, 1234567, 89, &state);
    Draws draws = {{curand(&state), curand_poisson(&state, 20), curand_poisson(&state, 300), curand_poisson(&state, 300),
                    curand_poisson(&state, 3000), curand_poisson(&state, 1e5)},
                   {curand_uniform(&state), curand_uniform_double(&state), curand_normal(&state),
                    curand_log_normal2_double(&state, 0.5, 0.25).y}};
    skipahead(1ull << 40, &state);
    draws.counts[6] = curand(&state);
    skipahead_sequence(3, &state);
    draws.counts[7] = curand(&state);
    return draws;
}

// What NVIDIA's curand_kernel.h gives for the same calls, compiled for the host.
const Draws wanted[] = {
    {{3391107336, 24, 297, 291, 2952, 99846, 1495949666, 865357907},
     {0.929602146, 0.213598855, -0.0304087438, 1.2109558}},
    {{1784309758, 27, 293, 273, 2959, 99559, 1822757988, 4058023649},
     {0.442364126, 0.411069414, -0.471283138, 1.42055193}},
    {{3085895475, 30, 306, 318, 3049, 100574, 695202010, 2915129894},
     {0.0242015496, 0.239967702, -0.524364173, 1.98014305}},
    {{2742348906, 15, 309, 286, 2950, 100091, 2200672051, 4196257774},
     {0.816727221, 0.929937344, -1.94528556, 1.62809505}},
};

__global__ void draw_all(Draws* all) {
    all[0] = draw<curandState>(42);
    all[1] = draw<curandStatePhilox4_32_10_t>(42);
    all[2] = draw<curandStateMRG32k3a>(0x123456789ab);
    all[3] = draw<curandStateMRG32k3a>(0);
}

int main() {
    int* failed_line = start();
    Draws got[4], *all;
    cudaMalloc(&all, sizeof got);
    draw_all<<<1, 1>>>(all);
    cudaMemcpy(got, all, sizeof got, cudaMemcpyDeviceToHost);
    for (int kind = 0; kind < 4; ++kind) {
        for (int i = 0; i < counts_each; ++i) REQUIRE(got[kind].counts[i] == wanted[kind].counts[i]);
        for (int i = 0; i < reals_each; ++i) REQUIRE(fabs(got[kind].reals[i] - wanted[kind].reals[i]) < 1e-5);
    }
    return finish(failed_line);
}
