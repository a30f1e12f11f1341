// Division never traps on a GPU, and PTX says what NaN converts to.
#include <climits>
#include <cmath>
#include <cstdio>

#define CHECK(condition) \
  if (!(condition)) *failed_line = __LINE__

// A quotient by zero is arbitrary, so it is stored and never looked at.
template <class T> __global__ void divide(T dividend, T* unused, int* failed_line) {
  const T divisor = threadIdx.x;
  T quotient = dividend / divisor, remainder = dividend;
  remainder %= divisor;
  unused[threadIdx.x] = quotient + remainder;
  CHECK(divisor == 0 || (quotient * divisor + remainder == dividend && remainder < divisor));
}

__global__ void overflow(int lowest, int minus_one, int* unused, int* failed_line) {
  *unused = lowest / minus_one + lowest % minus_one;
  CHECK(7 / minus_one == -7 && -7 % (minus_one - 1) == -1);
}

__global__ void convert(float single, double twice, int* failed_line) {
  CHECK((int)single == 0 && (unsigned)single == 0);
  CHECK((long long)single == LLONG_MIN && (unsigned long long)single == 1ull << 63);
  CHECK((int)twice == INT_MIN && (unsigned)twice == 1u << 31);
  CHECK((long long)twice == LLONG_MIN && (unsigned long long)twice == 1ull << 63);
}

// A CPU takes other instructions where many threads convert values of their own.
__global__ void convert_many(float nan, int* failed_line) {
  const float x = threadIdx.x % 4 ? threadIdx.x : nan;
  const unsigned expected = threadIdx.x % 4 ? threadIdx.x : 0;
  CHECK((unsigned)x == expected && (int)x == (int)expected);
}

int main() {
  int* failed_line;
  void* unused;
  cudaMallocManaged(&failed_line, sizeof(int));
  cudaMalloc(&unused, 8 * sizeof(long long));
  *failed_line = 0;
  divide<<<1, 8>>>(-100, (int*)unused, failed_line);
  divide<<<1, 8>>>(100u, (unsigned*)unused, failed_line);
  divide<<<1, 8>>>(1ll << 40, (long long*)unused, failed_line);
  divide<<<1, 8>>>(~0ull, (unsigned long long*)unused, failed_line);
  overflow<<<1, 1>>>(INT_MIN, -1, (int*)unused, failed_line);
  convert<<<1, 1>>>(NAN, NAN, failed_line);
  convert_many<<<1, 64>>>(NAN, failed_line);
  if (cudaDeviceSynchronize() != cudaSuccess || *failed_line) return std::printf("FAIL at line %d\n", *failed_line), 1;
  std::printf("PASS\n");
}
