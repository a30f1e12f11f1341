"""Synchronisation that NVIDIA's hardware forgives and SYCL does not promise to."""

import re

from decuda.rewrite.job import Job
from decuda.scan.lexer import Token, extent_of
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function
from decuda.targets.sycl.lockstep import volatile_names
from decuda.targets.sycl.predication import Predication, Unpredicable
from decuda.targets.sycl.statements import LOOPS, lambdas_in, statement_at, statements_in
from decuda.targets.sycl.variance import Variance
from decuda.targets.sycl.waits import find_waits

_EMPTY_BODY = re.compile(r"\s*(?:;|\{\s*\})")


def keep_threads_together(job: Job, calls: CallGraph) -> None:
    # Alternative heads under #if share one body.
    functions = {
        (it.file, it.body.end): it for it in calls.definitions if it.body and calls.may_run(it)
    }.values()
    variance = Variance(calls)
    exits = {
        name
        for name, definitions in job.unit.macros.items()
        if any("return" in file.names_in(macro.body) for file, macro in definitions)
    }
    for function, waits in find_waits(job.unit, calls, functions).items():
        _reach_every_barrier(job, function, waits, variance, exits)
    for function in functions:
        _report_spinning(job, function)


def _reach_every_barrier(
    job: Job, function: Function, waits: list[Token], variance: Variance, exits: set[str]
) -> None:
    file = function.file
    if function.body is None or not function.find({"if", "for", "while", *exits}):
        return
    divergent = variance.divergent_parts(function)
    jumps = [it for it in function.find({"return", "break", "continue", *exits}) if it.start in divergent]
    # A macro that returns, as in CHECK_BOUNDS(i), has its condition inside.
    jumps += (
        it for it in function.find(exits) if variance.varies(function, statement_at(file, it.start).span)
    )
    loops = [
        it.span for it in statements_in(file, function.body) if it.first in LOOPS or it.first == "switch"
    ]
    scopes = [function.body, *(inner for _, inner in lambdas_in(file, function.body))]
    partings = [it for it in waits if it.start in divergent]
    partings += (it for it in jumps if _skips_a_barrier(it, scopes, loops, waits))
    if not partings:
        return
    parting = min(partings, key=lambda it: it.start)
    try:
        Predication(job, function, waits).apply(statement_at(file, function.body.start), parting.start)
    except Unpredicable:
        fact = (
            "only some threads may reach this barrier"
            if parting in waits
            else "threads that leave here miss a barrier"
        )
        message = f"{fact}, and SYCL needs every thread of the block at each one"
        job.log.warning(file.source, parting.start, "decuda-divergent-barrier", message)


def _skips_a_barrier(jump: Token, scopes: list[Span], loops: list[Span], waits: list[Token]) -> bool:
    """A jump stays within its function or lambda, one of the `scopes`."""
    scope = max(it for it in scopes if it.holds(jump.start))
    around = sorted(it for it in loops if it.holds(jump.start) and it.start > scope.start)  # outermost first
    if jump.text in ("break", "continue"):
        start = around[-1].start if around and jump.text == "break" else jump.start
        return bool(around) and any(start < wait.start < around[-1].end for wait in waits)
    return any((around[0] if around else jump).start < wait.start < scope.end for wait in waits)


def _report_spinning(job: Job, function: Function) -> None:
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
