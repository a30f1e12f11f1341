"""OpenCL: the kernels are lowered and printed as x.cl, which the host file embeds."""

from decuda.analysis.facts import analyse
from decuda.emit.c.opencl import OPENCL
from decuda.emit.c.program import print_program
from decuda.passes.call_stack import remove_recursion
from decuda.passes.careful import careful_forms
from decuda.passes.opencl import prepare
from decuda.passes.opencl.kernel_abi import Signature
from decuda.passes.pipeline import Capabilities, repair
from decuda.rewrite.device_code import DeviceCode, Kernel
from decuda.rewrite.host import write_host_side
from decuda.rewrite.job import Job
from decuda.rewrite.registration import includable
from decuda.rewrite.render import banner
from decuda.targets.linking import leave_to_linker, module_of
from decuda.targets.lowered import (
    describe_kernel,
    describe_variable,
    drafts,
    give_statics_a_home,
    host_variables,
    with_careful_forms,
)

_CAPABILITIES = Capabilities("OpenCL C", is_portable=True)


def translate(job: Job) -> None:
    module = module_of(job, job.lowering_log)
    if job.is_relocatable:
        leave_to_linker(job, module)
        return
    give_statics_a_home(job, module)
    remove_recursion(module)
    analysed = analyse(module.kernels)
    repaired = repair(analysed + careful_forms(analysed), _CAPABILITIES, job.lowering_log)
    prepared = dict(zip(repaired, prepare(list(repaired.values()), job.lowering_log), strict=True))
    program = print_program(
        [each.function for each in prepared.values()], OPENCL, job.options.line_directives
    )

    forms = {
        original: _with_signature(describe_kernel(original, program.entries[function], function), signature)
        for original, (function, signature) in prepared.items()
    }
    kernels = with_careful_forms(forms)
    kernels += [describe_kernel(kernel) for kernel in module.kernels if kernel not in prepared]
    kernels += map(describe_kernel, module.failed)
    variables = tuple(map(describe_variable, host_variables(module)))

    heading = banner(job, job.unit.main.source.path, "OpenCL C 1.2") + "\n\n"
    text = program.text if job.options.fuses else "#pragma OPENCL FP_CONTRACT OFF\n\n" + program.text
    job.kernels_file = (heading + (includable(text) if job.place else text) + drafts(job, kernels)).encode()
    embedded = text.encode().decode("latin-1")
    write_host_side(job, DeviceCode(tuple(kernels), variables, embedded, dict(module.capture_orders.items())))


def _with_signature(kernel: Kernel, signature: Signature) -> Kernel:
    parameters = zip(kernel.parameters, signature.pointer_members, signature.in_buffers, strict=False)
    return kernel._replace(
        parameters=tuple(
            parameter._replace(pointer_offsets=offsets, is_in_buffer=is_in_buffer)
            for parameter, offsets, is_in_buffer in parameters
        ),
        variables=tuple(map(describe_variable, signature.variables)),
        dynamic_shared=signature.dynamic_shared,
        warp_scratch=signature.warp_scratch,
        status=signature.status,
        follows_stored_pointers=signature.follows_stored_pointers or kernel.launches,
    )
