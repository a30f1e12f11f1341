"""The branches that only one of a compiler's two passes reads, as told by the file that holds them."""

from functools import lru_cache
from typing import NamedTuple

from decuda.options import Options, Target
from decuda.scan.conditions import Definition, evaluate
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Directive
from decuda.scan.lexer import LexedFile
from decuda.scan.predefined import ARCHITECTURE_MACRO, predefined_macros
from decuda.scan.unit import Unit
from decuda.source import Span


class Passes(NamedTuple):
    host_only: list[Span]
    device_only: list[Span]


def passes_of(unit: Unit, file: LexedFile) -> Passes:
    return _passes(file, unit.target, unit.options) if ARCHITECTURE_MACRO in file.names else Passes([], [])


def is_in_one_pass(unit: Unit, file: LexedFile, offset: int) -> bool:
    return any(span.holds(offset) for spans in passes_of(unit, file) for span in spans)


@lru_cache(maxsize=64)
def _passes(file: LexedFile, target: Target, options: Options) -> Passes:
    host, device = (
        _read(file, predefined_macros(target, options, True, on_device)) for on_device in (False, True)
    )
    return Passes(sorted(host - device), sorted(device - host))


def _read(file: LexedFile, macros: dict[str, Definition]) -> set[Span]:
    """The branches of the conditionals on the architecture that this pass may read."""
    read = set()
    # For each open conditional: where its branch starts, if it may be read, and whether one was taken.
    stack: list[tuple[int | None, bool]] = []
    for directive in file.directives:
        is_taken = False
        if stack and (directive.name in SWITCHES_BRANCH or directive.name == "endif"):
            start, is_taken = stack.pop()
            read |= set() if start is None else {Span(start, directive.span.start)}
        if directive.name in OPENS_BRANCH or directive.name in SWITCHES_BRANCH:
            holds = False if is_taken else _holds(file, directive, macros)
            stack.append((None if holds is False else directive.span.end, is_taken or holds is True))
    return read


def _holds(file: LexedFile, directive: Directive, macros: dict[str, Definition]) -> bool | None:
    condition = directive.argument.of(file.code)
    if ARCHITECTURE_MACRO not in condition:
        return None
    if directive.name.endswith("def"):
        condition = f"{'!' if directive.name.endswith('ndef') else ''}defined({condition})"
    number = evaluate(condition, macros).number
    return None if number is None else bool(number)
