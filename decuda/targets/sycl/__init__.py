"""SYCL: device code stays where the author wrote it, and each kernel becomes a function that submits it."""

from decuda.rewrite.functions import DeviceFunctions
from decuda.rewrite.job import Job
from decuda.rewrite.kernel_pointers import keep_kernel_types
from decuda.rewrite.launches import launch_by_call
from decuda.rewrite.libraries import report_missing_library_names
from decuda.rewrite.names import LIBRARY_KINDS, rename
from decuda.rewrite.pinning import pin_definitions
from decuda.rewrite.texture_references import keep_texture_references
from decuda.targets.sycl.built_ins import redirect_printf, use_item
from decuda.targets.sycl.compiler import suit_compiler
from decuda.targets.sycl.kernels import submit_kernels
from decuda.targets.sycl.printing import print_kernels
from decuda.targets.sycl.qualifiers import drop_qualifiers, export_device_functions
from decuda.targets.sycl.shared import allocate_shared_variables
from decuda.targets.sycl.variables import mirror_variables
from decuda.targets.sycl.verdicts import judge_kernels


def translate(job: Job) -> None:
    functions = DeviceFunctions(job.unit)
    verdicts = judge_kernels(job, functions)
    if verdicts.needs or verdicts.module.linkage:
        pin_definitions(job)
    rename(job, LIBRARY_KINDS)
    launch_by_call(job)
    keep_kernel_types(job)
    if not job.is_relocatable:
        export_device_functions(job, functions)
    drop_qualifiers(job)
    erased = submit_kernels(job, functions, verdicts.needs, print_kernels(job, verdicts))
    use_item(job, functions, erased)
    redirect_printf(job)
    allocate_shared_variables(job, functions)
    mirror_variables(job, functions, {each.name for each in verdicts.module.variables if each.links})
    keep_texture_references(job)
    suit_compiler(job)
    report_missing_library_names(job)
