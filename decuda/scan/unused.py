"""The device helpers that a unit's headers offer and the unit never calls."""

from collections import defaultdict
from typing import NamedTuple

from decuda.scan.declarations import Declaration, Form
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span, SpanSet

_NO_OTHER_SOURCE_CALLS = frozenset({"static", "inline", "__inline__", "__forceinline__"})


class Helper(NamedTuple):
    file: LexedFile
    span: Span
    body: Span


def unused_helpers(unit: Unit) -> dict[str, list[Helper]]:
    """By name. Any mention of a name outside such helpers counts as a call of all its overloads."""
    helpers = defaultdict(list)
    for file in unit.files[1:]:
        for function in unit.declarations(file):
            if function.body and _is_private_helper(file, function):
                helpers[function.name.of(file.code)].append(Helper(file, function.span, function.body))
    waiting = []
    for file in unit.files:
        inside = SpanSet(
            overload.span for overloads in helpers.values() for overload in overloads if overload.file is file
        )
        waiting += [token.text for token in file.find(helpers) if token.start not in inside]
    while waiting:
        for file, span, _ in helpers.pop(waiting.pop(), ()):
            waiting += helpers.keys() & file.names_in(span)
    return dict(helpers)


def _is_private_helper(file: LexedFile, function: Declaration) -> bool:
    specifiers = file.names_in(Span(function.span.start, function.name.start))
    return (
        function.form is Form.FUNCTION
        and not function.is_kernel
        and function.name.of(file.code).isidentifier()
        and file.directive_at(function.span.start) is None
        and (function.template is not None or not specifiers.isdisjoint(_NO_OTHER_SOURCE_CALLS))
    )
