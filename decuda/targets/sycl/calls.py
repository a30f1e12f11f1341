"""The unit's device functions, and what each may reach.

Reach is judged by names alone, so it errs towards too much: overloads count as one function, and what can
be called without being named, such as an operator or a functor, counts as called by every kernel.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from decuda.scan.closure import Liveness
from decuda.scan.declarations import Declaration, Form, declarators
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.unit import Unit
from decuda.source import Span

# These stand in the graph as names, which no source can spell.
DYNAMIC_SHARED = "<extern __shared__>"
ANOTHER_FILE = "<a function of another file>"


class Function(NamedTuple):
    file: LexedFile
    declaration: Declaration
    name: str  # unqualified; empty where calls do not spell it
    body: Span | None

    def find(self, names: Iterable[str]) -> list[Token]:
        """The uses of names in the body itself, leaving out any macro that is defined in there."""
        if self.body is None:
            return []
        region = self.file.directive_at(self.body.start)
        return [it for it in self.file.find(names, self.body) if self.file.directive_at(it.start) == region]

    @property
    def specifiers(self) -> set[str]:
        return self.file.names_in(Span(self.declaration.span.start, self.declaration.name.start))


class CallGraph:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._in_file = {file: list(self._functions_in(file)) for file in unit.files}
        self.functions = [function for functions in self._in_file.values() for function in functions]
        self.definitions = [it for it in self.functions if it.body and self._is_alive(it)]
        self._reach: dict[Function, set[str]] = {}

    def enclosing(self, file: LexedFile, offset: int) -> Function | None:
        """The outermost function whose body holds the offset."""
        for function in self._in_file[file]:
            if function.body and function.body.holds(offset):
                is_same_region = file.directive_at(offset) == file.directive_at(function.body.start)
                return function if is_same_region else None
        return None

    def reach(self, function: Function) -> set[str]:
        """The names that a function uses, directly or through macros and named calls."""
        if function not in self._reach:
            self._reach[function] = _closure(self._names_used_by(function), self._edges)
        return self._reach[function]

    def reach_of_kernel(self, kernel: Function) -> set[str]:
        return self.reach(kernel) | self._reached_unseen

    def leading_to(self, names: Iterable[str]) -> set[str]:
        """These names, and those of the functions and macros that reach one."""
        return _closure(set(names), self._callers)

    def may_run(self, function: Function) -> bool:
        return (
            function.declaration.is_kernel or not function.name or function.name in self._reached_by_kernels
        )

    def mentions(self, name: str) -> int:
        """How often the unit spells a function's name, besides declaring it."""
        return sum(len(file.find([name])) for file in self._unit.files) - self._declared[name]

    def _functions_in(self, file: LexedFile) -> Iterator[Function]:
        for declaration in self._unit.declarations(file):
            if declaration.runs_on_device:
                yield Function(file, declaration, _called_name(file, declaration), declaration.body)
        for home in self._unit.files:
            for head in self._unit.declarations(home):
                macro = home.macro_at(head.span.start)
                if macro and head.runs_on_device and home.code[head.span.end - 1] not in ";}":
                    yield from (Function(file, head, "", it) for it in _bodies_after(file, macro.name))

    def _is_alive(self, function: Function) -> bool:
        start = (function.body or function.declaration.span).start
        return self._unit.liveness(function.file, start) > Liveness.DEAD

    def _names_used_by(self, function: Function) -> set[str]:
        if function.body is None:
            return set()
        declaration = function.declaration
        start = declaration.name.end if function.body == declaration.body else function.body.start
        return self._names_in(function.file, Span(start, function.body.end))

    def _names_in(self, file: LexedFile, span: Span) -> set[str]:
        names = file.names_in(span)
        has_dynamic = any(span.holds(it.span.start) for it in self._dynamic_declarations[file])
        return names | {DYNAMIC_SHARED} if has_dynamic else names

    @cached_property
    def _dynamic_declarations(self) -> dict[LexedFile, list[Declaration]]:
        unit = self._unit
        return {
            file: [it for it in unit.declarations(file) if is_dynamic_shared(unit, file, it)]
            for file in unit.files
        }

    @cached_property
    def _declared(self) -> Counter[str]:
        return Counter(function.name for function in self.functions)

    @cached_property
    def _edges(self) -> dict[str, set[str]]:
        edges: dict[str, set[str]] = defaultdict(set)
        for function in self.definitions:
            if not function.declaration.is_kernel:
                edges[function.name] |= self._names_used_by(function)
        for function in self.functions:
            if not function.declaration.is_kernel and function.name not in edges and self._is_alive(function):
                edges[function.name].add(ANOTHER_FILE)
        for name, definitions in self._unit.macros.items():
            edges[name].update(*(self._names_in(file, macro.body) for file, macro in definitions))
        for file, declarations in self._dynamic_declarations.items():
            for declaration in declarations:
                if self.enclosing(file, declaration.span.start) is None:
                    for declarator in declarators(file, declaration):
                        edges[declarator.name.of(file.code)].add(DYNAMIC_SHARED)
        return dict(edges)

    @cached_property
    def _callers(self) -> dict[str, set[str]]:
        callers = defaultdict(set)
        for caller, names in self._edges.items():
            for name in names:
                callers[name].add(caller)
        return dict(callers)

    @cached_property
    def _reached_unseen(self) -> set[str]:
        """From nameless functions, and from what host code or a macro's arguments hand to a kernel."""
        roots = {""}
        for file, functions in self._in_file.items():
            known = [function.declaration.span for function in functions if function.file is file]
            known += (it.span for it in self._dynamic_declarations[file])
            known += (directive.span for directive in file.directives)
            position = 0
            for span in [*sorted(known), Span(len(file.code), len(file.code))]:
                roots |= file.names_in(Span(position, span.start)) if position < span.start else set()
                position = max(position, span.end)
        if any("##" in file.code for file in self._unit.files):
            roots.update(name for name in self._declared if name and not self.mentions(name))
        return _closure(roots, self._edges)

    @cached_property
    def _reached_by_kernels(self) -> set[str]:
        kernels = [it for it in self.definitions if it.declaration.is_kernel]
        return self._reached_unseen.union(*map(self.reach, kernels))


def is_dynamic_shared(unit: Unit, file: LexedFile, declaration: Declaration) -> bool:
    return "__shared__" in declaration.qualifiers and "extern" in expanded_specifiers(unit, file, declaration)


def expanded_specifiers(unit: Unit, file: LexedFile, declaration: Declaration) -> set[str]:
    """The names before a declaration's own, with those in the macros among them."""
    return expanded(unit, file.names_in(Span(declaration.span.start, declaration.name.start)))


def expanded(unit: Unit, names: set[str]) -> set[str]:
    bodies = (it for name in unit.macros_reached_from(names) for it in unit.macros[name])
    return names.union(*(file.names_in(macro.body) for file, macro in bodies))


def _closure(start: set[str], edges: dict[str, set[str]]) -> set[str]:
    reached, waiting = set(start), list(start)
    while waiting:
        further = edges.get(waiting.pop(), set()) - reached
        reached |= further
        waiting += further
    return reached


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
