"""Where the carry flag lives.

One statement may set it and the next read it, even from another function. It is a variable of the statement
if no statement of the unit starts by reading it, else of the function if that holds for functions, and
otherwise a byte of shared memory for each thread.
"""

import re

from decuda.dialect.ptx.operation import CARRY, LIBRARY, READS, WRITES
from decuda.dialect.repairs import Repairs
from decuda.rewrite.functions import DeviceFunctions
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span

# A statement's file and offset, and a letter for each of its uses of the flag.
Use = tuple[LexedFile, int, str]

_LEFT_BY_CALLEE = "c"
_LAMBDA = re.compile(r"]\s*(?:[({]|mutable)")
_VARIABLE = f"bool {CARRY} = false;"


def declare_carry(repairs: Repairs, functions: DeviceFunctions, uses: list[Use]) -> str:
    """Returns the declaration that each statement still needs."""
    uses = [use for use in uses if use[2]]
    if not any(letters.startswith(READS) for *_, letters in uses):
        return f"{_VARIABLE} "
    order = _Order(repairs.unit, functions, uses)
    bodies = {(each.file, each.body) for each in functions.definitions if each.body}
    users = {(file, body): letters for file, body in bodies if (letters := order.within(file, body))}
    is_shared = order.is_used_outside(functions) or any(
        letters.startswith(READS) or _LEFT_BY_CALLEE + READS in letters or _LAMBDA.search(file.code, *body)
        for (file, body), letters in users.items()
    )
    if is_shared:
        return f"bool& {CARRY} = {LIBRARY}carry_flag(); "
    for (file, body), letters in users.items():
        if WRITES in letters:
            repairs.edits[file].insert(body.start + 1, f" {_VARIABLE}")
    return ""


class _Order:
    """The uses of the flag in the order of the text, through macros and calls."""

    def __init__(self, unit: Unit, functions: DeviceFunctions, uses: list[Use]) -> None:
        self._unit, self._uses = unit, uses
        self._bodies: dict[str, list[tuple[LexedFile, Span]]] = {}
        for function in functions.definitions:
            assert function.body
            self._bodies.setdefault(function.name, []).append((function.file, function.body))
        self._known: dict[str, str] = {}

    def within(self, file: LexedFile, span: Span) -> str:
        found = [(at, letters) for home, at, letters in self._uses if home is file and span.holds(at)]
        names = {name for name in file.names_in(span) if self._of(name)}
        found += ((token.start, self._of(token.text)) for token in file.find(names, span))
        return re.sub(r"(.)\1+", r"\1", "".join(letters for _, letters in sorted(found)))

    def is_used_outside(self, functions: DeviceFunctions) -> bool:
        """In code whose function decuda has not found."""
        macros = [name for name in self._unit.macros if self._of(name).strip(_LEFT_BY_CALLEE)]
        places = [(file, token.start) for file in self._unit.files for token in file.find(macros)]
        places += ((file, at) for file, at, _ in self._uses)
        return any(not (file.directive_at(at) or functions.enclosing(file, at)) for file, at in places)

    def _of(self, name: str) -> str:
        if name not in self._known:
            self._known[name] = ""  # for one that names itself
            macros = self._unit.macros.get(name, ())
            letters = "".join(self.within(file, macro.body) for file, macro in macros)
            ends = {self.within(*body)[-1:] for body in self._bodies.get(name, ())}
            self._known[name] = letters + (_LEFT_BY_CALLEE if ends & {WRITES, _LEFT_BY_CALLEE} else "")
        return self._known[name]
