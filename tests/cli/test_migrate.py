import contextlib
import json
import os
import re
import subprocess

import pytest

from tests.support.translating import decuda, write_tree

KERNEL = "__global__ void k(int* out) { out[threadIdx.x] = 1; }\n"
PTX = '__device__ void stop() { asm("ret;"); }\n'


def migrate(folder, *flags, targets=("hip",)):
    return decuda(
        "migrate", "-i", folder / "in", "-o", folder / "out", *(f"-t{target}" for target in targets), *flags
    )


def outputs(folder):
    paths = (path.relative_to(folder / "out") for path in (folder / "out").glob("*/**/*") if path.is_file())
    return sorted(
        str(path) for path in paths if path.parts[1] not in ("decuda", "CMakeLists.txt", "LEFT_OUT.txt")
    )


def report(folder):
    return json.loads(max((folder / "out").glob("migration-report.json.*")).read_text())


def test_the_layout_of_every_target(tmp_path):
    files = {"dir/x.cu": '#include "x.cuh"\n#include "../plain.h"\n' + KERNEL, "dir/x.cuh": "", "plain.h": ""}
    write_tree(tmp_path / "in", files | {"unreached.h": ""})
    assert migrate(tmp_path, targets=()).status == 0
    assert [name for name in outputs(tmp_path) if "/dir/" in name] == [
        *("hip/dir/x.hip.cpp", "hip/dir/x.hip.hpp"),
        *("opencl/dir/x.cl", "opencl/dir/x.cl.cpp", "opencl/dir/x.cl.hpp"),
        *("rust/dir/x.rs", "rust/dir/x.rs.cpp", "rust/dir/x.rs.hpp"),
        *("sycl/dir/x.sycl.cpp", "sycl/dir/x.sycl.hpp"),
    ]
    assert sum(name.endswith("/plain.h") for name in outputs(tmp_path)) == 4
    assert sum(name.endswith("/unreached.h") for name in outputs(tmp_path)) == 4


def test_the_tree_compiles_alone_whichever_way_its_headers_were_found(tmp_path, hipcc):
    sources = {
        "in/src/main.cu": '#include <lib/a.inc>\n#include "../../outside/b.h"\n#include "part.cu"\n'
        '#define C "sub/c.cuh"\n#include C\n#include "sub\\d.h"\n'
        "int main() { return a() + b() + c() + d(); }",
        "in/include/lib/a.inc": "inline int a() { return cudaFree(0); }",
        "outside/b.h": '#include "deeper/e.h"\ninline int b() { return e(); }',
        "outside/deeper/e.h": "inline int e() { return cudaFree(0); }",
        "in/src/part.cu": KERNEL,
        "in/src/sub/c.cuh": "inline int c() { k<<<1, 1>>>(nullptr); return 0; }",
        "in/src/sub/d.h": "inline int d() { return 0; }",
    }
    write_tree(tmp_path, sources)
    assert migrate(tmp_path, "-I", tmp_path / "in/include").stderr == ""
    assert sorted(os.listdir(tmp_path / "outside")) == ["b.h", "deeper"]
    (tmp_path / "out").rename(tmp_path / "moved")
    hipcc(
        "-std=c++17", "-fsyntax-only", "-I", tmp_path / "moved/hip", tmp_path / "moved/hip/src/main.hip.cpp"
    )


@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--strict"], 1)])
def test_an_untranslated_construct_is_copied_marked_and_reported(tmp_path, flags, status):
    write_tree(tmp_path / "in", {"a.cu": PTX})
    done = migrate(tmp_path, *flags)
    assert done.status == status
    assert done.stderr.splitlines() == [
        f"{tmp_path}/in/a.cu:1:26: error: the PTX instruction 'ret' is not translated [decuda-inline-ptx]",
        PTX.rstrip(),
        " " * 25 + "^",
    ]
    assert '[decuda-inline-ptx] */ asm("ret;");' in (tmp_path / "out/hip/a.hip.cpp").read_text()


def test_a_dry_run_says_the_same_and_writes_nothing(tmp_path):
    write_tree(tmp_path / "in", {"a.cu": PTX, "b.cu": KERNEL})
    dry = migrate(tmp_path, "--dry-run")
    assert not (tmp_path / "out").exists()
    real = migrate(tmp_path)
    assert dry.stderr == real.stderr
    assert dry.stdout.splitlines()[1:] == real.stdout.splitlines()[1:-2]


def test_a_kernel_is_blocked_by_what_it_calls(tmp_path):
    source = '#include "ptx.cuh"\n#define STOP() stop()\n__global__ void bad() { STOP(); }\n' + KERNEL
    write_tree(tmp_path / "in", {"a.cu": source, "ptx.cuh": PTX, "b.cu": KERNEL})
    assert "1/3 (33%) 2/3 (66%)" in " ".join(migrate(tmp_path).stdout.split())
    kernels = report(tmp_path)["files"][0]["targets"]["hip"]["kernels"]
    assert [(kernel["name"], kernel["translated"]) for kernel in kernels] == [("bad", False), ("k", True)]


def test_blockers_come_commonest_first_and_repeats_are_held_back(tmp_path):
    write_tree(
        tmp_path / "in", {"a.cu": "__global__ void j(void (*k)()) { k<<<1, 1>>>(); }\n", "b.cu": PTX * 1200}
    )
    done = migrate(tmp_path)
    assert len(done.stderr.splitlines()) < 100
    assert "1,180 more" in done.stderr
    assert done.stdout.index("1,200  decuda-inline-ptx") < done.stdout.index("1  decuda-dynamic-parallelism")
    assert report(tmp_path)["summary"]["hip"]["errors"] == 1201


def test_a_missing_header_is_reported_if_it_seems_to_be_the_projects(tmp_path):
    names = ['"own.h"', "<own/a.cuh>", "<library/a.h>", '"stdio.h"', '"cuda.h"', "<cub/cub.cuh>"]
    write_tree(tmp_path / "in", {"a.cu": "".join(f"#include {name}\n" for name in names)})
    assert re.findall(r"'(.*)' was not found", migrate(tmp_path).stderr) == ["own.h", "own/a.cuh"]


def test_filter_and_verbose(tmp_path):
    write_tree(tmp_path / "in", {"keep/a.cu": KERNEL, "drop/b.cu": KERNEL})
    assert migrate(tmp_path, "--filter", "keep/", "-v").stderr == f"[1/1] {tmp_path}/in/keep/a.cu\n"
    assert outputs(tmp_path) == ["hip/keep/a.hip.cpp"]


def test_host_sources_are_translated_or_else_mentioned(tmp_path):
    calls = "#include <cuda_runtime.h>\nint f(void) { return cudaFree(0); }"
    users = {"a.cpp": calls, "b.cpp": '#include "outer.h"', "c.c": calls}
    headers = {"outer.h": '#include "inner.h"', "inner.h": calls, "vector_types.h": ""}
    plain = '#include "vector_types.h"\n// cudaFree\nint cudaOwn;'
    write_tree(tmp_path / "in", users | headers | {"a.cu": KERNEL, "plain.cpp": plain})
    summary = migrate(tmp_path, "--no-host-sources").stdout
    assert summary.split("--host-sources:\n")[1].split()[:4] == [*users, "These"]
    migrate(tmp_path)
    assert outputs(tmp_path) == [
        f"hip/{each}" for each in sorted([*users, *headers, "a.hip.cpp", "plain.cpp"])
    ]
    assert "hipFree(0)" in (tmp_path / "out/hip/c.c").read_text()


def test_a_cpp_file_is_cuda_if_its_code_or_its_command_says_so(tmp_path):
    guarded = f"#include <cuda.h>\n#ifdef __CUDACC__\n{KERNEL}#endif\n"
    sources = {
        "defines.cpp": KERNEL,
        "launches.cc": "__global__ void k(int*);\nvoid f() { k<<<1, 1>>>(0); }",
        "flagged.cpp": guarded,
        "host.cpp": guarded + "#define UNUSED k<<<1, 1>>>(0)\n",
        "emulated.cpp": "#define __global__\n__global__ void k() {}",
    }
    commands = [{"directory": "in", "file": "flagged.cpp", "command": "nvcc -x cu -c flagged.cpp"}]
    write_tree(write_tree(tmp_path, {"commands.json": json.dumps(commands)}) / "in", sources)
    flags = "--host-sources", "--compile-commands", tmp_path / "commands.json", "-j1"
    assert migrate(tmp_path, *flags, targets=["opencl"]).stderr == ""
    kernels = {path.stem: "__kernel void k(" in path.read_text() for path in tmp_path.glob("out/opencl/*.cl")}
    assert kernels == {"defines": True, "launches": False, "flagged": True}


def test_a_compile_command_that_changes_the_types_is_refused_for_lowered_kernels(tmp_path):
    commands = [{"file": "in/a.cu", "command": "nvcc -Xcompiler -funsigned-char @not-built-yet"}]
    write_tree(tmp_path, {"in/a.cu": KERNEL, "commands.json": json.dumps(commands)})
    done = migrate(tmp_path, "--compile-commands", tmp_path / "commands.json", targets=["hip", "rust"])
    assert (done.status, done.stderr.count("a.cu: error: -funsigned-char changes C++'s types")) == (1, 1)
    assert (tmp_path / "out/hip/a.hip.cpp").exists()


def test_diagnostics_come_in_source_order_and_share_their_line(tmp_path):
    write_tree(
        tmp_path / "in", {"a.cu": "int a = cudaGraphSetConditional;\nint b = cudaGraphSetConditional;\n"}
    )
    lines = migrate(tmp_path, targets=["hip", "sycl"]).stderr.splitlines()
    assert [line.split(":")[1] if "error:" in line else "" for line in lines] == [
        "1",
        "1",
        "",
        "",
        "2",
        "2",
        "",
        "",
    ]


def test_each_file_takes_its_flags_from_its_compile_command(tmp_path):
    source = "#include <found.h>\n#if LEVEL == 2 && defined(ALSO) && HOST\n" + PTX + "#endif\n"
    commands = [
        {
            "directory": "build",
            "file": "../in/a.cu",
            "command": "nvcc --options-file flags.rsp -Xcompiler=-DHOST,-O2",
        },
        {"directory": "build", "file": "../in/b.cu", "arguments": ["nvcc", "-DLEVEL=1"]},
    ]
    files = {
        "in/a.cu": source,
        "in/b.cu": source,
        "in/with space/found.h": "",
        "commands.json": json.dumps(commands),
    }
    write_tree(tmp_path, files | {"build/flags.rsp": '-I "../in/with space" -DLEVEL=2,ALSO'})
    done = migrate(tmp_path, "--compile-commands", tmp_path / "commands.json")
    assert [line.split(":")[0] for line in done.stderr.splitlines() if ": error:" in line] == [
        f"{tmp_path}/in/a.cu"
    ]
    assert "hip/with space/found.h" in outputs(tmp_path)


def test_any_number_of_processes_gives_the_same_tree(tmp_path):
    body = "".join(KERNEL.replace(" k(", f" k{n}(") for n in range(200)) + "// " + "padding " * 3000
    write_tree(tmp_path / "in", {f"{n}.cu": '#include "a.cuh"\n' + body for n in range(12)} | {"a.cuh": PTX})
    runs = []
    for jobs in ("1", "3"):
        done = migrate(tmp_path, "-j", jobs)
        runs.append(
            (done.stderr, {name: (tmp_path / "out" / name).read_bytes() for name in outputs(tmp_path)})
        )
    assert runs[0] == runs[1]
    assert len(runs[0][1]) == 13


@pytest.mark.parametrize("arguments", [[], ["migrate"], ["migrate", "-i.", "-o.", "-tmetal"], ["translate"]])
def test_a_usage_error_exits_with_2(arguments):
    done = decuda(*arguments)
    assert done.status == 2
    assert "usage: decuda" in done.stderr


def test_a_kernel_that_was_not_lowered_is_blocked_wherever_the_cause_stands(tmp_path):
    source = "using View = cudaResourceViewDesc;\n__global__ void bad(View* a) { a->width = 0; }\n" + KERNEL
    write_tree(tmp_path / "in", {"a.cu": source})
    migrate(tmp_path, targets=["opencl"])
    outcome = report(tmp_path)["files"][0]["targets"]["opencl"]
    assert [(each["name"], each["translated"]) for each in outcome["kernels"]] == [
        ("bad", False),
        ("k", True),
    ]
    assert [each["id"] for each in outcome["diagnostics"] if each["line"] == 1] == ["decuda-texture"]


def test_what_only_one_includer_uses_is_no_conflict(tmp_path):
    shared = '#define STOP asm("mov.u32 %0, 1;")\n#include "a_part.cu"\n'
    sources = {"b.cu": '#include "shared.h"', "c.cu": '#include "shared.h"\n__device__ void f() { STOP; }'}
    write_tree(tmp_path / "in", sources | {"shared.h": shared, "a_part.cu": KERNEL})
    done = migrate(tmp_path, targets=["hip", "sycl"])
    assert done.stderr.count("error:") == done.stderr.count("[decuda-inline-ptx]") == 1


@pytest.mark.slow
def test_long_but_ordinary_code_translates_for_every_target(tmp_path):
    total = " + ".join(f"a[{n}]" for n in range(3000))
    chain = " else ".join(f"if (*a == {n}) b[threadIdx.x] = {n};" for n in range(500))
    body = f"b[threadIdx.x] = {total}; {chain}"
    write_tree(tmp_path / "in", {"a.cu": f"__global__ void k(int* a, int* b) {{ {body} }}"})
    # The analysis cannot prove so many accesses apart, and notes the waits that it adds.
    done = migrate(tmp_path, "--strict", "--silence", "decuda-warp-synchronous", targets=())
    assert (done.status, done.stderr) == (0, "")
    for name in ("hip/a.hip.cpp", "sycl/a.sycl.cpp", "opencl/a.cl", "rust/a.rs"):
        assert "2999" in (tmp_path / "out" / name).read_text()


def test_a_terminal_gets_a_progress_bar_and_colour(tmp_path, decuda_program):
    write_tree(tmp_path / "in", {"a.cu": PTX, "b.cu": KERNEL})
    screen, terminal = os.openpty()
    command = decuda_program.path, "migrate", "-thip", "-i", tmp_path / "in", "-o", tmp_path / "out"
    subprocess.run(command, stderr=terminal, env=os.environ | {"NO_COLOR": ""}, check=True)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as stream:  # ends with EIO
        while more := stream.read(4096):
            shown += more
    assert b"#] 2/2" in shown
    assert b"\x1b[1;31merror:" in shown
