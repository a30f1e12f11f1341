"""What the tokens show of a launch's operands: the block's axes, and the arrays that are allocated apart.

    cudaMalloc(&a, bytes), cudaMalloc(&b, bytes);
    dim3 block(16, 16);
    k<<<1, block>>>(a, b + 1);

It reads only the function that holds the launch.
"""

import re
from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from decuda.scan.lexer import LexedFile
from decuda.scan.scopes import ScopeKind, end_of_statement, outer_tokens, scopes_around
from decuda.scan.unit import Unit
from decuda.source import Span

_ONE = re.compile(r"1[uUlL]*")
_CHANGE = re.compile(
    r"\b(\w+)\s*=(?!=|\s*(?:0|NULL|nullptr)\s*[,;])|&\s*(\w+)\b(?!\s*\[)|\b(\w+)\s*(?:[-+]=|\+\+|--)"
)
_ALLOCATION = re.compile(r"\bcuda(?:Malloc\w*|HostAlloc)\s*\(\s*(?:\([\w\s*]+\)\s*)?&\s*(\w+)\s*,")
_ARRAY = re.compile(r"(?:\([\w:]+\*\))?(\w+)(?:\+[\w*]+)?")


class _Function(NamedTuple):
    values: dict[str, Span]  # of the variables that get one, once
    arrays: set[str]  # the variables that get a value only from an allocation
    code: str


class Operands:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._functions: dict[tuple[LexedFile, Span], _Function] = {}

    def separate(self, file: LexedFile, arguments: Span) -> frozenset[int]:
        """The arguments in these parentheses that lead into an array which no other of them names."""
        arrays, pieces = self._function_at(file, arguments.start).arrays, file.split(_inside(arguments))
        found = (_ARRAY.fullmatch(_text(file, each)) for each in pieces)
        names = [match[1] if match and match[1] in arrays else "" for match in found]
        return frozenset(index for index, name in enumerate(names) if name and names.count(name) == 1)

    def axes(self, file: LexedFile, block: Span) -> tuple[frozenset[int], bool]:
        """Those along which a block is seen to have several threads, and whether it surely has no others."""
        function, name = self._function_at(file, block.start), _text(file, block)
        later = re.findall(rf"\b{re.escape(name)}\.([xyz])\s*=(?!=|\s*1\s*;)", function.code)
        value = function.values.get(name, block)
        *head, last = list(outer_tokens(file, value)) or [file.token_after(value.start)]
        is_list = last.text in "({" and [each.text for each in head] in ([], ["dim3"])
        extents = file.split(_inside(last.span)) if is_list else [value]
        several = (axis for axis, each in enumerate(extents[:3]) if not self._is_one(file, each, function))
        is_hidden = file.macro_at(block.start) or (len(extents) == 1 and self._may_be_shape(file, extents[0]))
        return frozenset((*several, *map("xyz".index, later))), not is_hidden

    def _is_one(self, file: LexedFile, extent: Span, function: _Function) -> bool:
        name = _text(file, extent)
        values = [_text(home, macro.body) for home, macro in self._unit.macros.get(name, ())]
        return all(map(_ONE.fullmatch, values or [_text(file, function.values.get(name, extent))]))

    def _may_be_shape(self, file: LexedFile, value: Span) -> bool:
        names = file.names_in(value)
        for name in self._unit.macros_reached_from(names):
            names = names.union(*(home.names_in(macro.body) for home, macro in self._unit.macros[name]))
        return not names.isdisjoint(self._shapes)

    @cached_property
    def _shapes(self) -> set[str]:
        """The names that may be, or give, a `dim3`."""
        names = {"dim3"}
        for file in self._unit.files:
            for type in file.find(["dim3", "uint3", "auto"]):
                for declarator in _rest_of_statement(file, type.end):
                    names.update(re.findall(r"\w+", declarator.of(file.code))[:1])
        return {name for name in names if not name[0].isdigit()}

    def _function_at(self, file: LexedFile, offset: int) -> _Function:
        blocks = [scope.body for scope in scopes_around(file, offset) if scope.kind is ScopeKind.BLOCK]
        if not blocks:
            return _Function({}, set(), "")
        if (file, blocks[-1]) not in self._functions:
            self._functions[file, blocks[-1]] = _function(file, blocks[-1])
        return self._functions[file, blocks[-1]]


def _function(file: LexedFile, body: Span) -> _Function:
    changes = defaultdict(list)
    for change in _CHANGE.finditer(file.code, *body):
        changes["".join(filter(None, change.groups()))].append(change)
    values: dict[str, Span] = {}
    for name, (change, *others) in changes.items():
        if not others and change[1] and (pieces := _rest_of_statement(file, change.end())):
            values[name] = pieces[0]
    for type in file.find(["dim3"], body):
        for declarator in _rest_of_statement(file, type.end):
            word = file.token_after(declarator.start)
            if word.is_name and file.token_after(word.end).text in ("(", "{"):
                values[word.text] = Span(word.end, declarator.end)
    allocations = Counter(_ALLOCATION.findall(file.code, *body))
    arrays = {name for name, count in allocations.items() if count == len(changes[name])}
    return _Function(values, arrays, body.of(file.code))


def _rest_of_statement(file: LexedFile, offset: int) -> list[Span]:
    return file.split(Span(offset, max(offset, end_of_statement(file, offset).start)))


def _inside(brackets: Span) -> Span:
    return Span(brackets.start + 1, brackets.end - 1)


def _text(file: LexedFile, span: Span) -> str:
    return "".join(span.of(file.code).split())
