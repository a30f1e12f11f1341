// Integers of 128 bits, pointers to members, arrays with no size, bases in padding, and the clock.
#include "../check.cuh"

using Wide = unsigned __int128;

constexpr Wide top = Wide(1) << 127;
__device__ __int128 below_zero = -(__int128(5) << 64);

// The host's compiler gives the values to expect.
constexpr int results_each = 16;

template <class T>
__host__ __device__ void compute(T a, T b, T* out) {
    const int count = int(b & 127);
    T stepped = a;
    long narrow = 1000;
    stepped++, stepped *= 3u, stepped >>= 2, narrow += a >> 70;
    const T all[results_each] = {a + b,        a - b,      T(Wide(a) * b), a / b,           a % b,     T(Wide(a) << count),
                                 a >> count,   -a,         ~a ^ (a & b),   T((a < b) + 2 * !a), stepped, T(narrow),
                                 T(float(a / 2)), T(double(a / 2)), T(int(a)), T(a ? -7 : 7)};
    for (int i = 0; i < results_each; ++i) out[i] = all[i];
}

template <class T>
__global__ void compute_all(const T* operands, T* out) {
    compute(operands[threadIdx.x], operands[blockIdx.x + 1], out + (blockIdx.x * blockDim.x + threadIdx.x) * results_each);
}

template <class T>
void check_wide() {
    const T operands[] = {0, 1, T(-3), 64, T(~0ull), T(top / 3), -T(top / 12345), T(Wide(1) << 100) + 1, 1000003};
    constexpr int count = sizeof operands / sizeof *operands;
    static T got[count - 1][count][results_each];
    T *in, *out, wanted[results_each];
    cudaMalloc(&in, sizeof operands);
    cudaMalloc(&out, sizeof got);
    cudaMemcpy(in, operands, sizeof operands, cudaMemcpyHostToDevice);
    compute_all<<<count - 1, count>>>(in, out);
    cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
    for (int i = 0; i < count; ++i)
        for (int j = 1; j < count; ++j) {
            compute(operands[i], operands[j], wanted);
            REQUIRE(memcmp(wanted, got[j - 1][i], sizeof wanted) == 0);
        }
}

struct Tag { long id; };
struct Point {
    float x, y;
    __device__ float sum(float extra) const { return x + y + extra; }
};
struct Tagged : Tag, Point {};

template <float (Point::*Method)(float) const>
__device__ float call(const Point* point) { return (point->*Method)(10); }

struct Row { int length; short cells[]; };

// The second base lies in the tail padding of the first.
struct Padded { int whole; char part; Padded() = default; __host__ __device__ Padded(int x) : whole(x), part(2) {} };
struct Letter { char letter; };
struct Both : Padded, Letter { __host__ __device__ Both() : Padded(1), Letter{3} {} };

// nvcc cannot link a kernel that names such a parameter's type.
template <class Axis>
__global__ void others(int* failed_line, Axis axis, Row* row, Both both) {
    CHECK(below_zero >> 64 == -5 && top >> 126 == 2);
    Tagged point;
    point.x = 1, point.y = 2;
    float Tagged::*inherited = axis;
    point.*inherited += 4;
    CHECK(point.*axis == 6 && axis == &Point::y && call<&Point::sum>(&point) == 17);
    row->cells[3] = 9;
    CHECK(((short*)row)[5] == 9);
    CHECK(both.letter == 3 && Both().letter == 3 && Both().part == 2);
    CHECK(point.x / 4.0L == 0.25);
    const long long start = clock64();
    while (clock64() - start < 100000) {}
    CHECK(clock() != 0);
}

int main() {
    int* failed_line = start();
    Row* row;
    cudaMalloc(&row, 64);
    check_wide<Wide>();
    check_wide<__int128>();
    others<<<1, 1>>>(failed_line, &Point::y, row, Both());
    return finish(failed_line);
}
