"""Where a thread may wait for the rest of its block. It is judged by names, and errs towards too much.

Besides a barrier itself, that is a call of anything that reaches one: a function, a macro, a lambda, or
an object with such an operator.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from decuda.scan.declarations import Form
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.scan.unit import Unit
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.qualifiers import scopes_in
from decuda.targets.sycl.statements import lambdas_in
from decuda.targets.sycl.variance import BARRIERS, arguments_after

_CUB_TYPES = ("BlockReduce", "BlockScan")
_BLOCK_NAME = re.compile(r"\bthread_block\b[\s&]*(\w+)|(\w+)\s*=[\w\s:]*\bthis_thread_block\b")
_ALIAS = re.compile(r"\btypedef\b[^;{}]*?(\w+)\s*;|\busing\s+(\w+)\s*=[^;{}]*;")


def find_waits(unit: Unit, calls: CallGraph, functions: Collection[Function]) -> dict[Function, list[Token]]:
    """The places in each function that has any, in order."""
    search = _Search(unit, calls, functions)
    waits: dict[Function, list[Token]] = {}
    while True:
        before = search.state
        for function in functions:
            if places := search.places_in(function):
                waits[function] = places
                search.learn_from(function)
        search.follow_names()
        if search.state == before:
            return waits


class _Search:
    def __init__(self, unit: Unit, calls: CallGraph, functions: Collection[Function]) -> None:
        self._unit, self._calls = unit, calls
        self._kernels = {it.name for it in functions if it.declaration.is_kernel}
        self._names = set(BARRIERS)
        self._types = set(_CUB_TYPES if unit.mentions("cub") else ())  # whose objects may wait
        self._has_callable = self._has_operator = False  # that waits, and so might any argument
        self._blocks = _blocks_by_function(functions) if unit.mentions("sync") else {}
        self.follow_names()

    @property
    def state(self) -> tuple[int, int, bool, bool]:
        return len(self._names), len(self._types), self._has_callable, self._has_operator

    def follow_names(self) -> None:
        for file in self._unit.files if self._types else ():
            aliases = _ALIAS.finditer(file.code)
            self._types.update(
                it[1] or it[2] for it in aliases if self._types & file.names_in(Span(*it.span()))
            )
        self._names = self._calls.leading_to(self._names | self._types) - self._kernels - {""}

    def learn_from(self, function: Function) -> None:
        """Takes in that the function waits."""
        file, declaration = function.file, function.declaration
        if function.name:
            self._names.add(function.name)
        elif declaration.form is Form.LAMBDA:
            self._has_callable = True
        elif "operator" in file.names_in(declaration.name):
            self._types |= self._operand_types(function)
            is_call = declaration.name.of(file.code).rstrip().endswith(")")
            self._has_callable |= is_call
            self._has_operator |= not is_call

    def places_in(self, function: Function) -> list[Token]:
        file = function.file
        places = function.find(self._names | self._objects_in(function))
        places += _syncs_of(function, self._blocks.get(function, set()))
        if self._has_callable or self._has_operator:
            is_generic = self._has_operator and function.declaration.template is not None
            uses = function.find(set(function.parameter_names))
            places += (it for it in uses if is_generic or file.token_after(it.end).text == "(")
        for captures, body in lambdas_in(file, function.body) if places and function.body else ():
            if any(body.holds(it.start) for it in places):
                self._has_callable = True
                if (equals := file.token_before(captures.start)).text == "=":
                    uses = function.find({file.token_before(equals.start).text})
                    places += (it for it in uses if it.start >= body.end)
        return sorted(set(places), key=lambda it: it.start)

    def _objects_in(self, function: Function) -> set[str]:
        """The function's own variables of the types that wait, and the members of such types."""
        return {
            name.text
            for file in (self._unit.files if self._types else ())
            for name in _declared_after(file, self._types)
            if (file is function.file and function.declaration.span.holds(name.start))
            or (file.token_after(name.end).text == ";" and not self._calls.enclosing(file, name.start))
        }

    def _operand_types(self, operator: Function) -> set[str]:
        """An operator's class, or else the classes that its head names."""
        file, declaration = operator.file, operator.declaration
        keywords = ((home, it) for home in self._unit.files for it in home.find(["struct", "class"]))
        classes = {
            home.token_after(it.end).text
            for home, it in keywords
            if home.token_before(it.start).text not in ("<", ",")  # a template's parameter
        }
        around = [head for span, head in scopes_in(file) if span.holds(declaration.span.start)]
        head = file.names_in(Span(declaration.span.start, (declaration.parameters or declaration.name).end))
        return classes & (around[-1] if around and "namespace" not in around[-1] else head)


def _declared_after(file: LexedFile, types: set[str]) -> Iterator[Token]:
    """The `x` of `Type<...> const& x` and of `auto x = Type(...);`."""
    for kind in file.find(types):
        equals, name = file.token_before(kind.start), file.token_after(kind.end)
        if name.text == "<":
            name = file.token_after((file.group(name) or name).end)
        if equals.text == "=" and file.token_after(extent_of(file, name).end).text == ";":
            yield file.token_before(equals.start)
        while name.text in ("const", "&", "&&", "*"):
            name = file.token_after(name.end)
        if name.is_name and name.text != "operator":
            yield name


def _blocks_by_function(functions: Collection[Function]) -> dict[Function, set[str]]:
    """The names of thread_blocks: declared as such, or parameters that are given one."""
    blocks, by_name = {}, defaultdict(list)
    for function in functions:
        text = function.declaration.span.of(function.file.code) if function.has_own_head else ""
        blocks[function] = {"this_thread_block", *(it[1] or it[2] for it in _BLOCK_NAME.finditer(text))}
        by_name[function.name].append(function)
    waiting = [it for it in functions if it.find(blocks[it])]
    while waiting:
        caller = waiting.pop()
        for call in caller.find(by_name.keys()):
            arguments = [_last_name(caller.file, it) for it in arguments_after(caller.file, call.end)]
            for callee in by_name[call.text]:
                pairs = zip(callee.parameter_names, arguments, strict=False)
                if new := {name for name, argument in pairs if argument in blocks[caller]} - blocks[callee]:
                    blocks[callee] |= new
                    waiting.append(callee)
    return blocks


def _syncs_of(function: Function, blocks: set[str]) -> list[Token]:
    """`block.sync()` and `sync(block)`."""
    file, syncs = function.file, []
    for name in function.find({"sync"}):
        dot, arguments = file.token_before(name.start), extent_of(file, file.token_after(name.end))
        if _last_name(file, Span(0, dot.start if dot.text == "." else arguments.end - 1)) in blocks:
            syncs.append(name)
    return syncs


def _last_name(file: LexedFile, expression: Span) -> str:
    """The variable or the function that an expression ends with."""
    last = file.token_before(expression.end)
    return file.token_before((file.group(last) or last).start).text if last.text == ")" else last.text
