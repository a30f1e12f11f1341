"""Rust: the kernels are lowered and printed as x.rs, and the host code stays C++."""

import hashlib
import os

from decuda.analysis.facts import analyse
from decuda.emit.rust import print_module
from decuda.ir import visit
from decuda.passes.careful import careful_forms
from decuda.passes.cpu import in_gangs
from decuda.passes.pipeline import Capabilities, repair
from decuda.rewrite.device_code import DeviceCode
from decuda.rewrite.host import write_host_side
from decuda.rewrite.job import Job
from decuda.targets.linking import leave_to_linker, module_of
from decuda.targets.lowered import (
    describe_kernel,
    describe_variable,
    drafts,
    give_statics_a_home,
    host_variables,
    with_careful_forms,
)
from decuda.targets.rust.crate import project_files

__all__ = ["project_files", "translate"]

_CAPABILITIES = Capabilities("Rust", has_warps=True, has_call_stack=True, runs_threads_apart=True)


def translate(job: Job) -> None:
    module = module_of(job, job.lowering_log)
    if job.is_relocatable:
        leave_to_linker(job, module)
        return
    give_statics_a_home(job, module)
    analysed = analyse(module.kernels)
    analysed += careful_forms(analysed)
    repaired = repair(analysed, _CAPABILITIES, job.lowering_log)
    refused = [kernel for kernel in module.kernels if kernel not in repaired]
    module.functions = visit.reachable(repaired.values())
    blocks = {
        repaired[facts.kernel]: block
        for facts in analysed
        if job.options.vectorises and facts.kernel in repaired
        if (block := in_gangs(facts, repaired[facts.kernel]))
    }
    rust = print_module(module, blocks, os.path.basename(job.unit.main.source.path), _tag(job))
    forms = {form: describe_kernel(new, rust.symbols[new]) for form, new in repaired.items()}
    kernels = with_careful_forms(forms)
    kernels += [*map(describe_kernel, refused), *map(describe_kernel, module.failed)]
    variables = [describe_variable(variable, rust.symbols[variable]) for variable in host_variables(module)]
    job.kernels_file = (rust.text + drafts(job, kernels)).encode()
    orders = {(source, offset): names for (source, offset), names in module.capture_orders.items()}
    write_host_side(job, DeviceCode(tuple(kernels), tuple(variables), capture_orders=orders))


def _tag(job: Job) -> str:
    """Tells apart the static kernels of two sources, and of one source that is compiled twice."""
    return hashlib.sha256(repr((job.identity, job.options.definitions)).encode()).hexdigest()[:8]
