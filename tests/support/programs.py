"""Whole CUDA programs that check their own results, built through CMake.

A program is a folder of sources. It passes if it exits with 0 and prints PASS, or every line of its
expected-stdout.txt. Those in tests/conformance/programs serve every back end; one in tests/programs
may name fewer in a backends.txt.
"""

import pytest
from filelock import FileLock

from tests.support.cmake import CMakeBuild
from tests.support.commands import REPOSITORY
from tests.support.tiers import exhaustive

CONFORMANCE = sorted((REPOSITORY / "tests/conformance/programs").iterdir())
FURTHER = sorted(path.parent for path in (REPOSITORY / "tests/programs").glob("*/main.cu"))


def programs_for(backend):
    def serves(program):
        listing = program / "backends.txt"
        return not listing.exists() or backend in listing.read_text().split()

    return CONFORMANCE + [program for program in FURTHER if serves(program)]


def each_program(backend, where=lambda program: True, in_ci=lambda program: True):
    """Gives a test the parameter `program`."""
    programs = filter(where, programs_for(backend))
    cases = [
        (pytest.param if in_ci(program) else exhaustive)(program, id=program.name) for program in programs
    ]
    return pytest.mark.parametrize("program", cases)


def is_advanced(program):
    """The others add little on a target whose compiler is slow."""
    return not program.name.startswith(("t1-", "t2-"))


def expected_lines(program):
    expected = program / "expected-stdout.txt"
    return expected.read_text().splitlines() if expected.exists() else ["PASS"]


def check_output(program, output):
    assert set(expected_lines(program)) <= set(output.splitlines()), output


class BuiltPrograms(CMakeBuild):
    """One build tree that holds every program for one back end."""

    def create(self, backend, decuda, wanted):
        """Builds the programs in `wanted` side by side. Their own tests will report any failure."""
        lines = [
            "cmake_minimum_required(VERSION 3.21)",
            "project(programs CXX)",
            "find_package(decuda REQUIRED)",
        ]
        for program in programs_for(backend):
            sources = " ".join(f'"{source}"' for source in sorted(program.rglob("*.cu")))
            lines += [
                f"add_executable({program.name})",
                f'target_include_directories({program.name} PRIVATE "{program}")',
                f"decuda_add_translated_sources({program.name} BACKEND {backend} SOURCES {sources})",
            ]
        source = self.folder / "project"
        source.mkdir()
        (source / "CMakeLists.txt").write_text("\n".join(lines))
        # Only kernels are worth optimising.
        flags = {"hip": "-O3 -Xarch_host -O0", "sycl": "-O3 -Xarch_host -O0"}.get(backend, "-O0")
        self.configure(source, f"-DCMAKE_CXX_FLAGS_RELEASE={flags} -DNDEBUG", decuda=decuda)
        if names := [program.name for program in programs_for(backend) if program in wanted]:
            self.build("--target", *names, "--", "-k0", check=False, timeout=3000)

    def executable(self, program):
        executable = self.folder / program.name
        with FileLock(self.folder / "build.lock"):
            if not executable.exists():
                self.build("--target", program.name)
        return executable

    def generated(self, program, pattern):
        """The generated files whose names match, such as "*.cl"."""
        self.executable(program)
        return sorted((self.folder / "decuda" / program.name).rglob(pattern))

    def check(self, program, runtime, **options):
        """Runs the program, checks its output and returns the finished process."""
        done = runtime(self.executable(program), timeout=300, **options)
        check_output(program, done.stdout)
        return done
