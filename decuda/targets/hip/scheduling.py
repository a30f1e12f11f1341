"""Kernels that need each thread to be scheduled by itself, while the lanes of a wavefront run in step.

    while (atomicCAS(lock, 0, 1)) {}      the lane that holds the lock would wait for those that spin

Such a kernel is printed from the IR, as for SYCL, and its old body calls that. Lowering takes longer than
all the rest of this target, so a look at the tokens first rules out the sources that cannot have one.
"""

import re

from decuda.rewrite.functions import DeviceFunctions
from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile
from decuda.source import Span

_POLLS = re.compile(r"atomic\w*|__ld(?:cg|cv)|volatile|__threadfence\w*")
_MEETS = re.compile(r"__(?:shfl\w*|ballot|all|any|uni|match_\w+|reduce_\w+)_sync|__sync(?:warp|threads\w*)")
_ENDLESS = re.compile(r"\bwhile\b(?!\s*\(\s*(?:0|false)\s*\))|\bgoto\b|\bfor\s*\([^;]*;[^;<>]*;")
_SIMPLE_STATEMENT = re.compile(r"\s*\([^;{()]*\)[^;{()]*;")
_CONSTEXPR = re.compile(r"\s+constexpr")


def schedule_threads(job: Job) -> None:
    functions = DeviceFunctions(job.unit)
    if _may_spin(job, functions) or _may_meet_apart(job, functions):
        from decuda.targets.hip.printing import print_scheduled_kernels

        print_scheduled_kernels(job, functions)


def _may_spin(job: Job, functions: DeviceFunctions) -> bool:
    """A loop that does not count, in code that may read what another thread is writing."""
    if not any(any(map(_POLLS.fullmatch, file.names)) for file in job.unit.files):
        return False
    code = [(each.file, each.body) for each in functions.definitions if each.body]
    used = job.unit.macros_reached_from(name for file, body in code for name in file.names_in(body))
    code += ((home, macro.body) for name in used for home, macro in job.unit.macros[name])
    return any(_ENDLESS.search(file.code, *body) for file, body in code)


def _may_meet_apart(job: Job, functions: DeviceFunctions) -> bool:
    """A branch that holds a barrier or a warp operation, or a `continue` that may skip one."""
    meeting = {name for file in job.unit.files for name in filter(_MEETS.fullmatch, file.names)}
    if not meeting:
        return False
    meeting |= job.unit.macros_leading_to(meeting)
    bodies = [(each, each.body, each.file.names_in(each.body)) for each in functions.definitions if each.body]
    while callers := {each.name for each, _, names in bodies if names & meeting} - meeting:
        meeting |= callers | job.unit.macros_leading_to(callers)
    for (file, *_), body, names in bodies:
        sites = [use.start for use in file.find(names & meeting, body)]
        branches = file.find(("if", "else", "switch"), Span(body.start, sites[-1])) if sites else ()
        ends = (branch.end for branch in branches if not _CONSTEXPR.match(file.code, branch.end))
        arms = (_arm_after(file, end, body.end) for end in ends)
        if sites and ("continue" in names or any(arm.holds(site) for arm in arms for site in sites)):
            return True
    return False


def _arm_after(file: LexedFile, offset: int, limit: int) -> Span:
    """Past the condition, up to the end of the first statement or block."""
    if simple := _SIMPLE_STATEMENT.match(file.code, offset, limit):
        return Span(offset, simple.end())
    token = file.token_after(offset)
    if token.text == "(" and (condition := file.group(token)):
        offset, token = condition.end, file.token_after(condition.end)
    while token.text not in ("{", ";", "") and token.end < limit:
        group = file.group(token) if token.text == "(" else None
        token = file.token_after((group or token).end)
    block = file.group(token) if token.text == "{" else None
    return Span(offset, max(offset, (block or token).end))
