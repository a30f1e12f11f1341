"""Constructs that are not names in the API table, yet need a word for every target."""

import re
from enum import Enum
from typing import NamedTuple

from decuda.scan.lexer import LexedFile, Token
from decuda.scan.passes import passes_of
from decuda.scan.unit import Unit
from decuda.source import Span

TEXTURE_REFERENCES_HEADER = "decuda/common/texture_references.hpp"
PTX_LIBRARY = "decuda::ptx::"

_SURELY_PTX = re.compile(
    r"\.(?:[usbf](?:8|16|32|64)|b?f16x2|pred)\b|\b(?:bar|barrier|membar|fence|cp)\.[a-z]"
)
# Braces, comments and labels; or nothing, but with operands, whose constraints are NVIDIA's.
_INERT = re.compile(r"(?:[\s{};]|\\[nt]|/\*.*?\*/|//[^\\]*+|\w++:|\.pragma[^;]*+)*+")
_PTX_OPCODE = re.compile(r"\b[a-z]\w+\.[a-z]|\b(?:trap|exit|brkpt|ret)\s*;")
_OF_AMD = re.compile(r"\b(?:[sv]|ds|buffer|flat|global|scratch)_[a-z]")
_STRING = re.compile(r'" *"')


class HazardKind(Enum):
    INLINE_PTX = "inline PTX"
    TEXTURE_REFERENCE = "a texture reference"
    LAUNCH_BOUNDS = "__launch_bounds__"


class Hazard(NamedTuple):
    kind: HazardKind
    span: Span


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


def inline_ptx_in(unit: Unit, file: LexedFile) -> list[Span]:
    return [hazard.span for hazard in find_hazards(unit, file) if hazard.kind is HazardKind.INLINE_PTX]


def calls_ptx_library(file: LexedFile) -> bool:
    """As the C++ that inline PTX has become does."""
    return "decuda" in file.names and (PTX_LIBRARY in file.code or "decuda::shared_pointer" in file.code)


def texture_references(unit: Unit, file: LexedFile) -> list[Span]:
    """Each mention of such a type, as in `texture<float, 2> image;`."""
    return [span for kind, span in find_hazards(unit, file) if kind is HazardKind.TEXTURE_REFERENCE]


def _end_of_ptx(unit: Unit, file: LexedFile, keyword: Token) -> int | None:
    """Host assembly, a compiler barrier and the target's own assembly are not PTX."""
    token = file.token_after(keyword.end)
    while token.is_name:
        token = file.token_after(token.end)
    operands = file.group(token) if token.text == "(" else None
    if operands is None:
        return None
    template = Span(operands.start + 1, operands.start + len(operands.of(file.code).partition(":")[0]))
    strings = _STRING.finditer(file.code, *template)
    text = "".join(file.source.text[string.start() + 1 : string.end() - 1] for string in strings)
    if _SURELY_PTX.search(text):
        return operands.end
    if _OF_AMD.search(text) or any(span.holds(keyword.start) for span in passes_of(unit, file).host_only):
        return None
    has_macros = bool(file.names_in(template))
    is_inert = _INERT.fullmatch(text) and (text.strip() or "(" in file.code[template.end : operands.end])
    is_ptx = _PTX_OPCODE.search(text) or has_macros or is_inert
    return operands.end if is_ptx and unit.is_device_code(file, keyword.start) else None


def _end_of_texture_type(file: LexedFile, name: Token) -> int | None:
    opening = file.token_after(name.end)
    arguments = file.group(opening) if opening.text == "<" else None
    is_own = file.token_before(name.start).text in ("::", ".", "->") or any(
        file.token_before(other.start).text in ("struct", "class", "using")
        for other in file.find([name.text])
    )
    return arguments.end if arguments and not is_own and file.token_after(arguments.end).is_name else None
