"""The runtime module, driven from Rust."""

import signal
from pathlib import Path

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import run

PROGRAMS = Path(__file__).parent / "runtime"
# These count the C library's own error too.
ULPS = {"erfc": 5, "tgamma": 6, "lgamma": 6, "fmod": 0, "remainder": 0, "ldexp": 0, "gang_exp": 1}


def test_the_gpu_maths_agrees_with_the_c_library(compile_rust, tmp_path):
    module = tmp_path / "libm.rs"
    module.write_text(f'#[path = r#"{INCLUDE_DIRECTORY}/decuda/rust/runtime/gpu/libm/mod.rs"#] mod libm;')
    compile_rust(PROGRAMS / "libm_accuracy.rs", "--out-dir", tmp_path, environment={"LIBM_MODULE": module})
    rows = [line.split(maxsplit=2) for line in run(tmp_path / "libm_accuracy").stdout.splitlines()]
    assert len(rows) == 32
    assert [row for row in rows if float(row[1]) > ULPS.get(row[0], 4)] == []


@pytest.fixture(scope="module")
def scenario(compile_rust, build_once):
    folder = build_once(
        "rust-scenarios", lambda out: compile_rust(PROGRAMS / "scenarios.rs", "--out-dir", out)
    )
    return lambda name, **options: run(folder / "scenarios", name, timeout=60, **options)


@pytest.mark.parametrize(
    "name",
    ["every_thread_once", "one_stack", "lockstep", "absent_lanes", "large_frames", "faults", "two_hosts"],
)
def test_scenario(scenario, name):
    assert scenario(name).stdout == "done\n"


def test_a_wild_pointer_fails_the_launch_and_says_why(scenario):
    done = scenario("wild_write")
    assert done.stdout == "done\n"
    assert "decuda: illegal memory access in a kernel" in done.stderr


def test_a_stack_overflow_stops_the_process_and_says_why(scenario):
    done = scenario("overflow", check=False)
    assert done.returncode == -signal.SIGSEGV
    assert "decuda: stack overflow in a kernel" in done.stderr
