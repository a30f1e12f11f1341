"""Which of a function's variables may differ between the threads of a block. It is judged by names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from decuda.scan.declarations import declarators
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span, SpanSet
from decuda.targets.sycl.calls import CallGraph, Function, names_of_parameters
from decuda.targets.sycl.statements import condition_of, end_of_expression, lambdas_in, statements_in

BARRIERS = ("__syncthreads", "__syncthreads_count", "__syncthreads_and", "__syncthreads_or")
_PER_THREAD = (
    *("threadIdx", "thread_rank", "thread_index", "meta_group_rank"),
    *("atomic" + it for it in ("Add", "Sub", "Inc", "Dec", "Exch", "CAS", "Min", "Max", "And", "Or", "Xor")),
)
# `x = `, `x.y += ` and `x[i] = `.
_ASSIGNMENT = re.compile(
    r"(?<![\w.>])([A-Za-z_]\w*)(\[[^;=]*?\])?(?:\.\w+)*\s*(?:[-+*/%&|^]|<<|>>)?=(?!=)", re.ASCII
)
# `Type x(`, `Type x{`, `Type x;` and `Type x[`.
_DECLARATION = re.compile(
    r"\b(?!(?:return|else|do|new|delete|goto)\b)\w+(?:<[\w\s,:]*>)?\s+([A-Za-z_]\w*)\s*(?=([({;\[]))",
    re.ASCII,
)
_BINDINGS = re.compile(r"\bauto[\s&]*(\[[\w\s,]*\])\s*=")
_CALL = re.compile(r"\b([A-Za-z_]\w*)\s*(?:<[\w\s,:]*>\s*)?\(", re.ASCII)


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
        assignments = [it for it in self._assignments_in(file, body) if it[0] not in shared]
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

    def _assignments_in(self, file: LexedFile, body: Span) -> Iterator[tuple[str, Span]]:
        """Each variable that is given a value, with the text that the value comes from."""

        def rest(match: re.Match[str]) -> Span:
            return Span(match.end(), end_of_expression(file, match.end(), ";,"))

        declarations = list(_DECLARATION.finditer(file.code, *body))
        arrays = {it[1] for it in declarations if it[2] == "["}
        yield from ((it[1], Span(it.start(), rest(it).end)) for it in declarations if it[2] != "[")
        for it in _ASSIGNMENT.finditer(file.code, *body):
            if not it[2] or it[1] in arrays:
                yield it[1], rest(it)
        for it in _BINDINGS.finditer(file.code, *body):
            yield from ((name, rest(it)) for name in file.names_in(Span(*it.span(1))))
        lambdas = dict(_named_lambdas(file, body))
        for call in _CALL.finditer(file.code, *body):
            if call[1] in lambdas:
                yield from zip(lambdas[call[1]], arguments_after(file, call.end(1)), strict=False)
            elif call[1] in self._references or "&" in extent_of(file, file.token_after(call.end() - 1)).of(
                file.code
            ):
                yield from self._results_of(file, call)

    def _results_of(self, file: LexedFile, call: re.Match[str]) -> Iterator[tuple[str, Span]]:
        """The variables that a call is given by address or by reference."""
        arguments = arguments_after(file, call.end(1))
        for position, argument in enumerate(() if call[1].startswith("atomic") else arguments):
            text = argument.of(file.code)
            is_result = text.startswith("&") or position in self._references.get(call[1], ())
            if is_result and (name := text.lstrip("& ")).isidentifier():
                yield name, Span(call.start(), arguments[-1].end)

    def _varying_parameters(self, function: Function) -> set[str]:
        if function.declaration.is_kernel:
            return set()
        positions = {
            position
            for caller, call in self._calls_of(function.name)
            for position, argument in enumerate(arguments_after(caller.file, call.end))
            if self.varies(caller, argument)
        }
        return {
            it for index, it in enumerate(function.parameter_names if positions else ()) if index in positions
        }

    def _calls_of(self, name: str) -> Iterator[tuple[Function, Token]]:
        if name:
            return ((it, call) for it in self._callers.get(name, ()) for call in it.find({name}))
        return iter(self._calls_of_objects)

    @cached_property
    def _calls_of_objects(self) -> list[tuple[Function, Token]]:
        """Any of them may be the call of a lambda or a functor."""
        found = []
        for caller in self._calls.definitions:
            text = caller.declaration.span.of(caller.file.code)
            objects = {*caller.parameter_names, *(it[1] for it in _DECLARATION.finditer(text))} - {
                caller.name
            }
            found += [
                (caller, it) for it in caller.find(objects) if caller.file.token_after(it.end).text == "("
            ]
        return found

    @cached_property
    def _references(self) -> dict[str, set[int]]:
        """The positions at which the functions of each name can change an argument."""
        references = defaultdict(set)
        for file, declaration, name, _ in self._calls.definitions:
            start, end = declaration.parameters or (0, 0)
            for position, it in enumerate(
                file.split(Span(start + 1, end - 1)) if "&" in file.code[start:end] else ()
            ):
                if "&" in it.of(file.code) and "const" not in file.names_in(it):
                    references[name].add(position)
        return dict(references)


def _named_lambdas(file: LexedFile, body: Span) -> Iterator[tuple[str, list[str]]]:
    """Each with the names of its parameters."""
    for captures, _ in lambdas_in(file, body):
        equals, opening = file.token_before(captures.start), file.token_after(captures.end)
        if equals.text == "=" and opening.text == "(":
            yield file.token_before(equals.start).text, names_of_parameters(file, extent_of(file, opening))


def _uses(file: LexedFile, expression: Span, varying: set[str]) -> bool:
    names = file.names_in(expression)
    return names.isdisjoint(BARRIERS) and not names.isdisjoint(varying)


def _controlled(function: Function) -> list[tuple[Span, Span]]:
    """Each condition, with a statement that it decides on."""
    statements = statements_in(function.file, function.body) if function.body else ()
    return [
        (test, part.span)
        for it in statements
        if (test := condition_of(function.file, it))
        for part in it.parts
    ]


def _outlives_a_branch(file: LexedFile, name: str, value: Span, divergent: list[Span]) -> bool:
    """As `found` does in `if (t == 3) found = true;`, and unlike a new variable or a loop's counter."""
    if file.code[value.start - 1] != "=" or not any(span.holds(value.start) for span in divergent):
        return False
    return file.token_before(file.code.rfind(name, 0, value.start)).text in (";", "{", "}", ")", "else")


def arguments_after(file: LexedFile, offset: int) -> list[Span]:
    token = file.token_after(offset)
    if token.text == "<":
        token = file.token_after((file.group(token) or token).end)
    group = file.group(token) if token.text == "(" else None
    return file.split(Span(group.start + 1, group.end - 1)) if group else []
