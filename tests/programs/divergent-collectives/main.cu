// Barriers and warp operations that only some threads of a block reach.
#include <cstdio>
#include <vector>

constexpr unsigned kAll = 0xffffffffu;
constexpr int kThreads = 96, kBlocks = 2, kCount = kThreads * kBlocks;

__device__ int warp_sum(int v) {
  for (int gap = 16; gap > 0; gap /= 2) v += __shfl_xor_sync(kAll, v, gap);
  return v;
}

// The last block is partly past the end.
__global__ void early_return(const int* in, int* out, int n) {
  __shared__ int tile[kThreads];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  tile[threadIdx.x] = in[i];
  int total = 0;
  for (int round = 0; round < n % 4; ++round) {
    __syncthreads();
    total += tile[threadIdx.x / 2];
    __syncthreads();
    tile[threadIdx.x] += 1;
  }
  out[i] = total;
}

// Warps make different numbers of trips, skip some and leave early.
__global__ void row_per_warp(const int* in, int* out, int rows) {
  const int lane = threadIdx.x % 32;
  for (int row = threadIdx.x / 32; row < rows; row += blockDim.x / 32) {
    if (row == 1) continue;
    const int sum = warp_sum(in[row * 32 + lane]);
    if (lane == 0) out[row] = sum;
    if (row == 2) break;
  }
}

__device__ int first_lane_above(int v, int limit) {
  while (true) {
    if (const unsigned found = __ballot_sync(kAll, v > limit)) return __ffs(found) - 1;
    limit -= 7;
  }
}

__global__ void by_warp(const int* in, int* out) {
  int v = in[threadIdx.x];
  switch (threadIdx.x / 32) {
    case 0:
      v = __shfl_up_sync(kAll, v, 1, 16);  // falls through
    case 1:
      v += first_lane_above(v, 200);
      break;
    default:
      if (threadIdx.x % 2) v = __ballot_sync(0xaaaaaaaau, v > 50) + __all_sync(0xaaaaaaaau, v >= 0);
  }
  out[threadIdx.x] = v;
}

__global__ void count_survivors(int* out) {
  const int odd = __syncthreads_count(threadIdx.x % 2);
  out[threadIdx.x] = odd + 1000 * __syncthreads_or(threadIdx.x == 70) + __syncthreads_and(threadIdx.x != 70);
}

// The unrolled tail that assumes lockstep within a warp.
__device__ void last_warp(volatile int* s, int t) {
  s[t] += s[t + 32];
  s[t] += s[t + 16];
  s[t] += s[t + 8];
  s[t] += s[t + 4];
  s[t] += s[t + 2];
  s[t] += s[t + 1];
}

__global__ void warp_synchronous(const int* in, int* out) {
  __shared__ int s[64];
  s[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  if (threadIdx.x < 32) last_warp(s, threadIdx.x);
  if (threadIdx.x == 0) out[0] = s[0];
}

__global__ void until_all_are_done(const int* in, int* out) {
  int v = in[threadIdx.x], rounds = 0;
  while (__syncthreads_or(v > 0)) {
    v /= 2;
    rounds += __any_sync(kAll, true);
  }
  out[threadIdx.x] = rounds;
}

std::vector<int> in(kCount);
int *d_in, *d_out;

template <typename Expected>
bool check(const char* kernel, Expected expected) {
  std::vector<int> out(kCount);
  cudaMemcpy(out.data(), d_out, kCount * sizeof(int), cudaMemcpyDeviceToHost);
  cudaMemset(d_out, 0, kCount * sizeof(int));
  for (int i = 0; i < kCount; ++i) {
    if (out[i] != expected(i)) {
      std::printf("FAIL %s[%d]: %d, expected %d\n", kernel, i, out[i], expected(i));
      return false;
    }
  }
  return true;
}

int sum(int first, int count) {
  int total = 0;
  while (count--) total += in[first++];
  return total;
}

int expected_by_warp(int t) {
  if (t >= kThreads) return 0;
  const int first = t / 32 * 32;
  auto value = [](int t) { return in[t < 32 && t % 16 ? t - 1 : t]; };
  if (t >= 64) {
    unsigned ballot = 0;
    for (int lane = 1; lane < 32; lane += 2) ballot |= unsigned(in[first + lane] > 50) << lane;
    return t % 2 ? ballot + 1 : in[t];
  }
  for (int limit = 200;; limit -= 7)
    for (int lane = 0; lane < 32; ++lane)
      if (value(first + lane) > limit) return value(t) + lane;
}

int main() {
  for (int i = 0; i < kCount; ++i) in[i] = i * 37 % 101 + (i / 32 == 1 ? 60 : 0);
  cudaMalloc(&d_in, kCount * sizeof(int));
  cudaMalloc(&d_out, kCount * sizeof(int));
  cudaMemcpy(d_in, in.data(), kCount * sizeof(int), cudaMemcpyHostToDevice);
  cudaMemset(d_out, 0, kCount * sizeof(int));

  early_return<<<kBlocks, kThreads>>>(d_in, d_out, 131);
  bool ok = check("early_return", [](int i) { return i < 131 ? 3 * in[i - i % kThreads + i % kThreads / 2] + 3 : 0; });
  row_per_warp<<<1, kThreads>>>(d_in, d_out, 6);
  ok &= check("row_per_warp", [](int row) { return row < 5 && row != 1 ? sum(row * 32, 32) : 0; });
  by_warp<<<1, kThreads>>>(d_in, d_out);
  ok &= check("by_warp", expected_by_warp);
  count_survivors<<<1, 75>>>(d_out);
  ok &= check("count_survivors", [](int i) { return i < 75 ? 1037 : 0; });
  warp_synchronous<<<1, 64>>>(d_in, d_out);
  ok &= check("warp_synchronous", [](int i) { return i ? 0 : sum(0, 64); });
  until_all_are_done<<<1, 64>>>(d_in, d_out);
  ok &= check("until_all_are_done", [](int i) { return i < 64 ? 8 : 0; });
  if (ok) std::printf("PASS\n");
  return !ok;
}
