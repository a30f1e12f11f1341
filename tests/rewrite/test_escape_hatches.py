"""Nobody can edit generated code, so everything must be fixable in the .cu file."""

import pytest

from decuda.options import Target
from decuda.resources import INCLUDE_DIRECTORY
from tests.support.translating import decuda, translated, write_tree

PTX = 'asm("mov.u32 %0, %%pm3;" : "=r"(*out));'
GUARD = "#if __CUDA_ARCH__ >= 600{}\n#endif\n"


def kernel(*lines):
    return "\n".join(["__global__ void k(unsigned* out) {", *lines, "}"])


@pytest.mark.parametrize("in_build", [False, True])
@pytest.mark.parametrize("target", Target)
def test_a_branch_that_is_dead_for_the_target_is_silent(tmp_path, target, in_build):
    source = kernel(f"#ifdef {target.macro}", "*out = 1;", "#else", PTX, GUARD.format(""), "#endif")
    result = translated(tmp_path, source, target=target, in_build=in_build)
    assert result.diagnostics == []
    assert not any(b"TODO" in data for data in result.files.values())


@pytest.mark.parametrize(
    ("definitions", "expected"), [((), []), (("FAST",), [(3, "error", "decuda-inline-ptx")])]
)
def test_a_build_fails_only_on_what_is_live(tmp_path, definitions, expected):
    source = kernel("#ifdef FAST", PTX, "#endif")
    assert translated(tmp_path, source, in_build=True, definitions=definitions).findings == expected


@pytest.mark.parametrize("macro", ["FAST", "__FAST__"])
def test_the_compiler_raises_an_error_that_decuda_could_not_place(tmp_path, cxx, macro):
    result = translated(
        tmp_path, kernel(f"#ifdef {macro}", PTX, "#endif"), in_build=True, line_directives=True
    )
    write_tree(
        tmp_path, result.files | {"hip/hip_runtime.h": "#define __global__", "decuda/hip/runtime.hpp": ""}
    )
    command = ("-fsyntax-only", "-I", tmp_path, "-I", INCLUDE_DIRECTORY, tmp_path / "main.hip.cpp")
    cxx(*command)
    complaint = cxx(*command, f"-D{macro}", check=False).stderr
    assert "main.cu:3:" in complaint
    assert "no register that decuda translates [decuda-inline-ptx]" in complaint


@pytest.mark.parametrize(
    "statement",
    ['asm volatile("" ::: "memory");', 'asm("v_mov_b32 %0, 1" : "=v"(*out));', 'asm("rep; nop");'],
)
def test_other_assembly_is_not_ptx(tmp_path, statement):
    assert translated(tmp_path, kernel(statement)).diagnostics == []


def test_a_comment_silences_one_id_on_one_line(tmp_path):
    source = "".join(
        [
            GUARD.format(" // decuda-ignore: decuda-architecture-check"),
            "/* decuda-ignore: decuda-texture, decuda-architecture-check */\n" + GUARD.format(""),
            GUARD.format(" // decuda-ignore: decuda-texture"),
            "int x; // decuda-ignore: decuda-architecture-check\n" + GUARD.format(""),
        ]
    )
    assert [entry.line for entry in translated(tmp_path, source).diagnostics] == [6, 9]


@pytest.mark.parametrize(
    ("flags", "status", "word"),
    [
        ([], 0, "warning:"),
        (["--strict"], 0, "warning:"),
        (["--warnings-as-errors"], 1, "error:"),
        (["--warnings-as-errors", "--silence", "decuda-architecture-check"], 0, None),
        (["--silence", "decuda-nonsense"], 2, "unknown diagnostic"),
    ],
)
def test_options_silence_an_id_or_make_warnings_errors(tmp_path, flags, status, word):
    write_tree(tmp_path, {"in/a.cu": GUARD.format("")})
    done = decuda("migrate", "-i", tmp_path / "in", "-o", tmp_path / "out", "-t", "hip", *flags)
    assert done.status == status
    assert word in done.stderr if word else done.stderr == ""


def test_an_api_map_adds_and_overrides_rows(tmp_path):
    rows = """
        # name    kind      hip                    sycl opencl rust
        cudaFree  function  poolFree@pool/pool.h   =    =      =
        nvpaTick  function  -                      -    -      -
        nvpa/*    header    portable/*             -    -      -
    """
    write_tree(tmp_path, {"map.txt": rows.replace("\n", "\r\n")})
    source = "#include <nvpa/core/a.h>\nvoid f() { cudaFree(0); nvpaTick(); }"
    result = translated(tmp_path, source, api_maps=(str(tmp_path / "map.txt"),))
    assert result.findings == [(2, "error", "decuda-unsupported-api")]
    for wanted in (b"#include <pool/pool.h>", b"#include <portable/core/a.h>", b"poolFree(0)"):
        assert wanted in result.files["main.hip.cpp"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a function b", "expected 6 columns"),
        ("a verb = = = =", "unknown kind 'verb'"),
        ("a.h function = = = =", "not an identifier"),
        ("a function () = = =", "only a header"),
    ],
)
def test_a_mistake_in_an_api_map_is_reported_with_its_line(tmp_path, row, cause):
    write_tree(tmp_path, {"map.txt": f"# mine\n\n{row}\n"})
    done = decuda("list-apis", "--api-map", tmp_path / "map.txt")
    assert done.status == 1
    assert "map.txt:3:1: error: " in done.stderr
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("call", "fails"), [("plain()", False), ("outer<1>()", True), ("GLUE(in, ner)()", True)]
)
def test_a_headers_helper_fails_only_the_builds_that_call_it(tmp_path, call, fails):
    helpers = """
        __device__ inline void inner() { asm("exit;"); }
        template <int N> __device__ void outer() { inner(); }
        __device__ inline void plain() {}
    """
    source = f'#include "a.h"\n#define GLUE(a, b) a##b\n{kernel(call + ";")}'
    result = translated(tmp_path, source, {"a.h": helpers}, in_build=True)
    assert result.findings == [(2, "error", "decuda-inline-ptx")] * fails
    assert b"".join(result.files.values()).count(b"= delete;") == (0 if fails else 2)
