"""An `asm` statement of one common PTX instruction becomes a call of its namesake in ptx.hpp."""

import re
from typing import NamedTuple

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.hazards import HazardKind, find_hazards
from decuda.scan.lexer import LexedFile
from decuda.source import Span

_REGISTERS = ("laneid", "lanemask_eq", "lanemask_lt", "lanemask_le", "lanemask_gt", "lanemask_ge")
_OPCODES = (
    *("bfe.u32", "bfi.b32", "bfind.u32", "lop3.b32", "prmt.b32", "trap", "vabsdiff4.u32.u32.u32.add"),
    *(f"{function}.approx.f32" for function in ("ex2", "lg2", "rcp", "rsqrt", "sqrt", "tanh")),
)
# The operands must come in their own order, and any numbers after them.
_INSTRUCTION = re.compile(
    r"\s*([\w.]+)\s*((?:%\d\s*,?\s*)*)((?:(?:0x[\da-fA-F]+|\d+|%%?[a-z_]+)\s*,?\s*)*);\s*"
)
_STRING = re.compile(r'" *"')


class _Call(NamedTuple):
    function: str
    operands: list[Span]  # each with its parentheses
    numbers: list[str]


def translate_simple_ptx(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for kind, statement in find_hazards(job.unit, file):
            if kind is HazardKind.INLINE_PTX and (call := _as_call(file, statement)):
                _write_call(rewrite, statement, call)
                _soften_report(job, file, statement.start, call)


def _as_call(file: LexedFile, statement: Span) -> _Call | None:
    start = file.code.index("(", *statement) + 1
    template = file.code[start : statement.end - 1].partition(":")[0]
    literals = _STRING.finditer(file.code, start, start + len(template))
    text = "".join(file.source.text[literal.start() + 1 : literal.end() - 1] for literal in literals)
    instruction = _INSTRUCTION.fullmatch(re.sub(r"\\[nt]", " ", text))
    if not instruction or _STRING.sub("", template).strip(" \t\r\n\\"):
        return None
    opcode, numbers = instruction[1].replace(".ftz", ""), re.findall(r"\w+", instruction[3])
    if opcode in ("mov.u32", "mov.s32", "mov.b32") and len(numbers) == 1 and numbers[0] in _REGISTERS:
        opcode, numbers = numbers[0], []
    elif opcode not in _OPCODES or "%" in instruction[3]:
        return None
    operands = _operands(file, Span(start + len(template), statement.end - 1))
    is_in_order = re.findall(r"\d", instruction[2]) == [str(index) for index in range(len(operands))]
    return _Call(opcode.replace(".", "_"), operands, numbers) if is_in_order else None


def _operands(file: LexedFile, lists: Span) -> list[Span]:
    operands = []
    token = file.token_after(lists.start)
    while token.text and token.start < lists.end:
        group = file.group(token) if token.text == "(" else None
        operands += [group] if group else []
        token = file.token_after((group or token).end)
    return operands


def _write_call(rewrite: Rewrite, statement: Span, call: _Call) -> None:
    """Only the text around the operands is replaced, so that names in them are still translated."""
    starts = [statement.start, *(operand.end - 1 for operand in call.operands)]
    ends = [*(operand.start + 1 for operand in call.operands), statement.end]
    texts = ["", *[", "] * (len(call.operands) - 1), ""] if call.operands else [""]
    texts[0] = f"decuda::ptx::{call.function}("
    texts[-1] += "".join(f", {number}" for number in call.numbers) + ")"
    for start, end, text in zip(starts, ends, texts, strict=True):
        rewrite.edits.replace(Span(start, end), text)
    rewrite.require("decuda/hip/ptx.hpp")


def _soften_report(job: Job, file: LexedFile, offset: int, call: _Call) -> None:
    """All inline PTX has been reported as an error by now."""
    place = ("decuda-inline-ptx", file.source.path, offset)
    job.log.entries[:] = [it for it in job.log.entries if (it.id, it.path, it.offset) != place]
    message = f"this inline PTX becomes decuda::ptx::{call.function}, which is plain C++"
    job.log.warning(file.source, offset, "decuda-inline-ptx", message)
