"""A host file compiles only with the macros that its lowered kernels saw."""

import pytest

from tests.support.translating import decuda, translated, write_tree

SOURCE = """
#include "guarded.h"
#include "chosen.h"
#include "default.h"
#ifndef TILE
#define TILE 16
#endif
#ifdef WIDE
typedef double real;
#else
typedef float real;
#endif
constexpr int rows = ROWS;
__global__ void k(real* out) {
#if CHECKED
    if (!out) return;
#endif
#ifdef SCALE
    *out = SCALE(TILE * rows + STEP);
#endif
#ifdef NEGATED
    *out = -*out;
#endif
}
int host() {
#ifdef VERBOSE
    const int level = 2;
    return level;
#endif
    return ROWS;
}
"""
# Only the first starts with an include guard.
HEADERS = {
    "guarded.h": "#pragma once\n#if !defined(GUARDED_H)\n#define GUARDED_H\ntypedef int word;\n#endif\n",
    "chosen.h": "#ifdef MIRRORED\n#define NEGATED\n#endif\n",
    "default.h": "#ifndef STEP\n#define STEP 1\n#endif\n",
}


@pytest.fixture(scope="module")
def host_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pinned")
    result = translated(folder, SOURCE, HEADERS, target="rust", definitions=("ROWS=4", "SCALE(x)=2 * (x)"))
    return write_tree(folder, result.files | {"decuda/rust/runtime.hpp": ""}) / "main.rs.cpp"


@pytest.mark.parametrize("flag", ["-DTILE=32", "-DWIDE", "-DCHECKED", "-DROWS=5", "-DMIRRORED", "-DSTEP=2"])
def test_a_macro_that_would_change_the_kernels_is_refused(host_file, cxx, flag):
    assert "[decuda-changed-flags]" in cxx("-E", "-I", host_file.parent, host_file, flag, check=False).stderr


@pytest.mark.parametrize("flag", ["-DVERBOSE", "-DROWS=4", "-DSCALE(x)=2 * (x)", "-DGUARDED_H"])
def test_any_other_is_accepted_and_decudas_own_are_supplied(host_file, cxx, flag):
    assert "return 4;" in cxx("-E", "-I", host_file.parent, host_file, flag).stdout


def test_a_header_that_is_translated_alone_can_be_included_twice(tmp_path, cxx):
    write_tree(tmp_path, {"in/a.cuh": "#ifndef A\n#define A\n__device__ int f() { return 1; }\n#endif\n"})
    assert decuda("migrate", "-t", "rust", "-i", tmp_path / "in", "-o", tmp_path).status == 0
    write_tree(tmp_path / "rust", {"main.cpp": '#include "a.rs.hpp"\n' * 2, "decuda/rust/runtime.hpp": ""})
    assert cxx("-E", "-I.", "main.cpp", cwd=tmp_path / "rust").stdout.count("int f()") == 1


@pytest.mark.parametrize(
    ("flags", "is_refused"),
    [("", False), ("-O2", False), ("-fopenmp", True), ("-DREAL=double", True), ("-DSCALE=0.5f", True)],
)
def test_the_compilers_own_macros_and_any_kind_of_value(tmp_path, cxx, flags, is_refused):
    source = "#ifdef _OPENMP\nconst int n = 8;\n#else\nconst int n = 4;\n#endif\n"
    source += "__global__ void k(REAL* out) { *out = n * SCALE; }\n"
    write_tree(tmp_path, {"k.cu": source})
    assert (
        decuda(
            "migrate", "-trust", "-i", tmp_path / "k.cu", "-o", tmp_path, "-DREAL=float", "-DSCALE=2.f"
        ).status
        == 0
    )
    done = cxx("-fsyntax-only", "-I.", "k.rs.cpp", *flags.split(), cwd=tmp_path / "rust", check=False)
    assert (done.returncode != 0, "[decuda-changed-flags]" in done.stderr) == (is_refused, is_refused)
