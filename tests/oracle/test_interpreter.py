"""The interpreter, on kernels whose results can be worked out by hand."""

import pytest

from tests.oracle.cases import FAMILIES, case_of, judge
from tests.oracle.interpreter import Launch, interpret
from tests.oracle.memory import UndefinedError
from tests.support.lowering import lowered

THREADS = 40
HELPERS = """
struct Pair { int* items; int i; __device__ int& get() { return items[i]; } };
__device__ int clamped(int x) { if (x > 9) return 9; return x; }
__device__ void wait() { __syncthreads(); }
"""
KERNEL = "__global__ void k%d(int* out) { __shared__ int s[64]; int t = threadIdx.x; %s }\n"

# Each body, and what it leaves in out[t].
DEFINED = {
    "s[t] = t; out[t] = s[t ^ 1];": lambda t: t ^ 1,
    "s[t] = t; s[t] = s[t ^ 3] * 2; out[t] = s[t];": lambda t: (t ^ 3) * 2,
    "s[t] = 0; s[t / 32 * 32] += 1; out[t] = s[t];": lambda t: t % 32 == 0,
    "if (t % 2) s[t] = 1; else s[t] = 2; out[t] = s[t ^ 1];": lambda t: 1 + t % 2,
    "s[t] = 0; for (int i = 0; i < t % 4; i++) s[t]++; out[t] = s[t ^ 3];": lambda t: 3 - t % 4,
    "s[t] = 1; for (int d = 1; d < 32; d *= 2) if (t % 32 >= d) s[t] += s[t - d]; out[t] = s[t];": (
        lambda t: t % 32 + 1
    ),
    "for (int i = 0; i < 9; i++) { if (i == t) break; if (i % 2) continue; out[t]++; }": (
        lambda t: (min(t, 9) + 1) // 2
    ),
    "switch (t % 3) { case 0: out[t] = 5; case 1: out[t]++; break; default: out[t] = 9; }": (
        lambda t: (6, 1, 9)[t % 3]
    ),
    "if (t > 34) return; s[t] = t; wait(); out[t] = s[34 - t];": lambda t: max(34 - t, 0),
    "if (t < 9) out[t] = __syncthreads_count(t % 2);": lambda t: 4 * (t < 9),
    "Pair p{s, t}; p.get() = clamped(t) + 1; p.i ^= 1; out[t] = p.get();": lambda t: min(t ^ 1, 9) + 1,
    "s[t] = t << 8; out[t] = ((char*)s)[(t ^ 1) * 4 + 1];": lambda t: t ^ 1,
    "atomicAdd(out, t);": lambda t: 780 * (t == 0),
    "out[t] = __shfl_down_sync(~0u, t, 3, 8);": lambda t: t + 3 * (t % 8 < 5),
    "out[t] = __shfl_up_sync(~0u, t, 3, 8);": lambda t: t - 3 * (t % 8 >= 3),
    "out[t] = __shfl_xor_sync(~0u, t, 4, 4);": lambda t: t & ~4,
    "if (t % 2) out[t] = __shfl_sync(~0u, -t, t - 1); else out[t] = __shfl_sync(~0u, t, t + 1);": (
        lambda t: t - 1 if t % 2 else -t - 1
    ),
    "out[t] = t % 32 < 4 ? __ballot_sync(~0u, t % 2) : __ballot_sync(~0u, t % 32 == 6);": lambda t: 74,
    "if (t % 32 < 4) out[t] = __all_sync(15, t < 34) + 2 * __any_sync(15, t == 33);": (
        lambda t: (t % 32 < 4) * (1 + t // 32)
    ),
    "if (t % 2) { s[t] = 1; __syncwarp(); } else { __syncwarp(); out[t] = s[t + 1]; }": lambda t: 1 - t % 2,
    "out[t] = (1u << t) / 2 + (-8 >> (t + 32));": lambda t: (1 << t) % 2**32 // 2 - 1,
    "out[t] = (t - 20) / 3 * 10 + (t - 20) % 3;": lambda t: int((t - 20) / 3) * 7 + t - 20,
    "out[t] = (t - 20) * 1e30f;": lambda t: 2**31 - 1 if t > 20 else -(2**31) * (t < 20),
    "s[t] = t; __syncthreads(); unsigned i = t - 1; out[t] = (s + 1)[i];": lambda t: t,
}
UNDEFINED = {
    "s[t] = t; out[t] = s[t % 32];": "race",
    "s[t] = 0; __syncthreads(); out[t] = s[39 - t]; s[t] = 1;": "race",
    "if (t == 0) *out = 1; if (t == 32) *out = 2;": "race",
    "if (t == 0) s[0] = 1; else if (t == 1) *out = s[0];": "race",
    "if (t == 0) { s[0] = 1; return; } if (t == 1) *out = s[0];": "race",
    "if (t == 0) { s[0] = 1; __any_sync(3, 1); } else if (t == 1) { __any_sync(3, 1); *out = s[0]; }": "race",
    "if (t == 0) *out = 1; if (t == 32) s[0] = ((char*)out)[2];": "race",
    "atomicAdd(out, 1); s[t] = *out;": "race",
    "if (t < 2) *out = t;": "different values",
    "out[t] = s[t];": "uninitialised",
    "int x; if (t) x = 1; out[t] = x;": "uninitialised",
    "out[t + 1] = 1;": "out of bounds",
    "s[t - 1] = 1;": "out of bounds",
    "unsigned i = t - 1; (out + 1)[i] = 1;": "out of bounds",
    "if (t < 4) out[t] = __shfl_down_sync(15, t, 1);": "takes no part",
    "__syncwarp(1);": "own mask",
    "if (t % 2) __syncwarp(); else __syncthreads();": "does not come",
    "if (t % 2) wait(); else wait();": "different barriers",
    "if (t < 9) __syncthreads(); out[t] = 1;": "skipped a barrier",
    "out[t] = 1 / t;": "division by zero",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    bodies = [*DEFINED, *UNDEFINED]
    source = HELPERS + "".join(KERNEL % each for each in enumerate(bodies))
    kernels = lowered(tmp_path_factory.mktemp("kernels"), source).kernels

    def results(body, blocks=1):
        launch = Launch((blocks, 1, 1), (THREADS, 1, 1))
        (out,) = interpret(kernels[f"k{bodies.index(body)}"], launch, [bytes(4 * THREADS)])
        return list(memoryview(out).cast("i"))

    return results


@pytest.mark.parametrize("body", DEFINED)
def test_results(run, body):
    assert run(body) == [DEFINED[body](t) for t in range(THREADS)]


@pytest.mark.parametrize("body", UNDEFINED)
def test_undefined_results_are_noticed(run, body):
    with pytest.raises(UndefinedError, match=UNDEFINED[body]):
        run(body)


def test_blocks_race(run):
    with pytest.raises(UndefinedError, match="race at byte 0 of out"):
        run("s[t] = t; out[t] = s[t ^ 1];", blocks=2)


def test_nearly_all_random_kernels_are_defined(tmp_path):
    defined, undefined = judge([case_of(seed) for seed in range(3 * len(FAMILIES))], tmp_path)
    assert len(undefined) <= 3, list(undefined.values())
    assert {judged.case.family for judged in defined} == {family.__name__ for family in FAMILIES}
