"""Which of a function's variables may differ between the threads of a block. It is judged by names."""

import re
from collections import defaultdict

from decuda.scan.declarations import declarators
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import parameters
from decuda.source import Span, SpanSet
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.statements import condition_of, end_of_expression, statement_at

BARRIERS = ("__syncthreads", "__syncthreads_count", "__syncthreads_and", "__syncthreads_or")
_PER_THREAD = ("threadIdx", "thread_rank", "thread_index", "meta_group_rank", "atomicAdd", "atomicInc")
# `x = `, `x.y += `, and the `int x(` or `int x{` of a declaration.
_ASSIGNMENT = re.compile(
    r"(?<![\w.>])([A-Za-z_]\w*)(?:\.\w+)*\s*(?:[-+*/%&|^]|<<|>>)?=(?!=)"
    r"|\b(?:int|unsigned|bool|long|auto|\w+_t)\s+(\w+)\s*[({]",
    re.ASCII,
)


class Variance:
    def __init__(self, calls: CallGraph) -> None:
        self._calls = calls
        self._per_thread = calls.leading_to(_PER_THREAD) - {""}
        self._names: dict[Function, set[str]] = {}
        self._callers: dict[str, list[Function]] = defaultdict(list)
        called = {function.name for function in calls.definitions}
        for caller in calls.definitions:
            for name in caller.file.names_in(caller.body or Span(0, 0)) & called:
                self._callers[name].append(caller)

    def varies(self, function: Function, expression: Span) -> bool:
        return _uses(function.file, expression, self._varying_in(function))

    def divergent_parts(self, function: Function) -> SpanSet:
        """The branches and loop bodies that only some threads may enter."""
        return SpanSet(span for test, span in _controlled(function) if self.varies(function, test))

    def _varying_in(self, function: Function) -> set[str]:
        if function in self._names or function.body is None:
            return self._names.get(function, set())
        file, body = function.file, function.body
        varying = self._names[function] = file.names_in(body) & self._per_thread
        varying.update(self._varying_parameters(function))
        shared = {
            it.name.of(file.code)
            for one in self._calls.variables_in(function)
            for it in declarators(file, one)
        }
        assignments = [
            (match[1] or match[2], Span(match.end(), end_of_expression(file, match.end(), ";,")))
            for match in _ASSIGNMENT.finditer(file.code, *body)
            if match[1] not in shared
        ]
        controlled = _controlled(function)
        while True:
            divergent = [span for test, span in controlled if _uses(file, test, varying)]
            found = {
                name
                for name, value in assignments
                if name not in varying
                if _uses(file, value, varying) or _outlives_a_branch(file, name, value, divergent)
            }
            if not found:
                return varying
            varying |= found

    def _varying_parameters(self, function: Function) -> set[str]:
        file, declaration = function.file, function.declaration
        if declaration.is_kernel or declaration.parameters is None or not function.has_own_head:
            return set()
        positions = {
            position
            for caller in self._callers.get(function.name, ())
            for call in caller.find({function.name})
            for position, argument in enumerate(arguments_after(caller.file, call.end))
            if self.varies(caller, argument)
        }
        declared = parameters(file, declaration.parameters) if positions else []
        return {it.name.of(file.code) for index, it in enumerate(declared) if it.name and index in positions}


def _uses(file: LexedFile, expression: Span, varying: set[str]) -> bool:
    names = file.names_in(expression)
    return names.isdisjoint(BARRIERS) and not names.isdisjoint(varying)


def _controlled(function: Function) -> list[tuple[Span, Span]]:
    """Each condition, with a statement that it decides on."""
    statements = statement_at(function.file, function.body.start).walk() if function.body else ()
    return [
        (test, part.span)
        for it in statements
        if (test := condition_of(function.file, it))
        for part in it.parts
    ]


def _outlives_a_branch(file: LexedFile, name: str, value: Span, divergent: list[Span]) -> bool:
    """As `found` does in `if (t == 3) found = true;`, and unlike a new variable or a loop's counter."""
    previous = file.token_before(file.code.rfind(name, 0, value.start))
    return previous.text in (";", "{", "}", ")", "else") and any(
        span.holds(value.start) for span in divergent
    )


def arguments_after(file: LexedFile, offset: int) -> list[Span]:
    token = file.token_after(offset)
    if token.text == "<":
        token = file.token_after((file.group(token) or token).end)
    group = file.group(token) if token.text == "(" else None
    return file.split(Span(group.start + 1, group.end - 1)) if group else []
