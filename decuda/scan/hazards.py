"""Constructs that are not names in the API table, yet need a word for every target."""

import re
from enum import Enum
from typing import NamedTuple

from decuda.scan.lexer import LexedFile, Token
from decuda.scan.unit import Unit
from decuda.source import Span

_PTX_TYPE = re.compile(r"\w\.[usbf](?:8|16|32|64)\b")
_PTX_OPCODE = re.compile(r"\b[a-z]\w+\.[a-z]|\b(?:trap|exit|brkpt)\s*;")
_STRING = re.compile(r'" *"')


class HazardKind(Enum):
    INLINE_PTX = "inline PTX"
    TEXTURE_REFERENCE = "a texture reference"
    LAUNCH_BOUNDS = "__launch_bounds__"


class Hazard(NamedTuple):
    kind: HazardKind
    span: Span


class AsmTemplate(NamedTuple):
    span: Span
    text: str  # of its string literals
    is_whole: bool  # no macro adds to them


def find_hazards(unit: Unit, file: LexedFile) -> list[Hazard]:
    hazards = []
    for token in file.find(["asm", "__asm", "__asm__", "texture", "surface", "__launch_bounds__"]):
        macro = file.macro_at(token.start)
        if macro and not macro.body.holds(token.start):
            continue
        if "asm" in token.text:
            kind, end = HazardKind.INLINE_PTX, _end_of_ptx(unit, file, token)
        elif token.text == "__launch_bounds__":
            kind, end = HazardKind.LAUNCH_BOUNDS, token.end
        else:
            kind, end = HazardKind.TEXTURE_REFERENCE, _end_of_texture_type(file, token)
        if end:
            hazards.append(Hazard(kind, Span(token.start, end)))
    return hazards


def asm_template(file: LexedFile, parentheses: Span) -> AsmTemplate:
    start = parentheses.start + 1
    code = file.code[start : parentheses.end - 1].partition(":")[0]
    span = Span(start, start + len(code))
    text = "".join(
        file.source.text[it.start() + 1 : it.end() - 1] for it in _STRING.finditer(file.code, *span)
    )
    return AsmTemplate(span, text, is_whole=not _STRING.sub("", code).strip(" \t\r\n\\"))


def _end_of_ptx(unit: Unit, file: LexedFile, keyword: Token) -> int | None:
    """Host assembly, a compiler barrier and the target's own assembly are not PTX."""
    token = file.token_after(keyword.end)
    while token.is_name:
        token = file.token_after(token.end)
    operands = file.group(token) if token.text == "(" else None
    if operands is None:
        return None
    template = asm_template(file, operands)
    is_on_device = unit.is_device_code(file, keyword.start)
    is_hidden = not _STRING.search(file.code, *template.span)  # in a macro
    is_ptx = _PTX_TYPE.search(template.text) or (
        is_on_device and (_PTX_OPCODE.search(template.text) or is_hidden)
    )
    return operands.end if is_ptx else None


def _end_of_texture_type(file: LexedFile, name: Token) -> int | None:
    opening = file.token_after(name.end)
    arguments = file.group(opening) if opening.text == "<" else None
    is_own = file.token_before(name.start).text in ("::", ".", "->") or any(
        file.token_before(other.start).text in ("struct", "class", "using")
        for other in file.find([name.text])
    )
    return arguments.end if arguments and not is_own and file.token_after(arguments.end).is_name else None
