"""The repairs that make a kernel behave as on an NVIDIA GPU, chosen by a target's capabilities."""

from typing import NamedTuple

from decuda.analysis.collectives import COLLECTIVES, Reach
from decuda.analysis.execution import MOST_STATEMENTS, TooLarge
from decuda.analysis.facts import KernelFacts, analyse
from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS, WARP_OPERATIONS, Primitive
from decuda.passes.building import copied_with_callees
from decuda.passes.converge import converge
from decuda.passes.failures import record_failures
from decuda.passes.order_lanes import LaneOrdering
from decuda.passes.print_on_host import print_on_host
from decuda.passes.recursion import report_recursion
from decuda.passes.repeats import without_repeats
from decuda.passes.schedule import schedule
from decuda.passes.switch_blocks import switch_blocks


class Capabilities(NamedTuple):
    language: str
    has_warps: bool = False  # warp operations need only their own warp, not the whole block
    has_call_stack: bool = False
    runs_threads_apart: bool = False  # any thread may wait for any other, leave early or end the kernel
    runs_blocks_apart: bool = False  # a block that spins holds up no other
    is_portable: bool = False  # its devices include Intel's CPU runtime, and some that have no warps


def repair(kernels: list[KernelFacts], target: Capabilities, log: Log) -> dict[ir.Function, ir.Function]:
    """Gives the new kernel for each old one, which stays as it is. One that cannot run is reported."""
    ordering, repaired, scheduled = LaneOrdering(), dict[ir.Function, ir.Function](), set[ir.Function]()
    for facts in kernels:
        if not target.has_call_stack and report_recursion(facts, target.language, log):
            continue
        try:
            single = without_repeats(facts)
            hidden = single.strided_differences if target.is_portable else []
            repaired[facts.kernel] = ordering.applied(single, _wait_for(single, target), hidden)
        except TooLarge:
            report_size(facts.kernel, log)
            continue
        if not facts.kernel.careful_form_of:
            _note_repairs(single, target, log)
        if not target.runs_threads_apart and (facts.spin_loops or facts.meeting_places):
            repaired[facts.kernel] = schedule(repaired[facts.kernel])
            scheduled.add(facts.kernel)
    waiting = [facts.kernel for facts in kernels if facts.kernel in repaired and facts.waits_for_blocks]
    if target.runs_blocks_apart:
        waiting.clear()
    if target.runs_threads_apart:
        for kernel in waiting:
            repaired[kernel].parked_bytes = 0, 0
        return repaired
    kept = {
        kernel: [each.variable for each in repaired[kernel].body if isinstance(each, ir.Declare)]
        for kernel in waiting
    }

    repaired = dict(zip(repaired, copied_with_callees(list(repaired.values())), strict=True))
    may_fail, collectives = record_failures(list(repaired.values())), Reach()
    unconverged = [
        kernel
        for original, kernel in repaired.items()
        if kernel in collectives and (original not in scheduled or kernel in may_fail)
    ]
    of_block = BARRIERS if target.has_warps else COLLECTIVES
    converge(analyse(unconverged, is_limited=False), COLLECTIVES, of_block, may_have_warps=True)
    repaired |= {kernel: switch_blocks(repaired[kernel], kept[kernel]) for kernel in waiting}
    return {original: print_on_host(kernel) for original, kernel in repaired.items()}


def _wait_for(facts: KernelFacts, target: Capabilities) -> Primitive:
    """A kernel that needs warps for nothing else does without them, where a barrier is as simple."""
    needs_warps = facts.spin_loops or not facts.uses.primitives.isdisjoint(WARP_OPERATIONS)
    is_barrier = target.is_portable and not (needs_warps or facts.meeting_places) and facts.waits_together
    return Primitive.SYNC_THREADS if is_barrier else Primitive.RECONVERGE


def _note_repairs(facts: KernelFacts, target: Capabilities, log: Log) -> None:
    """Says why the output differs from the source, and where it spends time."""
    kernel = facts.kernel
    repairs = [("decuda-warp-synchronous", facts.waits.statements, "lanes wait for each other")]
    if not target.runs_threads_apart:
        repairs += [
            ("decuda-divergent-barrier", facts.divergent_collectives, "threads that would skip this stay"),
            ("decuda-spin-wait", facts.spin_loops, "threads take turns, since one may wait for another"),
            ("decuda-paired-barriers", facts.meeting_places, "threads take turns, to meet from two branches"),
        ]
    for id, statements, repair in repairs:
        offsets = [
            each.position.offset for each in statements if each.position.source is kernel.position.source
        ]
        if statements:
            offset = min(offsets, default=kernel.position.offset)
            log.note(kernel.position.source, offset, id, f"in '{kernel.display_name}', {repair}")


def report_size(kernel: ir.Function, log: Log) -> None:
    message = (
        f"'{kernel.display_name}' is too large to check: "
        f"with its calls inlined it has over {MOST_STATEMENTS:,} statements"
    )
    log.error(*kernel.position, "decuda-kernel-size", message)
