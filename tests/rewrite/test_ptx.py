"""tests/programs/inline-ptx and ptx-barriers run the instructions. These check what a result cannot show."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decuda.dialect.ptx import blocks
from decuda.options import Target
from decuda.scan.ptx import PtxError
from tests.support.commands import REPOSITORY
from tests.support.hip import INCLUDE, to_hip
from tests.support.translating import translated


@pytest.mark.parametrize(("program", "architecture"), [("inline-ptx", 90), ("ptx-barriers", 80)])
def test_the_programs_are_valid_cuda(nvcc, tmp_path, program, architecture):
    source = REPOSITORY / "tests/programs" / program / "main.cu"
    nvcc(f"-arch=sm_{architecture}", "-cubin", "-o", tmp_path / "main.cubin", source)


@pytest.mark.parametrize(
    ("inside", "complaint"),
    [
        ('"wgmma.fence.sync.aligned;"', "'wgmma.fence.sync.aligned' is not"),
        ('"add.strange.u32 %0, %0, 1;" : "+r"(a)', "'add.strange.u32' is not"),
        ('"add.u32 %0, %0, 1, 2;" : "+r"(a)', "'add.u32' is not"),
        ('"add.u32 %0, %0, %1;" : "+r"(a)', "'%1' in this PTX is no operand"),
        ('"ld.local.u32 %0, [%0];" : "+r"(a)', "'ld.local.u32' is not"),
        ('"mov.u32 %0, %%smid;" : "=r"(a)', "'%smid' in this PTX"),
        ('"mov.u32 %0 1;" : "=r"(a)', "cannot read this PTX at '1'"),
        ('".shared .u32 cell;"', "directive '.shared'"),
        ('"bra.uni ELSEWHERE;"', "not in the same asm statement"),
        ('"exit;"', "only in a kernel's own body"),
        ('"mov.u32 %0, " UNKNOWN ";" : "=r"(a)', "hides the text"),
        ('"mov.u32 %0, 1;" : OUTPUTS', "hides the operands"),
    ],
)
def test_what_is_not_understood_is_an_error_that_says_why(tmp_path, inside, complaint):
    found = translated(tmp_path, f"\n__device__ void f(int& a) {{ asm({inside}); }}").diagnostics
    (error,) = (each for each in found if each.id != "decuda-syntax")
    assert (error.line, error.id) == (2, "decuda-inline-ptx")
    assert complaint in error.message


def test_a_lambda_cannot_end_its_kernel(tmp_path):
    result = translated(tmp_path, '__global__ void k() { [] { asm("exit;"); }(); }')
    assert result.findings == [(1, "error", "decuda-inline-ptx")]


def test_assembly_for_the_target_or_the_host_stays(tmp_path):
    source = """#define WAIT(n) asm("s_waitcnt " #n)
        __host__ __device__ void f() {
        #ifndef __CUDA_ARCH__
            asm(PREFIX "nop");
        #else
            WAIT(0);
        #endif
        }"""
    result = translated(tmp_path, source)
    assert result.text.count("asm(") == 2
    assert "decuda-inline-ptx" not in {entry.id for entry in result.diagnostics}


def test_the_compiler_refuses_a_form_that_was_not_translated(hipcc, tmp_path):
    source = tmp_path / "main.cu"
    source.write_text(
        '#define READ(name) asm("mov.u32 %0, %%" #name ";" : "=r"(*out))\n'
        "__global__ void k(int* out) { READ(laneid);\nREAD(smid); }"
    )
    flags = "-std=c++17", f"-I{INCLUDE}", "-fsyntax-only", "--cuda-device-only"
    complaint = hipcc(*flags, to_hip(source, tmp_path)[0], check=False).stderr
    assert complaint.count("error:") == 1
    assert "main.cu:3:" in complaint
    assert "[decuda-inline-ptx]" in complaint


@pytest.mark.parametrize(
    ("code", "is_shared"),
    [
        ("__device__ void f(int a) { LOW; HIGH; }", False),
        ("__device__ void g(int a) { LOW; }\n__device__ void f(int a) { g(a); LOW; HIGH; }", False),
        ("__device__ void g(int a) { LOW; }\n__device__ void f(int a) { LOW; g(a); HIGH; }", True),
        ("__device__ void f(int a) { HIGH; }", True),
        ("__device__ void f(int a) { LOW; [](int a) { HIGH; }(a); }", True),
    ],
)
def test_the_carry_is_in_shared_memory_only_if_it_may_leave_a_function(tmp_path, code, is_shared):
    macros = '#define LOW asm("add.cc.u32 %0, %0, 1;" : "+r"(a))\n'
    macros += '#define HIGH asm("addc.u32 %0, %0, 1;" : "+r"(a))\n'
    assert ("carry_flag()" in translated(tmp_path, macros + code).text) == is_shared


MODIFIERS = """u8 s16 b32 u32 s32 u64 b64 f16 f16x2 bf16 f32 f64 tf32 e4m3x2 pred v2 v4 rn rzi sat cc
    hi wide eq and sync aligned shared global clamp l pack async arrive m16n8k8 m8n8k4 row col x2 red"""
OPERANDS = [
    "%0",
    "%1",
    "!%1",
    "%1.b0",
    "%0.h10",
    "1",
    "-0x2",
    "09",
    "1.5",
    "_",
    "%0|%1",
    "[%1+4]",
    "{%0, %1}",
    "(1",
]


@settings(max_examples=1000)
@given(
    st.sampled_from(sorted({*blocks._RULES, *blocks.reals.RULES})),
    st.lists(st.sampled_from(MODIFIERS.split()), max_size=4),
    st.lists(st.sampled_from(OPERANDS), max_size=5),
)
def test_bad_ptx_is_refused_and_never_crashes(opcode, modifiers, operands):
    text = f"{'.'.join([opcode, *modifiers])} {', '.join(operands)};"
    with contextlib.suppress(PtxError):
        code = blocks.translate_block(text, 1, 2, blocks.Surroundings(Target.HIP, {}, "", True, True)).code
        assert code.count("(") == code.count(")")
