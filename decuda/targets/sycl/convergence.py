"""Synchronisation that NVIDIA's hardware forgives and SYCL does not promise to."""

import re
from itertools import pairwise

from decuda.rewrite.job import Job
from decuda.scan.declarations import declarators
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span, SpanSet
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.predication import Predication, Unpredicable
from decuda.targets.sycl.statements import LOOPS, condition_of, end_of_expression, extent_of, statement_at

_BARRIERS = ("__syncthreads", "__syncthreads_count", "__syncthreads_and", "__syncthreads_or")
_ANY_SYNC = (*_BARRIERS, "__syncwarp", "sync")
_PER_THREAD = ("threadIdx", "thread_rank", "thread_index")
_ASSIGNMENT = re.compile(r"(?<![\w.>])([A-Za-z_]\w*)\s*(?:[-+*/%&|^]|<<|>>)?=(?!=)", re.ASCII)
_VOLATILE_NAME = re.compile(r"\bvolatile\b[\w\s:<>*]*?(\w+)\s*[=,;)\[]", re.ASCII)
_STORE = re.compile(r"\s*(?:[-+*/&|^])?=(?!=)")


def keep_threads_together(job: Job, calls: CallGraph) -> None:
    barriers = calls.leading_to(_BARRIERS) - {""}
    per_thread = calls.leading_to(_PER_THREAD) - {""}
    syncs = calls.leading_to(_ANY_SYNC) - {""}
    exits = {
        name
        for name, definitions in job.unit.macros.items()
        if any("return" in file.names_in(macro.body) for file, macro in definitions)
    }
    for function in calls.definitions:
        if function.body and calls.may_run(function):
            if waits := sorted(function.find(barriers) + _block_syncs(function), key=lambda it: it.start):
                _reach_every_barrier(job, function, function.body, waits, per_thread, exits)
            _report_lockstep(job, calls, function, syncs)


def _reach_every_barrier(
    job: Job, function: Function, span: Span, waits: list[Token], per_thread: set[str], exits: set[str]
) -> None:
    file = function.file
    varying = _varying_names(function, per_thread)
    if not varying:
        return
    body = statement_at(file, span.start)
    branches = [(it, condition) for it in body.walk() if (condition := condition_of(file, it))]
    divergent = SpanSet(
        part.span for it, test in branches if _varies(file, test, varying) for part in it.parts
    )
    # A macro that returns, as in CHECK_BOUNDS(i), has its condition inside.
    guards = [it for it in function.find(exits) if _varies(file, statement_at(file, it.start).span, varying)]
    jumps = guards + [it for it in function.find({"return", "break", "continue"}) if it.start in divergent]
    loops = [it.span for it in body.walk() if it.first in LOOPS or it.first == "switch"]
    partings = [it for it in waits if it.start in divergent]
    partings += (it for it in jumps if _skips_a_barrier(it, loops, waits))
    if not partings:
        return
    parting = min(partings, key=lambda it: it.start)
    try:
        Predication(job, function, waits).apply(body, parting.start)
    except Unpredicable:
        fact = (
            "only some threads may reach this barrier"
            if parting in waits
            else "threads that leave here miss a barrier"
        )
        message = f"{fact}, and SYCL needs every thread of the block at each one"
        job.log.warning(file.source, parting.start, "decuda-divergent-barrier", message)


def _skips_a_barrier(jump: Token, loops: list[Span], waits: list[Token]) -> bool:
    around = [loop for loop in loops if loop.holds(jump.start)]  # outermost first
    if jump.text in ("break", "continue"):
        start = around[-1].start if around and jump.text == "break" else jump.start
        return bool(around) and any(start < wait.start < around[-1].end for wait in waits)
    return waits[-1].start > (around[0].start if around else jump.start)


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
    assignments = [
        (match[1], Span(match.end(), end_of_expression(file, match.end(), ";,"))) for match in matches
    ]
    while found := {
        name for name, value in assignments if name not in varying and _varies(file, value, varying)
    }:
        varying |= found
    return varying


def _varies(file: LexedFile, span: Span, varying: set[str]) -> bool:
    names = file.names_in(span)
    return names.isdisjoint(_BARRIERS) and not names.isdisjoint(varying)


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
    steps = [it for it in function.find(volatiles | shared) if _reads_a_neighbour(file, it)]
    gaps = [
        (b, Span(a.start, b.start))
        for a, b in pairwise(steps)
        if a.text == b.text and (a.text in volatiles or _element(file, a) == _element(file, b))
    ]
    loops = [it.span for it in statement_at(file, body.start).walk() if it.first in LOOPS] if steps else []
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
    value = "".join(file.code[index.end : end_of_expression(file, index.end, ";")].split())
    return any(_element(file, array) + operator in value for operator in "+-^")


def _element(file: LexedFile, array: Token) -> str:
    """`array[index`, with no blanks."""
    return "".join(file.code[array.start : extent_of(file, file.token_after(array.end)).end - 1].split())
