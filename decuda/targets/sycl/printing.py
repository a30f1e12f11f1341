"""The kernels that need repair, printed from the IR at the end of the file. Their old bodies launch these."""

from decuda.analysis.facts import KernelFacts, analyse
from decuda.emit.c.cpp import SYCL
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.passes.careful import careful_forms
from decuda.passes.failures import STATUS
from decuda.passes.hoist import hoist
from decuda.passes.pipeline import Capabilities, repair
from decuda.rewrite.closures import Closures, mark_closures
from decuda.rewrite.device_code import DeviceCode, Kernel, Variable
from decuda.rewrite.job import Job
from decuda.rewrite.registration import register_device_code
from decuda.targets.linking import carry_module
from decuda.targets.lowered import (
    PRINTED,
    append_printed,
    describe_kernel,
    describe_variable,
    give_statics_a_home,
    host_variables,
    with_careful_forms,
)
from decuda.targets.sycl.verdicts import Verdicts, device_needs

_CAPABILITIES = Capabilities("SYCL", has_warps=True, is_portable=True)


def print_kernels(job: Job, verdicts: Verdicts) -> list[Kernel]:
    """Returns those that the host library must know."""
    if job.is_relocatable:
        return _leave_to_linker(job, verdicts)
    if verdicts.printed or verdicts.refused or job.linked_sources:
        give_statics_a_home(job, verdicts.module)
    printed = verdicts.printed + careful_forms(verdicts.printed + verdicts.kept)
    forms = {facts.kernel: describe_kernel(facts.kernel) for facts in verdicts.kept if facts.kernel.premise}
    code = with_careful_forms(forms | (_printed(job, printed) if printed else {}))
    code += map(describe_kernel, verdicts.refused)
    register_device_code(job, DeviceCode(tuple(code), _with_addresses(verdicts.module)), _closures(job, code))
    return code


def _printed(job: Job, analysed: list[KernelFacts]) -> dict[ir.Function, Kernel]:
    repaired = repair(analysed, _CAPABILITIES, job.lowering_log)
    kernels = list(repaired.values())
    needs = dict(zip(kernels, map(device_needs, analyse(kernels)), strict=True))
    pointers = hoist(kernels, is_opencl=False)
    hidden = {kernel: sorted(pointers[kernel], key=lambda each: each is STATUS) for kernel in kernels}
    for kernel in kernels:
        kernel.parameters += (pointers[kernel][variable] for variable in hidden[kernel])
    entries = append_printed(job, kernels, SYCL)

    def described(original: ir.Function, kernel: ir.Function) -> Kernel:
        arguments = ", ".join(filter(None, (f"{PRINTED}::{entries[kernel]}", needs[kernel].spelling)))
        variables = tuple(describe_variable(each) for each in hidden[kernel] if each is not STATUS)
        description = describe_kernel(original, f"decuda::printed<{arguments}>", kernel)
        return description._replace(variables=variables, status=STATUS in pointers[kernel])

    return {original: described(original, kernel) for original, kernel in repaired.items()}


def _closures(job: Job, kernels: list[Kernel]) -> Closures:
    return mark_closures(job, only={place for kernel in kernels for place in kernel.closures})


def _with_addresses(module: ir.Module) -> tuple[Variable, ...]:
    """The variables whose initial value differs from the host's."""
    variables = (each for each in host_variables(module) if each.holds_functions or each.links)
    return tuple(map(describe_variable, variables))


def _leave_to_linker(job: Job, verdicts: Verdicts) -> list[Kernel]:
    module, kernels = verdicts.module, [facts.kernel for facts in verdicts.printed + verdicts.kept]
    module.functions = visit.reachable(kernels)
    module.failed = [kernel for kernel in verdicts.refused if isinstance(kernel, ir.FailedKernel)]
    code = [*map(describe_kernel, kernels), *map(describe_kernel, module.failed)]
    carry_module(job, module, _closures(job, code))
    return code
