"""Where waits go. `tests/programs/warps-in-step` shows that they give the right results."""

from decuda.passes.rehearsal import steps_of
from tests.support.lowering import lowered

KERNEL = "__global__ void k%d(int* v, int n) { __shared__ int s[1024]; int t = threadIdx.x; %s v[t] += n; }\n"
IN_STEP = [
    "s[t] = n; v[t] = s[31 - t];",
    "int next = s[t + 1]; s[t] = next;",
    "if (n == 7) { s[t] = n; v[t] = s[t / 2]; }",
    "if (t / 32 == 3) { s[t % 32] = n; v[t] = s[(t + 1) % 32]; }",
    "if (n > 100) return; s[t] = n; v[t] = s[0];",
    "switch (n) { case 3: s[t] = n; v[t] = s[t ^ 4]; }",
    "for (int i = 0; i < n; i++) { s[t] = v[i]; __syncthreads(); v[t] += s[i]; }",
    "s[0] += __popc(__ballot_sync(~0u, v[t]));",
    "if (v[t] > n) s[0] = 1; v[t] = s[0];",
    "((char*)s)[t] = n; v[t] = s[t % 8];",
]
ORDERED = [
    "s[t] = n; __syncwarp(); v[t] = s[31 - t];",
    "for (int d = blockDim.x / 2; d; d /= 2) { if (t < d) s[t] += s[t + d]; __syncthreads(); }",
    "for (int d = 1; d < n; d *= 2) { if (t % (2 * d) == 0) s[t] += s[t + d]; __syncthreads(); }",
    "for (int i = 0; i < 4; i++) s[4 * t + i] = n; v[t] = s[4 * t + (v[t] & 3)];",
    "s[t] = n; s[t + blockDim.x] = n; v[t] = s[t] + s[t + blockDim.x];",
    "if (n == 1) s[t] = n; else v[t] = s[0];",
    "s[0] = n; v[t] = s[0];",
    "atomicAdd(s + v[t], 1); atomicAdd(s, 1);",
    "while (atomicCAS(s, 0, 1)) {} s[1] += 1; atomicExch(s, 0);",
]


def test_only_kernels_that_count_on_lockstep_have_steps(tmp_path):
    bodies = IN_STEP + ORDERED
    kernels = lowered(tmp_path, "".join(KERNEL % each for each in enumerate(bodies))).kernels
    assert [body for number, body in enumerate(bodies) if steps_of([kernels[f"k{number}"]])] == IN_STEP
