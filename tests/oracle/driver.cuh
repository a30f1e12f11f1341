// The host side of the random kernels.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/time.h>

constexpr int out_words = 256, work_words = 2048, input_words = 512, setting_count = 8;
static unsigned *out, *work, results[out_words + work_words];
static int* input;

static unsigned noise(unsigned index) {
  const unsigned mixed = (index + 1) * 2654435761u;
  return (mixed ^ mixed >> 15) * 2246822519u;
}

// With POOLED set, the arrays share an allocation, so that the kernels run in their careful forms.
static void prepare(const int (&settings)[setting_count]) {
  if (!out && getenv("POOLED")) {
    cudaMalloc(&out, (out_words + work_words + input_words) * 4);
    work = out + out_words;
    input = (int*)work + work_words;
  } else if (!out) {
    cudaMalloc(&out, out_words * 4);
    cudaMalloc(&work, work_words * 4);
    cudaMalloc(&input, input_words * 4);
  }
  int words[input_words];
  for (int i = 0; i < input_words; i++) words[i] = i < setting_count ? settings[i] : noise(i) >> 16;
  for (int i = 0; i < out_words + work_words; i++) results[i] = noise(i);
  cudaMemcpy(input, words, sizeof words, cudaMemcpyHostToDevice);
  cudaMemcpy(out, results, out_words * 4, cudaMemcpyHostToDevice);
  cudaMemcpy(work, results + out_words, work_words * 4, cudaMemcpyHostToDevice);
  // Ends a kernel that hangs. It counts processor time, since the first launch compiles, on a machine that may be busy.
  const itimerval limit{{}, {240, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

static void collect() {
  cudaError_t error = cudaGetLastError();
  if (!error) error = cudaMemcpy(results, out, out_words * 4, cudaMemcpyDeviceToHost);
  if (!error) error = cudaMemcpy(results + out_words, work, work_words * 4, cudaMemcpyDeviceToHost);
  if (error) {
    std::fprintf(stderr, "%s\n", cudaGetErrorName(error));
    std::exit(1);
  }
}

// One line: the index and the value of each word that the kernel has changed.
static void print_changes() {
  collect();
  std::printf("changes");
  for (int i = 0; i < out_words + work_words; i++)
    if (results[i] != noise(i)) std::printf(" %d %u", i, results[i]);
  std::printf("\n");
  std::fflush(stdout);
  std::fputs("end of kernel\n", stderr);
}

// `changes` holds such pairs, and ends with an index past the last word.
static int compare(const unsigned* changes) {
  collect();
  int wrong = 0;
  for (unsigned i = 0; i < out_words + work_words; i++) {
    unsigned expected = noise(i);
    if (changes[0] == i) expected = changes[1], changes += 2;
    if (results[i] != expected && wrong++ < 8)
      std::printf("%s[%u] is %u, not %u\n", i < out_words ? "out" : "g", i < out_words ? i : i - out_words,
                  results[i], expected);
  }
  std::puts(wrong ? "FAIL" : "PASS");
  return wrong != 0;
}
