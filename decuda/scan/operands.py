"""What the tokens show of a launch's operands: the array that a pointer leads into, and the block's axes.

    void shift(int* to, int* from) { k<<<1, 32>>>(to, from); }
    int* second = &v[1];
    shift(v, second);                       so k's parameters lead into v, one element apart

A name is followed to its only assignment, and a parameter to the calls of its function.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from decuda.scan.lexer import LexedFile
from decuda.scan.scopes import ScopeKind, end_of_statement, outer_tokens, scopes_around
from decuda.scan.unit import Unit
from decuda.source import Span

_MOST_STEPS, _MOST_CALLS = 4, 8
_INTEGER = re.compile(r"([+-]?\d{1,9})[uUlL]*")
_NULLS = ("0", "NULL", "nullptr")
_LASTING = re.compile(r"(?:[\w.:]|->|\[\w+\]|\.(?:data|get)\(\))+")  # it names the same array each time
_CHANGE = re.compile(r"\b(\w+)\s*=(?!=)|&\s*(\w+)\b(?!\s*\[)|\b(\w+)\s*(?:[-+]=|\+\+|--)")
_CALL = re.compile(r"\b(\w+)\s*(?:<[^<>;(){}]*>\s*)?\(")
_PARAMETER = re.compile(r"(\w+)\s*(?:\[[^]]*\]\s*)*(?:=.*)?$", re.DOTALL)


class Place(NamedTuple):
    array: str
    offset: int | None = 0  # in elements; None if unknown

    def moved(self, step: int | None) -> "Place":
        return Place(self.array, None if self.offset is None or step is None else self.offset + step)


class _Function(NamedTuple):
    name: str
    parameters: list[str]
    values: dict[str, Span]  # of the variables that get one, once
    code: str


class Operands:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._functions: dict[tuple[LexedFile, Span], _Function] = {}

    def places(self, file: LexedFile, arguments: Span, steps: int = 1) -> Iterator[list[Place]]:
        """Where each argument in these parentheses points, once for each way that leads to them."""
        function = self._function_at(file, arguments.start)
        own = [_place(file, each, function.values) for each in file.split(_inside(arguments))]
        yield own
        given = {index: name for index, name in enumerate(function.parameters) if name in dict(own)}
        calls = self._calls[function.name] if len(given) > 1 and steps < _MOST_STEPS else []
        for home, parentheses in calls[:_MOST_CALLS]:
            for passed in self.places(home, parentheses, steps + 1):
                outer = {name: passed[index] for index, name in given.items() if index < len(passed)}
                yield [outer.get(array, Place(f"{steps} {array}")).moved(offset) for array, offset in own]

    def axes(self, file: LexedFile, block: Span) -> set[int]:
        """Those along which a block may have several threads. What is not seen to be a `dim3` is a number."""
        function, name = self._function_at(file, block.start), _text(file, block)
        later = re.findall(rf"\b{re.escape(name)}\.([xyz])\s*=(?!=|\s*1\s*;)", function.code)
        value = function.values.get(name, block)
        *head, last = list(outer_tokens(file, value)) or [file.token_after(value.start)]
        is_list = last.text in "({" and [each.text for each in head] in ([], ["dim3"])
        extents = file.split(_inside(last.span)) if is_list else [value]
        several = (axis for axis, each in enumerate(extents[:3]) if not self._is_one(file, each, function))
        return {*several, *map("xyz".index, later)}

    def _is_one(self, file: LexedFile, extent: Span, function: _Function) -> bool:
        name = _text(file, extent)
        values = [_text(home, macro.body) for home, macro in self._unit.macros.get(name, ())]
        return all(_integer(each) == 1 for each in values or [_text(file, function.values.get(name, extent))])

    def _function_at(self, file: LexedFile, offset: int) -> _Function:
        blocks = [scope for scope in scopes_around(file, offset) if scope.kind is ScopeKind.BLOCK]
        if not blocks:
            return _Function("", [], {}, "")
        _, _, body, head = blocks[-1]
        if (file, body) not in self._functions:
            name, parameters = _signature(file, head)
            values = {name: span for name, span in _values(file, body).items() if name not in parameters}
            self._functions[file, body] = _Function(name, parameters, values, body.of(file.code))
        return self._functions[file, body]

    @cached_property
    def _calls(self) -> dict[str, list[tuple[LexedFile, Span]]]:
        calls = defaultdict(list)
        for file in self._unit.files:
            for call in _CALL.finditer(file.code):
                if parentheses := file.group(file.token_after(call.end() - 1)):
                    calls[call[1]].append((file, parentheses))
        return calls


def _signature(file: LexedFile, head: Span) -> tuple[str, list[str]]:
    for call in _CALL.finditer(file.code, *head):
        if not call[1].startswith("__") and (parentheses := file.group(file.token_after(call.end() - 1))):
            names = (_PARAMETER.search(each.of(file.code)) for each in file.split(_inside(parentheses)))
            return call[1], [name[1] if name else "" for name in names]
    return "", []


def _values(file: LexedFile, body: Span) -> dict[str, Span]:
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
    return values


def _rest_of_statement(file: LexedFile, offset: int) -> list[Span]:
    return file.split(Span(offset, max(offset, end_of_statement(file, offset).start)))


def _place(file: LexedFile, span: Span, values: dict[str, Span], seen: tuple[str, ...] = ()) -> Place:
    def inner(start: int, end: int) -> Place:
        return _place(file, Span(start, end), values, seen)

    tokens, text = list(outer_tokens(file, span)), _text(file, span)
    if not tokens or len(seen) > _MOST_STEPS:
        return Place("")
    first, last = tokens[0], tokens[-1]
    if sign := next((token for token in tokens[1:] if token.text in ("+", "-")), None):
        return inner(span.start, sign.start).moved(_integer(_text(file, Span(sign.start, span.end))))
    if first.text == "&" and last.text == "[":
        return inner(first.end, last.start).moved(_integer(_text(file, _inside(last.span))))
    if last.text == "(" and (last is first or first.text.endswith("_cast")):
        place = inner(*_inside(last.span))
        return place.moved(None if place.offset and last is not first else 0)
    if first.text == "(":
        place = inner(first.end, span.end)
        return place.moved(None if place.offset else 0)  # a cast may change the size of an element
    if text in values and file.token_after(values[text].start).text != "new":
        place = _place(file, values[text], values, (*seen, text))
        if _LASTING.fullmatch(place.array) and place.array not in (text, *seen) and len(seen) < _MOST_STEPS:
            return place
    return Place("" if text in _NULLS else text)


def _inside(brackets: Span) -> Span:
    return Span(brackets.start + 1, brackets.end - 1)


def _text(file: LexedFile, span: Span) -> str:
    return "".join(span.of(file.code).split())


def _integer(text: str) -> int | None:
    match = _INTEGER.fullmatch(text)
    return int(match[1]) if match else None
