"""decuda replaces only what it wrote itself. With any other file in the way, it writes nothing at all."""

import os
from pathlib import Path

import pytest

from decuda import OutputError, migrate_tree
from decuda.migrate import tree
from tests.support.translating import decuda, write_tree

SOURCE = '#include "include/util.h"\n__global__ void k(int* p) { *p = 1; }\n'
MIGRATE = "migrate", "-thip", "-i", "src", "-o", "out"
GENERATE = "generate", "-thip", "-i", "src/a.cu", "-o", "out/hip", "--depfile=out/a.d", "--stamp=out/stamp"
REPORTS = "--html", "page.html", "--sarif", "scan.sarif"


@pytest.fixture(autouse=True)
def sources(tmp_path, monkeypatch):
    monkeypatch.chdir(
        write_tree(tmp_path, {"src/a.cu": SOURCE, "src/include/util.h": "cudaError_t first;\n"})
    )


def append(path, text="// mine\n"):
    with open(path, "a") as stream:
        stream.write(text)


def refused(*arguments):
    """The files that a run names, having changed nothing."""

    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = files()
    done = decuda(*arguments)
    assert (done.status, files()) == (1, before)
    return sorted(line.partition(": error: ")[0] for line in done.stderr.splitlines())


@pytest.mark.parametrize("command", [(*MIGRATE, *REPORTS), GENERATE])
def test_its_own_files_are_replaced(command):
    for name in ("second", "third"):
        append("src/a.cu", f"cudaError_t {name};\n")
        assert decuda(*command).status == 0
        assert f"hipError_t {name}" in Path("out/hip/a.hip.cpp").read_text()


@pytest.mark.parametrize("command", [MIGRATE, GENERATE[:-1]])
def test_an_edited_output_stays_unless_forced(command):
    decuda(*command)
    append("out/hip/a.hip.cpp")
    append("src/include/util.h", "cudaError_t second;\n")
    assert refused(*command) == ["out/hip/a.hip.cpp"]
    assert decuda(*command, "--force").status == 0
    assert "mine" not in Path("out/hip/a.hip.cpp").read_text()
    append("src/a.cu")
    assert decuda(*command).status == 0


def test_every_foreign_file_is_listed():
    mine = ["hip/decuda/hip/warp.hpp", "hip/include/util.h", "opencl/a.cl", "rust/Cargo.toml", "rust/lib.rs"]
    write_tree(Path(), dict.fromkeys(mine, "mine"))
    assert refused("migrate", "-i", "src", "-o", ".") == [f"./{name}" for name in mine]
    with pytest.raises(OutputError, match=r"Cargo\.toml: decuda has no record"):
        migrate_tree("src", ".", ["rust"])


@pytest.mark.parametrize("flags", [(), ("--force",)])
def test_an_input_is_never_written(flags):
    os.makedirs("out/hip")
    os.symlink("../../src/include", "out/hip/include")
    assert refused(*MIGRATE, *flags) == ["out/hip/include/util.h"]
    write_tree(Path(), {"src/unreached.h": "", "names.txt": "# none\n"})
    reports = (
        "--html",
        "src/unreached.h",
        "--sarif",
        "names.txt",
        "--api-map",
        "names.txt",
        "--filter",
        "a.cu",
    )
    assert refused(*MIGRATE, "--dry-run", *reports, *flags) == ["names.txt", "src/unreached.h"]
    assert refused(*GENERATE, "--stamp=src/a.cu", *flags) == ["src/a.cu"]


def test_a_link_is_the_users_even_if_it_leads_nowhere():
    os.makedirs("out/hip")
    os.symlink("nowhere", "out/hip/a.hip.cpp")
    assert refused(*MIGRATE) == ["out/hip/a.hip.cpp"]


def test_two_outputs_for_one_file():
    os.makedirs("out/sycl/include")
    os.makedirs("out/hip")
    os.symlink("../sycl/include", "out/hip/include")
    assert refused(*MIGRATE, "-tsycl", "--force") == ["out/sycl/include/util.h"]
    assert refused(*MIGRATE, "--html=report", "--sarif=report") == ["report"]


@pytest.mark.parametrize("flags", [(), ("--dry-run",)])
def test_reports_are_protected_too(flags):
    decuda(*MIGRATE, *REPORTS, *flags)
    append("page.html")
    Path("scan.sarif").write_text("{}")
    assert refused(*MIGRATE, *REPORTS, *flags) == ["page.html", "scan.sarif"]
    assert decuda(*MIGRATE, *REPORTS, *flags, "--force").status == 0


def test_a_failed_build_step_removes_only_its_own_result():
    write_tree(Path(), {"out/hip/a.hip.cpp": "mine", "out/stamp": "mine", "src/a.cu": "\0"})
    assert refused(*GENERATE) == ["src/a.cu"]


def test_a_run_for_part_of_the_tree_forgets_no_other_file():
    write_tree(Path(), {"src/b\nü.cu": SOURCE})
    decuda(*MIGRATE)
    decuda(*MIGRATE, "--filter", "a.cu")
    append("src/b\nü.cu")
    os.rename("out", "moved")
    assert decuda(*MIGRATE, "-o", "moved").status == 0


def test_an_interrupted_run_leaves_only_files_that_the_next_knows(monkeypatch):
    def write_then_stop(path, data, write=tree.write_if_changed):
        write(path, data)
        if path.endswith("a.hip.cpp"):
            raise KeyboardInterrupt

    decuda(*MIGRATE)
    for is_interrupted in (True, False):
        append("src/a.cu")
        append("src/include/util.h")
        with monkeypatch.context() as patch:
            if is_interrupted:
                patch.setattr(tree, "write_if_changed", write_then_stop)
            assert decuda(*MIGRATE).status == (130 if is_interrupted else 0)
