"""What the analysis must find, and what it should prove harmless. `tests/oracle` looks for what it misses."""

import pytest

from decuda.analysis.facts import analyse
from tests.support.lowering import lowered

HELPERS = """
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__device__ void wait() { __syncthreads(); }
__device__ int next_of(int* a, int t) { a[t] = t; return a[t + 1]; }
__device__ void locate(int& i) { i = threadIdx.x; }
struct Place { int i; __device__ Place() : i(threadIdx.x) {} };
"""
KERNEL = "__global__ void k%d(int* v, int n) { __shared__ int s[1024]; int t = threadIdx.x; %s }\n"
TREE = "for (int d = blockDim.x / 2; d; d /= 2) { if (t < d) s[t] += s[t + d]; __syncthreads(); }"

# For each fact: the bodies that have it, and those that must not.
CASES = {
    "waits": (
        [
            "s[t] = n; v[t] = s[31 - t];",
            "int next = s[t + 1]; s[t] = next;",
            "s[t] = n; v[t] = s[t + n];",
            "s[t] = n; v[t] = s[v[t]];",
            "v[t] = n; s[t] = v[t ^ 1];",
            "if (t / 32 == 3) { s[t % 32] = n; v[t] = s[(t + 1) % 32]; }",
            "switch (n) { case 3: s[t] = n; v[t] = s[t ^ 4]; }",
            "for (int i = 0; i < n; i++) { s[t] = v[i]; __syncthreads(); v[t] += s[i]; }",
            "for (; n; n /= 2) { if (t < n) s[t] += s[t + n]; if (n > 32) __syncthreads(); }",
            "s[0] += __popc(__ballot_sync(~0u, v[t]));",
            "((char*)s)[t] = n; v[t] = s[t % 8];",
            "v[t] = next_of(s, t);",
            "int** rows = (int**)v; rows[0][t] = rows[1][t];",
            "int o = t ^ n, mine = s[t]; s[t] = s[o]; s[o] = mine;",
            "int o = t ^ v[t], mine = s[t]; if (o > t) s[t] = s[o], s[o] = mine;",
            "int** all = (int**)s; int* own = all[t] = new int; __syncwarp(); *own = t; v[t] = *all[t ^ 1];",
        ],
        [
            "s[t] = n; __syncwarp(); v[t] = s[31 - t];",
            TREE,
            "for (int d = 1; d < n; d *= 2) { if (t % (2 * d) == 0) s[t] += s[t + d]; __syncthreads(); }",
            "for (int i = 0; i < 4; i++) s[4 * t + i] = n; v[t] = s[4 * t + (v[t] & 3)];",
            "s[t] = n; s[t + blockDim.x] = n; v[t] = s[t] + s[t + blockDim.x];",
            "for (int i = blockIdx.x * blockDim.x + t; i < n; i += gridDim.x * blockDim.x) v[i] *= 2;",
            "int o = t ^ n; if (o > t && s[t] > s[o]) { int mine = s[t]; s[t] = s[o]; s[o] = mine; }",
            "if (n == 1) s[t] = n; else v[t] = s[0];",
            "atomicAdd(s + v[t], 1); atomicAdd(s, 1);",
            "int* own = new int[n]; for (int i = 0; i < n; i++) own[i] = t; v[t] = own[3]; delete[] own;",
        ],
    ),
    "divergent_collectives": (
        [
            "if (t >= n) return; wait();",
            "while (n--) { if (v[t]) continue; __syncthreads(); }",
            "int i; locate(i); if (i >= n) return; __syncthreads();",
            "Place place; if (place.i >= n) return; __syncthreads();",
            "auto [x, y] = make_int2(t, 0); if (x >= n) return; cg::this_thread_block().sync();",
            "if (t < 16) v[t] = __shfl_down_sync(0xffff, t, 1);",
        ],
        [
            TREE,
            "if (blockIdx.x >= n) return; __syncthreads();",
            "__syncthreads(); if (t >= n) return; v[t] = 1;",
            "for (int i = t; i < n; i += 32) { if (v[i]) break; } __syncthreads();",
            "auto value = [&] { if (t >= n) return 0; return v[t]; }; s[t] = value(); __syncthreads();",
            "if (t / 32 == n) v[t] = __shfl_down_sync(~0u, t, 1);",
        ],
    ),
    "spin_loops": (
        [
            "while (atomicCAS(v, 0, 1) != 0) {}",
            "int seen; do { seen = *v; __threadfence(); } while (seen != t); *v = t + 1;",
            "while (!*(volatile int*)s) {}",
        ],
        [
            "for (int old = 0, found; (found = atomicCAS(v, old, old * 2)) != old;) old = found;",
            "for (int i = 0; i < 3; i++) n = *(volatile int*)v;",
            "for (int i = 0; i < *(volatile int*)v; i++) n *= 3;",
            "for (int i; (i = atomicAdd(v, 1)) < n;) s[i] = 1;",
        ],
    ),
    "meeting_places": (
        [
            "if (t & 1) v[t] = __shfl_xor_sync(~0u, t, 1); else v[t] = __shfl_xor_sync(~0u, -t, 1);",
            "if (t < n) { __syncthreads(); v[3] = v[4]; } else { v[4] = 1; __syncthreads(); }",
        ],
        [
            "if (n > 1) { v[1] = 1; __syncthreads(); } else { __syncthreads(); v[2] = 1; }",
            "if (t < 16) n = __shfl_xor_sync(0xffff, t, 1); else n = __shfl_xor_sync(0xffff0000, t, 1);",
        ],
    ),
    "may_shift_too_far": (["v[t] = 1u << n;", "v[t] >>= t;"], ["v[t] = 1u << (t % 32);", "v[t] >>= n & 31;"]),
    "strided_differences": (
        [
            "if (t >= n) s[2 * (t - n)] = 1;",
            "if (t >= n) v[t] = ((volatile int*)s)[t - n];",
            "if (t >= n) ((volatile int*)s)[t - n] = 1;",
            "s[v[n - t]] = 1;",
        ],
        [
            "s[t] = v[n - t];",
            "if (t >= n) s[t - n] = 1;",
            "if (t >= 2) s[2 * (t - 2)] = 1;",
            "s[2 * (t - n)] = 1;",
        ],
    ),
    "tested_divisors": (
        ["int q = t / n; v[t] = n ? q : 0;", "int d = v[t]; v[t] %= d; if (d > 0) s[t] = 1;"],
        ["v[t] = t / n;", "v[t] = n ? t / n : 0;", "if (n < 1) return; v[t] = t / n + (n > 4);"],
    ),
    "wrapping_indices": (["v[t] = (s + 1)[threadIdx.x - 1];"], ["v[t] = s[threadIdx.x + 1];"]),
}


@pytest.mark.parametrize("fact", CASES)
def test_is_found_where_it_holds_and_not_in_lookalikes(tmp_path, fact):
    holding, lookalikes = CASES[fact]
    bodies = holding + lookalikes
    kernels = lowered(tmp_path, HELPERS + "".join(KERNEL % each for each in enumerate(bodies))).kernels
    answers = [getattr(facts, fact) for facts in analyse([kernels[f"k{n}"] for n in range(len(bodies))])]
    found = [
        body for body, answer in zip(bodies, answers, strict=True) if getattr(answer, "statements", answer)
    ]
    assert found == holding
