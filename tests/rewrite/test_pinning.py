"""A host file compiles only with the macros that its lowered kernels saw."""

import pytest

from tests.support.translating import translated, write_tree

SOURCE = """
#include "guarded.h"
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
    *out = TILE * rows;
}
int host() {
#ifdef VERBOSE
    const int level = 2;
    return level;
#endif
    return ROWS;
}
"""


@pytest.fixture(scope="module")
def host_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pinned")
    headers = {"guarded.h": "#ifndef GUARDED_H\n#define GUARDED_H\ntypedef int word;\n#endif\n"}
    result = translated(folder, SOURCE, headers, target="rust", definitions=("ROWS=4",))
    return write_tree(folder, result.files | {"decuda/rust/runtime.hpp": ""}) / "main.rs.cpp"


@pytest.mark.parametrize("flag", ["-DTILE=32", "-DWIDE", "-DCHECKED", "-DROWS=5"])
def test_a_macro_that_would_change_the_kernels_is_refused(host_file, cxx, flag):
    assert "[decuda-changed-flags]" in cxx("-E", "-I", host_file.parent, host_file, flag, check=False).stderr


@pytest.mark.parametrize("flag", ["-DVERBOSE", "-DROWS=4", "-O2"])
def test_any_other_is_accepted_and_decudas_own_are_supplied(host_file, cxx, flag):
    assert "return 4;" in cxx("-E", "-I", host_file.parent, host_file, flag).stdout
