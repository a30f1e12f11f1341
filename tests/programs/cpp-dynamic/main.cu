// Virtual functions, the heap of device code, and variables that start with addresses.
#include "../check.cuh"

__device__ int alive;

struct Shape {
    int id;
    __device__ Shape() { id = kind(); atomicAdd(&alive, 1); }
    __device__ virtual ~Shape() { atomicAdd(&alive, kind() == 0 ? -1 : 1000); }
    __device__ virtual int kind() const { return 0; }
    __device__ virtual int area() const = 0;
    __device__ virtual Shape* itself() { return this; }
    __device__ virtual int operator()(int& calls) { return ++calls, area(); }
};

struct Square : Shape {
    int side;
    __device__ explicit Square(int its_side) : side(its_side) {}
    __device__ int kind() const override { return 1; }
    __device__ int area() const override { return side * side; }
    __device__ Square* itself() override { return this; }
};

struct Plain { long weight = 7; };
struct Named {
    __device__ virtual ~Named() {}
    __device__ virtual char initial() const { return '?'; }
};

// Its first base lies second in memory, and `Named` has a number of its own.
struct Cube final : Plain, Square, Named {
    int* faces;
    __device__ explicit Cube(int its_side) : Square(its_side), faces(new int[6]{1, 2}) {}
    __device__ ~Cube() { atomicAdd(&alive, faces[5]); delete[] faces; }
    __device__ int area() const override { return 6 * Square::area() + faces[1]; }
    __device__ char initial() const override { return 'C' + side + weight; }
};

template <int Area> struct Fixed : Shape { __device__ int area() const override { return Area; } };

// It holds shapes, itself among them perhaps, so a call of `area` may recurse.
struct Group : Shape {
    Shape** members;
    int count;
    __device__ Group(Shape** first, int how_many) : members(first), count(how_many) {}
    __device__ int area() const override {
        int total = 0;
        for (int i = 0; i < count; ++i) total += members[i]->area();
        return total;
    }
};

__global__ void build(Shape** all) {
    all[0] = new Square(3);
    all[1] = new Cube(2);
    all[2] = new Fixed<100>;
    all[3] = new Group(all, 3);
    all[4] = new Group(all + 2, 2);
}

__global__ void measure(int* failed_line, Shape** all) {
    const int t = threadIdx.x % 5, areas[] = {9, 26, 100, 135, 235};
    int calls = 0;
    CHECK(all[t]->area() == areas[t] && (*all[t])(calls) == areas[t] && calls == 1);
    CHECK(all[t]->id == 0 && all[t]->kind() == (t < 2) && all[t]->itself() == all[t] && alive == 5);
    const Named* named = static_cast<Cube*>(all[1]);
    CHECK(named->initial() == 'L' && named->Named::initial() == '?');
}

__global__ void tear_down(int* failed_line, Shape** all) {
    delete static_cast<Named*>(static_cast<Cube*>(all[1]));
    all[1] = nullptr;
    for (int i = 0; i < 5; ++i) delete all[i];
    {
        Square local(4);
        const Shape& shape = local;
        CHECK(shape.area() == 16 && alive == 1);
    }
    auto* several = new Fixed<1>[3];
    CHECK(alive == 3);
    delete[] several;
    CHECK(alive == 0);
}

struct Scale {
    int factor;
    __host__ __device__ virtual int of(int x) const { return factor * x; }
};

__global__ void made_by_the_host(int* failed_line, Scale scale) { CHECK(scale.of(2) == 10); }

__global__ void take(int** rows) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x, count = 1 + t * 37 % 300;
    rows[t] = (int*)malloc(count * sizeof(int));
    for (int i = 0; i < count; ++i) rows[t][i] = t;
}

__global__ void give_back(int* failed_line, int** rows) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x, count = 1 + t * 37 % 300;
    for (int i = 0; i < count; ++i) CHECK(rows[t][i] == t);
    CHECK(size_t(rows[t]) % 16 == 0);
    free(rows[t]);
}

__global__ void take_most(int* failed_line, size_t bytes) {
    void* first = malloc(bytes);
    CHECK(first != nullptr && malloc(bytes) == nullptr);
    free(first);
    int* zeros = new int[bytes / sizeof(int)]();
    CHECK(zeros != nullptr && zeros[bytes / 8] == 0);
    delete[] zeros;
}

struct Window { char length; int* first; };
__device__ int primes[6] = {2, 3, 5, 7, 11, 13};
__device__ int* cursor = primes;
__constant__ Window windows[2] = {{1, nullptr}, {3, &primes[3]}};
__device__ const char* greeting = "hello" + 1;

__global__ void follow(int* failed_line, int which) {
    static const char* const names[] = {"zero", "one"};
    primes[4] = 100;
    CHECK(cursor++[1] == 3 && windows[which].first[1] == 100 && !windows[0].first);
    CHECK(greeting[0] == 'e' && greeting[4] == 0 && names[which][2] == 'e');
}

int main() {
    for (int round = 0; round < 2; ++round) {  // a reset brings back the addresses and an empty heap
        REQUIRE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20) == cudaSuccess);
        int* failed_line = start();
        Shape** all;
        int** rows;
        cudaMalloc(&all, 5 * sizeof *all);
        cudaMalloc(&rows, 2048 * sizeof *rows);
        build<<<1, 1>>>(all);
        measure<<<2, 10>>>(failed_line, all);
        tear_down<<<1, 1>>>(failed_line, all);
        Scale scale;
        scale.factor = 5;
        made_by_the_host<<<1, 1>>>(failed_line, scale);
        for (int lap = 0; lap < 16; ++lap) {  // more than the heap holds at once
            take<<<32, 64>>>(rows);
            give_back<<<32, 64>>>(failed_line, rows);
        }
        take_most<<<1, 1>>>(failed_line, 12 << 20);
        follow<<<1, 1>>>(failed_line, 1);
        if (finish(failed_line)) return 1;
        cudaDeviceReset();
    }
}
