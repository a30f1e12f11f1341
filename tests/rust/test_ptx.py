"""The kernels of every test program, as one crate compiled for a GPU."""

import re
import shutil
from pathlib import Path

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from decuda.targets.rust import project_files
from tests.support.programs import programs_for

# Unrolling repeats a barrier in sequence, which is harmless but would spoil the count.
NO_UNROLLING = "-Cllvm-args=-unroll-threshold=0 -Cllvm-args=-unroll-partial-threshold=0"
MEETINGS = {
    "barriers": (r"\bsync_threads(?:_count)?\(", r"\bbar\.(?:sync|red)\b"),
    "votes": (r"\bwarp_(?:ballot|vote_all|vote_any)\(", r"\bvote\.sync\b"),
    "warp barriers": (r"\bsync_warp\(", r"\bbar\.warp\.sync\b"),
}
# The same test on both sides of a barrier invites the optimiser to copy it into both branches.
TEMPTING = """
__device__ void add_after_all(float *total) { __syncthreads(); *total += 1; }

__global__ void tempting(float *data, unsigned n)
{
    bool inside = threadIdx.x < n;
    if (inside) data[threadIdx.x] = 1;
    __syncthreads();
    if (inside) data[threadIdx.x + n] = data[0];
    add_after_all(data);
    if (inside) data[threadIdx.x] *= data[1];
}
"""


@pytest.fixture(scope="module")
def crate(built, rustc, build_once):
    def assemble(folder):
        shutil.copytree(Path(INCLUDE_DIRECTORY, "decuda/rust"), folder / "decuda/rust")
        for program in programs_for("rust"):
            for kernels in built("rust").generated(program, "*.rs"):
                shutil.copy(kernels, folder / f"{program.name}-{kernels.name}")
        for name, data in project_files(sorted(path.name for path in folder.glob("*.rs"))).items():
            (folder / name).write_bytes(data)

    return build_once("rust-crate-of-all-programs", assemble)


def entry_points(text):
    """Each symbol with its kernel. The careful forms are for the CPU only."""
    return re.findall(r'(?<!"nvptx64"\)\)\]\n)entry_point!\((\w+) => (\w+)', text)


def count_through_calls(bodies, name, pattern):
    callees = [
        word for word in re.findall(r"(?<![.:\w])([\w$]+)(?:\(|,\s*\()", bodies[name]) if word in bodies
    ]
    others = {other: body for other, body in bodies.items() if other != name}
    inner = sum(count_through_calls(others, callee, pattern) for callee in callees if callee != name)
    return len(re.findall(pattern, bodies[name])) + inner


def meetings_by_kernel(tree, ptx):
    """For each kernel and kind of meeting, how many places the Rust has and how many the PTX."""
    in_ptx = dict(
        re.findall(
            r"^(?:\.visible )?\.(?:entry|func)\s+(?:\([^)]*\) )?([\w$]+)\([^{;]*\{(.*?)^\}$", ptx, re.M | re.S
        )
    )
    counts = {}
    for path in tree.glob("*.rs"):
        text = re.sub(r"//.*", "", path.read_text())
        in_rust = dict(re.findall(r"^(?:pub )?unsafe fn (\w+)\(.*?\{(\}|.*?^\})", text, re.M | re.S))
        for symbol, kernel in entry_points(text):
            for kind, (call, instruction) in MEETINGS.items():
                counts[symbol, kind] = (
                    count_through_calls(in_rust, kernel, call),
                    count_through_calls(in_ptx, symbol, instruction),
                )
    return counts


def test_ptxas_accepts_every_kernel(crate, build_ptx, ptxas, tmp_path):
    tree = shutil.copytree(crate, tmp_path / "crate")
    ptx = build_ptx(tree)
    exported = [symbol for path in tree.glob("*.rs") for symbol, _ in entry_points(path.read_text())]
    assert len(exported) > 36
    assert sorted(re.findall(r"\.entry (\w+)", ptx)) == sorted(exported)
    ptxas("-arch=sm_90", "-O1", tree / "kernels.ptx", "-o", tree / "kernels.cubin")


def test_no_barrier_or_vote_is_duplicated(crate, build_ptx, tmp_path):
    tree = shutil.copytree(crate, tmp_path / "crate")
    counts = meetings_by_kernel(tree, build_ptx(tree, NO_UNROLLING))
    assert sum(in_ptx for _, in_ptx in counts.values()) > 30
    assert {key: pair for key, pair in counts.items() if pair[1] > pair[0]} == {}


@pytest.mark.parametrize(
    "safeguard", ["-Z mir-enable-passes=-JumpThreading", "-C llvm-args=-force-attribute=convergent"]
)
def test_each_safeguard_prevents_a_duplicate(migrated, build_ptx, safeguard):
    tree = migrated({"tempting.cu": TEMPTING})

    def barriers():
        counts = meetings_by_kernel(tree, build_ptx(tree))
        return next(pair for (_, kind), pair in counts.items() if kind == "barriers")

    assert barriers() == (2, 2)
    script = tree / "decuda/rust/build-ptx"
    script.write_text(script.read_text().replace(safeguard, ""))
    assert barriers()[1] > 2


def test_no_warnings_on_the_cpu(crate, rustc, tmp_path):
    for edition in ("2021", "2024"):
        flags = (f"--edition={edition}", "--crate-type=lib", "--emit=metadata", "-Dwarnings")
        rustc(*flags, crate / "lib.rs", "--out-dir", tmp_path)
