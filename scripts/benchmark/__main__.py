"""Prints each figure as a ratio of two measurements from this run, beside the ratio that it should reach."""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from decuda.resources import INCLUDE_DIRECTORY
from scripts.benchmark.inputs import LINES_PER_KERNEL, write_source, write_tree

Command = list[str | Path]
DECUDA: Command = [sys.executable, "-m", "decuda"]
MEMORY_GOAL_MB = {"hip": 300, "sycl": 300, "opencl": 1000, "rust": 1000}


class Cost(NamedTuple):
    seconds: float
    peak_mb: float  # of the largest process


def measure(command: Command, runs: int = 1, before: Callable[[], object] = lambda: None) -> Cost:
    """The best of several runs, which is the one that other work disturbed least."""
    costs = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1024))
        if status:
            sys.exit(f"failed: {' '.join(map(str, command))}")
    return min(costs)


def run_decuda(command: str, target: str, source: Path, output: Path, runs: int = 1) -> Cost:
    words: Command = [*DECUDA, command, "-t", target, "-i", source, "-o", output]
    return measure(words, runs, before=lambda: shutil.rmtree(output, ignore_errors=True))


def show(what: str, ours: Cost, theirs: Cost, goal: str) -> None:
    ratio = ours.seconds / theirs.seconds
    print(f"{what:52}{ours.seconds:8.3f} s /{theirs.seconds:8.3f} s ={ratio:7.3f}  ({goal})", flush=True)


def find(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on PATH")


def against_hipify(scratch: Path) -> None:
    hipify: Command = ["perl", find("hipify-perl"), "-quiet-warnings"]
    source = write_source(scratch / "small.cu", 100 // LINES_PER_KERNEL)
    ours = run_decuda("generate", "hip", source, scratch / "out", runs=20)
    show("generate -t hip, 100 lines / hipify-perl", ours, measure([*hipify, source], 20), "goal 0.8")
    files = write_tree(scratch / "tree", files=100, kernels=5)
    ours = run_decuda("migrate", "hip", scratch / "tree", scratch / "out", runs=5)
    show("migrate -t hip, 1 MB / hipify-perl", ours, measure([*hipify, *files], 2), "goal 0.1")


def against_compilers(scratch: Path) -> None:
    source = write_source(scratch / "small.cu", 100 // LINES_PER_KERNEL, ("vector", "iostream"))
    for target, tag, compiler, goal in (
        ("sycl", "sycl", [find("icpx"), "-fsycl"], "goal 0.02"),
        ("opencl", "cl", [find("g++")], "goal 1"),
        ("rust", "rs", [find("g++")], "goal 1"),
    ):
        output = scratch / "out"
        ours = run_decuda("generate", target, source, output, runs=5)
        flags: Command = [
            "-O2",
            "-I",
            INCLUDE_DIRECTORY,
            "-c",
            output / f"small.{tag}.cpp",
            "-o",
            output / "o",
        ]
        theirs = measure([*compiler, *flags], runs=2)
        show(f"generate -t {target} / {Path(compiler[0]).name} -O2 -c", ours, theirs, goal)


def at_ten_times_the_size(scratch: Path) -> None:
    def compare(
        what: str, command: str, target: str, write: Callable[[Path, int], object], size: int
    ) -> None:
        costs = []
        for amount in (size, size // 10):
            source = scratch / f"{command}{amount}.cu"
            if not source.exists():
                write(source, amount)
            costs.append(run_decuda(command, target, source, scratch / "out"))
        goal = f"goal 10; peak {costs[0].peak_mb:.0f} of {MEMORY_GOAL_MB[target]} MB"
        show(f"{command} -t {target}, {what} / a tenth", costs[0], costs[1], goal)

    for target in MEMORY_GOAL_MB:
        compare("100,000 lines", "generate", target, write_source, 100_000 // LINES_PER_KERNEL)
        # At the pace of libclang, 10,000 files would take an hour.
        files = 10_000 if target in ("hip", "sycl") else 200
        compare(f"{files:,} files", "migrate", target, lambda folder, n: write_tree(folder, n, 1), files)


def main() -> None:
    parts = {"hipify": against_hipify, "compilers": against_compilers, "scale": at_ten_times_the_size}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    compileall.compile_dir(Path(INCLUDE_DIRECTORY).parent, quiet=1)  # as an installer does
    for name in parser.parse_args().only or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))


main()
