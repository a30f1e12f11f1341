import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from decuda.cli import main
from tests.support.commands import REPOSITORY, run

OUR_PATH = {"PYTHONPATH": REPOSITORY}
ARGUMENTS = ["generate", "-thip", "-i", "app.cu", "-o", "out", "--depfile=out/app.d", "--stamp=out/stamp"]


@pytest.fixture(autouse=True)
def sources(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("app.cu").write_text('#include "errors.cuh"\n#include "plain.h"\n')
    Path("errors.cuh").write_text("cudaError_t first;\n")
    Path("plain.h").write_text("int plain;\n")


def outputs(read=Path.read_bytes):
    return {path: read(path) for path in Path("out").rglob("*") if path.is_file()}


def test_success_is_silent_and_a_second_run_touches_only_the_stamp(capsys):
    assert main(ARGUMENTS) == 0
    assert capsys.readouterr() == ("", "")
    for path in outputs():
        os.utime(path, (1, 1))
    assert main(ARGUMENTS) == 0
    assert [path.name for path, stat in outputs(Path.stat).items() if stat.st_mtime != 1] == ["stamp"]


def test_only_headers_that_change_are_copied():
    main(ARGUMENTS)
    assert [path.name.partition("-")[2] for path in Path("out").glob("*/*")] == ["errors.cuh"]


def test_a_changed_header_changes_the_source():
    main(ARGUMENTS)
    before = Path("out/app.hip.cpp").read_text()
    Path("errors.cuh").write_text("cudaError_t second;\n")
    main(ARGUMENTS)
    assert Path("out/app.hip.cpp").read_text() != before


@pytest.mark.parametrize("source", [b"void f() {", b"\0"])
def test_a_failure_removes_the_last_result(source, capsys):
    main(ARGUMENTS)
    Path("app.cu").write_bytes(source)
    assert main(ARGUMENTS) == 1
    assert capsys.readouterr().err.startswith("app.cu:")
    assert not Path("out/app.hip.cpp").exists() and not Path("out/stamp").exists()


@pytest.mark.parametrize("renames", range(2))
def test_a_run_killed_between_two_writes_is_mended_by_the_next(renames):
    main(ARGUMENTS)
    clean = outputs()
    Path("errors.cuh").write_text("cudaError_t second;\n")
    killer = f"""if True:
        import os, sys
        from decuda.cli import main
        allowed = [os.rename] * {renames}
        os.rename = lambda *paths: allowed.pop()(*paths) if allowed else os._exit(9)
        main(sys.argv[1:])
    """
    assert run(sys.executable, "-c", killer, *ARGUMENTS, environment=OUR_PATH, check=False).returncode == 9
    assert outputs() != clean
    Path("errors.cuh").write_text("cudaError_t first;\n")
    main(ARGUMENTS)
    assert outputs() == clean


def test_runs_for_one_source_may_meet(decuda_program):
    main(ARGUMENTS)
    clean = outputs()
    shutil.rmtree("out")
    runs = [subprocess.Popen([decuda_program.path, *ARGUMENTS]) for _ in range(6)]
    assert [process.wait() for process in runs] == [0] * 6
    assert outputs() == clean


def test_an_unwritable_folder_is_named(capsys):
    Path("out").touch()
    assert main(ARGUMENTS) == 1
    error = capsys.readouterr().err
    assert error.startswith("out/") and "Not a directory [decuda-output]" in error


@pytest.mark.parametrize(
    ("extra", "complaint"),
    [
        (["other.cu"], "unexpected argument 'other.cu'"),
        (["--rustc=rustc"], "go together"),
        (["@absent"], "absent"),
    ],
)
def test_usage_errors(extra, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*ARGUMENTS, *extra])
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(("target", "status"), [("hip", 0), ("opencl", 1), ("rust", 1)])
def test_flags_that_only_the_host_would_follow_are_refused(target, status, capsys):
    assert main([*ARGUMENTS, "-t", target, "--", "-O2", "-funsigned-char"]) == status
    assert ("kernels cannot follow" in capsys.readouterr().err) == bool(status)
