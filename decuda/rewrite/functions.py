"""The unit's device functions, as its text shows them."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from decuda.scan.closure import Liveness
from decuda.scan.declarations import Declaration, Form
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import SourceFile, Span

_MOST_HEADS = 8  # that #if may choose among for one body


class Function(NamedTuple):
    file: LexedFile
    declaration: Declaration
    name: str  # unqualified; empty where calls do not spell it
    body: Span | None

    @property
    def has_own_head(self) -> bool:
        """False where the head comes from a macro, in which case `declaration` lies in that macro."""
        return self.body == self.declaration.body

    @property
    def is_prototype(self) -> bool:
        """Of a device function: not `= default;`, `= 0;`, or a head whose body follows a macro."""
        declaration = self.declaration
        if self.body or declaration.is_kernel:
            return False
        tail = self.file.code[(declaration.parameters or declaration.name).end : declaration.span.end]
        return tail.endswith(";") and "=" not in tail and "template" not in self.specifiers

    @property
    def specifiers(self) -> set[str]:
        return self.file.names_in(Span(self.declaration.span.start, self.declaration.name.start))


class DeviceFunctions:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.in_file = {file: list(self._functions_in(file)) for file in unit.files}
        self.functions = [function for functions in self.in_file.values() for function in functions]
        self.definitions = [
            function for function in self.functions if function.body and self._is_alive(function)
        ]
        self._files = {file.source.real_path: file for file in unit.files}
        self._kernels = {
            file: _by_body(function for function in functions if function.declaration.is_kernel)
            for file, functions in self.in_file.items()
        }
        self._outermost = {file: _outermost(functions) for file, functions in self.in_file.items()}

    def enclosing(self, file: LexedFile, offset: int) -> Function | None:
        """The outermost function whose body holds the offset."""
        functions = self._outermost[file]
        index = bisect_right(functions, offset, key=lambda entry: entry[0].start) - 1
        if index < 0 or not functions[index][0].holds(offset):
            return None
        body, function = functions[index]
        return function if file.directive_at(offset) == file.directive_at(body.start) else None

    def kernels_at(self, source: SourceFile, offset: int) -> list[Function]:
        """The bodies that may be that of a kernel whose name is here, or comes from a macro here."""
        file = self._files.get(source.real_path)
        if file is None:
            return []
        kernels = self._kernels[file]
        index = bisect_right(kernels, offset, key=lambda pair: pair[0].start)
        following_kernels = [kernel for _, kernel in kernels[index : index + _MOST_HEADS]]
        if named := [
            each for each in following_kernels if each.has_own_head and each.declaration.span.holds(offset)
        ]:
            return named[:1]
        use = file.token_after(offset)
        following = file.token_after(use.end)
        arguments = (file.group(following) if following.text == "(" else None) or use.span
        end = file.token_after(arguments.end).start
        macros = self._unit.macros_reached_from([use.text])
        return [kernel for body, kernel in kernels[index:] if body.start <= end] + [
            kernel
            for home, others in self._kernels.items()
            for body, kernel in others
            if (macro := home.macro_at(body.start)) and macro.name in macros
        ]

    def names_reached_by(self, functions: Iterable[Function]) -> set[str]:
        """Those that they spell, and those in every function and macro of such a name, and so on."""
        reached: set[str] = set()
        waiting = list(functions)
        while waiting:
            file, declaration, _, body = waiting.pop()
            names = expanded(self._unit, file.names_in(body or declaration.span)) - reached
            reached |= names
            waiting += (function for function in self.definitions if function.name in names)
        return reached

    def mentions(self, name: str) -> int:
        """How often the unit spells a function's name, besides declaring it."""
        return self._spelled[name] - self._declared[name]

    def _functions_in(self, file: LexedFile) -> Iterator[Function]:
        for declaration in self._unit.declarations(file):
            if declaration.runs_on_device:
                yield Function(file, declaration, _called_name(file, declaration), declaration.body)
        for macro_name, head in self._heads_in_macros:
            yield from (Function(file, head, "", body) for body in _bodies_after(file, macro_name))

    @cached_property
    def _heads_in_macros(self) -> list[tuple[str, Declaration]]:
        return [
            (macro.name, head)
            for file in self._unit.files
            for head in self._unit.declarations(file)
            if head.runs_on_device and file.code[head.span.end - 1] not in ";}"
            if (macro := file.macro_at(head.span.start))
        ]

    def _is_alive(self, function: Function) -> bool:
        start = (function.body or function.declaration.span).start
        return self._unit.liveness(function.file, start) > Liveness.DEAD

    @cached_property
    def _spelled(self) -> Counter[str]:
        return Counter(word for file in self._unit.files for word in re.findall(r"\w+", file.code))

    @cached_property
    def _declared(self) -> Counter[str]:
        return Counter(function.name for function in self.functions)


def is_dynamic_shared(unit: Unit, file: LexedFile, declaration: Declaration) -> bool:
    return "__shared__" in declaration.qualifiers and "extern" in expanded_specifiers(unit, file, declaration)


def expanded_specifiers(unit: Unit, file: LexedFile, declaration: Declaration) -> set[str]:
    """The names before a declaration's own, with those in the macros among them."""
    return expanded(unit, file.names_in(Span(declaration.span.start, declaration.name.start)))


def expanded(unit: Unit, names: set[str]) -> set[str]:
    bodies = (macro for name in unit.macros_reached_from(names) for macro in unit.macros[name])
    return names.union(*(file.names_in(macro.body) for file, macro in bodies))


def _by_body(functions: Iterable[Function]) -> list[tuple[Span, Function]]:
    return sorted(
        ((function.body, function) for function in functions if function.body), key=lambda pair: pair[0]
    )


def _outermost(functions: list[Function]) -> list[tuple[Span, Function]]:
    outermost: list[tuple[Span, Function]] = []
    for body, function in _by_body(functions):
        if not outermost or body.end > outermost[-1][0].end:
            outermost.append((body, function))
    return outermost


def _called_name(file: LexedFile, declaration: Declaration) -> str:
    spelling = declaration.name.of(file.code)
    macro = file.macro_at(declaration.name.start)
    if declaration.form is Form.LAMBDA or "operator" in file.names_in(declaration.name) or "##" in spelling:
        return ""
    last = file.token_before(declaration.name.end)
    if last.text == ">" and (arguments := file.group(last)):
        last = file.token_before(arguments.start)
    return "" if "~" in spelling or (macro and last.text in (macro.parameters or ())) else last.text


def _bodies_after(file: LexedFile, macro_name: str) -> Iterator[Span]:
    """As in `KERNEL(scale) { ... }`, where the macro is the function's head."""
    for use in file.find([macro_name]):
        following = file.token_after(use.end)
        if following.text == "(":
            following = file.token_after((file.group(following) or following).end)
        macro = file.macro_at(use.start)
        is_definition = macro is not None and macro.offset == use.start
        if following.text == "{" and not is_definition and (body := file.group(following)):
            yield body
