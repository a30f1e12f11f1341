"""SYCL: device code stays where the author wrote it, and each kernel becomes a function that submits it."""

from decuda.rewrite.job import Job
from decuda.rewrite.kernel_pointers import keep_kernel_types
from decuda.rewrite.launches import launch_by_call
from decuda.rewrite.libraries import report_missing_library_names
from decuda.rewrite.names import LIBRARY_KINDS, rename
from decuda.targets.sycl.built_ins import redirect_printf, use_item
from decuda.targets.sycl.calls import CallGraph
from decuda.targets.sycl.compiler import suit_compiler
from decuda.targets.sycl.convergence import keep_threads_together
from decuda.targets.sycl.functors import pass_functions_as_lambdas
from decuda.targets.sycl.kernels import submit_kernels
from decuda.targets.sycl.limits import report_limits
from decuda.targets.sycl.lockstep import report_lockstep
from decuda.targets.sycl.qualifiers import drop_qualifiers, export_device_functions
from decuda.targets.sycl.shared import allocate_shared_variables
from decuda.targets.sycl.variables import mirror_variables


def translate(job: Job) -> None:
    calls = CallGraph(job.unit)
    rename(job, LIBRARY_KINDS)
    launch_by_call(job)
    keep_kernel_types(job)
    export_device_functions(job, calls)
    drop_qualifiers(job)
    submit_kernels(job, calls, report_lockstep(job, calls))
    use_item(job, calls)
    redirect_printf(job)
    pass_functions_as_lambdas(job, calls)
    allocate_shared_variables(job, calls)
    mirror_variables(job, calls)
    keep_threads_together(job, calls)
    suit_compiler(job)
    report_limits(job, calls)
    report_missing_library_names(job)
