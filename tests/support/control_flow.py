"""Random control flow around warp operations, as a program that checks itself.

Each operation only hands a thread its own value back, so the host can run the same text one thread at a
time, whichever threads take part on the device.
"""

import random

THREADS, BLOCKS = 40, 2

# From the same in the whole grid, through the same in a block or a warp, to different in each thread.
_VALUES = ("n", "u", "u", "block", "t / 32", "t", "h")
_COLLECTIVES = ("h = h * 3 + SHUFFLE(h);", "h = SHUFFLE(h + 1);", "SYNC();", "h += VOTE(h % 3 == 0);")

_PROGRAM = """\
#include <cstdio>

#define SHUFFLE(v) __shfl_sync(1u << t % 32, v, t % 32)
#define VOTE(c) (__ballot_sync(1u << t % 32, c) >> t % 32 & 1)
#define SYNC() __syncwarp(1u << t % 32)
namespace device {{
{device_functions}
}}
{kernels}

#undef SHUFFLE
#undef VOTE
#undef SYNC
#define SHUFFLE(v) (v)
#define VOTE(c) (c)
#define SYNC()
namespace host {{
{functions}
}}

int main() {{
  unsigned results[{blocks}][{threads}], *out;
  cudaMalloc(&out, sizeof results);
  int failures = 0;
#define RUN(kernel, function) \\
  for (unsigned n = 2; n < 5; n++) {{ \\
    kernel<<<{blocks}, {threads}>>>(out, n); \\
    cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost); \\
    for (unsigned block = 0; block < {blocks}; block++) \\
      for (unsigned t = 0; t < {threads}; t++) \\
        if (results[block][t] != host::function(t, block, n, t * 7 + 1) && !failures++) \\
          std::printf("FAIL " #kernel ": n %u, block %u, thread %u\\n", n, block, t); \\
  }}
{runs}
  if (!failures) std::printf("PASS\\n");
  return failures != 0;
}}
"""
_KERNEL = """\
__global__ void kernel{0}(unsigned* out, unsigned n) {{
  const unsigned t = threadIdx.x;
  out[blockIdx.x * blockDim.x + t] = device::main{0}(t, blockIdx.x, n, t * 7 + 1);
}}"""


def program(seeds, depth):
    """One kernel for each seed, with statements nested `depth` deep."""
    functions = [text for seed in seeds for text in _Generator(seed).functions(depth)]
    return _PROGRAM.format(
        functions="\n".join(functions),
        device_functions="\n".join(f"__device__ {function}" for function in functions),
        kernels="\n".join(map(_KERNEL.format, seeds)),
        runs="\n".join(f"  RUN(kernel{seed}, main{seed})" for seed in seeds),
        blocks=BLOCKS,
        threads=THREADS,
    )


class _Generator:
    def __init__(self, seed):
        self.seed, self.random = seed, random.Random(seed)
        self.counters = 0
        # Some kernels are mostly uniform, since that is where predication may wrongly be left out.
        self.values = _VALUES[:4] * self.random.choice((1, 4)) + _VALUES[4:]
        self.callee = None

    def functions(self, deepest):
        helper = f"helper{self.seed}", deepest // 2, self.random.choice("hu")
        for name, depth, result in (helper, (f"main{self.seed}", deepest, "h + u")):
            body = self.body(depth, ("return h;", "return u;"))
            yield (
                f"unsigned {name}(unsigned t, unsigned block, unsigned n, unsigned h) {{\n"
                f"unsigned u = n;\n{body}\nreturn {result};\n}}"
            )
            self.callee = name

    def value(self):
        return f"({self.random.choice(self.values)} + {self.random.randrange(3)})"

    def body(self, depth, jumps):
        return "\n".join(self.statement(depth, jumps) for _ in range(self.random.randint(1, 3)))

    def statement(self, depth, jumps):
        choose = self.random.choice
        condition = f"{self.value()} % {choose((2, 3))} {choose(('==', '!='))} 0"
        if depth == 0 or self.random.random() < 0.35:
            call = f"{choose('hu')} += {self.callee}(t, block, {self.value()}, h);" if self.callee else "h++;"
            simple = (f"h = h * 5 + {self.value()};", f"u = {self.value()};", call)
            return choose((choose(_COLLECTIVES), choose(simple), f"if ({condition}) {choose(jumps)}"))

        self.counters += 1
        i, limit = f"i{self.counters}", choose(("3", f"{self.value()} % 3"))
        kind = choose(("if", "if else", "for", "while", "do", "switch"))
        if kind.startswith("if"):
            otherwise = f" else {{\n{self.body(depth - 1, jumps)}\n}}" if kind == "if else" else ""
            return f"if ({condition}) {{\n{self.body(depth - 1, jumps)}\n}}{otherwise}"
        if kind == "switch":
            labels = self.random.sample(("case 0:", "case 1: case 3:", "default:"), 2)
            cases = (
                f"{label} {{\n{self.body(depth - 1, (*jumps, 'break;'))}\n}} {choose(('break;', ''))}"
                for label in labels
            )
            return f"switch ({self.value()} % 4) {{\n{' '.join(cases)}\n}}"
        body = f"h += {i};\n{self.body(depth - 1, (*jumps, 'break;', 'continue;'))}"
        return {
            "for": f"for (unsigned {i} = 0; {i} < {limit}; {i}++) {{\n{body}\n}}",
            "while": f"unsigned {i} = 0;\nwhile ({i}++ < {limit}) {{\n{body}\n}}",
            "do": f"unsigned {i} = 0;\ndo {{\n{body}\n}} while (++{i} < {limit});",
        }[kind]
