"""Builds many random kernels as one program for a target, and compares what it prints with the oracle."""

import functools
import shutil
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from decuda.diagnostics import Severity
from decuda.output.rust_object import RustCompiler, object_path
from decuda.resources import INCLUDE_DIRECTORY
from decuda.source import InputError
from tests.oracle.cases import Judged
from tests.oracle.draft import OUT_WORDS, WORK_WORDS
from tests.support import toolchains
from tests.support.commands import run
from tests.support.translating import translated, write_tree

DRIVER = Path(__file__).with_name("driver.cuh").read_text()
# Those that CMake gives a release build.
_SYCL_FLAGS = (
    "-O3",
    "-fp-model=precise",
    "-fno-math-errno",
    "-fno-strict-aliasing",
    "-fno-sycl-id-queries-fit-in-int",
)


class Platform(NamedTuple):
    target: str
    runtime: Callable[[], toolchains.Runtime]
    exempt: str = ""  # a family of kernels that the runtime itself gets wrong


def _oclgrind():
    # It cannot run all that its own optimiser produces.
    return toolchains.oclgrind()._replace(environment={"OCLGRIND_BUILD_OPTIONS": "-cl-opt-disable"})


PLATFORMS = {
    "sycl": Platform("sycl", toolchains.intel_opencl),
    "pocl": Platform("opencl", toolchains.pocl),
    "intel": Platform("opencl", toolchains.intel_opencl),
    "rust": Platform("rust", lambda: toolchains.HOST),
    "rust-avx2": Platform("rust", lambda: toolchains.Runtime({"DECUDA_RUST_VECTORS": "avx2"})),
    "rust-fibers": Platform("rust", lambda: toolchains.Runtime({"DECUDA_RUST_VECTORS": "none"})),
    # It reports a missing wait even where the result comes out right, but does not saturate conversions.
    "oclgrind": Platform("opencl", _oclgrind, exempt="cast"),
    # Whichever is on PATH, NVIDIA's or a toolkit's, on whatever device its programs choose.
    "nvcc": Platform("nvcc", lambda: toolchains.HOST),
}


class Mismatch(NamedTuple):
    judged: Judged
    reason: str

    def __str__(self):
        return f"seed {self.judged.case.seed} ({self.judged.case.family}): {self.reason}"


def _launch(case):
    grid, block, shared_bytes = case.launch
    arguments = ", ".join(map(str, case.arguments))
    settings = ", ".join(map(str, case.settings))
    launch = f"k{case.seed}<<<{grid[0]}, dim3{block}, {shared_bytes}>>>(out, work, input, {arguments});"
    return f"prepare({{{settings}}}); {launch}"


def batch_source(batch):
    """The program runs its kernels in order, from the one that its argument numbers."""
    kernels = "".join(judged.case.text for judged in batch)
    runs = "".join(
        f"    case {number}: {_launch(judged.case)} print_changes();\n" for number, judged in enumerate(batch)
    )
    main = f"int main(int, char** words) {{\n  switch (std::atoi(words[1])) {{\n{runs}  }}\n}}\n"
    return f"{kernels}{DRIVER}\n{main}"


def standalone_source(mismatch):
    """One kernel as a CUDA program that checks itself."""
    case, changes = mismatch.judged
    numbers = [number for pair in changes.items() for number in pair] + [OUT_WORDS + WORK_WORDS]
    table = textwrap.indent(textwrap.fill(", ".join(map(str, numbers)), 108), "  ")
    main = f"int main() {{\n  {_launch(case)}\n  return compare(expected);\n}}\n"
    heading = textwrap.indent(str(mismatch), "// ", lambda line: True)
    return f"{heading}\n{case.text}\n{DRIVER}\nconst unsigned expected[] = {{\n{table}}};\n\n{main}"


class Builder:
    """Translates in this process, and builds in `folder`."""

    def __init__(self, target, folder):
        self.target, self.folder = target, folder
        self._folders = []

    def build(self, batch):
        """Gives programs, each with its kernels, and a mismatch for each kernel that does not build."""
        if not batch:
            return [], []
        folder = self.folder / f"{self.target}{len(self._folders)}"
        self._folders.append(folder)
        if self.target == "nvcc":
            write_tree(folder, {"main.cu": batch_source(batch)})
            done = run("nvcc", "-std=c++17", "-w", "-arch=native", "main.cu", cwd=folder, check=False)
            return self._outcome(batch, folder, done.returncode and done.stderr[:2000])
        result = translated(folder, batch_source(batch), target=self.target, vectorises=True)
        errors = [entry for entry in result.diagnostics if entry.severity is Severity.ERROR]
        if refused := _refused(batch, errors):
            seeds = {mismatch.judged.case.seed for mismatch in refused}
            programs, failures = self.build([judged for judged in batch if judged.case.seed not in seeds])
            return programs, refused + failures
        complaint = (
            errors[0].message if errors else self._compile(write_tree(folder, result.files), result.files)
        )
        return self._outcome(batch, folder, complaint)

    def _outcome(self, batch, folder, complaint):
        if not complaint:
            return [(folder / "a.out", batch)], []
        if len(batch) == 1:
            return [], [Mismatch(batch[0], f"does not build: {complaint}")]
        first, second = self.build(batch[: len(batch) // 2]), self.build(batch[len(batch) // 2 :])
        return first[0] + second[0], first[1] + second[1]

    def remove_programs(self):
        while self._folders:
            shutil.rmtree(self._folders.pop())

    def _compile(self, folder, files):
        """Gives the compiler's complaint, if it has one. Only device code is worth optimising."""
        flags = ("-std=c++17", "-w", "-I", INCLUDE_DIRECTORY, next(iter(files)), "-pthread")
        if self.target == "sycl":
            done = toolchains.icpx()(*_SYCL_FLAGS, "-Xarch_host", "-O0", *flags, cwd=folder, check=False)
        elif self.target == "opencl":
            done = toolchains.cxx()(*flags, "-lOpenCL", cwd=folder, check=False)
        else:
            kernels = str(folder / "main.rs")
            try:
                RustCompiler(str(toolchains.rustc().path), str(self._rust_runtime[0])).compile(
                    kernels, str(folder)
                )
            except InputError as error:
                return str(error)
            done = toolchains.cxx()(
                *flags, object_path(kernels), self._rust_runtime[1], cwd=folder, check=False
            )
        return done.returncode and done.stderr[:2000]

    @functools.cached_property
    def _rust_runtime(self):
        flags = (
            "--edition=2021",
            "-O",
            "-Cpanic=abort",
            "--crate-name=decuda",
            "--crate-type=rlib,staticlib",
        )
        toolchains.rustc()(*flags, Path(INCLUDE_DIRECTORY, "decuda/rust/lib.rs"), "--out-dir", self.folder)
        return self.folder / "libdecuda.rlib", self.folder / "libdecuda.a"


def _refused(batch, errors):
    refused, first = [], 1
    for judged in batch:
        end = first + judged.case.text.count("\n")
        if own := [error for error in errors if first <= error.line < end]:
            refused.append(Mismatch(judged, f"refused: {own[0].message} [{own[0].id}]"))
        first = end
    return refused


def mismatches(built, platform):
    """Runs what `Builder.build` gave. After a kernel that ends its program, it goes on with the next."""
    programs, failures = built
    runtime, found = PLATFORMS[platform].runtime(), list(failures)
    for program, batch in programs:
        position = 0
        while position < len(batch):
            done = runtime(
                program, position, check=False, timeout=None, environment={"DECUDA_OPENCL_CACHE": ""}
            )
            lines = [line for line in done.stdout.splitlines() if line.startswith("changes")]
            *complaints, last_words = done.stderr.split("end of kernel\n")
            for judged, line, complaint in zip(batch[position:], lines, complaints, strict=False):
                if reason := complaint.strip()[:500] or _difference(judged, line):
                    found.append(Mismatch(judged, reason))
            position += len(lines)
            if position < len(batch):
                found.append(
                    Mismatch(batch[position], f"exit {done.returncode}: {last_words[-500:].strip()}")
                )
                position += 1
    return [mismatch for mismatch in found if mismatch.judged.case.family != PLATFORMS[platform].exempt]


def _difference(judged, line):
    numbers = list(map(int, line.split()[1:]))
    changes = set(zip(numbers[::2], numbers[1::2], strict=True))
    wrong = {index for index, _ in changes ^ judged.changes.items()}
    return f"{len(wrong)} words differ, the first at {min(wrong)}" if wrong else ""
