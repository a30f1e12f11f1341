"""The unit's device functions, and what each may reach.

Reach is judged by names alone, so it errs towards too much: overloads count as one function, and what can
be called without being named, such as an operator or a functor, counts as called by every kernel.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from decuda.scan.closure import Liveness
from decuda.scan.declarations import Declaration, Form, declarators
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.outline import parameters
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

    def find(self, names: Set[str]) -> list[Token]:
        """The uses of names in the body itself, leaving out any macro that is defined in there."""
        if self.body is None:
            return []
        region = self.file.directive_at(self.body.start)
        used = [name for name in self.file.names_in(self.body) if name in names]
        return [it for it in self.file.find(used, self.body) if self.file.directive_at(it.start) == region]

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
    def is_constructor(self) -> bool:
        return self.specifiers <= {"__device__", "__host__", "explicit", "inline", "__forceinline__"}

    @property
    def parameter_names(self) -> list[str]:
        """In order; empty for one that has no name."""
        parentheses = self.declaration.parameters if self.has_own_head else None
        return names_of_parameters(self.file, parentheses) if parentheses else []

    @property
    def specifiers(self) -> set[str]:
        return self.file.names_in(Span(self.declaration.span.start, self.declaration.name.start))


class CallGraph:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.in_file = {file: list(self._functions_in(file)) for file in unit.files}
        self.functions = [function for functions in self.in_file.values() for function in functions]
        self.definitions = [it for it in self.functions if it.body and self._is_alive(it)]
        self._outermost = {file: _outermost(functions) for file, functions in self.in_file.items()}

    def enclosing(self, file: LexedFile, offset: int) -> Function | None:
        """The outermost function whose body holds the offset."""
        functions = self._outermost[file]
        index = bisect_right(functions, offset, key=lambda it: it[0].start) - 1
        if index < 0 or not functions[index][0].holds(offset):
            return None
        body, function = functions[index]
        return function if file.directive_at(offset) == file.directive_at(body.start) else None

    def leading_to(self, names: Iterable[str]) -> set[str]:
        """These names, and those of the functions and macros that reach one."""
        return _closure(set(names), self._callers)

    def kernels_reaching(self, names: Set[str], *, by_name: bool = False) -> set[Function]:
        """With `by_name`, only through calls that the kernel spells out."""
        kernels = {function for function in self.functions if function.declaration.is_kernel}
        if not by_name and not self._reached_unseen.isdisjoint(names):
            return kernels
        leading = self.leading_to(names)
        return {kernel for kernel in kernels if not leading.isdisjoint(self._names_used_by(kernel))}

    def variables_in(self, function: Function) -> list[Declaration]:
        """Those that carry a CUDA qualifier."""
        return self._local_variables.get(function, [])

    def may_run(self, function: Function) -> bool:
        return (
            function.declaration.is_kernel or not function.name or function.name in self._reached_by_kernels
        )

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

    def _names_used_by(self, function: Function) -> set[str]:
        if function.body is None:
            return set()
        start = function.declaration.name.end if function.has_own_head else function.body.start
        return self._names_in(function.file, Span(start, function.body.end))

    def _names_in(self, file: LexedFile, span: Span) -> set[str]:
        names = file.names_in(span)
        declarations = self._dynamic_declarations[file]
        index = bisect_left(declarations, span.start, key=lambda it: it.span.start)
        has_dynamic = index < len(declarations) and span.holds(declarations[index].span.start)
        return names | {DYNAMIC_SHARED} if has_dynamic else names

    @cached_property
    def _dynamic_declarations(self) -> dict[LexedFile, list[Declaration]]:
        unit = self._unit
        return {
            file: [it for it in unit.declarations(file) if is_dynamic_shared(unit, file, it)]
            for file in unit.files
        }

    @cached_property
    def _local_variables(self) -> dict[Function, list[Declaration]]:
        variables = defaultdict(list)
        for file in self._unit.files:
            for declaration in self._unit.declarations(file):
                if declaration.form is Form.VARIABLE and (
                    owner := self.enclosing(file, declaration.span.start)
                ):
                    variables[owner].append(declaration)
        return variables

    @cached_property
    def _spelled(self) -> Counter[str]:
        return Counter(word for file in self._unit.files for word in re.findall(r"\w+", file.code))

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
            if function.is_prototype and function.name not in edges and self._is_alive(function):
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
        for file, functions in self.in_file.items():
            known = [function.declaration.span for function in functions if function.has_own_head]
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
        return _closure(self._reached_unseen.union(*map(self._names_used_by, kernels)), self._edges)


def names_of_parameters(file: LexedFile, parentheses: Span) -> list[str]:
    return [it.name.of(file.code) if it.name else "" for it in parameters(file, parentheses)]


def is_dynamic_shared(unit: Unit, file: LexedFile, declaration: Declaration) -> bool:
    return "__shared__" in declaration.qualifiers and "extern" in expanded_specifiers(unit, file, declaration)


def expanded_specifiers(unit: Unit, file: LexedFile, declaration: Declaration) -> set[str]:
    """The names before a declaration's own, with those in the macros among them."""
    return expanded(unit, file.names_in(Span(declaration.span.start, declaration.name.start)))


def expanded(unit: Unit, names: set[str]) -> set[str]:
    bodies = (it for name in unit.macros_reached_from(names) for it in unit.macros[name])
    return names.union(*(file.names_in(macro.body) for file, macro in bodies))


def _outermost(functions: list[Function]) -> list[tuple[Span, Function]]:
    outermost: list[tuple[Span, Function]] = []
    for body, function in sorted(((it.body, it) for it in functions if it.body), key=lambda it: it[0]):
        if not outermost or body.end > outermost[-1][0].end:
            outermost.append((body, function))
    return outermost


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
