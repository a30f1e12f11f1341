"""Synchronisation that NVIDIA's hardware forgives and SYCL does not promise to."""

import re

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.lockstep import volatile_names
from decuda.targets.sycl.predication import Predication, Unpredicable
from decuda.targets.sycl.statements import LOOPS, statement_at
from decuda.targets.sycl.variance import BARRIERS, Variance

_BLOCK_NAME = re.compile(r"\bthread_block\b[\s&]*(\w+)|(\w+)\s*=[\w\s:]*\bthis_thread_block\b")
_EMPTY_BODY = re.compile(r"\s*(?:;|\{\s*\})")


def keep_threads_together(job: Job, calls: CallGraph) -> None:
    # Alternative heads under #if share one body.
    functions = {
        (it.file, it.body.end): it for it in calls.definitions if it.body and calls.may_run(it)
    }.values()
    barriers = calls.leading_to([*BARRIERS, *(it.name for it in functions if _block_syncs(it))]) - {""}
    barriers -= {it.name for it in functions if it.declaration.is_kernel}
    variance = Variance(calls)
    exits = {
        name
        for name, definitions in job.unit.macros.items()
        if any("return" in file.names_in(macro.body) for file, macro in definitions)
    }
    for function in functions:
        if waits := sorted(function.find(barriers) + _block_syncs(function), key=lambda it: it.start):
            _reach_every_barrier(job, function, waits, variance, exits)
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
    volatiles = volatile_names(function) if loops else set()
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
