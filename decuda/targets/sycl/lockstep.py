"""Finds threads that hand each other values through memory, with nothing to order them.

It is judged by names and by the spelling of indices. A GPU wins this race while the threads share a
warp, and so does SYCL on a sub-group of 32, unless its compiler reorders the accesses.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import NamedTuple

from decuda.rewrite.job import Job
from decuda.scan.declarations import Form, declarators
from decuda.scan.lexer import Token, extent_of
from decuda.scan.outline import parameters
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.statements import LOOPS, Statement, end_of_expression, statement_at
from decuda.targets.sycl.variance import BARRIERS, Variance, arguments_after

_SYNCS = (*BARRIERS, "__syncwarp", "sync", "wait", "arrive_and_wait")
_VOLATILE_NAME = re.compile(r"\bvolatile\b[\w\s:<>*]*?(\w+)\s*[=,;)\[]", re.ASCII)
_NEW_POINTER = re.compile(r"[\w,]\s*\*[\w\s]*?(\w+)\s*=(?!=)([^;,]*)", re.ASCII)
_STORE = re.compile(r"\s*(?:\.\s*\w+\s*)*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)")
_NAME = re.compile(r"[A-Za-z_][\w.]*")
_FAR = re.compile(r"\*|blockDim|\d{3}|[A-Z]{3}")  # a row or a block away, to judge by its spelling
_NEARBY = 32  # how many accesses on either side each store is compared with


class _Access(NamedTuple):
    name: Token
    is_store: bool
    moment: int  # a store happens where its statement ends
    around: list[Statement]  # outermost first
    spelling: str  # of the subscript, with its brackets and no blanks; empty for a scalar
    varying_names: list[str]  # in the subscript


def report_lockstep(job: Job, calls: CallGraph) -> set[Function]:
    """Returns the kernels that may count on it, and so need warps."""
    if not (job.unit.mentions("__shared__") or job.unit.mentions("volatile")):
        return set()
    syncs, variance = calls.leading_to(_SYNCS) - {""}, Variance(calls)
    found = set()
    for function, names in _memory_names(job, calls).items():
        if calls.may_run(function) and (read := _Body(function, names, syncs, variance).hand_over()):
            message = "this counts on a warp running in step, which SYCL does not promise; add __syncwarp()"
            job.log.warning(function.file.source, read.start, "decuda-warp-synchronous", message)
            found.add(function)
    helpers = {it.name for it in found if not it.declaration.is_kernel}
    # Shared memory with no sync at all is either each thread's own or used in step.
    sharing, indexing = (calls.kernels_reaching({it}, by_name=True) for it in ("__shared__", "threadIdx"))
    unordered = (sharing & indexing) - calls.kernels_reaching(set(_SYNCS))
    return found | calls.kernels_reaching(helpers) | unordered


def volatile_names(function: Function) -> set[str]:
    span = function.declaration.span if function.has_own_head else function.body
    return set(_VOLATILE_NAME.findall(span.of(function.file.code))) if span else set()


def _memory_names(job: Job, calls: CallGraph) -> dict[Function, set[str]]:
    """What each function calls shared or volatile memory: variables, pointers into them, and parameters."""
    shared: dict[Function | None, set[str]] = defaultdict(set)
    for file in job.unit.files:
        for declaration in job.unit.declarations(file):
            if declaration.form is Form.VARIABLE and "__shared__" in declaration.qualifiers:
                owner = calls.enclosing(file, declaration.span.start)
                shared[owner].update(it.name.of(file.code) for it in declarators(file, declaration))
    functions = [it for it in calls.definitions if it.has_own_head]
    names = {it: shared[it] | shared[None] | volatile_names(it) for it in functions}
    callees = defaultdict(list)
    for function in functions:
        callees[function.name].append(function)
    waiting = [it for it in functions if names[it]]
    while waiting:
        function = waiting.pop()
        file, known = function.file, names[function]
        for pointer in _NEW_POINTER.finditer(file.code, *function.declaration.span):
            if not known.isdisjoint(file.names_in(Span(*pointer.span(2)))):
                known.add(pointer[1])
        for call in function.find(callees.keys()):
            arguments = arguments_after(file, call.end)
            if places := {at for at, it in enumerate(arguments) if known & file.names_in(it)}:
                for callee in callees[call.text]:
                    if new := _pointer_parameters(callee, places) - names[callee]:
                        names[callee] |= new
                        waiting.append(callee)
    return {function: known for function, known in names.items() if known}


def _pointer_parameters(function: Function, places: set[int]) -> set[str]:
    file, parentheses = function.file, function.declaration.parameters
    return {
        it.name.of(file.code)
        for place, it in enumerate(parameters(file, parentheses) if parentheses else ())
        if place in places and it.name and re.search(r"[*\[]", it.span.of(file.code))
    }


class _Body:
    def __init__(self, function: Function, names: set[str], syncs: set[str], variance: Variance) -> None:
        assert function.body is not None
        self.function, self.file, self.variance = function, function.file, variance
        self.root = statement_at(self.file, function.body.start)
        self.recursion = self.root if function.find({function.name}) else None
        self.syncs = [it.start for it in function.find(syncs) if it.text != function.name]
        accesses = filter(None, map(self._access_at, function.find(names)))
        # Pointers to a thread's own place in an array may meet; others divide the array between them.
        arrays = {
            pointer[1]: min(into)
            for pointer in _NEW_POINTER.finditer(self.file.code, *function.body)
            if (into := names & self.file.names_in(value := Span(*pointer.span(2)))) and self._varies(value)
        }
        self.accesses: dict[str, list[_Access]] = defaultdict(list)
        for access in sorted(accesses, key=lambda it: it.moment):
            self.accesses[arrays.get(access.name.text, access.name.text)].append(access)

    def hand_over(self) -> Token | None:
        """A read of what another thread has just stored."""
        for accesses in self.accesses.values():
            for place, store in enumerate(accesses):
                if store.is_store:
                    for read in accesses[max(0, place - _NEARBY) : place + _NEARBY]:
                        if not read.is_store and self._depends_on_timing(store, read):
                            return read.name
        return None

    def _access_at(self, name: Token) -> _Access | None:
        file, end = self.file, name.end
        while (bracket := file.token_after(end)).text == "[":
            end = extent_of(file, bracket).end
        before = file.token_before(name.start)
        is_declared = (before.is_name and before.text not in ("return", "else")) or before.text == ">"
        if is_declared or before.text in (".", "->", "&") or (before.text == "*" and end == name.end):
            return None
        is_store = bool(_STORE.match(file.code, end))
        moment = end_of_expression(file, end, ";") if is_store else name.start
        subscript, around = Span(name.end, end), self._around(name.start)
        return _Access(name, is_store, moment, around, self._text(subscript), self._varying_names(subscript))

    def _around(self, offset: int) -> list[Statement]:
        """The statements that hold an offset, outermost first."""
        path = [self.root]
        while parts := path[-1].parts:
            inner = parts[bisect_right(parts, offset, key=lambda it: it.span.start) - 1]
            if not inner.span.holds(offset):
                break
            path.append(inner)
        return path

    def _syncs_in(self, span: Span) -> list[int]:
        return self.syncs[bisect_left(self.syncs, span.start) : bisect_left(self.syncs, span.end)]

    def _depends_on_timing(self, store: _Access, read: _Access) -> bool:
        pairs = zip(store.around, read.around, strict=False)
        common = [first for first, second in pairs if first is second]
        is_ordered = common[-1].first == "if" or self._syncs_in(Span(*sorted((store.moment, read.moment))))
        if read.moment > store.moment:
            return not is_ordered and self._may_be_anothers(store, read)
        direction = self._direction(store, read)
        if direction == "-" and not is_ordered and _NAME.fullmatch(store.spelling[1:-1]):
            # A scan reads what its neighbour is about to overwrite, unless a test thins the threads out.
            tests = (self._text(it.head) for it in store.around if it.first == "if" and it.head)
            if not any(re.search(r"%|==|(?<!&)&(?!&)", test) for test in tests):
                return True
        loop = next((it for it in reversed(common) if it.first in LOOPS), self.recursion)
        if not direction or loop is None:
            return False
        return all(self._is_optional(it, loop) for it in self._syncs_in(loop.span))

    def _is_optional(self, sync: int, loop: Statement) -> bool:
        """As in `if (distance > 32) __syncthreads();`."""
        *_, outer, inner, statement = self.root, self.root, *self._around(sync)
        guard = outer if inner.parts == (statement,) and inner.first == "{" else inner
        return guard.first == "if" and loop.span.holds(guard.span.start)

    def _may_be_anothers(self, store: _Access, read: _Access) -> bool:
        stored, wanted = store.spelling, read.spelling
        if bool(stored) != bool(wanted):
            return False
        if store.name.text != read.name.text:
            return True
        # As `s[0]` is the only thread's own `s[t]` under `if (t == 0)`.
        index, chosen = stored[1:-1], wanted[1:-1]
        tests = [f"({index}=={chosen})", *[f"(!{index})"] * (chosen == "0")]
        if any(self._is_under(read, test) for test in tests):
            return False
        for branch in store.around:
            if branch.first == "if" and branch.head and not branch.span.holds(read.name.start):
                picks_one = "==" in self._text(branch.head) and self._varies(branch.head)
                if picks_one and not self._is_under(read, self._text(branch.head)):
                    return True
        ours, theirs = store.varying_names, read.varying_names
        is_transposed = sorted(ours) == sorted(theirs)
        if ours != theirs and (is_transposed or set(ours).isdisjoint(theirs)):
            return True
        return bool(self._direction(store, read))

    def _direction(self, store: _Access, read: _Access) -> str:
        """The operator in `s[t + 16]` or `s[t ^ 1]` beside `s[t]`; empty within one thread's own part."""
        stored = store.spelling[:-1]
        _, is_found, distance = read.spelling.partition(stored or "?")
        is_near = is_found and distance[:1] in "+-^" and not _FAR.search(distance)
        is_dense = "*" not in stored.rpartition("[")[2]
        return distance[0] if is_near and is_dense and store.varying_names else ""

    def _is_under(self, access: _Access, condition: str) -> bool:
        heads = (it.head for it in access.around if it.first == "if" and it.head)
        return condition in map(self._text, heads)

    def _varies(self, expression: Span) -> bool:
        return self.variance.varies(self.function, expression)

    def _varying_names(self, index: Span) -> list[str]:
        """With its member, as in `threadIdx.y`."""
        names = _NAME.finditer(self.file.code, *index)
        return [name[0] for name in names if self._varies(Span(*name.span()))]

    def _text(self, span: Span) -> str:
        return "".join(span.of(self.file.code).split())
