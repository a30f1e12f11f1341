// Pointers to device functions that start in an initialiser, lie in members, and pass through the host.
#include "../check.cuh"

using Step = int (*)(int);

__device__ int negate(int v) { return -v; }
__device__ int square(int v) { return v * v; }
template <int Amount> __device__ int add(int v) { return v + Amount; }
struct Maths { __device__ static int halve(int v) { return v / 2; } };

struct Stage {
    char weight;
    Step step;
    double scale;
    __device__ int operator()(int v) const { return weight * step(v) * scale; }
};

__device__ Step table[4] = {negate, square, &add<7>};
__constant__ Stage stages[2] = {{2, square, 0.5}, {-3, Maths::halve, 2}};
__device__ Step chosen = square;
__device__ Step for_the_host = add<100>;
__managed__ Step in_managed = negate;

__device__ int count_down(int v);
__device__ Step next[2] = {negate, count_down};
__device__ int count_down(int v) { return v; }

__global__ void from_initialisers(int* failed_line) {
    static const Step local[2] = {add<1>, add<2>};
    static Step changing = square;
    const int lane = threadIdx.x;
    CHECK(table[lane % 3](5) == (lane % 3 == 0 ? -5 : lane % 3 == 1 ? 25 : 12));
    CHECK(table[3] == nullptr && table[1] == square && table[0] != table[1]);
    CHECK(stages[lane % 2](6) == (lane % 2 ? -18 : 36));
    CHECK(local[lane % 2](1) == 2 + lane % 2);
    CHECK(changing(3) == 9 && chosen(4) == 16 && in_managed(4) == -4 && next[1](8) == 8);
}

__global__ void from_the_host(int* failed_line, Step step, Stage stage) {
    CHECK(step(1) == 101 && stage(2) == 306 && chosen(3) == 103);
}

int main() {
    int* failed_line = start();
    from_initialisers<<<1, 6>>>(failed_line);
    Step step;
    cudaMemcpyFromSymbol(&step, for_the_host, sizeof step);
    cudaMemcpyToSymbol(chosen, &step, sizeof step);
    from_the_host<<<1, 1>>>(failed_line, step, {3, step, 1});
    return finish(failed_line);
}
