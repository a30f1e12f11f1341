// Pointers to global, shared, constant and thread-local memory, in every place that can hold one.
#include <cstdint>
#include <cstdio>

constexpr int kThreads = 32;

__constant__ int weights[2][3] = {{1, 2, 3}, {4, 5, 6}};
__device__ int counter = 5;

template <typename T>
struct View {
  int stride;
  T* data;
  __device__ T& operator[](int i) const { return data[i * stride]; }
  __device__ void advance() { data += stride; }
};

struct Pair {
  View<int> sides[2];
};

struct Cell {
  int value;
  bool marked;
  __device__ Cell& bump() { return ++value, *this; }
};

struct Link {
  const Link* next;
  int value;
};

__device__ int* larger(int* a, int* b) { return *a > *b ? a : b; }
__device__ void step(const int*& p) { ++p; }
__device__ int corner(const int (&matrix)[2][3]) { return matrix[1][2]; }
__device__ void mark(bool* flag) { *flag = true; }

__device__ int* scratch() {
  __shared__ int words[kThreads];
  return words;
}

__device__ int total(const Link* link) {
  int sum = 0;
  for (; link; link = link->next) sum += link->value;
  return sum;
}

#define CHECK(condition) \
  if (!(condition)) *failed_line = __LINE__

__global__ void one_space_each(int* global, Cell* cells, Pair given, int* failed_line) {
  __shared__ int tile[2][kThreads];
  __shared__ Cell shared_cells[kThreads];
  __shared__ int* published;
  const int t = threadIdx.x;
  int own[4] = {t, t + 1, t + 2, t + 3};
  tile[0][t] = 100 + t;
  tile[1][t] = 200 + t;
  scratch()[t] = 300 + t;
  if (t == 0) published = tile[1];
  __syncthreads();

  View<int> rows{kThreads, &tile[0][t]}, mine{2, own}, theirs{1, global};
  CHECK(rows[1] + mine[1] + theirs[t] == 202 + 3 * t);
  rows.advance();
  CHECK(rows[0] == 200 + t && published[1] == 201 && scratch()[31 - t] == 331 - t);
  CHECK(given.sides[0][1] == 3 && given.sides[1][2] == 9);

  int* buffers[2] = {tile[0], tile[1]};
  CHECK(buffers[t % 2][3] == 103 + t % 2 * 100);
  CHECK(larger(own, own + 2) - own == 2 && larger(global + 1, global) == global + 1);

  const int *from_global = global, *from_shared = tile[0];
  step(from_global);
  step(from_shared);
  CHECK(*from_global == 1 && *from_shared == 101);

  const int matrix[2][3] = {{0}, {0, 0, t}};
  static const int primes[2][3] = {{2, 3, 5}, {7, 11, 13}};
  CHECK(corner(weights) + corner(matrix) + corner(primes) == 19 + t);

  Cell cell{1, false};
  shared_cells[t] = cells[t] = cell;
  bool flag = false;
  mark(&flag), mark(&cells[t].marked), mark(&shared_cells[t].marked);
  CHECK(cell.bump().bump().value + shared_cells[t].bump().value + cells[t].bump().value == 7);
  CHECK(flag && cells[t].marked && shared_cells[t].marked && !cell.marked);

  const Link last{nullptr, 4}, first{&last, t};
  CHECK(total(&first) == t + 4);
  auto add = [&](int i) { return own[i] + buffers[0][i] + global[i]; };
  CHECK(add(1) == t + 103);
}

__global__ void several_spaces(int* global, int* failed_line) {
  extern __shared__ char arena[];
  const int t = threadIdx.x;
  const uintptr_t rounded = (reinterpret_cast<uintptr_t>(arena + 1) + 15) & ~uintptr_t(15);
  int* shared = reinterpret_cast<int*>(rounded);
  int own = 0;
  shared[t] = 0;

  int* chosen = t % 3 == 0 ? shared + t : t % 3 == 1 ? global + t : &own;
  for (*chosen = 0; *chosen < 10; *chosen += 4) {
  }
  CHECK(shared[t] == (t % 3 == 0) * 12 && own == (t % 3 == 2) * 12 && global[t] == (t % 3 == 1 ? 12 : t));
  CHECK((chosen == &own) == (t % 3 == 2) && chosen != nullptr);

  int* reused = shared + t;
  *reused = 40;
  atomicAdd(reused, 1);
  reused = global + t;
  atomicExch(reused, 7);
  CHECK(*larger(shared + t, reused) == 41 && global[t] == 7);

  static Cell tally[2] = {{-3, true}, {7}};
  static float scale = 1.5f;
  atomicAdd(&tally[0].value, 1);
  __syncthreads();
  CHECK(tally[0].value == 29 && tally[0].marked && tally[1].value == 7 && scale == 1.5f);

  int* row = &weights[t % 2][0];
  CHECK(row[1] == (t % 2 ? 5 : 2));

  static const int squares[] = {0, 1, 4, 9};
  const int* table = t % 2 ? squares : weights[1];
  CHECK(table[2] == (t % 2 ? 4 : 6) && counter == 5);

  // A window on a longer array starts far before shared memory does.
  const int first = 100000 * counter;
  const int* window = (t % 2 ? shared : global) - first;
  CHECK(window[first + t] == (t % 2 ? 41 : 7));
}

int main() {
  int numbers[kThreads], *global, *failed_line, line = 0;
  Cell* cells;
  for (int i = 0; i < kThreads; ++i) numbers[i] = i;
  cudaMalloc(&global, sizeof numbers);
  cudaMalloc(&cells, kThreads * sizeof(Cell));
  cudaMalloc(&failed_line, sizeof line);
  cudaMemcpy(global, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  cudaMemset(failed_line, 0, sizeof line);

  one_space_each<<<1, kThreads>>>(global, cells, Pair{{{3, global}, {2, global + 5}}}, failed_line);
  several_spaces<<<1, kThreads, 16 + sizeof numbers>>>(global, failed_line);
  cudaMemcpy(&line, failed_line, sizeof line, cudaMemcpyDeviceToHost);
  cudaMemcpy(numbers, global, sizeof numbers, cudaMemcpyDeviceToHost);
  if (line || numbers[1] != 7) return std::printf("FAIL at line %d\n", line), 1;
  std::printf("PASS\n");
}
