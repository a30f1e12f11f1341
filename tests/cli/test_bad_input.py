"""Bad input gets a message that names the file and the cause, and the other files are still translated."""

import codecs
import errno
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import filelock
import pytest

from decuda.migrate import migrate_tree, tree, worker
from decuda.options import Target
from tests.support.commands import REPOSITORY, run
from tests.support.translating import decuda, write_tree

GOOD = (
    "// kernel\n__global__ void k(int* out) {\n    out[threadIdx.x] = 1;\n}\nvoid f() { k<<<1, 2>>>(0); }\n"
)
COMMAND = [sys.executable, "-m", "decuda"]


def migrate(folder, *flags):
    return decuda("migrate", "-i", folder / "in", "-o", folder / "out", *(flags or ("-t", "hip")))


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (b"\x7fELF\0\0", 1, "bad.cu: error: a binary file"),
        (b"", 0, "bad.cu:1:1: note: the file is empty"),
        (b"int a;\n/* never", 0, "bad.cu:2:1: error: unterminated comment"),
        (b'\nauto s = "never;\n', 0, "bad.cu:2:10: error: unterminated string"),
        (b'auto s = R"(never";\n', 0, "bad.cu:1:11: error: unterminated raw string"),
        (b"void f() { k<<<1, 2>>(); }", 0, "bad.cu:1:13: error: unterminated kernel launch"),
        (b"__global__ void k() {\n  f(1;\n}", 0, "bad.cu:2:4: error: unbalanced '('"),
        (b"__global__ void k() {", 0, "bad.cu:1:21: error: unbalanced '{'"),
        (b"#ifdef A\n", 0, "bad.cu:1:1: error: #ifdef without #endif"),
        (
            b"int a = " + b"(" * 5000 + b")" * 5000,
            1,
            "bad.cu: error: brackets are nested deeper than the limit",
        ),
    ],
    ids=range(10),
)
def test_a_bad_file_is_named_and_spoils_no_other(tmp_path, content, status, message):
    write_tree(tmp_path / "in", {"bad.cu": content, "good.cu": GOOD})
    done = migrate(tmp_path, "-t", "all")
    assert (done.status, done.stderr.count(message)) == (status, 1)
    assert "decuda-internal" not in done.stderr
    assert len(list(tmp_path.glob("out/*/good.*.cpp"))) == len(Target)


@pytest.mark.parametrize(
    "source",
    [
        "#if 0\nit's prose (\n#endif\n",
        "#define BEGIN namespace a {\nBEGIN\n}\n",
        "#ifdef A\nvoid f() {\n#endif\n#ifndef A\nvoid g() {\n#endif\n}\n",
        "#define EACH(i) for (int i = 0; i < 2; ++i)\n__global__ void k(int* a) { EACH(i) a[i] = 0; }\n",
    ],
)
def test_valid_code_that_a_grammar_rejects_raises_no_alarm(tmp_path, source):
    write_tree(tmp_path / "in", {"a.cu": source})
    assert migrate(tmp_path).stderr == ""


def test_a_grammar_complaint_is_only_a_note(tmp_path):
    write_tree(tmp_path / "in", {"a.cu": "__global__ void k(int* a) {\n    a[0] = = 1;\n}\n"})
    done = migrate(tmp_path, "-t", "hip", "--strict")
    assert done.status == 0
    assert "a.cu:2:" in done.stderr
    assert "note: this may be a syntax error" in done.stderr


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.symlink_to("nowhere"), "No such file"),
        (lambda path: path.symlink_to(path.name), "Too many levels of symbolic links"),
        (os.mkfifo, "not a regular file"),
        (lambda path: (path.touch(), os.truncate(path, 65 << 20)), "larger than the limit"),
    ],
)
def test_an_unreadable_file(tmp_path, make, cause):
    make(write_tree(tmp_path / "in", {"good.cu": GOOD}) / "bad.cu")
    done = migrate(tmp_path)
    assert done.status == 1
    assert "bad.cu: error: " in done.stderr
    assert cause in done.stderr
    assert (tmp_path / "out/hip/good.hip.cpp").exists()


def test_an_unreadable_folder(tmp_path, monkeypatch):
    def scandir(path, list_folder=os.scandir):  # permissions would not stop root
        if os.path.basename(path) == "locked":
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
        return list_folder(path)

    write_tree(tmp_path / "in", {"good.cu": GOOD, "locked/a.cu": GOOD})
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        done = migrate(tmp_path)
    assert done.status == 1
    assert "locked: error: cannot read: Permission denied" in done.stderr
    assert (tmp_path / "out/hip/good.hip.cpp").exists()


def test_includes_that_climb_out_of_the_input_are_written_inside_the_output(tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    headers = dict.fromkeys(["far.h", "project/near.h", "absolute.h", "linked.h"], "cudaError_t error;")
    names = ["../../far.h", "../near.h", tmp_path / "absolute.h", "up/../linked.h"]
    write_tree(tmp_path, headers | {"project/in/a.cu": "".join(f'#include "{name}"\n' for name in names)})
    (tmp_path / "project/in/up").symlink_to("..")
    before = files()
    assert migrate(tmp_path / "project").stderr == ""
    assert {path: data for path, data in files().items() if "out" not in path.parts} == before
    assert len(list(tmp_path.glob("project/out/hip/external/*/*.h"))) == len(headers)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[\n{,]", ":2:1: error: not JSON"),
        ("{}", "expected a list"),
        ('[{"file": "in/a.cu"}]', "entry 1 has no 'command'"),
        ('[{"file": "in/a.cu", "command": null}]', "entry 1 is not a compile command"),
        ('[{"file": "/moved/a.cu", "command": "nvcc"}]', "none of its sources exists"),
    ],
)
def test_unusable_compile_commands(tmp_path, content, cause):
    write_tree(tmp_path, {"in/a.cu": GOOD, "commands.json": content})
    done = migrate(tmp_path, "--compile-commands", tmp_path / "commands.json")
    assert done.status == 1
    assert done.stderr.startswith(f"{tmp_path}/commands.json")
    assert cause in done.stderr


def test_cycles_of_includes_and_of_links_end(tmp_path):
    root = write_tree(
        tmp_path / "in", {"a.cu": '#include "d/b.h"', "d/b.h": '#include "../a.cu"\n#include "here/b.h"'}
    )
    (root / "d/here").symlink_to(".")
    (root / "d/up").symlink_to("../..")
    done = migrate(tmp_path)
    assert (done.status, done.stderr) == (0, "")
    assert done.stdout.startswith("2 files")


def test_includes_past_the_depth_limit_are_refused(tmp_path):
    write_tree(
        tmp_path / "in", {f"{n}.h": f'#include "{n + 1}.h"' for n in range(300)} | {"a.cu": '#include "0.h"'}
    )
    assert "deeper than the limit of 200" in migrate(tmp_path).stderr


def test_an_output_folder_inside_the_input_is_not_read_back(tmp_path):
    write_tree(tmp_path, {"a.cu": GOOD, "b.cpp": "int a = cudaFree(0);"})
    for _ in range(2):
        done = decuda("migrate", "-i", tmp_path, "-o", tmp_path / "out", "-t", "sycl", "--host-sources")
        assert done.stdout.startswith("2 files")


@pytest.mark.parametrize("input", [".", "hip"])
def test_the_users_own_files_are_never_overwritten(tmp_path, input):
    write_tree(tmp_path, {"a.cu": '#include "a.h"', "a.h": "", "hip/a.h": "mine"})
    done = decuda("migrate", "-i", tmp_path / input, "-o", tmp_path, "-t", "hip")
    assert done.status == 1
    assert "[decuda-output]" in done.stderr
    assert os.listdir(tmp_path / "hip") == ["a.h"]
    assert (tmp_path / "hip/a.h").read_text() == "mine"


def test_two_inputs_for_one_output(tmp_path):
    write_tree(tmp_path / "in", {"a.CU": GOOD, "a.cu": ""})
    done = migrate(tmp_path)
    assert done.status == 1
    assert f"a.cu: error: its output hip/a.hip.cpp is also that of {tmp_path}/in/a.CU" in done.stderr


def test_a_full_disk_leaves_the_old_output_whole(tmp_path):
    write_tree(tmp_path / "in", {"a.cu": GOOD})
    migrate(tmp_path)
    before = (tmp_path / "out/hip/a.hip.cpp").read_bytes()
    write_tree(tmp_path / "in", {"a.cu": GOOD + "// more\n" * 10_000})
    # Past this limit a write fails halfway, as it does on a full disk.
    arguments = "migrate", "-t", "hip", "-i", tmp_path / "in", "-o", tmp_path / "out"
    done = run("sh", "-c", 'ulimit -f 20; exec "$@"', "sh", *COMMAND, *arguments, check=False, cwd=REPOSITORY)
    assert done.returncode == 1
    assert f"a.hip.cpp: cannot write: {os.strerror(errno.EFBIG)}" in done.stderr
    assert (tmp_path / "out/hip/a.hip.cpp").read_bytes() == before
    assert not list(tmp_path.rglob("*.tmp"))


def heed_ctrl_c():
    """Tests that a shell started in the background inherit it ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start_on_many_files(folder, count):
    write_tree(folder / "in", {f"{n}.cu": GOOD * 10 + "// padding\n" * 100 for n in range(count)})
    command = [*COMMAND, "migrate", "-v", "-thip", "-j2", "-i", folder / "in", "-o", folder / "out"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    options = {"cwd": REPOSITORY, "start_new_session": True, "preexec_fn": heed_ctrl_c}
    return lambda: subprocess.Popen(command, **options, **pipes)


def test_ctrl_c_ends_the_run_quietly(tmp_path):
    # Their names overfill the pipe, so the run cannot end before the signal.
    process = start_on_many_files(tmp_path, 1500)()
    process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    stderr = process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert stderr.endswith("decuda: interrupted\n")
    assert "Traceback" not in stderr
    assert not (tmp_path / "out").exists()


def while_writing(monkeypatch, action):
    """Calls `action` once, when a run is about to write its first output."""
    write, actions = tree.write_if_changed, [action]
    monkeypatch.setattr(tree, "write_if_changed", lambda *file: (actions and actions.pop()(), write(*file)))


def test_two_runs_into_one_folder_take_turns(tmp_path, monkeypatch):
    def second_run():
        assert run("flock", "--nonblock", tmp_path / "out", "true", check=False).returncode == 1
        waiting.append(start())

    start, waiting = start_on_many_files(tmp_path, 1), []
    while_writing(monkeypatch, second_run)
    migrate_tree(tmp_path / "in", tmp_path / "out", ["hip"])
    waiting[0].communicate(timeout=60)
    assert waiting[0].returncode == 0
    assert len(list(tmp_path.glob("out/hip/*.hip.*"))) == 1
    assert len(list(tmp_path.glob("out/migration-report.json.*"))) == 2


@pytest.mark.parametrize("fault", [lambda: 1 / 0, lambda: os._exit(1)], ids=["exception", "dead process"])
def test_a_fault_of_ours_loses_one_file_only(tmp_path, monkeypatch, fault):
    translate = worker.translate
    monkeypatch.setattr(
        worker, "translate", lambda path, *rest: fault() if "3.cu" in path else translate(path, *rest)
    )
    write_tree(tmp_path / "in", {f"{n}.cu": GOOD + "// padding\n" * 6000 for n in range(8)})
    done = migrate(tmp_path, "-thip", "-j2")
    assert done.status == 1
    assert done.stderr.startswith(f"{tmp_path}/in/3.cu: error: decuda failed")
    assert len(list(tmp_path.glob("out/hip/*.cpp"))) == 7


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2).encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "latin-1": lambda text: text.replace("kernel", "température").encode("latin-1"),
    "gbk": lambda text: text.replace("kernel", "核函数").encode("gbk"),
    "no final newline": lambda text: text.rstrip().encode(),
}


def code_of(path):
    """The lines of an output, without comments and blank lines."""
    lines = path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()
    return [line for line in lines if line.strip() and b"//" not in line]


@pytest.mark.slow
@pytest.mark.parametrize("form", SAVED_AS)
def test_files_as_people_save_them(tmp_path, form):
    results = []
    for save in (str.encode, SAVED_AS[form]):
        write_tree(
            tmp_path / "in", {"a.cu": save('#include "a.cuh"\n' + GOOD), "a.cuh": save("#include <cuda.h>\n")}
        )
        assert migrate(tmp_path, "-t", "all").stderr == ""
        results.append({path.name: code_of(path) for path in tmp_path.glob("out/*/a.*")})
    assert results[0] == results[1]
    assert len(results[0]) == 10


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_any_path_in_any_locale(tmp_path, locale):
    source = '#include "größe ä/核.CUH"\n__device__ void f() { asm("exit;"); } // é\n'
    write_tree(tmp_path / "mein Ordner", {"Größe.CU": source, "größe ä/核.CUH": GOOD})
    environment = {"LC_ALL": locale, "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    arguments = "migrate", "--line-directives", "-i", tmp_path / "mein Ordner", "-o", tmp_path / "out"
    done = run(
        *COMMAND, *arguments, "--html", tmp_path / "page.html", environment=environment, cwd=REPOSITORY
    )
    assert ".CU:2:23: error: the PTX instruction" in done.stderr
    assert '#include "größe ä/核.hip.hpp"' in (tmp_path / "out/hip/Größe.hip.cpp").read_text("utf-8")
    assert (tmp_path / "out/hip/größe ä/核.hip.hpp").exists()


def test_a_file_system_without_flock_gets_a_lock_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSYS, "Function not implemented")

    def second_run():
        with pytest.raises(filelock.Timeout):
            filelock.SoftFileLock(lock).acquire(blocking=False)

    lock = tmp_path / "out/.decuda.lock"
    write_tree(tmp_path / "in", {"a.cu": GOOD})
    monkeypatch.setattr("decuda.output.locks.fcntl", SimpleNamespace(flock=refuse, LOCK_EX=0))
    while_writing(monkeypatch, second_run)
    migrate_tree(tmp_path / "in", tmp_path / "out", ["hip"])
    assert (tmp_path / "out/hip/a.hip.cpp").exists() and not lock.exists()
