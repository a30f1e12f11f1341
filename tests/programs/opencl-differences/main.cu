// Where OpenCL C and CUDA disagree: reserved words, layouts, conversions, shifts, atomics and printf.
#include <climits>
#include <cmath>
#include <cstdio>

struct half3 {
  bool global;
  float3 local;
  long long kernel;
  char M_PI_F;
};

enum Mode { constant = 3, image2d_t };

__device__ float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ int barrier(int step, int uchar) { return step - -uchar; }

#define CHECK(condition) \
  if (!(condition)) *failed_line = __LINE__

__global__ void kernel(half3 read_only, bool generic, size_t length, char sign, Mode mode, int* failed_line) {
  const half3& half = read_only;
  CHECK(half.global && half.kernel == -(1ll << 40) && half.M_PI_F == 'x' && dot(half.local, half.local) == 14);
  CHECK(generic && length == 1ull << 33 && sign == -2 && mode == image2d_t && barrier(constant, sign) == 1);
  CHECK(sizeof(float3) == 12 && abs(sign) - 3 < 0 && __popc(sign) - 32 < 0 && min(sign, 1) == -2);
}

__global__ void out_of_range(int width, float huge, int* failed_line) {
  CHECK((1u << width) - 1 == UINT_MAX && UINT_MAX >> width == 0 && INT_MIN >> width == -1);
  CHECK(1ull << width == 4294967296 && (unsigned char)width << 4 == 512);
  CHECK(int(huge) == INT_MAX && int(-huge) == INT_MIN && unsigned(-huge) == 0 && (long long)huge == LLONG_MAX);
  CHECK(int(sqrtf(-huge)) == 0 && ilogbf(huge - huge) == INT_MIN && (short)(width * -1.1f) == -35);
  CHECK(__float_as_uint(0.1f * (width / 32)) == 0x3dcccccd && 1e-45f * width > 0 && 3.4028235e38f > huge);
}

__global__ void reinterpret(int i, int j, int* failed_line) {
  float numbers[4] = {0, 0, 0, 0};
  numbers[i] = 1;
  reinterpret_cast<int*>(numbers)[j] = 0x40000000;
  CHECK(numbers[i] == 2);
}

struct Totals {
  float single;
  double twice;
  unsigned long long sum, most;
  long long least;
};

__global__ void accumulate(Totals* totals) {
  __shared__ float single;
  __shared__ double twice;
  const int t = threadIdx.x;
  if (t == 0) single = twice = 0;
  __syncthreads();
  atomicAdd(&single, t * 0.5f);
  atomicAdd(&twice, t * 0.25);
  atomicAdd(&totals->sum, 1ull << 32);
  atomicMax(&totals->most, (unsigned long long)t << 40);
  atomicMin(&totals->least, -(1ll << t));
  __syncthreads();
  if (t == 0) atomicAdd(&totals->single, atomicExch(&single, 0.f)), atomicAdd(&totals->twice, twice);
}

__global__ void report(long long big, float x) {
  printf("%lld %llu %zu %#x|%-4d|%+.2e %g %c%s 5%% \"?\?/\"\n", big, 0ull - 1, sizeof big, 255, 7, x, x * 2.0, 'o', "k");
}

// Intel's vectoriser would get these three wrong.
__global__ void keys_backwards(const unsigned* keys, int last, int* out) {
  const int t = threadIdx.x;
  out[t] = keys[8 + keys[last - t] % 64];
}

__global__ void volatile_neighbour(volatile unsigned long long* cells, int distance, int* out) {
  const unsigned t = threadIdx.x;
  if (t % 32 >= distance) out[t] = cells[(int)(t - distance)];
}

__global__ void two_branches(const int* in, int* out) {
  unsigned v = in[8 + threadIdx.x];
  if (in[64 + threadIdx.x] & 4) v += __shfl_xor_sync(0xffffffffu, v, in[0], 4);
  else v *= 5, v ^= __shfl_xor_sync(0xffffffffu, v + 1, 1, 4);
  out[threadIdx.x] = v;
}

bool survives_vectorising() {
  int *in, *out;
  unsigned long long* cells;
  cudaMallocManaged(&in, 96 * sizeof *in);
  cudaMallocManaged(&out, 64 * sizeof *out);
  cudaMallocManaged(&cells, 64 * sizeof *cells);
  for (int i = 0; i < 96; i++) in[i] = (i * i * 37 + 3) % 101, cells[i % 64] = i % 64 + 7;
  volatile_neighbour<<<1, 64>>>(cells, 31, out);
  cudaDeviceSynchronize();
  bool ok = out[31] == 7 && out[63] == 39;
  keys_backwards<<<1, 32>>>((unsigned*)in, 63, out);
  cudaDeviceSynchronize();
  for (int t = 0; t < 32; t++) ok &= out[t] == in[8 + in[63 - t] % 64];
  two_branches<<<1, 32>>>(in, out);
  cudaDeviceSynchronize();
  auto offered = [&](int t) { return in[64 + t] & 4 ? in[8 + t] : in[8 + t] * 5 + 1; };
  for (int t = 0; t < 32; t++)
    ok &= out[t] == (in[64 + t] & 4 ? in[8 + t] + offered(t ^ 3) : in[8 + t] * 5 ^ offered(t ^ 1));
  return ok;
}

int main() {
  if (!survives_vectorising()) return std::printf("FAIL vectorised\n"), 1;
  int *failed_line, line = 0;
  Totals *d_totals, totals;
  cudaMalloc(&failed_line, sizeof line);
  cudaMalloc(&d_totals, sizeof totals);
  cudaMemset(failed_line, 0, sizeof line);
  cudaMemset(d_totals, 0, sizeof totals);

  kernel<<<1, 1>>>(half3{true, {1, 2, 3}, -(1ll << 40), 'x'}, true, 1ull << 33, -2, image2d_t, failed_line);
  out_of_range<<<1, 1>>>(32, 1e30f, failed_line);
  reinterpret<<<1, 1>>>(2, 2, failed_line);
  accumulate<<<3, 40>>>(d_totals);
  report<<<1, 1>>>(-(1ll << 40), 1.5f);
  cudaDeviceSynchronize();
  cudaMemcpy(&line, failed_line, sizeof line, cudaMemcpyDeviceToHost);
  cudaMemcpy(&totals, d_totals, sizeof totals, cudaMemcpyDeviceToHost);
  if (line) return std::printf("FAIL at line %d\n", line), 1;
  if (totals.single != 1170 || totals.twice != 585 || totals.sum != 120ull << 32 || totals.most != 39ull << 40 ||
      totals.least != -(1ll << 39))
    return std::printf("FAIL totals\n"), 1;
  std::printf("PASS\n");
}
