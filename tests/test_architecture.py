"""Imports run one way, and the slow libraries stay behind their boundaries."""

import ast
import sys
from pathlib import Path

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import REPOSITORY, run

# A module may import from any lower level, and from its own package.
LEVELS = [
    {"__init__", "__main__"},
    {"cli"},
    {"nvcc", "device_link"},
    {"toolkit", "migrate", "generate", "inspection"},
    {"translate", "output"},
    {"targets", "dialect", "report"},
    {"rewrite", "lower", "passes", "emit"},
    {"analysis"},
    {"scan", "ir"},
    {"api", "compilers"},
    {"diagnostics", "layout", "resources", "compiler_flags"},
    {"options", "source"},
]
LEVEL_OF = {name: level for level, names in enumerate(LEVELS) for name in names}
TARGETS = {"hip", "sycl", "opencl", "rust"}
MODULES = sorted((REPOSITORY / "decuda").rglob("*.py"))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def parts_of(path):
    return path.relative_to(REPOSITORY / "decuda").with_suffix("").parts


def test_imports_run_one_way():
    wrong = []
    for path in MODULES:
        stage, *inside = parts_of(path)
        for package, *imported in imports_of(path):
            if package != "decuda" or imported == ["__version__"]:
                continue
            if imported[0] == stage:
                is_allowed = not (inside and inside[0] in TARGETS and imported[1] in TARGETS - {inside[0]})
            else:
                is_lower = LEVEL_OF[imported[0]] > LEVEL_OF[stage]
                is_allowed = is_lower and not (stage == "rewrite" and imported[0] in ("ir", "analysis"))
            wrong += [] if is_allowed else [f"{path.name} in {stage} imports {'.'.join(imported)}"]
    assert wrong == []


@pytest.mark.parametrize(("library", "home"), [("clang", ("lower",)), ("tree_sitter", ("scan", "outline"))])
def test_a_parser_stays_behind_its_boundary(library, home):
    users = {
        parts_of(path)[: len(home)]
        for path in MODULES
        if any(each[0] == library for each in imports_of(path))
    }
    assert users == {home}


def test_a_build_step_for_hip_loads_no_slow_library(tmp_path):
    (tmp_path / "a.cu").write_text("__global__ void k(int* a) { *a = 1; }\nvoid f() { k<<<1, 1>>>(0); }\n")
    arguments = "generate", "-t", "hip", "-i", tmp_path / "a.cu", "-o", tmp_path / "out"
    log = run(sys.executable, "-X", "importtime", "-m", "decuda", *arguments, cwd=REPOSITORY).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "decuda.translate" in loaded
    assert loaded.isdisjoint({"clang", "jinja2", "filelock", "decuda.ir"})


def test_the_files_that_a_migrated_tree_holds_stay_within_120_columns():
    files = (path for path in Path(INCLUDE_DIRECTORY).rglob("*") if path.is_file())
    assert [path.name for path in files if max(map(len, path.read_text().split("\n"))) > 120] == []
