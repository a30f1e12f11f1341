"""Builds every self-checking program with the `nvcc` on PATH, NVIDIA's or a toolkit's, and runs it.

`python -m tests.on_gpu [NAME...]` is for a machine with a GPU, which the tests never have.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tests.runtime.test_semantics import TOPICS
from tests.support.commands import REPOSITORY, run
from tests.support.programs import CONFORMANCE, FURTHER, expected_lines

FLAGS = ("-std=c++17", "-O2", "-w", "--extended-lambda", "--expt-relaxed-constexpr")
# What a program needs beyond those, by a word in its source.
NEEDS = {
    "cublas": ("-lcublas", "-lcublasLt"),
    "cuInit": ("-lcuda",),
    "nvml": ("-lnvidia-ml",),
    "cudaStreamTailLaunch": ("-rdc=true",),
    **{name: (f"-l{name}",) for name in ("cufft", "curand", "cusolver", "cusparse")},
}


class Program(NamedTuple):
    name: str
    sources: list[Path]
    arguments: tuple[str, ...] = ()


def all_programs():
    tests = REPOSITORY / "tests"
    folders = [*FURTHER, *CONFORMANCE, *sorted(tests.glob("faults/*/*/")), tests / "runtime/stubs"]
    return [
        *(Program(path.stem, [path]) for path in sorted(tests.glob("libraries/programs/*.cu"))),
        *(
            Program(folder.name, sorted(folder.rglob("*.cu")))
            for folder in folders
            if any(folder.glob("*.cu"))
        ),
        Program("semantics", [tests / "runtime/semantics/main.cu"], (*TOPICS, "faults")),
    ]


def fault_of(program, flags, scratch):
    """Empty if the program passes."""
    text = "".join(source.read_text() for source in program.sources)
    needed = [flag for word, more in NEEDS.items() if word in text for flag in more]
    folder, executable = program.sources[0].parent, Path(scratch, program.name)
    built = run(
        "nvcc", *FLAGS, *flags, "-I", folder, *program.sources, *needed, "-o", executable, check=False
    )
    if built.returncode:
        return f"does not build:\n{built.stderr[:2000]}"
    try:
        done = run(executable, *program.arguments, check=False, timeout=60)
    except subprocess.TimeoutExpired:
        return "takes over a minute"
    if done.returncode == 0 and set(expected_lines(folder)) <= set(done.stdout.splitlines()):
        return ""
    return f"exit {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.on_gpu", description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="the programs; by default all")
    parser.add_argument("--arch", default="native", help="for nvcc's -arch")
    options = parser.parse_args()
    known = {program.name: program for program in all_programs()}
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no such program: {', '.join(unknown)}")
    programs = [known[name] for name in options.names or known]

    def report(program):
        fault = fault_of(program, [f"-arch={options.arch}"], scratch)
        print(f"{program.name}: {fault or 'passes'}", flush=True)
        return not fault

    with tempfile.TemporaryDirectory(prefix="decuda-") as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(report, programs))
    print(f"{passed} of {len(programs)} pass")
    return passed < len(programs)


if __name__ == "__main__":
    sys.exit(main())
