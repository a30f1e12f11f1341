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
from functools import partial
from pathlib import Path
from typing import NamedTuple

from decuda.resources import INCLUDE_DIRECTORY, build_system_directory
from scripts.benchmark.inputs import LINES_PER_KERNEL, write_small_files, write_source, write_tree

Command = list[str | Path]
DECUDA: Command = [sys.executable, "-m", "decuda"]
MEMORY_GOAL_MB = {"hip": 300, "sycl": 300, "opencl": 1000, "rust": 1000}
_PROJECT = """cmake_minimum_required(VERSION 3.21)
project(edited CXX)
find_package(decuda REQUIRED)
add_library(edited STATIC)
decuda_add_translated_sources(edited BACKEND ${BACKEND} SOURCES edited.cu)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes
    peak_mb: float  # of the largest process


def measure(command: Command, runs: int = 1, before: Callable[[], object] = lambda: None) -> Cost:
    """The least of each figure over several runs, where other work disturbed it least."""
    costs = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        costs.append(Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
        if status:
            sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(*map(min, zip(*costs, strict=True)))


def run_decuda(command: str, targets: str, source: Path, output: Path, runs: int = 1) -> Cost:
    words: Command = [
        *DECUDA,
        command,
        *(f"-t{piece}" for piece in targets.split()),
        "-i",
        source,
        "-o",
        output,
    ]
    return measure(words, runs, before=lambda: shutil.rmtree(output, ignore_errors=True))


def show(what: str, ours: float, theirs: float, goal: str) -> None:
    print(f"{what:52}{ours:9.3f} s /{theirs:8.3f} s ={ours / theirs:7.3f}  ({goal})", flush=True)


def find(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on PATH")


def against_hipify(scratch: Path) -> None:
    hipify: Command = ["perl", find("hipify-perl"), "-quiet-warnings"]
    source = write_source(scratch / "small.cu", 100 // LINES_PER_KERNEL)
    ours = run_decuda("generate", "hip", source, scratch / "out", runs=20)
    show(
        "generate -t hip, 100 lines / hipify-perl",
        ours.seconds,
        measure([*hipify, source], 20).seconds,
        "goal 0.8",
    )
    files = write_tree(scratch / "tree", files=100, kernels=5)
    ours = run_decuda("migrate", "hip", scratch / "tree", scratch / "out", runs=5)
    show(
        "migrate -t hip, 1 MB / hipify-perl", ours.seconds, measure([*hipify, *files], 2).seconds, "goal 0.1"
    )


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
        show(f"generate -t {target} / {Path(compiler[0]).name} -O2 -c", ours.seconds, theirs.seconds, goal)


def against_nvcc(scratch: Path) -> None:
    """Processor time of all that a build does after one kernel is edited."""
    for headers in ("cstdio",), ("vector", "iostream"):
        source = write_source(scratch / "edited.cu", 100 // LINES_PER_KERNEL, headers)
        theirs = measure([find("nvcc"), "-O3", "-c", source, "-o", scratch / "edited.o"], runs=5)
        (scratch / "CMakeLists.txt").write_text(_PROJECT)
        for target in ("opencl", "rust"):
            build = scratch / target
            settings = f"-DBACKEND={target}", f"-Ddecuda_DIR={build_system_directory('cmake')}"
            measure([find("cmake"), "-GNinja", "-DCMAKE_BUILD_TYPE=Release", *settings, scratch, "-B", build])
            ours = measure(["cmake", "--build", build], runs=6, before=partial(edit_kernel, source))
            what = f"rebuild for {target}, <{headers[-1]}> / nvcc -O3 -c"
            show(what, ours.cpu_seconds, theirs.cpu_seconds, "goal 1.25")


def edit_kernel(source: Path) -> None:
    source.write_text(source.read_text().replace("(1.0f + ", "(1.0f + 1 + ", 1))


def show_growth(
    scratch: Path, what: str, targets: str, write: Callable[[Path, int], object], size: int
) -> None:
    """`write` makes a source or a tree of some size."""
    costs = []
    for amount in (size // 10, size):
        source = Path(tempfile.mkdtemp(dir=scratch), "input.cu")
        write(source, amount)
        costs.append(
            run_decuda("migrate" if source.is_dir() else "generate", targets, source, scratch / "out")
        )
    tenth, whole = costs
    goal = MEMORY_GOAL_MB[targets.split()[0]]
    show(f"{targets}, {what} / a tenth", whole.seconds, tenth.seconds, "goal 10")
    memory = f"peak {whole.peak_mb:.0f} MB, against {tenth.peak_mb:.0f}; goal {goal}"
    show("    in processor time", whole.cpu_seconds, tenth.cpu_seconds, memory)


def on_a_long_file(scratch: Path) -> None:
    for target in MEMORY_GOAL_MB:
        show_growth(scratch, "100,000 lines", target, write_source, 100_000 // LINES_PER_KERNEL)


def on_many_files(scratch: Path) -> None:
    for target in ("hip", "sycl"):
        show_growth(scratch, "10,000 files", target, partial(write_tree, kernels=1), 10_000)


def on_many_lowered_files(scratch: Path) -> None:
    show_growth(scratch, "10,000 small files", "opencl rust", write_small_files, 10_000)


def main() -> None:
    parts = {
        "hipify": against_hipify,
        "compilers": against_compilers,
        "nvcc": against_nvcc,
        "long-file": on_a_long_file,
        "many-files": on_many_files,
        "many-lowered-files": on_many_lowered_files,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    compileall.compile_dir(Path(INCLUDE_DIRECTORY).parent, quiet=1)  # as an installer does
    for name in parser.parse_args().only or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))


main()
