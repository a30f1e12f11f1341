// Temporaries with destructors, objects that know their address, packed structs, and recursion.
#include "../check.cuh"

// Appends its digit to a log when it ends.
struct Noted {
    long* log;
    int digit;
    __device__ Noted(long* to, int its_digit) : log(to), digit(its_digit) {}
    __device__ Noted(const Noted& other) : log(other.log), digit(other.digit + 1) {}
    __device__ ~Noted() { *log = *log * 10 + digit; }
    __device__ long so_far() const { return *log; }
};

__device__ int by_reference(const Noted& noted, const Noted& other) { return noted.digit + other.digit + noted.so_far(); }
__device__ void by_value(Noted noted) { noted.digit += 2; }

__device__ Noted made(long* log) {
    Noted other(log, 1), result(log, 5);
    return result;
}

__global__ void temporaries(int* failed_line) {
    long log = 0;
    const int sum = by_reference(Noted(&log, 4), Noted(&log, 4));
    CHECK(sum == 8 && log == 44);
    log = 0;
    Noted(&log, 1);
    for (int i = 0; Noted(&log, 2).so_far() < 100; ++i) {}
    CHECK(log == 1222);
    log = 0;
    {
        Noted kept = made(&log);
        by_value(kept);
        made(&log);
    }
    CHECK(log == 18155);
}

struct Small {
    int room[2], *data;
    __device__ explicit Small(int first) : data(room) { data[0] = first; }
};

struct Ring;
__device__ void close_ring(Ring* ring);
struct Ring {
    Ring* next;
    Small small;
    __device__ Ring() : small(6) { close_ring(this); }
};
__device__ void close_ring(Ring* ring) { ring->next = ring; }

__global__ void own_addresses(int* failed_line) {
    Small one = Small(3);
    Ring rings[2];
    *one.data += 1;
    CHECK(one.room[0] == 4 && rings[1].next == &rings[1] && rings[1].small.data == rings[1].small.room);
    CHECK(*Small(9).data == 9);
}

struct __attribute__((packed)) Header { int length; short low, high; };
constexpr int line = 128;
template <class T> __device__ T only_for_the_host;

__global__ void layouts(int* failed_line, char* bytes, int zero) {
    Header* odd = (Header*)(bytes + 1);
    odd->length = 0x01020304;
    odd->high = odd->length >> 16;
    CHECK(bytes[1] == 4 && bytes[7] == 2 && bytes[8] == 1);
    atomicAdd(&((Header*)bytes)[2].length, 1);
    __shared__ char before[3];
    alignas(line) __shared__ char aligned[3];
    before[zero] = aligned[zero] = 1;
    CHECK(size_t(aligned) % line == 0 && (zero ?: 5) == 5 && (before[0] + 1 ?: 5) == 2);
}

__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// Tail calls, far deeper than any stack.
__device__ bool is_odd(unsigned n);
__device__ bool is_even(unsigned n) { return n == 0 ? true : is_odd(n - 1); }
__device__ bool is_odd(unsigned n) { return n == 0 ? false : is_even(n - 1); }

// Each call has its own array, which the calls below it reach through a pointer.
struct Placed { int column; const Placed* above; };
__device__ void queens(int size, int row, const Placed* above, int& count) {
    int tried[2] = {0, 1};
    if (row == size) count += tried[1];
    for (int column = 0; row < size; ++column) {
        if (column == size) break;
        int distance = 1;
        const Placed* other = above;
        while (other && other->column != column && abs(other->column - column) != distance) other = other->above, ++distance;
        if (other) continue;
        const Placed own{column, above};
        switch (++tried[row % 2] % 3) {
            case 0:
            case 1: queens(size, row + 1, &own, count); break;
            default: do queens(size, row + 1, &own, count); while (false);
        }
    }
}

__global__ void recursion(int* failed_line) {
    const int t = threadIdx.x, numbers[] = {0, 1, 1, 2, 3, 5, 8, 13}, solutions[] = {1, 0, 0, 2, 10, 4};
    CHECK(fibonacci(t % 8) == numbers[t % 8]);
    __syncthreads();
    if (t >= 6) return;
    int count = 0;
    queens(t + 1, 0, nullptr, count);
    CHECK(count == solutions[t]);
    CHECK(is_odd(3000 + t) == t % 2);
}

int main() {
    int *failed_line = start(), seven = 7, back = 0;
    char* bytes;
    cudaMalloc(&bytes, 32);
    temporaries<<<1, 1>>>(failed_line);
    own_addresses<<<1, 1>>>(failed_line);
    layouts<<<1, 1>>>(failed_line, bytes, 0);
    recursion<<<1, 1024>>>(failed_line);
    cudaMemcpyToSymbol(only_for_the_host<int>, &seven, sizeof seven);
    cudaMemcpyFromSymbol(&back, only_for_the_host<int>, sizeof back);
    REQUIRE(back == 7);
    return finish(failed_line);
}
