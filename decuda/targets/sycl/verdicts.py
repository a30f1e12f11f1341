"""Decides, from the IR, which kernels keep their author's text and what those need of a device.

A kernel is printed from the IR if its text would mean something else in SYCL. One body may stand for several
kernels, as a template's or a macro's does, and is then printed for all of them.
"""

from collections import defaultdict
from enum import Flag, auto
from typing import NamedTuple

from decuda.analysis.execution import TooLarge
from decuda.analysis.facts import KernelFacts, analyse
from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import WARP_OPERATIONS
from decuda.passes.call_stack import remove_recursion
from decuda.passes.failures import fails_by_itself
from decuda.passes.first_branch import needs_shield
from decuda.passes.pipeline import report_size
from decuda.passes.recursion import report_recursion
from decuda.rewrite.functions import DeviceFunctions, Function
from decuda.rewrite.job import Job
from decuda.targets.linking import module_of

# SYCL's compiler refuses what lowering reports with these.
_FORBIDDEN = (
    "decuda-device-heap",
    "decuda-dynamic-parallelism",
    "decuda-inline-ptx",
    "decuda-unsupported-api",
)


class Needs(Flag):
    """As `decuda/sycl/kernel.hpp` names them."""

    warps = auto()
    extern_shared = auto()
    repair = auto()
    shield = auto()
    seldom = auto()

    @property
    def spelling(self) -> str:
        return " | ".join(f"decuda::{need.name}" for need in self)


NOTHING, UNKNOWN = Needs(0), Needs.warps | Needs.extern_shared | Needs.shield


class Verdicts(NamedTuple):
    module: ir.Module
    needs: dict[Function, Needs]  # of each body that has an instance
    printed: list[KernelFacts]
    kept: list[KernelFacts]  # those that keep their text
    refused: list[ir.Function | ir.FailedKernel]  # they cannot be printed, but their body is


def judge_kernels(job: Job, functions: DeviceFunctions) -> Verdicts:
    lowering, log = Log(), job.lowering_log
    module = module_of(job, lowering)
    if job.linked_sources:
        remove_recursion(module)
        analysed = analyse(module.kernels)
        kept = [facts for facts in analysed if facts.kernel.keeps_text]
        printed = [facts for facts in analysed if not facts.kernel.keeps_text]
        return Verdicts(module, {}, printed, kept, [*module.failed])
    log.entries += (
        entry for entry in lowering.entries if entry.id in ("decuda-parser", "decuda-indirect-call")
    )
    # Printed code has numbers for functions, so all kernels must agree on that.
    has_pointers = any(function.is_dispatcher for function in module.functions)
    # The host finds a kernel that another launches among the printed ones.
    has_launches = any(variable.qualified_name == ir.PENDING_LAUNCHES for variable in module.variables)
    changed = remove_recursion(module).union(module.kernels if has_pointers or has_launches else ())
    if job.is_relocatable:
        changed.update(filter(_needs_device_link, module.functions))
    analysed = analyse(module.kernels)
    wishes = [(facts.kernel.position, _needs_of(facts, changed, log)) for facts in analysed]
    wishes += ((failed.position, UNKNOWN) for failed in module.failed)

    needs: dict[Function, Needs] = defaultdict(lambda: NOTHING)
    for position, wish in wishes:
        for body in functions.kernels_at(*position):
            needs[body] |= wish

    def is_printed(position: ir.Position) -> bool:
        return any(Needs.repair in needs[body] for body in functions.kernels_at(*position))

    printed, kept, refused = [], [], list[ir.Function | ir.FailedKernel]()
    for facts, (position, wish) in zip(analysed, wishes, strict=False):
        external = next((each for each in facts.uses.functions if each.is_external), None)
        if Needs.repair in wish and not is_printed(position):
            message = "decuda cannot find this kernel's body; write its braces next to its head"
            log.error(*position, "decuda-split-declaration", message)
        elif external and not job.is_relocatable:
            message = f"this kernel calls '{external.display_name}' of another source, which takes -rdc"
            log.error(*position, "decuda-device-definition", message)
            refused += [facts.kernel] * is_printed(position)
        elif is_printed(position):
            printed.append(facts)
        elif not facts.kernel.is_library and functions.kernels_at(*position):
            facts.kernel.keeps_text = True
            kept.append(facts)
    for failed in module.failed:
        _report_unchecked(job, functions, failed, is_printed(failed.position))
        refused += [failed] * is_printed(failed.position)
    return Verdicts(module, dict(needs), printed, kept, refused)


def _needs_device_link(function: ir.Function) -> bool:
    nodes = visit.expressions(function.body)
    uses_external = any(isinstance(node, ir.Var) and node.variable.is_external for node in nodes)
    return function.is_external or function.makes_numbers or uses_external


def device_needs(facts: KernelFacts) -> Needs:
    uses, needs = facts.uses, Needs.seldom if facts.kernel.careful_form_of else NOTHING
    if any(function.is_external for function in uses.functions):
        return UNKNOWN
    if not uses.primitives.isdisjoint(WARP_OPERATIONS):
        needs |= Needs.warps
    if any(variable.storage is ir.Storage.DYNAMIC_SHARED for variable in uses.variables):
        needs |= Needs.extern_shared
    elif needs_shield(facts.kernel):
        needs |= Needs.shield
    return needs


def _needs_of(facts: KernelFacts, changed: set[ir.Function], log: Log) -> Needs:
    if report_recursion(facts, "SYCL", log):
        return UNKNOWN
    is_changed = not changed.isdisjoint((facts.kernel, *facts.uses.functions))
    try:
        return device_needs(facts) | (Needs.repair if is_changed or _needs_repair(facts) else NOTHING)
    except TooLarge:
        report_size(facts.kernel, log)
        return UNKNOWN


def _needs_repair(facts: KernelFacts) -> bool:
    reached = (facts.kernel, *facts.uses.functions)
    statements = (statement for function in reached for statement in visit.statements(function.body))
    return bool(
        any(isinstance(statement, ir.Print) and not statement.is_plain for statement in statements)
        or any(each.storage is ir.Storage.DEVICE and not each.qualified_name for each in facts.uses.variables)
        or any(each.is_texture for each in facts.uses.variables)
        or any(map(fails_by_itself, reached))
        or facts.converts_floats_to_integers
        or facts.divergent_collectives
        or facts.spin_loops
        or facts.may_shift_too_far
        or facts.wrapping_indices
        or facts.tested_divisors
        or facts.strided_differences
        or facts.waits.statements
    )


def _report_unchecked(
    job: Job, functions: DeviceFunctions, failed: ir.FailedKernel, is_printed: bool
) -> None:
    cause, log = failed.cause, job.lowering_log
    if cause.id in _FORBIDDEN or is_printed:
        log.error(*cause.position, cause.id, cause.message)
        return
    reached = functions.names_reached_by(functions.kernels_at(*failed.position))
    # An author who tests for the target has written that part in SYCL, which only its compiler can read.
    report = log.warning if job.target.macro in reached else log.error
    message = f"'{failed.display_name}' cannot be checked for what SYCL runs differently: {cause.message}"
    report(*cause.position, "decuda-unchecked-kernel", message)
