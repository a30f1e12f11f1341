"""The generated API tables, and the rules that derive them."""

import pytest

from decuda.api.table import Kind, load_table
from decuda.options import Target
from scripts.api_tables import tables
from scripts.api_tables.declarations import declarations
from scripts.api_tables.libraries import Library
from scripts.api_tables.twins import Twins

LIBRARY = Library("runtime", (), (), r"cuda\w+", ((r"^cuda", "hip"),))


def test_tables_agree_with_the_support_headers(cxx):
    stale = [path.name for path, text in tables.render(tables.read()).items() if path.read_text() != text]
    assert not stale, "run: python -m scripts.api_tables refresh"


def test_no_name_has_two_rows():
    names = [entry.name for path in tables.DIRECTORY.iterdir() for entry in tables.parse(path.read_text())]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("name", ["min", "max", "half", "norm", "sqrtf", "texture", "cuda", "printf"])
def test_names_that_programs_use_for_themselves_have_no_row(name):
    assert name not in load_table()


def test_names_that_cuda_has_removed_are_known():
    row = load_table()["cudaThreadSynchronize"]
    assert (row.kind, row.spelling(Target.HIP)) == (Kind.FUNCTION, "hipDeviceSynchronize")


@pytest.mark.parametrize(
    ("cuda", "hip", "twin"),
    [
        ("void cudaX(float*, int);", "void hipX(void*, unsigned long);", "hipX"),
        ("void cudaX(int, int);", "void hipX(int, int, int = 0);", "hipX"),
        ("void cudaX(int, int);", "void hipX(int);", "-"),
        ("void cudaX(int*);", "void hipX(long*);", "-"),
        (
            "void cudaX(int, int);",
            "void hipX(int); namespace decuda { void hipX(int, int); }",
            "decuda::hipX",
        ),
        ("void cudaX_v2(int, int);\n#define cudaX cudaX_v2", "void hipX(int);", "-"),
        ("typedef struct S* cudaX;", "struct hipX; typedef hipX* hipX_t;", "hipX_t"),
        ("struct cudaX { int a, b, c; };", "struct hipX { int a, y, z; };", "-"),
    ],
)
def test_a_twin_must_accept_what_cuda_does(cuda, hip, twin, tmp_path):
    (tmp_path / "cuda.h").write_text(cuda + "\n")
    (tmp_path / "hip.h").write_text(hip + "\n")
    ours, theirs = (declarations([name], [f"-I{tmp_path}"]) for name in ("cuda.h", "hip.h"))
    assert Twins(theirs, tell=lambda _: None).cell("cudaX", ours["cudaX"], LIBRARY) == twin
