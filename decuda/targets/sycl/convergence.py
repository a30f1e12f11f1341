"""Synchronisation that NVIDIA's hardware forgives and SYCL does not promise to."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from decuda.rewrite.job import Job
from decuda.scan.declarations import declarators
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function

_BARRIERS = ("__syncthreads", "__syncthreads_count", "__syncthreads_and", "__syncthreads_or")
_ANY_SYNC = (*_BARRIERS, "__syncwarp", "sync")
_PER_THREAD = ("threadIdx", "thread_rank", "thread_index")
_ASSIGNMENT = re.compile(r"(?<![\w.>])([A-Za-z_]\w*)\s*(?:[-+*/%&|^]|<<|>>)?=(?!=)", re.ASCII)
_VOLATILE_NAME = re.compile(r"\bvolatile\b[\w\s:<>*]*?(\w+)\s*[=,;)\[]", re.ASCII)
_STORE = re.compile(r"\s*(?:[-+*/&|^])?=(?!=)")


class _Branch(NamedTuple):
    """An `if` with its `else`, or a loop."""

    keyword: Token
    condition: Span
    body: Span


def report_fragile_synchronisation(job: Job, calls: CallGraph) -> None:
    barriers = calls.leading_to(_BARRIERS) - {""}
    per_thread = calls.leading_to(_PER_THREAD) - {""}
    syncs = calls.leading_to(_ANY_SYNC) - {""}
    for function in calls.definitions:
        if calls.may_run(function):
            _report_skipped_barriers(job, function, barriers, per_thread)
            _report_lockstep(job, calls, function, syncs)


def _report_skipped_barriers(job: Job, function: Function, barriers: set[str], per_thread: set[str]) -> None:
    file = function.file
    waits = function.find(barriers) + _block_syncs(function)
    if not waits:
        return
    varying = _varying_names(function, per_thread)
    branches = list(_branches(function))
    divergent = [it for it in branches if _varies(file, it.condition, varying)]
    for wait in waits:
        if any(branch.body.holds(wait.start) for branch in divergent):
            message = "only some threads of a block may reach this barrier, and SYCL needs all of them"
            job.log.warning(file.source, wait.start, "decuda-divergent-barrier", message)
            return
    loops = [it.body for it in branches if it.keyword.text != "if"]
    for leaving in function.find({"return"}):
        start = min((loop.start for loop in loops if loop.holds(leaving.start)), default=leaving.start)
        if waits[-1].start > start and any(branch.body.holds(leaving.start) for branch in divergent):
            message = (
                "threads that return here miss a later barrier, and SYCL needs all of a block to reach it"
            )
            job.log.warning(file.source, leaving.start, "decuda-divergent-barrier", message)
            return


def _block_syncs(function: Function) -> list[Token]:
    """`block.sync()` and `sync(block)`, for a thread_block that the function declares."""
    file = function.file
    spelled = function.declaration.span if function.has_own_head else Span(0, 0)
    pattern = r"\bthread_block\b[\s&]*(\w+)|(\w+)\s*=[\w\s:]*\bthis_thread_block\b"
    blocks = {match[1] or match[2] for match in re.finditer(pattern, spelled.of(file.code))}
    return [
        token
        for token in function.find({"sync"})
        if file.token_before(file.token_before(token.start).start).text in blocks
        or file.token_after(file.token_after(token.end).end).text in blocks
    ]


def _varying_names(function: Function, per_thread: set[str]) -> set[str]:
    """The scalars whose value comes from the thread's index."""
    file = function.file
    varying = file.names_in(function.body or Span(0, 0)) & per_thread
    matches = _ASSIGNMENT.finditer(file.code, *(function.body or (0, 0)))
    assignments = [(match[1], Span(match.end(), _end_of(file, match.end(), ";,"))) for match in matches]
    while found := {
        name for name, value in assignments if name not in varying and _varies(file, value, varying)
    }:
        varying |= found
    return varying


def _varies(file: LexedFile, span: Span, varying: set[str]) -> bool:
    names = file.names_in(span)
    return names.isdisjoint(_BARRIERS) and not names.isdisjoint(varying)


def _branches(function: Function) -> Iterator[_Branch]:
    file = function.file
    for keyword in function.find({"if", "for", "while"}):
        opening = file.token_after(keyword.end)
        head = file.group(opening) if opening.text == "(" else None
        if head is None:
            continue
        condition = head
        if keyword.text == "for" and head.of(file.code).count(";") == 2:
            condition = Span(file.code.index(";", head.start), file.code.rindex(";", 0, head.end))
        yield _Branch(keyword, condition, Span(head.end, _end_of_statement(file, keyword)))


def _end_of_statement(file: LexedFile, first: Token) -> int:
    open_ifs = 0
    while True:
        while first.text in ("if", "for", "while", "switch"):
            open_ifs += first.text == "if"
            head = file.token_after(first.end)
            head = file.token_after(head.end) if head.text == "constexpr" else head
            first = file.token_after((file.group(head) or head).end)
        end = (file.group(first) or first).end if first.text == "{" else _end_of(file, first.start, ";") + 1
        following = file.token_after(min(end, len(file.code)))
        if not (open_ifs and following.text == "else"):
            return end
        open_ifs, first = open_ifs - 1, file.token_after(following.end)


def _end_of(file: LexedFile, offset: int, separators: str) -> int:
    token = file.token_after(offset)
    while token.text not in ("", ")", "]", "}", *separators):
        token = file.token_after(((token.text in ("(", "[", "{") and file.group(token)) or token).end)
    return token.start


def _report_lockstep(job: Job, calls: CallGraph, function: Function, syncs: set[str]) -> None:
    """Finds steps such as `s[t] += s[t + 16]` that follow each other with nothing to order them."""
    file, declaration, _, body = function
    if body is None or not function.has_own_head:
        return
    volatiles = set(_VOLATILE_NAME.findall(declaration.span.of(file.code)))
    shared = {
        declarator.name.of(file.code)
        for variable in calls.variables_in(function)
        for declarator in declarators(file, variable)
    }
    steps = [token for token in function.find(volatiles | shared) if _reads_a_neighbour(file, token)]
    gaps = [(b, Span(a.start, b.start)) for a, b in pairwise(steps) if a.text == b.text]
    loops = [it.body for it in _branches(function) if it.keyword.text != "if"] if steps else []
    gaps += (
        (step, loop) for step in steps for loop in loops if step.text in volatiles and loop.holds(step.start)
    )
    for step, gap in gaps:
        if file.names_in(gap).isdisjoint(syncs) and "else" not in file.names_in(gap):
            message = "this counts on a warp running in step, which SYCL does not promise; add __syncwarp()"
            job.log.warning(file.source, step.start, "decuda-warp-synchronous", message)
            return


def _reads_a_neighbour(file: LexedFile, array: Token) -> bool:
    """Whether this is a store to `array[i]` of something that reads `array[i + ...]`, or `-` or `^`."""
    bracket = file.token_after(array.end)
    index = file.group(bracket) if bracket.text == "[" else None
    if index is None or not _STORE.match(file.code, index.end):
        return False
    element = "".join(file.code[array.start : index.end - 1].split())
    value = "".join(file.code[index.end : _end_of(file, index.end, ";")].split())
    return any(element + operator in value for operator in "+-^")
