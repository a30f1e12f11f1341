"""Synchronisation that NVIDIA's hardware forgives and SYCL does not promise to."""

import re
from itertools import pairwise

from decuda.rewrite.job import Job
from decuda.scan.declarations import declarators
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.predication import Predication, Unpredicable
from decuda.targets.sycl.statements import LOOPS, end_of_expression, statement_at
from decuda.targets.sycl.variance import BARRIERS, Variance

_ANY_SYNC = (*BARRIERS, "__syncwarp", "sync")
_VOLATILE_NAME = re.compile(r"\bvolatile\b[\w\s:<>*]*?(\w+)\s*[=,;)\[]", re.ASCII)
_BLOCK_NAME = re.compile(r"\bthread_block\b[\s&]*(\w+)|(\w+)\s*=[\w\s:]*\bthis_thread_block\b")
_EMPTY_BODY = re.compile(r"\s*(?:;|\{\s*\})")
_STORE = re.compile(r"\s*(?:[-+*/&|^])?=(?!=)")


def keep_threads_together(job: Job, calls: CallGraph) -> None:
    # Alternative heads under #if share one body.
    functions = {
        (it.file, it.body.end): it for it in calls.definitions if it.body and calls.may_run(it)
    }.values()
    barriers = calls.leading_to([*BARRIERS, *(it.name for it in functions if _block_syncs(it))]) - {""}
    barriers -= {it.name for it in functions if it.declaration.is_kernel}
    syncs = calls.leading_to(_ANY_SYNC) - {""}
    variance = Variance(calls)
    exits = {
        name
        for name, definitions in job.unit.macros.items()
        if any("return" in file.names_in(macro.body) for file, macro in definitions)
    }
    for function in functions:
        if waits := sorted(function.find(barriers) + _block_syncs(function), key=lambda it: it.start):
            _reach_every_barrier(job, function, waits, variance, exits)
        _report_lockstep(job, calls, function, syncs)
        _report_waiting(job, function)


def _reach_every_barrier(
    job: Job, function: Function, waits: list[Token], variance: Variance, exits: set[str]
) -> None:
    file = function.file
    if function.body is None or not function.find({"if", "for", "while", *exits}):
        return
    body = statement_at(file, function.body.start)
    divergent = variance.divergent_parts(function)
    jumps = [it for it in function.find({"return", "break", "continue", *exits}) if it.start in divergent]
    # A macro that returns, as in CHECK_BOUNDS(i), has its condition inside.
    jumps += (
        it for it in function.find(exits) if variance.varies(function, statement_at(file, it.start).span)
    )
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
    file, syncs = function.file, function.find({"sync"})
    text = function.declaration.span.of(file.code) if syncs and function.has_own_head else ""
    blocks = {"this_thread_block", *(match[1] or match[2] for match in _BLOCK_NAME.finditer(text))}
    return [it for it in syncs if not blocks.isdisjoint(file.names_in(_operand_of(file, it)))]


def _operand_of(file: LexedFile, name: Token) -> Span:
    """The object of a method, or else the arguments."""
    if (dot := file.token_before(name.start)).text == ".":
        owner = file.token_before(dot.start)
        return file.token_before((file.group(owner) or owner).start).span if owner.text == ")" else owner.span
    return extent_of(file, file.token_after(name.end))


def _report_waiting(job: Job, function: Function) -> None:
    """Finds a loop that polls memory: an empty one, or any among volatile pointers to global memory."""
    file, loops = function.file, function.find({"while"})
    volatiles = _volatile_names(function) if loops else set()
    declaration = function.declaration
    parameters = declaration.parameters if declaration.is_kernel and function.has_own_head else None
    is_given_volatiles = parameters is not None and "volatile" in file.names_in(parameters)
    talks_to_other_blocks = is_given_volatiles or bool(volatiles and function.find({"__threadfence"}))
    for keyword in loops:
        condition = extent_of(file, file.token_after(keyword.end))
        names = file.names_in(condition)
        polls = "volatile" in names or not names.isdisjoint(volatiles) or any("atomic" in it for it in names)
        is_empty = (
            _EMPTY_BODY.match(file.code, condition.end) and file.token_before(keyword.start).text != "}"
        )
        if talks_to_other_blocks or (polls and is_empty):
            message = "this loop may wait for another thread, which SYCL does not promise to run meanwhile"
            job.log.warning(file.source, keyword.start, "decuda-spin-wait", message)
            return


def _volatile_names(function: Function) -> set[str]:
    span = function.declaration.span if function.has_own_head else function.body
    return set(_VOLATILE_NAME.findall(span.of(function.file.code))) if span else set()


def _report_lockstep(job: Job, calls: CallGraph, function: Function, syncs: set[str]) -> None:
    """Finds steps such as `s[t] += s[t + 16]` that follow each other with nothing to order them."""
    file, body = function.file, function.body
    if body is None or not function.has_own_head:
        return
    volatiles = _volatile_names(function)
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
