"""Kernels whose lanes wait for each other. test_stand_in.py runs those that are repaired."""

import pytest

from tests.support.translating import translated

LOCKED = "while (atomicCAS(&lock, 0, 1)) {} a[N]++; atomicExch(&lock, 0);"


@pytest.mark.parametrize(
    ("space", "body", "is_refused"),
    [
        ("__shared__", LOCKED, True),
        ("__device__", LOCKED, True),
        ("__device__", f"if (threadIdx.x % 32 == 0) {{ {LOCKED} }}", True),  # two warps share a wavefront
        ("__device__", "if (threadIdx.x) while (!atomicOr(&lock, 0)) {} else atomicExch(&lock, N);", True),
        ("__device__", f"if (threadIdx.x == 0) {{ {LOCKED} }}", False),
        ("__device__", "while (atomicOr(&lock, 0) < blockIdx.x) {} __syncthreads(); lock = a[N];", False),
    ],
)
def test_a_wait_that_cannot_be_repaired_is_an_error_unless_it_is_for_another_block(
    tmp_path, space, body, is_refused
):
    source = f"""{space} int lock;
        template <int N> __global__ void k(int* a) {{ {body} }}
        void run(int* a) {{ k<1><<<2, 64>>>(a); k<2><<<2, 64>>>(a); }}"""
    expected = {(2, "error", "decuda-wavefront")} if is_refused else set()
    assert set(translated(tmp_path, source).findings) == expected


def test_a_loop_that_only_retries_keeps_its_text(tmp_path):
    body = "int old = *a, seen; do { seen = old; old = atomicCAS(a, seen, 2 * seen); } while (old != seen);"
    assert body in translated(tmp_path, f"__global__ void k(int* a) {{ {body} }}").text
