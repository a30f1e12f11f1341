"""Kernels whose lanes wait for each other. test_stand_in.py runs those that are repaired."""

import pytest

from tests.support.translating import translated


@pytest.mark.parametrize(("space", "severity"), [("__shared__", "error"), ("__device__", "warning")])
def test_a_lock_that_cannot_be_repaired_is_reported(tmp_path, space, severity):
    source = f"""{space} int lock;
        template <int N> __global__ void k(int* a) {{ while (atomicCAS(&lock, 0, 1)) {{}} lock = a[N]; }}
        void run(int* a) {{ k<1><<<1, 32>>>(a); k<2><<<1, 32>>>(a); }}"""
    assert set(translated(tmp_path, source).findings) == {(2, severity, "decuda-wavefront")}


def test_a_loop_that_only_retries_keeps_its_text(tmp_path):
    body = "int old = *a, seen; do { seen = old; old = atomicCAS(a, seen, 2 * seen); } while (old != seen);"
    assert body in translated(tmp_path, f"__global__ void k(int* a) {{ {body} }}").text
