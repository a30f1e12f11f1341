"""Prints the kernels that `scheduling.py` looks for, or says why one cannot be."""

from collections import Counter

from decuda.analysis.execution import TooLarge
from decuda.analysis.facts import KernelFacts, analyse
from decuda.diagnostics import Log
from decuda.emit.c.cpp import HIP
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.lower import lower
from decuda.passes.failures import fails_by_itself
from decuda.passes.hoist import hoist
from decuda.passes.pipeline import Capabilities, repair
from decuda.passes.recursion import report_recursion
from decuda.rewrite.functions import DeviceFunctions, Function
from decuda.rewrite.job import Job
from decuda.rewrite.pinning import pin_definitions
from decuda.rewrite.stubs import STUB, kernel_stubs, replace_bodies
from decuda.targets.lowered import PRINTED, append_printed, describe_kernel

_CAPABILITIES = Capabilities("HIP", has_warps=True, runs_blocks_apart=True)


def print_scheduled_kernels(job: Job, functions: DeviceFunctions) -> None:
    module = lower(job.unit, job.options, job.target, Log())
    kernels: list[ir.Function | ir.FailedKernel] = [*module.kernels, *module.failed]
    instances = Counter(body for each in kernels for body in functions.kernels_at(*each.position))
    chosen: dict[ir.Function, tuple[KernelFacts, Function]] = {}
    for facts in analyse(module.kernels):
        if not _needs_scheduling(job, facts):
            continue
        bodies = functions.kernels_at(*facts.kernel.position)
        if len(bodies) != 1 or instances[bodies[0]] > 1 or not bodies[0].has_own_head:
            _report(job, facts, "has several instances, or comes from a macro")
        elif bodies[0].file is not job.unit.main and job.place:
            _report(job, facts, "is in a header")
        elif obstacle := _obstacle(facts):
            _report(job, facts, obstacle)
        else:
            chosen[facts.kernel] = facts, bodies[0]
    if not chosen:
        return

    pin_definitions(job)
    repaired = repair([facts for facts, _ in chosen.values()], _CAPABILITIES, job.lowering_log)
    pointers = hoist(list(repaired.values()), is_opencl=False)
    for kernel in repaired.values():
        kernel.parameters += pointers[kernel].values()
    entries = append_printed(job, list(repaired.values()), HIP)
    job.main.require("decuda/hip/printed.hpp")
    for original, kernel in repaired.items():
        entry = f"decuda_scheduled_{entries[kernel]}"
        arguments = [f"decuda::Argument{{given[{index}]}}" for index in range(len(original.parameters))]
        arguments += (f"decuda::Argument{{&variables[{index}]}}" for index in range(len(pointers[kernel])))
        addresses = "".join(f"(const void*)&::{each.qualified_name}, " for each in pointers[kernel])
        job.main.prologue.append(f"static __device__ void {entry}(const void* const*);")
        job.main.epilogue += (
            f"static __device__ void {entry}([[maybe_unused]] const void* const* given) {{",
            *([f"    const void* const variables[] = {{{addresses[:-2]}}};"] if addresses else []),
            f"    {PRINTED}::{entries[kernel]}({', '.join(arguments)});",
            "}",
        )
        _call_from(job, chosen[original][1], original, entry)


def _needs_scheduling(job: Job, facts: KernelFacts) -> bool:
    """The loops of the support headers, as in `this_grid().sync()`, are written for wavefronts too."""
    own = {file.source.real_path for file in job.unit.files}
    try:
        return bool(facts.meeting_places) or any(
            each.position.source.real_path in own for each in facts.spin_loops
        )
    except TooLarge:
        return False


def _obstacle(facts: KernelFacts) -> str:
    reached = (facts.kernel, *facts.uses.functions)
    statements = (each for function in reached for each in visit.statements(function.body))
    if any(map(fails_by_itself, reached)) or any(isinstance(each, ir.Print) for each in statements):
        return "asserts, traps or prints"
    if report_recursion(facts, "HIP", Log()) or any(
        each.is_dispatcher or each.makes_numbers for each in reached
    ):
        return "recurses, or calls through a pointer"
    for variable in facts.uses.variables:
        is_nameable = variable.qualified_name and "(" not in variable.qualified_name and not variable.links
        if variable.storage not in (*ir.SHARED, ir.Storage.TABLE, ir.Storage.LOCAL) and not is_nameable:
            return f"uses '{variable.name}'"
    return ""


def _report(job: Job, facts: KernelFacts, obstacle: str) -> None:
    """A wait for another block works as it is."""
    kernel = facts.kernel
    message = (
        f"threads of a warp may wait for each other in '{kernel.display_name}', "
        f"while a wavefront runs in step; decuda cannot repair a kernel that {obstacle}"
    )
    if facts.meeting_places or facts.waits_within_block:
        job.lowering_log.error(*kernel.position, "decuda-wavefront", message)


def _call_from(job: Job, body: Function, original: ir.Function, entry: str) -> None:
    assert body.body
    rewrite = job.rewrites[body.file]
    stubs = kernel_stubs(job.unit, rewrite, [describe_kernel(original, entry)], {body.body})
    calls = (stub._replace(text=stub.text.replace(STUB, f"decuda::pass_to<{entry}>")) for stub in stubs)
    replace_bodies(job.unit, rewrite, calls)
