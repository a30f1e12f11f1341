"""An `asm` statement of one common PTX instruction becomes a call of its namesake in ptx.hpp."""

import re
from typing import NamedTuple

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.hazards import HazardKind, asm_template, find_hazards
from decuda.scan.lexer import LexedFile
from decuda.source import Span

_REGISTERS = (
    "laneid",
    *(f"lanemask_{it}" for it in ("eq", "lt", "le", "gt", "ge")),
    "clock",
    "clock64",
    "globaltimer",
)
_OPCODES = (
    *("bfe.u32", "bfi.b32", "bfind.u32", "lop3.b32", "prmt.b32", "trap", "vabsdiff4.u32.u32.u32.add"),
    *(f"{function}.approx.f32" for function in ("ex2", "lg2", "rcp", "rsqrt", "sqrt", "tanh")),
)
# The operands must come in their own order, and any numbers after them.
_INSTRUCTION = re.compile(
    r"\s*([\w.]+)\s*((?:%\d\s*,?\s*)*)((?:(?:0x[\da-fA-F]+|\d+|%%?[a-z]\w*)\s*,?\s*)*);\s*"
)
_FENCE = re.compile(r"\s*(?:membar\.(?:cta|gl|sys)|fence(?:\.sc|\.acq_rel)?\.(?:cta|gpu|sys))\s*;\s*")
# A scalar in global memory. Scopes become the widest, and cache hints are dropped.
_QUALIFIERS = (
    r"((?:\.(?:global|cta|gpu|sys|weak|volatile|relaxed|acquire|release|c[agsv]|lu|nc|w[bt]|L[12]::\w+))*)"
    r"\.([usb](?:8|16|32|64)|f32|f64)"
)
_ACCESS = re.compile(
    rf"\s*(?:(ld){_QUALIFIERS}\s+%0\s*,\s*\[%1\]|(st){_QUALIFIERS}\s+(?:\[%0\]\s*,\s*%1|\[%1\]\s*,\s*(%0)))\s*;\s*"
)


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
    template = asm_template(file, Span(file.code.index("(", *statement), statement.end))
    if not template.is_whole:
        return None
    text = re.sub(r"\\[nt]", " ", template.text)
    operands = _operands(file, Span(template.span.end, statement.end - 1))
    if _FENCE.fullmatch(text) and not operands:
        return _Call("fence", [], [])
    if (access := _ACCESS.fullmatch(text)) and len(operands) == 2:
        return _access(operands, *(part for part in access.groups() if part is not None))
    instruction = _INSTRUCTION.fullmatch(text)
    return _computation(operands, *instruction.groups()) if instruction else None


def _access(operands: list[Span], opcode: str, qualifiers: str, type: str, value_first: str = "") -> _Call:
    order = next((it.upper() for it in ("acquire", "release") if it in qualifiers), "RELAXED")
    stored = f"{'int' if type[0] == 's' else 'uint'}{type[1:]}_t"
    return _Call(f"{opcode}{'_reversed' if value_first else ''}<{stored}>", operands, [f"__ATOMIC_{order}"])


def _computation(operands: list[Span], opcode: str, places: str, constants: str) -> _Call | None:
    opcode, numbers = opcode.replace(".ftz", ""), re.findall(r"\w+", constants)
    if re.fullmatch(r"mov\.[usb](32|64)", opcode) and len(numbers) == 1 and numbers[0] in _REGISTERS:
        opcode, numbers = numbers[0], []
    elif opcode not in _OPCODES or "%" in constants:
        return None
    is_in_order = re.findall(r"\d", places) == [str(index) for index in range(len(operands))]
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
    if call.function == "globaltimer":
        message += ", and is in nanoseconds only if the GPU's wall clock runs at 100 MHz"
    job.log.warning(file.source, offset, "decuda-inline-ptx", message)
